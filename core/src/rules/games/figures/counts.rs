//! Figures that come from listing every hand.

use super::{after, table};
use crate::rules::games::as_nas::{self, Pack, Strength};
use crate::rules::games::thirty_one::{HandValue, Worth};
use crate::rules::games::{bone_ace, lotto};
use crate::rules::parts::{CardSet, pips};
use crate::rules::{Play, Rng, Seat};

fn each_choice<T: Copy>(items: &[T], size: usize, chosen: &mut Vec<T>, visit: &mut impl FnMut(&[T])) {
    if chosen.len() == size {
        return visit(chosen);
    }
    for (index, &item) in items.iter().enumerate() {
        chosen.push(item);
        each_choice(&items[index + 1..], size, chosen, visit);
        chosen.pop();
    }
}

#[test]
fn the_hands_of_as_nas() {
    // From nothing up to five of a suit.
    for (pack, seats, two_pair, expected) in [
        (Pack::Suited, 5, true, [3_120, 25_000, 15_000, 7_500, 2_000, 500, 5, 5]),
        (Pack::Suited, 5, false, [3_120, 40_000, 0, 7_500, 2_000, 500, 5, 5]),
        (Pack::Subjects, 5, true, [3_125, 25_000, 15_000, 7_500, 2_000, 500, 5, 0]),
        (Pack::Subjects, 4, true, [1_024, 7_680, 4_320, 1_920, 480, 80, 0, 0]),
    ] {
        let (options, mut counts) = (as_nas::Options { pack, two_pair, ..Default::default() }, [0; 8]);
        let mut count = |hand: &[_]| counts[Strength::of(hand.try_into().unwrap(), &options).class as usize] += 1;
        each_choice(&pack.cards(seats), 5, &mut Vec::new(), &mut count);
        assert_eq!(counts, expected);
    }
}

#[test]
fn the_hands_of_three_cards() {
    let mut hands: Vec<CardSet> = Vec::new();
    each_choice(&CardSet::pack(52).to_vec(), 3, &mut Vec::new(), &mut |hand| hands.push(hand.iter().collect()));
    assert_eq!(hands.len(), 22_100);
    let totals: Vec<_> = hands.iter().map(|&hand| pips(hand).cmp(&bone_ace::GOAL)).collect();
    assert_eq!(totals.iter().filter(|total| total.is_eq()).count(), 504);
    assert_eq!(totals.iter().filter(|total| total.is_gt()).count(), 100);
    let worths: Vec<_> = hands.iter().map(|&hand| Worth::of(hand, HandValue::ThreeSuited).half_points).collect();
    assert_eq!([62, 61, 60].map(|halves| worths.iter().filter(|&&worth| worth == halves).count()), [24, 52, 32]);
}

/// Returns how many of a card's own numbers are called on average, by adding the chance of each set that does not yet
/// win.
fn own_calls(hand: &lotto::Hand, rest: &[u8], called: u32, chance: f64) -> f64 {
    if hand.is_over() {
        return 0.0;
    }
    let with = |(index, &number): (usize, &u8)| {
        let chance = chance * f64::from(called + 1) / f64::from(15 - called);
        own_calls(&after(hand, Seat(1), lotto::Action::Call { number }), &rest[index + 1..], called + 1, chance)
    };
    chance + rest.iter().enumerate().map(with).sum::<f64>()
}

#[test]
fn the_length_of_a_game_of_lotto() {
    for (win, expected) in [(lotto::Win::Row, "64.6307"), (lotto::Win::Card, "85.3125")] {
        let options = lotto::Options { win, ..Default::default() };
        let mut deal = lotto::Hand::shuffle(table(2, &options), &(), &mut Rng::seeded(1));
        deal.cards[1] = deal.cards[0].clone();
        let hand = lotto::Hand::begin(table(2, &options), &(), &deal).unwrap();
        // Fifteen numbers cut the 90 calls into 16 gaps, so each of them takes 91/16 calls on average.
        let calls = own_calls(&hand, &deal.cards[0][0].0.concat(), 0, 1.0) * 91.0 / 16.0;
        assert_eq!(format!("{calls:.4}"), expected);
    }
}
