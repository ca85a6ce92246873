use super::files;
use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::model::{BranchId, ClubId};
use crate::service::games::NamedGame;
use crate::service::paging::Ranked;
use crate::service::{Action, Code, Lane, access, exports, ratings, say, statistics};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("GET /v1/ratings", Action::ReadPublic)
            .named("listRatings", "Read a club's ratings in one game")
            .required_query::<String>("game", "The game's id.")
            .query::<String>("name", "The name of a club's own game, in any case, where the game is `custom`.")
            .query::<ClubId>("club_id", "By default the key's own club. Another club must have set `public_ratings`.")
            .query::<BranchId>("branch_id", "Only the players of this branch, ranked among themselves.")
            .lane(files::lane_of_page_or_file)
            .read(|cx, request| {
                let club = access::ratings_club(cx, request.query("club_id")?)?;
                let game: String =
                    request.query("game")?.ok_or(Code::INVALID.because(say!("query-missing", name = "game")))?;
                let game = NamedGame::asked(&game, request.query("name")?)?;
                let answer = |rows: &Ranked<_>| files::page_or_file(request, rows, "ratings", exports::ratings);
                match request.query("branch_id")? {
                    Some(branch) => answer(&ratings::select(cx, club, &game, branch)?.0),
                    None => answer(&ratings::get(cx, club, &game)?.ratings),
                }
            }),
        Operation::at("GET /v1/players/{id}/statistics", Action::ReadStatistics)
            .named("getStatistics", "Read a player's statistics and rating over time")
            .described("Public if the club's ratings are.")
            .lane(|_| Lane::Long)
            .read(|cx, request| statistics::get(cx, request.id()?).map(shown)),
    ]
}
