use serde_json::{Value, json};

use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

/// Returns the pack in order from the three of spades to the ten of clubs.
fn stock() -> Vec<String> {
    let pack = "SHDC".chars().flat_map(|suit| "23456789TJQKA".chars().map(move |rank| format!("{rank}{suit}")));
    pack.skip(1).take(47).collect()
}

fn dealt(options: Value, stores: &str) -> Example {
    let deal = json!({"centre": "2S", "stores": stores, "stock": stock()});
    Example::new("zevaki", 4).options(options).deal(CardSet::pack(52), deal)
}

fn builds_the_stock() -> String {
    stock().iter().map(|card| format!("0 draw {card}, 0 build {card},")).collect()
}

#[test]
fn the_last_player_with_cards_loses() {
    dealt(json!({}), "JC QC KC AC")
        .moves(&builds_the_stock())
        .moves("0 build JC, !illegal_move 1 give QC 0, 1 build QC, 2 build KC")
        .ends_in(json!({"losers": [3]}))
        .places([1, 1, 1, 4]);
}

#[test]
fn a_chance_may_be_missed_unless_play_is_strict() {
    dealt(json!({}), "JC QC KC AC").moves("0 draw 3S, 0 keep 3S, !illegal_card 1 give QC 3, 1 give QC 2");
    dealt(json!({"strict": true}), "JC QC KC AC").moves("0 draw 3S, !illegal_move 0 keep 3S");
}

#[test]
fn a_card_may_be_given_across_the_table() {
    dealt(json!({}), "JC KC QC AC").moves("0 give JC 2").view("/holdings/2/top", json!("JC"));
}

#[test]
fn an_ace_fits_on_a_two_and_is_turned_over_with_its_store() {
    let deal = json!({"centre": "2S", "stores": "AC 2H KC QC", "stock": "…"});
    Example::new("zevaki", 4).deal(CardSet::pack(52), deal).moves("0 give AC 1");
    dealt(json!({}), "KC AC JC QC").moves("0 give KC 1");
    dealt(json!({}), "AC JC QC KC").moves(&builds_the_stock()).moves("0 draw AC").view("/holdings/0/store", json!(0));
}
