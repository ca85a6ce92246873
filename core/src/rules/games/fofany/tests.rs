use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

const HANDS: &str = "7S 7H 7D 7C 8S 8H 8D 8C AS KS QS / 9S 9H 9D 9C TS TH TD TC AH QH / JS JH JD JC AD AC KH KD KC QD";

/// Returns the moves by which a seat throws out all four cards of each rank.
fn discards(seat: u8, ranks: &str) -> String {
    ranks.chars().map(|rank| format!("{seat} discard [{rank}S {rank}H], {seat} discard [{rank}D {rank}C],")).collect()
}

fn before_the_last_discard(options: Value) -> Example {
    Example::new("fofany", 3)
        .options(options)
        .deal(CardSet::pack(32), json!({"hidden": "QC", "hands": HANDS}))
        .moves("!illegal_move 0 discard [AS KS], !illegal_move 0 discard [7S 7H 7D 7C], !out_of_turn 1 discard [9S 9H]")
        .moves(&[discards(0, "78"), discards(1, "9T"), discards(2, "J")].concat())
        .moves("2 discard [AD AC]")
}

#[test]
fn the_mate_of_the_hidden_card_loses() {
    before_the_last_discard(json!({}))
        .moves("!wrong_phase 0 draw KC 2, 2 discard [KH KD], !illegal_move 0 draw AH 1, !card_not_held 0 draw AH 2")
        .moves("0 draw KC 2, 1 draw AS 0, 2 draw QH 1")
        .ends_in(json!({"losers": [0]}))
        .view("/hands/0/cards", json!(["QS"]))
        .places([3, 1, 1]);
}

#[test]
fn discards_count_towards_the_move_limit() {
    before_the_last_discard(json!({"move_limit": 12})).moves("2 discard [KH KD]").ends_in(json!({"losers": []}));
}

#[test]
fn a_loser_left_alone_by_the_discards_need_not_record_their_own() {
    let cards = |ranks: &str| {
        ranks.chars().flat_map(|rank| "SHDC".chars().map(move |suit| format!("{rank}{suit}"))).collect::<Vec<_>>()
    };
    let deal = || Some(json!({"hidden": "AC", "hands": [cards("789T"), cards("JQKA")[..15]]}));
    let whole = discards(0, "789T") + &discards(1, "JQK") + "1 discard [AS AH]";
    Example::new("fofany", 2).record(deal(), &whole).totals([0, 1]);
    Example::new("fofany", 2).record(deal(), &discards(0, "789T")).totals([0, 1]);
    Example::new("fofany", 2).dealer(0).refuses_record(deal(), "", Code::BadDeal, "/deal/hands/0");
}
