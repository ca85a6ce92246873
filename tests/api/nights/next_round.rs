//! The next round is seated rightly, or refused for a true reason.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::counting::rank;
use super::facts::{Entry, Id, Night, Round, Tournament};
use super::stages::{Placed, Tables, groups_of};
use super::teams::Players;
use crate::support::Api;

/// Seats the next round to see what happens, and removes it again. `players` are those who have not been deleted.
pub fn check(api: &Api, night: &Night, tables: &Tables, players: &Players) {
    let number = night.rounds.len() + 1;
    let offered = api.get(&format!("{}/next", night.path));
    let next = Next::new(night, tables, players, offered["steps"][0]["begins_stage"] == true);
    let reply = api.send("POST", &format!("{}/rounds", night.path), json!({}));
    let is_usual = |step: &Value| step["action"] == "seat" && step["pairing"] == next.pairing();
    if reply.status == 201 {
        let seated = reply.expect(201);
        let step = &offered["steps"][0];
        assert!(is_usual(step) && step["number"] == number && step["name"] == seated["name"], "{offered} for {seated}");
        let round: Round = serde_json::from_value(seated).unwrap();
        next.check_seated(&round);
        next.check_hand_limits(api, &round);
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
        "tie_at_cut" => next.is_tie(&problem["entries"]),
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
    tables: &'a Tables,
    /// The number of the round's stage in the settings.
    stage: usize,
    settings: Tournament,
    /// The entries that have checked in, and those of them that do not sit this round out.
    active: BTreeSet<&'a Id>,
    present: BTreeSet<&'a Id>,
    /// The entries that have not left for good.
    staying: BTreeSet<&'a Id>,
}

impl<'a> Next<'a> {
    fn new(night: &'a Night, tables: &'a Tables, players: &Players, offers_stage: bool) -> Next<'a> {
        let those = |is_wanted: &dyn Fn(&Entry) -> bool| {
            let is_known = |entry: &&Entry| entry.players.iter().all(|player| players.contains_key(player));
            night.entries.iter().filter(is_known).filter(|it| is_wanted(it)).map(|entry| &entry.id).collect()
        };
        let stage = night.latest_stage().min(night.planned_stages());
        let next = Next {
            night,
            tables,
            stage,
            settings: night.settings_of(stage),
            active: those(&|it| it.status == "active"),
            present: those(&|it| it.status == "active" && !it.sits_out.contains(&(night.rounds.len() + 1))),
            staying: those(&|it| it.status != "withdrawn"),
        };
        // Not only winners go on in a knockout, so with too few of them it may or may not be over.
        let may_have_died_out = next.knockout_round().is_some() && !next.must_wait() && next.has_too_few();
        let has_ended = next.is_over() || next.everyone_has_met() || (may_have_died_out && offers_stage);
        match stage < night.planned_stages() && has_ended {
            true => Next { stage: stage + 1, settings: night.settings_of(stage + 1), ..next },
            false => next,
        }
    }

    fn rounds(&self) -> impl DoubleEndedIterator<Item = &'a Round> {
        self.night.rounds.iter().filter(|round| round.stage >= self.stage)
    }

    fn played(&self) -> usize {
        self.rounds().count()
    }

    /// Whether the round begins a stage after the first.
    fn has_cut(&self) -> bool {
        self.stage > 1 && self.played() == 0
    }

    /// Those who are present and in the stage, or may join it.
    fn field(&self) -> BTreeSet<&'a Id> {
        let is_in = |entry: &Id| self.tables.0.iter().skip(self.stage - 1).any(|it| it.members.contains(entry));
        self.present.iter().copied().filter(|entry| is_in(entry)).collect()
    }

    /// The rows of the stage before that may go on, each with its place among those of its group that may.
    fn candidates(&self) -> Vec<(&'a Placed, usize)> {
        let may_go_on = |it: &&Placed| {
            let keeps_place = self.pairing() != "knockout" && self.staying.contains(&it.row.entry) && !it.row.absent;
            it.row.ranked && (self.present.contains(&it.row.entry) || keeps_place)
        };
        let all = Vec::from_iter(self.tables.0[self.stage - 2].rows.iter().filter(may_go_on));
        let rivals =
            |own: &Placed| Vec::from_iter(all.iter().filter(|it| it.group == own.group).map(|it| it.row.place));
        all.iter().map(|&it| (it, rank(it.row.place, rivals(it)))).collect()
    }

    /// The candidates who go on, if a tie goes against them, and if it goes their way.
    fn going_on(&self) -> [BTreeSet<&'a Id>; 2] {
        let all = self.candidates();
        let stated = self.night.stated(self.stage);
        let has_groups = !groups_of(self.night, self.stage - 1).is_empty();
        let key = |&(row, place): &(&Placed, usize)| (has_groups.then(|| row.key(place)), place);
        let per_group = stated["per_group"].as_u64();
        let room = per_group.or(stated["top"].as_u64()).map_or(usize::MAX, |it| it as usize);
        [true, false].map(|is_strict| {
            let goes_on = |own: &&(&Placed, usize)| {
                let rivals = all.iter().filter(|it| per_group.is_none() || it.0.group == own.0.group);
                let ahead = rivals.filter(|it| key(it) < key(own) || (is_strict && key(it) == key(own))).count();
                let has_no_group = per_group.is_some() && has_groups && own.0.group.is_none();
                !has_no_group && ahead + usize::from(!is_strict) <= room
            };
            all.iter().filter(goes_on).map(|it| &it.0.row.entry).collect()
        })
    }

    fn is_tie(&self, named: &Value) -> bool {
        let [surely, perhaps] = self.going_on();
        let named = Vec::from_iter(named.as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()));
        named.len() > 1 && BTreeSet::from_iter(&named) == &perhaps - &surely
    }

    /// The round of the knockout under way from which the next one follows.
    fn knockout_round(&self) -> Option<&Round> {
        self.rounds().rev().take_while(|round| round.knockout).find(|round| round.is_main())
    }

    fn pairing(&self) -> &str {
        if self.knockout_round().is_some() { "knockout" } else { &self.settings.pairing }
    }

    fn must_wait(&self) -> bool {
        let rests_on_results = self.has_cut() || ["swiss", "by_rank", "knockout"].contains(&self.pairing());
        rests_on_results && self.night.tables().any(|(_, table)| table.is_awaited())
    }

    fn is_over(&self) -> bool {
        match self.pairing() {
            "knockout" => self.knockout_round().is_some_and(Round::is_final),
            _ => self.settings.rounds.is_some_and(|rounds| self.played() >= rounds),
        }
    }

    fn everyone_has_met(&self) -> bool {
        let tables = Vec::from_iter(self.rounds().flat_map(Round::standing_tables));
        let meetings = |a, b| tables.iter().filter(|it| it.entries.contains(a) && it.entries.contains(b)).count();
        let have_met = |a, b| a == b || meetings(a, b) >= self.settings.regulations.legs.unwrap_or(1);
        let is_done = |group: &BTreeSet<&'a Id>| group.iter().all(|a| group.iter().all(|b| have_met(*a, *b)));
        self.pairing() == "round_robin" && self.played() > 0 && self.groups().iter().all(is_done)
    }

    /// The field in its groups, in a stage that has begun. Each latecomer joins the smallest.
    fn groups(&self) -> Vec<BTreeSet<&'a Id>> {
        let mut groups = groups_of(self.night, self.stage);
        if groups.is_empty() {
            return vec![self.field()];
        }
        for entry in self.night.entries.iter().map(|it| &it.id).filter(|it| self.field().contains(it)) {
            if groups.iter().all(|group| !group.contains(entry)) {
                groups.iter_mut().min_by_key(|group| group.len()).unwrap().insert(entry.clone());
            }
        }
        groups.iter().map(|group| self.field().into_iter().filter(|it| group.contains(*it)).collect()).collect()
    }

    fn has_too_few(&self) -> bool {
        let players_an_entry = self.night.entries.first().map_or(1, |entry| entry.players.len());
        let table = usize::from(*self.night.tournament.table_sizes.iter().min().unwrap()) / players_an_entry;
        let groups = self.settings.regulations.groups.unwrap_or(1);
        if self.has_cut() {
            let stated = self.night.stated(self.stage);
            let earlier = groups_of(self.night, self.stage - 1).len();
            let wanted = stated["top"].as_u64().or(stated["per_group"].as_u64().map(|it| it * earlier.max(1) as u64));
            let rows = self.tables.0[self.stage - 2].rows.iter();
            let had = rows.filter(|it| it.row.ranked && (earlier == 0 || it.group.is_some())).count();
            wanted > Some(had as u64) || (&self.going_on()[0] & &self.present).len() < groups * table
        } else if self.played() == 0 && groups > 1 {
            self.active.len() < groups * table || self.present.len() < groups * table
        } else if self.pairing() == "knockout" {
            self.least_field() < table
        } else {
            self.groups().iter().all(|group| group.len() < table)
        }
    }

    /// How many must have a place. In a knockout it may be more, since not only winners go on.
    fn least_field(&self) -> usize {
        match (self.knockout_round(), self.pairing()) {
            (Some(last), _) => self.winners(last).len(),
            (None, "knockout") => self.field().len().min(self.settings.top.unwrap_or(usize::MAX)),
            (None, _) => self.field().len(),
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
        assert_eq!(round.stage.min(self.night.planned_stages()), self.stage);
        match self.knockout_round() {
            Some(last) => self.check_advancement(last, round),
            None if self.has_cut() => {
                let [surely, perhaps] = self.going_on();
                assert_eq!(surely, perhaps, "a tie at the cut was settled without a word");
                assert_eq!(placed, &surely & &self.present, "those who go on");
            }
            // A group's round robin may be over before the others'.
            None if self.pairing() == "round_robin" && !round.groups.is_empty() => {}
            None => assert_eq!(placed.len(), self.least_field()),
        }
        if ["rotation", "swiss", "mixer"].contains(&self.pairing()) {
            let byes = |entry| self.rounds().filter(|round| round.byes.contains(entry)).count();
            let group = |entry| round.groups.iter().position(|group| group.contains(entry));
            for entry in &round.byes {
                let mut rivals = seated.iter().filter(|other| group(other) == group(entry));
                assert!(rivals.all(|other| byes(other) >= byes(entry)), "a bye out of turn");
            }
        }
    }

    fn check_hand_limits(&self, api: &Api, round: &Round) {
        let limits = &self.settings.regulations;
        for table in round.tables.iter().filter(|_| limits.hand_limits.is_object()) {
            let limit = limits.hand_limits[table.players.len().to_string()].as_u64().or(limits.hand_limit);
            assert_eq!(api.get(&table.path())["hand_limit"], json!(limit));
        }
    }

    fn check_advancement(&self, last: &Round, round: &Round) {
        let placed = &round.main_tables().into_iter().flat_map(|table| &table.entries).chain(&round.byes).collect();
        let semi_finalists = BTreeSet::from_iter(last.main_tables().into_iter().flat_map(|table| &table.entries));
        let mut beaten = &(&semi_finalists - placed) & &self.present;
        beaten.retain(|entry| self.night.entry(entry).ranked);
        let for_third = BTreeSet::from_iter(round.tables.iter().filter(|it| it.consolation).flat_map(|it| &it.entries));
        if !self.settings.regulations.third_place || !round.is_final() {
            assert!(for_third.is_empty(), "a match for third place that nobody asked for");
        } else if beaten.len() == 2 && self.settings.pairing != "mixer" {
            assert_eq!(for_third, beaten, "the match for third place");
        }
        let mut may_go_on = BTreeSet::from_iter(&last.byes);
        for table in last.main_tables() {
            may_go_on.extend(table.entries.iter().filter(|entry| !self.night.forfeiters(table).contains(entry)));
        }
        assert!(may_go_on.is_superset(placed), "someone goes on who forfeited or was out");
        assert!(self.winners(last).is_subset(placed), "a winner does not go on");
    }
}
