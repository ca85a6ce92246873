use super::OF_BRANCH;
use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::model::{BranchId, PlayerFilter};
use crate::service::{Action, Lane, deletion, merge, personal_data, players};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/players", Action::Host).named("createPlayer", "Create a player").write_json(
            |cx, _, new| {
                let player = players::create(cx, new)?;
                let location = format!("/v1/players/{}", player.id);
                Ok(shown(player).created(location))
            },
        ),
        Operation::at("GET /v1/players", Action::ReadPlayers)
            .named("listPlayers", "List players by name")
            .query::<String>("q", "Part of a name, whatever its case and accents.")
            .query::<BranchId>("branch_id", OF_BRANCH)
            .query::<bool>("accepted", "With false, only the self-made players who are still to be accepted.")
            .query::<String>(
                "external_id",
                "Only those with this id. It needs an organiser, and a branch's also gives `branch_id`.",
            )
            .described("A personal link finds only its own player and guests, and the members who are not hidden.")
            .read(|cx, request| {
                let filter = PlayerFilter {
                    search: request.query("q")?.unwrap_or_default(),
                    branch: request.query("branch_id")?,
                    accepted: request.query("accepted")?,
                    external_id: request.query("external_id")?,
                };
                players::list(cx, &filter, &request.paging()?)
            }),
        Operation::at("GET /v1/players/{id}", Action::ReadPlayers)
            .named("getPlayer", "Read a player")
            .read(|cx, request| players::get(cx, request.id()?).map(shown)),
        Operation::at("GET /v1/players/{id}/export", Action::ReadDetails)
            .named("exportPlayer", "Read everything that the club holds on one person")
            .lane(|_| Lane::Long)
            .read(|cx, request| personal_data::export(cx, request.id()?).map(shown)),
        Operation::at("PATCH /v1/players/{id}", Action::Hide)
            .named("changePlayer", "Change a player")
            .conditional()
            .write_json(|cx, request, change, if_match| {
                players::change(cx, request.id()?, change, if_match).map(shown)
            }),
        Operation::at("DELETE /v1/players/{id}", Action::Organise)
            .named("deletePlayer", "Delete a player")
            .described(
                "Removes the name, and blanks the reasons for the player's penalties and any other reason that names \
                 them. Any results stay.",
            )
            .conditional()
            .write(|cx, request, if_match| deletion::delete(cx, request.id()?, if_match)),
        Operation::at("POST /v1/players/{id}/merge", Action::Organise)
            .named("mergePlayers", "Merge a duplicate into a player")
            .described("Refused if the two share a match, or both have a table in one round.")
            .write_json(|cx, request, body| merge::merge(cx, request.id()?, body).map(shown)),
    ]
}
