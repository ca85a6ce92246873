use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::service::{Action, clubs};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/clubs", Action::Administer)
            .named("createClub", "Create a club")
            .described(" The answer holds the new club's first `key`, once.")
            .secret(&["key"])
            .write_json(|cx, _, new| {
                let club = clubs::create(cx, new)?;
                let location = format!("/v1/clubs/{}", club.id);
                Ok(shown(club).created(location))
            }),
        Operation::at("GET /v1/clubs", Action::ReadClub)
            .named("listClubs", "List clubs")
            .described("Every club for the admin key, and its own club for any other.")
            .read(|cx, request| clubs::list(cx, &request.paging()?)),
        Operation::at("GET /v1/clubs/{id}", Action::ReadClub)
            .named("getClub", "Read a club")
            .read(|cx, request| clubs::get(cx, request.id()?).map(shown)),
        Operation::at("PATCH /v1/clubs/{id}", Action::Govern)
            .named("changeClub", "Change a club")
            .conditional()
            .write_json(|cx, request, change, if_match| clubs::change(cx, request.id()?, change, if_match).map(shown)),
    ]
}
