//! The game and the rules that a match or a tournament is played under.

use super::{Error, Result, input};
use crate::rules::{self, Json, Rules};

/// Returns the rules of a stored game. One that this release lacks can only come from a damaged database.
pub fn rules_of(game: &str) -> Result<&'static dyn Rules> {
    rules::game(game).ok_or_else(|| Error::internal(format!("the stored game {game} is unknown")))
}

pub(super) fn check_hand_limit(limit: Option<u32>) -> Result<()> {
    input::within(limit, "/hand_limit", 1..=rules::MAX_HANDS as u32)
}

/// Returns the options after a change: `overrides` on top of the preset if one is named, or else of `present`.
pub(super) fn changed_options(
    game: &dyn Rules,
    present: &Json,
    preset: Option<&str>,
    overrides: Option<&Json>,
) -> Result<Json> {
    type Fields = serde_json::Map<String, serde_json::Value>;
    match (preset, overrides) {
        (None, None) => Ok(present.clone()),
        (None, Some(overrides)) => {
            let mut fields: Fields = present.parse()?;
            fields.extend(overrides.parse::<Fields>().map_err(|refusal| refusal.under("/options"))?);
            Ok(game.options(None, Some(&Json::of(&fields)))?)
        }
        (Some(_), _) => Ok(game.options(preset, overrides)?),
    }
}
