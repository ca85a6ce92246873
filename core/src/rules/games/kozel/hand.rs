//! A hand, card by card.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Kozel, Options, QueenCatch, SEATS, SIDES, Summary};
use crate::rules::parts::{
    Card, CardSet, DealCheck, Gathered, PerSeat, Played, Rank, SeenCards, Shuffled, Suit, TopTrumps, Whereabouts,
    card_points, check_held, check_turn, fill_from_moves,
};
use crate::rules::tableau::{About, Pack, Tableau};
use crate::rules::{Code, Legal, Move, Play, Refusal, Rng, Seat, Side, Table, Tally, Viewer};

const QUEEN_OF_CLUBS: Card = Card::new(Rank::Queen, Suit::Clubs);

/// The cards as dealt. A record of a whole hand may leave the deal out.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// A quarter of the pack for each seat.
    #[serde(default)]
    pub hands: Vec<Vec<Card>>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Plays to the trick.
    Play {
        /// The card played, which must be of the suit led if the seat has one. Queens and jacks count as clubs.
        card: Card,
    },
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The trump suit, which is always clubs.
    trump: Suit,
    /// The cards played to the current trick, from the lead on.
    trick: Vec<Played>,
    /// How many tricks each seat has won.
    tricks: Vec<u8>,
    /// The card points that each side has taken.
    points: Vec<u16>,
    /// The side whose queen of clubs has been caught, if that counts.
    caught: Option<Side>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    trumps: TopTrumps,
    turn: Seat,
    hands: PerSeat<CardSet>,
    trick: ArrayVec<Played, 4>,
    last: Gathered,
    won: PerSeat<CardSet>,
    caught: Option<Side>,
}

fn side(seat: Seat) -> Side {
    Side(seat.0 % SIDES)
}

fn hand_size(options: &Options) -> usize {
    options.cards().len() / usize::from(SEATS)
}

impl Hand {
    /// Checks the hands and begins. With `moves`, hands that are left out are worked out from them.
    fn dealt(table: Table<Options>, stated: &[Vec<Card>], moves: Option<&[Move<Action>]>) -> Result<Hand, Refusal> {
        let options = *table.options;
        let mut check = DealCheck::new(options.cards());
        let mut hands = check.hands_if_stated(stated, SEATS, hand_size(&options), moves.is_some())?;
        let plays = moves.unwrap_or_default().iter().map(|&Move { seat, action: Action::Play { card } }| (seat, card));
        fill_from_moves(&mut hands, &mut check.left(), hand_size(&options), plays);
        Ok(Hand {
            options,
            trumps: options.trumps(),
            turn: table.eldest(),
            hands,
            trick: ArrayVec::new(),
            last: Gathered::default(),
            won: PerSeat::filled(SEATS, CardSet::EMPTY),
            caught: None,
        })
    }

    fn playable(&self) -> CardSet {
        let hand = self.hands[self.turn];
        let following = self.trick.first().map(|lead| hand & self.trumps.suit_of(lead.card));
        following.filter(|cards| !cards.is_empty()).unwrap_or(hand)
    }

    /// Returns the side whose queen of clubs lies in the trick with an opponent's top trump, if that counts.
    fn catch(&self) -> Option<Side> {
        let side_of = |card| self.trick.iter().find(|played| played.card == card).map(|played| side(played.seat));
        let (queen, top) = side_of(QUEEN_OF_CLUBS).zip(side_of(self.options.top_card()))?;
        (queen != top && self.options.queen_catch != QueenCatch::Off).then_some(queen)
    }

    fn is_stopped(&self) -> bool {
        self.caught.is_some() && self.options.queen_catch.stops_the_play()
    }

    fn gathered(&self) -> CardSet {
        self.won.iter().copied().collect()
    }

    fn points(&self) -> Vec<u16> {
        let taken = |own| self.won.by_seat().filter(|&(seat, _)| side(seat) == own).map(|(_, &won)| won).collect();
        Side::all(SIDES).map(taken).map(card_points).collect()
    }
}

impl Play for Hand {
    type Game = Kozel;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Kozel, _: Table<Options>, _: &Tally) {}

    fn pack(table: Table<Options>) -> Pack {
        table.options.cards().into()
    }

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> Deal {
        Deal { hands: Shuffled::new(table.options.cards(), rng).hands(SEATS, |_| hand_size(table.options)) }
    }

    fn begin(table: Table<Options>, (): &(), deal: &Deal) -> Result<Hand, Refusal> {
        Hand::dealt(table, &deal.hands, None)
    }

    fn begin_record(
        table: Table<Options>,
        (): &(),
        deal: Option<&Deal>,
        moves: &[Move<Action>],
    ) -> Result<Hand, Refusal> {
        Hand::dealt(table, deal.map_or(&[], |deal| &deal.hands), Some(moves))
    }

    fn least_deal(_: Table<Options>, _: Deal) -> Option<Deal> {
        Some(Deal { hands: Vec::new() })
    }

    fn is_over(&self) -> bool {
        self.is_stopped() || self.gathered() == self.options.cards()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        legal.extend(self.turn, self.playable().iter().map(|card| Action::Play { card }));
    }

    fn conceivable(&self, legal: &mut Legal<Action>) {
        legal.extend(self.turn, self.options.cards().iter().map(|card| Action::Play { card }));
    }

    fn apply(&mut self, seat: Seat, &Action::Play { card }: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        check_held(seat, self.hands[seat], card)?;
        if let Some(lead) = self.trick.first().filter(|_| !self.playable().contains(card)) {
            let key = if self.trumps.all().contains(lead.card) {
                "kozel-must-follow-trumps"
            } else {
                "kozel-must-follow-suit"
            };
            return Err(Code::MustFollowSuit.because(key).with("seat", seat).with("suit", lead.card.suit()));
        }
        self.hands[seat] -= card;
        self.trick.push(Played { seat, card });
        self.turn = seat.next(SEATS);
        if self.trick.is_full() {
            self.caught = self.caught.or(self.catch());
            self.turn = self.trumps.winner(&self.trick).seat;
            self.last.note(&self.trick, Some(self.turn));
            self.won[self.turn] |= self.trick.drain(..).map(|played| played.card).collect::<CardSet>();
        }
        Ok(())
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { points: (!self.is_stopped()).then(|| self.points()), caught: self.caught })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.hands, viewer),
            trump: Suit::Clubs,
            trick: self.trick.to_vec(),
            tricks: self.won.iter().map(|won| won.len() as u8 / SEATS).collect(),
            points: self.points(),
            caught: self.caught,
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        self.trumps
            .arrange(Tableau::of_hands(&self.hands, viewer))
            .played(&self.trick, &self.last)
            .won(&self.won)
            .facts(About::Points.by_side(self.points()))
            .facts(self.caught.map(|side| About::CaughtQueen.side(side)))
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::hands(&self.hands).open(self.trick.iter().map(|played| played.card)).open(self.gathered())
    }
}
