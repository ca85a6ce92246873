//! Who goes on from a stage, and what happens when that is in doubt.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Club;
use crate::support::{match_at, texts};

fn with_a_final(table: usize, more: Value) -> Value {
    let mut stage = json!({"top": table, "rounds": 1});
    stage.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json!({"game": "custom", "table_sizes": [table], "rounds": 1, "tiebreaks": [], "stages": [stage]})
}

#[test]
fn a_tie_at_the_cut_is_named_and_settled_by_hand() {
    let club = Club::of(4);
    let night = club.night(4, &with_a_final(2, json!({})));
    night.play(|player| [9, 5, 5, 1][player]);
    let problem = club.api.send("POST", &night.at("rounds"), json!({})).refused(409, "tie_at_cut");
    assert_eq!(texts(&problem["entries"]), [night.entry_id(1), night.entry_id(2)]);
    assert!(problem["detail"].as_str().unwrap().contains("P1, P2"), "{problem}");
    let round = club.api.create(&night.at("rounds"), json!({"groups": [[night.entry_id(0), night.entry_id(2)]]}));
    assert_eq!(club.tables(&round), [BTreeSet::from([0, 2])]);
    let again = club.api.send("PUT", &night.at("rounds/2"), json!({})).expect(200);
    assert_eq!(club.tables(&again), club.tables(&round), "the organiser's choice stands");
}

#[test]
fn a_host_and_someone_who_has_withdrawn_are_passed_over() {
    let club = Club::of(4);
    let night = club.night(4, &with_a_final(2, json!({})));
    let league = club.league(&json!({"points": [10, 7, 5, 3]}));
    night.join(&league, Value::Null);
    night.play(|player| [40, 30, 20, 10][player]);
    night.change(0, json!({"ranked": false}));
    night.change(1, json!({"status": "withdrawn"}));
    night.play(|player| player as i64);
    night.finish();
    assert_eq!(night.ranking(""), "1 P3 3, 2 P2 2, 3 P1 30, 4 P0 40");
    assert_eq!(club.api.ranking(&format!("{league}/standings")), "1 P3 10, 2 P2 7, 3 P1 5");
}

#[test]
fn a_correction_that_changes_who_goes_on_says_so() {
    let club = Club::of(4);
    let night = club.night(4, &with_a_final(2, json!({})));
    let first = club.api.create(&night.at("rounds"), night.scores(&[40.0, 30.0, 20.0, 10.0]));
    club.api.create(&night.at("rounds"), json!({}));
    let path = night.at(&format!("rounds/{}", first["number"]));
    let corrected = club.api.matching(&path).send("PUT", &path, night.scores(&[40.0, 3.0, 20.0, 10.0])).expect(200);
    let told = corrected["advancement"].to_string();
    assert_eq!([0, 1, 2, 3].map(|player| told.contains(&night.entry_id(player))), [false, true, true, false], "{told}");
    let again = club.api.send("PUT", &night.at("rounds/2"), json!({})).expect(200);
    assert_eq!(club.tables(&again), [BTreeSet::from([0, 2])]);
}

#[test]
fn a_stage_is_edited_until_it_begins_and_keeps_its_own_adjustments() {
    let club = Club::of(4);
    let night = club.night(4, &with_a_final(2, json!({})));
    let adjust = |points| {
        club.api
            .create(&night.at("adjustments"), json!({"entry_id": night.entry_id(0), "points": points, "reason": "A"}))
    };
    night.play(|player| [40, 30, 20, 10][player]);
    adjust(-5);
    let stages = |more| json!({"stages": with_a_final(2, more)["stages"]});
    club.api.send("PATCH", &night.path, stages(json!({"carry": true}))).expect(200);
    night.play(|_| 1);
    adjust(-100);
    club.api.send("PATCH", &night.path, stages(json!({}))).refused(409, "already_begun");
    club.api.send("PATCH", &night.path, json!({"stages": []})).refused(409, "already_begun");
    club.api.send("PATCH", &night.path, json!({"rounds": 2})).refused(409, "already_begun");
    club.api.send("PATCH", &night.path, stages(json!({"carry": true, "name": "Final"}))).expect(200);
    assert_eq!(night.ranking("?stage=1"), "1 P0 35, 2 P1 30, 3 P2 20, 4 P3 10");
    assert_eq!(night.ranking(""), "1 P1 31, 2 P0 -64, 3 P2 20, 4 P3 10");
}

#[test]
fn a_penalty_never_moves_to_an_earlier_stage() {
    let club = Club::of(4);
    let night = club.night(4, &with_a_final(2, json!({})));
    night.play(|player| [4, 3, 2, 1][player]);
    let mut penalty = json!({"entry_id": night.entry_id(1), "points": -5, "reason": "Late", "stage": 2});
    let early = club.api.send("POST", &night.at("adjustments"), penalty.clone()).expect(422);
    assert_eq!(early["detail"], "This entry has not reached stage 2.");
    club.api.create(&night.at("rounds"), json!({}));
    penalty["stage"].take();
    club.api.create(&night.at("adjustments"), penalty);
    club.api.send("DELETE", &night.at("rounds/2"), Value::Null).expect(204);
    club.api.send("PATCH", &night.path, json!({"stages": []})).refused(409, "already_begun");
    assert_eq!(night.ranking(""), "1 P0 4, 2 P1 3, 3 P2 2, 4 P3 1");
}

#[test]
fn too_few_entries_are_refused_when_the_stage_begins() {
    let club = Club::of(4);
    let groups = club.night(4, &json!({"game": "durak", "table_sizes": [2], "groups": 3}));
    club.api.send("POST", &groups.at("rounds"), json!({})).refused(409, "cannot_seat");
    let night = club.night(4, &with_a_final(2, json!({"top": 8})));
    night.play(|player| player as i64);
    club.api.send("POST", &night.at("rounds"), json!({})).refused(409, "cannot_seat");
}

#[test]
fn no_table_has_entries_of_two_groups() {
    let club = Club::of(4);
    let night = club.night(4, &json!({"game": "durak", "table_sizes": [2], "groups": 2}));
    let groups = [[0, 1], [2, 3]].map(|group| group.map(|player| night.entry_id(player)));
    let round = club.api.create(&night.at("rounds"), json!({"groups": groups}));
    assert_eq!(club.tables(&round), [[0, 1], [2, 3]].map(BTreeSet::from));
    let across = json!({"players": [club.players[0], club.players[2]]});
    club.api.send("POST", &night.at("rounds/1/swap"), across.clone()).refused(409, "round_conflict");
    club.api.send("POST", &format!("{}/cancel", match_at(&round, 1)), Value::Null).expect(200);
    club.api.send("PUT", &night.at("rounds/1/tables/1"), across.clone()).refused(409, "round_conflict");
    club.api.send("POST", &night.at("rounds"), json!({"tables": [across]})).refused(409, "round_conflict");
}

#[test]
fn each_leg_of_a_round_robin_turns_the_seats() {
    let club = Club::of(4);
    let night = club.night(4, &json!({"game": "durak", "table_sizes": [2], "pairing": "round_robin", "legs": 2}));
    let matches = BTreeSet::from_iter((0..6).flat_map(|_| club.seats(&night.play(|_| 0))));
    assert_eq!(matches.len(), 12, "each of six pairs, in both orders");
    club.api.send("POST", &night.at("rounds"), json!({})).refused(409, "no_more_rounds");
}

#[test]
fn a_knockout_after_the_last_round_seats_the_match_for_third_place() {
    let club = Club::of(6);
    let night = club.night(6, &json!({"game": "custom", "table_sizes": [2], "rounds": 1, "third_place": true}));
    night.play(|player| 60 - 10 * player as i64);
    let semi_finals = club.api.create(&night.at("rounds"), json!({"pairing": "knockout", "top": 4}));
    (0..2).for_each(|table| _ = club.api.post_totals(&match_at(&semi_finals, table), &[1, 0]));
    let last = night.play(|player| player as i64);
    assert_eq!(json!([last["stage"], last["tables"][1]["consolation"]]), json!([2, true]));
    assert_eq!(night.ranking(""), "1 P1 52, 2 P0 61, 3 P3 33, 4 P2 42, 5 P4 20, 6 P5 10");
}

#[test]
fn a_semi_finalist_who_withdraws_concedes_third_place() {
    let club = Club::of(4);
    let settings = json!({"game": "custom", "table_sizes": [2], "pairing": "knockout", "third_place": true});
    let night = club.night(4, &settings);
    night.play(|player| [40, 30, 20, 10][player]);
    night.change(2, json!({"status": "withdrawn"}));
    assert_eq!(club.tables(&night.play(|player| [1, 0][player])), [BTreeSet::from([0, 1])]);
    assert_eq!(night.ranking(""), "1 P0 41, 2 P1 30, 3 P3 10, 4 P2 20");
}
