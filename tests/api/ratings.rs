//! Whatever happens on a night, what the service keeps equals what its matches give when worked out afresh.

use std::collections::BTreeMap;

use cardroom::rules::Rng;
use cardroom::tournament::ratings::{Ratings, Team};
use serde_json::{Value, json};

use crate::support::{Api, Server, id, texts};

const BYE_SCORE: i64 = 250;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn random_totals(rng: &mut Rng, seats: usize) -> Vec<i64> {
    (0..seats).map(|_| 100 * rng.below(8) as i64 - 200).collect()
}

/// One thing that happens, to a random entry or match.
fn mishap(api: &Api, night: &str, outsiders: &mut Vec<String>, rng: &mut Rng) {
    let entries = api.items(&format!("{night}/entries"));
    let matches = api.items(&format!("/v1/matches?tournament_id={}", night.rsplit('/').next().unwrap()));
    let (entry, table) = (rng.pick(&entries).unwrap(), rng.pick(&matches).unwrap());
    let (entry_path, path) = (format!("{night}/entries/{}", id(entry)), format!("/v1/matches/{}", id(table)));
    match rng.below(7) {
        0 => drop(api.create(&format!("{night}/entries"), json!({"players": [outsiders.pop()]}))),
        1 => drop(api.send("PATCH", &entry_path, json!({"status": "withdrawn"})).expect(200)),
        2 => drop(api.send("PATCH", &entry_path, json!({"status": "active"})).expect(200)),
        3 => drop(api.create(
            &format!("{night}/adjustments"),
            json!({"entry_id": entry["id"], "points": -50, "reason": "Late"}),
        )),
        _ if table["status"] == "cancelled" => drop(api.send("POST", &format!("{path}/reopen"), json!({})).expect(200)),
        4 => drop(api.send("POST", &format!("{path}/cancel"), json!({})).expect(200)),
        5 => {
            let change = json!({"player": table["players"][0], "substitute": outsiders.pop()});
            api.send("POST", &format!("{night}/rounds/{}/substitute", table["round"]), change).expect(200);
        }
        _ => drop(api.post_totals(&path, &random_totals(rng, list(&table["players"]).len()))),
    }
}

fn play_round(api: &Api, night: &str, byes: &mut BTreeMap<String, u32>, rng: &mut Rng) {
    let entries = api.items(&format!("{night}/entries"));
    let mut active: Vec<_> = entries.iter().filter(|entry| entry["status"] == "active").map(id).collect();
    let round = api.create(&format!("{night}/rounds"), json!({}));
    let seated: Vec<_> = list(&round["tables"]).iter().flat_map(|table| texts(&table["entries"])).collect();
    let mut placed = [seated.clone(), texts(&round["byes"])].concat();
    placed.sort();
    active.sort();
    assert_eq!(placed, active, "everyone present has one place");
    for bye in texts(&round["byes"]) {
        let had = |entry| byes.get(entry).copied().unwrap_or(0);
        assert!(seated.iter().all(|other| had(other) >= had(&bye)), "a second bye before everyone has had one");
        *byes.entry(bye).or_default() += 1;
    }
    for table in list(&round["tables"]) {
        let totals = random_totals(rng, list(&table["players"]).len());
        api.post_totals(&format!("/v1/matches/{}", table["match_id"].as_str().unwrap()), &totals);
    }
}

/// Each entry's player, rank and score, for those who took part.
fn fresh_standings(api: &Api, night: &str) -> BTreeMap<String, (usize, i64)> {
    let mut scores = BTreeMap::<String, i64>::new();
    for round in api.items(&format!("{night}/rounds")) {
        texts(&round["byes"]).into_iter().for_each(|entry| *scores.entry(entry).or_default() += BYE_SCORE);
        for table in list(&round["tables"]) {
            for (entry, total) in texts(&table["entries"]).into_iter().zip(list(&table["totals"])) {
                *scores.entry(entry).or_default() +=
                    if table["status"] == "finished" { total.as_i64().unwrap() } else { 0 };
            }
        }
    }
    for given in api.items(&format!("{night}/adjustments")) {
        scores
            .entry(given["entry_id"].as_str().unwrap().to_owned())
            .and_modify(|it| *it += given["points"].as_i64().unwrap());
    }
    let row = |entry: &Value| {
        let own = *scores.get(&id(entry))?;
        Some((texts(&entry["players"]).remove(0), (1 + scores.values().filter(|&&other| other > own).count(), own)))
    };
    api.items(&format!("{night}/entries")).iter().filter_map(row).collect()
}

#[track_caller]
fn assert_ratings_are_fresh(api: &Api) {
    let mut matches = api.items("/v1/matches?status=finished&limit=1000");
    matches.sort_by_key(|it| (it["played_at"].to_string(), it["round"].as_u64(), it["table"].as_u64()));
    let mut fresh = Ratings::default();
    for table in matches {
        let places = list(&table["sheet"]["places"]).iter().map(|place| place.as_u64().unwrap() as u32);
        let teams =
            texts(&table["players"]).into_iter().zip(places).map(|(it, place)| Team { players: vec![it], place });
        fresh.apply(&Vec::from_iter(teams));
    }
    let fresh = fresh.ranked().into_iter().map(|(rank, player, it)| json!([rank, player, it.mu, it.sigma, it.played]));
    let kept = api.items("/v1/ratings?game=thousand");
    let kept = kept.iter().map(|it| json!([it["rank"], it["player"]["id"], it["mu"], it["sigma"], it["played"]]));
    assert_eq!(Vec::from_iter(kept), Vec::from_iter(fresh));
}

#[track_caller]
fn assert_all_is_fresh(api: &Api, nights: &[String], league: &str) {
    let mut earned = BTreeMap::<String, usize>::new();
    for night in nights {
        let fresh = fresh_standings(api, night);
        let row = |it: &Value| {
            (id(&it["players"][0]), (it["rank"].as_u64().unwrap() as usize, it["score"].as_i64().unwrap()))
        };
        let kept = api.items(&format!("{night}/standings"));
        assert_eq!(BTreeMap::from_iter(kept.iter().filter(|it| it["absent"] == false).map(row)), fresh);
        let has_result = kept.iter().any(|row| row["played"] != 0);
        for (player, own) in fresh.iter().filter(|_| has_result) {
            *earned.entry(player.clone()).or_default() += 1 + fresh.values().filter(|other| other.0 > own.0).count();
        }
    }
    let kept = api.items(&format!("{league}/standings?live=true"));
    assert_eq!(
        BTreeMap::from_iter(kept.iter().map(|it| (id(&it["player"]), it["score"].as_u64().unwrap() as usize))),
        earned
    );
    assert_ratings_are_fresh(api);
}

#[test]
fn random_nights_equal_a_computation_from_scratch() {
    let server = Server::start();
    for (seed, pairing, sizes) in [(1, "rotation", json!([4])), (2, "swiss", json!([3])), (3, "swiss", json!([2]))] {
        let (api, mut rng) = (server.new_club(), Rng::seeded(seed));
        let (regulars, mut outsiders, mut nights) = (api.players(11), api.players(24), Vec::new());
        let league = format!("/v1/leagues/{}", id(&api.create("/v1/leagues", json!({"name": "Season"}))));
        for played_at in ["2026-02-01T19:00:00Z", "2026-01-01T19:00:00Z"] {
            let settings = json!({"pairing": pairing, "table_sizes": sizes, "tiebreaks": [], "bye_score": BYE_SCORE,
                                  "played_at": played_at, "seed": seed});
            let (night, mut byes) = (api.tournament(&regulars, settings), BTreeMap::new());
            api.send("PUT", &format!("{league}{}", &night["/v1".len()..]), Value::Null).expect(204);
            nights.push(night.clone());
            for _ in 0..4 {
                play_round(&api, &night, &mut byes, &mut rng);
                for _ in 0..3 {
                    mishap(&api, rng.pick(&nights).unwrap(), &mut outsiders, &mut rng);
                    assert_all_is_fresh(&api, &nights, &league);
                }
            }
        }
    }
}

#[test]
fn ratings_resume_truly_from_their_checkpoints() {
    let server = Server::start();
    let (api, mut rng) = (server.admin(), Rng::seeded(1));
    let mut file = "round,table,player,score\n".to_owned();
    for (round, player) in (1..=30).flat_map(|round| (0..30).map(move |player| (round, player))) {
        file += &format!("{round},{},N{player},{}\n", (player + round) % 30 / 3 + 1, rng.below(500));
    }
    let night = api.tournament(&[], json!({}));
    api.bytes("POST", &format!("{night}/import"), file.as_bytes()).expect(200);
    let matches = api.items("/v1/matches?limit=1000");
    for index in [299, 256, 255, 0, 200, 128, 290] {
        assert_ratings_are_fresh(&api);
        let path = format!("/v1/matches/{}", id(&matches[index]));
        match index % 3 {
            0 => drop(api.send("POST", &format!("{path}/cancel"), json!({})).expect(200)),
            1 => drop(api.send("PATCH", &path, json!({"played_at": "2020-01-01T00:00:00Z"})).expect(200)),
            _ => drop(api.post_totals(&path, &[0, 0, 900])),
        }
    }
    assert_ratings_are_fresh(&api);
}
