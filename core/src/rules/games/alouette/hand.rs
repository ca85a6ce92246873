//! A hand, card by card.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Alouette, Options, Ranking, Summary, TRICKS, TiedTricks, only_side};
use crate::rules::parts::{
    Card, CardSet, DealCheck, FreeMove, FreeTricks, PerSeat, Played, Rank, SeenCards, Shuffled, Suit, Whereabouts,
    fill_from_moves,
};
use crate::rules::tableau::{About, Pack, Tableau};
use crate::rules::{Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

const HAND_SIZE: usize = TRICKS as usize;

/// The special cards, from the lowest up.
const LUETTES: [Card; 8] = [
    Card::new(Rank::Two, Suit::Spades),
    Card::new(Rank::Two, Suit::Clubs),
    Card::new(Rank::Nine, Suit::Diamonds),
    Card::new(Rank::Nine, Suit::Hearts),
    Card::new(Rank::Two, Suit::Hearts),
    Card::new(Rank::Two, Suit::Diamonds),
    Card::new(Rank::Three, Suit::Hearts),
    Card::new(Rank::Three, Suit::Diamonds),
];

pub(super) fn pack() -> CardSet {
    CardSet::pack(52) - CardSet::rank(Rank::Ten)
}

impl Ranking {
    pub(super) fn strength(self, card: Card) -> impl Ord + use<> {
        match self {
            Ranking::Plain => (None, (card.rank() != Rank::Ace).then_some(card.rank())),
            Ranking::Luettes => (LUETTES.iter().position(|&luette| luette == card), Some(card.rank())),
        }
    }

    /// Returns the seat that wins the trick, or `None` if it is tied.
    fn winner(self, trick: &[Played]) -> Option<Seat> {
        let top = trick.iter().max_by_key(|played| self.strength(played.card))?;
        let equals = trick.iter().filter(|played| self.strength(played.card) == self.strength(top.card));
        (equals.count() == 1).then_some(top.seat)
    }
}

/// The cards as dealt. A record of a whole hand may leave the deal out.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Nine cards for each seat.
    pub hands: Vec<Vec<Card>>,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The cards played to the current trick, from the lead on.
    trick: Vec<Played>,
    /// The tricks that each seat has taken.
    tricks: Vec<u8>,
    /// The tied tricks that wait for the next winner.
    set_aside: u8,
    /// The seat that won the first trick that was not tied.
    first_winner: Option<Seat>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    cards: FreeTricks,
    tricks: PerSeat<u8>,
    /// The number of the trick at which each seat's count last rose.
    last_gain: PerSeat<u8>,
    set_aside: u8,
    first_winner: Option<Seat>,
}

impl Hand {
    fn new(table: Table<Options>, hands: PerSeat<CardSet>) -> Hand {
        Hand {
            options: *table.options,
            cards: FreeTricks::new(hands, table.eldest()),
            tricks: PerSeat::filled(table.seats, 0),
            last_gain: PerSeat::filled(table.seats, 0),
            set_aside: 0,
            first_winner: None,
        }
    }

    fn gather(&mut self, trick: &[Played]) {
        let winner = self.options.ranking.winner(trick);
        self.cards.award(trick, winner);
        if let Some(winner) = winner {
            self.first_winner.get_or_insert(winner);
            self.tricks[winner] += 1;
            self.collect_set_aside(winner);
        } else if self.options.tied_tricks == TiedTricks::Carry {
            self.set_aside += 1;
            if let Some(heir) = self.first_winner.filter(|_| self.is_over()) {
                self.collect_set_aside(heir);
            }
        }
    }

    fn collect_set_aside(&mut self, seat: Seat) {
        self.tricks[seat] += std::mem::take(&mut self.set_aside);
        self.last_gain[seat] = self.cards.done() as u8;
    }
}

impl Play for Hand {
    type Game = Alouette;
    type Context = ();
    type Deal = Deal;
    type Action = FreeMove;
    type View = View;

    fn context(_: &Alouette, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        pack().into()
    }

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        Deal { hands: Shuffled::new(pack(), rng).hands(table.seats, |_| HAND_SIZE) }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        Ok(Hand::new(table, DealCheck::new(pack()).hands("/hands", &deal.hands, table.seats, |_| HAND_SIZE)?))
    }

    fn begin_record(
        table: Table<Options>,
        _: &(),
        deal: Option<&Deal>,
        moves: &[Move<FreeMove>],
    ) -> Result<Hand, Refusal> {
        if let Some(deal) = deal {
            return Hand::begin(table, &(), deal);
        }
        let mut hands = PerSeat::filled(table.seats, CardSet::EMPTY);
        fill_from_moves(&mut hands, &mut pack(), HAND_SIZE, FreeMove::used(moves));
        Ok(Hand::new(table, hands))
    }

    fn least_deal(_: Table<Options>, _: Deal) -> Option<Deal> {
        Some(Deal { hands: Vec::new() })
    }

    fn is_over(&self) -> bool {
        self.cards.done() == HAND_SIZE
    }

    fn legal(&self, legal: &mut Legal<FreeMove>) {
        legal.extend(self.cards.turn, FreeMove::each(self.cards.hands[self.cards.turn]));
    }

    fn conceivable(&self, legal: &mut Legal<FreeMove>) {
        legal.extend(self.cards.turn, FreeMove::each(pack()));
    }

    fn apply(&mut self, seat: Seat, action: &FreeMove) -> Result<(), Refusal> {
        self.cards.check(seat, action.card())?;
        if let Some(trick) = self.cards.play(action.card()) {
            self.gather(&trick);
        }
        Ok(())
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let counting = self.options.team_count;
        let (count, best) = counting.best(&self.tricks);
        let first = best.iter().min_by_key(|&seat| counting.pooled(&self.last_gain, seat).max());
        Ok(Summary { tricks: self.tricks.to_vec(), first: first.filter(|_| count > 0 && only_side(best).is_none()) })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.cards.hands, viewer),
            trick: self.cards.trick().to_vec(),
            tricks: self.tricks.to_vec(),
            set_aside: self.set_aside,
            first_winner: self.first_winner,
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let luettes =
            if self.options.ranking == Ranking::Luettes { LUETTES.iter().rev().copied().collect() } else { Vec::new() };
        self.cards
            .table(viewer)
            .tops_first(&luettes)
            .facts(About::Tricks.by_seat(self.tricks.iter().copied()))
            .facts(About::SetAside.table().value(self.set_aside).only_if(self.set_aside > 0))
    }

    fn cards(&self) -> Whereabouts {
        self.cards.cards()
    }
}
