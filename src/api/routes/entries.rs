use crate::http::{Access, Route, shown};
use crate::service::tournaments::entries;

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/tournaments/{id}/entries", Access::ORGANISER)
            .named("createEntry", "Enter a player or a fixed pair")
            .write_json(|cx, request, new| {
                let entry = entries::create(cx, request.id()?, new)?;
                let location = format!("/v1/tournaments/{}/entries/{}", entry.tournament_id, entry.id);
                Ok(shown(entry).created(location))
            }),
        Route::at("GET /v1/tournaments/{id}/entries", Access::VIEWER)
            .named("listEntries", "List a tournament's entries")
            .read(|cx, request| entries::list(cx, request.id()?, &request.paging()?)),
        Route::at("GET /v1/tournaments/{id}/entries/{entry_id}", Access::VIEWER)
            .named("getEntry", "Read an entry")
            .read(|cx, request| entries::get(cx, request.id()?, request.param("entry_id")?).map(shown)),
        Route::at("PATCH /v1/tournaments/{id}/entries/{entry_id}", Access::ORGANISER)
            .named("changeEntry", "Change an entry")
            .described(
                "Checks it in, withdraws it, brings it back, has it sit out a round, or sets its wishes for seating.",
            )
            .conditional()
            .write_json(|cx, request, change| {
                entries::change(cx, request.id()?, request.param("entry_id")?, change, &request.if_match()).map(shown)
            }),
        Route::at("DELETE /v1/tournaments/{id}/entries/{entry_id}", Access::ORGANISER)
            .named("deleteEntry", "Delete an entry")
            .described("One that has been in a round cannot be deleted, only withdrawn.")
            .conditional()
            .write(|cx, request| entries::delete(cx, request.id()?, request.param("entry_id")?, &request.if_match())),
    ]
}
