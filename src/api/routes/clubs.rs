use crate::http::{Access, Route, shown};
use crate::service::clubs;

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/clubs", Access::ORGANISER)
            .named("createClub", "Create a club")
            .described("For the admin key only. The answer holds the new club's first `key`, once.")
            .secret(&["key"])
            .write_json(|cx, _, new| {
                let club = clubs::create(cx, new)?;
                let location = format!("/v1/clubs/{}", club.id);
                Ok(shown(club).created(location))
            }),
        Route::at("GET /v1/clubs", Access::VIEWER)
            .named("listClubs", "List clubs")
            .described("Every club for the admin key, and its own club for any other.")
            .read(|cx, request| clubs::list(cx, &request.paging()?)),
        Route::at("GET /v1/clubs/{id}", Access::VIEWER)
            .named("getClub", "Read a club")
            .read(|cx, request| clubs::get(cx, request.id()?).map(shown)),
        Route::at("PATCH /v1/clubs/{id}", Access::ORGANISER)
            .named("changeClub", "Change a club")
            .conditional()
            .write_json(|cx, request, change| clubs::change(cx, request.id()?, change, &request.if_match()).map(shown)),
    ]
}
