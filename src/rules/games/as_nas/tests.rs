use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::hand::Action;
use super::sheet::Betting;
use super::{AsNas, Hand, NasCard, Options, Strength, Summary};
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;
use crate::rules::{Best, Code, Game, Play, Rng, Seat, Table, Tally};

const HANDS: &str = "3S 3H 3D AS AH / 2S 2H 2D 2X 3C / 5S 5H 5D 2C 4X / 4S 4H 4D 4C 3X / AD AC AX 5C 5X";

fn dealt(options: Value) -> Example {
    Example::new("as-nas", 5).options(options).deal(CardSet::EMPTY, json!({"hands": HANDS}))
}

fn strength(hand: &str, two_pair: bool) -> Strength {
    let cards: Vec<_> = hand.split(' ').map(|card| NasCard::try_from(card.to_owned()).unwrap()).collect();
    Strength::of(&cards.try_into().unwrap(), &Options { two_pair, ..Options::default() })
}

#[test]
fn the_best_hand_left_in_takes_the_pot() {
    dealt(json!({}))
        .moves("!illegal_bid 0 bet 2, 0 bet 1, 1 fold, 2 bet 1, 3 bet amount=1, 4 fold")
        .view("/players/0/cards", json!(["3S", "3H", "3D", "AS"]))
        .view("/players/1/cards", json!(["2S", "2H"]))
        .moves("0 bet 1, !out_of_turn 1 bet 1, 2 bet 1, 3 fold")
        .totals([3, 0, -2, -1, 0]);
}

#[test]
fn two_pairs_count_only_by_option() {
    let [one, two] = ["4S 4H 5C 2D AS", "4D 4C 3S 3H AH"];
    assert!(strength(one, false) > strength(two, false));
    assert!(strength(one, true) < strength(two, true));
    assert!(strength("4S 4H 2S 2H 5C", false) > strength(two, false));
}

#[test]
fn hands_rank_by_class_and_then_by_value() {
    let falling = [
        "AS 2S 3S 4S 5S",
        "AX 2X 3X 4X 5X",
        "5S 5H 5D 5C 5X",
        "AS AH AD AC AX",
        "AS AH AD AC 2X",
        "3S 3H 3D AS AH",
        "2S 2H 2D 5S 5H",
        "5S 5H 5D 2C 4X",
        "5S 5H 5D 2C 3X",
        "AS AH 2D 3C 4X",
        "AS 2S 3S 4S 5X",
    ];
    assert!(falling.map(|hand| strength(hand, false)).is_sorted_by(|a, b| a > b));
}

#[test]
fn matched_betting_goes_round_until_level() {
    dealt(json!({"betting": "matched"}))
        .moves("!illegal_bid 0 bet 0, 0 bet 2, !illegal_bid 1 bet 1, !illegal_bid 1 bet 11, 1 bet 5, 2 fold, 3 fold")
        .moves("4 bet 5, !illegal_bid 0 bet 2, !illegal_bid 0 bet 9, 0 bet 3")
        .moves("0 bet 10, 1 bet 10, 4 fold")
        .totals([-15, 20, 0, 0, -5]);
}

#[test]
fn only_a_showdown_needs_the_cards() {
    let showdown = "0 bet 1, 1 bet 1, 2 fold, 3 fold, 4 fold, 0 bet 1, 1 bet 1";
    let shown =
        json!({"hands": [["3S", "3H", "2D", "AS", "4H"], ["3D", "3C", "2S", "AX", "4X"], ["5S", "5H"], [], []]});
    Example::new("as-nas", 5)
        .refuses_record(None, showdown, Code::MissingDetail, "/deal")
        .record(Some(shown), showdown)
        .ends_in(json!({"winners": [0, 1]}))
        .record(None, "1 bet 1, 2 bet 1, 3 fold, 4 fold, 0 fold, 1 fold")
        .totals([0, -1, 1, 0, 0]);
}

#[test]
fn a_position_needs_only_the_cards_dealt_so_far() {
    Example::new("as-nas", 5)
        .deal(CardSet::EMPTY, json!({"hands": "3S 3H / 2S 2H / 5S 5H / 4S 4H / AD AC"}))
        .moves("0 bet 1, 1 fold")
        .waits_for([2]);
}

#[test]
fn four_play_with_the_persian_pack_less_its_dancers() {
    Example::new("as-nas", 4).does_not_open(Code::WrongSeatCount, "/seats");
    let deal = json!({"hands": [["AS", "AX"], [], [], []]});
    Example::new("as-nas", 4).preset("persian").refuses_record(Some(deal), "", Code::BadDeal, "/deal/hands/0/1");
}

#[test]
fn impossible_summaries_are_located() {
    for (paid, winners, pointer) in [
        ([3, 0, 0, 0, 0], vec![0], "/paid/0"),
        ([2, 0, 0, 0, 0], vec![0], "/paid/0"),
        ([0, 0, 0, 0, 1], vec![4], "/paid/4"),
        ([2, 1, 0, 0, 0], vec![1], "/winners"),
        ([1, 1, 0, 0, 0], vec![0], "/winners"),
        ([2, 2, 0, 0, 0], vec![], "/winners"),
    ] {
        Example::new("as-nas", 5).refuses(json!({"paid": paid, "winners": winners}), Code::ImpossibleSummary, pointer);
    }
    Example::new("as-nas", 5).summary(json!({"paid": [2, 1, 2, 0, 0], "winners": [2, 0]})).totals([1, -1, 0, 0, 0]);
}

/// What the seats can have paid when the hand ends, if no bet is above 2.
fn payments(hand: &Hand, found: &mut BTreeSet<Vec<u32>>) {
    if hand.is_over() {
        found.insert(hand.summary().unwrap().paid);
        return;
    }
    for action in [Action::Fold, Action::Bet { n: 1 }, Action::Bet { n: 2 }] {
        let mut next = hand.clone();
        if Seat::all(5).any(|seat| next.apply(seat, &action).is_ok()) {
            payments(&next, found);
        }
    }
}

#[test]
fn every_way_of_betting_is_accepted_and_with_fixed_bets_no_other() {
    for betting in [Betting::Fixed, Betting::Matched] {
        let options = Options { betting, max_bet: 2, ..Options::default() };
        let (table, mut played) = (Table { seats: 5, dealer: Seat(2), options: &options }, BTreeSet::new());
        payments(&Hand::begin(table, &(), &Hand::shuffle(table, &(), &mut Rng::seeded(1))).unwrap(), &mut played);
        let is_accepted = |paid: &Vec<u32>| {
            Seat::all(5).any(|winner| {
                let summary = Summary { paid: paid.clone(), winners: vec![winner] };
                AsNas {}.score(table, &summary, &mut Tally::new(vec![0; 5], Best::Highest, table.dealer)).is_ok()
            })
        };
        let up_to_four_each = (0..5u32.pow(5)).map(|code| (0..5).map(|seat| code / 5u32.pow(seat) % 5).collect());
        let accepted: BTreeSet<_> = up_to_four_each.filter(is_accepted).collect();
        assert!(if betting == Betting::Fixed { accepted == played } else { accepted.is_superset(&played) });
    }
}
