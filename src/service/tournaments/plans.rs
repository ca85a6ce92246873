//! Seating plans for numbered players, which store nothing.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::tournament::seating::{self, Fixed, SeatingError, Wishes};

/// A night to plan, for players numbered from 0.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlanRequest {
    #[schema(example = 13, minimum = 2, maximum = 10000)]
    pub players: usize,
    /// Seats at a table, in order of preference.
    #[schema(example = json!([3, 4]))]
    pub table_sizes: Vec<usize>,
    #[schema(example = 3, minimum = 1, maximum = 200)]
    pub rounds: usize,
    /// The seed of the draw. The same request and seed give the same plan on any machine.
    #[serde(default)]
    pub seed: u64,
    /// Pairs of players who never share a table.
    #[serde(default)]
    #[schema(value_type = Vec<Vec<usize>>)]
    pub apart: Vec<(usize, usize)>,
    /// Players who always sit at one table.
    #[serde(default)]
    pub fixed: Vec<FixedPlayer>,
}

/// A player who always sits at one table.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FixedPlayer {
    pub player: usize,
    /// The table's number, from 1.
    #[schema(value_type = u32, minimum = 1)]
    pub table: std::num::NonZeroUsize,
}

/// The seating of a whole night.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Plan {
    pub rounds: Vec<PlannedRound>,
    /// The sum, over all pairs of players, of meetings beyond the first.
    pub repeats: usize,
}

/// One round of a plan.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PlannedRound {
    /// Each table's players by seat.
    #[schema(example = json!([[0, 5, 9], [1, 4, 7]]))]
    pub tables: Vec<Vec<usize>>,
    pub byes: Vec<usize>,
}

pub fn plan(cx: &mut Cx, request: PlanRequest) -> Result<Plan> {
    access::admit(cx, Action::ReadClub)?;
    cx.assert_off_quick_lane();
    let PlanRequest { players, table_sizes, rounds, seed, apart, fixed } = request;
    let fixed = fixed.iter().map(|wish| Fixed { entry: wish.player, table: wish.table.get() - 1 }).collect();
    let request = seating::PlanRequest { players, table_sizes, rounds, seed, wishes: Wishes { apart, fixed } };
    let plan = seating::plan(&request).map_err(explain)?;
    let rounds = plan.rounds.into_iter().map(|round| PlannedRound { tables: round.tables, byes: round.byes });
    Ok(Plan { rounds: rounds.collect(), repeats: plan.repeats })
}

fn explain(error: SeatingError) -> Error {
    use SeatingError::*;
    let (code, pointer) = match error {
        TooManyEntries => (Code::TOO_LARGE, "/players"),
        TooFewEntries { .. } => (Code::INVALID, "/players"),
        RoundsOutOfRange => (Code::INVALID, "/rounds"),
        NoTableSizes | TableSizeOutOfRange { .. } | TableSizeRepeated { .. } => (Code::INVALID, "/table_sizes"),
        ApartFromItself { .. } | CannotKeepApart { .. } => (Code::INVALID, "/apart"),
        FixedTwice { .. } | NoSuchTable { .. } | TableOverfull { .. } => (Code::INVALID, "/fixed"),
        _ => (Code::INVALID, ""),
    };
    code.because(error.message()).at(pointer)
}
