//! The game and the rules that a match or a tournament is played under.

use super::{Code, Error, Result, input};
use crate::model::names::name_key;
use crate::rules::{self, Json, Rules};
use crate::text::Language;

/// Returns the rules of a stored game. One that this release lacks can only come from a damaged database.
pub fn rules_of(game: &str) -> Result<&'static dyn Rules> {
    rules::game(game).ok_or_else(|| Error::internal(format!("the stored game {game} is unknown")))
}

pub(super) fn check_hand_limit(limit: Option<u32>) -> Result<()> {
    input::within(limit, "/hand_limit", 1..=rules::MAX_HANDS as u32)
}

pub(super) fn check_move_seconds(seconds: Option<u32>) -> Result<()> {
    const WEEK: u32 = 7 * 24 * 60 * 60;
    input::within(seconds, "/move_seconds", 1..=WEEK)
}

/// Returns the options after a change: `overrides` on top of the preset if one is named, or else of `present`.
pub(super) fn changed_options(
    game: &dyn Rules,
    present: &Json,
    preset: Option<&str>,
    overrides: Option<&Json>,
) -> Result<Json> {
    let options = match (preset, overrides) {
        (None, None) => return Ok(present.clone()),
        (None, Some(overrides)) => {
            let merged = rules::overridden(present, overrides).map_err(|refusal| refusal.under("/options"))?;
            game.options(None, Some(&Json::of(&merged)))?
        }
        (Some(_), _) => game.options(preset, overrides)?,
    };
    Ok(if same_options(game, present, &options) { present.clone() } else { options })
}

/// Tells whether two sets of options say the same, although one may have been stored before an option was added.
pub fn same_options(game: &dyn Rules, one: &Json, other: &Json) -> bool {
    let in_full = |options| game.options(None, Some(options)).ok();
    one == other || in_full(one).is_some_and(|one| Some(one) == in_full(other))
}

/// A game as its ratings know it. One that a club has named is a game of its own.
#[derive(Clone)]
pub struct NamedGame {
    pub rules: &'static dyn Rules,
    pub name: Option<String>,
}

impl NamedGame {
    /// The game whose options can name it.
    pub const OWN: &str = "custom";

    pub fn of(game: &str, options: &Json) -> Result<NamedGame> {
        let rules = rules_of(game)?;
        Ok(NamedGame { rules, name: rules.own_name(options) })
    }

    /// Returns the game that a query names.
    pub fn asked(game: &str, name: Option<String>) -> Result<NamedGame> {
        let rules = input::game(game)?;
        if name.is_some() && rules.id() != NamedGame::OWN {
            return Err(Code::INVALID.because(say!("game-has-no-name", game = NamedGame::OWN)));
        }
        Ok(NamedGame { rules, name })
    }

    /// Returns what is the same for all spellings of the game's name.
    pub fn key(&self) -> (&'static str, String) {
        (self.rules.id(), name_key(self.name.as_deref().unwrap_or_default()))
    }

    pub fn title(&self, language: Language) -> String {
        self.name.clone().unwrap_or_else(|| self.rules.name().words(language))
    }
}
