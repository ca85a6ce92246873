use crate::http::{Access, Route, shown};
use crate::service::{deletion, merge, players};

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/players", Access::ORGANISER).named("createPlayer", "Create a player").write_json(
            |cx, _, new| {
                let player = players::create(cx, new)?;
                let location = format!("/v1/players/{}", player.id);
                Ok(shown(player).created(location))
            },
        ),
        Route::at("GET /v1/players", Access::VIEWER)
            .named("listPlayers", "List players by name")
            .query::<String>("q", "Part of a name, whatever its case and accents.")
            .read(|cx, request| {
                players::list(cx, &request.query::<String>("q")?.unwrap_or_default(), &request.paging()?)
            }),
        Route::at("GET /v1/players/{id}", Access::VIEWER)
            .named("getPlayer", "Read a player")
            .read(|cx, request| players::get(cx, request.id()?).map(shown)),
        Route::at("PATCH /v1/players/{id}", Access::ORGANISER)
            .named("changePlayer", "Change a player")
            .conditional()
            .write_json(|cx, request, change| {
                players::change(cx, request.id()?, change, &request.if_match()).map(shown)
            }),
        Route::at("DELETE /v1/players/{id}", Access::ORGANISER)
            .named("deletePlayer", "Delete a player")
            .described("Removes the name, and blanks the reasons for the player's penalties and any other reason that names them. Any results stay.")
            .conditional()
            .write(|cx, request| deletion::delete(cx, request.id()?, &request.if_match())),
        Route::at("POST /v1/players/{id}/merge", Access::ORGANISER)
            .named("mergePlayers", "Merge a duplicate into a player")
            .described("Refused if the two share a match, or both have a table in one round.")
            .write_json(|cx, request, body| merge::merge(cx, request.id()?, body).map(shown)),
    ]
}
