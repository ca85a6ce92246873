//! The desk's forms for the card table, and what the replay draws from a game's table.

use cardroom::rules::{self, Setup};
use serde_json::{Value, json};

use super::browser::{Browser, desk};
use crate::support::{ADMIN_KEY, Api, Server};

#[test]
fn the_desk_hands_out_seats_warns_before_a_swap_and_puts_a_hand_back_to_paper() {
    let server = Server::start();
    let (admin, organiser) = (server.admin(), Browser::new(&server).signed_in(ADMIN_KEY));
    let table = admin.new_match(3, json!({}));
    let links = organiser.open(&desk(&table)).form("seat-links").send();
    let keys = Vec::from_iter(links.links().filter_map(|link| Some(link.split_once("#crk_")?.1.to_owned())));
    let seats = Vec::from_iter(keys.iter().map(|key| admin.with_key(&format!("crk_{key}"))));
    assert_eq!(Vec::from_iter(seats.iter().map(|seat| seat.get("/v1/me")["seat"].clone())), [0, 1, 2]);
    seats[0].send("PUT", &format!("{table}/hands/1/play"), json!({})).expect(201);

    let players = admin.get(&table)["players"].clone();
    let [first, second] = [0, 1].map(|seat| players[seat].as_str().unwrap());
    let swap = organiser.open(&desk(&table)).form("seats").set("players/0", second).set("players/1", first).send();
    assert!(swap.all_forms().any(|form| form.is_asking()) && admin.get(&table)["players"] == players);

    let page = organiser.open(&desk(&table));
    assert!(page.forms("hand").is_empty());
    let after = page.form("paper").send();
    assert_eq!((after.forms("hand").len(), &admin.get(&table)["hand_on_paper"]), (1, &json!(1)));
}

/// Stores the first simulated hand that has a move of this kind, and returns the address of its replay.
fn replay_with(admin: &Api, game: &str, seats: u8, action: &str) -> String {
    let simulate = |seed| rules::game(game).unwrap().simulate(&Setup { seats, ..Setup::default() }, seed, Some(1));
    let has_it = |hand: &Value| hand["record"]["moves"].as_array().unwrap().iter().any(|it| it["action"] == action);
    let hand = (0..500).map(|seed| json!(simulate(seed).unwrap().hands[0])).find(has_it).unwrap();
    let table = admin.new_match(seats.into(), json!({"game": game}));
    admin.create(&format!("{table}/hands"), hand);
    format!("{}/hands/1", table.replace("/v1", ""))
}

#[test]
fn a_replay_keeps_a_face_down_card_in_its_trick_shows_each_card_once_and_words_every_move() {
    let server = Server::start();
    let (admin, reader) = (server.admin(), Browser::new(&server).signed_in(ADMIN_KEY));
    let trekort = reader.open(&replay_with(&admin, "trekort", 4, "play_face_down")).html;
    let listed = trekort.split_once("class=\"contents\"").unwrap().1.split("<li>").filter(|it| it.contains("Trick "));
    let sizes = Vec::from_iter(listed.map(|step| step.matches("class=\"face\"").count()));
    assert!(sizes[0] >= 3 && sizes == [sizes[0]; 3], "{sizes:?}");

    let thousand = reader.open(&replay_with(&admin, "thousand", 3, "give")).html;
    assert_eq!(thousand.split_once("class=\"contents\"").unwrap().0.matches("class=\"face\"").count(), 24);

    let durak = reader.open(&(replay_with(&admin, "durak", 2, "beat") + "?step=1&lang=ru")).text();
    assert!(durak.contains("Пойти") && !durak.contains("attack"), "{durak}");
}
