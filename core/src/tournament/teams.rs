//! Teams, ranked by the scores of their entries.

use super::Score;
use super::count::{Count, Item};
use super::ranking::{SharedRanks, best_first};
use super::standings::Standing;

/// One team's line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamRow {
    /// The team's rank, from 1. Equal scores share a rank.
    pub rank: u32,
    /// The team's index among those given.
    pub team: usize,
    pub score: Score,
    pub qualified: bool,
    /// Whether none of the team's entries has played.
    pub absent: bool,
    /// The team's entries in the order given, and then its empty places.
    pub places: Vec<Place>,
}

/// What one place in a team brings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The entry, or `None` for a place that a short team leaves empty.
    pub entry: Option<usize>,
    pub score: Score,
    pub dropped: bool,
}

/// Ranks teams, which are given as the rows of their entries. `worst` is the worst score of any entry.
///
/// A short team is filled up to `count.best`, or else to the largest team's size, with 0 or `worst`, whichever is
/// worse.
pub fn rank(teams: &[Vec<&Standing>], worst: &Score, count: &Count, lowest_leads: bool) -> Vec<TeamRow> {
    let size = count.best.map_or_else(|| teams.iter().map(Vec::len).max().unwrap_or(0), |best| best as usize);
    let filler = std::cmp::max_by(worst.clone(), Score::ZERO, |a, b| best_first(a, b, lowest_leads));
    let row = |(team, members): (usize, &Vec<&Standing>)| {
        // The mean of no rounds is 0, which must not pass for a perfect score.
        let items =
            members.iter().map(|it| Item::new(if it.absent && lowest_leads { &filler } else { &it.score }, !it.absent));
        let mut items = Vec::from_iter(items);
        items.resize(size.max(members.len()), Item::new(&filler, false));
        let counted = count.apply(&items, lowest_leads);
        let place = |(at, item): (usize, &Item)| Place {
            entry: members.get(at).map(|member| member.entry),
            score: item.value.clone(),
            dropped: counted.dropped.binary_search(&at).is_ok(),
        };
        let places = items.iter().enumerate().map(place).collect();
        let absent = members.iter().all(|member| member.absent);
        TeamRow { rank: 0, team, score: counted.score, qualified: counted.qualified, absent, places }
    };
    let rows = Vec::from_iter(teams.iter().enumerate().map(row));
    let mut ranking = SharedRanks::all_level(rows.len());
    let class = |at: usize| (rows[at].absent, !rows[at].qualified);
    ranking
        .refine(|a, b| class(a).cmp(&class(b)).then_with(|| best_first(&rows[a].score, &rows[b].score, lowest_leads)));
    ranking.arrange(rows).map(|(rank, row)| TeamRow { rank, ..row }).collect()
}
