//! The standings of a tournament's teams.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::EntryId;
use crate::service::competition::ranking;
use crate::service::competition::snapshot::Snapshot;
use crate::service::players::{Names, PlayerName};
use crate::tournament::Score;
use crate::tournament::stages::Tables;
use crate::tournament::teams::{Place, TeamRow};

/// A team's row, with all that is needed to check it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct TeamStanding {
    /// The team's rank, from 1. Teams with the same score share a rank.
    #[schema(example = 1)]
    pub rank: u32,
    #[schema(example = "North")]
    pub team: String,
    pub score: Score,
    /// Whether as many of the team's entries have played as the `minimum` of its count asks for.
    pub qualified: bool,
    /// The team's entries, best first.
    pub members: Vec<TeamMember>,
    /// The places that a short team leaves empty.
    pub vacancies: Vec<Vacancy>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct TeamMember {
    pub entry_id: EntryId,
    pub players: Vec<PlayerName>,
    /// The entry's own name, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The entry's score in the first stage.
    pub score: Score,
    pub dropped: bool,
}

/// An empty place in a team. It scores 0 or the worst entry's score, whichever is worse.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Vacancy {
    pub score: Score,
    pub dropped: bool,
}

pub(super) fn rows(snapshot: &Snapshot, names: &Names, tables: &Tables) -> Vec<TeamStanding> {
    let row = |(team, TeamRow { rank, score, qualified, places, .. }): (&str, TeamRow)| {
        let mut row =
            TeamStanding { rank, team: team.to_owned(), score, qualified, members: Vec::new(), vacancies: Vec::new() };
        for Place { entry, score, dropped, .. } in places {
            match entry.map(|index| &snapshot.entries[index]) {
                Some(entry) => {
                    let name = entry.profile.name.clone();
                    row.members.push(TeamMember {
                        entry_id: entry.id,
                        players: names.of(&entry.players),
                        name,
                        score,
                        dropped,
                    });
                }
                None => row.vacancies.push(Vacancy { score, dropped }),
            }
        }
        row
    };
    ranking::teams(snapshot, tables).into_iter().map(row).collect()
}
