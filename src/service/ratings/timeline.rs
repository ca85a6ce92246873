//! The rated matches in the order of play, with checkpoints from which a replay resumes.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{MatchId, Outcome, PlayerId, Time, TournamentId};
use crate::store::results::ResultRow;
use crate::tournament::ratings::{Ratings, Team};

/// The number of matches between checkpoints. The last two are kept, since most changes are to the latest matches.
const CHECKPOINT_STEP: usize = 64;
/// The most checkpoints that are kept besides the last two. They are spread evenly.
const OLD_CHECKPOINTS: usize = 8;

#[derive(Clone, Default)]
pub struct Timeline {
    /// The rated matches in the order of play. They are shared with the timeline before, which readers may still hold.
    matches: Vec<Arc<Rated>>,
    /// The ratings before the match at each checkpoint's position, in ascending order of position.
    checkpoints: Vec<(usize, Arc<Ratings<PlayerId>>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    played_at: Time,
    table: Option<(TournamentId, i32, i32)>,
    created_at: Time,
    id: MatchId,
}

#[derive(Clone)]
struct Rated {
    order: Order,
    /// The match's seats, grouped by side.
    seats: Box<[RatedSeat]>,
}

#[derive(Clone)]
struct RatedSeat {
    player: PlayerId,
    side: u8,
    place: u8,
    rating_after: f64,
}

/// Matches that have changed, and those of them that are rated now.
#[derive(Default)]
pub struct Changes {
    ids: HashSet<MatchId>,
    rated: Vec<Arc<Rated>>,
}

impl Changes {
    /// Notes a match. One that has another name of the game now may have had this one before.
    pub fn add(&mut self, row: &ResultRow, has_the_name: bool) {
        self.ids.insert(row.table.id);
        self.rated.extend(has_the_name.then(|| Rated::new(row)).flatten().map(Arc::new));
    }
}

impl Rated {
    fn new(row: &ResultRow) -> Option<Rated> {
        let table = &row.table;
        let forfeited = table.decisions.result.as_ref().is_some_and(|result| !result.forfeit.is_empty());
        if !table.counts() || forfeited || table.decisions.unrated || table.tally.sides.len() < 2 {
            return None;
        }
        let places = Outcome::of(&table.tally, &table.decisions).places;
        let seats = table.tally.sides.iter().zip(places).enumerate().flat_map(|(side, (seats, place))| {
            let players = seats.iter().map(|seat| table.lineup.players[seat.index()]);
            players.map(move |player| RatedSeat { player, side: side as u8, place, rating_after: 0.0 })
        });
        let place = row.tournament_id.map(|id| (id, table.round.unwrap_or(0), table.table_number.unwrap_or(0)));
        let order = Order { played_at: row.played_at, table: place, created_at: row.created_at, id: table.id };
        Some(Rated { order, seats: seats.collect() })
    }

    fn teams(&self) -> Vec<Team<PlayerId>> {
        let team = |seats: &[RatedSeat]| Team {
            players: seats.iter().map(|it| it.player).collect(),
            place: seats[0].place.into(),
        };
        self.seats.chunk_by(|a, b| a.side == b.side).map(team).collect()
    }
}

impl Timeline {
    /// Replays from the last checkpoint before the earliest change, and returns the ratings at the end.
    pub fn update(&mut self, mut changes: Changes) -> Ratings<PlayerId> {
        let is_changed = |rated: &Arc<Rated>| changes.ids.contains(&rated.order.id);
        let earliest = changes.rated.iter().map(|rated| rated.order).min();
        let unchanged =
            self.matches.iter().take_while(|it| !is_changed(it) && earliest.is_none_or(|new| it.order < new));
        let unchanged = unchanged.count();
        changes.rated.extend(self.matches.drain(unchanged..).filter(|rated| !is_changed(rated)));
        changes.rated.sort_by_key(|rated| rated.order);
        self.matches.append(&mut changes.rated);

        let count = self.matches.len();
        let stride = count.div_ceil(OLD_CHECKPOINTS).next_power_of_two().max(CHECKPOINT_STEP);
        let is_kept =
            |at: usize| at.is_multiple_of(if count - at <= 2 * CHECKPOINT_STEP { CHECKPOINT_STEP } else { stride });
        self.checkpoints.retain(|&(at, _)| at <= unchanged);
        let (start, mut ratings) =
            self.checkpoints.last().map_or_else(Default::default, |(at, it)| (*at, (**it).clone()));
        self.checkpoints.retain(|&(at, _)| is_kept(at));
        for (at, rated) in self.matches.iter_mut().enumerate().skip(start) {
            if at > start && is_kept(at) {
                self.checkpoints.push((at, Arc::new(ratings.clone())));
            }
            let after = ratings.apply(&rated.teams());
            if rated.seats.iter().zip(&after).any(|(seat, (_, new))| seat.rating_after != new.rating()) {
                Arc::make_mut(rated)
                    .seats
                    .iter_mut()
                    .zip(after)
                    .for_each(|(seat, (_, new))| seat.rating_after = new.rating());
            }
        }
        ratings
    }

    pub fn history(&self, player: PlayerId) -> Vec<RatingPoint> {
        let point = |rated: &Arc<Rated>| {
            let rating = rated.seats.iter().find(|seat| seat.player == player)?.rating_after;
            Some(RatingPoint { match_id: Some(rated.order.id), played_at: rated.order.played_at, rating })
        };
        self.matches.iter().filter_map(point).collect()
    }

    pub fn bytes(&self, players: usize) -> usize {
        let matches = self.matches.iter().map(|rated| 48 + size_of::<Rated>() + size_of_val(&*rated.seats));
        matches.sum::<usize>() + 64 * players * self.checkpoints.len()
    }
}

/// A player's rating after one match.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RatingPoint {
    /// The match's id, or null for a reader from outside the club.
    pub match_id: Option<MatchId>,
    pub played_at: Time,
    #[schema(example = 6.9)]
    pub rating: f64,
}
