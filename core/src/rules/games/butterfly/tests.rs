use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

fn table(options: Value) -> Example {
    Example::new("butterfly", 3).options(options)
}

fn dealt() -> Example {
    let deal = json!({"hands": "9S KH 5D / QS 8H 2C / JD JH 3S", "table": "4H 5C KD 2S 6D AC 7H"});
    table(json!({})).deal(CardSet::pack(52), deal)
}

fn after_one_round() -> Example {
    dealt().moves("0 capture 9S [4H 5C], 1 capture 8H [7H AC], 2 fold")
}

fn all_fold() -> Value {
    json!({"winner": null, "paid": [3, 3, 3]})
}

#[test]
fn a_card_takes_its_rank_or_its_sum() {
    dealt()
        .moves("!illegal_move 0 fold, !illegal_move 0 capture KH [6D 4H], !illegal_move 0 capture KH [6D 7H]")
        .moves("!illegal_move 0 capture 9S [], !illegal_card 0 capture 9S [9H], 0 capture 9S [6D 2S AC]");
}

#[test]
fn the_third_capture_takes_the_pot() {
    after_one_round()
        .moves("0 capture 5D [2S 3S], 1 fold, 0 capture KH [KD]")
        .ends_in(json!({"winner": 0, "paid": [0, 2, 3]}))
        .totals([7, -3, -4])
        .state("/pot", json!(0));
}

#[test]
fn a_pot_that_nobody_wins_is_carried() {
    after_one_round()
        .moves("0 capture KH [KD], 1 capture 2C [2S], 0 fold, 1 fold")
        .totals([-2, -2, -4])
        .state("/pot", json!(8))
        .summary(json!({"winner": 1, "paid": [0, 0, 0]}))
        .totals([-3, 8, -5]);
}

#[test]
fn what_each_seat_paid_must_fit_the_order_of_play() {
    let cases = [
        (json!({"winner": 1, "paid": [0, 0, 0]}), "/paid/0"),
        (json!({"winner": 1, "paid": [1, 2, 0]}), "/paid/1"),
        (json!({"winner": 1, "paid": [1, 0, 1]}), "/paid/2"),
        (json!({"winner": null, "paid": [1, 4, 1]}), "/paid/1"),
        (json!({"winner": null, "paid": [1, 1]}), "/paid"),
        (json!({"winner": 3, "paid": [1, 1, 1]}), "/winner"),
    ];
    for (summary, pointer) in cases {
        table(json!({})).refuses(summary, Code::ImpossibleSummary, pointer);
    }
}

#[test]
fn extra_hands_are_played_for_a_carried_pot() {
    let carried = || table(json!({"hands": 1, "extra_hands": 2})).summary(all_fold()).winners([]);
    carried().summary(json!({"winner": 1, "paid": [0, 0, 0]})).winners([1]);
    carried().summary(all_fold()).winners([]).summary(all_fold()).totals([-12; 3]).winners([0, 1, 2]);
}
