//! Which stage each round is in, and which comes next.

use std::collections::HashSet;

use super::grouping::Grouping;
use super::knockout;
use super::snapshot::Snapshot;
use crate::model::names::name_key;
use crate::model::{Draw, Pairing, TournamentSettings};
use crate::service::Result;
use crate::store::rounds::RoundRow;
use crate::tournament::seating::{self, Details, Fixed, RoundRequest, Wishes};

/// Returns the index of each round's stage, given the draws from the first round on.
///
/// A knockout that follows other rounds of the last stage is one more stage, which the settings do not list.
pub fn stages<'a>(settings: &TournamentSettings, draws: impl IntoIterator<Item = &'a Draw>) -> Vec<usize> {
    let last = settings.last_stage();
    let mut may_follow = false;
    let mut has_followed = false;
    let mut stages = Vec::new();
    for draw in draws {
        has_followed |= may_follow && draw.knockout.is_some();
        may_follow = draw.stage >= last && draw.knockout.is_none();
        stages.push(draw.stage.min(last) + usize::from(has_followed));
    }
    stages
}

/// Returns the entries of each group of a stage that has these rounds, best seed first.
/// The first stage has everyone, unless it has groups.
pub fn groups(snapshot: &Snapshot, stage: usize, rounds: &[RoundRow]) -> Vec<Vec<usize>> {
    let is_listed = stage <= snapshot.tournament.settings.last_stage();
    let grouping = Grouping::of(rounds.iter().map(|round| &*round.draw).filter(|_| is_listed));
    let mut groups = Vec::from_iter(grouping.groups().iter().map(|group| snapshot.indexes(group)));
    if groups.len() > 1 {
        return groups;
    }
    let mut all = groups.pop().unwrap_or_default();
    let mut seen = vec![false; snapshot.entries.len()];
    match stage {
        0 => all.extend(0..snapshot.entries.len()),
        _ => all.extend(rounds.iter().flat_map(|round| snapshot.placed(round))),
    }
    all.retain(|&entry| !std::mem::replace(&mut seen[entry], true));
    vec![all]
}

/// Returns the groups in which the next round of a stage that has begun is seated.
/// In the first stage, each latecomer who is `present` joins the smallest.
pub fn groups_with_latecomers(snapshot: &Snapshot, stage: usize, present: &[usize]) -> Vec<Vec<usize>> {
    let rounds = snapshot.rounds_of(stage);
    let mut groups = groups(snapshot, stage, rounds);
    let mut left_out = HashSet::<_>::from_iter(snapshot.indexes(rounds.iter().flat_map(|round| &round.draw.left_out)));
    if let [all] = &mut groups[..] {
        if !left_out.is_empty() {
            rounds.iter().flat_map(|round| snapshot.placed(round)).for_each(|entry| _ = left_out.remove(&entry));
            all.retain(|entry| !left_out.contains(entry));
        }
    } else if stage == 0 {
        left_out.extend(groups.concat());
        for &entry in present.iter().filter(|entry| !left_out.contains(entry)) {
            groups.iter_mut().min_by_key(|group| group.len()).into_iter().for_each(|group| group.push(entry));
        }
    }
    groups
}

/// Returns those of the groups' entries that are present, in the order of `present`.
pub fn present_in(groups: &[Vec<usize>], present: &[usize]) -> Vec<usize> {
    let members = HashSet::<_>::from_iter(groups.iter().flatten());
    present.iter().copied().filter(|entry| members.contains(entry)).collect()
}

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
