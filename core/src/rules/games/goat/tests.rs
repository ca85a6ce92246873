use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::{Example, records_score_without_their_deals};
use crate::rules::parts::CardSet;

const FIRST_HALF: &str = "0 play AS, 1 play KS, 2 play 7S, 3 play 8S, 0 play JC, 1 play JD, 2 play AH, 3 play 7H, \
    0 play TS, 1 play 9D, 2 play QC, 3 play JS, 3 play AD, 0 play 7D, 1 play 8C, 2 play KD";
const SECOND_HALF: &str = "0 play JH, 1 play KH, 2 play QH, 3 play 8H, 0 play AC, 1 play TC, 2 play KC, 3 play 7C, \
    0 play TH, 1 play QS, 2 play 9S, 3 play 9H, 0 play 8D, 1 play QD, 2 play TD, 3 play 9C";

fn table(options: Value) -> Example {
    Example::new("goat", 4).options(options)
}

fn dealt(options: Value) -> Example {
    let hands = "JC AS TS 7D / JD KS 8C 9D / AH 7S QC KD / 7H JS 8S AD";
    let stock = "JH KH QH 9H TH TC KC 8H AC QS 9S 9C 8D QD TD 7C";
    table(options).deal(CardSet::pack(32), json!({"hands": hands, "turned": "7H", "stock": stock}))
}

fn played(options: Value) -> Example {
    dealt(options).moves(FIRST_HALF).moves(SECOND_HALF)
}

fn seat_0_wins(sheet: Example, hands: usize) -> Example {
    (0..hands).fold(sheet, |sheet, _| sheet.summary(json!({"points": [90, 10, 10, 10]})))
}

#[test]
fn a_hand_is_scored_alone_or_in_pairs() {
    played(json!({}))
        .ends_in(json!({"points": [77, 0, 13, 30]}))
        .totals([17, 10, 10, 11])
        .entries("1 goat_paid -2, 2 goat_paid -2, 3 goat_dealer_paid -1, 0 goat_won 5");
    played(json!({"partners": true})).ends_in(json!({"points": [90, 30]})).totals([13, 11]);
    played(json!({"partners": true, "scale": "graded"})).totals([16, 8]);
    played(json!({"scale": "graded"})).totals([26, 6, 8, 8]);
    played(json!({"must_trump": true})).totals([17, 10, 10, 11]);
}

#[test]
fn a_jack_is_a_trump_and_not_of_its_suit() {
    dealt(json!({}))
        .moves("0 play AS, 1 play KS, 2 play 7S, !must_follow_suit 3 play JS, 3 play 8S")
        .moves("0 play JC, !must_follow_suit 1 play 8C, 1 play JD");
    let diamonds = "0 play 7D, !must_follow_suit 1 play JD, 1 play 9D, 2 play KD, 3 play AD";
    dealt(json!({})).moves(diamonds).moves("3 play JS, 0 play JC, 1 play JD, 2 play AH").waits_for([0]);
    let spades = "0 play AS, 1 play KS, 2 play 7S, 3 play 8S, 0 play TS";
    dealt(json!({"must_trump": true})).moves(spades).moves("!must_trump 1 play 9D, 1 play JD");
}

#[test]
fn the_eldest_opens_the_second_half() {
    dealt(json!({})).moves(FIRST_HALF).moves("!out_of_turn 3 play 8H").waits_for([0]).view("/stock", json!(0));
}

#[test]
fn a_summary_needs_all_the_points_and_sixty_one_to_win() {
    table(json!({}))
        .summary(json!({"points": [60, 40, 20, 0]}))
        .totals([12; 4])
        .next_dealer(0)
        .refuses(json!({"points": [61, 40, 20, 0]}), Code::ImpossibleSummary, "/points")
        .refuses(json!({"points": [61, 59]}), Code::ImpossibleSummary, "/points");
}

#[test]
fn the_goat_is_won_from_one_opponent() {
    let sheet = seat_0_wins(table(json!({})), 6).state("/taken/0", json!([0, 11, 11, 10])).winners([]);
    seat_0_wins(sheet, 1).totals([49, 0, -1, 0]).places([1, 2, 4, 2]).winners([0]);
    seat_0_wins(table(json!({"target": 2})).start([0, 50, 0, 0]), 1).totals([5, 48, -2, -1]).places([1, 2, 4, 3]);
}

#[test]
fn a_match_may_end_on_pooled_losses_or_on_the_last_hand() {
    let two_hands = |options| seat_0_wins(table(options), 1).summary(json!({"points": [0, 120, 0, 0]}));
    two_hands(json!({"target": 4})).winners([]);
    two_hands(json!({"target": 4, "ending": "pooled"})).totals([8, 7, 0, 1]).winners([0]);
    two_hands(json!({"max_hands": 2})).winners([0]);
}

#[test]
fn a_record_needs_only_the_turned_card() {
    records_score_without_their_deals("goat", 4, json!({}), &["turned"]);
    records_score_without_their_deals("goat", 4, json!({"must_trump": true}), &["turned", "hands"]);
    let revoke = format!("{FIRST_HALF}, {SECOND_HALF}").replace("JS", "xx").replace("8S", "JS").replace("xx", "8S");
    table(json!({})).refuses_record(None, FIRST_HALF, Code::MissingDetail, "/deal").refuses_record(
        Some(json!({"turned": "7H"})),
        &revoke,
        Code::MustFollowSuit,
        "/moves/3",
    );
}

#[test]
fn a_position_needs_the_whole_deal() {
    let hands =
        ["JC AS TS 7D", "JD KS 8C 9D", "AH 7S QC KD", "7H JS 8S AD"].map(|hand| Vec::from_iter(hand.split(' ')));
    table(json!({}))
        .refuses_position(json!({"turned": "7H"}), "", Code::MissingDetail, "/deal/hands")
        .refuses_position(json!({"turned": "7H", "hands": hands}), "", Code::MissingDetail, "/deal/stock");
}
