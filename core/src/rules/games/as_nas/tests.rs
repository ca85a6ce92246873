use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::hand::Action;
use super::sheet::Betting;
use super::{AsNas, Hand, NasCard, Options, Pack, Strength, Summary};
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

#[test]
fn matched_payments_must_come_of_some_betting() {
    let matched = || Example::new("as-nas", 5).options(json!({"betting": "matched"}));
    let won = |paid: [u32; 5], winner: u8| json!({"paid": paid, "winners": [winner]});
    matched().refuses_only_as_new(won([3, 2, 1, 0, 0], 0), "/paid").totals([3, -2, -1, 0, 0]);
    matched().summary(won([3, 1, 2, 0, 0], 0)).totals([3, -1, -2, 0, 0]);
    matched().summary(won([20, 20, 7, 0, 13], 1)).totals([-20, 40, -7, 0, -13]);
}

/// What the seats can have paid when the hand ends, with each seat that the cards could make the winner.
fn endings(hand: &Hand, options: &Options, seen: &mut BTreeSet<String>, found: &mut BTreeSet<(Vec<u32>, u8)>) {
    if !seen.insert(hand.betting()) {
        return;
    }
    if hand.is_over() {
        let paid = hand.summary().unwrap().paid;
        found.extend(hand.still_in().iter().map(|seat| (paid.clone(), seat.0)));
        return;
    }
    for action in (1..=options.max_bet).map(|n| Action::Bet { n }).chain([Action::Fold]) {
        let mut next = hand.clone();
        if Seat::all(5).any(|seat| next.apply(seat, &action).is_ok()) {
            endings(&next, options, seen, found);
        }
    }
}

#[test]
fn every_way_of_betting_is_accepted_and_no_other() {
    for (betting, seats, max_bet) in [(Betting::Fixed, 5, 2), (Betting::Matched, 5, 3), (Betting::Matched, 4, 5)] {
        let options = Options { betting, max_bet, pack: Pack::Subjects, ..Options::default() };
        let table = Table { seats, dealer: Seat(2), options: &options };
        let hand = Hand::begin(table, &(), &Hand::shuffle(table, &(), &mut Rng::seeded(1))).unwrap();
        let mut played = BTreeSet::new();
        endings(&hand, &options, &mut BTreeSet::new(), &mut played);

        let is_accepted = |(paid, winner): &(Vec<u32>, u8)| {
            let summary = Summary { paid: paid.clone(), winners: vec![Seat(*winner)] };
            let mut tally = Tally::new(vec![0; seats.into()], Best::Highest, table.dealer);
            AsNas {}.score(table, &summary, &mut tally).is_ok() && AsNas {}.check_new(table, &summary, &tally).is_ok()
        };
        let amounts = 2 * max_bet + 1;
        let payments = (0..amounts.pow(seats.into()))
            .map(|code| Vec::from_iter((0..seats.into()).map(|seat| code / amounts.pow(seat) % amounts)));
        let every = payments.flat_map(|paid| (0..seats).map(move |winner| (paid.clone(), winner)));
        let accepted: BTreeSet<_> = every.filter(is_accepted).collect();
        assert_eq!(accepted.symmetric_difference(&played).next(), None, "{betting:?} at a table of {seats}");
    }
}
