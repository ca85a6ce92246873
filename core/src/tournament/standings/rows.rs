//! Each entry's row before it is ranked: its rounds, and what they count as.

use super::ledger::{Appearance, Ledger};
use super::progress::{Progress, Progresses};
use super::scores::RoundScores;
use super::{CountedRound, Details, RoundKind, Scoring, Standing, Sums};
use crate::tournament::Score;
use crate::tournament::count::Item;

/// What outranks any score. The better class is the lesser, so the order of the fields is the ranking.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Class {
    is_unranked: bool,
    progress: Progress,
    is_unqualified: bool,
    /// Whether the score is the mean of no rounds, which is 0, and the lowest score leads.
    is_hollow: bool,
}

/// Returns each entry's row without tie-breaks or rank, and its class.
pub(super) fn unranked(ledger: &Ledger) -> (Vec<Standing>, Vec<Class>) {
    let Ledger { tournament, details, .. } = *ledger;
    let scores = RoundScores::new(ledger, &tournament.scoring);
    let progresses = Progresses::new(ledger);
    let wins = RoundScores::new(ledger, &Scoring::Wins);
    let totals = RoundScores::new(ledger, &Scoring::Total);
    let lowest_leads = tournament.lowest_score_leads();
    let number = |appearance: &Appearance| tournament.rounds[appearance.round].number;
    let row_of = |entry: usize| {
        let result = |appearance: &Appearance| CountedRound {
            round: number(appearance),
            kind: appearance.kind,
            table: appearance.table.map(|table| table.number),
            total: appearance.written.map_or_else(|| appearance.finish?.total, Score::to_whole),
            place: appearance.finish.map(|finish| finish.above as u32 + 1),
            score: scores.of(entry, appearance),
            dropped: false,
        };
        let mut rounds = Vec::from_iter(ledger.appearances[entry].iter().map(result));
        let (counted, qualified) = count(&mut rounds, details, lowest_leads);
        let carried = details.carried.get(&entry).cloned();
        let class = Class {
            is_unranked: details.unranked.contains(&entry),
            progress: progresses.of(entry),
            is_unqualified: !qualified,
            is_hollow: lowest_leads && details.count.is_mean() && !rounds.iter().any(|it| is_result(it, details)),
        };
        let row = Standing {
            entry,
            rank: 0,
            score: &counted + carried.as_ref().unwrap_or(&Score::ZERO),
            carried,
            played: rounds.iter().filter(|round| round.kind == RoundKind::Match).count() as u32,
            qualified,
            absent: class.progress == Progress::Absent,
            ranked: !class.is_unranked,
            tiebreaks: Vec::new(),
            reached: progresses.knockout_rounds(entry).next().map(number),
            rounds,
            adjustments: Vec::new(),
            sums: details.with_sums.then(|| Sums { wins: wins.sum(entry), total: totals.sum(entry) }),
        };
        (row, class)
    };
    let (mut rows, classes): (Vec<_>, Vec<_>) = (0..tournament.entries.len()).map(row_of).unzip();
    for (index, adjustment) in tournament.adjustments.iter().enumerate() {
        if let Some(row) = rows.get_mut(adjustment.entry) {
            row.score += &adjustment.points;
            row.adjustments.push(index);
        }
    }
    (rows, classes)
}

fn is_result(round: &CountedRound, details: &Details) -> bool {
    match round.kind {
        RoundKind::Open => false,
        RoundKind::Missed | RoundKind::Cancelled => !details.count.is_mean(),
        _ => true,
    }
}

/// Marks the rounds that are dropped. Returns what all come to, and whether enough of them were played.
fn count(rounds: &mut [CountedRound], details: &Details, lowest_leads: bool) -> (Score, bool) {
    let until = rounds.partition_point(|it| details.counted_until.is_none_or(|last| it.round <= last));
    let (rounds, added) = rounds.split_at_mut(until);
    let is_played = |kind| matches!(kind, RoundKind::Match | RoundKind::Bye | RoundKind::Walkover);
    let results = rounds.iter().filter(|round| is_result(round, details));
    let results = Vec::from_iter(results.map(|round| Item::new(&round.score, is_played(round.kind))));
    let counted = details.count.apply(&results, lowest_leads);
    for (index, round) in rounds.iter_mut().filter(|round| is_result(round, details)).enumerate() {
        round.dropped = counted.dropped.binary_search(&index).is_ok();
    }
    (added.iter().map(|round| &round.score).chain([&counted.score]).sum(), counted.qualified)
}
