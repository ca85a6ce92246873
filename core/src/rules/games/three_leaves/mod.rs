//! Three Leaves (Tri listika): two players, three tricks, and both stakes to whoever takes most.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::form::{Ask, HandForm};
use crate::rules::parts::{
    Card, CardSet, DealCheck, Duty, Overtake, PerSeat, Played, Ranking, SeatSet, SeenCards, Shuffled, Suit, Trick,
    Whereabouts, check_held, check_seat, check_turn, fill_from_moves, wrong_phase,
};
use crate::rules::tableau::{About, Due, Pack, Place, Tableau, Zone};
use crate::rules::{Code, Game, Legal, Move, Play, Points, Reach, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

const SEATS: u8 = 2;
const HAND_SIZE: usize = 3;
const PACK: CardSet = CardSet::pack(36);

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// The counters that each player stakes on a hand.
    #[schema(minimum = 1, maximum = 1000000)]
    pub stake: u32,
    /// A player must head the trick if a legal card does so.
    pub must_beat: bool,
    /// How many hands a match lasts.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: u16,
}

impl Default for Options {
    fn default() -> Options {
        Options { stake: 1, must_beat: false, hands: SEATS.into() }
    }
}

/// How a hand ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Summary {
    /// The seat that took two or three tricks.
    pub winner: Seat,
}

/// The sheet keeps nothing besides totals.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ThreeLeaves {}

impl Game for ThreeLeaves {
    const ID: &'static str = "three-leaves";
    const SEATS: RangeInclusive<u8> = SEATS..=SEATS;
    const REASONS: &'static [&'static str] = &["staked", "pot_won"];

    type Options = Options;
    type Summary = Summary;

    fn forms(&self, _: &Options, ask: &Ask) -> Vec<HandForm> {
        vec![ask.played([ask.seat("winner")])]
    }

    fn reach(options: &Options, _: u8) -> Reach {
        let stake = Points::from(options.stake);
        Reach::ZERO_SUM.per_hand(-stake..=stake).hands(options.hands)
    }

    fn open(_: Table<Options>, _: &mut Tally) -> Result<ThreeLeaves, Refusal> {
        Ok(ThreeLeaves {})
    }

    fn score(&mut self, table: Table<Options>, summary: &Summary, tally: &mut Tally) -> Result<(), Refusal> {
        check_seat("/winner", summary.winner, SEATS)?;
        let stakes = Seat::all(SEATS).map(|seat| (seat, table.options.stake.into()));
        tally.play_for_pot(stakes, SeatSet::of(summary.winner), table.dealer);
        tally.finish_after(table.options.hands);
        Ok(())
    }

    fn counters(&self, _: &Options, _: u8) -> Option<Points> {
        Some(0)
    }
}

/// The cards as dealt. A record of a whole hand needs only `turned`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// Three cards for each seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hands: Vec<Vec<Card>>,
    /// A seventh card, which sets trumps and goes to the dealer.
    pub turned: Card,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// The dealer puts a card aside before play.
    Discard {
        /// Any of the dealer's four cards, even the turned one.
        card: Card,
    },
    /// Plays to the trick.
    Play {
        /// The card played: of the suit led if the seat has one, or else a trump if it has one.
        card: Card,
    },
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The card that set trumps.
    turned: Card,
    /// The trump suit.
    trump: Suit,
    /// What the dealer has put aside.
    discarded: SeenCards,
    /// The cards played to the current trick, from the lead on.
    trick: Vec<Played>,
    /// The tricks that each seat has won.
    tricks: Vec<usize>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    dealer: Seat,
    turn: Seat,
    turned: Card,
    hands: PerSeat<CardSet>,
    discarded: CardSet,
    trick: Trick,
    won: PerSeat<CardSet>,
}

impl Hand {
    /// Checks a deal and begins the hand. With `moves`, hands that the deal leaves out are worked out from them.
    fn dealt(table: Table<Options>, deal: &Deal, moves: Option<&[Move<Action>]>) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(PACK);
        let mut hands = check.hands_if_stated(&deal.hands, SEATS, HAND_SIZE, moves.is_some())?;
        let turned = check.card("/turned", deal.turned)?;
        let used = |&Move { seat, action: Action::Discard { card } | Action::Play { card } }| (seat, card);
        fill_from_moves(&mut hands, &mut check.left(), HAND_SIZE, moves.unwrap_or_default().iter().map(used));
        hands[table.dealer] |= turned;
        let duty = Duty { follow: true, trump: true, overtake: Overtake::always_if(table.options.must_beat) };
        Ok(Hand {
            dealer: table.dealer,
            turn: table.dealer,
            turned,
            hands,
            discarded: CardSet::EMPTY,
            trick: Trick::new(&Ranking::NATURAL, duty, Some(turned.suit())),
            won: PerSeat::filled(SEATS, CardSet::EMPTY),
        })
    }

    fn tricks(&self, seat: Seat) -> usize {
        self.won[seat].len() / usize::from(SEATS)
    }
}

impl Play for Hand {
    type Game = ThreeLeaves;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &ThreeLeaves, _: Table<Options>, _: &Tally) {}

    fn pack(_: Table<Options>) -> Pack {
        PACK.into()
    }

    fn shuffle(_: Table<Options>, (): &(), rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(PACK, rng);
        Deal { hands: pack.hands(SEATS, |_| HAND_SIZE), turned: pack.rest()[0] }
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
        Some(Deal { hands: Vec::new(), ..whole })
    }

    fn is_over(&self) -> bool {
        Seat::all(SEATS).map(|seat| self.tricks(seat)).sum::<usize>() == HAND_SIZE
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let cards = self.trick.playable(self.hands[self.turn]).iter();
        let action = |card| if self.discarded.is_empty() { Action::Discard { card } } else { Action::Play { card } };
        legal.extend(self.turn, cards.map(action));
    }

    fn conceivable(&self, legal: &mut Legal<Action>) {
        legal.extend(self.turn, PACK.iter().flat_map(|card| [Action::Discard { card }, Action::Play { card }]));
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        match (*action, self.discarded.is_empty()) {
            (Action::Play { .. }, true) => return Err(wrong_phase("three-leaves-due-discard")),
            (Action::Discard { .. }, false) => return Err(wrong_phase("due-play")),
            (Action::Discard { card }, true) => {
                check_turn(seat, self.turn)?;
                check_held(seat, self.hands[seat], card)?;
                self.hands[seat] -= card;
                self.discarded |= card;
            }
            (Action::Play { card }, false) => {
                check_turn(seat, self.turn)?;
                self.trick.check(seat, self.hands[seat], card)?;
                self.hands[seat] -= card;
                self.trick.play(seat, card);
            }
        }
        self.turn = seat.next(SEATS);
        if let Some((winner, cards)) = self.trick.gather(SEATS.into()) {
            self.won[winner] |= cards;
            self.turn = winner;
        }
        Ok(())
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { winner: if self.tricks(self.dealer) >= 2 { self.dealer } else { self.dealer.next(SEATS) } })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.hands, viewer),
            turned: self.turned,
            trump: self.turned.suit(),
            discarded: SeenCards::new(self.discarded, viewer.sees(self.dealer)),
            trick: self.trick.played().to_vec(),
            tricks: Seat::all(SEATS).map(|seat| self.tricks(seat)).collect(),
        }
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        matches!(made.action, Action::Discard { .. })
            .then_some(Secret { field: "card", seen_by: SeatSet::of(self.dealer) })
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        Tableau::of_hands(&self.hands, viewer)
            .zones(Zone::seen_if(viewer.sees(self.dealer), Place::Aside, self.discarded).if_any())
            .trick(&self.trick)
            .won(&self.won)
            .fact(About::Turned.table().cards([self.turned]))
            .facts(About::Tricks.by_seat(Seat::all(SEATS).map(|seat| self.tricks(seat) as u8)))
            .due(self.discarded.is_empty().then_some(Due::Discard))
    }

    fn cards(&self) -> Whereabouts {
        Whereabouts::hands(&self.hands)
            .seen_by(SeatSet::of(self.dealer), self.discarded)
            .open(self.trick.cards())
            .open(self.won.iter().copied().flatten())
            .shown([self.turned])
    }
}
