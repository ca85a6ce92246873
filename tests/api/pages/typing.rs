//! What is typed is stored as it was meant, or refused, or questioned.

use serde_json::{Value, json};

use super::browser::{Browser, desk, matches_of};
use super::furnished::Furnished;
use crate::support::{Server, id};

#[test]
fn points_by_place_and_table_sizes_are_stored_as_typed() {
    let server = Server::start();
    let club = Furnished::new(&server, "Same");
    let russian = Browser(club.browser.0.with("Accept-Language", "ru"));
    let settings = || russian.open(&(desk(&club.tournament) + "/settings")).form("save");
    let refused = settings().set("scoring/points", "10; 7,5; 5").expect(422);
    assert_eq!(refused.refused_field().as_deref(), Some("scoring/points"));
    refused.form("save").set("scoring/by", "place").send();
    assert_eq!(club.api.get(&club.tournament)["scoring"]["points"], json!({"3": [10, 7.5, 5]}));
    assert_eq!(settings().value("scoring/points"), Some("10 7,5 5"));

    settings().set("scoring/points", "4 2 0; 6 4 1,5 0").set("table_sizes", "").send();
    let stored = club.api.get(&club.tournament);
    assert_eq!(stored["scoring"]["points"], json!({"3": [4, 2, 0], "4": [6, 4, 1.5, 0]}));
    assert_eq!(stored["table_sizes"], json!([3, 4]));
}

#[test]
fn a_preset_keeps_what_was_typed_and_a_league_has_one_form() {
    let server = Server::start();
    let club = Furnished::new(&server, "Same");
    let typed = club.browser.open("/organiser/new?game=thousand").form("create").set("name", "Cup").set("rounds", 3);
    let address = typed.set("options/target", 1500).press("Polish").send().form("create").send().address;
    let stored = club.api.get(&address.replace("/organiser", "/v1").replace("/entries", ""));
    let polish = cardroom::rules::game("thousand").unwrap().options(Some("polish"), None).unwrap();
    let mut options: Value = polish.parse().unwrap();
    options["target"] = json!(1500);
    assert_eq!([&stored["name"], &stored["rounds"], &stored["options"]], [&json!("Cup"), &json!(3), &options]);

    let form = club.browser.open(&desk(&club.league)).form("save").set("points", "10; 7,5; 5");
    form.set(&format!("tournaments/{}", id(&stored)), "on").send();
    assert_eq!(club.api.get(&club.league)["points"], json!([10, 7.5, 5]));
    assert_eq!(Vec::from_iter(club.api.items(&format!("{}/tournaments", club.league)).iter().map(id)), [id(&stored)]);
}

#[test]
fn an_unlikely_total_is_questioned_on_a_page_and_taken_with_a_warning_elsewhere() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let tournament = api.tournament(&api.players(12), json!({"game": "durak", "table_sizes": [4]}));
    api.create(&format!("{tournament}/rounds"), json!({}));
    let tables = matches_of(&api, &tournament, 1);
    let totals = || browser.open(&desk(&tournament)).form("totals");
    totals().set_each("totals", &["0", "120 80", "0", "0"]).expect(422).says("looks like two numbers");
    let asked = totals().set_each("totals", &[1, 99, 1, 0]).send().says("has 99, but 4 hands of this game");
    assert_eq!(api.get(&tables[0])["status"], "open");
    // A yes holds for the total that was questioned, and for no other.
    asked.form("totals").agreed().set("totals/1", 98).send().says("has 98").agree().says("Saved");
    assert_eq!(api.get(&tables[0])["sheet"]["totals"], json!([1, 98, 1, 0]));

    let russian = api.with("Accept-Language", "ru");
    let warnings = russian.post_totals(&tables[1], &[1, 99, 1, 0])["warnings"].clone();
    assert_eq!(
        [&warnings[0]["code"], &warnings[0]["pointer"], &warnings[1]],
        [&json!("unlikely_total"), &json!("/totals/1"), &Value::Null]
    );
    assert!(warnings[0]["detail"].as_str().unwrap().contains("за 4 сдачи"));
    let table = api.get(&tables[2]);
    let item = json!({"id": uuid::Uuid::now_v7(), "match_id": table["id"], "players": table["players"], "result": {"totals": [-1, 0, 0, 0]}});
    assert_eq!(
        api.send("POST", "/v1/batch", json!({"items": [item]})).expect(200)["items"][0]["warnings"][0]["pointer"],
        "/totals/0"
    );
    let likely = api.new_match(4, json!({"game": "durak", "hand_limit": 10}));
    assert_eq!(api.post_totals(&likely, &[0, 10, 0, 0]).get("warnings"), None);

    let file = b"round,table,player,score\n1,1,Anna,1\n1,1,Boris,50\n";
    let other = api.tournament(&[], json!({"game": "durak"}));
    let preview = browser.open(&(desk(&other) + "/files")).form("import").upload(file, 200);
    preview.says("Row 3: Boris has 50");
}

#[test]
fn a_hand_on_paper_opens_as_it_was_written_and_an_untouched_correction_keeps_a_record() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let table = api.new_match(3, json!({"game": "thousand"}));
    let paper = json!({"declarer": 0, "contract": 100, "made": true, "taken": [null, 10, 5]});
    api.create(&format!("{table}/hands"), json!({"summary": paper}));
    let form = browser.open(&(desk(&table) + "/hands/1")).form("correct");
    assert_eq!(
        ["kind", "summary/made", "summary/taken/1"].map(|name| form.value(name)),
        [Some("paper"), Some("true"), Some("10")]
    );
    form.set("summary/taken/2", 7).send();
    assert_eq!(api.get(&table)["sheet"]["totals"], json!([100, 10, 7]));

    let table = api.new_match(4, json!({"game": "trekort"}));
    let game = cardroom::rules::game("trekort").unwrap();
    let played = game.simulate(&cardroom::rules::Setup { seats: 4, ..Default::default() }, 1, Some(1)).unwrap();
    api.create(&format!("{table}/hands"), json!(played.hands[0]));
    browser.open(&(desk(&table) + "/hands/1")).form("correct").send().says("There was nothing to change");
    assert!(api.get(&format!("{table}/hands/1"))["record"].is_object());
}

#[test]
fn the_dealer_and_a_pass_change_the_score_as_the_rules_say() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let goat = api.new_match(4, json!({"game": "goat"}));
    browser.open(&desk(&goat)).form("hand").set("dealer", 0).set_each("summary/points", &[70, 20, 20, 10]).send();
    assert_eq!(api.get(&goat)["sheet"]["totals"], json!([18, 10, 10, 10]));

    let trekort = api.new_match(4, json!({"game": "trekort"}));
    let page = browser.open(&desk(&trekort)).says("In the pot: 3");
    page.form("hand").set_each("summary/tricks", &["2", "1", "0"]).expect(422).says("Choose one.");
    page.form("hand").set_each("summary/tricks", &["2", "1", "0", "-"]).send().says("In the pot: 6").says("Bête: 3");
    assert_eq!(api.get(&trekort)["sheet"]["totals"], json!([2, 1, -3, -3]));
}

#[test]
fn a_changed_table_keeps_its_substitute_and_a_round_seated_again_is_another() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let players = api.players(7);
    let tournament = api.tournament(&players[..6], json!({"game": "thousand"}));
    api.create(&format!("{tournament}/rounds"), json!({}));
    let first = || api.get(&format!("{tournament}/rounds/1"))["tables"][0].clone();
    let before = first();
    let round = || browser.open(&(desk(&tournament) + "/rounds/1?table=1"));
    round()
        .form("substitute")
        .set("player", before["players"][0].as_str().unwrap())
        .set("substitute", &players[6])
        .send();
    let [second, third] = [1, 2].map(|seat| before["players"][seat].as_str().unwrap());
    round().form("table").set("players/1", third).set("players/2", second).send();
    assert_eq!(
        [&first()["players"], &first()["entries"][0]],
        [&json!([players[6], third, second]), &before["entries"][0]]
    );

    let company = || {
        let tables = api.get(&format!("{tournament}/rounds/1"))["tables"].as_array().unwrap().clone();
        let entries = |table: &Value| std::collections::BTreeSet::from_iter(crate::support::texts(&table["entries"]));
        std::collections::BTreeSet::from_iter(tables.iter().map(entries))
    };
    browser.open(&(desk(&tournament) + "/seating?round=1")).says("This round has substitutes");
    for _ in 0..3 {
        let before = company();
        browser.open(&(desk(&tournament) + "/seating?round=1")).form("seat").send();
        assert_ne!(company(), before);
    }
}
