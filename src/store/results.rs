//! Matches across tournaments, as ratings and statistics read them.

use std::ops::RangeInclusive;

use diesel::prelude::*;

use super::matches::TableRow;
use super::schema::{hands, match_players, matches};
use super::{ClubId, Db, MatchId, PlayerId, Result, Stored, Time, TournamentId};
use crate::rules::Contract;

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = matches)]
pub struct ResultRow {
    pub game: String,
    pub tournament_id: Option<TournamentId>,
    pub played_at: Time,
    pub created_at: Time,
    #[diesel(embed)]
    pub table: TableRow,
}

/// The matches that last affected the club's ratings in this game at one of these versions.
pub fn rated_at(db: &mut Db, club: ClubId, game: &str, versions: RangeInclusive<i64>) -> Result<Vec<ResultRow>> {
    query!(db, |c| matches::table
        .filter(matches::club_id.eq(club).and(matches::game.eq(game)))
        .filter(matches::rated_version.between(versions.start(), versions.end()))
        .select(ResultRow::as_select())
        .load(c))
}

pub fn of_player(db: &mut Db, player: PlayerId) -> Result<Vec<ResultRow>> {
    let theirs = match_players::table.filter(match_players::player_id.eq(player)).select(match_players::match_id);
    query!(db, |c| matches::table.filter(matches::id.eq_any(theirs)).select(ResultRow::as_select()).load(c))
}

/// Everyone's contracts in the hands that count, in the matches of one player.
pub fn contracts_beside(db: &mut Db, player: PlayerId) -> Result<Vec<(MatchId, Stored<Contract>)>> {
    let theirs = match_players::table.filter(match_players::player_id.eq(player)).select(match_players::match_id);
    query!(db, |c| hands::table
        .filter(hands::match_id.eq_any(theirs).and(hands::contract.is_not_null()))
        .select((hands::match_id, hands::contract.assume_not_null()))
        .load(c))
}

/// How many finished matches the club has in each game.
pub fn finished_by_game(db: &mut Db, club: ClubId) -> Result<Vec<(String, i64)>> {
    query!(db, |c| matches::table
        .filter(matches::club_id.eq(club))
        .filter(matches::status.eq(super::matches::MatchStatus::Finished))
        .group_by(matches::game)
        .select((matches::game, diesel::dsl::count_star()))
        .load(c))
}
