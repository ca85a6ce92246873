//! Several instances on one database.

use std::sync::{Arc, Barrier};

use serde_json::{Value, json};

use super::repeats;
use crate::support::{Api, Database, Reply, Server, id, output, thousand};

/// Runs `work` for each item on a thread of its own, all at once.
pub fn together<T: Sync, R: Send, const N: usize>(items: &[T; N], work: impl Fn(usize, &T) -> R + Sync) -> [R; N] {
    let (gate, work) = (&Barrier::new(N), &work);
    std::thread::scope(|scope| {
        let start = |index| {
            scope.spawn(move || {
                gate.wait();
                work(index, &items[index])
            })
        };
        std::array::from_fn::<_, N, _>(start).map(|thread| thread.join().unwrap())
    })
}

pub fn pair() -> ([Server; 2], [Api; 2]) {
    let database = Arc::new(Database::new());
    let servers = together(&[(); 2], |_, ()| Server::on(database.clone(), |_| {}));
    let apis = servers.each_ref().map(Server::admin);
    (servers, apis)
}

/// Which of the two won, given that the other must be refused so.
#[track_caller]
pub fn winner(replies: &[Reply; 2], won: u16, lost: u16) -> usize {
    let statuses = replies.each_ref().map(|reply| reply.status);
    assert!(statuses == [won, lost] || statuses == [lost, won], "{:?}", replies.each_ref().map(Reply::text));
    usize::from(statuses[1] == won)
}

fn made_by(declarer: usize, contract: u32) -> Value {
    thousand(declarer, contract, [0, 1, 2].map(|seat| if seat == declarer { 110 } else { 5 }), &[])
}

#[test]
fn instances_that_start_together_migrate_once_and_make_one_club() {
    for _ in 0..repeats() {
        let database = Arc::new(Database::new());
        let servers = together(&[(); 4], |_, ()| Server::on(database.clone(), |_| {}));
        for server in &servers {
            assert_eq!([server.admin().items("/v1/clubs").len(), server.admin().items("/v1/keys").len()], [1, 1]);
        }
    }
}

#[test]
fn a_write_or_a_revoked_key_on_one_shows_at_once_on_the_other() {
    let (_servers, [one, other]) = pair();
    let players = one.players(3);
    let tournament = one.tournament(&players, Value::Null);
    let table = one.create(&format!("{tournament}/rounds"), json!({}))["tables"][0].take();
    let hands = format!("/v1/matches/{}/hands", table["match_id"].as_str().unwrap());
    let leader = || other.get(&format!("{tournament}/standings?live=true"))["items"][0]["players"][0].take();
    for (seat, contract) in [(0, 100), (1, 110)] {
        leader();
        one.create(&hands, made_by(seat, contract));
        assert_eq!(leader()["id"], table["players"][seat]);
    }
    one.send("PATCH", &format!("/v1/players/{}", id(&leader())), json!({"name": "Renamed"})).expect(200);
    assert_eq!(leader()["name"], "Renamed");

    let key = one.create("/v1/keys", json!({"name": "Lost phone", "role": "scorer"}));
    other.with_key_of(&key).get(&hands);
    one.send("DELETE", &format!("/v1/keys/{}", id(&key)), Value::Null).expect(204);
    other.with_key_of(&key).send("GET", &hands, Value::Null).refused(401, "unauthorized");
}

#[test]
fn of_two_that_race_for_a_hand_or_a_correction_one_wins() {
    let (servers, apis) = pair();
    for _ in 0..3 * repeats() {
        let path = apis[0].new_match(3, Value::Null);
        let (first, second) = (format!("{path}/hands/1"), format!("{path}/hands/2"));
        let declarer = || apis[1].get(&path)["sheet"]["hands"][0]["summary"]["declarer"].take();
        let replies = together(&apis, |index, api| api.send("PUT", &first, made_by(index, 100)));
        assert_eq!(declarer(), winner(&replies, 201, 409));

        let correctors = apis.each_ref().map(|api| api.matching(&first));
        let replies = together(&correctors, |index, api| api.send("PUT", &first, made_by(index, 105)));
        assert_eq!(declarer(), winner(&replies, 200, 412));

        // A correction and the next hand both stand, in whichever order they come.
        together(
            &[(apis[0].matching(&first), &first, 200), (apis[1].clone(), &second, 201)],
            |_, (api, hand, status)| api.send("PUT", hand, made_by(2, 110)).expect(*status),
        );
        assert_eq!(apis[0].get(&path)["sheet"]["totals"], json!([10, 10, 220]));

        let repeat =
            |_, api: &Api| api.with("Idempotency-Key", &path).create(&format!("{path}/hands"), made_by(0, 100));
        let [answer, repeated] = together(&apis, repeat);
        assert_eq!((answer, apis[0].items(&format!("{path}/hands")).len()), (repeated, 3));
    }
    output(&mut servers[0].database.command(&["check"]));
}

#[test]
fn of_two_that_race_for_a_round_one_seats_it() {
    let (_servers, apis) = pair();
    let players = apis[0].players(6);
    for body in [json!({}), json!({"number": 1})].iter().cycle().take(2 * repeats()) {
        let tournament = apis[0].tournament(&players, Value::Null);
        let rounds = format!("{tournament}/rounds");
        winner(&together(&apis, |_, api| api.send("POST", &rounds, body.clone())), 201, 409);
        let seated = apis[1].items(&rounds);
        assert_eq!((seated.len(), seated[0]["tables"].as_array().unwrap().len()), (1, 2));
    }
}
