//! A game's schemas are complete, described, and true to what it writes.

use serde_json::{Value, json};

use super::value;
use crate::rules::adapter::Registered;
use crate::rules::{Rng, Rules};

pub(super) fn check(game: &Registered) {
    assert_eq!(game.name_clashes(), [""; 0], "two types share a name");
    let mut bare = Vec::new();
    for (name, schema) in json!(game.schemas()).as_object().unwrap() {
        assert!(!schema.to_string().contains("\"$ref\""), "the {name} schema is not complete in itself: {schema}");
        let moves = if name == "move" { items(&schema["oneOf"]) } else { &[] };
        let wholes = moves.iter().map(|one| (one["title"].as_str().unwrap(), one)).chain([(name.as_str(), schema)]);
        let undescribed = wholes.chain(all_properties(schema)).filter(|(_, part)| description(part).is_empty());
        bare.extend(undescribed.map(|(part, _)| format!("{name}: {part}")));
    }
    assert!(bare.is_empty(), "no doc comment on {bare:?}");
    let schemas = game.schemas();
    for strict in [Some(&schemas.options), Some(&schemas.summary), schemas.deal.as_ref()].into_iter().flatten() {
        assert_eq!(value(strict)["additionalProperties"], false, "unknown fields are not denied in {strict}");
    }
    let defaults = game.options(None, None).unwrap();
    assert_fits(&value(&schemas.options), &value(&defaults));
    for preset in game.presets() {
        assert_eq!(game.options(None, Some(&preset.options)).unwrap(), preset.options);
    }
    assert!(game.table_sizes(&defaults).unwrap().contains(&game.usual_seats(&defaults).unwrap()));
}

pub(super) fn description(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn properties(schema: &Value) -> impl Iterator<Item = (&str, &Value)> {
    schema["properties"].as_object().into_iter().flatten().map(|(name, property)| (name.as_str(), property))
}

/// Returns a schema's properties at every depth.
pub(super) fn all_properties(schema: &Value) -> Vec<(&str, &Value)> {
    let nested =
        properties(schema).map(|(_, property)| property).chain(schema.get("items")).chain(items(&schema["oneOf"]));
    properties(schema).chain(nested.flat_map(all_properties)).collect()
}

fn has_type(schema: &Value, name: &str) -> bool {
    schema["type"] == name || items(&schema["type"]).iter().any(|one| one == name)
}

#[track_caller]
pub(super) fn assert_fits(schema: &Value, value: &Value) {
    assert!(fits(schema, value), "{value} is outside its schema {schema}");
}

/// Checks the few keywords that derived schemas use.
fn fits(schema: &Value, value: &Value) -> bool {
    if let Some(choices) = schema["oneOf"].as_array() {
        return choices.iter().any(|choice| fits(choice, value));
    }
    if schema["enum"].as_array().is_some_and(|values| !values.contains(value)) {
        return false;
    }
    match value {
        _ if schema["type"].is_null() => true,
        Value::Null => has_type(schema, "null"),
        Value::Bool(_) => has_type(schema, "boolean"),
        Value::String(_) => has_type(schema, "string"),
        Value::Number(number) => {
            let least = schema["minimum"].as_f64();
            let most = schema["maximum"].as_f64();
            let number = number.as_f64();
            (has_type(schema, "integer") || has_type(schema, "number")) && least <= number && most.or(number) >= number
        }
        Value::Array(list) => has_type(schema, "array") && list.iter().all(|item| fits(&schema["items"], item)),
        Value::Object(fields) => {
            let field_fits = |(name, field): (&String, &Value)| match schema["properties"].get(name) {
                Some(property) => fits(property, field),
                None => schema["additionalProperties"].is_object(),
            };
            has_type(schema, "object")
                && items(&schema["required"]).iter().all(|name| fields.contains_key(name.as_str().unwrap()))
                && fields.iter().all(field_fits)
        }
    }
}

/// Makes a random value of the right shape, with no regard for the rules.
pub(super) fn sample(schema: &Value, seats: u8, rng: &mut Rng) -> Value {
    if let Some(choice) = rng.pick(items(&schema["oneOf"])) {
        sample(choice, seats, rng)
    } else if let Some(value) = rng.pick(items(&schema["enum"])).or(schema["examples"].get(0)) {
        value.clone()
    } else if has_type(schema, "object") {
        let mut fields = json!({});
        for (name, property) in properties(schema) {
            if items(&schema["required"]).iter().any(|required| required == name) || rng.below(3) > 0 {
                fields[name] = sample(property, seats, rng);
            }
        }
        fields
    } else if has_type(schema, "array") {
        (0..seats).map(|_| sample(&schema["items"], seats, rng)).collect()
    } else if has_type(schema, "boolean") {
        json!(rng.below(2) == 0)
    } else {
        json!(rng.below(seats.into()))
    }
}
