//! What the routes under `/v1/games` take and give. The service and the WebAssembly module both answer from here, so
//! they cannot differ. It is no part of the Rust API, and may change in any release.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::form::{Topic, WordedField, WordedForm, house_rules};
use super::tableau::Tableau;
use super::{Code, Hand, Json, Refusal, Rules, Scorer, Seat, Setup, Sheet, SheetStart, parse, whole_match};
use crate::text::{Language, Message};

/// The most bytes in a request's body.
pub const MAX_BODY: usize = 2 << 20;

/// A game of the library.
#[derive(Serialize, ToSchema)]
pub struct Game {
    #[schema(example = "thousand")]
    id: &'static str,
    /// The game's name, in the language of `Accept-Language`.
    #[schema(example = "Thousand")]
    name: String,
    /// Every number of players that some choice of options allows.
    #[schema(value_type = Vec<u32>, example = json!([2, 3, 4]))]
    seats: Vec<u8>,
    /// Whether hands can be recorded and played move by move, and not only summarised.
    refereed: bool,
}

impl Game {
    pub fn new(rules: &dyn Rules, language: Language) -> Game {
        Game { id: rules.id(), name: rules.name().words(language), seats: rules.seats(), refereed: rules.refereed() }
    }
}

/// All that is needed to draw a game's forms at one table, in the language of `Accept-Language`.
#[derive(Serialize, ToSchema)]
pub struct GameForms {
    /// The number of players that the forms are for.
    #[schema(value_type = u32, example = 3)]
    seats: u8,
    /// The seats of each side.
    sides: Vec<Vec<Seat>>,
    /// The ways in which a hand is entered, the usual one first. Each field's value goes where its `pointer` says.
    forms: Vec<WordedForm>,
    /// The fields of a match's options. Each `default` is the value that the forms were made for.
    options: Vec<WordedField>,
    /// The options that have an effect at this table, as plain sentences to show or print.
    house_rules: Vec<Topic>,
    words: GameWords,
}

/// The words for a game's codes.
#[derive(Serialize, ToSchema)]
struct GameWords {
    /// By the `reason` of an entry on a sheet, without its details.
    reasons: BTreeMap<String, String>,
    /// By the `action` of a move.
    actions: BTreeMap<String, String>,
    presets: BTreeMap<String, String>,
}

impl GameForms {
    /// Returns the forms for this many players, or else for the usual number.
    pub fn new(
        rules: &dyn Rules,
        seats: Option<u8>,
        preset: Option<&str>,
        overrides: Option<&Json>,
        language: Language,
    ) -> Result<GameForms, Refusal> {
        let options = rules.options(preset, overrides)?;
        let seats = seats.map_or_else(|| rules.usual_seats(&options), Ok)?;
        let sheet = rules.open_at(seats, &options, None)?;
        let worded =
            |all: Vec<(String, Message)>| all.into_iter().map(|(code, it)| (code, it.words(language))).collect();
        let words = rules.words();
        Ok(GameForms {
            seats,
            sides: sheet.sides(),
            forms: sheet.forms().iter().map(|form| form.worded(language)).collect(),
            options: rules.option_fields(&options).iter().map(|field| field.worded(language)).collect(),
            house_rules: house_rules(rules, &options, &[seats], language),
            words: GameWords {
                reasons: worded(words.reasons),
                actions: worded(words.actions),
                presets: worded(words.presets),
            },
        })
    }
}

/// A match to score from its first hand.
// The released `rules::ScoreRequest` cannot take a `SheetStart`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoreRequest {
    /// The number of players.
    seats: u8,
    /// The name of the set of options to start from. Without one, the game's defaults apply.
    preset: Option<String>,
    /// The options that override the preset or the defaults.
    options: Option<Json>,
    start: Option<SheetStart>,
    /// The hands, in the order played.
    hands: Vec<Hand>,
}

impl ScoreRequest {
    pub fn score(&self, rules: &dyn Rules) -> Result<Sheet, Refusal> {
        whole_match::score(rules.id(), &|| self.open(rules), &self.hands)
    }

    pub fn position(&self, rules: &dyn Rules, language: Language) -> Result<Position, Refusal> {
        let read = |sheet: &dyn Scorer, last: &Hand| sheet.position_and_table(last, language);
        let (super::Position { to_move, legal, view }, table) =
            whole_match::position(&|| self.open(rules), &self.hands, read)?;
        Ok(Position { to_move, legal, view, table })
    }

    fn open(&self, rules: &dyn Rules) -> Result<Box<dyn Scorer>, Refusal> {
        let ScoreRequest { seats, preset, options, start, .. } = self;
        if start.is_some() {
            return rules.open_at(*seats, &rules.options(preset.as_deref(), options.as_ref())?, start.as_ref());
        }
        rules.open(&Setup { seats: *seats, preset: preset.clone(), options: options.clone(), start: None })
    }
}

/// Where a hand stands.
// The released `rules::Position` cannot take a table.
#[derive(Serialize, ToSchema)]
pub struct Position {
    /// The seats that the hand is waiting for.
    to_move: Vec<Seat>,
    /// The legal moves. One with a `choose` field stands for many: it tells how to fill in the field that it lacks.
    legal: Vec<Json>,
    /// The table, in the game's own terms.
    view: Json,
    table: Tableau,
}

/// What the table's page is given of a stored match, so that the module can score on from there.
#[derive(Serialize, Deserialize)]
pub struct TableSheet {
    pub options: Json,
    pub start: Option<SheetStart>,
    pub hand_limit: Option<u32>,
    /// The players, as the page's form states them.
    pub players: String,
    pub seat_names: Vec<String>,
    pub side_names: Vec<String>,
    /// A line for each number, from 1.
    pub lines: Vec<TableLine>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct TableLine {
    /// The version that the service has stored, unless the line is the phone's own.
    pub version: Option<i32>,
    /// The hand's dealer and outcome, unless it is struck out.
    pub hand: Option<Hand>,
}

/// Parses a body, which must be a JSON object. An empty one counts as `{}`.
pub fn parse_body<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    match text.trim_start_matches('\u{feff}') {
        "" => parse("{}"),
        text if text.trim_start().starts_with('{') => parse(text),
        text => parse::<IgnoredAny>(text).and(Err(Code::InvalidRequest.because("body-not-object"))),
    }
}

/// Returns the HTTP status of a refusal.
pub fn status(code: Code) -> u16 {
    match code {
        Code::MalformedJson => 400,
        Code::TooLarge => 413,
        _ => 422,
    }
}
