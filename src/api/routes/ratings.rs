use super::files;
use crate::http::{Access, Route, shown};
use crate::model::ClubId;
use crate::service::{Code, exports, input, ratings, say, statistics};

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("GET /v1/ratings", Access::Public)
            .named("listRatings", "Read a club's ratings in one game")
            .required_query::<String>("game", "The game's id.")
            .query::<ClubId>("club_id", "By default the key's own club. Another club must have set `public_ratings`.")
            .read(|cx, request| {
                let club = ratings::visible_club(cx, request.query("club_id")?)?;
                let game: String =
                    request.query("game")?.ok_or(Code::INVALID.because(say!("query-missing", name = "game")))?;
                let board = ratings::get(cx, club, input::game(&game)?)?;
                files::page_or_file(cx, request, &board.ratings, "ratings", exports::ratings)
            }),
        Route::at("GET /v1/players/{id}/statistics", Access::Public)
            .named("getStatistics", "Read a player's statistics and rating over time")
            .described("Public if the club's ratings are.")
            .read(|cx, request| statistics::get(cx, request.id()?).map(shown)),
    ]
}
