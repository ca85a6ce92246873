//! The stages that follow a tournament's first, and the rules of any stage with all that it inherits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Draw, Pairing, TournamentSettings};
use crate::tournament::Score;
use crate::tournament::count::Count;
use crate::tournament::stages::Cut;
use crate::tournament::standings::{Criterion, Scoring};

/// The most stages that may follow the first.
pub const MAX_STAGES: usize = 20;
pub const MAX_GROUPS: u32 = 500;

/// The hand limit for each number of seats.
pub type HandLimits = BTreeMap<u8, u32>;

/// A stage after the first. It can be edited until it begins. Its `pairing`, `table_sizes`, `scoring`, `tiebreaks`,
/// hand limits and `advance` are the tournament's unless they are stated.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Stage)]
pub struct StageSettings {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = "Play-off", min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// How many go on from each group of the stage before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 10000)]
    pub per_group: Option<u32>,
    /// How many go on in all. Where `per_group` leaves room, the next in order fill it. With neither, all go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 2, maximum = 10000)]
    pub top: Option<u32>,
    /// How many groups the stage has. Each is seated and ranked by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 500)]
    pub groups: Option<u32>,
    /// Whether each entry starts on its score from the stage before.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub carry: bool,
    /// How many rounds the stage has. A round robin and a knockout know theirs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 200)]
    pub rounds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 20)]
    pub legs: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub third_place: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairing: Option<Pairing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<u32>>)]
    pub table_sizes: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tiebreaks: Option<Vec<Criterion>>,
    /// The stage's own hand limit, in place of the tournament's `hand_limit` and `hand_limits`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 1000)]
    pub hand_limit: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<BTreeMap<String, u32>>)]
    pub hand_limits: Option<HandLimits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 63)]
    pub advance: Option<u32>,
}

/// How one stage is played and ranked.
#[derive(Clone, Debug, PartialEq)]
pub struct StageRules {
    pub name: Option<String>,
    /// Who goes on to this stage.
    pub cut: Cut,
    pub groups: usize,
    pub carry: bool,
    pub rounds: Option<u32>,
    pub count: Count,
    pub legs: u32,
    pub third_place: bool,
    pub pairing: Pairing,
    pub table_sizes: Vec<u8>,
    pub scoring: Scoring,
    pub tiebreaks: Vec<Criterion>,
    pub hand_limit: Option<u32>,
    pub hand_limits: HandLimits,
    pub advance: Option<u32>,
    pub bye_score: Option<Score>,
}

impl StageRules {
    pub fn hand_limit_at(&self, seats: usize) -> Option<u32> {
        u8::try_from(seats).ok().and_then(|seats| self.hand_limits.get(&seats).copied()).or(self.hand_limit)
    }
}

impl TournamentSettings {
    /// Returns the index of the last stage of the settings.
    pub fn last_stage(&self) -> usize {
        self.stages.len()
    }

    /// Returns whether a round of a stage may be one without tables, after the round that was drawn as `previous`.
    pub fn takes_scores(&self, stage: usize, previous: Option<&Draw>) -> bool {
        let rules = self.rules(stage);
        let is_in_knockout = previous.is_some_and(|draw| draw.stage == stage && draw.knockout.is_some());
        rules.scoring == Scoring::Total && rules.pairing != Pairing::Knockout && !is_in_knockout
    }

    /// Returns the rules of the stage at this index. A knockout that follows the last stage has that stage's.
    pub fn rules(&self, stage: usize) -> StageRules {
        let first = || {
            let &TournamentSettings { groups, rounds, count, legs, third_place, .. } = self;
            StageSettings { groups, rounds, count, legs, third_place, ..StageSettings::default() }
        };
        let own = stage.min(self.last_stage()).checked_sub(1).map_or_else(first, |index| self.stages[index].clone());
        let scoring = own.scoring.unwrap_or_else(|| self.scoring.clone());
        let inherited_limits = || self.hand_limits.clone().filter(|_| own.hand_limit.is_none());
        StageRules {
            name: own.name,
            cut: Cut { per_group: own.per_group.map(|it| it as usize), top: own.top.map(|it| it as usize) },
            groups: own.groups.unwrap_or(1) as usize,
            carry: own.carry,
            rounds: own.rounds,
            count: own.count.unwrap_or_default(),
            legs: own.legs.unwrap_or(1),
            third_place: own.third_place,
            pairing: own.pairing.unwrap_or(self.pairing),
            table_sizes: own.table_sizes.unwrap_or_else(|| self.table_sizes.clone()),
            tiebreaks: own.tiebreaks.unwrap_or_else(|| self.tiebreaks.clone()),
            hand_limit: own.hand_limit.or(self.hand_limit),
            hand_limits: own.hand_limits.or_else(inherited_limits).unwrap_or_default(),
            advance: own.advance.or(self.advance),
            // It is in the units of the tournament's scoring, and means nothing in another.
            bye_score: self.bye_score.clone().filter(|_| scoring == self.scoring),
            scoring,
        }
    }

    /// Returns the rules of every stage of the settings, in order.
    pub fn all_rules(&self) -> Vec<StageRules> {
        (0..=self.last_stage()).map(|stage| self.rules(stage)).collect()
    }
}
