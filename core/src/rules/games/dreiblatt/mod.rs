//! Dreiblatt, or Tippen: three tricks for a pot, which a bête matches.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::three_tricks::{Deal, Phase, ThreeTricks, View};
use crate::rules::parts::trick_pot::{Summary, stake};
use crate::rules::parts::{Card, CardSet, Duty, Whereabouts, carried_pot_game, check_turn, required_deal, wrong_phase};
use crate::rules::tableau::{Pack, Stance, Tableau};
use crate::rules::{Legal, Move, Play, Points, Refusal, Rng, Seat, Table, Tally, Viewer};

const PACK: CardSet = CardSet::pack(32);

carried_pot_game!(Dreiblatt, "dreiblatt", bete: Pot, all_play_for_stake: true);

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes part in the hand, at the risk of a bête. When all must play, nobody says so.
    Join,
    /// Stays out of the hand.
    Pass,
    /// Plays to the trick.
    Play {
        /// The card played: of the suit led if the seat has one, and otherwise a trump if it has one.
        card: Card,
    },
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    is_forced: bool,
    play: ThreeTricks,
}

impl Hand {
    fn new(table: Table<Options>, pot: Points, deal: &Deal, record: Option<&[Move<Action>]>) -> Result<Hand, Refusal> {
        let used =
            |made: &Move<Action>| if let Action::Play { card } = made.action { Some((made.seat, card)) } else { None };
        let hands = deal.hands(table.seats, PACK, record.map(|moves| moves.iter().filter_map(used)))?;
        let mut play = ThreeTricks::new(table, pot, hands, deal.turned, Duty { trump: true, ..Duty::FOLLOW });
        let is_forced = pot == stake(table.options.trick_value);
        while is_forced && play.phase == Phase::Joining {
            play.declare(true);
        }
        Ok(Hand { is_forced, play })
    }
}

impl Play for Hand {
    type Game = Dreiblatt;
    /// The counters that are played for.
    type Context = Points;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(game: &Dreiblatt, table: Table<Options>, _: &Tally) -> Points {
        game.at_stake(table.options)
    }

    fn pack(_: Table<Options>) -> Pack {
        PACK.into()
    }

    fn shuffle(table: Table<Options>, _: &Points, rng: &mut Rng) -> Deal {
        Deal::random(table.seats, PACK, rng)
    }

    fn begin(table: Table<Options>, pot: &Points, deal: &Deal) -> Result<Hand, Refusal> {
        Hand::new(table, *pot, deal, None)
    }

    fn begin_record(
        table: Table<Options>,
        pot: &Points,
        deal: Option<&Deal>,
        moves: &[Move<Action>],
    ) -> Result<Hand, Refusal> {
        Hand::new(table, *pot, required_deal(deal)?, Some(moves))
    }

    fn least_deal(_: Table<Options>, whole: Deal) -> Option<Deal> {
        whole.least()
    }

    fn is_over(&self) -> bool {
        self.play.phase == Phase::Over
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        match self.play.phase {
            Phase::Joining => legal.extend(self.play.turn, [Action::Join, Action::Pass]),
            _ => legal.extend(self.play.turn, self.play.playable(None).iter().map(|card| Action::Play { card })),
        }
    }

    fn conceivable(&self, legal: &mut Legal<Action>) {
        legal.extend(self.play.turn, PACK.iter().map(|card| Action::Play { card }));
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let on_turn = check_turn(seat, self.play.turn);
        match (self.play.phase, *action) {
            (Phase::Joining, Action::Play { .. }) => Err(wrong_phase("due-joining")),
            (Phase::Joining, _) => on_turn.map(|()| self.play.declare(*action == Action::Join)),
            (_, Action::Play { card }) => on_turn.and_then(|()| self.play.play(card, None)),
            _ => Err(wrong_phase(if self.is_forced { "all-must-play" } else { "due-play" })),
        }
    }

    fn weight(&self, action: &Action) -> usize {
        if self.play.phase == Phase::Joining { self.play.weight(*action == Action::Join) } else { 1 }
    }

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Pass) { Stance::Pass } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(self.play.summary())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.play.view(viewer)
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        self.play.table(viewer)
    }

    fn cards(&self) -> Whereabouts {
        self.play.cards()
    }
}
