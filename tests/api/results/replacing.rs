//! A corrected file, imported with `replace`, leaves nothing of what it corrects.

use serde_json::{Value, json};

use super::{Club, duels, warnings};

const SHEET: &str = "round,table,player,score,reason
1,1,Ada,100,
1,1,Rolf,90,
1,bye,Cy,,
2,1,Ada,10,
2,1,Cy,20,
2,bye,Rolf,,
,adjustment,Rolf,-50,late
";

fn imported() -> Club {
    let club = Club::new(0, duels(json!({"bye_score": 0})));
    club.import("", SHEET).expect(200);
    assert_eq!(club.standings(), "1 Ada 110, 2 Rolf 40, 3 Cy 20");
    club
}

fn penalise_at_the_desk(club: &Club, name: &str, points: i64) {
    let entries = club.api.items(&format!("{}/entries", club.path));
    let entry = entries.iter().find(|entry| entry["names"][0] == name).unwrap();
    club.send("POST", "adjustments", json!({"entry_id": entry["id"], "points": points, "reason": "Talking"}))
        .expect(201);
}

#[test]
fn a_corrected_penalty_counts_once() {
    let club = imported();
    penalise_at_the_desk(&club, "Rolf", -1);
    let corrected = SHEET.replace("-50", "-20");
    assert_eq!(club.import("", &corrected).refused(409, "import_conflict")["row"], 8);
    let kept = (3, "adjustment_kept");
    let reworded = corrected.replace("late", "tardy");
    for (file, told) in [(corrected, vec![kept]), (reworded, vec![(8, "adjustment_reworded"), kept])] {
        let report = club.import("?replace=true", &file).expect(200);
        assert_eq!((&report["adjustments_replaced"], warnings(&report)), (&json!(1), told));
        assert_eq!(club.standings(), "1 Ada 110, 2 Rolf 69, 3 Cy 20");
    }
}

#[test]
fn a_corrected_name_takes_the_old_ones_place_and_penalties() {
    let club = imported();
    penalise_at_the_desk(&club, "Rolf", -1);
    let report = club.import("?replace=true", &SHEET.replace("Rolf", "Ralf")).expect(200);
    assert_eq!((&report["entries_removed"], warnings(&report)[0]), (&json!(1), (3, "entry_removed")));
    assert_eq!(club.standings(), "1 Ada 110, 2 Ralf 39, 3 Cy 20");
}

#[test]
fn a_name_that_is_corrected_in_one_row_takes_only_that_row() {
    for row in ["1,1,Rolf", "2,bye,Rolf", "adjustment,Rolf"] {
        let club = Club::new(0, duels(json!({"bye_score": 0})));
        club.import("", &SHEET.replace(row, &format!("{row}f"))).expect(200);
        club.import("?replace=true", SHEET).expect(200);
        assert_eq!(club.standings(), "1 Ada 110, 2 Rolf 40, 3 Cy 20", "{row}");
    }
}

#[test]
fn a_corrected_score_that_its_place_goes_against_is_pointed_out() {
    let club = Club::new(0, duels(json!({})));
    let sheet = "round,table,player,score,place\n1,1,A,5,1\n1,1,B,5,2\n";
    club.import("", sheet).expect(200);
    assert_eq!(warnings(&club.import("?replace=true", &sheet.replace("B,5", "B,4")).expect(200)), []);
    assert_eq!(
        warnings(&club.import("?replace=true", &sheet.replace("B,5", "B,6")).expect(200)),
        [(2, "places_differ")]
    );
}

#[test]
fn a_corrected_partner_changes_the_pair() {
    let club = Club::new(0, json!({"game": "two-hundred"}));
    let sheet = "round,table,player,score,entry\n,entry,A,,Bb\n,entry,C,,D\n1,1,A,9,\n1,1,Bb,9,\n1,1,C,5,\n1,1,D,5,\n";
    club.import("", sheet).expect(200);
    club.import("", &sheet.replace("Bb", "B")).refused(409, "already_entered");
    club.import("?replace=true", &sheet.replace("Bb", "B")).expect(200);
    assert_eq!(club.league(), "1 A 2, 1 B 2, 3 C 1, 3 D 1");
}

#[test]
fn someone_who_was_only_seated_keeps_their_entry() {
    let club = Club::new(2, duels(json!({})));
    club.seat(&[&[0, 1]]);
    club.import("?replace=true", "round,table,player,score\n1,1,P0,5\n1,1,P2,3\n").expect(200);
    assert_eq!(club.standings(), "1 P0 5, 2 P2 3, 3 P1 0");
}

#[test]
fn a_table_has_a_result_for_all_or_for_none() {
    let club = Club::new(0, duels(json!({})));
    let refusal = |rows: &str| {
        let problem =
            club.import("", &format!("round,table,player,score,place,table_status\n{rows}")).refused(422, "bad_file");
        (problem["row"].as_u64().unwrap(), problem.get("cause").and_then(Value::as_str).map(str::to_owned))
    };
    assert_eq!(refusal("1,1,A,5,,open\n1,1,B,,,open\n"), (3, None));
    assert_eq!(refusal("1,1,A,5,1,\n1,1,B,,2,\n"), (3, None));
    assert_eq!(refusal("1,1,A,5,,cancelled\n"), (2, Some("cancelled_with_result".to_owned())));
    assert_eq!(refusal("1,1,A,,,paused\n"), (2, Some("unknown_word".to_owned())));
    assert_eq!(refusal("1,1,A,,,finished\n"), (2, Some("empty".to_owned())));
}
