//! What an organiser chooses for a tournament, with its defaults.

use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::checks::checked;
use crate::model::{
    BranchId, HandLimits, LeagueId, Pairing, Seeding, SignupSettings, StageSettings, Teams, Time, TournamentId,
    TournamentSettings,
};
use crate::rules::{Json, Rules};
use crate::service::competition::layout;
use crate::service::input::nullable;
use crate::service::{Result, games};
use crate::tournament::Score;
use crate::tournament::category::Category;
use crate::tournament::count::Count;
use crate::tournament::standings::{Criterion, Scoring, Tiebreak};

/// A tournament to create.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTournament {
    pub id: Option<TournamentId>,
    #[schema(example = "Friday Thousand", min_length = 1, max_length = 200)]
    pub name: String,
    #[schema(example = "thousand")]
    pub game: String,
    /// A named set of options.
    pub preset: Option<String>,
    /// Options that override the preset's.
    pub options: Option<Json>,
    /// Seats at a table, in order of preference. By default the game's usual size, then those that fit a remainder.
    #[schema(value_type = Option<Vec<u32>>)]
    pub table_sizes: Option<Vec<u8>>,
    pub pairing: Option<Pairing>,
    /// How many rounds there will be. A `rotation` is planned best when it is known.
    #[schema(minimum = 1, maximum = 200)]
    pub rounds: Option<u32>,
    pub scoring: Option<Scoring>,
    /// The tie-breaks, in the order in which they apply. By default they are `wins`, `total` and `head_to_head`.
    pub tiebreaks: Option<Vec<Criterion>>,
    /// A match ends after this many counted hands, fines and redeals aside.
    #[schema(minimum = 1, maximum = 1000)]
    pub hand_limit: Option<u32>,
    /// What a bye scores, in place of the usual.
    pub bye_score: Option<Score>,
    /// The seed that decides seating and lots. By default it follows from the tournament's id.
    pub seed: Option<u64>,
    /// How many entries a knockout starts with. By default all.
    #[schema(minimum = 2, maximum = 10000)]
    pub top: Option<u32>,
    /// How many entries go on from each table of a knockout. By default half.
    #[schema(minimum = 1, maximum = 63)]
    pub advance: Option<u32>,
    /// Whether a table's own result counts only once a second seat or the organiser confirms it.
    #[serde(default)]
    pub confirm_results: bool,
    /// The length of a round on the hall's clock.
    #[schema(minimum = 1, maximum = 1440)]
    pub round_minutes: Option<u32>,
    /// The seconds that a seat has for a move. After them, another seat may have the service move for it.
    #[schema(minimum = 1, maximum = 604800)]
    pub move_seconds: Option<u32>,
    /// The time that places the tournament's matches in the order of rating.
    /// By default it is when the first round is seated.
    pub played_at: Option<Time>,
    /// Whether anyone may read the tournament's rounds, matches and standings.
    #[serde(default)]
    pub public: bool,
    /// How an entry's rounds make its score. By default all are added up.
    pub count: Option<Count>,
    /// The hand limit for each table size, such as `{"3": 12, "4": 16}`. It overrides `hand_limit`.
    #[schema(value_type = Option<std::collections::BTreeMap<String, u32>>)]
    pub hand_limits: Option<HandLimits>,
    pub seeding: Option<Seeding>,
    /// The league whose table gives the order, if the `seeding` is `league`.
    pub seeding_league_id: Option<LeagueId>,
    /// How often everyone meets in a round robin, with the seats turned.
    #[schema(minimum = 1, maximum = 20)]
    pub legs: Option<u32>,
    /// Whether a knockout with two sides a table also seats the losing semi-finalists.
    #[serde(default)]
    pub third_place: bool,
    /// Whether the matches count in the ratings. By default they do.
    pub rated: Option<bool>,
    /// Whether the desk asks for the first stage's scores, and does not offer to seat it first.
    #[serde(default)]
    pub without_tables: bool,
    /// How many groups the first stage has. Each is seated and ranked by itself.
    #[schema(minimum = 1, maximum = 500)]
    pub groups: Option<u32>,
    /// The stages that follow the first, which the other settings describe.
    #[schema(max_items = 20)]
    pub stages: Option<Vec<StageSettings>>,
    pub teams: Option<Teams>,
    #[schema(max_items = 50)]
    pub categories: Option<Vec<Category>>,
    #[schema(example = "The Old Mill", min_length = 1, max_length = 200)]
    pub venue: Option<String>,
    /// What players should know, as plain text. It may have several lines.
    #[schema(min_length = 1, max_length = 5000)]
    pub description: Option<String>,
    pub signup: Option<SignupSettings>,
    /// By default it is the caller's own branch.
    pub branch_id: Option<BranchId>,
}

/// What to change in a tournament. Null clears a setting that may be null.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentChange {
    #[schema(example = "Friday Thousand", min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// A preset whose options replace all of the tournament's.
    pub preset: Option<String>,
    /// Options to change. Every match is scored again, unless it was given options of its own.
    pub options: Option<Json>,
    #[schema(value_type = Option<Vec<u32>>)]
    pub table_sizes: Option<Vec<u8>>,
    pub pairing: Option<Pairing>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 200)]
    pub rounds: Option<Option<u32>>,
    pub scoring: Option<Scoring>,
    pub tiebreaks: Option<Vec<Criterion>>,
    /// The new hand limit, which applies to open matches and later rounds.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1000)]
    pub hand_limit: Option<Option<u32>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Score>)]
    pub bye_score: Option<Option<Score>>,
    pub seed: Option<u64>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, minimum = 2, maximum = 10000)]
    pub top: Option<Option<u32>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 63)]
    pub advance: Option<Option<u32>>,
    pub confirm_results: Option<bool>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1440)]
    pub round_minutes: Option<Option<u32>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 604800)]
    pub move_seconds: Option<Option<u32>>,
    pub played_at: Option<Time>,
    pub public: Option<bool>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Count>)]
    pub count: Option<Option<Count>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<std::collections::BTreeMap<String, u32>>)]
    pub hand_limits: Option<Option<HandLimits>>,
    pub seeding: Option<Seeding>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<LeagueId>)]
    pub seeding_league_id: Option<Option<LeagueId>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 20)]
    pub legs: Option<Option<u32>>,
    pub third_place: Option<bool>,
    pub rated: Option<bool>,
    pub without_tables: Option<bool>,
    /// The number of groups, until the first round is seated.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 500)]
    pub groups: Option<Option<u32>>,
    /// All the stages after the first. Those that have begun must be as they are.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<StageSettings>>, max_items = 20)]
    pub stages: Option<Option<Vec<StageSettings>>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Teams>)]
    pub teams: Option<Option<Teams>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<Category>>, max_items = 50)]
    pub categories: Option<Option<Vec<Category>>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 200)]
    pub venue: Option<Option<String>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 5000)]
    pub description: Option<Option<String>>,
    /// The new terms, which replace the whole of the present ones. More places move the waiting list up.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<SignupSettings>)]
    pub signup: Option<Option<SignupSettings>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<BranchId>)]
    pub branch_id: Option<Option<BranchId>>,
}

impl NewTournament {
    pub(super) fn settings(self, game: &dyn Rules, id: TournamentId) -> Result<TournamentSettings> {
        let options = game.options(self.preset.as_deref(), self.options.as_ref())?;
        let pairing = self.pairing.unwrap_or_default();
        let scoring = self.scoring.unwrap_or_default();
        let usual_sizes = || layout::default_sizes(game, &options, pairing, &scoring);
        checked(
            game,
            TournamentSettings {
                table_sizes: self.table_sizes.map_or_else(usual_sizes, Ok)?,
                options,
                pairing,
                rounds: self.rounds,
                scoring,
                tiebreaks: self.tiebreaks.unwrap_or_else(|| Tiebreak::DEFAULT.map(Criterion::from).to_vec()),
                hand_limit: self.hand_limit,
                bye_score: self.bye_score,
                seed: self.seed.unwrap_or_else(|| default_seed(id)),
                top: self.top,
                advance: self.advance,
                confirm_results: self.confirm_results,
                round_minutes: self.round_minutes,
                move_seconds: self.move_seconds,
                count: self.count,
                hand_limits: self.hand_limits,
                seeding: self.seeding.unwrap_or_default(),
                seeding_league_id: self.seeding_league_id,
                legs: self.legs,
                third_place: self.third_place,
                rated: self.rated.unwrap_or(true),
                without_tables: self.without_tables,
                groups: self.groups,
                stages: self.stages.unwrap_or_default(),
                teams: self.teams,
                categories: self.categories.unwrap_or_default(),
                venue: self.venue,
                description: self.description,
                signup: self.signup,
            },
        )
    }
}

impl TournamentChange {
    pub(super) fn applied(self, game: &dyn Rules, old: &TournamentSettings) -> Result<TournamentSettings> {
        let old = old.clone();
        let seeding = self.seeding.unwrap_or(old.seeding);
        checked(
            game,
            TournamentSettings {
                options: games::changed_options(game, &old.options, self.preset.as_deref(), self.options.as_ref())?,
                table_sizes: self.table_sizes.unwrap_or(old.table_sizes),
                pairing: self.pairing.unwrap_or(old.pairing),
                rounds: self.rounds.unwrap_or(old.rounds),
                scoring: self.scoring.unwrap_or(old.scoring),
                tiebreaks: self.tiebreaks.unwrap_or(old.tiebreaks),
                hand_limit: self.hand_limit.unwrap_or(old.hand_limit),
                bye_score: self.bye_score.unwrap_or(old.bye_score),
                seed: self.seed.unwrap_or(old.seed),
                top: self.top.unwrap_or(old.top),
                advance: self.advance.unwrap_or(old.advance),
                confirm_results: self.confirm_results.unwrap_or(old.confirm_results),
                round_minutes: self.round_minutes.unwrap_or(old.round_minutes),
                move_seconds: self.move_seconds.unwrap_or(old.move_seconds),
                count: self.count.unwrap_or(old.count),
                hand_limits: self.hand_limits.unwrap_or(old.hand_limits),
                legs: self.legs.unwrap_or(old.legs),
                third_place: self.third_place.unwrap_or(old.third_place),
                rated: self.rated.unwrap_or(old.rated),
                without_tables: self.without_tables.unwrap_or(old.without_tables),
                groups: self.groups.unwrap_or(old.groups),
                teams: self.teams.unwrap_or(old.teams),
                seeding,
                seeding_league_id: self
                    .seeding_league_id
                    .unwrap_or(old.seeding_league_id.filter(|_| seeding == Seeding::League)),
                stages: self.stages.map_or(old.stages, Option::unwrap_or_default),
                categories: self.categories.map_or(old.categories, Option::unwrap_or_default),
                venue: self.venue.unwrap_or(old.venue),
                description: self.description.unwrap_or(old.description),
                signup: self.signup.unwrap_or(old.signup),
            },
        )
    }
}

/// Returns the seed of a tournament that is given none. It is small enough for a JavaScript number.
pub(super) fn default_seed(id: TournamentId) -> u64 {
    let digest = Sha256::digest(id.0);
    u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]]).into()
}
