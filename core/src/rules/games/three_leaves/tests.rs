use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::{Example, records_score_without_their_deals};
use crate::rules::parts::CardSet;

fn dealt(options: Value) -> Example {
    let deal = json!({"hands": "AS 9H 7D / KS 8C 6D", "turned": "TH"});
    Example::new("three-leaves", 2).options(options).deal(CardSet::pack(36), deal)
}

#[test]
fn two_tricks_take_both_stakes() {
    dealt(json!({}))
        .moves("!wrong_phase 0 play AS, 1 discard 6D, 0 play AS, !must_follow_suit 1 play TH, 1 play KS")
        .moves("0 play 7D, !must_trump 1 play 8C, 1 play TH, 1 play 8C, 0 play 9H")
        .totals([1, -1]);
    let lost = "1 discard 6D, 0 play 9H, 1 play TH, 1 play 8C, 0 play 7D, 1 play KS, 0 play AS";
    dealt(json!({})).moves(lost).totals([-1, 1]);
    dealt(json!({"stake": 5})).moves(lost).entries("0 staked -5, 1 staked -5, 1 pot_won 10");
}

#[test]
fn the_turned_card_may_be_discarded_and_still_names_trumps() {
    dealt(json!({})).moves("1 discard TH, 0 play 9H, 1 play KS").view("/tricks", json!([1, 0]));
}

#[test]
fn heading_the_trick_is_a_duty_only_by_option() {
    let led = |options| {
        let deal = json!({"hands": "9S 9H 7D / KS 6S 6D", "turned": "TH"});
        Example::new("three-leaves", 2).options(options).deal(CardSet::pack(36), deal).moves("1 discard 6D, 0 play 9S")
    };
    led(json!({})).moves("1 play 6S");
    led(json!({"must_beat": true})).moves("!must_overtake 1 play 6S, 1 play KS");
}

#[test]
fn a_summary_names_a_seat_and_a_match_lasts_two_hands() {
    Example::new("three-leaves", 2)
        .refuses(json!({"winner": 2}), Code::ImpossibleSummary, "/winner")
        .summary(json!({"winner": 0}))
        .summary(json!({"winner": 1}))
        .winners([0, 1]);
}

#[test]
fn a_record_needs_only_the_turned_card() {
    records_score_without_their_deals("three-leaves", 2, json!({"hands": 25, "must_beat": true}), &["turned"]);
}

#[test]
fn a_position_needs_the_hands() {
    Example::new("three-leaves", 2).refuses_position(json!({"turned": "TH"}), "", Code::MissingDetail, "/deal/hands");
}

#[test]
fn a_list_does_not_stand_for_a_summary_or_a_deal() {
    let deal = json!([[["AS", "9H", "7D"], ["KS", "8C", "6D"]], "TH"]);
    let table = Example::new("three-leaves", 2).refuses(json!([1]), Code::InvalidRequest, "");
    table.refuses_record(Some(deal), "", Code::InvalidRequest, "/deal");
}
