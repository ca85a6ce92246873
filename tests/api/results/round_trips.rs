//! An export imports, into its own tournament as no change and into a new one as the same standings.

use serde_json::{Value, json};

use super::{Club, duels, warnings};
use crate::support::{Api, id};

impl Club {
    /// Imports a file into a new tournament with the same settings, and gives its path and the report.
    #[track_caller]
    fn copy(&self, api: &Api, file: &str) -> (String, Value) {
        let copy = api.tournament(&[], self.settings.clone());
        let report = api.bytes("POST", &format!("{copy}/import"), file.as_bytes()).expect(200);
        (copy, report)
    }

    /// Gives the export, which comes back in this club and in another.
    #[track_caller]
    fn round_trip(&self) -> String {
        let file = self.export();
        self.assert_changes_nothing(&file);
        let shown = |api: &Api, path: &str| {
            let rows = api.items(&format!("{path}/standings")).into_iter();
            let row = |it: Value| json!([it["status"], it["tiebreaks"], it["rounds"], it["players"][0]["deleted"]]);
            (api.ranking(&format!("{path}/standings")), Vec::from_iter(rows.map(row)))
        };
        for api in [self.api.clone(), self.server.new_club()] {
            assert_eq!(shown(&api, &self.copy(&api, &file).0), shown(&self.api, &self.path));
            assert!(api.items("/v1/players?q=deleted").is_empty());
        }
        file
    }

    #[track_caller]
    fn assert_changes_nothing(&self, file: &str) {
        let head = || self.api.get("/v1/changes?cursor=now")["next_cursor"].take();
        let before = head();
        self.import("", file).expect(200);
        assert_eq!(head(), before);
    }

    fn rename(&self, number: usize, name: &str) {
        self.api.send("PATCH", &format!("/v1/players/{}", self.players[number]), json!({"name": name})).expect(200);
    }
}

#[test]
fn cancelled_and_open_tables_and_results_without_totals_come_back() {
    let club = Club::new(9, json!({"game": "one-o-one"}));
    let tables: [&[usize]; 3] = [&[0, 1, 2], &[3, 4, 5], &[6, 7, 8]];
    club.play(&tables.map(|table| (table, &[30, 60, 110][..])));
    let round = club.seat(&tables);
    club.decide(&round, 0, "cancel").expect(200);
    club.post(&round, 1, json!({"forfeit": [0]}));
    let file = club.round_trip();

    let filled = file.lines().map(|line| match line.starts_with("2,3,") {
        true => line.replacen("\",\"\",", "\",7,", 1),
        false => line.to_owned(),
    });
    assert_eq!(club.import("", &Vec::from_iter(filled).join("\n")).expect(200)["results_added"], 1);
    assert_eq!(warnings(&club.import("?replace=true", &file).expect(200)), [(17, "table_kept")]);
    assert!(club.standings().starts_with("1 P6 37, 2 P0 60"), "{}", club.standings());
}

#[test]
fn withdrawals_and_the_lot_come_back() {
    let club = Club::new(5, duels(json!({"tiebreaks": ["lot"]})));
    club.send("DELETE", &format!("entries/{}", club.entry(0)), Value::Null).expect(204);
    club.play(&[(&[1, 2], &[5, 5]), (&[3, 4], &[5, 5])]);
    club.send("PATCH", &format!("entries/{}", club.entry(3)), json!({"status": "withdrawn"})).expect(200);
    let file = club.round_trip();

    club.send("PATCH", &format!("entries/{}", club.entry(3)), json!({"status": "active"})).expect(200);
    assert_eq!(warnings(&club.import("", &file).expect(200)), [(8, "status_kept")]);
    club.api.send("PATCH", &club.path, json!({"seed": 1})).expect(200);
    assert_eq!(club.import("", &file).refused(409, "import_conflict")["row"], 6);
    let report = club.import("?replace=true", &file).expect(200);
    assert_eq!(json!([report["seed_changed"], report["entries_changed"]]), json!([true, 1]));
}

#[test]
fn a_player_with_a_bye_who_stood_in_comes_back() {
    let club = Club::new(3, duels(json!({})));
    club.play(&[(&[0, 1], &[5, 3])]);
    club.send("POST", "rounds/1/substitute", json!({"player": club.players[0], "substitute": club.players[2]}))
        .expect(200);
    club.round_trip();
    let both = "round,table,player,score\n2,1,P0,1\n2,1,P1,2\n2,bye,P1,\n";
    assert_eq!(club.import("", both).refused(422, "bad_file")["cause"], "twice_in_round");
}

#[test]
fn awkward_names_and_sides_of_three_come_back() {
    let club = Club::new(0, json!({"game": "custom", "options": {"sides": 2}, "table_sizes": [6]}));
    for side in [[0, 2, 4], [1, 3, 5]] {
        club.send("POST", "entries", json!({"players": club.ids(&side)})).expect(201);
    }
    club.play(&[(&[0, 1, 2, 3, 4, 5], &[5, 3])]);
    club.rename(0, "#N/A");
    club.rename(1, "Zo\u{fffd}");
    club.round_trip();
    let failed_lookup = "round,table,player,score\n2,1,#N/A,1\n";
    assert_eq!(club.import("", failed_lookup).refused(422, "bad_file")["cause"], "formula_error");
    club.api.send("POST", "/v1/players", json!({"name": "\u{200b}"})).refused(422, "invalid_request");
}

#[test]
fn an_export_from_before_a_renaming_or_a_deletion_comes_back() {
    let club = Club::new(2, duels(json!({})));
    club.play(&[(&[0, 1], &[5, 3])]);
    club.penalise(1, -1, "Late");
    club.penalise(0, 0, "Argued with P1");
    let earlier = club.export();
    club.rename(0, "Ann");
    club.api.send("DELETE", &format!("/v1/players/{}", club.players[1]), Value::Null).expect(204);
    club.assert_changes_nothing(&earlier);
    let (copy, report) = club.copy(&club.api, &earlier);
    assert_eq!(club.api.ranking(&format!("{copy}/standings")), "1 Ann 5, 2 Deleted player 2");
    assert_eq!(warnings(&report), [(3, "deleted_player")]);
    assert_eq!(Vec::from_iter(club.api.items(&format!("{copy}/adjustments")).iter().map(|it| &it["reason"])), ["", ""]);
    club.round_trip();
    club.import("", &earlier.replace("P0", "Zoe")).refused(422, "bad_file");
    club.import("", "round,table,player,score\n2,1,Ann,1\n2,1,Deleted player,2\n").refused(422, "bad_file");
}

#[test]
fn an_export_from_before_a_substitutes_deletion_comes_back_without_a_warning() {
    let club = Club::new(2, duels(json!({})));
    club.play(&[(&[0, 1], &[5, 3])]);
    let guest = id(&club.api.create("/v1/players", json!({"name": "Guest"})));
    let change = json!({"player": club.players[1], "substitute": guest});
    club.api.send("POST", &format!("{}/rounds/1/substitute", club.path), change).expect(200);
    let earlier = club.export();
    club.api.send("DELETE", &format!("/v1/players/{guest}"), Value::Null).expect(204);
    assert_eq!(warnings(&club.import("", &earlier).expect(200)), []);
}

#[test]
fn a_former_name_means_a_player_only_where_they_are_entered() {
    let club = Club::new(0, duels(json!({})));
    let sheet = "round,table,player,score\n1,1,P0,5\n1,1,P1,3\n";
    club.import("", sheet).expect(200);
    club.rename(0, "Ann");
    let again = club.import("", sheet).expect(200);
    assert_eq!((&again["results_unchanged"], warnings(&again)), (&json!(1), vec![(2, "former_name")]));
    assert_eq!(club.copy(&club.api, sheet).1["players_created"], json!(["P0"]));
}

#[test]
fn an_unknown_id_that_is_taken_for_a_member_is_pointed_out() {
    let club = Club::new(0, duels(json!({})));
    let file = "round,table,player,score,player_id\n1,1,Di,5,a\n1,1,P1,3,b\n2,1,P1,1,b\n2,1,Di,1,a\n";
    assert_eq!(warnings(&club.import("", file).expect(200)), [(3, "unknown_id")]);
    let list = club.api.with("Accept-Language", "ru").bytes("POST", "/v1/players/import", b"name,player_id\nP2,c\n");
    assert!(list.expect(200)["warnings"][0]["detail"].as_str().unwrap().contains("«P2» здесь неизвестен"));
}

#[test]
fn a_merge_keeps_the_old_spelling_as_an_alias() {
    let club = Club::new(0, duels(json!({})));
    let sheet = "round,table,player,score\n1,1,Pea Nought,5\n1,1,P1,3\n2,1,P0,1\n2,1,P1,2\n";
    club.import("", sheet).expect(200);
    let earlier = club.export();
    let merge = |kept: &str, duplicate: &str| {
        club.api.send("POST", &format!("/v1/players/{kept}/merge"), json!({"duplicate": duplicate})).expect(200)
    };
    let duplicate = id(&club.api.items("/v1/players?q=nought")[0]);
    assert_eq!(merge(&club.players[0], &duplicate)["aliases"], json!(["Pea Nought"]));
    assert_eq!(merge(&club.players[2], &club.players[0])["aliases"], json!(["P0", "Pea Nought"]));
    for file in [sheet, &earlier] {
        club.assert_changes_nothing(file);
        assert_eq!(club.api.ranking(&format!("{}/standings", club.copy(&club.api, file).0)), "1 P2 6, 2 P1 5");
    }
    let list = || club.api.bytes("POST", "/v1/players/import", b"pea nought\n").expect(200)["players_created"].take();
    assert_eq!(list(), json!([]));
    club.api.send("PATCH", &format!("/v1/players/{}", club.players[2]), json!({"aliases": ["P0"]})).expect(200);
    assert_eq!(list(), json!(["pea nought"]));
}

#[test]
fn only_a_public_tournament_is_exported_without_a_key() {
    let club = Club::new(2, duels(json!({})));
    let export = || club.server.anonymous().send("GET", &format!("{}/export", club.path), Value::Null).status;
    assert_eq!(export(), 401);
    club.api.send("PATCH", &club.path, json!({"public": true})).expect(200);
    assert_eq!(export(), 200);
}
