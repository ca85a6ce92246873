//! A hand, card by card.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Goat, Options, Summary};
use crate::rules::parts::{
    Card, CardSet, DealCheck, Gathered, PerSeat, Played, Rank, SeenCards, Shuffled, Suit, TopTrumps, Whereabouts,
    card_points, check_held, check_turn, check_turned, fill_from_moves,
};
use crate::rules::tableau::{About, Pack, Place, Tableau, Zone};
use crate::rules::{Code, Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

const SEATS: u8 = 4;
const HAND_SIZE: usize = 4;
const HALF_PACK: usize = 16;
const PACK: CardSet = CardSet::pack(32);

/// The cards as dealt. A record of a whole hand needs only `turned`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Four cards for each seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hands: Vec<Vec<Card>>,
    /// The card that the dealer shows, which is one of the dealer's four. Its printed suit is trumps.
    pub turned: Card,
    /// The other 16 cards, top first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stock: Vec<Card>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Plays to the trick.
    Play {
        /// The card played, which must be of the suit led if the seat has one. A jack counts as a trump.
        card: Card,
    },
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The card that the dealer showed.
    turned: Card,
    /// The suit that is trumps, below the jacks.
    trump: Suit,
    /// How many cards are still to be dealt.
    stock: usize,
    /// The cards played to the current trick, from the lead on.
    trick: Vec<Played>,
    /// The card points that each side has taken.
    points: Vec<u16>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    eldest: Seat,
    turn: Seat,
    turned: Card,
    trumps: TopTrumps,
    hands: PerSeat<CardSet>,
    /// What each seat will get from the stock.
    second_half: PerSeat<CardSet>,
    trick: ArrayVec<Played, 4>,
    last: Gathered,
    won: PerSeat<CardSet>,
}

impl Hand {
    /// Checks a deal and begins the hand. With `moves`, whatever the deal leaves out is worked out from them.
    fn dealt(table: Table<Options>, deal: &Deal, moves: Option<&[Move<Action>]>) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(PACK);
        let mut hands = check.hands_if_stated(&deal.hands, SEATS, HAND_SIZE, moves.is_some())?;
        let mut second_half = PerSeat::filled(SEATS, CardSet::EMPTY);
        if deal.hands.is_empty() {
            hands[table.dealer] |= check.card("/turned", deal.turned)?;
        } else {
            check_turned(table.dealer, hands[table.dealer], deal.turned)?;
        }
        if !deal.stock.is_empty() {
            check.pile("/stock", &deal.stock, HALF_PACK)?;
            table.order().cycle().zip(&deal.stock).for_each(|(seat, card)| second_half[seat] |= card);
        } else if moves.is_none() {
            return Err(Code::MissingDetail.because("deal-needed").under("/stock"));
        }
        let plays = moves.unwrap_or_default().iter().map(|&Move { seat, action: Action::Play { card } }| (seat, card));
        let mut free = check.left();
        fill_from_moves(&mut hands, &mut free, HAND_SIZE, plays.clone().take(HALF_PACK));
        fill_from_moves(&mut second_half, &mut free, HAND_SIZE, plays.skip(HALF_PACK));
        Ok(Hand {
            options: *table.options,
            eldest: table.eldest(),
            turn: table.eldest(),
            turned: deal.turned,
            trumps: TopTrumps::new(TopTrumps::of_rank(Rank::Jack), deal.turned.suit()),
            hands,
            second_half,
            trick: ArrayVec::new(),
            last: Gathered::default(),
            won: PerSeat::filled(SEATS, CardSet::EMPTY),
        })
    }

    fn playable(&self) -> CardSet {
        let hand = self.hands[self.turn];
        let Some(lead) = self.trick.first() else { return hand };
        let trumps = if self.options.must_trump { hand & self.trumps.all() } else { CardSet::EMPTY };
        [hand & self.trumps.suit_of(lead.card), trumps].into_iter().find(|cards| !cards.is_empty()).unwrap_or(hand)
    }

    fn broken_duty(&self, lead: Card) -> Refusal {
        if (self.hands[self.turn] & self.trumps.suit_of(lead)).is_empty() {
            Code::MustTrump.because("goat-must-trump").with("suit", self.turned.suit())
        } else if self.trumps.all().contains(lead) {
            Code::MustFollowSuit.because("goat-must-follow-trumps").with("suit", self.turned.suit())
        } else {
            Code::MustFollowSuit.because("goat-must-follow-suit").with("suit", lead.suit())
        }
    }

    fn gather(&mut self) {
        let trick = self.trick.take();
        self.turn = self.trumps.winner(&trick).seat;
        self.last.note(&trick, Some(self.turn));
        self.won[self.turn] |= trick.iter().map(|played| played.card).collect::<CardSet>();
        if self.gathered().len() == HALF_PACK {
            self.hands = std::mem::replace(&mut self.second_half, PerSeat::filled(SEATS, CardSet::EMPTY));
            self.turn = self.eldest;
        }
    }

    fn gathered(&self) -> CardSet {
        self.won.iter().copied().collect()
    }

    fn stock(&self) -> CardSet {
        self.second_half.iter().copied().collect()
    }

    fn points(&self) -> Vec<u16> {
        let mut by_side = vec![0; self.options.sides().into()];
        self.won.by_seat().for_each(|(seat, &won)| by_side[self.options.side(seat).index()] += card_points(won));
        by_side
    }
}

impl Play for Hand {
    type Game = Goat;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Goat, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        PACK.into()
    }

    fn shuffle(table: Table<Options>, (): &(), rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(PACK, rng);
        let hands = pack.hands(SEATS, |_| HAND_SIZE);
        Deal { turned: hands[table.dealer.index()][0], hands, stock: pack.rest() }
    }

    fn begin(table: Table<Options>, (): &(), deal: &Deal) -> Result<Hand, Refusal> {
        Hand::dealt(table, deal, None)
    }

    fn begin_record(
        table: Table<Options>,
        (): &(),
        deal: Option<&Deal>,
        moves: &[Move<Action>],
    ) -> Result<Hand, Refusal> {
        Hand::dealt(table, deal.ok_or_else(|| Code::MissingDetail.because("turned-needed"))?, Some(moves))
    }

    fn least_deal(_: Table<Options>, whole: Deal) -> Option<Deal> {
        Some(Deal { hands: Vec::new(), stock: Vec::new(), ..whole })
    }

    fn is_over(&self) -> bool {
        self.gathered() == PACK
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        legal.extend(self.turn, self.playable().iter().map(|card| Action::Play { card }));
    }

    fn conceivable(&self, legal: &mut Legal<Action>) {
        legal.extend(self.turn, PACK.iter().map(|card| Action::Play { card }));
    }

    fn apply(&mut self, seat: Seat, &Action::Play { card }: &Action) -> Result<(), Refusal> {
        check_turn(seat, self.turn)?;
        check_held(seat, self.hands[seat], card)?;
        if !self.playable().contains(card) {
            return Err(self.broken_duty(self.trick[0].card).with("seat", seat));
        }
        self.hands[seat] -= card;
        self.trick.push(Played { seat, card });
        self.turn = seat.next(SEATS);
        if self.trick.is_full() {
            self.gather();
        }
        Ok(())
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { points: self.points() })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.hands, viewer),
            turned: self.turned,
            trump: self.turned.suit(),
            stock: self.stock().len(),
            trick: self.trick.to_vec(),
            points: self.points(),
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        self.trumps
            .arrange(Tableau::of_hands(&self.hands, viewer))
            .zones(Zone::closed(Place::Stock, self.stock().len()).if_any())
            .played(&self.trick, &self.last)
            .won(&self.won)
            .fact(About::Turned.table().cards([self.turned]))
            .facts(About::Points.by_side(self.points()))
    }

    fn cards(&self) -> Whereabouts {
        let on_table = self.trick.iter().map(|played| played.card);
        Whereabouts::hands(&self.hands).hidden(self.stock()).open(on_table).open(self.gathered()).shown([self.turned])
    }
}
