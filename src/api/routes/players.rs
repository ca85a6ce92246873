use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::service::{Action, deletion, merge, players};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/players", Action::Organise).named("createPlayer", "Create a player").write_json(
            |cx, _, new| {
                let player = players::create(cx, new)?;
                let location = format!("/v1/players/{}", player.id);
                Ok(shown(player).created(location))
            },
        ),
        Operation::at("GET /v1/players", Action::ReadClub)
            .named("listPlayers", "List players by name")
            .query::<String>("q", "Part of a name, whatever its case and accents.")
            .read(|cx, request| {
                players::list(cx, &request.query::<String>("q")?.unwrap_or_default(), &request.paging()?)
            }),
        Operation::at("GET /v1/players/{id}", Action::ReadClub)
            .named("getPlayer", "Read a player")
            .read(|cx, request| players::get(cx, request.id()?).map(shown)),
        Operation::at("PATCH /v1/players/{id}", Action::Organise)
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
