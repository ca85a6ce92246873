//! What is known of the club and the competition that a file is for. It is evidence too.

use std::collections::{HashMap, HashSet};

use super::number::{Figure, figure_of, score_of};
use crate::model::names::search_key;
use crate::model::{Answers, Fingerprint};
use crate::tournament::count::{Count, Item};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::AsRefStr)]
pub enum Purpose {
    Players,
    #[default]
    Tournament,
    League,
}

#[derive(Clone, Debug, Default)]
pub struct Target {
    pub purpose: Purpose,
    /// How many players may be partners. Less than 2 means that each plays alone.
    pub side_size: usize,
    /// Whether players are entered one by one already, so that partners do not make an entry.
    pub has_single_entries: bool,
    pub has_teams: bool,
    pub lowest_wins: bool,
    /// Whether it is still open which total wins, so that the sheet's own places may tell.
    pub takes_any_direction: bool,
    /// How rounds make a score here, which a sheet's totals may follow.
    pub count: Count,
    /// The search keys of the members' names.
    pub members: HashSet<String>,
    /// Whether any member has a number.
    pub has_numbers: bool,
    /// The club's earlier answers.
    pub memory: HashMap<Fingerprint, Answers>,
}

impl Target {
    pub(super) fn has_member(&self, name: &str) -> bool {
        !self.members.is_empty() && self.members.contains(&search_key(name))
    }

    /// Returns whether `total` is the sum of the rounds, or what they count as here. A missed round has no figure.
    pub(super) fn adds_up(&self, rounds: &[Option<Figure>], total: Figure) -> bool {
        // Each figure may have been rounded to four decimals.
        let is_total = |sum: Figure| sum.abs_diff(total) <= rounds.len() as u64;
        let counts_up = |with_missed: bool| {
            let kept = rounds.iter().filter(|it| with_missed || it.is_some());
            let scores = Vec::from_iter(kept.map(|it| score_of(it.unwrap_or(0))));
            let items = Vec::from_iter(scores.iter().map(|score| Item::new(score, true)));
            is_total(figure_of(&self.count.apply(&items, self.lowest_wins).score))
        };
        is_total(rounds.iter().flatten().sum())
            || (self.count != Count::default() && (counts_up(true) || counts_up(false)))
    }
}
