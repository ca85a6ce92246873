//! Which stage the next round is in, and what seating it takes.

use super::knockout;
use super::membership::{groups_with_latecomers, present_in};
use super::snapshot::Snapshot;
use crate::model::Pairing;
use crate::model::names::name_key;
use crate::service::Result;
use crate::tournament::seating::{self, Details, Fixed, RoundRequest, Wishes};

/// Returns the index of the next round's stage: the latest round's, until that has played its rounds.
pub fn next_stage(snapshot: &Snapshot, present: &[usize]) -> usize {
    let stage = snapshot.latest_stage();
    let is_followed = stage < snapshot.tournament.settings.last_stage();
    stage + usize::from(is_followed && is_over(snapshot, stage, present))
}

fn is_over(snapshot: &Snapshot, stage: usize, present: &[usize]) -> bool {
    let rounds = snapshot.rounds_of(stage);
    let rules = snapshot.rules(stage);
    match rounds.last() {
        None => false,
        Some(last) if last.draw.knockout.is_some() => knockout::is_over(snapshot, &last.draw, present),
        Some(_) if rules.rounds.is_some_and(|planned| rounds.len() >= planned as usize) => true,
        Some(_) => rules.pairing == Pairing::RoundRobin && has_everyone_met(snapshot, stage, present),
    }
}

/// Returns whether a round robin in a stage that has begun would have no match left to seat.
pub fn has_everyone_met(snapshot: &Snapshot, stage: usize, present: &[usize]) -> bool {
    let groups = groups_with_latecomers(snapshot, stage, present);
    request(snapshot, stage, Pairing::RoundRobin, present_in(&groups, present))
        .is_ok_and(|(request, details)| seating::has_everyone_met(&request, &details, &groups))
}

/// Returns what the pure seating needs to seat these entries in the next round, by any pairing but a knockout.
pub fn request(
    snapshot: &Snapshot,
    stage: usize,
    pairing: Pairing,
    active: Vec<usize>,
) -> Result<(RoundRequest, Details)> {
    let settings = &snapshot.tournament.settings;
    let rules = snapshot.rules(stage);
    let (scored, seated): (Vec<_>, Vec<_>) = snapshot.rounds_of(stage).iter().partition(|round| round.has_scores());
    let mut details = Details::default();
    details.legs = rules.legs as u8;
    details.by_rank = pairing == Pairing::ByRank;
    details.teams = teams_apart(snapshot);
    let request = RoundRequest {
        pairing: match pairing {
            Pairing::RoundRobin => seating::Pairing::RoundRobin,
            Pairing::Mixer => seating::Pairing::Mixer,
            Pairing::Swiss | Pairing::ByRank => seating::Pairing::Swiss,
            Pairing::Rotation | Pairing::Knockout => seating::Pairing::Rotation,
        },
        shapes: snapshot.layout(stage).shapes(active.iter().map(|&index| &snapshot.entries[index]))?,
        active,
        history: seated.into_iter().map(|round| snapshot.seating(round, &snapshot.tables_of(round))).collect(),
        rounds: rules.rounds.map(|rounds| (rounds as usize).saturating_sub(scored.len())),
        seed: settings.seed,
        wishes: wishes(snapshot),
    };
    Ok((request, details))
}

/// Returns the number of each entry's team, or nothing unless team-mates are kept apart.
pub fn teams_apart(snapshot: &Snapshot) -> Vec<Option<usize>> {
    let mut numbers = std::collections::HashMap::new();
    let mut number = |team: &String| {
        let next = numbers.len();
        *numbers.entry(name_key(team)).or_insert(next)
    };
    let is_wanted = snapshot.tournament.settings.teams.is_some_and(|teams| teams.apart);
    snapshot.entries.iter().filter(|_| is_wanted).map(|entry| entry.profile.team.as_ref().map(&mut number)).collect()
}

pub fn wishes(snapshot: &Snapshot) -> Wishes {
    let mut wishes = Wishes::default();
    for (entry, row) in snapshot.entries.iter().enumerate() {
        wishes.apart.extend(snapshot.indexes(&row.wishes.apart_from).into_iter().map(|other| (entry, other)));
        wishes.fixed.extend(row.wishes.table.map(|table| Fixed { entry, table: table as usize - 1 }));
    }
    wishes
}
