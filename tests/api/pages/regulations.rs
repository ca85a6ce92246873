//! Competitions with regulations, set up and run from the pages alone. The API only reads what came of them.

use serde_json::json;

use super::browser::{Browser, Form, Page, desk};
use crate::regulations::jass_cup;
use crate::support::{Api, Server, id, texts};

fn filled(form: Form, fields: &[(&str, &str)]) -> Form {
    fields.iter().fold(form, |form, (name, value)| form.set(name, value))
}

fn latest(api: &Api, list: &str) -> String {
    format!("/v1/{list}/{}", api.items(&format!("/v1/{list}")).iter().map(id).max().unwrap())
}

/// Presses the main button, and types each table's totals, which follow from the numbers in its players' names.
fn play(api: &Api, page: Page, round: usize, totals: impl Fn(&[usize]) -> Vec<i64>) -> Page {
    let mut page = page.form("seat").send();
    let round = api.get(&format!("{}/rounds/{round}", latest(api, "tournaments")));
    for table in round["tables"].as_array().unwrap() {
        let seats = Vec::from_iter(texts(&table["names"]).iter().map(|name| name[1..].parse().unwrap()));
        page = page.form("totals").set_each("totals", &totals(&seats)).send();
    }
    page
}

#[test]
fn the_jass_cup() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let new = browser.open("/organiser/new?game=custom").form("create").press("Groups and play-off").send();
    let fields = [
        ("name", "Jass cup"),
        ("options/name", "Jass"),
        ("options/sides", "2"),
        ("options/result_sum", "1884"),
        ("table_sizes", "4"),
        ("pairing", "round_robin"),
        ("rounds", ""),
        ("groups", "6"),
        ("seeding", "entry"),
        ("stages/0/name", "Second round"),
        ("stages/0/pairing", ""),
        ("stages/0/groups", "3"),
    ];
    let new = filled(new.form("create"), &fields).untick("stages/0/third_place").press("Add a stage").send();
    let fields = [
        ("count/drop_worst", "1"),
        ("stages/1/name", "Finals"),
        ("stages/1/per_group", "1"),
        ("stages/1/top", "4"),
        ("stages/1/pairing", "knockout"),
        ("stages/1/third_place", "on"),
    ];
    let new = filled(new.form("create"), &fields).press("Say it again").send();
    let new = new.says("the winner of each group and the next best, 4 in all, go on to “Finals”");
    let names = Vec::from_iter((0..36).map(|pair| format!("P{pair} & P{}", pair + 36))).join("\n");
    new.form("create").send().form("paste").set("names", names).send().agree().says("36 of 36 here");

    let path = latest(&api, "tournaments");
    let mut page = browser.open(&desk(&path));
    let mut buttons = Vec::new();
    for round in 1..=10 {
        buttons.push(page.main_button());
        page = play(&api, page, round, |seats| jass_cup::totals(round, [seats[0] % 36, seats[1] % 36]).into());
    }
    let expected = ["Seat round 5", "Begin “Second round”", "Seat round 7", "Seat round 8", "Begin “Finals”"];
    assert_eq!(buttons[4..], [&expected[..], &["Seat the final"]].concat());
    page.form("finish").send();
    assert_eq!(api.ranking(&format!("{path}/standings?stage=1&group=1")), jass_cup::FIRST_GROUP);
    assert!(api.ranking(&format!("{path}/standings")).starts_with(jass_cup::FIRST_SIX));
    let paper = browser.open(&(desk(&path) + "/print/standings")).says("Group 6").says("Semi-final").says("4708");
    assert_eq!(paper.html.matches("</s>").count(), 36, "each pair's worst round is struck out");
}

#[test]
fn a_team_evening_and_the_next() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let new = browser.open("/organiser/new?game=thousand").form("create").press("Team evening").send();
    let new = new.says("team-mates are kept apart").form("create");
    let mut entries = filled(new, &[("name", "Teams"), ("rounds", "2"), ("teams/count/best", "2")]).send();
    for (team, names) in [("North", "P0\nP1\nP2"), ("South", "P3\nP4\nP5"), ("East", "P6\nP7\nP8")] {
        entries = filled(entries.form("paste"), &[("names", names), ("team", team)]).send().agree();
    }
    filled(entries.form("paste"), &[("names", "P0"), ("team", "East")]).send().says("Moves to “East”");
    let path = latest(&api, "tournaments");
    let totals = |seats: &[usize]| {
        assert_eq!(seats.iter().map(|player| 1 << (player / 3)).sum::<u8>(), 7, "one of each team");
        Vec::from_iter(seats.iter().map(|&player| [500, 10, 400, 300, 300, 300, 0, 50, 700][player]))
    };
    let page = (1..=2).fold(browser.open(&desk(&path)), |page, round| play(&api, page, round, totals));
    page.form("finish").send().says("North");
    let rows = api.items(&format!("{path}/team-standings"));
    let shown = Vec::from_iter(rows.iter().map(|row| json!([row["team"], row["score"]])));
    assert_eq!(json!(shown), json!([["North", 1800], ["East", 1500], ["South", 1200]]));
    let next = browser.open(&(desk(&path) + "/settings")).form("copy").set("name", "Next").send();
    next.says("0 of 9 here").says("Team: South");
}

#[test]
fn scores_are_typed_down_a_list_and_a_tie_at_the_cut_is_settled_there() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let settings = json!({"game": "durak", "table_sizes": [2], "rounds": 1, "stages": [{"top": 2, "rounds": 1}]});
    let path = api.tournament(&api.players(4), settings);
    let entries = Vec::from_iter(api.items(&format!("{path}/entries")).iter().map(id));
    let total = |entry: usize| format!("total/{}", entries[entry]);
    let sheet = browser.open(&(desk(&path) + "/scores")).form("scores").set(&total(0), "1,5").set(&total(1), 2);
    let refused = sheet.set(&total(2), "two").expect(422);
    assert_eq!(refused.refused_field(), Some(total(2)));
    let page = refused.form("scores").set(&total(2), 2).send().says("missed the round: P3").agree();
    assert_eq!(api.ranking(&format!("{path}/standings")), "1 P0 1.5, 2 P1 2, 2 P2 2, 4 P3 2");
    page.form("seat").expect(409).says("not all can go on: P1, P2");
    let seating = || browser.open(&(desk(&path) + "/seating")).says("Choose among them");
    assert_eq!(seating().main_button(), "Begin with these");
    let older = seating().form("groups");
    api.send("PATCH", &format!("{path}/entries/{}", entries[0]), json!({"status": "withdrawn"})).expect(200);
    older.expect(412).says("changed meanwhile");
    api.send("PATCH", &format!("{path}/entries/{}", entries[0]), json!({"status": "active"})).expect(200);
    let choice = seating().form("groups");
    choice.untick(&format!("group/{}", entries[1])).set(&format!("group/{}", entries[2]), "on").send();
    let mut seated = texts(&api.get(&format!("{path}/rounds/2"))["tables"][0]["names"]);
    seated.sort();
    assert_eq!(seated, ["P0", "P2"]);

    browser.open(&(desk(&path) + "/scores?round=1")).form("scores").set(&total(3), 9).send();
    browser.open(&(desk(&path) + "/scores?round=1")).says("P3: — → 9");
}

#[test]
fn every_format_makes_a_tournament_of_every_game_that_is_saved_unchanged() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    for game in cardroom::rules::games().iter().map(|game| game.id()) {
        for format in ["best_of", "final_table", "groups", "cup", "teams", "scores_only"] {
            let new = browser.open(&format!("/organiser/new?game={game}&format={format}"));
            assert!(!new.text().contains("cannot work"), "{format} of {game}: {}", new.text());
            if ["thousand", "goat", "custom"].contains(&game) {
                new.form("create").set("name", "Cup").send();
                let path = latest(&api, "tournaments");
                let before = api.get(&path);
                browser.open(&(desk(&path) + "/settings?more=true")).form("save").send();
                assert_eq!(api.get(&path), before, "{format} of {game}");
            }
        }
    }
}

#[test]
fn what_will_happen_forgets_the_format_before() {
    let server = Server::start();
    let mut page = Browser::organiser(&server).open("/organiser/new?game=thousand");
    let plan =
        |page: &Page| page.text().split_once("What will happen").unwrap().1.split_once("Say it").unwrap().0.to_owned();
    let plain = plan(&page);
    for format in ["Best 3 of 4", "Groups and play-off", "Team evening", "Scores only", "Knockout cup"] {
        page = page.form("create").press(format).send();
        assert_ne!(plan(&page), plain);
        page = page.form("create").press("Club night").send();
        assert_eq!(plan(&page), plain, "after {format}");
    }
}

#[test]
fn a_final_of_pairs_has_one_winner_and_the_hall_marks_a_host() {
    let server = Server::start();
    let (api, browser) = (server.admin(), Browser::organiser(&server));
    let new = browser.open("/organiser/new?game=custom&format=final_table").form("create");
    let new = filled(new, &[("name", "Pairs"), ("rounds", "1"), ("options/sides", "2"), ("table_sizes", "4")]);
    let names = Vec::from_iter((0..6).map(|pair| format!("P{pair} & P{}", pair + 6))).join("\n");
    new.send().form("paste").set("names", names).send().agree();
    let path = latest(&api, "tournaments");
    let host = id(&api.items(&format!("{path}/entries"))[5]);
    browser.open(&format!("{}/entries/{host}", desk(&path))).form("save").set("unranked", "on").send();
    let totals = |seats: &[usize]| vec![seats[0] as i64 % 6, seats[1] as i64 % 6];
    let page = (1..=3).fold(browser.open(&desk(&path)), |page, round| play(&api, page, round, totals));
    assert_eq!(page.main_button(), "Finish the tournament");
    assert_eq!(api.ranking(&format!("{path}/standings")), "1 P4 8, 2 P3 6, 3 P2 2, 4 P1 1, 5 P0 0, 6 P5 5");
    browser.open(&path.replace("/v1/tournaments", "/hall")).says("P5 & P11 not ranked");
}
