//! Knack, the Swedish Trekort in which cards are changed before each seat knocks or folds.

mod deal;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::deal::{Deal, PACK, Stock};
use crate::rules::parts::three_tricks::{Hands, OwnDuty, Phase, ThreeTricks, View};
use crate::rules::parts::trick_pot::Summary;
use crate::rules::parts::{
    Card, CardSet, Duty, PerSeat, Rank, SeatSet, Whereabouts, carried_pot_game, check_held, check_turn, required_deal,
    wrong_phase,
};
use crate::rules::tableau::{Pack, Place, Stance, Tableau, Zone};
use crate::rules::{Choice, Code, Legal, Move, Play, Points, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

const MOST_CHANGED: usize = 2;

carried_pot_game!(Knack, "knack", bete: Stake, all_play_for_stake: false);

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Changes cards for as many from the stock, once, just before knocking or folding.
    Exchange {
        /// One or two cards, which only their seat sees.
        cards: CardSet,
    },
    /// Takes part in the hand, at the risk of a bête.
    Knock,
    /// Stays out of the hand.
    Fold,
    /// Plays to the trick.
    Play {
        /// The card played, which must be of the suit led if the seat has one. The first two leads are restricted.
        card: Card,
    },
    /// Leads to the second trick unseen, as the lowest trump. A leader without trumps must.
    PlayFaceDown {
        /// Any card of a hand that has no trumps.
        card: Card,
    },
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    play: ThreeTricks,
    stock: Stock,
    discards: Hands,
}

impl Hand {
    fn new(table: Table<Options>, pot: Points, deal: &Deal, record: Option<&[Move<Action>]>) -> Result<Hand, Refusal> {
        let (hands, stock) = deal.check(table.seats, record)?;
        let play = ThreeTricks::new(table, pot, hands, deal.turned, Duty::FOLLOW);
        Ok(Hand { play, stock, discards: PerSeat::filled(table.seats, CardSet::EMPTY) })
    }

    fn may_exchange(&self) -> bool {
        self.discards[self.play.turn].is_empty()
    }

    fn exchange(&mut self, cards: CardSet) -> Result<(), Refusal> {
        let seat = self.play.turn;
        if !self.may_exchange() || !(1..=MOST_CHANGED).contains(&cards.len()) {
            return Err(Code::IllegalMove.because("knack-exchange"));
        }
        check_held(seat, self.play.held(), cards)?;
        self.discards[seat] = cards;
        self.play.hands[seat] = (self.play.held() - cards) | self.stock.draw(seat, cards.len());
        Ok(())
    }

    fn must_lead_face_down(&self) -> bool {
        self.play.leads_to(2) && self.play.held_trumps().is_empty()
    }

    fn duty(&self) -> OwnDuty {
        let trumps = self.play.held_trumps();
        let ace = trumps.in_rank(Rank::Ace);
        if self.play.leads_to(1) && !ace.is_empty() {
            return Some((ace, "knack-lead-ace"));
        }
        self.play
            .leads_to(2)
            .then_some((trumps, if trumps.is_empty() { "knack-lead-face-down" } else { "must-lead-trump" }))
    }
}

impl Play for Hand {
    type Game = Knack;
    /// The counters that are played for.
    type Context = Points;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(game: &Knack, table: Table<Options>, _: &Tally) -> Points {
        game.at_stake(table.options)
    }

    fn pack(_: Table<Options>) -> Pack {
        PACK.into()
    }

    fn shuffle(table: Table<Options>, _: &Points, rng: &mut Rng) -> Deal {
        Deal::random(table.seats, rng)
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
        Some(Deal { hands: Vec::new(), stock: Vec::new(), ..whole })
    }

    fn is_over(&self) -> bool {
        self.play.phase == Phase::Over
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let (seat, held) = (self.play.turn, self.play.held());
        if self.play.phase == Phase::Joining {
            let with_a_later =
                |card| held.iter().skip_while(move |&other| other != card).map(move |other| CardSet::of(card) | other);
            let changes = held.iter().flat_map(with_a_later).filter(|_| self.may_exchange());
            legal.extend(seat, [Action::Knock, Action::Fold]);
            legal.extend(seat, changes.map(|cards| Action::Exchange { cards }));
        } else if self.must_lead_face_down() {
            legal.extend(seat, held.iter().map(|card| Action::PlayFaceDown { card }));
        } else {
            legal.extend(seat, self.play.playable(self.duty()).iter().map(|card| Action::Play { card }));
        }
    }

    fn conceivable(&self, legal: &mut Legal<Action>) {
        let seat = self.play.turn;
        if self.play.phase != Phase::Joining {
            legal.extend(seat, PACK.iter().flat_map(|card| [Action::Play { card }, Action::PlayFaceDown { card }]));
        } else if self.may_exchange() {
            let choice = Choice::Cards { from: PACK, min: 1, max: MOST_CHANGED as u8 };
            legal.open(seat, Action::Exchange { cards: CardSet::EMPTY }, "cards", choice);
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let is_a_card = matches!(action, Action::Play { .. } | Action::PlayFaceDown { .. });
        if is_a_card == (self.play.phase == Phase::Joining) {
            return Err(wrong_phase(if is_a_card { "knack-due-knock" } else { "due-play" }));
        }
        check_turn(seat, self.play.turn)?;
        match *action {
            Action::Exchange { cards } => self.exchange(cards)?,
            Action::Knock | Action::Fold => self.play.declare(*action == Action::Knock),
            Action::Play { card } => self.play.play(card, self.duty())?,
            Action::PlayFaceDown { card } => {
                self.play.play_face_down(card, (!self.must_lead_face_down()).then_some("knack-face-down"))?;
            }
        }
        Ok(())
    }

    fn weight(&self, action: &Action) -> usize {
        if matches!(action, Action::Knock | Action::Fold) { self.play.weight(*action == Action::Knock) } else { 1 }
    }

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Fold) { Stance::Pass } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(self.play.summary())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.play.view(viewer)
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        match made.action {
            Action::Exchange { .. } => Some(self.play.secret("cards")),
            Action::PlayFaceDown { .. } => Some(self.play.secret("card")),
            _ => None,
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let aside = |(seat, &cards)| Zone::seen_if(viewer.sees(seat), Place::Aside, cards).of(seat).if_any();
        self.play
            .table(viewer)
            .zone(Zone::closed(Place::Stock, self.stock.cards().len()))
            .zones(self.discards.by_seat().filter_map(aside))
    }

    fn cards(&self) -> Whereabouts {
        let in_play = self.play.cards().hidden(self.stock.cards());
        self.discards.by_seat().fold(in_play, |all, (seat, &cards)| all.seen_by(SeatSet::of(seat), cards))
    }
}
