//! Rounds of which only the scores are written down.

use serde_json::{Value, json};

use super::Club;
use crate::support::id;

#[test]
fn scores_are_recorded_corrected_and_remembered() {
    let club = Club::of(3);
    let night = club.night(3, &json!({"game": "thousand"}));
    club.api.create(&night.at("rounds"), night.scores(&[10.5, 20.0]));
    assert_eq!(night.ranking(""), "1 P1 20, 2 P0 10.5, 3 P2 0");
    let cursor = club.api.get("/v1/changes?cursor=now")["next_cursor"].as_str().unwrap().to_owned();
    let path = night.at("rounds/1");
    let stale = club.api.matching(&path);
    let mut correction = night.scores(&[30.25, 20.0, -1.0]);
    correction["reason"] = json!("Misread");
    stale.send("PUT", &path, correction).expect(200);
    stale.send("PUT", &path, night.scores(&[1.0])).refused(412, "stale_tag");
    assert_eq!(night.ranking(""), "1 P0 30.25, 2 P1 20, 3 P2 -1");
    assert_eq!(club.api.get(&format!("/v1/changes?cursor={cursor}"))["items"][0]["kind"], "round");
    let history = club.api.items(&format!("{path}/history"));
    let versions = Vec::from_iter(history.iter().map(|it| json!([it["scores"][0]["total"], it["reason"]])));
    assert_eq!(json!(versions), json!([[10.5, null], [30.25, "Misread"]]));
    assert!(club.api.items("/v1/ratings?game=thousand").is_empty());
}

#[test]
fn scores_are_never_lost_to_a_request_that_does_not_know_of_them() {
    let club = Club::of(3);
    let night = club.night(3, &json!({"game": "thousand"}));
    club.api.create(&night.at("rounds"), night.scores(&[1.0, 2.0, 3.0]));
    let path = night.at("rounds/1");
    let requests = [
        ("PUT", path.clone(), json!({})),
        ("DELETE", path.clone(), Value::Null),
        ("PUT", format!("{path}/tables/1"), json!({"players": club.players})),
        ("PATCH", night.path.clone(), json!({"scoring": {"by": "wins"}})),
        ("DELETE", night.entry(0), Value::Null),
        ("POST", format!("/v1/players/{}/merge", club.players[0]), json!({"duplicate": club.players[1]})),
    ];
    for (method, path, body) in requests {
        let reply = club.api.send(method, &path, body);
        assert!([409, 422, 428].contains(&reply.status), "{method} {path}: {}", reply.text());
    }
    assert_eq!(night.ranking(""), "1 P2 3, 2 P1 2, 3 P0 1");
    club.api.matching(&path).send("DELETE", &path, Value::Null).expect(204);
}

#[test]
fn bad_scores_are_refused_by_name() {
    let club = Club::of(2);
    let night = club.night(2, &json!({"game": "thousand"}));
    let score = |total: Value| json!({"entry_id": night.entry_id(0), "total": total});
    let cases = [
        (json!({"scores": []}), "/scores"),
        (json!({"scores": [score(json!(1)), score(json!(2))]}), "/scores/1/entry_id"),
        (json!({"scores": [score(json!(1e12))]}), "/scores/0/total"),
        (json!({"scores": [score(json!(1))], "pairing": "swiss"}), "/pairing"),
    ];
    for (body, pointer) in cases {
        assert_eq!(club.api.send("POST", &night.at("rounds"), body).expect(422)["pointer"], pointer);
    }
    let by_wins = club.night(2, &json!({"game": "thousand", "scoring": {"by": "wins"}}));
    assert_eq!(club.api.send("POST", &by_wins.at("rounds"), by_wins.scores(&[1.0])).expect(422)["pointer"], "/scores");
}

#[test]
fn a_merge_joins_the_scores_of_two_entries() {
    let club = Club::of(3);
    let night = club.night(3, &json!({"game": "thousand"}));
    club.api.create(&night.at("rounds"), night.scores(&[1.0, 2.0]));
    club.api.create(&night.at("rounds"), json!({"scores": [{"entry_id": night.entry_id(2), "total": 40}]}));
    let merge = format!("/v1/players/{}/merge", club.players[0]);
    club.api.send("POST", &merge, json!({"duplicate": club.players[2]})).expect(200);
    assert_eq!(night.ranking(""), "1 P0 41, 2 P1 2");
}

#[test]
fn an_export_names_a_former_member_who_has_only_scores() {
    let club = Club::of(2);
    let night = club.night(1, &json!({"game": "thousand"}));
    club.api.create(&night.at("rounds"), night.scores(&[1.0]));
    night.change(0, json!({"players": [club.players[1]]}));
    let file = club.api.send("GET", &night.at("export"), Value::Null);
    assert!(file.text().contains("P0") && !file.text().contains("Deleted"), "{}", file.text());
    let copy = id(&club.api.create(&night.at("copy"), json!({"name": "Copy"})));
    club.api.bytes("POST", &format!("/v1/tournaments/{copy}/import"), &file.body).expect(200);
    assert_eq!(club.api.ranking(&format!("/v1/tournaments/{copy}/standings")), "1 P1 1");
}
