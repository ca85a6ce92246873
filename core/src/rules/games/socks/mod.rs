//! Socks (Noski): players go out on their seventh trick, and the last one left loses.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{
    Card, Dealing, Duty, Losers, Overtake, Race, RaceDeal, RaceView, SeatSet, Whereabouts, check_turn, wrong_phase,
};
use crate::rules::tableau::{About, Pack, Tableau};
use crate::rules::{Best, Code, Game, Legal, Move, Play, Reach, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

const HAND_SIZE: usize = 7;
const TRICKS_TO_GO_OUT: u8 = 7;

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// A player must head the trick if a legal card does so.
    pub must_beat: bool,
    /// A player who cannot follow suit must trump if able. Without this, such a player may play anything.
    pub must_trump: bool,
    /// How many hands a match lasts. If null, as many as there are players.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: Option<u16>,
}

impl Default for Options {
    fn default() -> Options {
        Options { must_beat: true, must_trump: true, hands: None }
    }
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Socks {}

impl Game for Socks {
    const ID: &'static str = "socks";
    const SEATS: RangeInclusive<u8> = 2..=5;
    const REASONS: &'static [&'static str] = Losers::REASONS;

    type Options = Options;
    type Summary = Losers;

    fn best(_: &Options) -> Best {
        Best::Lowest
    }

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        Losers::forms(1..=1, ask)
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::one_a_hand(options.hands, seats)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Socks, Refusal> {
        Ok(Socks {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Losers, tally: &mut Tally) -> Result<(), Refusal> {
        summary.score(1..=1, table.options.hands, tally)
    }
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Plays to the trick.
    Play {
        /// The card played, which must be of the suit led if the seat has one.
        card: Card,
    },
    /// Deals the whole pack afresh when the cards have run out. It names no seat.
    Redeal {
        /// Seven cards for each active seat, and none for the others.
        hands: Vec<Vec<Card>>,
        /// The card that sets trumps, which is one of the new dealer's.
        turned: Card,
    },
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    race: Race,
    turn: Seat,
}

impl Hand {
    fn play(&mut self, seat: Seat, card: Card) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        let Some(winner) = self.race.play(seat, card)? else {
            self.turn = self.race.active.after(seat);
            return Ok(());
        };
        if self.race.tricks[winner] == TRICKS_TO_GO_OUT {
            self.race.go_out(winner);
        }
        self.turn = self.race.leader_after(winner);
        Ok(())
    }
}

impl Play for Hand {
    type Game = Socks;
    type Context = ();
    type Deal = RaceDeal;
    type Action = Action;
    type View = RaceView;

    fn context(_: &Socks, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        Race::pack()
    }

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> RaceDeal {
        Dealing::first(table.seats, table.dealer, HAND_SIZE).shuffle(rng)
    }

    fn begin(table: Table<Options>, (): &(), deal: &RaceDeal) -> Result<Hand, Refusal> {
        let duty = Duty {
            follow: true,
            trump: table.options.must_trump,
            overtake: Overtake::always_if(table.options.must_beat),
        };
        let race = Race::new(Dealing::first(table.seats, table.dealer, HAND_SIZE), duty, deal)?;
        Ok(Hand { race, turn: table.eldest() })
    }

    fn is_over(&self) -> bool {
        self.race.active.len() == 1
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        if self.race.needs_deal() {
            legal.chance_of_both(Action::Redeal { hands: Vec::new(), turned: self.race.turned }, "hands", "turned");
        } else {
            legal.extend(self.turn, self.race.playable(self.turn).iter().map(|card| Action::Play { card }));
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Redeal { .. } => Err(Code::InvalidRequest.because("move-is-nobodys")),
            Action::Play { .. } if self.race.needs_deal() => Err(wrong_phase("race-due-redeal")),
            Action::Play { card } => self.play(seat, card),
        }
    }

    fn apply_chance(&mut self, action: &Action) -> Result<(), Refusal> {
        let Action::Redeal { hands, turned } = action else {
            return Err(Code::InvalidRequest.because("move-needs-seat"));
        };
        if !self.race.needs_deal() {
            return Err(wrong_phase("due-play"));
        }
        self.race.redeal(self.race.next_dealing(), hands, *turned).map(|()| self.turn = self.race.eldest())
    }

    fn choose(&self, _: &Move<Action>, rng: &mut Rng) -> Action {
        let RaceDeal { hands, turned } = self.race.next_dealing().shuffle(rng);
        Action::Redeal { hands, turned }
    }

    fn summary(&self) -> Result<Losers, Refusal> {
        Ok(Losers::of(self.race.active.iter()))
    }

    fn view(&self, viewer: Viewer) -> RaceView {
        self.race.view(viewer)
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        matches!(made.action, Action::Redeal { .. }).then_some(Secret { field: "hands", seen_by: SeatSet::EMPTY })
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        self.race.table(viewer).all_but(self.race.active, self.race.hands.seats(), About::GoneOut)
    }

    fn cards(&self) -> Whereabouts {
        self.race.cards()
    }
}
