//! What a player has done, game by game.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use utoipa::ToSchema;

use super::games::{NamedGame, rules_of};
use super::players::{Names, PlayerName};
use super::ratings::{self, Rating, RatingPoint};
use super::{Action, Cx, Result, access};
use crate::model::{MatchId, Outcome, PlayerId, Time};
use crate::rules::{Contract, Points};
use crate::store::results::{self, ResultRow};

const BEST_RESULTS: usize = 3;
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
    /// The mean of the player's places, forfeits aside.
    #[schema(example = 1.8)]
    pub average_place: Option<f64>,
    /// The mean of the player's totals, in the matches that have any.
    #[schema(example = 640.5)]
    pub average_total: Option<f64>,
    /// The three best totals, from the best.
    pub best_results: Vec<BestResult>,
    /// The record against each player of another side, the most often met first.
    pub opponents: Vec<Meetings>,
    /// The record with each player of the same side, the most often met first. A win is a first place.
    pub partners: Vec<Meetings>,
    /// The player's rating, or null until a match is rated.
    pub rating: Option<Rating>,
    /// The rating after each of the last 1,000 rated matches, in the order of play.
    pub rating_history: Vec<RatingPoint>,
}

/// One of a player's best totals.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct BestResult {
    #[schema(value_type = i64, example = 1005)]
    pub total: Points,
    pub played_at: Time,
    /// The match's id, or null for a reader from outside the club.
    pub match_id: Option<MatchId>,
}

/// How a player has done against, or with, one other.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Meetings {
    pub player: PlayerName,
    pub matches: u32,
    /// How often the player placed above this opponent, or first with this partner.
    pub wins: u32,
    /// How often the player shared a place with this opponent.
    pub draws: u32,
    pub losses: u32,
}

/// Returns a player's statistics, which are public if the club's ratings are.
pub fn get(cx: &mut Cx, id: PlayerId) -> Result<Statistics> {
    let (player, by_right) = access::visible_player(cx, id)?;
    let club = player.club_id;
    cx.assert_off_quick_lane();
    let mut contracts = HashMap::<_, Vec<_>>::new();
    for (match_id, contract) in results::contracts_in_matches_of(cx.db, id)? {
        contracts.entry(match_id).or_default().push(contract.0);
    }
    // One player's word for a game at home must not make another's public record.
    let counts = |row: &ResultRow| {
        let is_vouched = by_right || !row.table.decisions.unrated;
        row.table.counts() && (row.started_by.is_none() || (row.table.has_begun() && is_vouched))
    };
    let rows = Vec::from_iter(results::of_player(cx.db, id)?.into_iter().filter(counts));
    let names =
        Names::load(cx, club, rows.iter().flat_map(|row| row.table.lineup.players.iter().copied()).chain([id]))?;
    let own_name = if by_right { Names::in_full(cx, club, &[id])?.get(id) } else { names.get(id) };
    let mut by_game = BTreeMap::new();
    for row in &rows {
        let contracts = contracts.remove(&row.table.id).unwrap_or_default();
        let game = NamedGame { rules: rules_of(&row.game)?, name: row.table.tally.game_name.clone() };
        by_game.entry(game.key()).or_insert((game, Record::default())).1.count(id, row, &contracts);
    }
    let mut games = Vec::new();
    for (game, record) in by_game.into_values() {
        let board = |cx: &mut Cx| ratings::get(cx, club, &game);
        let board = if by_right { access::as_club(cx, Action::ReadStatistics, board) } else { board(cx) }?;
        let mut it = record.summed_up(&names);
        it.rating = board.ratings.rows.iter().find(|row| row.player.id == id).cloned();
        it.rating_history = board.history(id);
        it.rating_history.drain(..it.rating_history.len().saturating_sub(MAX_HISTORY));
        if !by_right {
            it.rating_history.iter_mut().for_each(|point| point.match_id = None);
            it.best_results.iter_mut().for_each(|result| result.match_id = None);
        }
        games.push(GameStatistics { game: game.rules.id().to_owned(), name: game.name, ..it });
    }
    games.sort_by_key(|game| Reverse(game.matches));
    Ok(Statistics { player: PlayerName { namesake: None, ..own_name }, games })
}

/// One game's statistics while they are counted.
#[derive(Default)]
struct Record {
    counts: GameStatistics,
    places: Vec<f64>,
    /// Each total, after a key by which the best comes first.
    totals: Vec<(Points, BestResult)>,
    opponents: BTreeMap<PlayerId, Tally>,
    partners: BTreeMap<PlayerId, Tally>,
}

#[derive(Default)]
struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Record {
    fn count(&mut self, player: PlayerId, row: &ResultRow, contracts: &[Contract]) {
        let table = &row.table;
        let Some(seat) = table.lineup.seat_of(player) else { return };
        let Some(side) = table.tally.side_of(seat) else { return };
        let Outcome { totals, places } = Outcome::of(&table.tally, &table.decisions);
        let forfeited = table.decisions.forfeits(side);
        let has_won = places[side] == 1 && !forfeited;
        let counts = &mut self.counts;
        counts.matches += 1;
        counts.wins += u32::from(has_won);
        counts.places.resize(counts.places.len().max(places.len()), 0);
        counts.places[if forfeited { places.len() } else { places[side].into() } - 1] += 1;
        for contract in contracts.iter().filter(|contract| contract.seat == seat) {
            *if contract.made { &mut counts.contracts_made } else { &mut counts.contracts_failed } += 1;
        }
        let has_totals =
            table.tally.counted > 0 || table.decisions.result.as_ref().is_some_and(|it| it.totals.is_some());
        self.places.extend((!forfeited).then_some(f64::from(places[side])));
        if has_totals && !forfeited {
            let total = totals[side];
            let result = BestResult { total, played_at: row.played_at, match_id: Some(table.id) };
            self.totals.push((if table.tally.fewest_is_best { total } else { -total }, result));
        }
        for (other_side, seats) in table.tally.sides.iter().enumerate() {
            for other in seats.iter().filter(|&&other| other != seat).map(|other| table.lineup.players[other.index()]) {
                if other_side == side {
                    let tally = self.partners.entry(other).or_default();
                    *if has_won { &mut tally.wins } else { &mut tally.losses } += 1;
                } else {
                    let tally = self.opponents.entry(other).or_default();
                    *match places[side].cmp(&places[other_side]) {
                        Ordering::Less => &mut tally.wins,
                        Ordering::Equal => &mut tally.draws,
                        Ordering::Greater => &mut tally.losses,
                    } += 1;
                }
            }
        }
    }

    fn summed_up(mut self, names: &Names) -> GameStatistics {
        let mean = |values: &[f64]| (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64);
        let meetings = |tallies: BTreeMap<PlayerId, Tally>| {
            let row = |(id, Tally { wins, draws, losses })| Meetings {
                player: names.get(id),
                matches: wins + draws + losses,
                wins,
                draws,
                losses,
            };
            let mut rows = Vec::from_iter(tallies.into_iter().map(row));
            rows.sort_by_key(|row| Reverse(row.matches));
            rows
        };
        self.totals.sort_by_key(|(key, result)| (*key, result.played_at, result.match_id));
        GameStatistics {
            average_place: mean(&self.places),
            average_total: mean(&Vec::from_iter(self.totals.iter().map(|(_, result)| result.total as f64))),
            best_results: self.totals.into_iter().take(BEST_RESULTS).map(|(_, result)| result).collect(),
            opponents: meetings(self.opponents),
            partners: meetings(self.partners),
            ..self.counts
        }
    }
}
