use serde_json::{Value, json};

use super::{HandValue, Worth};
use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::{Card, CardSet};

fn worth(hand: &str, rule: HandValue) -> Worth {
    Worth::of(hand.split(' ').filter_map(Card::parse).collect(), rule)
}

fn dealt(table: Example) -> Example {
    table.deal(CardSet::pack(52), json!({"hands": "AH KH 4C / QH 9S 8S", "stock": "2D 7S …"}))
}

fn scat(seats: u8) -> Example {
    Example::new("thirty-one", seats).preset("scat")
}

fn knock(knocker: u8, worst: &[u8]) -> Value {
    json!({"knocker": knocker, "worst": worst})
}

#[test]
fn three_of_a_suit_or_rank_qualify() {
    use HandValue::*;
    assert!(worth("7S 7H 7D", ThreeSuited) > worth("KC QC JC", ThreeSuited));
    assert!(worth("2D 3D 5D", ThreeSuited) > worth("AS KS 4H", ThreeSuited));
    assert!(worth("2D 3D 5D", BestSuit) < worth("AS KS 4H", BestSuit));
}

#[test]
fn thirty_one_wins_at_once() {
    dealt(Example::new("thirty-one", 2))
        .moves("!illegal_move 0 exchange 4C pile, !card_not_held 0 exchange 2D stock, !illegal_move 0 draw")
        .moves("0 exchange 4C stock, 1 exchange QH stock, 0 exchange 2D pile")
        .ends_in(json!({"best": [0], "thirty_one": true}))
        .totals([1, 0]);
    scat(2).deal(CardSet::pack(52), json!({"hands": "2S 3S 4S / AH KH TH"})).entries("0 beaten_by_31 -1");
}

#[test]
fn a_knock_gives_the_others_one_turn() {
    dealt(Example::new("thirty-one", 2))
        .moves("0 knock, !illegal_move 1 knock, !illegal_move 1 stand, 1 exchange QH stock")
        .totals([1, 0]);
    dealt(scat(2)).moves("!illegal_move 0 stand, 0 knock, 1 stand").totals([3, 2]);
}

#[test]
fn the_hand_ends_with_the_stock() {
    let cards = CardSet::pack(52).to_vec();
    let hands: Vec<_> = (0..16).map(|seat| [cards[seat], cards[seat + 16], cards[seat + 32]]).collect();
    let moves = "0 exchange AS stock, 1 exchange KS stock, 2 exchange QS stock, 3 exchange JS stock";
    Example::new("thirty-one", 16)
        .record(Some(json!({"hands": hands, "stock": cards[48..]})), moves)
        .ends_in(json!({"knocker": null, "thirty_one": null}));
}

#[test]
fn a_drawn_card_is_seen_before_the_discard() {
    dealt(scat(2))
        .view("/pile", json!(["2D"]))
        .moves("!card_not_held 0 exchange 7S stock, !card_not_held 0 exchange 2D pile, 0 draw")
        .moves("!wrong_phase 0 knock, !wrong_phase 0 exchange 4C pile, 0 exchange 7S stock")
        .view("/pile", json!(["2D", "7S"]));
    let deal = json!({"hands": [["AH", "KH", "4C"], ["QH", "9S", "8S"]], "stock": ["2D", "7S"]});
    scat(2).record(Some(deal), "0 exchange 7S stock, 1 exchange QH pile, 0 exchange 4C pile").totals([3, 2]);
}

#[test]
fn a_knocker_loses_two_lives_alone_and_none_in_a_tie() {
    scat(3).summary(knock(0, &[0])).totals([1, 3, 3]);
    scat(3).summary(knock(0, &[0, 1])).totals([3, 2, 3]);
    scat(3).summary(json!({"worst": [0, 1]})).totals([2, 2, 3]);
    scat(3).summary(json!({"best": [1], "thirty_one": true, "knocker": 0})).totals([2, 3, 2]);
}

#[test]
fn players_rank_by_how_late_they_left() {
    scat(3)
        .start([1, 1, 1])
        .summary(knock(0, &[0]))
        .totals([0, 1, 1])
        .next_dealer(1)
        .refuses(knock(1, &[0]), Code::ImpossibleSummary, "/worst")
        .summary(json!({"worst": [1, 2]}))
        .totals([0, 1, 1])
        .winners([])
        .summary(knock(1, &[2]))
        .places([3, 1, 2])
        .winners([1]);
}

#[test]
fn starting_totals_are_lives() {
    scat(3).options(json!({"lives": 5})).totals([5, 5, 5]);
    scat(3).start([2, 1, 0]).next_dealer(1).summary(knock(0, &[1])).places([1, 2, 3]).winners([0]);
    for totals in [[0, 0, 0], [3, 0, 0], [3, 3, -1]] {
        scat(3).start(totals).does_not_open(Code::InvalidRequest, "/start/totals");
    }
}

#[test]
fn impossible_summaries_are_located() {
    scat(5)
        .refuses(json!({"best": [0], "worst": [0]}), Code::ImpossibleSummary, "/worst")
        .refuses(json!({"best": [0, 1, 2, 3, 4], "thirty_one": true}), Code::ImpossibleSummary, "/best")
        .refuses(json!({"best": [0], "thirty_one": true, "knocker": 0}), Code::ImpossibleSummary, "/knocker")
        .refuses(json!({"best": [0]}), Code::MissingDetail, "/worst");
}
