//! What an organiser chooses for a tournament, with its defaults and checks.

use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use crate::model::{Pairing, Time, TournamentId, TournamentSettings};
use crate::rules::{Json, Rules};
use crate::service::competition::layout::{self, Layout};
use crate::service::input::{self, nullable};
use crate::service::{Error, Result, games};
use crate::tournament::Score;
use crate::tournament::seating::{MAX_ENTRIES, MAX_ROUNDS};
use crate::tournament::standings::{InvalidSettings, Scoring, Tiebreak};

const MINUTES_IN_A_DAY: u32 = 24 * 60;

/// A tournament to create.
#[derive(Debug, Default, Deserialize, ToSchema)]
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
    pub tiebreaks: Option<Vec<Tiebreak>>,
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
    /// The time that places the tournament's matches in the order of rating.
    /// By default it is when the first round is seated.
    pub played_at: Option<Time>,
    /// Whether anyone may read the tournament's rounds, matches and standings.
    #[serde(default)]
    pub public: bool,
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
    pub tiebreaks: Option<Vec<Tiebreak>>,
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
    pub played_at: Option<Time>,
    pub public: Option<bool>,
}

impl NewTournament {
    pub(super) fn settings(self, game: &dyn Rules, id: TournamentId) -> Result<TournamentSettings> {
        let options = game.options(self.preset.as_deref(), self.options.as_ref())?;
        let pairing = self.pairing.unwrap_or_default();
        let scoring = self.scoring.unwrap_or_default();
        let usual_sizes = || layout::default_sizes(game, &options, pairing, &scoring);
        let digest = Sha256::digest(id.0);
        checked(
            game,
            TournamentSettings {
                table_sizes: self.table_sizes.map_or_else(usual_sizes, Ok)?,
                options,
                pairing,
                rounds: self.rounds,
                scoring,
                tiebreaks: self.tiebreaks.unwrap_or_else(|| Tiebreak::DEFAULT.to_vec()),
                hand_limit: self.hand_limit,
                bye_score: self.bye_score,
                // The default seed is small enough for a JavaScript number.
                seed: self.seed.unwrap_or(u32::from_le_bytes([digest[0], digest[1], digest[2], digest[3]]).into()),
                top: self.top,
                advance: self.advance,
                confirm_results: self.confirm_results,
                round_minutes: self.round_minutes,
            },
        )
    }
}

impl TournamentChange {
    pub(super) fn applied(self, game: &dyn Rules, old: &TournamentSettings) -> Result<TournamentSettings> {
        let old = old.clone();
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
            },
        )
    }
}

fn checked(game: &dyn Rules, settings: TournamentSettings) -> Result<TournamentSettings> {
    input::within(settings.rounds, "/rounds", 1..=MAX_ROUNDS as u32)?;
    input::within(settings.round_minutes, "/round_minutes", 1..=MINUTES_IN_A_DAY)?;
    games::check_hand_limit(settings.hand_limit)?;
    let layout = Layout::new(game, &settings)?;
    layout.check_pairing(settings.pairing)?;
    check_knockout(settings.top, settings.advance, &settings)?;
    check_scoring(&settings.scoring, &layout.side_counts())?;
    Tiebreak::validate(&settings.tiebreaks).map_err(refuse)?;
    Ok(settings)
}

pub(super) fn check_scoring(scoring: &Scoring, side_counts: &[usize]) -> Result<()> {
    scoring.validate(side_counts).map_err(refuse)
}

fn refuse(error: InvalidSettings) -> Error {
    Error::invalid(error.pointer(), error.message())
}

pub(super) fn check_knockout(top: Option<u32>, advance: Option<u32>, settings: &TournamentSettings) -> Result<()> {
    input::within(top, "/top", 2..=MAX_ENTRIES as u32)?;
    input::within(advance, "/advance", 1..=u32::from(settings.table_sizes[0]) - 1)
}
