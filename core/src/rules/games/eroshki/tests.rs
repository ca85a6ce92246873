use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

fn dealt(options: Value, hands: &str) -> Example {
    let seats = hands.split('/').count() as u8;
    Example::new("eroshki", seats).options(options).deal(CardSet::pack(36), json!({"hands": hands}))
}

const HANDS: &str = "6S 7S 8H / 9H TH JS / 6D 7D QC";

#[test]
fn the_last_player_without_a_suit_loses() {
    dealt(json!({}), HANDS)
        .moves("!illegal_move 0 offer 8H 0, 0 offer 8H 1, !card_not_held 1 answer 8H, !out_of_turn 2 answer QC")
        .moves("1 answer JS")
        .ends_in(json!({"losers": [2]}));
}

#[test]
fn two_who_cannot_make_a_suit_both_lose() {
    dealt(json!({}), "6S 7S 8H / 9H TD JS / 6D 7C QC").moves("0 offer 8H 1, 1 answer JS").totals([0, 1, 1]);
    Example::new("eroshki", 4).refuses(json!({"losers": [0, 1, 2]}), Code::ImpossibleSummary, "/losers");
}

#[test]
fn a_hand_is_drawn_when_all_go_out_or_at_the_move_limit() {
    dealt(json!({}), "6S 7S 8H / 9H TH JS").moves("0 offer 8H 1, 1 answer JS").ends_in(json!({"losers": []}));
    dealt(json!({"move_limit": 1}), HANDS).moves("0 offer 8H 1").ends_in(json!({"losers": []}));
}

#[test]
fn a_suit_that_is_dealt_goes_out_at_once() {
    dealt(json!({}), "6S 7S 8S / 9H TH JS").ends_in(json!({"losers": [1]}));
    dealt(json!({}), "6S 7S 8S / 9H TH JS / 6H 7D QC").waits_for([1]).moves("!illegal_move 1 offer JS 0");
}

#[test]
fn the_turn_passes_from_the_offerer_who_may_be_held_to_the_left() {
    dealt(json!({}), HANDS).moves("0 offer 8H 2, 2 answer QC").waits_for([1]);
    dealt(json!({"exchange": "left"}), HANDS).moves("!illegal_move 0 offer 8H 2, 0 offer 8H 1");
}
