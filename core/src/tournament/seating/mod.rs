//! Who sits where.
//!
//! [`plan`] seats a whole night at once. [`next_round`] seats one round from the rounds before it, and keeps nothing
//! between calls. [`Knockout`] runs a bracket. The same input gives the same seating on any machine.
//!
//! ```
//! use cardroom_core::tournament::seating::{PlanRequest, Wishes, plan};
//!
//! let request = PlanRequest { players: 13, table_sizes: vec![3, 4], rounds: 3, seed: 1, wishes: Wishes::default() };
//! let night = plan(&request)?;
//! assert_eq!(night.rounds[0].tables.len(), 4);
//! assert_eq!(night.repeats, 0);
//! # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
//! ```

mod designs;
mod error;
mod field;
mod groups;
mod initial;
mod knockout;
mod layout;
mod matching;
mod meetings;
mod meetings_and_turns;
mod request;
mod rotation;
mod round_robin;
mod search;
mod seats;
mod seeds;
mod shape;
mod swiss;
#[cfg(test)]
mod tests;
mod warm_start;
mod wishes;

pub use error::SeatingError;
pub use groups::{has_everyone_met, next_round_in_groups};
pub use knockout::Knockout;
pub use meetings::repeats;
pub use request::{
    Details, Entry, MAX_ENTRIES, MAX_ROUNDS, MAX_TABLE_SIZE, Pairing, Plan, PlanRequest, Round, RoundRequest,
};
pub use seeds::{Seed, bracket_order, snake_groups};
pub use shape::Shape;
pub use wishes::{Fixed, Wishes};

use field::Field;

/// The random number generator of all seating, chosen because its numbers are the same on every platform.
type Rng = rand_chacha::ChaCha8Rng;

/// Seats every round of a night, with the fewest repeats that it can find.
///
/// # Errors
///
/// - [`SeatingError::TooManyEntries`] or [`SeatingError::RoundsOutOfRange`] if the night is past the limits.
/// - [`SeatingError::NoTableSizes`], [`SeatingError::TableSizeOutOfRange`] or [`SeatingError::TableSizeRepeated`] if
///   the table sizes are unusable, and [`SeatingError::TooFewEntries`] if the players fill no table.
/// - [`SeatingError::UnknownEntry`] if a wish names no player, and any error of [`Wishes::check`].
/// - [`SeatingError::NoSuchTable`], [`SeatingError::TableOverfull`] or [`SeatingError::CannotKeepApart`] if no seating
///   is found that meets the wishes.
///
/// # Examples
///
/// ```
/// use cardroom_core::tournament::seating::{PlanRequest, Wishes, plan};
///
/// // Nine players in threes can each meet every other exactly once.
/// let request = PlanRequest { players: 9, table_sizes: vec![3], rounds: 4, seed: 1, wishes: Wishes::default() };
/// assert_eq!(plan(&request)?.repeats, 0);
/// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
/// ```
pub fn plan(request: &PlanRequest) -> Result<Plan, SeatingError> {
    let night = request.to_first_round()?;
    let field = Field::new(&night, &[], night.active.clone())?;
    let lineups = rotation::plan(&field, request.rounds, request.seed)?;
    let rounds = lineups.iter().map(|lineup| field.round(lineup)).collect::<Result<Vec<_>, _>>()?;
    Ok(Plan { repeats: repeats(&rounds), rounds })
}

/// Seats the round that follows `request.history`.
///
/// # Errors
///
/// - [`SeatingError::RoundsOutOfRange`] if the night's length is past the limits.
/// - [`SeatingError::PastLastRound`] or, in a round robin, [`SeatingError::EveryoneHasMet`] if the night is over.
/// - [`SeatingError::NoTableSizes`], [`SeatingError::TableSizeRepeated`], [`SeatingError::NeedsTwoSides`] or
///   [`SeatingError::NeedsPartners`] if the shapes are unusable or do not suit the pairing.
/// - [`SeatingError::TooManyEntries`], [`SeatingError::ListedTwice`] or [`SeatingError::TableSizeOutOfRange`] if the
///   active entries or the history are malformed, and [`SeatingError::TooFewEntries`] if the entries fill no table.
/// - Any error of [`Wishes::check`], and [`SeatingError::NoSuchTable`], [`SeatingError::TableOverfull`] or
///   [`SeatingError::CannotKeepApart`] if no seating is found that meets the wishes.
///
/// # Examples
///
/// ```
/// use cardroom_core::tournament::seating::{Pairing, RoundRequest, Shape, next_round, repeats};
///
/// let mut night = RoundRequest {
///     pairing: Pairing::Swiss,
///     active: vec![4, 2, 0, 3, 1], // The standings, from first to last.
///     shapes: vec![Shape::solo(2)?],
///     ..RoundRequest::default()
/// };
/// for lowest_without_a_bye in [1, 3] {
///     let round = next_round(&night)?;
///     assert_eq!(round.byes, [lowest_without_a_bye]);
///     night.history.push(round);
/// }
/// assert_eq!(repeats(&night.history), 0);
/// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
/// ```
pub fn next_round(request: &RoundRequest) -> Result<Round, SeatingError> {
    next_round_with(request, &Details::default())
}

/// Seats the next round of a night that has teams or several legs, or is seated by rank.
///
/// # Errors
///
/// Fails as [`next_round`] does.
///
/// # Examples
///
/// ```
/// use cardroom_core::tournament::seating::{Details, Pairing, RoundRequest, Shape, next_round_with};
///
/// let shapes = vec![Shape::solo(2)?];
/// let night = RoundRequest { pairing: Pairing::Swiss, active: vec![0, 1, 2, 3], shapes, ..RoundRequest::default() };
/// let mut details = Details::default();
/// details.teams = vec![Some(0), Some(0), Some(1), Some(1)];
/// assert_eq!(next_round_with(&night, &details)?.tables, [[0, 2], [1, 3]]);
/// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
/// ```
pub fn next_round_with(request: &RoundRequest, details: &Details) -> Result<Round, SeatingError> {
    request.check()?;
    if details.by_rank && request.pairing == Pairing::Swiss {
        // A Swiss in which nobody has met seats neighbours, and still gives byes in turn and respects the wishes.
        let history = request.history.iter().map(|it| Round { tables: Vec::new(), byes: it.byes.clone() }).collect();
        return next_round(&RoundRequest { history, ..request.clone() });
    }
    let field = Field::new(request, &details.teams, request.active.clone())?;
    match request.pairing {
        Pairing::Rotation | Pairing::Mixer => rotation::next_round(request, &field),
        Pairing::Swiss => swiss::next_round(request, &field),
        Pairing::RoundRobin => round_robin::next_round(request, &field, details.legs.max(1)),
    }
}
