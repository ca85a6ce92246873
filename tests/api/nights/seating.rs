//! Everyone has one place at most, no table has entries of two groups, and a night is dated rightly.

use std::collections::BTreeSet;

use serde_json::Value;

use super::facts::{Id, Night};
use super::stages::groups_of;

pub fn check_places(night: &Night, merged_away: &BTreeSet<Id>) {
    for round in &night.rounds {
        let tables = || round.tables.iter().filter(|table| !table.is_cancelled());
        let entries = tables().flat_map(|table| (0..table.sides.len()).flat_map(|side| table.entries_of(side)));
        let everyone = entries.chain(&round.byes).chain(tables().flat_map(|table| &table.players));
        let mut seen = BTreeSet::new();
        for one in everyone {
            assert!(seen.insert(one), "{one} has two places in round {}", round.number);
        }
        let groups = groups_of(night, round.stage);
        for table in tables().filter(|_| !groups.is_empty()) {
            let is_own = |group: &BTreeSet<Id>| table.entries.iter().all(|entry| group.contains(entry));
            assert!(groups.iter().any(is_own), "table {} of round {} mixes groups", table.number, round.number);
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
