use serde_json::{Value, json};

use crate::rules::kit::{Example, records_score_without_their_deals};
use crate::rules::parts::CardSet;
use crate::rules::{Code, Json, Setup, game};

fn table() -> Example {
    Example::new("trekort", 4)
}

/// Deals a hand in which hearts are trumps, and the last seat holds nothing of use.
fn dealt(table: Example, three_hands: &str) -> Example {
    table.deal(CardSet::pack(36), json!({"hands": format!("{three_hands} / 6S 6D 6C"), "turned": "6H"}))
}

const THREE_JOIN: &str = "0 join, 1 join, 2 join, 3 pass";
const TWO_JOIN: &str = "0 join, 1 join, 2 pass, 3 pass";

/// Returns a summary with these tricks by seat. A dash is a seat that passed.
fn tricks(by_seat: &str) -> Value {
    json!({"tricks": by_seat.split(' ').map(|tricks| tricks.parse::<u8>().ok()).collect::<Vec<_>>()})
}

fn ledger(betes: &[(u8, i64)]) -> Value {
    betes.iter().map(|(seat, counters)| json!({"seat": seat, "counters": counters})).collect()
}

fn four_hands(options: Value) -> Example {
    ["2 1 0 -", "- 0 3 0", "- - - -", "1 0 - 2"]
        .map(tricks)
        .into_iter()
        .fold(table().options(options), Example::summary)
}

#[test]
fn a_face_down_lead_draws_trumps() {
    dealt(table(), "AH 7S 8C / 9H KH AS / 7H KS QD")
        .moves("!wrong_phase 0 play AH, !out_of_turn 1 join")
        .moves(THREE_JOIN)
        .moves("!illegal_card 0 play 7S, !illegal_move 0 play_face_down 7S, 0 play AH, 1 play 9H, 2 play 7H")
        .moves("0 play_face_down 7S, !must_follow_suit 1 play AS, 1 play KH")
        .view("/trick/0", json!({"seat": 0, "card": "7S", "face_down": true}))
        .moves("!illegal_move 2 play_face_down QD, 2 play QD")
        .moves("!illegal_move 1 play_face_down AS, 1 play AS, 2 play KS, 0 play 8C")
        .ends_in(tricks("1 2 0 -"))
        .entries("3 staked -3, 0 tricks_paid 1, 1 tricks_paid 2, 2 bete -3");
}

#[test]
fn a_face_down_lead_wins_if_nobody_has_a_trump() {
    dealt(table(), "AH 7S 8C / 9H KS AS / 7H QS QD")
        .moves(THREE_JOIN)
        .moves("0 play AH, 1 play 9H, 2 play 7H, 0 play_face_down 7S, 1 play AS, 2 play QD")
        .view("/tricks", json!([2, 0, 0, 0]));
}

#[test]
fn the_second_lead_is_a_trump_if_one_is_held() {
    dealt(table(), "AH 8H 8C / 9H KS AS / 7H QS QD")
        .moves(THREE_JOIN)
        .moves("0 play AH, 1 play 9H, 2 play 7H")
        .moves("!illegal_card 0 play 8C, !illegal_move 0 play_face_down 8C, 0 play 8H");
}

#[test]
fn with_two_active_the_second_lead_is_the_best_honour() {
    let after_first_trick = |others: &str| {
        dealt(table(), &format!("AS {others} / 7S 7D 7C / 8S 8D 8C")).moves(TWO_JOIN).moves("0 play AS, 1 play 7S")
    };
    after_first_trick("KH JH").moves("!illegal_card 0 play JH, 0 play KH");
    after_first_trick("AH KH").moves("!illegal_card 0 play KH, 0 play AH");
    after_first_trick("QH JH").moves("0 play JH");
    after_first_trick("JH TH").moves("!illegal_card 0 play TH, 0 play JH");
    after_first_trick("TH 9C").moves("0 play 9C");
    after_first_trick("9D 9C").moves("!illegal_move 0 play_face_down 9C");
}

#[test]
fn the_ace_goes_first_unless_its_holder_must_follow() {
    let start = |hands| dealt(table().options(json!({"ace_first": true})), hands).moves(TWO_JOIN);
    start("AH KH 9S / 7S 7D 7C / 8S 8D 8C").moves("!illegal_card 0 play KH, !illegal_card 0 play 9S, 0 play AH");
    let second_hand = || start("9S 9D 9H / AH KH 7S / 8S 8D 8C");
    second_hand().moves("0 play 9H, !illegal_card 1 play KH, 1 play AH");
    second_hand().moves("0 play 9D, !illegal_card 1 play 7S, 1 play AH");
    second_hand().moves("0 play 9S, !must_follow_suit 1 play AH, 1 play 7S");
}

#[test]
fn a_hand_with_one_player_or_none_is_not_played() {
    let hands = "AH 7S 8C / 9H KH AS / 7H KS QD";
    dealt(table(), hands).moves("0 pass, 1 pass, 2 join, 3 pass").totals([0, 0, 3, -3]);
    dealt(table(), hands).moves("0 pass, 1 pass, 2 pass, 3 pass").entries("").next_dealer(0);
}

#[test]
fn extra_hands_empty_the_ledger() {
    let hands: [(_, _, &[(u8, i64)]); 6] = [
        ("2 1 0 -", [2, 1, -3, -3], &[(2, 3)]),
        ("- 0 3 0", [-1, -5, 3, -9], &[(1, 6), (3, 6)]),
        ("- - - -", [-1, -5, 3, -9], &[(1, 6), (3, 6)]),
        ("1 0 - 2", [2, -14, 0, -3], &[(3, 6), (1, 9)]),
        ("- 3 - -", [2, -5, 0, -6], &[(1, 9)]),
        ("1 - 2 -", [3, -5, 8, -6], &[]),
    ];
    let mut sheet = table();
    for (taken, balances, betes) in hands {
        sheet = sheet.winners([]).summary(tricks(taken)).totals(balances).state("/ledger", ledger(betes));
    }
    sheet.places([2, 3, 1, 4]).winners([2]);
}

#[test]
fn deferred_betes_rise_and_wait_for_the_extra_hands() {
    four_hands(json!({"bete_mode": "deferred"}))
        .totals([0, -17, -3, -10])
        .state("/ledger", ledger(&[(2, 3), (1, 6), (3, 9), (1, 12)]))
        .summary(tricks("3 0 - -"))
        .entries("3 staked -3, 0 tricks_paid 6, 1 bete -15");
}

#[test]
fn a_match_that_stops_leaves_its_betes_unplayed() {
    four_hands(json!({"ending": "stop"})).totals([2, -14, 0, -3]).winners([0]);
    table()
        .options(json!({"ending": "stop", "bete_mode": "deferred"}))
        .does_not_open(Code::InvalidOptions, "/options/ending");
}

#[test]
fn chalk_has_a_crossbar_for_each_stake() {
    four_hands(json!({"bete_display": "chalk", "trick_value": 5}))
        .totals([10, -70, 0, -15])
        .state("/chalk", json!([0, 3, 0, 2]));
}

#[test]
fn a_large_table_is_as_large_as_the_pack_allows() {
    for (options, most) in
        [(json!({}), 5), (json!({"large_table": true}), 11), (json!({"large_table": true, "pack": 32}), 10)]
    {
        let setup = Setup { seats: most, options: Some(Json::of(&options)), ..Setup::default() };
        let trekort = game("trekort").unwrap();
        let sheet = trekort.score(&trekort.simulate(&setup, 1, None).unwrap()).unwrap();
        assert_eq!(sheet.hands.last().unwrap().totals.iter().sum::<i64>(), 0, "the ledger was not played off");
        Example::new("trekort", most + 1).options(options).does_not_open(Code::WrongSeatCount, "/seats");
    }
}

#[test]
fn impossible_tricks_are_refused() {
    for taken in ["2 2 - -", "- 0 - -", "2 - - -", "3 0 0", "255 4 - -"] {
        table().refuses(tricks(taken), Code::ImpossibleSummary, "/tricks");
    }
}

#[test]
fn a_record_needs_only_the_turned_card() {
    records_score_without_their_deals("trekort", 5, json!({"ace_first": true, "hands": 25}), &["turned"]);
    let revoke = format!("{TWO_JOIN}, 0 play AS, 1 play 7D, 0 play KS, 1 play 7S");
    table().refuses_record(Some(json!({"turned": "6H"})), &revoke, Code::MustFollowSuit, "/moves/5").refuses_record(
        None,
        &revoke,
        Code::MissingDetail,
        "/deal",
    );
}
