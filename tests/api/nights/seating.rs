//! Everyone has one place at most, and the next round is seated rightly or refused for a true reason.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::facts::{Id, Night, Round};
use crate::support::Api;

pub fn check_places(night: &Night, merged_away: &BTreeSet<Id>) {
    for round in &night.rounds {
        let tables = || round.tables.iter().filter(|table| !table.is_cancelled());
        let entries = tables().flat_map(|table| (0..table.sides.len()).flat_map(|side| table.entries_of(side)));
        let everyone = entries.chain(&round.byes).chain(tables().flat_map(|table| &table.players));
        let mut seen = BTreeSet::new();
        for one in everyone {
            assert!(seen.insert(one), "{one} has two places in round {}", round.number);
        }
    }
    let entered = night.entries.iter().flat_map(|entry| &entry.players);
    for player in night.tables().flat_map(|(_, table)| &table.players).chain(entered) {
        assert!(!merged_away.contains(player), "{player} was merged, and is still in the tournament");
    }
}

pub fn check_date(night: &Night, settings: &Value) {
    match (settings["played_at"].as_str(), &night.rounds[..]) {
        (Some(stated), _) => assert_eq!(night.tournament.played_at, stated),
        (None, [first]) => assert!(night.tournament.played_at <= first.seated_at, "dated after its first round"),
        (None, _) => {}
    }
}

/// Seats the next round to see what happens, and removes it again. `players` are those who have not been deleted.
pub fn check_next_round(api: &Api, night: &Night, players: &BTreeSet<Id>) {
    let number = night.rounds.len() + 1;
    let is_present = |entry: &&super::facts::Entry| {
        entry.status == "active"
            && !entry.sits_out.contains(&number)
            && entry.players.iter().all(|player| players.contains(player))
    };
    let next = Next { night, present: night.entries.iter().filter(is_present).map(|entry| &entry.id).collect() };
    let offered = api.get(&format!("{}/next", night.path));
    let reply = api.send("POST", &format!("{}/rounds", night.path), json!({}));
    let is_usual = |step: &Value| step["action"] == "seat" && step["pairing"] == next.pairing();
    if reply.status == 201 {
        let seated = reply.expect(201);
        let step = &offered["steps"][0];
        assert!(is_usual(step) && step["number"] == number && step["name"] == seated["name"], "{offered} for {seated}");
        let round: Round = serde_json::from_value(seated).unwrap();
        next.check_seated(&round);
        if number == 1 && night.tournament.played_at.as_str() > "2021" {
            assert_eq!(api.get(&night.path)["played_at"], round.seated_at, "dated by its first round");
        }
        api.send("DELETE", reply.header("Location"), Value::Null).expect(204);
        return;
    }
    let problem = reply.expect(409);
    let is_true = match problem["code"].as_str().unwrap() {
        "tournament_finished" => night.tournament.status == "finished",
        "tables_playing" => next.must_wait(),
        "no_more_rounds" => next.is_over() || next.everyone_has_met(),
        "cannot_seat" => next.has_too_few(),
        _ => false,
    };
    assert!(is_true, "the next round is refused for no true reason: {problem}");
    let steps = offered["steps"].as_array().unwrap();
    match problem["code"].as_str().unwrap() {
        "tournament_finished" => assert!(steps.is_empty()),
        "tables_playing" => assert_eq!(offered["due"], false),
        "no_more_rounds" => assert!(!steps.iter().any(is_usual) && steps.last().unwrap()["action"] == "finish"),
        _ => {}
    }
}

struct Next<'a> {
    night: &'a Night,
    present: BTreeSet<&'a Id>,
}

impl Next<'_> {
    /// The round of the knockout under way from which the next one follows.
    fn knockout_round(&self) -> Option<&Round> {
        self.night.rounds.iter().rev().take_while(|round| round.knockout).find(|round| round.is_main())
    }

    fn pairing(&self) -> &str {
        if self.knockout_round().is_some() { "knockout" } else { &self.night.tournament.pairing }
    }

    fn must_wait(&self) -> bool {
        ["swiss", "knockout"].contains(&self.pairing()) && self.night.tables().any(|(_, table)| table.is_awaited())
    }

    fn is_over(&self) -> bool {
        match self.pairing() {
            "knockout" => self.knockout_round().is_some_and(Round::is_final),
            _ => self.night.tournament.rounds.is_some_and(|rounds| self.night.rounds.len() >= rounds),
        }
    }

    fn everyone_has_met(&self) -> bool {
        let tables = Vec::from_iter(self.night.rounds.iter().flat_map(Round::standing_tables));
        let have_met = |a, b| tables.iter().any(|table| table.entries.contains(a) && table.entries.contains(b));
        self.pairing() == "round_robin"
            && self.present.iter().all(|a| self.present.iter().all(|b| a == b || have_met(a, b)))
    }

    fn has_too_few(&self) -> bool {
        let players_an_entry = self.night.entries.first().map_or(1, |entry| entry.players.len());
        let seats = usize::from(*self.night.tournament.table_sizes.iter().min().unwrap());
        self.least_field() < seats / players_an_entry
    }

    /// How many must have a place. In a knockout it may be more, since not only winners go on.
    fn least_field(&self) -> usize {
        match (self.knockout_round(), self.pairing()) {
            (Some(last), _) => self.winners(last).len(),
            (None, "knockout") => self.present.len().min(self.night.tournament.top.unwrap_or(usize::MAX)),
            (None, _) => self.present.len(),
        }
    }

    /// Those who are present, and had a bye or won a table alone.
    fn winners<'r>(&self, round: &'r Round) -> BTreeSet<&'r Id> {
        let mut winners = BTreeSet::from_iter(&round.byes);
        for table in round.main_tables().into_iter().filter(|table| table.counts()) {
            let places = &self.night.matches[&table.match_id].sheet.places;
            let first = Vec::from_iter((0..places.len()).filter(|&side| places[side] == 1));
            if first.len() == 1 && !self.night.forfeits(table).contains(&first[0]) {
                winners.extend(table.entries_of(first[0]));
            }
        }
        winners.retain(|entry| self.present.contains(entry));
        winners
    }

    fn check_seated(&self, round: &Round) {
        assert!(!self.must_wait() && !self.is_over() && self.night.tournament.status == "open", "seated too soon");
        let seated = BTreeSet::from_iter(round.tables.iter().flat_map(|table| &table.entries));
        let placed = BTreeSet::from_iter(seated.iter().copied().chain(&round.byes));
        assert_eq!(placed.len(), seated.len() + round.byes.len(), "a bye beside a seat");
        assert!(placed.is_subset(&self.present), "someone is seated who is not there");
        assert_eq!(round.knockout, self.pairing() == "knockout");
        match self.knockout_round() {
            Some(last) => self.check_advancement(last, &placed),
            None => assert_eq!(placed.len(), self.least_field()),
        }
        if ["rotation", "swiss", "mixer"].contains(&self.pairing()) {
            let byes = |entry| self.night.rounds.iter().filter(|round| round.byes.contains(entry)).count();
            for entry in &round.byes {
                assert!(seated.iter().all(|other| byes(other) >= byes(entry)), "a bye out of turn");
            }
        }
    }

    fn check_advancement(&self, last: &Round, placed: &BTreeSet<&Id>) {
        let mut may_go_on = BTreeSet::from_iter(&last.byes);
        for table in last.main_tables() {
            may_go_on.extend(table.entries.iter().filter(|entry| !self.night.forfeiters(table).contains(entry)));
        }
        assert!(placed.is_subset(&may_go_on), "someone goes on who forfeited or was out");
        assert!(self.winners(last).is_subset(placed), "a winner does not go on");
    }
}
