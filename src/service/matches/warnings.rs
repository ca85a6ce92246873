//! Results that are taken, although a typing slip is the likelier explanation.

use serde::Serialize;
use utoipa::ToSchema;

use super::rows;
use crate::rules::Doubt;
use crate::service::Result;
use crate::service::games::rules_of;
use crate::store::matches::MatchRow;
use crate::text::{Language, Message};

/// A reason to look at a result again.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = ResultWarning)]
pub struct Warning {
    #[schema(example = "unlikely_total")]
    pub code: &'static str,
    /// The total in the result that is meant, or all of them.
    #[schema(example = "/totals/1")]
    pub pointer: String,
    /// An explanation in the language of `Accept-Language`.
    pub detail: String,
    #[serde(skip)]
    pub message: Message,
}

/// Returns the doubts about a match's result. Totals beside a forfeit follow a club's own rule, and raise none.
pub(in crate::service) fn doubts(row: &MatchRow) -> Result<Vec<Doubt>> {
    let played = row.decisions.result.as_ref().filter(|result| result.forfeit.is_empty());
    let Some(totals) = played.and_then(|it| it.totals.as_ref()) else { return Ok(Vec::new()) };
    if row.tally.counted > 0 && *totals == row.tally.totals {
        return Ok(Vec::new());
    }
    let sheet = rows::open(rules_of(&row.game)?, &row.setup, row.lineup.players.len())?;
    Ok(sheet.doubts(totals, row.setup.hand_limit))
}

pub(super) fn of(row: &MatchRow, language: Language) -> Result<Vec<Warning>> {
    let warning = |Doubt { side, message, .. }| Warning {
        code: "unlikely_total",
        pointer: side.map_or("/totals".to_owned(), |side| format!("/totals/{}", side.0)),
        detail: message.words(language),
        message,
    };
    Ok(doubts(row)?.into_iter().map(warning).collect())
}
