use serde_json::{Value, json};

use super::Ranking;
use super::hand::pack;
use crate::rules::Code;
use crate::rules::kit::{Example, records_score_without_their_deals};
use crate::rules::parts::Card;

fn table(seats: u8, options: Value) -> Example {
    Example::new("alouette", seats).options(options)
}

/// Records a hand. Each trick is given as its leader and then its cards by seat.
fn played(seats: u8, options: Value, tricks: &str) -> Example {
    let moves = tricks.split(", ").flat_map(|trick| {
        let words: Vec<&str> = trick.split(' ').collect();
        let leader = words[0].parse::<u8>().unwrap();
        let order = (0..seats).map(move |step| (leader + step) % seats);
        order.map(move |seat| format!("{seat} play {}", words[1 + usize::from(seat)]))
    });
    table(seats, options).record(None, &moves.collect::<Vec<_>>().join(", "))
}

#[test]
fn tied_tricks_go_to_the_next_winner_and_at_the_end_to_the_first() {
    let tricks = "0 KS KH, 0 5D 9C, 1 QS AH, 0 8S 7H, 0 2C 3C, 1 JD 4D, 0 6S 2H, 0 4S 7D, 1 5S 5H";
    played(2, json!({}), tricks).ends_in(json!({"tricks": [4, 5]})).entries("1 most_tricks_taken 1");
    played(2, json!({"tied_tricks": "void"}), tricks).ends_in(json!({"tricks": [4, 3]})).totals([1, 0]);
}

#[test]
fn the_first_to_the_best_count_scores_unless_partners_add_up() {
    let tricks = "0 AS KS AH AD, 1 KH 2S 2H 2D, 0 KD 3S 3H 3D, 0 4S KC 4H 4D, 1 5S 5H QS 5D, 2 QH 6S 6H 6D, \
                  0 7S QD 7H 7D, 1 8S 8H 8D QC, 3 9S 9H 9D JS";
    played(4, json!({}), tricks)
        .ends_in(json!({"tricks": [3, 3, 1, 2], "first": 0}))
        .entries("0 first_to_most_tricks 1");
    played(4, json!({"team_count": "sum"}), tricks).entries("1 most_tricks_taken 1");
}

#[test]
fn tricks_handed_over_at_the_end_arrive_last() {
    let tricks = "0 KS AS AH AD, 0 KH 2S 2H 2D, 0 3S KD 3H 3D, 1 4S KC 4H 4D, 1 5S QS 5H 5D, 1 6S 6H QH 6D, \
                  2 7S 7H QD 7D, 2 8S 8H 8D QC, 3 9S 9H 9D 9C";
    played(4, json!({}), tricks).ends_in(json!({"tricks": [3, 3, 2, 1], "first": 1})).totals([0, 1]);
}

#[test]
fn of_level_sides_the_first_to_its_count_scores() {
    let tricks = "0 KS AS AH AD, 0 2S KH 2H 2D, 1 3S KD 3H 3D, 1 4S 4H 4D KC, 3 5S 5H QS 5D, 2 6S 6H QH 6D, \
                  2 7S 7H 7D QD, 3 QC 8S 8H 8D, 0 9S 9H 9D 9C";
    played(4, json!({"team_count": "sum", "tied_tricks": "void"}), tricks)
        .ends_in(json!({"tricks": [2, 2, 2, 2]}))
        .entries("1 first_to_most_tricks 1");
}

#[test]
fn nine_ties_score_nothing() {
    let tricks = "0 KS KH, 0 QS QH, 0 JS JH, 0 9S 9H, 0 8S 8H, 0 7S 7H, 0 6S 6H, 0 5S 5H, 0 4S 4H";
    played(2, json!({}), tricks).ends_in(json!({"tricks": [0, 0]})).entries("").next_dealer(0);
}

#[test]
fn a_luette_beats_two_queens() {
    let hands = "3D AS 2S 3S 4S 5S 6S 7S 8S / QH AH 2H 3H 4H 5H 6H 7H 8H / QD AD 2D 9D 4D 5D 6D 7D 8D / \
                 9S AC 2C 3C 4C 5C 6C 7C 8C";
    let first_trick = |table: Example| {
        table.deal(pack(), json!({"hands": hands})).moves("0 play 3D, 1 play QH, 2 play QD, 3 play 9S")
    };
    first_trick(table(4, json!({}))).view("/set_aside", json!(1)).waits_for([0]);
    first_trick(table(4, json!({})).preset("vendee")).view("/tricks", json!([1, 0, 0, 0]));
}

#[test]
fn each_ranking_runs_in_its_order() {
    for (ranking, order) in [
        (Ranking::Plain, "KS QH JD 9H 8S 7S 6S 5S 4S 3D 2D AS"),
        (Ranking::Luettes, "3D 3H 2D 2H 9H 9D 2C 2S AS KS QS JS 9C 8S 7S 6S 5S 4S 3C"),
    ] {
        let strengths = order.split(' ').map(|card| ranking.strength(Card::parse(card).unwrap()));
        assert!(strengths.is_sorted_by(|higher, lower| higher > lower), "{ranking:?}");
    }
}

#[test]
fn a_summary_says_who_was_first_only_when_opponents_are_level() {
    table(4, json!({"target": 2}))
        .refuses(json!({"tricks": [3, 3, 1, 2]}), Code::MissingDetail, "/first")
        .refuses(json!({"tricks": [3, 3, 1, 2], "first": 3}), Code::ImpossibleSummary, "/first")
        .refuses(json!({"tricks": [3, 2, 1, 2]}), Code::ImpossibleSummary, "/tricks")
        .summary(json!({"tricks": [3, 2, 3, 1]}))
        .winners([])
        .summary(json!({"tricks": [1, 3, 3, 2], "first": 2}))
        .winners([0]);
    table(2, json!({"tied_tricks": "void"})).refuses(json!({"tricks": [255, 1]}), Code::ImpossibleSummary, "/tricks");
}

#[test]
fn a_record_needs_no_deal() {
    records_score_without_their_deals("alouette", 4, json!({}), &[]);
    table(2, json!({})).refuses_record(None, "0 play KS, 1 play TS", Code::CardNotHeld, "/moves/1");
}
