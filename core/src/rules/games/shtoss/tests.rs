use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

const BETS: &str = "3 announce 10, 0 choose 3S, 1 choose 7H, 2 choose QS";

fn dealt(options: Value) -> Example {
    Example::new("shtoss", 4).options(options).deal(CardSet::pack(52), json!({"stock": "9D 3C QH QD 7S 2C …"}))
}

#[test]
fn the_left_wins_and_the_right_and_a_split_lose() {
    let played = |split| dealt(json!({"split": split})).moves(BETS).moves("3 turn, 3 turn, 3 turn");
    played("bank").totals([10, -10, -10, 10]).moves("!wrong_phase 3 turn").winners([0, 3]);
    played("half").entries("0 bet_won 10, 1 bet_lost -10, 2 bet_half_lost -5, 3 bank_result 5");
    played("push").totals([10, -10, 0, 0]);
}

#[test]
fn moves_come_in_their_order() {
    dealt(json!({}))
        .moves("!out_of_turn 0 choose 3S, !wrong_phase 3 turn, !illegal_bid 3 announce 0, 3 announce 10")
        .moves("!out_of_turn 1 pass, !illegal_bid 0 choose 3S 9, 0 pass, 1 pass, 2 pass")
        .totals([0, 0, 0, 0]);
}

#[test]
fn half_of_a_free_odd_stake_rounds_up() {
    dealt(json!({"stakes": "free", "split": "half"}))
        .moves("3 announce 10, !illegal_bid 0 choose QS 11, !missing_detail 0 choose QS, 0 choose QS 7")
        .moves("1 pass, 2 pass, 3 turn, 3 turn")
        .totals([-4, 0, 0, 4]);
}

#[test]
fn a_record_needs_only_the_cards_that_were_turned() {
    let deal = || Some(json!({"stock": ["9D", "3C"]}));
    Example::new("shtoss", 2)
        .refuses_record(deal(), "1 announce 2, 0 choose 4S, 1 turn, 1 turn", Code::MissingDetail, "/moves/3")
        .record(deal(), "1 announce 2, 0 choose 3S, 1 turn")
        .totals([2, -2]);
}

#[test]
fn the_bank_stays_unless_it_rotates() {
    let hand = json!({"stake": 5, "bets": [{"seat": 1, "outcome": "lost"}]});
    Example::new("shtoss", 3).options(json!({"hands": 2})).summary(hand.clone()).next_dealer(2).winners([]);
    Example::new("shtoss", 3).options(json!({"hands": 2, "rotate_bank": true})).summary(hand).next_dealer(0);
}

#[test]
fn impossible_bets_are_located() {
    let won = |seat| json!({"seat": seat, "outcome": "won"});
    for (bets, pointer) in [
        (json!([won(2)]), "/bets/0/seat"),
        (json!([won(0), won(0)]), "/bets/1/seat"),
        (json!([{"seat": 0, "amount": 4, "outcome": "won"}]), "/bets/0/amount"),
    ] {
        Example::new("shtoss", 3).refuses(json!({"stake": 5, "bets": bets}), Code::ImpossibleSummary, pointer);
    }
    Example::new("shtoss", 3)
        .options(json!({"stakes": "free"}))
        .refuses(json!({"stake": 0, "bets": []}), Code::ImpossibleSummary, "/stake")
        .refuses(json!({"stake": 5, "bets": [won(0)]}), Code::MissingDetail, "/bets/0/amount");
    Example::new("shtoss", 3).options(json!({"pack": 40})).does_not_open(Code::InvalidOptions, "/options/pack");
}
