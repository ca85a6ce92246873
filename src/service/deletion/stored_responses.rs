//! Takes a person's name out of the responses that are stored for repeated requests.
//!
//! A response is stored as the JSON that was sent, so each kind that can hold a name is known here by its fields.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Person;
use crate::model::{PlayerId, StoredResponse};
use crate::rules::Json;
use crate::service::stock_names::DELETED_PLAYER;
use crate::service::{Cx, Result};
use crate::store::idempotency_records::{self, Redaction};

/// The marks of a response that can hold a name: each has one in its fields. Those to hands, which are most, have none.
const SIGNS: [&str; 3] = ["name", "entry_id", "players_created"];

pub fn redact(cx: &mut Cx, person: &Person) -> Result<()> {
    Ok(idempotency_records::redact(cx.db, person.club, SIGNS, |response| {
        let before: Value = response.body.as_ref()?.parse().ok()?;
        if field(&before, "id").is_some_and(|id| person.has_id(id)) {
            return Some(Redaction::Erase);
        }
        let mut after = before.clone();
        redact_within(&mut after, person);
        (after != before).then(|| Redaction::Replace(StoredResponse { body: Some(Json::of(&after)), ..response }))
    })?)
}

fn field<T: DeserializeOwned>(object: &Value, name: &str) -> Option<T> {
    Deserialize::deserialize(object.get(name)?).ok()
}

fn redact_within(value: &mut Value, person: &Person) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| redact_within(item, person)),
        Value::Object(fields) => {
            fields.values_mut().for_each(|inner| redact_within(inner, person));
            redact_object(value, person);
        }
        _ => {}
    }
}

fn redact_object(object: &mut Value, person: &Person) {
    let replace = |text: &mut Value, with: &str| {
        if text.as_str().is_some_and(|text| person.is_named_in(text)) {
            *text = with.into();
        }
    };
    // An entry, a table or a match.
    let players: Vec<PlayerId> = field(object, "players").unwrap_or_default();
    if !players.is_empty() && field::<String>(object, "name").is_some_and(|name| person.is_called(&players, &name)) {
        object["name"] = Value::Null;
    }
    for (name, _) in items(object, "names").zip(players).filter(|&(_, player)| person.has_id(player)) {
        *name = DELETED_PLAYER.into();
    }
    // An adjustment.
    if let Some((entry, reason)) = field(object, "entry_id").zip(field::<String>(object, "reason"))
        && person.is_concerned_by(entry, &reason)
    {
        object["reason"] = "".into();
    }
    // An import's report.
    items(object, "players_created").for_each(|name| replace(name, DELETED_PLAYER));
    items(object, "warnings").filter_map(|warning| warning.get_mut("detail")).for_each(|detail| replace(detail, ""));
    // A token, or a personal link.
    if object.get("match_id").or(object.get("player_id")).is_some()
        && let Some(name) = object.get_mut("name")
    {
        replace(name, DELETED_PLAYER);
    }
}

fn items<'a>(object: &'a mut Value, name: &str) -> impl Iterator<Item = &'a mut Value> {
    object.get_mut(name).and_then(Value::as_array_mut).into_iter().flatten()
}
