//! A season's sheet, imported into a league.

use serde_json::{Value, json};

use super::{assert_repeat_adds_nothing, import, standings, warnings};
use crate::support::{Api, Server, id};

fn league(api: &Api, value: &str) -> String {
    format!("/v1/leagues/{}", id(&api.create("/v1/leagues", json!({"name": "Winter", "value": value}))))
}

fn nights(api: &Api, league: &str, field: &str) -> Value {
    api.items(&format!("{league}/tournaments")).iter().map(|night| night[field].clone()).collect()
}

#[test]
fn each_night_becomes_a_tournament_and_next_weeks_sheet_adds_only_what_is_new() {
    let server = Server::start();
    let api = server.admin();
    let league = league(&api, "score");
    let sheet = "Name,Week 1,Week 2,Week 3,Total|Ann,10,-,,10|Bob,4,5,,9";
    assert_eq!(import(&api, &league, "?dry_run=true", sheet).expect(200)["tournaments_created"], 2);
    assert!(api.items("/v1/tournaments").is_empty());
    import(&api, &league, "", sheet).expect(200);
    assert_eq!(standings(&api, &league), "1 Ann 10, 2 Bob 9");
    assert_repeat_adds_nothing(&api, &league, "", sheet);

    api.send("PATCH", &league, json!({"name": "Spring"})).expect(200);
    let grown = "Name,Week 1,Week 2,Week 3,Total|Ann,10,-,1,11|Bob,4,5,3,12|Cy,,7,,7";
    let report = import(&api, &league, "", grown).expect(200);
    assert_eq!(
        json!([report["tournaments_created"], report["results_added"], report["results_unchanged"]]),
        json!([1, 3, 3])
    );
    assert_eq!(nights(&api, &league, "name"), json!(["Winter: Week 1", "Winter: Week 2", "Spring: Week 3"]));

    let corrected = "Name,Week 1,Week 2,Week 3,Week 4|Di,,,,8|Bob,4,6,3,9";
    let clash = import(&api, &league, "", corrected).refused(409, "import_conflict");
    assert!(clash["detail"].as_str().unwrap().starts_with("Winter: Week 2. Row 3"), "{clash}");
    assert_eq!(standings(&api, &league), "1 Bob 12, 2 Ann 11, 3 Cy 7");
    import(&api, &league, "?replace=true", corrected).expect(200);
    assert_eq!(standings(&api, &league), "1 Bob 22, 2 Ann 11, 3 Di 8, 4 Cy 7");
}

#[test]
fn nights_have_their_days_and_one_that_was_run_here_is_not_counted_twice() {
    let server = Server::start();
    let api = server.admin();
    let league = league(&api, "points");
    let players = api.players(3);
    let own = api.tournament(&players, json!({"played_at": "2026-01-16T19:00:00Z"}));
    api.play(&own, &players, &[5, 3, 1]);
    api.send("PUT", &format!("{league}{}", &own["/v1".len()..]), Value::Null).expect(204);
    let sheet = "Name,9.1.2026,16.1.2026|P0,10,5|P1,40,3";
    import(&api, &league, "", sheet).refused(409, "import_conflict");
    let report = import(&api, &league, "?columns=C:ignore", sheet).expect(200);
    assert_eq!(warnings(&report), ["league_counts_otherwise"]);
    assert_eq!(nights(&api, &league, "game"), json!(["thousand", "thousand"]));
    assert!(nights(&api, &league, "played_at")[0].as_str().unwrap().starts_with("2026-01-09T12:00:00"));
}

#[test]
fn the_sheet_tells_who_wins_and_who_are_partners_unless_the_caller_does() {
    let server = Server::start();
    let api = server.admin();
    let ranked = "Place,Name,Jan,Feb,Total|1,Ann,10,20,30|2,Bob,40,50,90";
    for (query, sheet, expected) in [
        ("", ranked, "1 Ann 30, 2 Bob 90"),
        ("?best=highest", ranked, "1 Bob 90, 2 Ann 30"),
        ("?game=thousand", ranked, "1 Bob 90, 2 Ann 30"),
        ("", "Pair,Jan,Feb|Ann & Bob,10,|Ann & Cy,,5", "1 Ann 15, 2 Bob 10, 3 Cy 5"),
        (
            "",
            "Date,Player 1,Score 1,Player 2,Score 2|9.1.26,Ann,5,Bob,3|9.1.26,Ann,1,Cy,7|16.1.26,Bob,1,Cy,2",
            "1 Cy 9, 2 Ann 6, 3 Bob 4",
        ),
    ] {
        let league = league(&api, "score");
        import(&api, &league, query, sheet).expect(200);
        assert_eq!(standings(&api, &league), expected, "{sheet}{query}");
        assert_repeat_adds_nothing(&api, &league, query, sheet);
    }
    let league = league(&api, "score");
    for query in ["?game=thousand&best=lowest", "?game=snap", "?best=middle"] {
        assert_eq!(import(&api, &league, query, ranked).status, 422, "{query}");
    }
}

#[test]
fn a_night_is_known_in_another_spelling() {
    let server = Server::start();
    let api = server.admin();
    for (first, second) in [
        ("5 Jan,12 Jan", "05-Jan,12 January"),
        ("Week 1,Week 2", "Wk 1,2nd week"),
        ("9.1.26,16.1.26", "2026-01-09,2026-01-16"),
    ] {
        let league = league(&api, "score");
        import(&api, &league, "", &format!("Name,{first}|Ann,10,20|Bob,5,7")).expect(200);
        assert_repeat_adds_nothing(&api, &league, "", &format!("Name,{second}|Ann,10,20|Bob,5,7"));
    }
}

#[test]
fn a_night_with_a_new_title_and_old_scores_counts_twice_only_if_the_caller_says_so() {
    let server = Server::start();
    let api = server.admin();
    let league = league(&api, "score");
    import(&api, &league, "", "Name,1 Oct|Ann,10|Bob,5|Cy,2").expect(200);
    let export = api.send("GET", &format!("{league}/standings?format=csv"), Value::Null).text();
    assert_repeat_adds_nothing(&api, &league, "?copies=skip", &export);

    let retitled = "Name,1.10.2026,8.10.2026|Ann,10,1|Bob,5,1|Cy,2,9";
    let asked = import(&api, &league, "", retitled).refused(422, "bad_file");
    assert_eq!(json!([asked["cause"], asked["question"]["parameter"]]), json!(["copied_night", "copies"]));
    assert_eq!(warnings(&import(&api, &league, "?copies=skip", retitled).expect(200)), ["night_repeated"]);
    assert_eq!(standings(&api, &league), "1 Ann 11, 1 Cy 11, 3 Bob 6");
    import(&api, &league, "?copies=add", retitled).expect(200);
    assert_eq!(standings(&api, &league), "1 Ann 21, 2 Cy 13, 3 Bob 11");
}

#[test]
fn each_weeks_sheet_of_rounds_is_one_night_once_the_club_has_said_so() {
    let server = Server::start();
    let api = server.admin();
    let league = league(&api, "score");
    let first = "2026-10-01|Name,Round 1,Round 2|Ann,10,11|Bob,5,6";
    assert_eq!(import(&api, &league, "", first).refused(422, "bad_file")["cause"], "unclear_nights");
    import(&api, &league, "?nights=one", first).expect(200);
    import(&api, &league, "?replace=true", "2026-10-08|Name,Round 1,Round 2|Ann,1,2|Bob,20,11").expect(200);
    assert_eq!(nights(&api, &league, "name"), json!(["Winter: 2026-10-01", "Winter: 2026-10-08"]));
    assert_eq!(standings(&api, &league), "1 Bob 42, 2 Ann 24");
}
