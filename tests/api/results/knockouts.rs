//! Knockouts: who goes on, the match for third place, and seating a round again.

use serde_json::{Value, json};

use super::{Club, duels, tables};

/// Eight have played one round, of which P0, P2, P4 and P6 are the best, in that order.
fn after_the_heats(settings: Value) -> Club {
    let club = Club::new(8, duels(settings));
    club.play(&[(&[0, 1], &[40, 4]), (&[2, 3], &[30, 3]), (&[4, 5], &[20, 2]), (&[6, 7], &[10, 1])]);
    club
}

/// P0 has beaten P6, and P2 has beaten P4.
fn after_the_semifinals() -> (Club, Value) {
    let club = after_the_heats(json!({}));
    let semifinals = club.next_round(json!({"top": 4}));
    (0..2).for_each(|table| drop(club.post(&semifinals, table, json!({"totals": [1, 0]}))));
    (club, semifinals)
}

#[test]
fn a_side_that_forfeits_never_goes_on() {
    let club = after_the_heats(json!({}));
    let semifinals = club.next_round(json!({"top": 4}));
    club.post(&semifinals, 0, json!({"forfeit": [0, 1]}));
    club.post(&semifinals, 1, json!({"forfeit": [0]}));
    club.send("POST", "rounds", json!({})).refused(409, "cannot_seat");
    assert!(club.standings().starts_with("1 P4 40, 2 P0 40"), "{}", club.standings());
    club.post(&semifinals, 1, json!({"totals": [0, 1]}));
    assert_eq!(tables(&club.next_round(json!({}))), "P2 P4");
}

#[test]
fn a_table_beside_the_final_plays_for_third_place() {
    let added = |club: &Club| {
        club.next_round(json!({}));
        club.put_table(3, 2, &[4, 6]).expect(200)
    };
    let by_hand = |club: &Club| club.seat(&[&[0, 2], &[4, 6]]);
    let imported = |club: &Club| {
        let file = "round,table,player,score,knockout\n3,1,P0,0,yes\n3,1,P2,1,yes\n3,2,P4,50,yes\n3,2,P6,51,yes\n";
        club.import("", file).expect(200);
        club.send("GET", "rounds/3", Value::Null).expect(200)
    };
    let ways: [&dyn Fn(&Club) -> Value; 3] = [&added, &by_hand, &imported];
    for seat in ways {
        let (club, _) = after_the_semifinals();
        let last = seat(&club);
        assert_eq!(json!([last["tables"][0]["consolation"], last["tables"][1]["consolation"]]), json!([false, true]));
        club.post(&last, 0, json!({"totals": [0, 1]}));
        club.post(&last, 1, json!({"totals": [50, 51]}));
        assert!(club.standings().starts_with("1 P2 32, 2 P0 41, 3 P6 61, 4 P4 70"), "{}", club.standings());
        club.send("POST", "rounds", json!({})).refused(409, "no_more_rounds");
        assert_eq!(club.send("GET", "advancement", Value::Null).expect(200), json!({"advancement": null}));
    }
}

#[test]
fn a_match_for_third_place_may_have_a_round_of_its_own() {
    for is_first in [true, false] {
        let (club, _) = after_the_semifinals();
        let third_place = || club.play(&[(&[4, 6], &[50, 51])]);
        is_first.then(third_place);
        club.post(&club.next_round(json!({})), 0, json!({"totals": [0, 1]}));
        (!is_first).then(third_place);
        assert!(club.standings().starts_with("1 P2 32, 2 P0 41, 3 P6 61, 4 P4 70"), "{}", club.standings());
        club.send("POST", "rounds", json!({})).refused(409, "no_more_rounds");
    }
}

#[test]
fn a_consolation_table_takes_nobody_further() {
    let club = Club::new(8, duels(json!({"pairing": "knockout"})));
    let quarterfinals = club.next_round(json!({}));
    (0..4).for_each(|table| drop(club.post(&quarterfinals, table, json!({"totals": [1, 0]}))));
    club.next_round(json!({}));
    let semifinals = club.put_table(2, 3, &[6, 7]).expect(200);
    club.post(&semifinals, 2, json!({"totals": [50, 60]}));
    (0..2).for_each(|table| drop(club.post(&semifinals, table, json!({"totals": [1, 0]}))));
    assert_eq!(tables(&club.next_round(json!({}))), "P0 P1");
    assert_eq!(club.standings(), "1 P0 2, 1 P1 2, 3 P2 1, 3 P3 1, 5 P7 60, 6 P6 50, 7 P4 0, 7 P5 0");
}

#[test]
fn a_final_may_be_seated_by_hand_before_the_semifinals_are_typed_in() {
    let club = after_the_heats(json!({}));
    club.next_round(json!({"top": 4}));
    assert_eq!(club.seat(&[&[4, 6]])["tables"][0]["consolation"], false);
}

#[test]
fn the_match_for_third_place_is_seated_again_with_the_final() {
    let (club, semifinals) = after_the_semifinals();
    club.seat(&[&[0, 2], &[4, 6]]);
    club.post(&semifinals, 0, json!({"totals": [0, 1]}));
    let again = club.send("PUT", "rounds/3", json!({})).expect(200);
    assert_eq!((&*tables(&again), &again["tables"][1]["consolation"]), ("P2 P6, P4 P0", &json!(true)));
}

#[test]
fn a_file_can_say_that_a_stored_table_played_for_third_place() {
    let (club, _) = after_the_semifinals();
    let file = "round,table,player,score,knockout,consolation\n3,1,P0,0,yes,\n3,1,P2,1,yes,\n\
                3,2,P4,50,yes,no\n3,2,P6,51,yes,no\n";
    club.import("", file).expect(200);
    let marked = file.replace(",no", ",yes");
    assert_eq!(club.import("", &marked).refused(409, "import_conflict")["row"], 4);
    assert_eq!(club.import("?replace=true", &marked).expect(200)["rounds_changed"], 1);
    assert!(club.standings().starts_with("1 P2 32, 2 P0 41, 3 P6"), "{}", club.standings());
}

#[test]
fn the_place_of_a_finalist_who_withdraws_goes_to_the_one_they_beat() {
    let (club, _) = after_the_semifinals();
    club.send("PATCH", &format!("entries/{}", club.entry(0)), json!({"status": "withdrawn"})).expect(200);
    assert_eq!(tables(&club.next_round(json!({}))), "P2 P6");
    assert_eq!(club.send("GET", "advancement", Value::Null).expect(200), json!({"advancement": null}));
}

#[test]
fn a_final_that_is_cancelled_and_seated_anew_is_still_the_final() {
    let (club, _) = after_the_semifinals();
    club.decide(&club.next_round(json!({})), 0, "cancel").expect(200);
    let last = club.put_table(3, 2, &[0, 2]).expect(200);
    club.post(&last, 1, json!({"totals": [0, 1]}));
    assert_eq!(last["tables"][1]["consolation"], false);
    assert!(club.standings().starts_with("1 P2 32, 2 P0 41, 3 P4"), "{}", club.standings());
}

#[test]
fn a_round_that_is_seated_again_keeps_its_pairing_and_cut() {
    for settings in [json!({"pairing": "swiss"}), json!({"rounds": 1})] {
        let club = after_the_heats(settings);
        club.next_round(json!({"pairing": "knockout", "top": 4}));
        let again = |body| club.send("PUT", "rounds/2", body).expect(200);
        assert_eq!(tables(&again(json!({}))), "P0 P6, P2 P4");
        assert_eq!(tables(&again(json!({"top": 2}))), "P0 P2");
        assert_eq!(tables(&again(json!({"pairing": "knockout"}))), "P0 P2");
    }
    let club = after_the_heats(json!({}));
    club.next_round(json!({"pairing": "swiss"}));
    assert_eq!(club.send("PUT", "rounds/2", json!({})).expect(200)["pairing"], "swiss");
    assert_eq!(club.send("PUT", "rounds/2", json!({"pairing": "rotation"})).expect(200)["pairing"], "rotation");
}

#[test]
fn a_knockout_of_everyone_takes_in_a_latecomer_when_it_is_seated_again() {
    let club = Club::new(3, duels(json!({"pairing": "knockout"})));
    club.next_round(json!({}));
    club.send("POST", "entries", json!({"players": club.ids(&[3])})).expect(201);
    assert_eq!(tables(&club.send("PUT", "rounds/1", json!({})).expect(200)), "P0 P3, P1 P2");
}

#[test]
fn a_penalty_that_changes_who_advances_says_so() {
    let club = after_the_heats(json!({}));
    club.next_round(json!({"top": 4}));
    let given = club.penalise(6, -1, "Late");
    assert_eq!(given.expect(201).get("advancement"), None);
    let path = given.header("Location");
    let changed = club.api.with("If-Match", given.header("ETag")).send("PATCH", path, json!({"points": -7}));
    let expected = json!({"round": 2, "should_advance": [club.entry(1)], "should_not_advance": [club.entry(6)], "can_reseat": true});
    assert_eq!(changed.expect(200)["advancement"], expected);
    assert_eq!(tables(&club.send("PUT", "rounds/2", json!({})).expect(200)), "P0 P1, P2 P4");
    club.api.with("If-Match", changed.header("ETag")).send("DELETE", path, Value::Null).expect(204);
    let now = club.send("GET", "advancement", Value::Null).expect(200);
    assert_eq!(now["advancement"]["should_advance"], json!([club.entry(6)]));
    assert_eq!(club.penalise(7, -1, "Late").expect(201).get("advancement"), None);
    assert_eq!(club.penalise(3, 100, "Bonus").expect(201)["advancement"]["round"], 2);
}

#[test]
fn an_import_or_a_last_hand_that_changes_who_advances_says_so() {
    let (club, semifinals) = after_the_semifinals();
    club.next_round(json!({}));
    let file = "round,table,player,score\n2,1,P0,0\n2,1,P6,1\n";
    let report = club.import("?replace=true&dry_run=true", file).expect(200);
    assert_eq!(report["advancement"]["should_advance"], json!([club.entry(6)]));

    let path = crate::support::match_at(&semifinals, 0);
    club.api.send("DELETE", &format!("{path}/result"), Value::Null).expect(200);
    club.api.send("PATCH", &path, json!({"hand_limit": 1})).expect(200);
    let scored = club.api.create(&format!("{path}/hands"), json!({"summary": {"points": [0, 1]}}));
    assert_eq!(scored["advancement"]["should_advance"], json!([club.entry(6)]));
}

#[test]
fn a_knockouts_file_keeps_each_cell_under_its_header() {
    let (club, _) = after_the_semifinals();
    club.penalise(1, -5, "Late");
    let file = club.send("GET", "standings?format=csv", Value::Null).text();
    assert!(file.starts_with("\u{feff}Rank,Player,Score,Played,Round 1,Round 2,Adjustments\r\n"), "{file}");
    assert!(file.ends_with("8,\"P1\",-1,1,4,\"\",-5\r\n"), "{file}");
}
