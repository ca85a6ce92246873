//! Who sits where.
//!
//! [`plan`] seats a whole night at once. [`next_round`] seats one round from the rounds before it, and keeps nothing
//! between calls. [`Knockout`] runs a bracket. The same input gives the same seating on any machine.
//!
//! ```
//! use cardroom::tournament::seating::{PlanRequest, Wishes, plan};
//!
//! let night = plan(&PlanRequest { players: 13, table_sizes: vec![3, 4], rounds: 3, seed: 1, wishes: Wishes::default() })?;
//! assert_eq!(night.rounds[0].tables.len(), 4);
//! assert_eq!(night.repeats, 0);
//! # Ok::<(), cardroom::tournament::seating::SeatingError>(())
//! ```

mod draft;
mod error;
mod field;
mod knockout;
mod layout;
mod meetings;
mod request;
mod shape;
mod tally;
mod wishes;

pub use error::SeatingError;
pub use knockout::Knockout;
pub use meetings::repeats;
pub use request::{Entry, MAX_ENTRIES, MAX_ROUNDS, MAX_TABLE_SIZE, Pairing, Plan, PlanRequest, Round, RoundRequest};
pub use shape::Shape;
pub use wishes::{Fixed, Wishes};

use field::Field;
use tally::Tally;

/// Seats every round of a night, with the fewest repeats that it can find.
pub fn plan(request: &PlanRequest) -> Result<Plan, SeatingError> {
    let mut night = request.to_first_round()?;
    for _ in 0..request.rounds {
        let round = next_round(&night)?;
        night.history.push(round);
    }
    Ok(Plan { repeats: repeats(&night.history), rounds: night.history })
}

/// Seats the round that follows `request.history`.
pub fn next_round(request: &RoundRequest) -> Result<Round, SeatingError> {
    request.check()?;
    let field = Field::new(request, request.active.clone())?;
    let tally = Tally::new(&field, &request.history, 1);
    let mut lineup = draft::lineup(&field, &tally.turns, &(0..field.len()).collect::<Vec<_>>(), &[])?;
    let cost = |lineup: &[Entry], slot: usize| -> usize {
        let others = field.layout.slots_beside(slot).map(|other| lineup[other]);
        others
            .map(|other| {
                usize::from(tally.met.get(lineup[slot], other))
                    + 1000 * usize::from(field.wishes.parts(lineup[slot], other))
            })
            .sum()
    };
    for slot in 0..field.layout.seated() {
        for other in 0..field.layout.seated() {
            if cost(&lineup, slot) > 0 && !field.wishes.is_tied(lineup[slot]) && !field.wishes.is_tied(lineup[other]) {
                let before = cost(&lineup, slot) + cost(&lineup, other);
                lineup.swap(slot, other);
                if cost(&lineup, slot) + cost(&lineup, other) >= before {
                    lineup.swap(slot, other);
                }
            }
        }
    }
    field.round(&lineup)
}
