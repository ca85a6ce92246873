//! The things that an organiser does on a night. A new feature joins the kit with a line in [`ACTIONS`].

use std::collections::BTreeSet;

use cardroom::rules::{self, Rng};
use serde_json::{Value, json};

use super::club::{Club, TEAMS, UNSEEN_NAMES, with_league};
use super::facts::{Entry, Id, Night, Round, Table};
use super::plan::scorings;
use super::regulations::regulations;
use crate::support::{Api, Reply, id};

pub struct Action {
    pub name: &'static str,
    /// How often it happens, against the others.
    pub weight: usize,
    /// Gives `None` where the night has nothing to do it to.
    pub run: fn(&mut Turn) -> Option<()>,
}

macro_rules! actions {
    ($($name:ident: $weight:literal),* $(,)?) => {
        &[$(Action { name: stringify!($name), weight: $weight, run: $name }),*]
    };
}

pub const ACTIONS: &[Action] = actions![
    next_round: 16, hand_in_all: 6, seat_by_hand: 1, start_knockout: 3, seat_again: 2, remove_round: 1,
    begin_stage_by_hand: 3, write_scores: 4, correct_scores: 3,
    seat_table: 3, swap: 2, substitute: 3,
    post_totals: 2, post_as_scorer: 1, post_places: 2, forfeit: 5, record_hand: 2, end_match: 1, resign: 2, clear_result: 1,
    cancel: 3, reopen: 3,
    enter: 2, come_or_go: 3, change_players: 2, describe_entry: 3, remove_entry: 2,
    give_penalty: 2, change_penalty: 2,
    merge: 4, delete_player: 1, rename: 1,
    import_old_export: 4, change_scoring: 1, change_regulations: 2, finish_or_reopen: 1,
];

/// One step under way.
pub struct Turn<'a> {
    pub club: &'a Club,
    pub api: Api,
    pub scorer: Api,
    pub night: &'a Night,
    pub players_an_entry: usize,
    pub rng: Rng,
    pub was_taken: bool,
}

impl<'a> Turn<'a> {
    fn send(&mut self, method: &str, path: &str, body: Value) -> Option<()> {
        let reply = self.api.with("If-Match", "*").send(method, path, body.clone());
        self.note(format!("{method} {path} {body}"), &reply)
    }

    /// Gives `None` for a refusal. The service may refuse a step, but it must not fail.
    fn note(&mut self, request: String, reply: &Reply) -> Option<()> {
        self.club.log.lock().unwrap().requests.push(format!("{request}: {}", reply.status));
        assert!([200, 201, 204, 404, 409, 422].contains(&reply.status), "{}", reply.text());
        self.was_taken |= reply.status < 300;
        (reply.status < 300).then_some(())
    }

    fn send_under(&mut self, method: &str, tail: &str, body: Value) -> Option<()> {
        self.send(method, &format!("{}/{tail}", self.night.path), body)
    }

    fn pick<T: Clone>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        self.rng.pick(&Vec::from_iter(items)).cloned()
    }

    /// The latest round is likelier than the others.
    fn round(&mut self) -> Option<&'a Round> {
        let rounds = &self.night.rounds;
        if self.rng.below(2) == 0 { rounds.last() } else { self.pick(rounds) }
    }

    fn table(&mut self) -> Option<&'a Table> {
        self.round().and_then(|round| self.pick(&round.tables))
    }

    fn entry(&mut self) -> Option<&'a Entry> {
        self.pick(&self.night.entries)
    }

    /// The club's players, shuffled.
    fn players(&mut self) -> Vec<Id> {
        let mut players = Vec::from_iter(self.api.items("/v1/players").iter().map(id));
        self.rng.shuffle(&mut players);
        players
    }

    fn outsiders(&mut self) -> Vec<Id> {
        let entries = &self.night.entries;
        self.players().into_iter().filter(|it| entries.iter().all(|entry| !entry.players.contains(it))).collect()
    }

    /// Few values are used, so that there are many ties.
    fn totals(&mut self, table: &Table) -> Vec<i64> {
        table.sides.iter().map(|_| 50 * self.rng.below(7) as i64 - 100).collect()
    }

    fn post(&mut self, table: &Table, result: Value) -> Option<()> {
        self.send("PUT", &format!("{}/result", table.path()), result)
    }

    /// Takes the entries for one table from the end of `waiting`, and seats partners across from each other.
    fn lineup(&mut self, waiting: &mut Vec<&Entry>) -> Option<Value> {
        let sizes = self.night.tournament.table_sizes.iter().map(|&seats| usize::from(seats) / self.players_an_entry);
        let count = self.pick(sizes.filter(|&count| count <= waiting.len()).collect::<Vec<_>>())?;
        let entries = waiting.split_off(waiting.len() - count);
        let seats = (0..self.players_an_entry).flat_map(|nth| entries.iter().map(move |entry| &entry.players[nth]));
        Some(json!({"players": Vec::from_iter(seats)}))
    }

    /// Totals for most of these entries.
    fn scores<'e>(&mut self, entries: impl IntoIterator<Item = &'e Id>) -> Value {
        let score = |entry| {
            let total = [-50.0, 0.0, 12.5, 100.0, 100.0].get(self.rng.below(6))?;
            Some(json!({"entry_id": entry, "total": total}))
        };
        json!({"scores": Vec::from_iter(entries.into_iter().filter_map(score))})
    }

    fn shuffled_entries(&mut self) -> Vec<&'a Entry> {
        let mut entries = Vec::from_iter(&self.night.entries);
        self.rng.shuffle(&mut entries);
        entries
    }
}

fn hand_in_all(turn: &mut Turn) -> Option<()> {
    for (_, table) in turn.night.tables().filter(|(_, table)| table.is_awaited()) {
        let totals = turn.totals(table);
        turn.post(table, json!({"totals": totals}));
    }
    Some(())
}

fn next_round(turn: &mut Turn) -> Option<()> {
    hand_in_all(turn);
    turn.send_under("POST", "rounds", json!({}))
}

/// Deals everyone into the first stage's groups, or six at random into a later one's.
fn begin_stage_by_hand(turn: &mut Turn) -> Option<()> {
    hand_in_all(turn);
    let stage = turn.night.rounds.last().map_or(1, |round| round.stage + 1);
    let count = turn.night.settings_of(stage).regulations.groups.unwrap_or(1);
    let mut entries = turn.shuffled_entries();
    entries.truncate(if stage == 1 { usize::MAX } else { 6 });
    let group = |first| Vec::from_iter(entries.iter().skip(first).step_by(count).map(|entry| &entry.id));
    turn.send_under("POST", "rounds", json!({"groups": Vec::from_iter((0..count).map(group))}))
}

/// In a later stage, only those who were in the last round get a score.
fn write_scores(turn: &mut Turn) -> Option<()> {
    let everyone = || turn.night.entries.iter().map(|entry| &entry.id).collect();
    let entries = turn.night.rounds.last().filter(|round| round.stage > 1).map_or_else(everyone, Round::placed);
    let scores = turn.scores(entries);
    turn.send_under("POST", "rounds", scores)
}

fn correct_scores(turn: &mut Turn) -> Option<()> {
    let Some(round) = turn.pick(turn.night.rounds.iter().filter(|round| !round.scores.is_empty())) else {
        write_scores(turn)?;
        let scores = turn.scores(turn.night.entries.iter().map(|entry| &entry.id));
        return turn.send_under("PUT", &format!("rounds/{}", turn.night.rounds.len() + 1), scores);
    };
    let latest = turn.night.entries.last().map(|entry| &entry.id);
    let scores = turn.scores(BTreeSet::from_iter(round.placed().into_iter().chain(latest)));
    turn.send_under("PUT", &format!("rounds/{}", round.number), scores)
}

fn seat_by_hand(turn: &mut Turn) -> Option<()> {
    let mut waiting = turn.shuffled_entries();
    let tables = Vec::from_iter(std::iter::from_fn(|| turn.lineup(&mut waiting)).take(2));
    turn.send_under("POST", "rounds", json!({"tables": tables}))
}

fn start_knockout(turn: &mut Turn) -> Option<()> {
    hand_in_all(turn);
    let top = 2 + turn.rng.below(7);
    turn.send_under("POST", "rounds", json!({"pairing": "knockout", "top": top}))
}

fn seat_again(turn: &mut Turn) -> Option<()> {
    let round = turn.round()?;
    turn.send_under("PUT", &format!("rounds/{}", round.number), json!({}))
}

fn remove_round(turn: &mut Turn) -> Option<()> {
    turn.send_under("DELETE", &format!("rounds/{}", turn.night.rounds.len()), Value::Null)
}

/// Adds a table for those who have none, or seats one anew.
fn seat_table(turn: &mut Turn) -> Option<()> {
    let round = turn.round()?;
    let next = round.tables.last().map_or(1, |table| table.number + 1);
    let number = if turn.rng.below(3) == 0 { 1 + turn.rng.below(next) } else { next };
    let others = Vec::from_iter(round.tables.iter().filter(|table| table.number != number && !table.is_cancelled()));
    let mut waiting = turn.shuffled_entries();
    waiting.retain(|entry| others.iter().all(|table| !table.entries.contains(&entry.id)));
    let lineup = turn.lineup(&mut waiting)?;
    turn.send_under("PUT", &format!("rounds/{}/tables/{number}", round.number), lineup)
}

/// Tables that have begun refuse it, and so do two groups, so it mostly takes two of one group at open tables.
fn swap(turn: &mut Turn) -> Option<()> {
    let round = turn.night.rounds.last()?;
    let open = round.tables.iter().filter(|table| table.status == "open" && table.hand_count == 0);
    let seats = Vec::from_iter(open.flat_map(|table| table.players.iter().zip(&table.entries)));
    let group = |entry: &Id| round.groups.iter().position(|group| group.contains(entry));
    let (first, own) = turn.pick(seats.clone()).or_else(|| {
        let table = turn.pick(&round.tables)?;
        Some((&table.players[0], &table.entries[0]))
    })?;
    let near = turn.pick(seats.iter().filter(|(_, entry)| *entry != own && group(entry) == group(own)).map(|it| it.0));
    let second = near.filter(|_| turn.rng.below(3) > 0).or_else(|| Some(&turn.entry()?.players[0]))?;
    turn.send_under("POST", &format!("rounds/{}/swap", round.number), json!({"players": [first, second]}))
}

/// Half of the time, whoever has the bye stands in.
fn substitute(turn: &mut Turn) -> Option<()> {
    let round = turn.round()?;
    let player = turn.pick(round.tables.iter().flat_map(|table| &table.players))?;
    let resting = turn.night.entries.iter().find(|entry| round.byes.contains(&entry.id));
    let resting = resting.filter(|_| turn.rng.below(2) == 0).map(|entry| entry.players[0].clone());
    let substitute = resting.or_else(|| turn.players().pop())?;
    let change = json!({"player": player, "substitute": substitute});
    turn.send_under("POST", &format!("rounds/{}/substitute", round.number), change)
}

fn post_totals(turn: &mut Turn) -> Option<()> {
    let table = turn.table()?;
    let totals = turn.totals(table);
    turn.post(table, json!({"totals": totals}))
}

/// Where results are confirmed, this one does not count yet.
fn post_as_scorer(turn: &mut Turn) -> Option<()> {
    turn.api = turn.scorer.clone();
    post_totals(turn)
}

fn post_places(turn: &mut Turn) -> Option<()> {
    let table = turn.table()?;
    let places = Vec::from_iter(table.sides.iter().map(|_| 1 + turn.rng.below(table.sides.len())));
    let totals = (turn.rng.below(3) == 0).then(|| turn.totals(table));
    turn.post(table, json!({"places": places, "totals": totals}))
}

fn forfeit(turn: &mut Turn) -> Option<()> {
    let table = turn.table()?;
    let count = 1 + turn.rng.below(3);
    let sides = Vec::from_iter((0..count).map(|_| turn.rng.below(table.sides.len())));
    let totals = (turn.rng.below(2) == 0).then(|| turn.totals(table));
    turn.post(table, json!({"forfeit": sides, "totals": totals}))
}

fn record_hand(turn: &mut Turn) -> Option<()> {
    let table = turn.pick(turn.night.tables().map(|(_, table)| table).filter(|table| table.status == "open"))?;
    let game = rules::game(&turn.night.tournament.game).unwrap();
    let setup = turn.night.setup(table.players.len() as u8);
    let hand = match game.refereed() {
        true => json!(game.simulate(&setup, turn.rng.below(1000) as u64, Some(1)).unwrap().hands.pop()?),
        false => json!({"summary": {"points": turn.totals(table)}}),
    };
    turn.send("POST", &format!("{}/hands", table.path()), hand)
}

fn decide(turn: &mut Turn, method: &str, tail: &str) -> Option<()> {
    let table = turn.table()?;
    turn.send(method, &format!("{}/{tail}", table.path()), Value::Null)
}

fn end_match(turn: &mut Turn) -> Option<()> {
    decide(turn, "POST", "finish")
}

fn resign(turn: &mut Turn) -> Option<()> {
    let table = turn.table()?;
    let seat = turn.rng.below(table.players.len());
    turn.send("POST", &format!("{}/resign", table.path()), json!({"seat": seat}))
}

fn clear_result(turn: &mut Turn) -> Option<()> {
    decide(turn, "DELETE", "result")
}

fn cancel(turn: &mut Turn) -> Option<()> {
    decide(turn, "POST", "cancel")
}

fn reopen(turn: &mut Turn) -> Option<()> {
    let cancelled = turn.pick(turn.night.tables().map(|(_, table)| table).filter(|table| table.is_cancelled()));
    let table = cancelled.or_else(|| turn.table())?;
    turn.send("POST", &format!("{}/reopen", table.path()), Value::Null)
}

fn enter(turn: &mut Turn) -> Option<()> {
    if turn.rng.below(2) == 0 {
        return sign_up(turn);
    }
    let outsiders = turn.outsiders();
    turn.send_under("POST", "entries", json!({"players": outsiders.get(..turn.players_an_entry)?}))
}

/// A stranger asks for a place in a full night. Once that is too late, the desk puts a member in line.
fn sign_up(turn: &mut Turn) -> Option<()> {
    let full = json!({"signup": {"capacity": turn.night.entries.len().max(2)}});
    if turn.night.rounds.is_empty() && turn.send("PATCH", &turn.night.path, full).is_some() {
        turn.api = turn.api.without_key();
        return turn.send_under("POST", "signups", json!({"name": UNSEEN_NAMES[0]}));
    }
    let outsiders = turn.outsiders();
    let entry = json!({"players": outsiders.get(..turn.players_an_entry)?, "status": "waiting"});
    turn.send_under("POST", "entries", entry)
}

fn come_or_go(turn: &mut Turn) -> Option<()> {
    let entry = turn.pick(turn.night.entries.iter().chain(&turn.night.waiting))?;
    let change = match turn.rng.below(3) {
        _ if entry.status != "active" => json!({"status": "active"}),
        0 => json!({"status": "withdrawn"}),
        1 => json!({"status": "away"}),
        _ => json!({"sits_out": [turn.night.rounds.len() + 1]}),
    };
    turn.send_under("PATCH", &format!("entries/{}", entry.id), change)
}

fn change_players(turn: &mut Turn) -> Option<()> {
    let entry = turn.entry()?;
    let mut players = entry.players.clone();
    players[turn.rng.below(entry.players.len())] = turn.outsiders().pop()?;
    turn.send_under("PATCH", &format!("entries/{}", entry.id), json!({"players": players}))
}

fn describe_entry(turn: &mut Turn) -> Option<()> {
    let entry = turn.entry()?;
    let change = match turn.rng.below(3) {
        0 => json!({"ranked": !entry.ranked}),
        1 => json!({"team": turn.pick(TEAMS)}),
        _ => json!({"name": turn.pick([Some("@Aces"), Some("007"), None])}),
    };
    turn.send_under("PATCH", &format!("entries/{}", entry.id), change)
}

fn remove_entry(turn: &mut Turn) -> Option<()> {
    let entry = turn.night.entries.last()?;
    turn.send_under("DELETE", &format!("entries/{}", entry.id), Value::Null)
}

fn give_penalty(turn: &mut Turn) -> Option<()> {
    let entry = turn.entry()?;
    let points = turn.pick([-150.0, -2.5, 1.0, 50.0]);
    let reason = turn.pick(["Late", "-1,  \"twice\"", "#N/A", "Argued with P1"]);
    turn.send_under("POST", "adjustments", json!({"entry_id": entry.id, "points": points, "reason": reason}))
}

fn change_penalty(turn: &mut Turn) -> Option<()> {
    let Some(given) = turn.pick(&turn.night.adjustments) else { return give_penalty(turn) };
    let path = format!("adjustments/{}", given.id);
    match turn.rng.below(2) {
        0 => turn.send_under("PATCH", &path, json!({"points": given.points + 0.25})),
        _ => turn.send_under("DELETE", &path, Value::Null),
    }
}

/// The night has moved on since the file was made, so it is a correction of whatever has changed.
fn import_old_export(turn: &mut Turn) -> Option<()> {
    let exports = turn.club.log.lock().unwrap().exports.get(&turn.night.path)?.clone();
    let file = turn.pick(&exports[exports.len().saturating_sub(5)..])?;
    let path = format!("{}/import?replace={}", turn.night.path, turn.rng.below(4) > 0);
    let reply = turn.api.bytes("POST", &path, file);
    turn.note(format!("POST {path}"), &reply)
}

/// The newest entry has played least, and so is the likeliest to be another's second record.
fn merge(turn: &mut Turn) -> Option<()> {
    let newest = turn.night.entries.last().filter(|_| turn.rng.below(2) == 0).map(|entry| entry.players[0].clone());
    let mut pair = [newest.or_else(|| turn.players().pop())?, turn.players().pop()?];
    turn.rng.shuffle(&mut pair);
    let [kept, duplicate] = pair;
    turn.send("POST", &format!("/v1/players/{kept}/merge"), json!({"duplicate": duplicate}))?;
    turn.club.log.lock().unwrap().merged_away.insert(duplicate);
    Some(())
}

fn delete_player(turn: &mut Turn) -> Option<()> {
    let player = turn.players().pop()?;
    turn.send("DELETE", &format!("/v1/players/{player}"), Value::Null)
}

fn rename(turn: &mut Turn) -> Option<()> {
    let player = &turn.entry()?.players[0];
    let name = turn.pick(["Ann", "P1", "#REF!", UNSEEN_NAMES[1]])?;
    turn.send("PATCH", &format!("/v1/players/{player}"), json!({"name": name, "hidden": name == UNSEEN_NAMES[1]}))
}

fn change_scoring(turn: &mut Turn) -> Option<()> {
    let scoring = turn.pick(scorings());
    turn.send("PATCH", &turn.night.path, json!({"scoring": scoring}))
}

fn change_regulations(turn: &mut Turn) -> Option<()> {
    let (_, change) = turn.pick(regulations())?;
    turn.send("PATCH", &turn.night.path, with_league(change, &turn.club.league))
}

fn finish_or_reopen(turn: &mut Turn) -> Option<()> {
    if turn.night.tournament.status == "finished" {
        return turn.send_under("POST", "reopen", Value::Null);
    }
    hand_in_all(turn);
    turn.send_under("POST", "finish", Value::Null)
}
