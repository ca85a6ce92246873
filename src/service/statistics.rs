//! What a player has done, game by game.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use utoipa::ToSchema;

use super::games::{NamedGame, rules_of};
use super::players::PlayerName;
use super::ratings::{self, Rating, RatingPoint};
use super::{Cx, Result, access};
use crate::model::{Outcome, PlayerId};
use crate::rules::{Contract, Seat};
use crate::store::matches::TableRow;
use crate::store::results;

const MAX_HISTORY: usize = 1000;

/// A player's record in the matches that count.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Statistics {
    pub player: PlayerName,
    /// The player's record in each game, the most played first.
    pub games: Vec<GameStatistics>,
}

/// A player's record in one game.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct GameStatistics {
    #[schema(example = "thousand")]
    pub game: String,
    /// The name of a club's own game. Each name has a record of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub matches: u32,
    /// The number of first places, shared ones included.
    pub wins: u32,
    /// How often the player took each place, from the first.
    pub places: Vec<u32>,
    /// The number of contracts made, in recorded hands of games that have contracts.
    pub contracts_made: u32,
    pub contracts_failed: u32,
    /// The player's rating, or null until a match is rated.
    pub rating: Option<Rating>,
    /// The rating after each of the last 1,000 rated matches, in the order of play.
    pub rating_history: Vec<RatingPoint>,
}

/// Returns a player's statistics, which are public if the club's ratings are.
pub fn get(cx: &mut Cx, id: PlayerId) -> Result<Statistics> {
    let player = access::visible_player(cx, id)?;
    cx.assert_off_quick_lane();
    let mut contracts = HashMap::<_, Vec<_>>::new();
    for (match_id, contract) in results::contracts_in_matches_of(cx.db, id)? {
        contracts.entry(match_id).or_default().push(contract.0);
    }
    let mut by_game = BTreeMap::new();
    for row in results::of_player(cx.db, id)?.into_iter().filter(|row| row.table.counts()) {
        let contracts = contracts.remove(&row.table.id).unwrap_or_default();
        let game = NamedGame { rules: rules_of(&row.game)?, name: row.table.tally.game_name.clone() };
        by_game.entry(game.key()).or_insert((game, GameStatistics::default())).1.count(id, &row.table, &contracts);
    }
    let mut games = Vec::new();
    for (game, record) in by_game.into_values() {
        let board = ratings::get(cx, player.club_id, &game)?;
        let mut rating_history = board.history(id);
        rating_history.drain(..rating_history.len().saturating_sub(MAX_HISTORY));
        if !access::is_member(cx, player.club_id) {
            rating_history.iter_mut().for_each(|point| point.match_id = None);
        }
        let rating = board.ratings.rows.iter().find(|row| row.player.id == id).cloned();
        games.push(GameStatistics {
            game: game.rules.id().to_owned(),
            name: game.name,
            rating,
            rating_history,
            ..record
        });
    }
    games.sort_by_key(|game| std::cmp::Reverse(game.matches));
    Ok(Statistics { player: PlayerName { id, name: player.name, deleted: false, namesake: None }, games })
}

impl GameStatistics {
    fn count(&mut self, player: PlayerId, table: &TableRow, contracts: &[Contract]) {
        let is_theirs = |seat: &Seat| table.lineup.players[seat.index()] == player;
        let Some(side) = table.tally.sides.iter().position(|seats| seats.iter().any(is_theirs)) else { return };
        let place = usize::from(Outcome::of(&table.tally, &table.decisions).places[side]);
        let forfeited = table.decisions.forfeits(side);
        self.matches += 1;
        self.wins += u32::from(place == 1 && !forfeited);
        self.places.resize(self.places.len().max(table.tally.sides.len()), 0);
        self.places[if forfeited { table.tally.sides.len() } else { place } - 1] += 1;
        for contract in contracts.iter().filter(|contract| is_theirs(&contract.seat)) {
            *if contract.made { &mut self.contracts_made } else { &mut self.contracts_failed } += 1;
        }
    }
}
