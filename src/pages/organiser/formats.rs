//! The formats from which a new tournament starts. Each is only a set of settings, all of which can be changed.

use crate::model::{Pairing, StageSettings, Teams};
use crate::pages::common::Visit;
use crate::rules::{Json, Rules};
use crate::service::Result;
use crate::service::tournaments::{Layout, NewTournament, default_sizes};
use crate::tournament::count::Count;
use crate::tournament::standings::{Criterion, Scoring, Tiebreak};

#[derive(Clone, Copy, Default, PartialEq, strum::AsRefStr, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    #[default]
    ClubNight,
    BestOf,
    FinalTable,
    Groups,
    Cup,
    Teams,
    ScoresOnly,
}

fn best(results: u32) -> Option<Count> {
    let mut count = Count::default();
    count.best = Some(results);
    Some(count)
}

impl Format {
    /// Returns the format's settings for a game with these options.
    pub fn settings(self, visit: &Visit, game: &dyn Rules, options: &Json) -> Result<NewTournament> {
        let sizes = default_sizes(game, options, Pairing::Rotation, &Scoring::Total)?;
        let sides = Layout::new(game, options, &sizes)?.side_counts()[0];
        let is_duel = sides == 2;
        let stage = |key| StageSettings { name: Some(visit.t(key)), ..StageSettings::default() };
        let ranked_by = |first: Criterion| Some(vec![first, Criterion::LastRound]);
        let usual = NewTournament::default();
        Ok(match self {
            Format::ClubNight => usual,
            Format::BestOf => NewTournament {
                rounds: Some(4),
                count: best(3),
                tiebreaks: ranked_by(Tiebreak::BestMatch.into()),
                ..usual
            },
            Format::FinalTable => {
                // As a knockout it has one winner even if the entries turn out to be pairs, who need two tables.
                let pairing = Some(Pairing::Knockout);
                let last = StageSettings { top: Some(sizes[0].into()), pairing, ..stage("page-round-final") };
                NewTournament { rounds: Some(3), stages: Some(vec![last]), ..usual }
            }
            Format::Groups => {
                let pairing = Some(Pairing::Knockout);
                let play_off =
                    StageSettings { per_group: Some(2), pairing, third_place: is_duel, ..stage("desk-play-off") };
                NewTournament {
                    groups: Some(if is_duel { 4 } else { sides.div_ceil(2) as u32 }),
                    pairing: is_duel.then_some(Pairing::RoundRobin),
                    rounds: (!is_duel).then_some(3),
                    stages: Some(vec![play_off]),
                    ..usual
                }
            }
            Format::Cup => NewTournament { pairing: Some(Pairing::Knockout), third_place: is_duel, ..usual },
            Format::Teams => NewTournament {
                rounds: Some(3),
                teams: Some(Teams { count: None, apart: true, by_branch: false }),
                ..usual
            },
            Format::ScoresOnly => {
                NewTournament { without_tables: true, tiebreaks: ranked_by(Tiebreak::BestMatch.into()), ..usual }
            }
        })
    }
}
