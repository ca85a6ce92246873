//! Ranks each group of a stage by itself, and then puts their rows in one order.

use super::{Placed, Stage};
use crate::tournament::ranking::SharedRanks;
use crate::tournament::standings::{Adjustment, Details, Order, Round, Standing, Tournament, standings_with};

/// One group as a tournament of its own, in which its entries are numbered from 0.
struct Group {
    results: Tournament,
    details: Details,
    /// The index that each entry has in the whole tournament.
    entries: Vec<usize>,
    /// The index that each adjustment has in the whole tournament.
    adjustments: Vec<usize>,
}

/// For each entry of the tournament, its group and its index there.
struct Homes(Vec<Option<(usize, usize)>>);

impl Homes {
    fn of(&self, entry: usize) -> Option<(usize, usize)> {
        *self.0.get(entry)?
    }
}

/// Returns the rows of the stage at `index`. In the first stage, entries that are in no group come last.
pub(super) fn rank<'a>(
    stage: Stage,
    index: usize,
    adjustments: impl Iterator<Item = (usize, &'a Adjustment)>,
) -> Vec<Placed> {
    let order = Order::of(&stage.results);
    let numbered = stage.groups.as_ref().filter(|_| stage.has_groups()).map_or(0, Vec::len);
    let (mut groups, homes) = split(stage, index == 0);
    for (at, adjustment) in adjustments {
        if let Some((group, entry)) = homes.of(adjustment.entry) {
            groups[group].results.adjustments.push(Adjustment { entry, points: adjustment.points.clone() });
            groups[group].adjustments.push(at);
        }
    }
    let mut rows = Vec::with_capacity(homes.0.len());
    for (number, group) in groups.iter().enumerate() {
        rows.extend(standings_with(&group.results, &group.details).into_iter().map(|mut standing| {
            standing.entry = group.entries[standing.entry];
            standing.adjustments.iter_mut().for_each(|at| *at = group.adjustments[*at]);
            Placed { place: standing.rank, standing, stage: index, group: (number < numbered).then_some(number) }
        }));
    }
    if groups.len() == 1 {
        return rows;
    }
    rows.sort_by_key(|row| row.standing.entry);
    let key = |row: &Placed| (class(&row.standing), row.group.is_none(), row.place);
    let mut ranking = SharedRanks::all_level(rows.len());
    ranking.refine(|a, b| {
        key(&rows[a]).cmp(&key(&rows[b])).then_with(|| order.across_groups(&rows[a].standing, &rows[b].standing))
    });
    ranking.arrange(rows).map(|(rank, row)| Placed { standing: Standing { rank, ..row.standing }, ..row }).collect()
}

/// Returns what outranks a place in a group. The better is the lesser.
pub(super) fn class(standing: &Standing) -> [bool; 3] {
    [!standing.ranked, standing.absent, !standing.qualified]
}

/// Shares out a stage's entries and results. With `has_everyone`, those who are in no group make one more.
fn split(mut stage: Stage, has_everyone: bool) -> (Vec<Group>, Homes) {
    let keys = std::mem::take(&mut stage.results.entries);
    let rounds = std::mem::take(&mut stage.results.rounds);
    let has_groups = stage.has_groups();
    let listed = stage.groups.take().unwrap_or_else(|| vec![Vec::from_iter(0..keys.len())]);
    let mut group_of = vec![has_everyone.then_some(listed.len()); keys.len()];
    for (group, entries) in listed.iter().enumerate().rev() {
        entries.iter().filter(|&&entry| entry < keys.len()).for_each(|&entry| group_of[entry] = Some(group));
    }
    let Details { count, counted_until, with_sums, ref tiebreaks, .. } = stage.details;
    let blank = |_| Group {
        results: stage.results.clone(),
        details: Details { count, counted_until, with_sums, tiebreaks: tiebreaks.clone(), ..Details::default() },
        entries: Vec::new(),
        adjustments: Vec::new(),
    };
    let mut groups = Vec::from_iter((0..listed.len() + usize::from(group_of.contains(&Some(listed.len())))).map(blank));
    let mut homes = Homes(vec![None; keys.len()]);
    for (entry, number) in group_of.into_iter().enumerate().filter_map(|(entry, group)| Some((entry, group?))) {
        let Group { results, details, entries, .. } = &mut groups[number];
        let own = entries.len();
        homes.0[entry] = Some((number, own));
        entries.push(entry);
        results.entries.push(keys[entry]);
        details.carried.extend(stage.details.carried.remove(&entry).map(|score| (own, score)));
        details.conceding.extend(stage.details.conceding.contains(&entry).then_some(own));
        details.unranked.extend(stage.details.unranked.contains(&entry).then_some(own));
    }
    for round in rounds {
        let number = round.number;
        let shares = share_out(round, &mut stage.details, &mut groups, &homes);
        for (group, round) in groups.iter_mut().zip(shares) {
            // A small group's round robin is over sooner, and its entries have then missed nothing.
            let has_part =
                !(round.tables.is_empty() && round.byes.is_empty()) || group.details.scores.contains_key(&number);
            group.results.rounds.extend((has_part || !has_groups).then_some(round));
        }
    }
    (groups, homes)
}

/// Returns each group's part of a round, and gives it that part's details.
fn share_out(round: Round, details: &mut Details, groups: &mut [Group], homes: &Homes) -> Vec<Round> {
    let Round { number, tables, byes, knockout } = round;
    let mut shares = vec![Round { number, knockout, ..Round::default() }; groups.len()];
    for mut table in tables {
        let Some((group, _)) = table.sides.iter().flat_map(|side| &side.entries).find_map(|&it| homes.of(it)) else {
            continue;
        };
        for entry in table.sides.iter_mut().flat_map(|side| &mut side.entries) {
            *entry = homes.of(*entry).filter(|home| home.0 == group).map_or(usize::MAX, |home| home.1);
        }
        let own = &mut groups[group].details;
        own.without_totals.extend(details.without_totals.get(&(number, table.number)));
        own.consolation.extend(details.consolation.get(&(number, table.number)));
        shares[group].tables.push(table);
    }
    for (group, entry) in byes.into_iter().filter_map(|entry| homes.of(entry)) {
        shares[group].byes.push(entry);
    }
    for (entry, total) in details.scores.remove(&number).unwrap_or_default() {
        if let Some((group, entry)) = homes.of(entry) {
            groups[group].details.scores.entry(number).or_default().push((entry, total));
        }
    }
    shares
}
