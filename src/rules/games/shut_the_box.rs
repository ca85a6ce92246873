//! Shut the Box: roll dice to turn down the tiles 1 to 9, and pay for those left open.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    NoDeal, SeatSet, Whereabouts, check_length, check_roll, check_turn, impossible, roll_die, strongest, wrong_phase,
};
use crate::rules::{
    Choice, Code, Game, Legal, MAX_SEATS, Move, Play, Points, Refusal, Rng, Seat, Table, Tally, Viewer,
};

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many hands the match lasts.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: u16,
    /// What a roll shuts: its total or both its faces, any tiles that add up to it, or at most two that do.
    pub removal: Removal,
    /// When one die is rolled: always or by choice once 7, 8 and 9 are shut, when 6 or less is open, or never.
    pub one_die: OneDie,
    /// The counters that a loser pays for each point of difference.
    #[schema(minimum = 1, maximum = 100)]
    pub unit: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    FacesOrSum,
    AnySum,
    MaxTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OneDie {
    Forced,
    Optional,
    TotalSix,
    Never,
}

impl Default for Options {
    fn default() -> Options {
        Options { hands: 1, removal: Removal::FacesOrSum, one_die: OneDie::Forced, unit: 1 }
    }
}

/// Some of the tiles, as bits 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Tiles(u16);

impl Tiles {
    const ALL: Tiles = Tiles(0b11_1111_1110);

    /// None if a number is repeated, or is not a tile.
    fn of(numbers: &[u8]) -> Option<Tiles> {
        let add = |tiles: Tiles, &number: &u8| {
            ((1..=9).contains(&number) && !tiles.contains(number)).then(|| Tiles(tiles.0 | 1 << number))
        };
        numbers.iter().try_fold(Tiles(0), add)
    }

    fn contains(self, number: u8) -> bool {
        self.0 >> number & 1 == 1
    }

    fn numbers(self) -> impl Iterator<Item = u8> {
        (1..=9).filter(move |&number| self.contains(number))
    }

    fn sum(self) -> u8 {
        self.numbers().sum()
    }

    /// Adds each part of these tiles, none above `highest`, that brings `chosen` up by `total`.
    fn parts(self, total: u8, highest: u8, chosen: Tiles, found: &mut Vec<Tiles>) {
        if total == 0 {
            return found.push(chosen);
        }
        for number in (1..=highest.min(total)).rev().filter(|&number| self.contains(number)) {
            self.parts(total - number, number - 1, Tiles(chosen.0 | 1 << number), found);
        }
    }
}

/// What a sheet keeps besides balances.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ShutTheBox {
    /// By seat, the sum of its results so far.
    pub results: Vec<u32>,
}

/// How each turn ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// By seat, the sum of the tiles left open.
    pub results: Vec<u8>,
}

impl Game for ShutTheBox {
    const ID: &'static str = "shut-the-box";
    const SEATS: RangeInclusive<u8> = 1..=MAX_SEATS;

    type Options = Options;
    type Summary = Summary;

    fn presets() -> Vec<(&'static str, Options)> {
        vec![("pub", Options { removal: Removal::AnySum, one_die: OneDie::Optional, ..Options::default() })]
    }

    fn open(table: Table<Options>, _: &mut Tally) -> Result<ShutTheBox, Refusal> {
        Ok(ShutTheBox { results: vec![0; table.seats.into()] })
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        let (options, full) = (table.options, Tiles::ALL.sum());
        check_length("/results", &summary.results, table.seats)?;
        let result = |seat: Seat| summary.results[seat.index()];
        for seat in table.order() {
            // The first roll shuts at least 2, unless it is a high double under the strict rule.
            if result(seat) > full - 2 && (result(seat), options.removal) != (full, Removal::FacesOrSum) {
                return Err(
                    impossible(format!("/results/{}", seat.0), "shut-the-box-result").with("result", result(seat))
                );
            }
            self.results[seat.index()] += u32::from(result(seat));
            tally.add(seat, "tiles_left_open", 0).with("result", result(seat));
        }
        let winners = strongest(SeatSet::all(table.seats), |seat| full - result(seat));
        let lowest = winners.first().map_or(0, result);
        let owed = |seat| (seat, Points::from(options.unit) * Points::from(result(seat) - lowest));
        tally.pay_winners(["difference_paid", "difference_won"], table.order().map(owed), winners, table.dealer);
        tally.finish_after(options.hands);
        Ok(())
    }

    fn counters(&self, _: &Options, _: u8) -> Option<Points> {
        Some(0)
    }
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Throws the dice. The turn ends if they can shut nothing.
    Roll {
        /// One or two, each from 1 to 6.
        faces: Vec<u8>,
    },
    /// Turns tiles down for the last roll.
    Shut {
        /// Open tiles, in any order.
        tiles: Vec<u8>,
    },
}

/// The table, which is the same for everyone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct View {
    /// The open tiles of the seat to move.
    pub open: Vec<u8>,
    /// The faces that must now be used; empty before a roll.
    pub roll: Vec<u8>,
    /// By seat; null until its turn has ended.
    pub results: Vec<Option<u8>>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    turn: Seat,
    open: Tiles,
    roll: Vec<u8>,
    results: Vec<Option<u8>>,
}

impl Hand {
    fn dice(&self) -> RangeInclusive<usize> {
        let high_are_shut = self.open.numbers().all(|number| number < 7);
        match self.options.one_die {
            OneDie::Forced if high_are_shut => 1..=1,
            OneDie::Optional if high_are_shut => 1..=2,
            OneDie::TotalSix if self.open.sum() <= 6 => 1..=1,
            _ => 2..=2,
        }
    }

    /// Every choice of tiles that a roll can shut.
    fn shuts(&self, faces: &[u8]) -> Vec<Tiles> {
        let mut shuts = Vec::new();
        self.open.parts(faces.iter().sum(), 9, Tiles(0), &mut shuts);
        shuts.retain(|&tiles| match self.options.removal {
            Removal::FacesOrSum => tiles.0.count_ones() == 1 || Some(tiles) == Tiles::of(faces),
            Removal::AnySum => true,
            Removal::MaxTwo => tiles.0.count_ones() <= 2,
        });
        shuts
    }

    fn shut(&mut self, numbers: &[u8]) -> Result<(), Refusal> {
        if let Some(&tile) = numbers.iter().find(|&&tile| tile > 9 || !self.open.contains(tile)) {
            return Err(Code::IllegalMove.because("shut-the-box-not-open").with("tile", tile));
        }
        let Some(tiles) = Tiles::of(numbers).filter(|tiles| self.shuts(&self.roll).contains(tiles)) else {
            let refusal = match self.options.removal {
                Removal::FacesOrSum => Code::IllegalMove.because("shut-the-box-faces-or-sum"),
                Removal::AnySum => Code::IllegalMove.because("shut-the-box-any-sum"),
                Removal::MaxTwo => Code::IllegalMove.because("shut-the-box-max-two"),
            };
            return Err(refusal.with("total", self.roll.iter().sum::<u8>()));
        };
        self.open.0 -= tiles.0;
        self.roll.clear();
        if self.open.sum() == 0 {
            self.end_turn();
        }
        Ok(())
    }

    fn end_turn(&mut self) {
        self.results[self.turn.index()] = Some(self.open.sum());
        self.turn = self.turn.next(self.results.len() as u8);
        if !self.is_over() {
            self.open = Tiles::ALL;
        }
    }
}

impl Play for Hand {
    type Game = ShutTheBox;
    type Context = ();
    type Deal = NoDeal;
    type Action = Action;
    type View = View;

    fn context(_: &ShutTheBox, _: Table<Options>, _: &Tally) {}

    fn shuffle(_: Table<Options>, _: &(), _: &mut Rng) -> NoDeal {
        NoDeal {}
    }

    fn begin(table: Table<Options>, _: &(), _: &NoDeal) -> Result<Hand, Refusal> {
        let results = vec![None; table.seats.into()];
        Ok(Hand { options: *table.options, turn: table.eldest(), open: Tiles::ALL, roll: Vec::new(), results })
    }

    fn begin_record(table: Table<Options>, _: &(), _: Option<&NoDeal>, _: &[Move<Action>]) -> Result<Hand, Refusal> {
        Hand::begin(table, &(), &NoDeal {})
    }

    fn is_over(&self) -> bool {
        self.results[self.turn.index()].is_some()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        if !self.roll.is_empty() {
            let shut = |tiles: Tiles| Action::Shut { tiles: tiles.numbers().collect() };
            return legal.extend(self.turn, self.shuts(&self.roll).into_iter().map(shut));
        }
        for count in self.dice().rev() {
            legal.open(self.turn, Action::Roll { faces: vec![1; count] }, "faces", Choice::Dice { count: count as u8 });
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        match (action, self.roll.is_empty()) {
            (Action::Roll { faces }, true) => {
                check_roll(faces, self.dice())?;
                if self.shuts(faces).is_empty() {
                    self.end_turn()
                } else {
                    self.roll.clone_from(faces)
                }
                Ok(())
            }
            (Action::Shut { tiles }, false) => self.shut(tiles),
            (Action::Roll { .. }, false) => Err(wrong_phase("shut-the-box-due-shut")),
            (Action::Shut { .. }, true) => Err(wrong_phase("shut-the-box-due-roll")),
        }
    }

    fn choose(&self, listed: &Move<Action>, rng: &mut Rng) -> Action {
        match &listed.action {
            Action::Roll { faces } => Action::Roll { faces: faces.iter().map(|_| roll_die(rng)).collect() },
            shut => shut.clone(),
        }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { results: self.results.iter().flatten().copied().collect() })
    }

    fn view(&self, _: Viewer) -> View {
        View { open: self.open.numbers().collect(), roll: self.roll.clone(), results: self.results.clone() }
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::default()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::rules::kit::Example;
    use crate::rules::parts::CardSet;

    const HIGH_TILES: &str = "0 roll [3 4], 0 shut [7], 0 roll [4 4], 0 shut [8], 0 roll [6 3], 0 shut [9]";

    fn solo(options: Value) -> Example {
        Example::new("shut-the-box", 1).options(options).deal(CardSet::EMPTY, json!({}))
    }

    #[test]
    fn a_turn_ends_when_nothing_can_be_shut() {
        let fives =
            |options| solo(options).moves(HIGH_TILES).moves("! 0 roll [2 3], 0 roll [5], 0 shut [5], 0 roll [5]");
        fives(json!({})).ends_in(json!({"results": [16]})).totals([0]).state("/results", json!([16]));
        fives(json!({"removal": "any_sum"})).moves("0 shut [4 1]").view("/open", json!([2, 3, 6]));
        fives(json!({"removal": "any_sum"})).moves("!wrong_phase 0 roll [1], 0 shut [2 3]");
    }

    #[test]
    fn the_strict_rule_takes_the_total_or_both_faces() {
        solo(json!({}))
            .moves("!wrong_phase 0 shut [7], ! 0 roll [3], ! 0 roll [3 7], ! 0 roll [0 1], 0 roll [3 4]")
            .moves("!illegal_move 0 shut [2 5], ! 0 shut [3], ! 0 shut [], ! 0 shut [200], 0 shut [4 3]")
            .moves("0 roll [2 2], ! 0 shut [2 2]")
            .ends_in(json!({"results": [38]}));
        solo(json!({"removal": "max_two"})).moves("0 roll [3 4], !illegal_move 0 shut [1 2 4], 0 shut [2 5]");
    }

    #[test]
    fn a_shut_box_scores_nothing_and_the_next_seat_still_plays() {
        let rest = "0 roll [6 6], 0 shut [1 5 6], 0 roll [4], 0 shut [4], 0 roll [2 3], 0 shut [2 3]";
        Example::new("shut-the-box", 2)
            .preset("pub")
            .record(None, &format!("{HIGH_TILES}, {rest}, 1 roll [1 1], 1 shut [2], 1 roll [1 1]"))
            .totals([43, -43]);
    }

    #[test]
    fn losers_pay_the_difference_once() {
        let scored = |unit, results| {
            Example::new("shut-the-box", 3).options(json!({"unit": unit})).summary(json!({"results": results}))
        };
        scored(1, [1, 9, 16]).totals([23, -8, -15]).winners([0]);
        scored(1, [4, 4, 9]).totals([3, 2, -5]);
        scored(2, [4, 4, 9]).totals([5, 5, -10]);
    }
}
