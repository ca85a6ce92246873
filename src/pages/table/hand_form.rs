//! The form for one hand of any game, and reading it back.

use maud::{Markup, html};

use super::controls::{chip, only_for};
use super::{thousand, two_hundred};
use crate::pages::common::{Fields, SchemaForm, Visit};
use crate::pages::public::sheet::LoadedMatch;
use crate::rules::typed::thousand::Thousand;
use crate::rules::typed::two_hundred::TwoHundred;
use crate::rules::typed::{Game, Label};
use crate::rules::{Hand, Json, Seat};
use crate::service::Result;
use crate::service::matches::hands::StoredHand;
use crate::text::Message;

pub const PLAYED: &str = "played";
const FINE: &str = "fine";

/// A game's part of the form.
pub struct Summary {
    /// The ways in which a hand can end.
    pub kinds: Vec<&'static str>,
    pub chosen: &'static str,
    pub fields: Markup,
}

/// Draws the form for the next hand, or the one that corrects a stored hand.
pub fn draw(visit: &Visit, sheet: &LoadedMatch, stored: Option<&StoredHand>) -> Markup {
    let table = &sheet.table;
    let values = stored.and_then(|hand| hand.summary.as_ref());
    let Summary { mut kinds, chosen, fields } = match sheet.game.id() {
        Thousand::ID => thousand::draw(visit, sheet, stored),
        TwoHundred::ID => two_hundred::draw(visit, sheet, values),
        _ => {
            let fields = schema_form(sheet, "summary", &sheet.schemas.summary).draw(&visit.form("hand"), values);
            Summary { kinds: vec![PLAYED], chosen: PLAYED, fields: only_for(PLAYED, fields) }
        }
    };
    kinds.extend(sheet.schemas.fine.as_ref().map(|_| FINE));
    let fine = stored.and_then(|hand| hand.fine.as_ref());
    let chosen = if fine.is_some() { FINE } else { chosen };
    let players = Vec::from_iter(table.players.iter().map(ToString::to_string)).join(",");
    html! {
        form.hand.card.stack aria-labelledby="hand-title" autocomplete="off" {
            input type="hidden" name="number" value=(stored.map_or(table.hand_count + 1, |hand| hand.number));
            input type="hidden" name="version" value=[stored.map(|hand| hand.version)];
            input type="hidden" name="players" value=(players);
            h2 #hand-title tabindex="-1" {}
            div.chips.kinds role="radiogroup" aria-label=(visit.t("phone-kind")) hidden[kinds.len() == 1] {
                @for kind in kinds {
                    (chip("kind", kind, &visit.say(Message::new(format!("phone-kind-{kind}")))).radio(kind == chosen))
                }
            }
            (fields)
            @if let Some(schema) = &sheet.schemas.fine {
                (only_for(FINE, schema_form(sheet, FINE, schema).draw(&visit.form("hand"), fine)))
            }
            @if stored.is_some() { (visit.form("hand").field("reason", visit.t("phone-reason")).text()) }
            button.primary { (visit.t(if stored.is_some() { "phone-save-correction" } else { "phone-save" })) }
            p.actions {
                button type="button" data-cancel hidden { (visit.t("phone-cancel")) }
                @if stored.is_some_and(|hand| !hand.struck) {
                    button.danger type="button" data-strike=(visit.t("phone-strike-ask")) { (visit.t("phone-strike")) }
                }
            }
        }
    }
}

pub fn read(sheet: &LoadedMatch, fields: &Fields) -> Result<Hand> {
    let dealer = fields.optional("dealer")?.map(Seat);
    if let Some(schema) = sheet.schemas.fine.as_ref().filter(|_| fields.text("kind") == FINE) {
        return Ok(Hand { dealer, fine: Some(schema_form(sheet, FINE, schema).read(fields)?), ..Hand::default() });
    }
    let summary = match sheet.game.id() {
        Thousand::ID => Json::of(&thousand::read(fields, sheet.seats.len())?),
        TwoHundred::ID => Json::of(&two_hundred::read(fields, sheet.sides.len())?),
        _ => schema_form(sheet, "summary", &sheet.schemas.summary).read(fields)?,
    };
    Ok(Hand { dealer, summary: Some(summary), ..Hand::default() })
}

fn schema_form<'a>(sheet: &'a LoadedMatch, root: &'a str, schema: &Json) -> SchemaForm<'a> {
    SchemaForm::hand(sheet.game.id(), root, schema, &sheet.seats, &sheet.sides)
}

/// Returns how one of a game's words is spelt in JSON, and so in a form.
pub fn spelt(word: &impl serde::Serialize) -> String {
    Json::of(word).parse().unwrap_or_default()
}

/// Returns a game's words for one of its values.
pub fn value_words(visit: &Visit, game: &str, word: &impl serde::Serialize) -> String {
    visit.say(Label::Value.of(game, &spelt(word)))
}

/// Parses the game's words, or its cards, that were ticked under one name.
pub fn ticked<T: serde::de::DeserializeOwned>(fields: &Fields, name: &str) -> Result<T> {
    let words = Json::of(&Vec::from_iter(fields.all(name)));
    words.parse().map_err(|refusal| crate::service::Error::from(refusal).at(format!("/{name}")))
}

/// Reads a number for each seat or side, where a blank is 0. Returns `None` if all are blank.
pub fn shares<T: crate::pages::common::FieldValue + Default>(
    fields: &Fields,
    list: &str,
    count: usize,
) -> Result<Option<Vec<T>>> {
    let all = (0..count).map(|index| fields.optional(&format!("{list}/{index}"))).collect::<Result<Vec<_>>>()?;
    Ok(all.iter().any(Option::is_some).then(|| all.into_iter().map(Option::unwrap_or_default).collect()))
}
