use super::OF_BRANCH;
use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::model::BranchId;
use crate::service::Action;
use crate::service::tournaments::entries;

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/tournaments/{id}/entries", Action::Organise)
            .named("createEntry", "Enter a player or a fixed pair")
            .write_json(|cx, request, new| {
                let entry = entries::create(cx, request.id()?, new)?;
                let location = format!("/v1/tournaments/{}/entries/{}", entry.tournament_id, entry.id);
                Ok(shown(entry).created(location))
            }),
        Operation::at("GET /v1/tournaments/{id}/entries", Action::ReadClub)
            .named("listEntries", "List a tournament's entries")
            .query::<BranchId>("branch_id", OF_BRANCH)
            .read(|cx, request| entries::list(cx, request.id()?, request.query("branch_id")?, &request.paging()?)),
        Operation::at("GET /v1/tournaments/{id}/entries/{entry_id}", Action::ReadEntry)
            .named("getEntry", "Read an entry")
            .read(|cx, request| entries::get(cx, request.id()?, request.param("entry_id")?).map(shown)),
        Operation::at("PATCH /v1/tournaments/{id}/entries/{entry_id}", Action::Attend)
            .named("changeEntry", "Change an entry")
            .described(
                "Checks it in, withdraws it, brings it back, has it sit out a round, or sets its wishes for seating.",
            )
            .conditional()
            .write_json(|cx, request, change, if_match| {
                entries::change(cx, request.id()?, request.param("entry_id")?, change, if_match).map(shown)
            }),
        Operation::at("DELETE /v1/tournaments/{id}/entries/{entry_id}", Action::Organise)
            .named("deleteEntry", "Delete an entry")
            .described("One that has been in a round cannot be deleted, only withdrawn.")
            .conditional()
            .write(|cx, request, if_match| entries::delete(cx, request.id()?, request.param("entry_id")?, if_match)),
    ]
}
