use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::service::{Action, branches};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/branches", Action::Govern).named("createBranch", "Create a branch").write_json(
            |cx, _, new| {
                let branch = branches::create(cx, new)?;
                let location = format!("/v1/branches/{}", branch.id);
                Ok(shown(branch).created(location))
            },
        ),
        Operation::at("GET /v1/branches", Action::ReadClub)
            .named("listBranches", "List branches")
            .read(|cx, request| branches::list(cx, &request.paging()?)),
        Operation::at("GET /v1/branches/{id}", Action::ReadClub)
            .named("getBranch", "Read a branch")
            .read(|cx, request| branches::get(cx, request.id()?).map(shown)),
        Operation::at("PATCH /v1/branches/{id}", Action::Govern)
            .named("changeBranch", "Change a branch")
            .conditional()
            .write_json(|cx, request, change, if_match| {
                branches::change(cx, request.id()?, change, if_match).map(shown)
            }),
        Operation::at("DELETE /v1/branches/{id}", Action::Govern)
            .named("deleteBranch", "Delete a branch")
            .described("Refused while it has a player, a key, a tournament or a league.")
            .conditional()
            .write(|cx, request, if_match| branches::delete(cx, request.id()?, if_match)),
    ]
}
