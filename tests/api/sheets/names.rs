//! Which member a name in a sheet is.

use serde_json::{Value, json};

use super::{import, plain, standings, warnings};
use crate::support::{Api, Server, id};

fn club_of(server: &Server, names: &[&str]) -> Api {
    let api = server.new_club();
    names.iter().for_each(|name| drop(api.create("/v1/players", json!({"name": name}))));
    api
}

#[test]
fn a_name_in_the_other_order_or_with_other_accents_is_the_members_and_is_pointed_out() {
    let server = Server::start();
    for (members, sheet, created, warned) in [
        (&["Marsh Odile"][..], "Surname,Name|Marsh,Odile", json!([]), &["other_order"][..]),
        (&["Odile Marsh"], "Name|\"Marsh, Odile\"", json!([]), &["other_order"]),
        (&["van Dam, Jan Piet"], "Name|Jan Piet van Dam", json!([]), &["other_order"]),
        (&["Marsh Odile", "Odile Marsh"], "Surname,Name|Marsh,Odile", json!([]), &[]),
        (&["Фёдор Орлов"], "Имя|Федор Орлов", json!([]), &["near_name"]),
        (&["Léa"], "Name|Lea|Léa", json!(["Lea"]), &["similar_name"]),
        (&[], "Name|Фёдор|Федор", json!(["Фёдор", "Федор"]), &["similar_name"]),
        (&["Bob Ray", "Cy*"], "Name|Bob Ray *|Cy", json!([]), &["near_name", "near_name"]),
        (&["Bob"], "Name|Bob*|Bob", json!(["Bob*"]), &["similar_name"]),
        (&[], "Name|Di.|Di", json!(["Di.", "Di"]), &["similar_name"]),
        (&["Орлов И.И.", "Ann S."], "Name|И.И. Орлов|Ann S.", json!([]), &["other_order"]),
        (&["Team 1"], "Name|1 Team", json!(["1 Team"]), &[]),
    ] {
        let report = import(&club_of(&server, members), "/v1/players", "", sheet).expect(200);
        assert_eq!((&report["players_created"], &warnings(&report)[..]), (&created, warned), "{sheet}");
    }
    let report = import(&club_of(&server, &["Léa"]), "/v1/players", "?names=exact", "Name|Lea").expect(200);
    assert_eq!((&report["players_created"], warnings(&report)), (&json!(["Lea"]), vec!["similar_name"]));
}

#[test]
fn an_alias_beats_the_other_order_and_several_near_members_are_not_guessed_between() {
    let server = Server::start();
    let api = club_of(&server, &["Marsh Odile", "Marsh, Odile"]);
    let sheet = "Name,Points|Odile Marsh,5";
    let asked = import(&api, &plain(&api), "", sheet).refused(422, "bad_file");
    assert_eq!(
        json!([asked["cause"], asked["row"], asked["question"]["parameter"]]),
        json!(["several_members", 2, "names"])
    );

    let entered = api.tournament(&[id(&api.items("/v1/players")[1])], json!({"game": "custom"}));
    import(&api, &entered, "", sheet).expect(200);
    assert_eq!(standings(&api, &entered), "1 Marsh, Odile 5");

    let other = id(&api.create("/v1/players", json!({"name": "Dilly"})));
    api.send("PATCH", &format!("/v1/players/{other}"), json!({"aliases": ["Odile Marsh"]})).expect(200);
    let tournament = plain(&api);
    assert_eq!(import(&api, &tournament, "", sheet).expect(200)["warnings"], Value::Array(Vec::new()));
    assert_eq!(standings(&api, &tournament), "1 Dilly 5");
}

#[test]
fn namesakes_with_ids_who_were_joined_surname_first_are_found_again() {
    let server = Server::start();
    let api = server.admin();
    import(&api, "/v1/players", "", "name,player_id|Marsh Odile,1|Marsh Odile,2").expect(200);
    let report = import(&api, "/v1/players", "", "surname,name,player_id|Marsh,Odile,1|Marsh,Odile,2").expect(200);
    assert_eq!(report["players_created"], json!([]));
}

#[test]
fn a_slip_in_a_members_name_is_pointed_out_and_a_date_of_birth_gives_its_year() {
    let server = Server::start();
    let api = server.admin();
    import(&api, "/v1/players", "", "Name,Born|Anna Smith,12/03/1961|Clara O'Neil,|Dan Roe,").expect(200);
    assert_eq!(api.items("/v1/players")[0]["born"], 1961);
    let sheet = "Name,Points|Anna Smtih,5|Clara ONeil,4|Dan Roe,3|Dan Rye,2|Eva Lang,1";
    let report = import(&api, &plain(&api), "", sheet).expect(200);
    assert_eq!(warnings(&report), ["similar_name", "similar_name"]);
    assert!(report["warnings"][0]["detail"].as_str().unwrap().contains("“Anna Smith”"), "{report}");
}
