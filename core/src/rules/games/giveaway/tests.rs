use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::{Card, CardSet};

/// Returns a pack that begins with these cards, and goes on from the six of spades up.
fn pile(top: &str) -> Vec<Card> {
    let top: Vec<Card> = top.split_whitespace().filter_map(Card::parse).collect();
    let mut rest = (CardSet::pack(36) - top.iter().collect::<CardSet>()).to_vec();
    rest.sort_by_key(|card| (card.suit(), card.rank()));
    [top, rest].concat()
}

fn dealt(options: Value, tops: [&str; 2]) -> Example {
    Example::new("giveaway", 2).options(options).deal(CardSet::pack(36), json!({"hands": tops.map(pile)}))
}

#[test]
fn an_ace_claims_three_cards() {
    let paying = |options| {
        dealt(options, ["6S AS 7S 8S", "8H 9H KH TH"])
            .moves("0 play 6S, 1 play 8H, 0 play AS, 1 play 9H, !out_of_turn 0 play 7S, 1 play KH")
    };
    paying(json!({})).moves("1 play TH").view("/table/piles", json!([40, 32])).waits_for([0]);
    paying(json!({"counter": true})).moves("0 play 7S, 0 play 8S").view("/table/piles", json!([32, 40])).waits_for([1]);
}

#[test]
fn sorted_packs_end_at_a_known_play() {
    for (counter, last_play) in [(false, 826), (true, 466)] {
        let played = |limit| dealt(json!({"counter": counter, "move_limit": limit}), ["", ""]).moves("play_out");
        played(last_play).ends_in(json!({"winners": [0]}));
        played(last_play - 1).ends_in(json!({"winners": []}));
    }
    dealt(json!({"goal": "collect"}), ["", ""]).moves("play_out").totals([0, 1]);
}

#[test]
fn only_play_out_is_made_without_a_seat() {
    dealt(json!({}), ["", ""]).moves("!invalid_request play 6S, !invalid_request 0 play_out, 0 play 6S");
}

#[test]
fn each_pile_is_a_whole_pack_and_only_one_player_wins() {
    let mut short = pile("");
    short.pop();
    Example::new("giveaway", 2)
        .refuses_record(Some(json!({"hands": [pile(""), short]})), "play_out", Code::BadDeal, "/deal/hands/1")
        .refuses_record(Some(json!({"hands": [pile("")]})), "play_out", Code::BadDeal, "/deal/hands")
        .refuses(json!({"winners": [0, 1]}), Code::ImpossibleSummary, "/winners");
}

#[test]
fn the_position_of_a_record_names_the_next_card() {
    let deal = json!({"hands": [pile("6S"), pile("8H")]});
    Example::new("giveaway", 2).lists(deal, "0 play 6S", "1 play 8H, play_out");
}
