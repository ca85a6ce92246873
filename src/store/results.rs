//! Matches across tournaments, as ratings and statistics read them.

use diesel::prelude::*;

use super::matches::TableRow;
use super::schema::{hands, match_players, matches};
use super::{Db, Result, Stored};
use crate::model::{ClubId, MatchId, MatchStatus, MatchTally, PlayerId, Time, TournamentId};
use crate::rules::Contract;

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = matches)]
pub struct ResultRow {
    pub game: String,
    pub tournament_id: Option<TournamentId>,
    pub played_at: Time,
    pub created_at: Time,
    pub started_by: Option<PlayerId>,
    #[diesel(embed)]
    pub table: TableRow,
}

/// Visits the matches that have affected the club's ratings in this game since `version`, holding one row at a time.
pub fn rated_since(
    db: &mut Db,
    club: ClubId,
    game: &str,
    version: i64,
    mut visit: impl FnMut(ResultRow),
) -> Result<()> {
    let changed = matches::table
        .filter(matches::club_id.eq(club).and(matches::game.eq(game)))
        .filter(matches::rated_version.gt(version));
    for_each_row!(db, changed.select(ResultRow::as_select()), |row: ResultRow| {
        visit(row);
        Ok(())
    })
}

pub fn of_player(db: &mut Db, player: PlayerId) -> Result<Vec<ResultRow>> {
    let theirs = match_players::table.filter(match_players::player_id.eq(player)).select(match_players::match_id);
    query!(db, |c| matches::table.filter(matches::id.eq_any(theirs)).select(ResultRow::as_select()).load(c))
}

/// Returns everyone's contracts in the hands that count, in the matches of one player.
pub fn contracts_in_matches_of(db: &mut Db, player: PlayerId) -> Result<Vec<(MatchId, Stored<Contract>)>> {
    let theirs = match_players::table.filter(match_players::player_id.eq(player)).select(match_players::match_id);
    query!(db, |c| hands::table
        .filter(hands::match_id.eq_any(theirs).and(hands::contract.is_not_null()))
        .select((hands::match_id, hands::contract.assume_not_null()))
        .load(c))
}

/// Returns how many finished matches the club has in each game.
pub fn finished_by_game(db: &mut Db, club: ClubId) -> Result<Vec<(String, i64)>> {
    query!(db, |c| matches::table
        .filter(matches::club_id.eq(club))
        .filter(matches::status.eq(MatchStatus::Finished))
        .group_by(matches::game)
        .select((matches::game, diesel::dsl::count_star()))
        .load(c))
}

/// Returns the name that each of the club's finished matches in a game gives it, for those that give one.
pub fn own_names(db: &mut Db, club: ClubId, game: &str) -> Result<Vec<String>> {
    let named = matches::table
        .filter(matches::club_id.eq(club).and(matches::game.eq(game)).and(matches::status.eq(MatchStatus::Finished)))
        .filter(matches::tally.like(r#"%"game_name":%"#));
    let tallies: Vec<Stored<MatchTally>> = query!(db, |c| named.order(matches::id).select(matches::tally).load(c))?;
    Ok(tallies.into_iter().filter_map(|tally| tally.0.game_name).collect())
}
