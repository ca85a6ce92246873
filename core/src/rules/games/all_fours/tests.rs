use serde_json::json;

use super::PACK;
use crate::rules::kit::{Example, records_score_without_their_deals};
use crate::rules::{Code, Hand, Json, Setup, game};

fn table() -> Example {
    Example::new("all-fours", 2)
}

fn seven_up() -> Example {
    table().preset("seven_up")
}

fn dealt(table: Example, turned: &str, stock: &str) -> Example {
    table.deal(PACK, json!({"hands": "AH 4H KS TS 9D 3C / JH 2H QS 5S TD KC", "turned": turned, "stock": stock}))
}

fn up_to_the_ten_of_diamonds(table: Example) -> Example {
    dealt(table, "7H", "…")
        .moves("0 stand, 0 play AH, 1 play 2H, 0 play KS, 1 play 5S, 0 play TS, 1 play QS, 1 play TD")
}

fn played_out(table: Example) -> Example {
    up_to_the_ten_of_diamonds(table).moves("0 play 9D, 1 play KC, 0 play 3C, 1 play JH, 0 play 4H")
}

#[test]
fn high_low_and_game_score_a_point_each() {
    played_out(table()).ends_in(json!({"points": [7, 26]})).entries("0 high_trump 1, 1 low_trump 1, 1 game_point 1");
    played_out(seven_up()).entries("0 high_trump 1, 1 low_trump 1, 1 trump_jack 1, 1 game_point 1").totals([1, 3]);
}

#[test]
fn points_after_the_winning_one_do_not_count() {
    played_out(table().start([48, 48])).totals([49, 48]).winners([0]);
}

#[test]
fn only_seven_up_allows_a_trump_from_a_hand_that_can_follow() {
    up_to_the_ten_of_diamonds(table()).moves("!must_follow_suit 0 play 4H");
    up_to_the_ten_of_diamonds(seven_up()).moves("!must_follow_suit 0 play 3C, 0 play 4H").waits_for([0]);
}

#[test]
fn only_seven_up_allows_a_discard_from_a_hand_with_trumps() {
    let deal = json!({"hands": "AS KS QS JS TS 9S / 2H 2D 3D 4D 5D 6D", "turned": "7H"});
    table().deal(PACK, deal.clone()).moves("0 stand, 0 play AS, !must_trump 1 play 2D, 1 play 2H").waits_for([1]);
    seven_up().deal(PACK, deal).moves("0 stand, 0 play AS, 1 play 2D").waits_for([0]);
}

#[test]
fn a_refusal_turns_cards_until_the_suit_changes() {
    let refused = |table| dealt(table, "JC", "4C 9C JD").moves("0 beg, !wrong_phase 0 play AH, 1 refuse");
    refused(table()).view("/trump", json!("D")).view("/turned_jacks", json!(0)).moves("!wrong_phase 0 beg");
    refused(table().options(json!({"turned_jack": "always"}))).view("/turned_jacks", json!(2));
    dealt(table(), "JC", "4C 9C").moves("0 beg, !missing_detail 1 refuse, 1 give").view("/turned_jacks", json!(0));
}

#[test]
fn a_run_deals_three_each_and_a_jack_of_the_refused_suit_is_nothing() {
    dealt(seven_up(), "2C", "2S 3S 4S 2D 3D 4D JC 6S 7S 8S 5D 6D 7D 9H")
        .moves("0 beg, 1 refuse")
        .view("/turned", json!(["2C", "JC", "9H"]))
        .view("/turned_jacks", json!(0))
        .view("/hands/0/count", json!(12))
        .moves("0 play 8S, 1 play QS, 1 play 7D");
}

#[test]
fn the_same_dealer_deals_again_when_the_cards_run_out() {
    let stock = "AS JS 9S 8S 7S 6S 2C 4S 3S 2S KH QH TH 4C 9H 8H 7H 6H 5H 3H 5C AD KD QD JD 8D 7D 6C \
                 6D 5D 4D 3D 2D AC 7C …";
    dealt(seven_up(), "JC", stock)
        .moves("0 beg, 1 refuse")
        .ends_in(json!({"redeal": true}))
        .entries("1 turned_jack 1")
        .next_dealer(1);
}

#[test]
fn a_turned_jack_or_a_gift_can_win_before_the_play() {
    dealt(table().start([48, 48]), "JC", "…").moves("0 stand, !wrong_phase 0 play AH").totals([48, 49]).winners([1]);
    dealt(table().start([48, 48]), "JC", "…").moves("0 beg, 1 give").totals([49, 48]).winners([0]);
    dealt(seven_up().start([6, 6]), "JC", "…").totals([6, 7]).winners([1]);
}

#[test]
fn a_lone_trump_is_high_and_low_and_level_points_are_nobodys() {
    let plays = "0 stand, 0 play 9S, 1 play 3S, 0 play 8S, 1 play 2S, 0 play 9D, 1 play 3D, 0 play 8D, 1 play 2D, \
                 0 play 9C, 1 play 3C, 0 play 8C";
    let hand = |table: Example, last| table.record(Some(json!({"turned": "7H"})), &format!("{plays}, 1 play {last}"));
    hand(table(), "2H").entries("1 high_trump 1, 1 low_trump 1");
    hand(table(), "2C").entries("");
    hand(seven_up(), "2C").entries("0 game_point 1");
}

#[test]
fn a_summary_names_game_or_gives_the_points() {
    table()
        .summary(json!({"gift": true, "high": 1, "low": 0, "game": 1}))
        .entries("0 gift 1, 1 high_trump 1, 0 low_trump 1, 1 game_point 1")
        .refuses(json!({"high": 1, "low": 0}), Code::MissingDetail, "/game")
        .refuses(json!({"high": 1, "game": 0}), Code::MissingDetail, "/low");
}

#[test]
fn impossible_summaries_are_refused() {
    for (table, summary, pointer) in [
        (table(), json!({"game": 2}), "/game"),
        (table(), json!({"game": 0, "points": [7, 26]}), "/game"),
        (table(), json!({"points": [40, 29]}), "/points"),
        (table(), json!({"points": [40]}), "/points"),
        (table(), json!({"redeal": true}), "/redeal"),
        (table(), json!({"turned_jacks": 1, "gift": true, "game": 0}), "/turned_jacks"),
        (seven_up(), json!({"points": [40, 41]}), "/points"),
        (seven_up(), json!({"redeal": true, "game": 0}), "/redeal"),
        (seven_up(), json!({"turned_jacks": 2, "high": 0, "low": 0, "jack": 0, "game": 0}), "/jack"),
        (seven_up(), json!({"high": 0, "low": 0, "jack": 0, "points": [0, 9]}), "/points"),
    ] {
        table.refuses(summary, Code::ImpossibleSummary, pointer);
    }
}

#[test]
fn points_must_be_those_of_some_cards() {
    for (table, summary) in [
        // Only the tens, aces and kings make 68, and none of them is worth 1.
        (table(), json!({"high": 0, "low": 0, "points": [67, 1]})),
        // The same twelve cards, but a seat takes them two at a time.
        (table(), json!({"high": 0, "low": 0, "points": [65, 3]})),
        (table(), json!({"points": [40, 28]})),
        // The jack of trumps is High unless a better trump, which counts too, was played.
        (table(), json!({"high": 0, "low": 0, "jack": 1, "points": [1, 11]})),
        (seven_up(), json!({"turned_jacks": 1, "high": 0, "low": 1, "points": [40, 40]})),
        (seven_up(), json!({"high": 0, "low": 1, "points": [40, 40]})),
    ] {
        table.refuses_only_as_new(summary, "/points");
    }
    table().summary(json!({"high": 0, "low": 1, "points": [40, 28]})).totals([2, 1]);
    table().summary(json!({"high": 0, "low": 0, "points": [62, 6]})).totals([3, 0]);
    table().summary(json!({"high": 0, "low": 0, "jack": 1, "points": [2, 11]})).totals([2, 1]);
    seven_up().summary(json!({"high": 0, "low": 1, "jack": 1, "points": [40, 40]})).totals([2, 2]);
}

#[test]
fn the_points_of_every_played_hand_are_accepted() {
    let all_fours = game("all-fours").unwrap();
    for (preset, options) in [
        (None, json!({"target": 10_000})),
        (None, json!({"target": 10_000, "refusal": "run"})),
        (Some("seven_up"), json!({"target": 10_000})),
        (Some("seven_up"), json!({"target": 10_000, "refusal": "turn"})),
    ] {
        let setup = Setup { seats: 2, preset: preset.map(Into::into), options: Some(Json::of(&options)), start: None };
        let mut request = all_fours.simulate(&setup, 1, Some(500)).unwrap();
        let played = all_fours.score(&request).unwrap();
        request.hands = played.hands.into_iter().map(|it| Hand { summary: it.summary, ..Hand::default() }).collect();
        assert_eq!(all_fours.score(&request).unwrap().totals, played.totals);
    }
}

#[test]
fn a_record_can_leave_out_the_hands() {
    for refusal in ["turn", "run"] {
        records_score_without_their_deals("all-fours", 2, json!({"refusal": refusal}), &["turned", "stock"]);
    }
}
