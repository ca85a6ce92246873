//! The rows of a league's standings.

use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use crate::model::{Time, TournamentId};
use crate::service::players::PlayerName;
use crate::tournament::Score;
use crate::tournament::season::{SeasonResult, SeasonRow, SeasonTiebreak};

/// A player's row in a league.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LeagueStanding {
    pub player: PlayerName,
    /// The player's rank among all, in the standings of a category or a branch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overall_rank: Option<u32>,
    /// The indexes of the categories that the player is in.
    #[serde(skip)]
    pub categories: Vec<usize>,
    #[serde(flatten)]
    #[schema(inline)]
    pub line: LeagueLine,
}

/// A team's row in a league.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LeagueTeamStanding {
    /// The team's name, as the latest tournament spells it.
    #[schema(example = "North")]
    pub team: String,
    #[serde(flatten)]
    #[schema(inline)]
    pub line: LeagueLine,
}

/// What a league shows of a player and of a team alike.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LeagueLine {
    /// The rank, from 1. Rows that no tie-break parts share a rank.
    #[schema(example = 1)]
    pub rank: u32,
    /// What the results count as, with the `attendance`.
    pub score: Score,
    /// What the league's `attendance` adds to the score.
    pub attendance: Score,
    /// Whether there are as many played results as the count's `minimum`. If not, the row ranks below all that have.
    pub qualified: bool,
    /// How many tournaments were played.
    pub played: u32,
    /// The value of each tie-break, in the league's order. It is null where there is no such result.
    #[serde(serialize_with = "as_object")]
    #[schema(value_type = std::collections::BTreeMap<String, Option<f64>>)]
    pub tiebreaks: Vec<(SeasonTiebreak, Option<Score>)>,
    /// The results, in the order of play.
    pub results: Vec<LeagueResult>,
}

fn as_object<S: Serializer>(values: &[(SeasonTiebreak, Option<Score>)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(values.iter().map(|(tiebreak, value)| (tiebreak, value)))
}

/// What one tournament, or one round of it, is worth.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct LeagueResult {
    /// The tournament's place among those that count, from 1.
    #[schema(example = 1)]
    pub number: usize,
    /// The tournament's id, or null if the reader may not see the tournament.
    pub tournament_id: Option<TournamentId>,
    /// The tournament's name, or null if the reader may not see it and the league does not name its tournaments.
    pub tournament_name: Option<String>,
    /// The tournament's date, or null where its name is.
    pub played_at: Option<Time>,
    /// The round, where each is a result of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    /// The rank in the tournament, or its last rank plus 1 if it was missed.
    #[schema(example = 1)]
    pub rank: u32,
    /// The result, multiplied by the `weight`.
    pub points: Score,
    pub weight: Score,
    /// Whether the result stands for a tournament or a round that was not played.
    pub absent: bool,
    /// Whether the league's count leaves the result out of the score.
    pub dropped: bool,
}

/// A tournament that counts in a league.
#[derive(Clone, Debug)]
pub struct Counted {
    /// The tournament's place among those that count, from 1.
    pub number: usize,
    /// Its id, if the reader may see it.
    pub id: Option<TournamentId>,
    /// Its name and date, if the reader may see it or the league names its tournaments.
    pub shown: Option<(String, Time)>,
    pub weight: Score,
}

impl LeagueLine {
    /// Returns a row's player and line. Its results are of these tournaments.
    pub(super) fn of<Player>(row: SeasonRow<Player>, tournaments: &[&Counted]) -> (Player, LeagueLine) {
        let SeasonRow { rank, player, score, attendance, qualified, played, tiebreaks, results, .. } = row;
        let result = |SeasonResult { night, round, rank, value, absent, dropped, .. }| {
            let Counted { number, id, shown, weight } = tournaments[night];
            LeagueResult {
                number: *number,
                tournament_id: *id,
                tournament_name: shown.as_ref().map(|it| it.0.clone()),
                played_at: shown.as_ref().map(|it| it.1),
                round,
                rank,
                points: value,
                weight: weight.clone(),
                absent,
                dropped,
            }
        };
        let results = results.into_iter().map(result).collect();
        (player, LeagueLine { rank, score, attendance, qualified, played, tiebreaks, results })
    }

    pub(super) fn bytes(&self) -> usize {
        256 + 384 * self.results.len()
    }
}
