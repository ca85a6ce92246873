//! Butterfly (Babochka): each card must capture from the table, and the first to play all three takes the pot.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{
    Card, CardSet, DealCheck, PerSeat, Rank, SeatSet, SeenCards, Shuffled, Whereabouts, check_held, check_length,
    check_seat, check_turn, check_within, impossible,
};
use crate::rules::tableau::{About, Due, Pack, Place, Tableau, Zone};
use crate::rules::{Code, Game, Legal, MAX_TOTAL, Mark, Play, Points, Reach, Refusal, Rng, Seat, Table, Tally, Viewer};

const HAND_SIZE: usize = 3;
const PACK: CardSet = CardSet::pack(52);
const STAKE: Points = 1;

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many hands a match lasts. If null, as many as there are players.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: Option<u16>,
    /// The most hands that are added while a pot is waiting to be won.
    #[schema(minimum = 0, maximum = 1000)]
    pub extra_hands: u16,
}

impl Default for Options {
    fn default() -> Options {
        Options { hands: None, extra_hands: 20 }
    }
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// The seat that captured with its third card; null if all folded.
    pub winner: Option<Seat>,
    /// The counters that each seat paid for folding.
    pub paid: Vec<u16>,
}

/// What a sheet keeps besides totals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Butterfly {
    /// The counters that wait for a winner. Any still here when the match ends go to nobody.
    pub pot: i64,
}

impl Summary {
    fn check(&self, table: Table<Options>) -> Result<(), Refusal> {
        self.winner.map_or(Ok(()), |winner| check_seat("/winner", winner, table.seats))?;
        check_length("/paid", &self.paid, table.seats)?;
        // A seat before the winner has had three turns, and one after it only two.
        let mut after_winner = false;
        for seat in table.order() {
            let (possible, rule): (&[u16], _) = if Some(seat) == self.winner {
                after_winner = true;
                (&[0], "butterfly-winner-pays-nothing")
            } else if after_winner {
                (&[0, 2, 3], "butterfly-paid-after-winner")
            } else {
                (&[1, 2, 3], "butterfly-must-have-folded")
            };
            if !possible.contains(&self.paid[seat.index()]) {
                return Err(impossible(format!("/paid/{}", seat.0), rule).with("seat", seat));
            }
        }
        Ok(())
    }
}

impl Game for Butterfly {
    const ID: &'static str = "butterfly";
    const SEATS: RangeInclusive<u8> = 3..=4;
    const REASONS: &'static [&'static str] = &["staked", "butterfly_folded", "pot_won"];

    type Options = Options;
    type Summary = Summary;

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        let paid = ask.per_seat(ask.number("paid", 0..=HAND_SIZE as u8).except("winner"));
        vec![ask.played([ask.seat("winner").or_nobody("butterfly-all-folded"), paid])]
    }

    fn marks(&self, _: Table<Options>, _: &Tally) -> Vec<Mark> {
        Mark::of_pot(self.pot).into_iter().collect()
    }

    fn reach(options: &Options, seats: u8) -> Reach {
        Reach::WITH_POT.hands(options.hands.unwrap_or(seats.into()) + options.extra_hands)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<Butterfly, Refusal> {
        Ok(Butterfly { pot: 0 })
    }

    fn take_up(&mut self, _: &Butterfly, _: Table<Options>, _: &mut Tally) -> Result<(), Refusal> {
        check_within("/pot", self.pot, 0..=MAX_TOTAL)
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        summary.check(table)?;
        for (seat, &paid) in Seat::all(table.seats).zip(&summary.paid) {
            tally.add(seat, "staked", -STAKE);
            if paid > 0 {
                tally.add(seat, "butterfly_folded", -Points::from(paid));
            }
            self.pot += STAKE + Points::from(paid);
        }
        if let Some(winner) = summary.winner {
            tally.add(winner, "pot_won", std::mem::take(&mut self.pot));
        }
        let extra_hands = if self.pot > 0 { table.options.extra_hands } else { 0 };
        tally.finish_after(table.options.hands.unwrap_or(table.seats.into()) + extra_hands);
        Ok(())
    }

    fn counters(&self, _: &Options, _: u8) -> Option<Points> {
        Some(self.pot)
    }
}

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Three cards for each seat.
    pub hands: Vec<Vec<Card>>,
    /// The cards laid face up: seven with three players, and four with four.
    pub table: Vec<Card>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Puts away a held card with cards from the table.
    Capture {
        /// The held card that captures.
        card: Card,
        /// The cards captured: one of the held card's rank, or two or three that add up to it.
        cards: CardSet,
    },
    /// A seat with no capture adds its cards to the table, pays a counter for each and is out.
    Fold,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The cards that can be captured.
    table: CardSet,
    /// The seats that have not folded.
    active: SeatSet,
    /// The counters that each seat has paid for folding.
    paid: Vec<u16>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    turn: Seat,
    hands: PerSeat<CardSet>,
    table: CardSet,
    captured: CardSet,
    paid: PerSeat<u16>,
    winner: Option<Seat>,
}

fn table_size(seats: u8) -> usize {
    if seats == 3 { 7 } else { 4 }
}

/// Returns what a card counts in a sum, or `None` for a court card.
fn value(card: Card) -> Option<u8> {
    match card.rank() {
        Rank::Ace => Some(1),
        Rank::Jack | Rank::Queen | Rank::King => None,
        rank => Some(rank.number()),
    }
}

fn takes(card: Card, cards: CardSet) -> bool {
    match cards.len() {
        1 => !cards.in_rank(card.rank()).is_empty(),
        2 | 3 => value(card).is_some() && cards.iter().map(value).sum::<Option<u8>>() == value(card),
        _ => false,
    }
}

impl Hand {
    fn active(&self) -> SeatSet {
        self.paid.seats_where(|&paid| paid == 0)
    }

    /// Lists every capture that the seat on turn can make.
    fn captures(&self) -> impl Iterator<Item = Action> {
        // Cards are only added in order, so that each set is listed once.
        let with_later = |cards: CardSet| {
            let last = cards.iter().last();
            self.table.iter().filter(move |&card| Some(card) > last).map(move |card| cards | card)
        };
        let ones = with_later(CardSet::EMPTY);
        let twos = ones.clone().flat_map(with_later);
        let threes = twos.clone().flat_map(with_later);
        ones.chain(twos).chain(threes).flat_map(|cards| {
            let takers = self.hands[self.turn].iter().filter(move |&card| takes(card, cards));
            takers.map(move |card| Action::Capture { card, cards })
        })
    }

    fn capture(&mut self, seat: Seat, card: Card, cards: CardSet) -> Result<(), Refusal> {
        check_held(seat, self.hands[seat], card)?;
        if let Some(absent) = (cards - self.table).first() {
            return Err(Code::IllegalCard.because("butterfly-not-on-table").with("card", absent));
        }
        if !takes(card, cards) {
            return Err(Code::IllegalMove.because("butterfly-does-not-take").with("card", card));
        }
        self.hands[seat] -= card;
        self.table -= cards;
        self.captured |= cards | card;
        self.winner = self.hands[seat].is_empty().then_some(seat);
        Ok(())
    }

    fn fold(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.captures().next().is_some() {
            return Err(Code::IllegalMove.because("butterfly-must-capture").with("seat", seat));
        }
        self.paid[seat] = self.hands[seat].len() as u16;
        self.table |= std::mem::take(&mut self.hands[seat]);
        Ok(())
    }
}

impl Play for Hand {
    type Game = Butterfly;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Butterfly, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        PACK.into()
    }

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(PACK, rng);
        Deal { hands: pack.hands(table.seats, |_| HAND_SIZE), table: pack.take(table_size(table.seats)) }
    }

    fn begin(table: Table<Options>, (): &(), deal: &Deal) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(PACK);
        Ok(Hand {
            turn: table.eldest(),
            hands: check.hands("/hands", &deal.hands, table.seats, |_| HAND_SIZE)?,
            table: check.pile("/table", &deal.table, table_size(table.seats))?,
            captured: CardSet::EMPTY,
            paid: PerSeat::filled(table.seats, 0),
            winner: None,
        })
    }

    fn is_over(&self) -> bool {
        self.winner.is_some() || self.active().is_empty()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let mut captures = self.captures().peekable();
        let fold = captures.peek().is_none().then_some(Action::Fold);
        legal.extend(self.turn, captures.chain(fold));
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        match *action {
            Action::Capture { card, cards } => self.capture(seat, card, cards)?,
            Action::Fold => self.fold(seat)?,
        }
        self.turn = self.active().after(seat);
        Ok(())
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { winner: self.winner, paid: self.paid.to_vec() })
    }

    fn view(&self, viewer: Viewer) -> View {
        let hands = SeenCards::hands(&self.hands, viewer);
        View { hands, table: self.table, active: self.active(), paid: self.paid.to_vec() }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        Tableau::of_hands(&self.hands, viewer)
            .zone(Zone::seen_if(true, Place::Table, self.table))
            .won(&[self.captured])
            .all_but(self.active(), self.hands.seats(), About::Folded)
            .facts(self.winner.map(|seat| About::Wins.seat(seat)))
            .due(Due::Capture)
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::hands(&self.hands).open(self.table | self.captured)
    }
}
