//! The bank's edge on one bet.

use std::collections::BTreeMap;

use num_rational::Ratio;

use super::{after, legal, table};
use crate::rules::games::{basset, shtoss};
use crate::rules::parts::{Card, CardSet, Rank, Suit};
use crate::rules::play::SummaryOf;
use crate::rules::{Best, Game, OptionsOf, Play, Points, Seat, Tally};

const PUNTER: Seat = Seat(0);
const BANKER: Seat = Seat(1);
const CARD: Card = Card::new(Rank::Ace, Suit::Spades);
const STAKE: u32 = 2;

/// Lists a pack for each pair of places that the first two aces can have, and how many placings of all four it stands
/// for. A turn shows at most two cards, so the other two aces come too late to matter.
fn packs() -> impl Iterator<Item = (Vec<Card>, i64)> {
    let places = (0..49).flat_map(|first| (first + 1..50).map(move |second| [first, second, 50, 51]));
    places.map(|places| {
        let mut pack = (CardSet::pack(52) - CardSet::rank(Rank::Ace)).to_vec();
        places.into_iter().zip(CardSet::rank(Rank::Ace)).for_each(|(place, ace)| pack.insert(place, ace));
        let later = 51 - places[1] as i64;
        (pack, later * (later - 1) / 2)
    })
}

/// Returns the bank's edge, and how many placings end in each outcome. After the bet, the first legal move is always
/// made.
fn edge<P: Play>(
    options: &OptionsOf<P>,
    with_bet: impl Fn(Vec<Card>) -> P,
    outcome: impl Fn(&SummaryOf<P>) -> usize,
) -> (Ratio<Points>, Vec<i64>) {
    let (mut gain, mut counts) = (0, BTreeMap::new());
    for (pack, placings) in packs() {
        let mut hand = with_bet(pack);
        while let Some(first) = legal(&hand).first() {
            hand.apply(first.seat.unwrap(), &first.action).unwrap();
        }
        let (summary, mut tally) = (hand.summary().unwrap(), Tally::new(vec![0, 0], Best::Highest, BANKER));
        P::Game::open(table(2, options), &mut tally).unwrap().score(table(2, options), &summary, &mut tally).unwrap();
        gain += placings * tally.total(BANKER);
        *counts.entry(outcome(&summary)).or_insert(0) += placings;
    }
    (Ratio::new(gain, counts.values().sum::<i64>() * Points::from(STAKE)), counts.into_values().collect())
}

#[test]
fn the_banks_edge_in_shtoss() {
    use shtoss::{Action, Deal, Hand, Options, Split};
    for (split, expected) in [(Split::Bank, (33, 833)), (Split::Half, (33, 1666)), (Split::Push, (0, 1))] {
        let options = Options { split, ..Options::default() };
        let with_bet = |stock| {
            let hand = Hand::begin(table(2, &options), &(), &Deal { stock }).unwrap();
            let hand = after(&hand, BANKER, Action::Announce { amount: STAKE });
            after(&hand, PUNTER, Action::Choose { card: CARD, amount: None })
        };
        let (edge, won_lost_split) = edge(&options, with_bet, |summary| summary.bets[0].outcome as usize);
        assert_eq!((edge, won_lost_split), (expected.into(), vec![130_000, 130_000, 10_725]));
    }
}

#[test]
fn the_banks_edge_in_basset() {
    use basset::{Action, Deal, FirstCard, Hand, Layout, Options};
    for (first_card, expected) in [(FirstCard::Full, (1237, 10_829)), (FirstCard::Half, (1641, 21_658))] {
        let options = Options { first_card, layout: Layout::Book, ..Options::default() };
        let with_bet = |talon| {
            let hand = Hand::begin(table(2, &options), &(), &Deal { hands: Vec::new(), talon }).unwrap();
            after(&after(&hand, PUNTER, Action::Stake { card: CARD, amount: STAKE }), BANKER, Action::Turn)
        };
        let (edge, won_lost_first) = edge(&options, with_bet, |summary| summary.bets[0].outcome as usize);
        assert_eq!((edge, won_lost_first), (expected.into(), vec![119_900, 130_000, 20_825]));
    }
}
