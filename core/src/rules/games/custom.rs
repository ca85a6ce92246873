//! A plain score sheet, for any game that the library does not know.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::check_length;
use crate::rules::{Best, Code, Game, MAX_SEATS, MAX_TOTAL, Points, Reach, Refusal, Seat, Table, Tally};

const MAX_NAME_CHARS: usize = 60;
const MAX_HAND_SUMS: usize = 100;

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Custom {}

/// The rules of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// What the game is called. A game with a name has ratings of its own.
    #[schema(min_length = 1, max_length = 60)]
    pub name: Option<String>,
    /// How many partnerships of equal size play. With 2, the even seats face the odd ones. If null, each plays alone.
    #[schema(minimum = 2, maximum = 32)]
    pub sides: Option<u8>,
    /// Which total wins.
    pub best: Best,
    /// The match ends when a total reaches this number.
    #[schema(minimum = 1, maximum = 1000000000)]
    pub target: Option<i64>,
    /// The match ends after this many hands.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: Option<u16>,
    /// A hand's points must add up to one of these numbers, if there are any.
    #[serde(default)]
    #[schema(max_items = 100)]
    pub hand_sums: Vec<i64>,
    /// The totals of a result that is handed in must add up to this number, unless a side forfeits.
    #[schema(minimum = -1000000000, maximum = 1000000000)]
    pub result_sum: Option<i64>,
}

/// The score of a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// What each side gains or loses.
    pub points: Vec<i64>,
}

impl Game for Custom {
    const ID: &'static str = "custom";
    const SEATS: RangeInclusive<u8> = 1..=MAX_SEATS;
    const REASONS: &'static [&'static str] = &["hand_points"];

    type Options = Options;
    type Summary = Summary;

    fn check_options(options: &Options) -> Result<(), Refusal> {
        let is_wrong = |name: &String| {
            !name.chars().any(char::is_alphanumeric)
                || name.chars().count() > MAX_NAME_CHARS
                || name.contains(char::is_control)
        };
        if options.name.as_ref().is_some_and(is_wrong) {
            return Err(Code::InvalidOptions.because("custom-name").with("most", MAX_NAME_CHARS).under("/name"));
        }
        let sums = &options.hand_sums;
        if sums.len() > MAX_HAND_SUMS || sums.iter().any(|sum| !(-MAX_TOTAL..=MAX_TOTAL).contains(sum)) {
            let refusal = Code::InvalidOptions.because("custom-hand-sums").with("count", MAX_HAND_SUMS);
            return Err(refusal.with("most", MAX_TOTAL).under("/hand_sums"));
        }
        Ok(())
    }

    fn own_name(options: &Options) -> Option<&str> {
        options.name.as_deref().map(str::trim)
    }

    fn result_sum(options: &Options) -> Option<Points> {
        options.result_sum
    }

    fn allows(options: &Options, seats: u8) -> bool {
        options.sides.is_none_or(|sides| seats.is_multiple_of(sides))
    }

    fn usual_seats(options: &Options) -> u8 {
        options.sides.map_or(4, |sides| sides.saturating_mul(2))
    }

    fn sides(options: &Options, seats: u8) -> Vec<Vec<Seat>> {
        Tally::partnerships(seats, options.sides.unwrap_or(seats))
    }

    fn best(options: &Options) -> Best {
        options.best
    }

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        vec![ask.played([ask.per_side(ask.number("points", -2 * MAX_TOTAL..=2 * MAX_TOTAL).blank_is(0))])]
    }

    fn reach(options: &Options, _: u8) -> Reach {
        Reach::ANY.hands(options.hands)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Custom, Refusal> {
        Ok(Custom {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        check_length("/points", &summary.points, tally.totals().len())?;
        for (side, &points) in tally.sides().zip(&summary.points).filter(|&(_, &points)| points != 0) {
            tally.add(side, "hand_points", points);
        }
        if table.options.target.is_some_and(|target| tally.totals().iter().any(|&total| total >= target)) {
            tally.finish();
        } else if let Some(hands) = table.options.hands {
            tally.finish_after(hands);
        }
        Ok(())
    }

    fn check_new(&self, table: Table<Options>, summary: &Summary, _: &Tally) -> Result<(), Refusal> {
        let sums = &table.options.hand_sums;
        let sum = summary.points.iter().fold(0, |sum: Points, &points| sum.saturating_add(points));
        if sums.is_empty() || sums.contains(&sum) {
            return Ok(());
        }
        let listed = Vec::from_iter(sums.iter().map(i64::to_string)).join(" / ");
        Err(Code::ImpossibleSummary.because("custom-hand-sum").with("sum", sum).with("sums", listed).under("/points"))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::rules::Code;
    use crate::rules::kit::Example;

    #[test]
    fn a_target_ends_the_match_whichever_total_is_best() {
        for (best, winner) in [("highest", 0), ("lowest", 2)] {
            Example::new("custom", 3)
                .options(json!({"target": 100, "best": best}))
                .summary(json!({"points": [99, 20, -5]}))
                .winners([])
                .summary(json!({"points": [1, 0, 0]}))
                .winners([winner]);
        }
    }

    #[test]
    fn a_hand_adds_up_to_one_of_the_sums() {
        Example::new("custom", 2)
            .options(json!({"name": "Jass", "hand_sums": [157, 257], "hands": 2}))
            .refuses(json!({"points": [100, 50]}), Code::ImpossibleSummary, "/points")
            .summary(json!({"points": [100, 57]}))
            .summary(json!({"points": [0, 257]}))
            .winners([1]);
    }

    #[test]
    fn partners_share_a_total() {
        let pairs = |seats| Example::new("custom", seats).options(json!({"sides": 2, "hands": 1}));
        pairs(5).does_not_open(Code::WrongSeatCount, "/seats");
        pairs(4)
            .refuses(json!({"points": [1, 2, 3, 4]}), Code::ImpossibleSummary, "/points")
            .refuses(json!({"points": [i64::MIN, 0]}), Code::TooLarge, "")
            .summary(json!({"points": [7, 7]}))
            .winners([0, 1]);
    }
}
