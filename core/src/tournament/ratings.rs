//! Players' ratings by Weng and Lin's Bradley-Terry method, as a fold over matches in the order of play.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::ranking::SharedRanks;

/// The number of sides beyond which a table weighs no more.
///
/// The method adds up the evidence from every opponent, so at a large table one match would otherwise all but end the
/// doubt about a player.
const HEAVIEST_TABLE: usize = 6;

/// What is known of one player's skill.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    /// The estimate of the player's skill, which starts at 25.
    pub mu: f64,
    /// The uncertainty of the estimate, as a standard deviation.
    pub sigma: f64,
    /// The number of matches that have been rated for the player.
    pub played: u32,
}

impl Rating {
    /// Returns `mu − 3 sigma`, a skill that the player almost surely has. Players are ranked by it.
    pub fn rating(&self) -> f64 {
        self.mu - 3.0 * self.sigma
    }
}

impl Default for Rating {
    fn default() -> Rating {
        let WengLinRating { rating, uncertainty } = WengLinRating::new();
        Rating { mu: rating, sigma: uncertainty, played: 0 }
    }
}

/// The people who played as one side of a match.
#[derive(Clone, Debug)]
pub struct Team<Player> {
    pub players: Vec<Player>,
    /// The side's place in the match. Lower is better, and equal is a tie.
    pub place: u32,
}

/// Everyone's rating after some matches. A clone or a serialized copy resumes with the same results.
///
/// ```
/// use cardroom_core::tournament::ratings::{Rating, Ratings, Team};
///
/// let team = |player, place| Team { players: vec![player], place };
/// let mut ratings = Ratings::default();
/// ratings.apply(&[team("Anna", 1), team("Boris", 2), team("Clara", 2)]);
/// let shown = |(rank, player, rating): (u32, &str, Rating)| format!("{rank} {player} {:.2}", rating.rating());
/// let table: Vec<_> = ratings.ranked().into_iter().map(shown).collect();
/// assert_eq!(table, ["1 Anna 6.91", "2 Boris -1.00", "2 Clara -1.00"]);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ratings<Player: Ord>(BTreeMap<Player, Rating>);

impl<Player: Ord> Default for Ratings<Player> {
    fn default() -> Self {
        Ratings(BTreeMap::new())
    }
}

impl<Player: Ord> FromIterator<(Player, Rating)> for Ratings<Player> {
    fn from_iter<I: IntoIterator<Item = (Player, Rating)>>(ratings: I) -> Self {
        Ratings(ratings.into_iter().collect())
    }
}

impl<Player: Ord + Clone> Ratings<Player> {
    /// Returns a player's rating, or `None` if the player has none yet.
    pub fn get(&self, player: &Player) -> Option<Rating> {
        self.0.get(player).copied()
    }

    /// Counts the next match, and gives each of its players' new ratings.
    ///
    /// A match with fewer than two teams, an empty team or a player in two seats rates nobody.
    pub fn apply(&mut self, teams: &[Team<Player>]) -> Vec<(Player, Rating)> {
        let players = || teams.iter().flat_map(|team| &team.players);
        let is_seated_twice = players().collect::<BTreeSet<_>>().len() < players().count();
        if teams.len() < 2 || teams.iter().any(|team| team.players.is_empty()) || is_seated_twice {
            return Vec::new();
        }
        let skill = |player| {
            let Rating { mu, sigma, .. } = self.get(player).unwrap_or_default();
            WengLinRating { rating: mu, uncertainty: sigma }
        };
        let before: Vec<Vec<_>> = teams.iter().map(|team| team.players.iter().map(skill).collect()).collect();
        let outcomes = teams.iter().map(|team| MultiTeamOutcome::new(team.place as usize));
        let placed: Vec<_> = before.iter().map(Vec::as_slice).zip(outcomes).collect();
        let after = match placed.len() {
            ..=HEAVIEST_TABLE => weng_lin_multi_team(&placed, &WengLinConfig::new()),
            _ => (0..placed.len()).map(|own| at_large_table(&placed, own)).collect(),
        };
        let update = |(player, skill): (&Player, WengLinRating)| {
            let own = self.0.entry(player.clone()).or_default();
            *own = Rating { mu: skill.rating, sigma: skill.uncertainty, played: own.played.saturating_add(1) };
            (player.clone(), *own)
        };
        players().zip(after.into_iter().flatten()).map(update).collect()
    }

    /// Returns every rated player with their rank, best first.
    pub fn ranked(&self) -> Vec<(u32, Player, Rating)> {
        let all: Vec<_> = self.0.iter().collect();
        let mut ranking = SharedRanks::all_level(all.len());
        ranking.refine(|a, b| all[b].1.rating().total_cmp(&all[a].1.rating()));
        ranking.arrange(all).map(|(rank, (player, rating))| (rank, player.clone(), *rating)).collect()
    }
}

/// Returns the new skills of one team, with both updates scaled down to those of the [`HEAVIEST_TABLE`].
///
/// The library clamps the sum of the updates before it could be scaled, so it is asked about one opponent at a time.
fn at_large_table(placed: &[(&[WengLinRating], MultiTeamOutcome)], own: usize) -> Vec<WengLinRating> {
    let weight = (HEAVIEST_TABLE - 1) as f64 / (placed.len() - 1) as f64;
    let config = WengLinConfig::new();
    let others = placed.iter().enumerate().filter(|&(other, _)| other != own);
    let duels: Vec<_> =
        others.map(|(_, &other)| weng_lin_multi_team(&[placed[own], other], &config).swap_remove(0)).collect();
    let update = |(nth, before): (usize, &WengLinRating)| {
        let gain: f64 = duels.iter().map(|team| team[nth].rating - before.rating).sum();
        let variance_lost: f64 =
            duels.iter().map(|team| 1.0 - (team[nth].uncertainty / before.uncertainty).powi(2)).sum();
        let variance_kept = (1.0 - weight * variance_lost).max(config.uncertainty_tolerance);
        WengLinRating { rating: before.rating + weight * gain, uncertainty: before.uncertainty * variance_kept.sqrt() }
    };
    placed[own].0.iter().enumerate().map(update).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is a player.
    fn teams(placed: &[(&str, u32)]) -> Vec<Team<char>> {
        placed.iter().map(|&(players, place)| Team { players: players.chars().collect(), place }).collect()
    }

    /// Among newcomers every chance is a half, so the formula is short. `net` is sides beaten minus sides lost to.
    fn assert_first_rating(rating: Rating, team_size: f64, other_sides: f64, net: f64) {
        let variance = 625.0 / 9.0;
        let c = f64::sqrt(2.0 * team_size * variance + 2.0 * 625.0 / 36.0);
        let shrink = other_sides * (team_size * variance).sqrt() / c * variance / (c * c) / 4.0;
        assert!((rating.mu - (25.0 + net * variance / c / 2.0)).abs() < 1e-12, "{rating:?}");
        assert!((rating.sigma - (variance * (1.0 - shrink)).sqrt()).abs() < 1e-12, "{rating:?}");
    }

    #[test]
    fn a_first_match_follows_the_formula() {
        let mut ratings = Ratings::default();
        let after = ratings.apply(&teams(&[("A", 1), ("B", 2), ("C", 2)]));
        for ((_, rating), net) in after.into_iter().zip([2.0, -1.0, -1.0]) {
            assert_first_rating(rating, 1.0, 2.0, net);
        }
        let ranked = ratings.ranked();
        assert_eq!(ranked.iter().map(|row| (row.0, row.1)).collect::<Vec<_>>(), [(1, 'A'), (2, 'B'), (2, 'C')]);
        assert_eq!(format!("{:.2} {:.2}", ranked[0].2.rating(), ranked[1].2.rating()), "6.91 -1.00");

        ratings.apply(&teams(&[("WX", 2), ("YZ", 1)]));
        assert_first_rating(ratings.get(&'X').unwrap(), 2.0, 1.0, -1.0);
    }

    fn in_order(players: impl Iterator<Item = u32>) -> Vec<Team<u32>> {
        players.zip(1..).map(|(player, place)| Team { players: vec![player], place }).collect()
    }

    #[test]
    fn no_table_weighs_more_than_one_of_six() {
        for sides in [6, 7, 17, 64] {
            let after = Ratings::default().apply(&in_order(0..sides));
            assert_first_rating(after[0].1, 1.0, 5.0, 5.0);
            assert_first_rating(after[1].1, 1.0, 5.0, 5.0 * f64::from(sides - 3) / f64::from(sides - 1));
        }
    }

    #[test]
    fn a_newcomer_among_many_regulars_does_not_freeze() {
        let regular = Rating { mu: 25.0, sigma: 1.0, played: 100 };
        let newcomer = |sides| Ratings::from_iter((1..sides).map(|it| (it, regular))).apply(&in_order(0..sides))[0].1;
        assert_eq!(format!("{:.3} {:.3}", newcomer(6).sigma, newcomer(12).sigma), "4.782 4.782");
    }

    #[test]
    fn a_checkpoint_resumes_exactly() {
        let mut ratings = Ratings::default();
        ratings.apply(&teams(&[("A", 1), ("B", 2), ("C", 3)]));
        let mut resumed: Ratings<char> = serde_json::from_str(&serde_json::to_string(&ratings).unwrap()).unwrap();
        let next = teams(&[("AC", 2), ("BD", 1)]);
        assert_eq!(resumed.apply(&next), ratings.apply(&next));
        assert_eq!(resumed.get(&'A').unwrap().played, 2);
    }

    #[test]
    fn a_match_that_is_no_contest_rates_nobody() {
        let mut ratings = Ratings::default();
        for placed in [&[("A", 1)][..], &[("A", 1), ("", 2)], &[("A", 1), ("BA", 2)]] {
            assert_eq!(ratings.apply(&teams(placed)), []);
        }
        assert_eq!(ratings, Ratings::default());
    }
}
