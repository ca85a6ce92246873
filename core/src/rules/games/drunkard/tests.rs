use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::{Card, CardSet};

/// Deals piles that begin with these cards, and are filled up with the rest of the pack.
fn dealt(options: Value, tops: &[&str]) -> Example {
    let (pack, size) = super::layout(tops.len() as u8);
    let mut piles: Vec<Vec<Card>> =
        tops.iter().map(|top| top.split_whitespace().filter_map(Card::parse).collect()).collect();
    let mut rest = (pack - piles.iter().flatten().collect::<CardSet>()).iter();
    piles.iter_mut().for_each(|pile| pile.extend(rest.by_ref().take(size - pile.len())));
    Example::new("drunkard", tops.len() as u8).options(options).deal(pack, json!({"hands": piles}))
}

const LOW: &str = "7S 7H 7D 7C 8S 8H 8D 8C 9S 9H 9D 9C TS TH TD TC";

#[test]
fn the_first_out_of_cards_wins_unless_the_limit_comes_first() {
    let limited = |limit| dealt(json!({"move_limit": limit}), &[LOW, ""]);
    limited(5000).moves("play_out").ends_in(json!({"winners": [0]})).totals([1, 0]);
    limited(32).moves("1 play AS, 0 play 7S, play_out").totals([1, 0]);
    limited(31).moves("1 play AS, 0 play 7S, play_out").ends_in(json!({"winners": []})).totals([0, 0]).next_dealer(0);
}

#[test]
fn a_deal_that_repeats_for_ever_is_drawn() {
    let piles = ["AD TH KD 8H AS 8D AC 9H QD 9C KS TD QS 7D JD 9S", "QC 7C QH 7S KC 7H JH 8S JC TC AH 8C JS TS KH 9D"];
    dealt(json!({}), &piles).moves("play_out").ends_in(json!({"winners": []}));
    dealt(json!({"move_limit": 20000}), &piles).moves("play_out").ends_in(json!({"winners": []}));
    Example::new("drunkard", 2)
        .options(json!({"move_limit": 20001}))
        .does_not_open(Code::InvalidOptions, "/options/move_limit");
}

#[test]
fn the_earlier_of_equal_cards_stands_unless_there_is_a_battle() {
    dealt(json!({}), &["9H KD", "9S 7C"])
        .moves("1 play 9S, 0 play 9H, !out_of_turn 1 play 7C, !card_not_held 0 play AS, 0 play KD")
        .view("/piles", json!([17, 15]))
        .waits_for([0]);
    dealt(json!({"ties": "battle"}), &["9H KD", "9S 7C"])
        .moves("1 play 9S, 0 play 9H, 1 play 7C, 0 play KD")
        .view("/piles", json!([18, 14]));
}

#[test]
fn new_cards_that_tie_above_the_standing_one_replace_it() {
    dealt(json!({}), &["9H KD", "9D KH QS", "9S"])
        .moves("2 play 9S, 0 play 9H, 1 play 9D, 0 play KD, 1 play KH, 1 play QS")
        .view("/piles", json!([14, 7, 9]));
}

#[test]
fn the_earlier_ace_wins() {
    for ties in ["first_stands", "battle"] {
        dealt(json!({"ties": ties}), &["AH", "AS"]).moves("1 play AS, 0 play AH").view("/piles", json!([15, 17]));
    }
}

#[test]
fn a_tied_player_without_cards_is_passed_over() {
    // Seat 1 takes fifteen tricks, and then two jacks tie. Only a battle costs it one more play.
    let (low, high) = (LOW.replace("TC", "JC"), "TC AS AH AD AC KS KH KD KC QS QH QD QC JS JH JD");
    let played = |ties, limit| dealt(json!({"ties": ties, "move_limit": limit}), &[&low, high]).moves("play_out");
    played("first_stands", 32).totals([1, 0]);
    played("battle", 32).totals([0, 0]);
    played("battle", 33).totals([1, 0]);
}

#[test]
fn a_summary_cannot_have_everyone_win() {
    Example::new("drunkard", 3)
        .refuses(json!({"winners": [0, 1, 2]}), Code::ImpossibleSummary, "/winners")
        .summary(json!({"winners": [2, 0]}))
        .totals([1, 0, 1]);
}
