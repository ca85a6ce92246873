//! Every refereed game is played through seats' tokens, and nothing that a seat or a spectator reads has a hidden card.

use std::collections::BTreeSet;

use cardroom::rules::{self, Json, Rng, Seat, Setup, Viewer};
use serde_json::{Value, json};

use crate::changes::{changes, now};
use crate::play::{any_move, seat_tokens};
use crate::support::{Api, Events, Server};

/// Everything is read after each of the first moves, and then after one in so many.
const WATCHED_CLOSELY: usize = 4;
const WATCHED_EVERY: usize = 25;
/// Random play makes some hands very long. One that gets this far is checked as far as it got.
const LONGEST_HAND: usize = 250;

/// What was read, by whom, after how many moves.
type Readings = Vec<(Viewer, usize, Value)>;

#[test]
fn no_game_shows_a_hidden_card() {
    let mut games = Server::start().anonymous().items("/v1/games");
    let only = std::env::var("GAMES").ok();
    games.retain(|game| game["refereed"] == true);
    games.retain(|game| only.as_ref().is_none_or(|only| only.split(',').any(|id| game["id"] == id)));
    assert!(!games.is_empty());
    std::thread::scope(|scope| {
        for share in games.chunks(games.len().div_ceil(4)) {
            scope.spawn(|| share.iter().for_each(|game| play_a_hand(&Server::start(), &crate::support::id(game))));
        }
    });
}

fn play_a_hand(server: &Server, game: &str) {
    let (admin, rules) = (server.admin(), rules::game(game).unwrap());
    let seats = rules.usual_seats(&rules.options(None, None).unwrap()).unwrap();
    let players = admin.players(seats.into());
    let tournament = admin.tournament(&players, json!({"game": game, "public": true}));
    let round = admin.create(&format!("{tournament}/rounds"), json!({"tables": [{"players": players}]}));
    let table = format!("/v1/matches/{}", round["tables"][0]["match_id"].as_str().unwrap());
    let (phones, mut cursor) = (seat_tokens(&admin, &table), now(&admin));
    let mut readers = Vec::from_iter((0..).zip(&phones).map(|(seat, api)| (Viewer::Seat(Seat(seat)), api.clone())));
    let onlookers = [server.anonymous(), admin.clone(), crate::tokens::token(&admin, &table, json!({}))];
    readers.extend(onlookers.map(|api| (Viewer::Spectator, api)));
    let following = [0, seats, seats + 1].map(|index| &readers[usize::from(index)]);
    let streams =
        Vec::from_iter(following.iter().map(|(viewer, api)| (*viewer, api.follow(&format!("{table}/events")))));
    let mut before_the_deal = BTreeSet::new();
    words(&admin.get(&table), &mut before_the_deal);

    let (hand, mut rng, mut readings) = (format!("{table}/hands/1"), Rng::seeded(1), Readings::new());
    let record = std::thread::scope(|scope| {
        let listeners =
            Vec::from_iter(streams.into_iter().map(|(viewer, events)| scope.spawn(move || listen(viewer, events))));
        // The streams end with their tournament, however this ends.
        let _ending = OnDrop(|| drop(admin.try_bytes("DELETE", &tournament, b"")));
        let (mut turn, mut mover) = (phones[0].send("PUT", &format!("{hand}/play"), json!({})).expect(201), 0);
        for step in 0..LONGEST_HAND {
            let Some(next) = turn["play"]["next_move"].as_u64().map(|next| next as usize) else { break };
            readings.push((Viewer::Seat(Seat(mover as u8)), next - 1, turn.clone()));
            if step < WATCHED_CLOSELY || step % WATCHED_EVERY == 0 {
                readings.push((Viewer::Spectator, next - 1, json!(changes(&admin, &mut cursor))));
                readings.extend(readers.iter().map(|(viewer, api)| (*viewer, next - 1, pry(api, &table, next))));
            }
            let mut waited_for = Vec::from_iter(turn["play"]["to_move"].as_array().unwrap().iter().cloned());
            rng.shuffle(&mut waited_for);
            let choice = waited_for.iter().map(|seat| seat.as_u64().unwrap() as usize).find_map(|seat| {
                let play = if seat == mover { turn["play"].clone() } else { phones[seat].get(&format!("{hand}/play")) };
                readings.push((Viewer::Seat(Seat(seat as u8)), next - 1, play.clone()));
                Some((seat, any_move(&play, &mut rng)?))
            });
            let (seat, chosen) = choice.unwrap_or_else(|| panic!("nobody can move in {game}: {turn}"));
            let path = format!("{hand}/moves/{next}");
            (mover, turn) = (seat, phones[seat].send("PUT", &path, chosen.clone()).expect(201));
            if step % 7 == 0 || turn["play"].is_null() {
                assert_eq!(phones[seat].send("PUT", &path, chosen).expect(200), turn, "a repeat in {game}");
            }
        }
        let record = turn["scored"]["hand"].get("record").cloned().unwrap_or_else(|| unfinished_record(server));
        drop(_ending);
        readings.extend(listeners.into_iter().flat_map(|listener| listener.join().unwrap()));
        record
    });
    check(game, seats, &record, &readings, &before_the_deal);
}

/// Only the database has it.
fn unfinished_record(server: &Server) -> Value {
    let mut database = server.database.connect();
    let mut read = |query| database.texts(query).into_iter().map(|text| serde_json::from_str::<Value>(&text).unwrap());
    let moves =
        Vec::from_iter(read("SELECT made FROM moves ORDER BY number").map(|made| made["applied"]["full"].clone()));
    json!({"deal": read("SELECT opening FROM plays").next().unwrap()["deal"], "moves": moves})
}

struct OnDrop<F: Fn()>(F);

impl<F: Fn()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

/// The events that show the hand in play.
fn listen(viewer: Viewer, events: Events) -> Readings {
    events.filter_map(|event| Some((viewer, event["play"]["next_move"].as_u64()? as usize - 1, event))).collect()
}

/// All that this reader can get, refusals included, without changing anything.
fn pry(api: &Api, table: &str, next: usize) -> Value {
    let reads = ["", "/hands", "/hands/1", "/hands/1/play", "/hands/1/moves?limit=1000", "/history"];
    let reads = reads.map(|path| api.send("GET", &format!("{table}{path}"), Value::Null));
    let nonsense = json!({"action": "peek"});
    let writes =
        [next.max(2) - 1, next].map(|it| api.send("PUT", &format!("{table}/hands/1/moves/{it}"), nonsense.clone()));
    let dealt_again = api.send("PUT", &format!("{table}/hands/1/play"), json!({}));
    let replies = reads.into_iter().chain(writes).chain([dealt_again]);
    replies.inspect(|reply| assert!(reply.status < 500)).map(|reply| reply.expect(reply.status)).collect()
}

/// Replays the record to learn what each viewer had seen by then.
fn check(game: &str, seats: u8, record: &Value, readings: &Readings, harmless: &BTreeSet<String>) {
    let scorer = rules::game(game).unwrap().open(&Setup { seats, ..Setup::default() });
    let (scorer, moves) = (scorer.unwrap(), record["moves"].as_array().unwrap());
    for viewer in (0..seats).map(|seat| Viewer::Seat(Seat(seat))).chain([Viewer::Spectator]) {
        let mut hand = scorer.begin(scorer.next_dealer(), &Json::of(&record["deal"])).unwrap();
        let mut hidden = &BTreeSet::from_iter(hand.cards_seen(Viewer::Referee)) - harmless;
        for (count, made) in moves.iter().enumerate() {
            hidden = &hidden - &BTreeSet::from_iter(hand.cards_seen(viewer));
            for (.., reading) in readings.iter().filter(|reading| (reading.0, reading.1) == (viewer, count)) {
                let mut read = BTreeSet::new();
                words(reading, &mut read);
                assert!(hidden.is_disjoint(&read), "{game} shows {viewer:?} {:?} in {reading}", &hidden & &read);
            }
            hand.apply(&Json::of(made)).unwrap();
        }
    }
}

fn words(value: &Value, found: &mut BTreeSet<String>) {
    match value {
        Value::String(text) => found.extend(text.split([' ', ',', '.', '“', '”']).map(str::to_owned)),
        Value::Array(items) => items.iter().for_each(|item| words(item, found)),
        Value::Object(fields) => fields.iter().for_each(|(name, field)| {
            found.insert(name.clone());
            words(field, found);
        }),
        _ => {}
    }
}
