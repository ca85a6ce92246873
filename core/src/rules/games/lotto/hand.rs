//! A hand, call by call.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::card::{ROW_LENGTH, check_list};
use super::{Lotto, LottoCard, NUMBERS, Options, Summary};
use crate::rules::parts::{SeatSet, Whereabouts, check_turn};
use crate::rules::tableau::{About, Cell, Due, Pack, Place, Tableau, Zone};
use crate::rules::{Choice, Code, Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// The players' cards.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// For each seat, a list of its `cards_each` cards. A card is three rows of five numbers.
    pub cards: Vec<Vec<LottoCard>>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The dealer draws a number from the bag. A record may leave the seat out.
    Call {
        /// A number from 1 to 90 that has not yet been called.
        number: u8,
    },
}

/// The table, which is the same for everyone.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The lotto cards of each seat.
    cards: Vec<Vec<LottoCard>>,
    /// The numbers so far, in the order called.
    called: Vec<u8>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    caller: Seat,
    cards: Arc<[Vec<LottoCard>]>,
    goals: Arc<[(Seat, u128)]>,
    called: Vec<u8>,
    covered: u128,
    winners: SeatSet,
}

impl Play for Hand {
    type Game = Lotto;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Lotto, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        Pack::Numbers(NUMBERS)
    }

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        let mut own = || (0..table.options.cards_each).map(|_| LottoCard::random(rng)).collect();
        Deal { cards: (0..table.seats).map(|_| own()).collect() }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        let Options { win, cards_each, check_columns, .. } = *table.options;
        let check_own = |own: &Vec<LottoCard>| check_list(own, cards_each.into(), |card| card.check(check_columns));
        check_list(&deal.cards, table.seats.into(), check_own).map_err(|refusal| refusal.under("/cards"))?;
        let goals =
            |seat: Seat| deal.cards[seat.index()].iter().flat_map(|card| card.goals(win)).map(move |goal| (seat, goal));
        Ok(Hand {
            caller: table.dealer,
            cards: deal.cards.as_slice().into(),
            goals: table.order().flat_map(goals).collect(),
            called: Vec::new(),
            covered: 0,
            winners: SeatSet::EMPTY,
        })
    }

    fn is_over(&self) -> bool {
        !self.winners.is_empty()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        legal.open(self.caller, Action::Call { number: 1 }, "number", Choice::Chance);
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.caller)?;
        self.apply_chance(action)
    }

    fn apply_chance(&mut self, &Action::Call { number }: &Action) -> Result<(), Refusal> {
        if !NUMBERS.contains(&number) {
            return Err(Code::IllegalMove.because("lotto-no-such-number").with("number", number));
        }
        if self.covered >> number & 1 == 1 {
            return Err(Code::IllegalMove.because("lotto-called-twice").with("number", number));
        }
        self.called.push(number);
        self.covered |= 1 << number;
        self.winners = self.goals.iter().filter(|(_, goal)| goal & !self.covered == 0).map(|&(seat, _)| seat).collect();
        Ok(())
    }

    fn choose(&self, listed: &Move<Action>, rng: &mut Rng) -> Action {
        let bag: Vec<u8> = NUMBERS.filter(|number| self.covered >> number & 1 == 0).collect();
        rng.pick(&bag).map_or(listed.action, |&number| Action::Call { number })
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { winners: self.winners.iter().collect() })
    }

    fn view(&self, _: Viewer) -> View {
        View { cards: self.cards.to_vec(), called: self.called.clone() }
    }

    fn table(&self, _: Viewer) -> Tableau {
        let cell = |number: u8| Cell::new(number, self.covered >> number & 1 == 1);
        let ticket =
            |card: &LottoCard| Zone::of_cells(Place::Ticket, ROW_LENGTH as u8, card.0.concat().into_iter().map(cell));
        let by_seat = (0..).map(Seat).zip(self.cards.iter());
        Tableau::default()
            .zones(by_seat.flat_map(|(seat, cards)| cards.iter().map(ticket).map(move |zone| zone.of(seat))))
            .zone(Zone::of_cells(Place::Called, 15, NUMBERS.map(cell)))
            .facts(self.called.last().map(|&number| About::LastCalled.table().value(number)))
            .facts(self.winners.iter().map(|seat| About::Wins.seat(seat)))
            .due(Due::Call)
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::default()
    }
}
