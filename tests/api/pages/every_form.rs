//! The kit for pages: every form is sent untouched, twice, stale and with a refusal.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::browser::{Form, Page, desk, kind_of};
use super::furnished::Furnished;
use crate::support::{Server, id};

/// What a form does when it is sent as it was drawn.
#[derive(Clone, Copy, PartialEq)]
enum Untouched {
    /// Its button is the whole request.
    Acts,
    /// It is refused, since it makes something new.
    Lacks,
    /// It shows what is stored, and stores what it shows.
    Keeps,
}
use Untouched::{Acts, Keeps, Lacks};

/// A form, and how it is filled in: with a field and a value after each other, where `P0` is the first player's id.
struct Case {
    page: &'static str,
    form: &'static str,
    untouched: Untouched,
    input: &'static [&'static str],
}

const fn case(page: &'static str, form: &'static str, untouched: Untouched, input: &'static [&'static str]) -> Case {
    Case { page, form, untouched, input }
}

const HAND: &[&str] =
    &["summary/declarer", "1", "summary/points/0", "0", "summary/points/1", "110", "summary/points/2", "10"];
const CASES: &[Case] = &[
    case("/new", "create", Lacks, &["name", "Cup"]),
    case("/club", "save", Keeps, &["name", "North", "public_ratings", "on"]),
    case("/club", "key", Lacks, &["name", "Desk"]),
    case("/club", "revoke", Acts, &[]),
    case("/branches", "add", Lacks, &["name", "South"]),
    case("/branches", "rename", Keeps, &["name", "South"]),
    case("/branches", "delete", Acts, &[]),
    case("/players", "add", Lacks, &["name", "Zoe"]),
    case("/players/*", "rename", Keeps, &["name", "Zoe", "aliases/0", "Zoey", "number", "007", "hidden", "on"]),
    case("/players/*", "merge", Lacks, &["duplicate", "P11"]),
    case("/players/*", "delete", Acts, &[]),
    case("/leagues", "create", Lacks, &["name", "Winter"]),
    case("/leagues/*", "save", Keeps, &["name", "Winter", "points", "10; 7.5; 5", "best", "3"]),
    case("/leagues/*", "delete", Acts, &[]),
    case("/tournaments/*", "seat", Acts, &[]),
    case("/tournaments/*", "totals", Lacks, &["totals/0", "5", "totals/1", "-6", "totals/2", "7"]),
    case("/tournaments/*/entries", "paste", Lacks, &["names", "Zoe"]),
    case("/tournaments/*/entries", "pick", Lacks, &["players", "P10"]),
    case("/tournaments/*/entries", "status", Acts, &[]),
    case("/tournaments/*/entries/*", "save", Keeps, &["sits_out", "2, 3", "table", "1", "status", "away"]),
    case("/tournaments/*/seating", "seat", Acts, &["seed", "7"]),
    case("/tournaments/*/seating", "by-hand", Lacks, &["table/P0", "1", "table/P1", "1", "table/P2", "1"]),
    case("/tournaments/*/rounds/*", "swap", Lacks, &["players/0", "S0", "players/1", "S1"]),
    case("/tournaments/*/rounds/*", "substitute", Lacks, &["player", "S0", "substitute", "P10"]),
    case("/tournaments/*/standings", "adjust", Lacks, &["entry_id", "E1", "points", "0,5", "reason", "Kind"]),
    case("/tournaments/*/standings", "withdraw", Acts, &[]),
    case("/tournaments/*/settings", "save", Keeps, &["name", "Cup", "options/target", "1500", "bye_score", "2.5"]),
    case("/tournaments/*/settings", "copy", Acts, &["name", "Next"]),
    case("/tournaments/*/scores", "scores", Lacks, &["total/E0", "12,5", "total/E1", "-3"]),
    case("/tournaments/*/settings", "delete", Lacks, &["name", "Same"]),
    case("/coming/*/entries", "applicants", Lacks, &["players/A0", "on"]),
    case("/matches/new", "start", Lacks, &["players/0", "P0", "players/1", "P1", "guests/2", "Zoe"]),
    case("/casual/*", "casual", Keeps, &["name", "Sunday", "public", "on"]),
    case("/casual/*", "delete", Acts, &[]),
    case("/me", "status", Acts, &[]),
    case("/me/game", "start", Lacks, &["players/1", "P1", "guests/2", "Zoe"]),
    case("/me/matches/*", "finish", Acts, &[]),
    case("/me/privacy", "save", Keeps, &["hidden", "on"]),
    case("/matches/*", "hand", Lacks, HAND),
    case("/matches/*", "result", Keeps, &["totals/0", "5", "totals/1", "-6", "totals/2", "7"]),
    case("/matches/*", "seats", Keeps, &["players/0", "T1", "players/1", "T0"]),
    case("/matches/*", "finish", Acts, &[]),
    case("/matches/*", "cancel", Acts, &[]),
    case("/matches/*/hands/*", "correct", Keeps, &["summary/contract", "105", "dealer", "0"]),
    case("/matches/*/hands/*", "strike", Acts, &["reason", "Twice"]),
];

/// The forms that this club refuses whatever they hold, that deal only in keys and tokens, or that take a file.
/// Each has a test of its own.
const ELSEWHERE: &[(&str, &str)] = &[
    ("/sign-in", "sign-in"),
    ("/me", "open"),
    ("/me/privacy", "sign-out"),
    ("/me/matches/*", "invite"),
    ("/tournaments/*/sign-up", "stranger"),
    ("/branches", "key"),
    ("/players/*", "link"),
    ("/players/*", "unlink"),
    ("/players/cards", "cards"),
    ("/coming/*/entries", "all-here"),
    ("/players/import", "import"),
    ("/leagues/*/import", "import"),
    ("/tournaments/*/files", "import"),
    ("/tournaments/*/print", "cards"),
    ("/tournaments/*/entries/*", "remove"),
    ("/tournaments/*/rounds/*", "table"),
    ("/tournaments/*/rounds/*", "remove"),
    ("/tournaments/*/settings", "finish"),
    ("/matches/*", "revoke"),
    ("/matches/*", "seat-links"),
];

impl Case {
    fn address(&self, club: &Furnished) -> String {
        let entry = || id(&club.api.items(&format!("{}/entries", club.tournament))[0]);
        match self.page.split('/').collect::<Vec<_>>()[1..] {
            ["new"] => "/organiser/new?game=thousand".to_owned(),
            ["matches", "new"] => "/organiser/matches/new?game=thousand".to_owned(),
            ["me", "game"] => "/me/game?game=thousand".to_owned(),
            ["me", "matches", "*"] => club.casual.replace("/v1", "/me"),
            ["me", ..] => self.page.to_owned(),
            ["coming", ..] => desk(&club.coming) + "/entries",
            ["casual", "*"] => desk(&club.casual),
            ["players", "*"] => format!("/organiser/players/{}", club.players[0]),
            ["leagues", "*"] => desk(&club.league),
            ["tournaments", "*", "entries", "*"] => format!("{}/entries/{}", desk(&club.tournament), entry()),
            ["tournaments", ..] => desk(&club.tournament) + &self.page["/tournaments/*".len()..].replace('*', "1"),
            ["matches", ..] => desk(&club.tables[0]) + &self.page["/matches/*".len()..].replace('*', "1"),
            _ => format!("/organiser{}", self.page),
        }
    }

    /// The form as it is drawn now. Of the keys, the last is not the one that is signed in.
    fn open(&self, club: &Furnished) -> Form {
        let browser = if self.page.starts_with("/me") { &club.phone } else { &club.browser };
        let mut forms = browser.open(&self.address(club)).forms(self.form);
        assert!(!forms.is_empty(), "{} has no form {}", self.page, self.form);
        if self.form == "revoke" { forms.pop().unwrap() } else { forms.remove(0) }
    }

    /// The input with ids for its marks: `P` a player, `E` an entry, `A` an applicant,
    /// `T` and `S` a seat at the first and third table.
    fn input(&self, club: &Furnished) -> Vec<(String, String)> {
        let seat = |table: usize, seat: usize| club.api.get(&club.tables[table])["players"][seat].clone();
        let resolve = |word: &str| {
            let found = match word
                .split_at_checked(1)
                .and_then(|(mark, index)| Some((mark, index.parse::<usize>().ok()?)))
            {
                Some(("P", index)) => json!(club.players[index]),
                Some(("E", index)) => club.api.items(&format!("{}/entries", club.tournament))[index]["id"].clone(),
                Some(("A", index)) => club.api.items(&format!("{}/signups", club.coming))[index]["player_id"].clone(),
                Some(("T", index)) => seat(0, index),
                Some(("S", index)) => seat(2, index),
                _ => Value::from(word),
            };
            found.as_str().unwrap().to_owned()
        };
        let spelt = |text: &str| Vec::from_iter(text.split('/').map(resolve)).join("/");
        self.input.chunks(2).map(|pair| (spelt(pair[0]), spelt(pair[1]))).collect()
    }
}

/// Sends a form, and says yes if it asks. Returns what was taken, to be sent again.
fn take(form: Form) -> Form {
    let page = form.send();
    let asking = page.all_forms().find(Form::is_asking).map(Form::agreed);
    asking.inspect(|form| drop(form.send())).unwrap_or(form)
}

fn returned(page: &Page, form: &Form) -> Form {
    let is_same = |other: &Form| other.value("_about") == form.value("_about");
    page.forms(form.value("_do").unwrap()).into_iter().find(is_same).unwrap()
}

#[test]
fn every_form_has_a_case() {
    let server = Server::start();
    let club = Furnished::new(&server, "Same");
    let mut found = BTreeSet::new();
    for (browser, kind, address) in club.visits() {
        let forms = browser.open(&address);
        let names = forms.all_forms().filter(|form| form.value("_once").is_some());
        found.extend(names.map(|form| (kind.replace("/organiser", ""), form.value("_do").unwrap().to_owned())));
    }
    // These two kinds of page are the usual ones with a form or two more.
    for (kind, usual) in [("/coming/*/entries", "/tournaments/*/entries"), ("/casual/*", "/matches/*")] {
        let usual = Vec::from_iter(found.iter().filter(|it| it.0 == usual).map(|it| (kind.to_owned(), it.1.clone())));
        found.retain(|it| !usual.contains(it));
    }
    let listed = CASES.iter().map(|case| (case.page, case.form)).chain(ELSEWHERE.iter().copied());
    assert_eq!(found, listed.map(|(page, form)| (page.to_owned(), form.to_owned())).collect());
}

#[test]
fn an_untouched_form_changes_nothing_and_a_refused_one_keeps_what_was_typed() {
    let server = Server::start();
    let club = Furnished::new(&server, "Same");
    let before = club.state();
    for case in CASES {
        let form = case.open(&club);
        assert_eq!(kind_of(&form.action), kind_of(&case.address(&club)));
        if case.untouched != Acts {
            assert!([200, 422].contains(&form.answer().status), "{} of {}", case.form, case.page);
        }
        // It is too long for a name or a reason, and no number.
        let typed = |name: &str| format!("1 {name}, \"<&>'{}", "ж".repeat(2000));
        for name in form.typed_fields().iter().filter(|name| *name != "names").take(3) {
            let input = case.input(&club).into_iter().filter(|(other, _)| other != name);
            let sent =
                input.clone().fold(form.clone(), |form, (name, value)| form.set(&name, value)).set(name, typed(name));
            let kept = returned(&sent.expect(422), &form);
            for (name, value) in input.chain([(name.clone(), typed(name))]) {
                assert_eq!(kept.value(&name), Some(value.as_str()), "{} of {}", name, case.page);
            }
        }
        assert_eq!(club.state(), before, "{} of {}", case.form, case.page);
    }
}

#[test]
fn a_form_is_taken_once_stores_what_was_typed_and_is_not_undone_by_an_older_one() {
    let server = Server::start();
    for case in CASES {
        println!("{} of {}", case.form, case.page);
        let club = Furnished::new(&server, "Same");
        let before = club.state();
        let older = case.open(&club);
        let input = case.input(&club);
        let taken = take(input.iter().fold(case.open(&club), |form, (name, value)| form.set(name, value)));
        let after = club.state();
        assert_ne!(after, before, "it changed nothing");
        taken.send().says("This was done already");
        if case.untouched != Acts {
            assert!(older.answer().status < 500);
        }
        assert_eq!(club.state(), after, "it was taken twice, or undone");
        for (name, value) in input.iter().filter(|_| case.untouched == Keeps) {
            assert_eq!(case.open(&club).value(name), Some(value.as_str()), "{name}");
        }
    }
}

#[test]
fn an_older_tab_changes_only_its_own_fields_and_is_told_of_a_clash() {
    let server = Server::start();
    let club = Furnished::new(&server, "Same");
    let settings = || club.browser.open(&(desk(&club.tournament) + "/settings")).form("save");
    let older = settings();
    settings().set("rounds", 5).set("options/redeals", "weak_hand").untick("public").send();
    older.clone().set("name", "Cup").send();
    let stored = club.api.get(&club.tournament);
    let fields = [&stored["name"], &stored["rounds"], &stored["options"]["redeals"], &stored["public"]];
    assert_eq!(json!(fields), json!(["Cup", 5, ["weak_hand"], false]));

    let told = older.set("rounds", 4).expect(412).says("Someone else has changed this to “5”");
    assert_eq!(club.api.get(&club.tournament)["rounds"], 5);
    told.form("save").send();
    assert_eq!(club.api.get(&club.tournament)["rounds"], 4);
}
