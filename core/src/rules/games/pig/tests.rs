use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

const PACK: CardSet = CardSet::pack(36);
/// Every card below the ace from the seven of spades up, but the king of clubs.
const RUN: &str = "7S 8S 9S TS JS QS KS 6H 7H 8H 9H TH JH QH KH 6D 7D 8D 9D TD JD QD KD 6C 7C 8C 9C TC JC QC";

fn builds(seat: u8, cards: &str) -> String {
    cards.split(' ').map(|card| format!("{seat} draw {card}, {seat} build {card},")).collect()
}

fn aces_kept(options: Value) -> Example {
    Example::new("pig", 2)
        .options(options)
        .deal(PACK, json!({"centre": "6S", "stores": "AS KC", "stock": format!("AH AD AC {RUN}")}))
        .moves("0 draw AH, 0 keep AH, 1 draw AD, 1 keep AD, 0 draw AC, 0 keep AC")
}

#[test]
fn building_is_forced_and_giving_is_for_neighbours() {
    Example::new("pig", 4)
        .deal(PACK, json!({"centre": "6S", "stores": "9H TD QC 8C", "stock": "7D JH …"}))
        .moves("!wrong_phase 0 keep 9H, !card_not_held 0 draw JH, 0 draw 7D, !illegal_move 0 give 7D 3, 0 build 7D")
        .moves("!illegal_card 0 build 9H, !illegal_card 0 give 9H 3, 0 give 9H 1, 0 draw JH")
        .moves("!wrong_phase 0 draw AS, !illegal_move 0 give JH 2, 0 keep JH")
        .waits_for([1]);
}

#[test]
fn a_player_with_only_aces_wins_once_the_stock_is_gone() {
    aces_kept(json!({})).moves(&builds(1, RUN)).ends_in(json!({"winners": [0]})).totals([1, 0]);
}

#[test]
fn a_hand_is_drawn_at_the_move_limit() {
    aces_kept(json!({"move_limit": 6})).ends_in(json!({"winners": []}));
    aces_kept(json!({"move_limit": 66})).moves(&builds(1, RUN)).ends_in(json!({"winners": [0]}));
}

#[test]
fn a_store_is_turned_over_without_its_aces() {
    let run = RUN.strip_suffix(" 9C TC JC QC").unwrap();
    Example::new("pig", 2)
        .deal(PACK, json!({"centre": "6S", "stores": "JC 9C", "stock": format!("AS AH QC AD AC {run} KC TC")}))
        .moves("0 draw AS, 0 keep AS, 1 draw AH, 1 keep AH, 0 draw QC, 0 keep QC, 1 draw AD, 1 keep AD")
        .moves("0 draw AC, !illegal_card 0 give AC 1, 0 keep AC")
        .moves(&builds(1, run))
        .moves("1 draw KC, 1 keep KC, 0 draw TC, 0 keep TC, 1 draw 9C, 1 build 9C, 1 draw KC, 1 keep KC")
        .moves("0 build TC, !card_not_held 0 draw QC, 0 draw JC")
        .view("/holdings/0", json!({"top": "AC", "store": 2, "reserve": 1}))
        .moves("0 build JC, 0 draw QC, 0 build QC")
        .ends_in(json!({"winners": [0]}));
}

#[test]
fn the_pig_starts_from_the_lowest_rank() {
    let stock = |pack: CardSet| {
        pack.iter().filter(|card| !["6S", "AS", "AH"].contains(&&*card.to_string())).collect::<Vec<_>>()
    };
    let deal = json!({"centre": "6S", "stores": ["AS", "AH"], "stock": stock(CardSet::pack(52))});
    Example::new("pig", 2).options(json!({"pack": 52})).refuses_record(Some(deal), "", Code::BadDeal, "/deal/centre");
}

#[test]
fn the_position_of_a_record_names_the_next_card() {
    let stock: Vec<_> = ["AH", "AD", "AC"].into_iter().chain(RUN.split(' ')).collect();
    let deal = json!({"centre": "6S", "stores": ["AS", "KC"], "stock": stock});
    Example::new("pig", 2).lists(deal, "0 draw AH, 0 keep AH", "1 give KC 0, 1 draw AD");
}

#[test]
fn at_most_five_win_together() {
    let stock = RUN.strip_prefix("7S ").unwrap().to_owned() + " KC";
    Example::new("pig", 5)
        .deal(PACK, json!({"centre": "6S", "stores": "7S AS AH AD AC", "stock": stock}))
        .moves("0 build 7S")
        .moves(&builds(0, &stock))
        .totals([1; 5]);
    Example::new("pig", 6).refuses(json!({"winners": [0, 1, 2, 3, 4, 5]}), Code::ImpossibleSummary, "/winners");
}
