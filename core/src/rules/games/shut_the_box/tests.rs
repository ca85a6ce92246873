use serde_json::{Value, json};

use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

const HIGH_TILES: &str = "0 roll [3 4], 0 shut [7], 0 roll [4 4], 0 shut [8], 0 roll [6 3], 0 shut [9]";

fn solo(options: Value) -> Example {
    Example::new("shut-the-box", 1).options(options).deal(CardSet::EMPTY, json!({}))
}

#[test]
fn a_turn_ends_when_nothing_can_be_shut() {
    let fives = |options| solo(options).moves(HIGH_TILES).moves("! 0 roll [2 3], 0 roll [5], 0 shut [5], 0 roll [5]");
    fives(json!({})).ends_in(json!({"results": [16]})).totals([0]).state("/results", json!([16]));
    fives(json!({"removal": "any_sum"})).moves("0 shut [4 1]").view("/open", json!([2, 3, 6]));
    fives(json!({"removal": "any_sum"})).moves("!wrong_phase 0 roll [1], 0 shut [2 3]");
}

#[test]
fn the_strict_rule_takes_the_total_or_both_faces() {
    solo(json!({}))
        .moves("!wrong_phase 0 shut [7], ! 0 roll [3], ! 0 roll [3 7], ! 0 roll [0 1], 0 roll [3 4]")
        .moves("!illegal_move 0 shut [2 5], ! 0 shut [3], ! 0 shut [], ! 0 shut [200], 0 shut [4 3]")
        .moves("0 roll [2 2], ! 0 shut [2 2]")
        .ends_in(json!({"results": [38]}));
    solo(json!({"removal": "max_two"})).moves("0 roll [3 4], !illegal_move 0 shut [1 2 4], 0 shut [2 5]");
}

#[test]
fn a_shut_box_scores_nothing_and_the_next_seat_still_plays() {
    let rest = "0 roll [6 6], 0 shut [1 5 6], 0 roll [4], 0 shut [4], 0 roll [2 3], 0 shut [2 3]";
    Example::new("shut-the-box", 2)
        .preset("pub")
        .record(None, &format!("{HIGH_TILES}, {rest}, 1 roll [1 1], 1 shut [2], 1 roll [1 1]"))
        .totals([43, -43]);
}

#[test]
fn losers_pay_the_difference_once() {
    let scored = |unit, results| {
        Example::new("shut-the-box", 3).options(json!({"unit": unit})).summary(json!({"results": results}))
    };
    scored(1, [1, 9, 16]).totals([23, -8, -15]).winners([0]);
    scored(1, [4, 4, 9]).totals([3, 2, -5]);
    scored(2, [4, 4, 9]).totals([5, 5, -10]);
}
