//! A hand, roll by roll.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::tiles::Tiles;
use super::{OneDie, Options, Removal, ShutTheBox, Summary};
use crate::rules::parts::{FACES, NoDeal, Whereabouts, check_roll, check_turn, roll_die, wrong_phase};
use crate::rules::tableau::{About, Cell, Due, Pack, Place, Tableau, Zone};
use crate::rules::{Choice, Code, Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Throws the dice. The turn ends if they can shut nothing.
    Roll {
        /// The faces of one or two dice, each from 1 to 6.
        faces: Vec<u8>,
    },
    /// Turns tiles down for the last roll.
    Shut {
        /// The open tiles that are turned down, in any order.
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
    /// The sum of the tiles that each seat left open; null until its turn has ended.
    pub results: Vec<Option<u8>>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    turn: Seat,
    open: Tiles,
    roll: Vec<u8>,
    /// The dice as they lie, even once their tiles are shut.
    last_roll: Vec<u8>,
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

    /// Returns every choice of tiles that a roll can shut.
    fn shuts(&self, faces: &[u8]) -> Vec<Tiles> {
        let mut shuts = self.open.making(faces.iter().sum());
        shuts.retain(|&tiles| match self.options.removal {
            Removal::FacesOrSum => tiles.count() == 1 || Some(tiles) == Tiles::of(faces),
            Removal::AnySum => true,
            Removal::MaxTwo => tiles.count() <= 2,
        });
        shuts
    }

    fn shut(&mut self, numbers: &[u8]) -> Result<(), Refusal> {
        if let Some(&tile) = numbers.iter().find(|&&tile| !self.open.contains(tile)) {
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
        self.open = self.open.without(tiles);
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

    fn pack(_: Table<Options>) -> Pack {
        Pack::Numbers(FACES)
    }

    fn shuffle(_: Table<Options>, _: &(), _: &mut Rng) -> NoDeal {
        NoDeal {}
    }

    fn begin(table: Table<Options>, _: &(), _: &NoDeal) -> Result<Hand, Refusal> {
        let results = vec![None; table.seats.into()];
        Ok(Hand {
            options: *table.options,
            turn: table.eldest(),
            open: Tiles::ALL,
            roll: Vec::new(),
            last_roll: Vec::new(),
            results,
        })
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
                self.last_roll.clone_from(faces);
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

    fn table(&self, _: Viewer) -> Tableau {
        let tiles = Tiles::ALL.numbers().map(|number| Cell::new(number, !self.open.contains(number)));
        let results = (0..).map(Seat).zip(&self.results);
        Tableau::default()
            .zone(Zone::of_cells(Place::Tiles, Tiles::ALL.count() as u8, tiles))
            .zones(Zone::dice(&self.last_roll).if_any())
            .facts(results.filter_map(|(seat, &left)| Some(About::TilesLeft.seat(seat).value(left?))))
            .due(if self.roll.is_empty() { Due::Roll } else { Due::Shut })
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::default()
    }
}
