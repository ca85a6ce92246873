//! Nobody counts twice in a round.

use serde_json::json;

use super::Club;
use crate::support::{match_at, output};

#[test]
fn a_cancelled_table_is_not_reopened_once_its_players_have_another() {
    let club = Club::new(4, json!({}));
    let first = club.seat(&[&[0, 1, 2]]);
    club.decide(&first, 0, "cancel").expect(200);
    let second = club.put_table(1, 2, &[3, 1, 0]).expect(200);
    let problem = club.decide(&first, 0, "reopen").refused(409, "round_conflict");
    assert_eq!(problem["detail"], "The place of P0 in this round is now at table 2. Cancel that match first.");
    club.decide(&second, 1, "cancel").expect(200);
    club.decide(&first, 0, "reopen").expect(200);
    club.next_round(json!({}));
}

#[test]
fn check_reports_a_stored_round_in_which_someone_has_two_tables() {
    let club = Club::new(3, json!({}));
    let round = club.seat(&[&[0, 1, 2]]);
    club.decide(&round, 0, "cancel").expect(200);
    club.put_table(1, 2, &[0, 1, 2]).expect(200);
    club.server.database.connect().run("UPDATE matches SET status = 'open', decisions = '{}'");
    let checked = club.server.database.command(&["check"]).output().unwrap();
    let finding = format!("in round 1, player {} has table 2 and table 1", club.players[0]);
    assert!(String::from_utf8(checked.stdout).unwrap().contains(&finding));
    assert_eq!(checked.status.code(), Some(1));
    club.api.send("POST", &format!("{}/cancel", match_at(&round, 0)), json!({})).expect(200);
    output(&mut club.server.database.command(&["check"]));
}

#[test]
fn new_points_must_cover_the_tables_that_were_seated_by_hand() {
    let club = Club::new(4, json!({"table_sizes": [3]}));
    club.seat(&[&[0, 1, 2, 3]]);
    let change = json!({"scoring": {"by": "place", "points": {"3": [2, 1, 0]}}});
    assert_eq!(
        club.api.send("PATCH", &club.path, change).refused(422, "invalid_request")["pointer"],
        "/scoring/points"
    );
}
