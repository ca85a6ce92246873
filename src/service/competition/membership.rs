//! Which stage each round is in, and which entries each stage and group has.

use std::collections::HashSet;

use super::grouping::Grouping;
use super::snapshot::Snapshot;
use crate::model::{Draw, TournamentSettings};
use crate::store::rounds::RoundRow;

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
