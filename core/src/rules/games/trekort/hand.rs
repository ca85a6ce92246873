//! A hand: who joins, and the duties of the first two leads.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Options, Trekort};
use crate::rules::parts::three_tricks::{Deal, OwnDuty, Phase, ThreeTricks, View};
use crate::rules::parts::trick_pot::Summary;
use crate::rules::parts::{Card, CardSet, Duty, Rank, Whereabouts, check_turn, required_deal, wrong_phase};
use crate::rules::tableau::{Pack, Stance, Tableau};
use crate::rules::{Legal, Move, Play, Points, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Takes part in the hand, at the risk of a bête.
    Join,
    /// Stays out of the hand.
    Pass,
    /// Plays to the trick.
    Play {
        /// The card played, which must be of the suit led if the seat has one. The first two leads are restricted.
        card: Card,
    },
    /// Leads to the second trick unseen, as the lowest trump. Three or more must have joined.
    PlayFaceDown {
        /// Any card of a hand that has no trumps.
        card: Card,
    },
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    ace_first: bool,
    pack: CardSet,
    play: ThreeTricks,
}

impl Hand {
    fn new(table: Table<Options>, pot: Points, deal: &Deal, record: Option<&[Move<Action>]>) -> Result<Hand, Refusal> {
        let used = |made: &Move<Action>| match made.action {
            Action::Play { card } | Action::PlayFaceDown { card } => Some((made.seat, card)),
            Action::Join | Action::Pass => None,
        };
        let hands =
            deal.hands(table.seats, table.options.cards(), record.map(|moves| moves.iter().filter_map(used)))?;
        Ok(Hand {
            ace_first: table.options.ace_first,
            pack: table.options.cards(),
            play: ThreeTricks::new(table, pot, hands, deal.turned, Duty::FOLLOW),
        })
    }

    fn duty(&self) -> OwnDuty {
        let play = &self.play;
        let trumps = play.held_trumps();
        let [ace, king, queen, jack] =
            [Rank::Ace, Rank::King, Rank::Queen, Rank::Jack].map(|rank| trumps.in_rank(rank));
        let duel = play.active.len() == 2;
        let honour_due = duel && play.leads_to(2);
        let duties = [
            (self.ace_first && play.trick_number() == 1, ace & play.playable(None), "trekort-ace-first"),
            (!duel && (play.leads_to(1) || play.leads_to(2)), trumps, "must-lead-trump"),
            (honour_due, ace, "trekort-lead-honour"),
            (honour_due, king, "trekort-lead-honour"),
            (honour_due, queen | jack, "trekort-lead-honour"),
        ];
        duties.into_iter().find(|(binds, cards, _)| *binds && !cards.is_empty()).map(|(_, cards, key)| (cards, key))
    }

    fn may_lead_face_down(&self) -> bool {
        self.play.leads_to(2) && self.play.active.len() > 2 && self.play.held_trumps().is_empty()
    }
}

impl Play for Hand {
    type Game = Trekort;
    /// The counters that are played for.
    type Context = Points;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(game: &Trekort, table: Table<Options>, tally: &Tally) -> Points {
        table.options.stake() + game.at_stake(table, tally).unwrap_or(0)
    }

    fn pack(table: Table<Options>) -> Pack {
        table.options.cards().into()
    }

    fn shuffle(table: Table<Options>, _: &Points, rng: &mut Rng) -> Deal {
        Deal::random(table.seats, table.options.cards(), rng)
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
        let seat = self.play.turn;
        if self.play.phase == Phase::Joining {
            return legal.extend(seat, [Action::Join, Action::Pass]);
        }
        legal.extend(seat, self.play.playable(self.duty()).iter().map(|card| Action::Play { card }));
        if self.may_lead_face_down() {
            legal.extend(seat, self.play.held().iter().map(|card| Action::PlayFaceDown { card }));
        }
    }

    fn conceivable(&self, legal: &mut Legal<Action>) {
        let plays = |card| [Action::Play { card }, Action::PlayFaceDown { card }];
        legal.extend(self.play.turn, self.pack.iter().flat_map(plays));
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let on_turn = check_turn(seat, self.play.turn);
        match (self.play.phase, *action) {
            (Phase::Joining, Action::Join | Action::Pass) => {
                on_turn.map(|()| self.play.declare(*action == Action::Join))
            }
            (Phase::Joining, _) => Err(wrong_phase("due-joining")),
            (_, Action::Play { card }) => on_turn.and_then(|()| self.play.play(card, self.duty())),
            (_, Action::PlayFaceDown { card }) => {
                let bar = (!self.may_lead_face_down()).then_some("trekort-face-down");
                on_turn.and_then(|()| self.play.play_face_down(card, bar))
            }
            _ => Err(wrong_phase("due-play")),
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

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        matches!(made.action, Action::PlayFaceDown { .. }).then(|| self.play.secret("card"))
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        self.play.table(viewer)
    }

    fn cards(&self) -> Whereabouts {
        self.play.cards()
    }
}
