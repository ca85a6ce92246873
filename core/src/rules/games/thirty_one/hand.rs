//! A hand, turn by turn.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{HAND_SIZE, LastTurn, Options, Summary, ThirtyOne, TurnOrder, Worth};
use crate::rules::parts::{
    Card, CardSet, DealCheck, PerSeat, SeatSet, SeenCards, Shuffled, StockOrder, Whereabouts, check_held, check_turn,
    strongest, wrong_phase,
};
use crate::rules::tableau::{About, Due, Pack, Place, Stance, Tableau, Zone};
use crate::rules::{Code, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Three cards for each seat, and none for one that is out.
    pub hands: Vec<Vec<Card>>,
    /// The stock, top first. With `draw_first` its first card starts the pile. The cards that were never drawn may be
    /// left out.
    #[serde(default)]
    pub stock: Vec<Card>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Swaps one card for another.
    Exchange {
        /// The card that is discarded.
        card: Card,
        /// Where the new card comes from.
        source: Source,
    },
    /// Gives everyone else one last turn.
    Knock,
    /// With `may_stand`, keeps the hand as it is after a knock.
    Stand,
    /// With `draw_first`, picks up the top of the stock, and an `exchange` then names the discard. A record may leave
    /// this move out.
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Stock,
    Pile,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds. All are shown at the end.
    hands: Vec<SeenCards>,
    /// The discards, the top one last.
    pile: Vec<Card>,
    /// How many cards are left in the stock.
    stock: usize,
    /// The seat that knocked; null until one does.
    knocker: Option<Seat>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    playing: SeatSet,
    turn: Seat,
    hands: PerSeat<CardSet, 16>,
    stock: StockOrder,
    pile: Vec<Card>,
    knocker: Option<Seat>,
    is_over: bool,
    /// Whether the moves come from a record. In live play a seat must `draw` a card before naming it, or refusals would
    /// give the stock away.
    in_record: bool,
}

impl Hand {
    fn worth(&self, seat: Seat) -> Worth {
        Worth::of(self.hands[seat], self.options.hand_value)
    }

    fn draws_first(&self) -> bool {
        self.options.turn_order == TurnOrder::DrawFirst
    }

    fn has_drawn(&self) -> bool {
        self.hands[self.turn].len() > HAND_SIZE
    }

    /// Returns the cards that the seat to move may give for the top of the stock.
    fn discards_for_stock(&self) -> CardSet {
        match self.stock.peek(0) {
            Ok(top) if self.in_record && self.draws_first() && !self.has_drawn() => self.hands[self.turn] | top,
            _ => self.hands[self.turn],
        }
    }

    fn exchange(&mut self, seat: Seat, card: Card, source: Source) -> Result<(), Refusal> {
        if source == Source::Pile {
            check_held(seat, self.hands[seat], card)?;
            self.hands[seat] |= self.pile.pop().ok_or_else(|| Code::IllegalMove.because("thirty-one-pile-empty"))?;
        } else {
            check_held(seat, self.discards_for_stock(), card)?;
            if !self.has_drawn() {
                self.hands[seat] |= self.stock.take()?;
            }
        }
        self.hands[seat] -= card;
        self.pile.push(card);
        Ok(())
    }
}

impl Play for Hand {
    type Game = ThirtyOne;
    /// The seats that are still in.
    type Context = SeatSet;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(game: &ThirtyOne, _: Table<Options>, _: &Tally) -> SeatSet {
        game.playing()
    }

    fn pack(_: Table<Options>) -> Pack {
        CardSet::pack(52).into()
    }

    fn shuffle(table: Table<Options>, playing: &SeatSet, rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(CardSet::pack(52), rng);
        Deal { hands: pack.hands(table.seats, |seat| dealt_to(seat, *playing)), stock: pack.rest() }
    }

    fn begin(table: Table<Options>, &playing: &SeatSet, deal: &Deal) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(CardSet::pack(52));
        let mut hand = Hand {
            options: *table.options,
            playing,
            turn: playing.after(table.dealer),
            hands: check.hands("/hands", &deal.hands, table.seats, |seat| dealt_to(seat, playing))?,
            stock: StockOrder::rest(check, "/stock", &deal.stock)?,
            pile: Vec::new(),
            knocker: None,
            is_over: false,
            in_record: false,
        };
        hand.is_over = playing.iter().any(|seat| hand.worth(seat).is_thirty_one());
        if hand.draws_first() && !hand.is_over {
            hand.pile.push(hand.stock.take().map_err(|refusal| refusal.under("/stock"))?);
        }
        Ok(hand)
    }

    fn follow_record(&mut self) {
        self.in_record = true;
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let seat = self.turn;
        legal.extend(
            seat,
            self.discards_for_stock().iter().map(|card| Action::Exchange { card, source: Source::Stock }),
        );
        if self.has_drawn() {
            return;
        }
        if !self.pile.is_empty() {
            legal.extend(seat, self.hands[seat].iter().map(|card| Action::Exchange { card, source: Source::Pile }));
        }
        legal.extend(seat, self.draws_first().then_some(Action::Draw));
        match self.knocker {
            None => legal.add(seat, Action::Knock),
            Some(_) => legal.extend(seat, (self.options.last_turn == LastTurn::MayStand).then_some(Action::Stand)),
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        match *action {
            Action::Exchange { card, source: Source::Stock } => self.exchange(seat, card, Source::Stock)?,
            _ if self.has_drawn() => return Err(wrong_phase("thirty-one-due-discard")),
            Action::Exchange { card, source } => self.exchange(seat, card, source)?,
            Action::Draw if self.draws_first() => return self.stock.take().map(|card| self.hands[seat] |= card),
            Action::Draw => return Err(Code::IllegalMove.because("thirty-one-discard-first")),
            Action::Knock if self.knocker.is_none() => self.knocker = Some(seat),
            Action::Knock => return Err(Code::IllegalMove.because("thirty-one-second-knock")),
            Action::Stand if self.knocker.is_some() && self.options.last_turn == LastTurn::MayStand => {}
            Action::Stand => return Err(Code::IllegalMove.because("thirty-one-cannot-stand")),
        }
        self.turn = self.playing.after(seat);
        self.is_over = self.worth(seat).is_thirty_one() || self.stock.left() == 0 || self.knocker == Some(self.turn);
        Ok(())
    }

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Stand) { Stance::Pass } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let best = strongest(self.playing, |seat| self.worth(seat));
        let worst = strongest(self.playing, |seat| std::cmp::Reverse(self.worth(seat)));
        Ok(Summary {
            best: Some(best.iter().collect()),
            worst: Some(worst.iter().collect()),
            knocker: self.knocker,
            thirty_one: best.iter().any(|seat| self.worth(seat).is_thirty_one()),
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.hands, if self.is_over { Viewer::Referee } else { viewer }),
            pile: self.pile.clone(),
            stock: self.stock.left(),
            knocker: self.knocker,
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        Tableau::of_hands_seen(&self.hands, |seat| self.is_over || viewer.sees(seat))
            .zone(Zone::closed(Place::Stock, self.stock.left()))
            .zone(Zone::topped(Place::Pile, &self.pile, 1))
            .all_but(self.playing, self.hands.seats(), About::SitsOut)
            .facts(self.knocker.map(|seat| About::Knocked.seat(seat)))
            .due(if self.has_drawn() { Due::Discard } else { Due::Exchange })
    }

    fn cards(&self) -> Whereabouts {
        let shown: CardSet = self.hands.iter().copied().filter(|_| self.is_over).collect();
        Whereabouts::hands(&self.hands).open(&self.pile).hidden(self.stock.waiting()).shown(shown)
    }
}

fn dealt_to(seat: Seat, playing: SeatSet) -> usize {
    if playing.contains(seat) { HAND_SIZE } else { 0 }
}
