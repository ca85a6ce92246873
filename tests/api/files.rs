//! Imports and exports. How files are read is tested beside the reader.

use serde_json::{Value, json};

use crate::support::{Api, Reply, Server, id, match_at, thousand};

const RESULTS: &str =
    "round,table,player,score\n1,1,Ann,300\n1,1,Bob,-20\n1,1,Cy,100\n2,1,Cy,5\n2,1,Bob,7\n2,1,Ann,1\n";

fn import(api: &Api, tournament: &str, query: &str, file: &str) -> Reply {
    api.bytes("POST", &format!("{tournament}/import{query}"), file.as_bytes())
}

#[test]
fn an_import_is_previewed_and_adds_nothing_the_second_time() {
    let server = Server::start();
    let api = server.admin();
    api.create("/v1/players", json!({"name": "ANN"}));
    let path = api.tournament(&[], json!({}));
    let mut preview = import(&api, &path, "?dry_run=true", RESULTS).expect(200);
    assert_eq!((api.items("/v1/players").len(), &preview["players_created"]), (1, &json!(["Bob", "Cy"])));
    preview["dry_run"] = json!(false);
    assert_eq!(import(&api, &path, "", RESULTS).expect(200), preview);
    let again = import(&api, &path, "", RESULTS).expect(200);
    assert_eq!(
        json!([again["results_unchanged"], again["results_added"], again["players_created"]]),
        json!([2, 0, []])
    );
    assert_eq!(api.ranking(&format!("{path}/standings")), "1 ANN 301, 2 Cy 105, 3 Bob -13");
}

#[test]
fn a_row_that_differs_is_named_and_taken_only_when_asked() {
    let server = Server::start();
    let api = server.admin();
    let path = api.tournament(&[], json!({}));
    import(&api, &path, "", RESULTS).expect(200);
    for (file, row) in [(RESULTS.replace("Bob,7", "Bob,8"), 6), (RESULTS.replace("2,1,Ann", "2,1,Di"), 7)] {
        assert_eq!(import(&api, &path, "", &file).refused(409, "import_conflict")["row"], row);
    }
    assert_eq!(
        import(&api, &path, "?replace=true", &RESULTS.replace("2,1,", "2,2,")).refused(409, "import_conflict")["row"],
        5
    );
    assert_eq!(import(&api, &path, "", &format!("{RESULTS}3,1,Di,1\n")).refused(422, "bad_file")["row"], 8);
    assert_eq!(api.items("/v1/players").len(), 3);
    import(&api, &path, "?replace=true", &RESULTS.replace("2,1,Ann,1", "2,1,Di,2")).expect(200);
    assert_eq!(api.ranking(&format!("{path}/standings")), "1 Ann 300, 2 Cy 105, 3 Di 2, 4 Bob -13");
}

#[test]
fn namesakes_are_not_guessed_between() {
    let server = Server::start();
    let api = server.admin();
    let bobs = [(); 2].map(|()| id(&api.create("/v1/players", json!({"name": "Bob"}))));
    assert_eq!(import(&api, &api.tournament(&[], json!({})), "", RESULTS).refused(422, "bad_file")["row"], 3);
    import(&api, &api.tournament(&bobs[1..], json!({})), "", RESULTS).expect(200);
    assert_eq!(api.items(&format!("/v1/matches?player_id={}", bobs[1])).len(), 2);
    let report = api.bytes("POST", "/v1/players/import", b"bob\nDi\n").expect(200);
    assert_eq!(report["players_created"], json!(["Di"]));
}

#[test]
fn partners_may_stand_next_to_each_other_in_a_file() {
    let server = Server::start();
    let api = server.admin();
    let (path, header) = (api.tournament(&[], json!({"game": "two-hundred"})), "round,table,player,score\n");
    import(&api, &path, "", &format!("{header}1,1,A,200\n1,1,B,200\n1,1,C,50\n1,1,D,50\n")).expect(200);
    assert_eq!(api.get(&format!("{path}/rounds/1"))["tables"][0]["names"], json!(["A", "C", "B", "D"]));
    import(&api, &path, "", &format!("{header}2,1,A,1\n2,1,B,2\n2,1,C,3\n2,1,D,4\n")).refused(422, "bad_file");
}

#[test]
fn exported_results_import_again_to_the_same_standings() {
    let server = Server::start();
    let api = server.admin();
    let mut p = api.players(5);
    p.extend(["P0", "=1+1", "Спарринг"].map(|name| id(&api.create("/v1/players", json!({"name": name})))));
    let settings = json!({"scoring": {"by": "place"}, "tiebreaks": ["total", "lot"], "seed": 1});
    let path = api.tournament(&p[..7], settings.clone());
    let round = api.seat(&path, &[&p[..3], &p[3..6]]);
    api.send("POST", &format!("{path}/rounds/1/substitute"), json!({"player": p[1], "substitute": p[7]})).expect(200);
    for (table, result) in
        [json!({"totals": [-5, 9, 7], "places": [1, 2, 3]}), json!({"forfeit": [2]})].into_iter().enumerate()
    {
        api.send("PUT", &format!("{}/result", match_at(&round, table)), result).expect(200);
    }
    let entry = id(&api.get(&api.entry_of(&path, &p[5])));
    api.create(&format!("{path}/adjustments"), json!({"entry_id": entry, "points": -0.5, "reason": "No show"}));
    api.post_totals(&match_at(&api.create(&format!("{path}/rounds"), json!({"top": 3})), 0), &[1, 2, 3]);

    let standings =
        |api: &Api, path: &str| api.send("GET", &format!("{path}/standings?format=csv"), Value::Null).text();
    for (format, language) in [("csv", "en"), ("semicolon_csv", "ru"), ("xlsx", "en")] {
        let file = api
            .with("Accept-Language", language)
            .send("GET", &format!("{path}/export?format={format}"), Value::Null)
            .body;
        for target in [api.clone(), server.new_club()] {
            let copy = target.tournament(&[], settings.clone());
            for _ in 0..2 {
                target.bytes("POST", &format!("{copy}/import"), &file).expect(200);
                assert_eq!(standings(&target, &copy), standings(&api, &path), "{format}");
            }
        }
    }
    assert!(standings(&api, &path).contains("'=1+1"));
    assert_eq!(api.items("/v1/players").len(), 8);
}

#[test]
fn a_sheet_is_exported_with_its_running_totals() {
    let server = Server::start();
    let api = server.admin();
    let path = api.new_match(3, json!({}));
    api.create(&format!("{path}/hands"), thousand(1, 170, [23, 80, 17], &[]));
    let sheet = api.send("GET", &format!("{path}/export"), Value::Null).text();
    assert!(sheet.starts_with("\u{feff}Hand,Dealer,P0,P1,P2,Entries\r\n1,\"P2\",23,-170,17,\""), "{sheet}");
}
