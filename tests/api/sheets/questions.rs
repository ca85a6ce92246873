//! Asking where a sheet is unclear, and remembering the answer.

use serde_json::{Value, json};

use super::{import, plain, standings, warnings};
use crate::support::Server;

fn answer(refusal: &Value, choice: usize) -> String {
    let question = &refusal["question"];
    let pair = [question["parameter"].as_str().unwrap(), question["choices"][choice]["value"].as_str().unwrap()];
    format!("?{}", serde_urlencoded::to_string([(pair[0], pair[1])]).unwrap())
}

#[test]
fn a_question_has_samples_and_its_answer_holds_for_the_clubs_next_file() {
    let server = Server::start();
    let api = server.admin();
    let tournament = plain(&api);
    let sheet = "Name,R1,R2,Extra|Ann,10,20,4|Bob,1,2,9";
    let asked = import(&api, &tournament, "", sheet).refused(422, "bad_file");
    let first =
        json!({"value": "D:round_score", "label": "Column D (“Extra”): Round or night", "sample": "Ann 34, Bob 12"});
    assert_eq!((&asked["question"]["choices"][0], &asked["question"]["text"]), (&first, &asked["detail"]));
    assert!(api.items("/v1/players").is_empty());

    import(&api, &tournament, &format!("{}&dry_run=true", answer(&asked, 0)), sheet).expect(200);
    import(&api, &tournament, "", sheet).refused(422, "bad_file");
    import(&api, &tournament, &answer(&asked, 0), sheet).expect(200);
    assert_eq!(standings(&api, &tournament), "1 Ann 34, 2 Bob 12");

    let next = "Next week||name,R1,R2,Extra|Cy,1,1,5|Di,2,3,1";
    for (query, expected) in [("", "1 Cy 7, 2 Di 6"), ("?columns=D:ignore", "1 Di 5, 2 Cy 2"), ("", "1 Di 5, 2 Cy 2")] {
        let tournament = plain(&api);
        let report = import(&api, &tournament, query, next).expect(200);
        assert_eq!(warnings(&report).contains(&"answers_remembered"), query.is_empty());
        assert_eq!(standings(&api, &tournament), expected);
    }
    let other = server.new_club();
    import(&other, &plain(&other), "", next).refused(422, "bad_file");
}

#[test]
fn an_encoding_is_remembered_but_a_wrong_total_is_asked_about_each_time() {
    let server = Server::start();
    let api = server.admin();
    let list = |query: &str, name: &[u8]| {
        api.bytes("POST", &format!("/v1/players/import{query}"), &[b"Name,Club\n", name].concat())
    };
    assert_eq!(list("", b"R\xfbta").refused(422, "bad_file")["question"]["parameter"], "encoding");
    list("?encoding=windows-1257", b"R\xfbta").expect(200);
    assert_eq!(list("", b"J\xfbra").expect(200)["players_created"], json!(["Jūra"]));
    assert_eq!(list("", "Zoë".as_bytes()).expect(200)["players_created"], json!(["Zoë"]));

    let sheet = "Name,R1,R2,Total|Ann,1,2,3|Bob,4,5,10";
    for (choice, expected) in [(0, "1 Bob 9, 2 Ann 3"), (1, "1 Bob 10, 2 Ann 3")] {
        let tournament = plain(&api);
        let asked = import(&api, &tournament, "", sheet).refused(422, "bad_file");
        assert_eq!(json!([asked["cause"], asked["row"]]), json!(["wrong_total", 3]));
        import(&api, &tournament, &answer(&asked, choice), sheet).expect(200);
        assert_eq!(standings(&api, &tournament), expected);
    }
}

#[test]
fn a_parameter_of_the_wrong_form_is_refused() {
    let server = Server::start();
    let api = server.admin();
    let tournament = plain(&api);
    for query in ["?shape=wide", "?columns=B", "?range=C3:A1", "?trust=me", "?encoding=latin-99", "?header=2"] {
        import(&api, &tournament, query, "Name,Points|Ann,5").refused(422, "invalid_request");
    }
}

#[test]
fn a_sheets_own_totals_count_for_more_than_an_earlier_answer() {
    let server = Server::start();
    let api = server.admin();
    import(&api, &plain(&api), "?values=running_totals", "Round,Ann,Bob|1,10,5|2,30,12").expect(200);
    for (sheet, expected) in
        [("1,10,5|2,13,7", "1 Ann 13, 2 Bob 7"), ("1,10,5|2,3,7|Total,13,12", "1 Ann 13, 2 Bob 12")]
    {
        let tournament = plain(&api);
        import(&api, &tournament, "", &format!("Round,Ann,Bob|{sheet}")).expect(200);
        assert_eq!(standings(&api, &tournament), expected);
    }
}
