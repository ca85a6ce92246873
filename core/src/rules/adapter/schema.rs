//! JSON Schemas of a game's types, each complete in itself.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use super::IS_SCORING_ONLY;
use super::typed::SchemaSources;
use crate::rules::{Fine, Json, MAX_TOTAL, Points, Schemas, Seat};

/// A type's schema, and those of the types that it names.
pub(super) struct SchemaSource {
    root: RefOr<Schema>,
    named: Vec<(String, RefOr<Schema>)>,
}

pub(super) fn source<T: ToSchema>() -> SchemaSource {
    let mut named = Vec::new();
    T::schemas(&mut named);
    SchemaSource { root: T::schema(), named }
}

/// Returns a schema that is only ever published, and never read here. The WebAssembly module has none of those.
pub(super) fn published<T: ToSchema>() -> SchemaSource {
    if IS_SCORING_ONLY { source::<()>() } else { source::<T>() }
}

impl SchemaSource {
    pub fn inlined(&self) -> Value {
        let mut schema = json!(self.root);
        self.inline(&mut schema);
        schema
    }

    /// Puts each named type in its place, with its name as `title`. A field's own description comes first.
    fn inline(&self, schema: &mut Value) {
        match schema {
            Value::Array(items) => items.iter_mut().for_each(|item| self.inline(item)),
            Value::Object(fields) => {
                let target = fields.shift_remove("$ref");
                let name = target.as_ref().and_then(|target| target.as_str()?.rsplit('/').next());
                if let Some((name, named)) = self.named.iter().find(|(known, _)| Some(known.as_str()) == name) {
                    fields.insert("title".into(), json!(name));
                    add_missing(fields, json!(named));
                } else if let Some(target) = target {
                    fields.insert("$ref".into(), target);
                }
                fields.values_mut().for_each(|value| self.inline(value));
                flatten_optional(fields);
            }
            _ => {}
        }
    }

    #[cfg(test)]
    pub fn name_clashes(&self) -> Vec<String> {
        let clashes =
            |(name, schema): &&(String, _)| self.named.iter().any(|other| other.0 == *name && other.1 != *schema);
        self.named.iter().filter(clashes).map(|(name, _)| name.clone()).collect()
    }
}

fn add_missing(fields: &mut Map<String, Value>, more: Value) {
    let Value::Object(more) = more else { return };
    for (key, value) in more {
        fields.entry(key).or_insert(value);
    }
}

/// utoipa writes an optional named type as one of null and that type. A form is simpler to draw from a list of types.
fn flatten_optional(fields: &mut Map<String, Value>) {
    let Some([a, b]) = fields.get("oneOf").and_then(Value::as_array).map(Vec::as_slice) else { return };
    let mut inner = match (a["type"].as_str(), b["type"].as_str()) {
        (Some("null"), Some(_)) => b.clone(),
        (Some(_), Some("null")) => a.clone(),
        _ => return,
    };
    inner["type"] = json!([inner["type"], "null"]);
    if let Some(values) = inner.get_mut("enum").and_then(Value::as_array_mut) {
        values.push(Value::Null);
    }
    fields.shift_remove("oneOf");
    add_missing(fields, inner);
}

/// Builds the schema of the options, each with its default. None is required, because a request only overrides.
fn options(source: &SchemaSource, defaults: &Json) -> Value {
    let mut schema = source.inlined();
    for (name, default) in defaults.parse::<Map<String, Value>>().unwrap_or_default() {
        schema["properties"][name]["default"] = default;
    }
    if let Some(fields) = schema.as_object_mut() {
        fields.shift_remove("required");
    }
    schema
}

/// Rewrites the schema of a plain enum as one of flat moves.
pub(super) fn moves(action: &SchemaSource) -> Value {
    let schema = action.inlined();
    let variants = schema["oneOf"].as_array().map_or(std::slice::from_ref(&schema), Vec::as_slice);
    let mut moves = Vec::new();
    for variant in variants {
        let units = variant["enum"].as_array().into_iter().flatten().filter_map(Value::as_str);
        moves.extend(units.map(|name| flat_move(name, variant, &Value::Null)));
        let structs = variant["properties"].as_object().into_iter().flatten();
        moves.extend(structs.map(|(name, body)| flat_move(name, variant, body)));
    }
    json!({"description": schema["description"].as_str().unwrap_or("A move."), "oneOf": moves})
}

/// Returns the names of a game's kinds of move.
pub(super) fn actions(action: &SchemaSource) -> Vec<String> {
    let moves = moves(action);
    moves["oneOf"].as_array().into_iter().flatten().filter_map(|it| Some(it["title"].as_str()?.to_owned())).collect()
}

fn flat_move(name: &str, variant: &Value, body: &Value) -> Value {
    let mut seat = source::<Seat>().inlined();
    seat["title"] = json!("Seat");
    seat["description"] = json!("Who moves. Left out only for a move that is nobody's, such as a reshuffle.");
    let mut properties = Map::new();
    properties.insert("seat".into(), seat);
    properties.insert("action".into(), json!({"type": "string", "enum": [name], "description": "The kind of move."}));
    add_missing(&mut properties, body["properties"].clone());
    let required = [json!("action")].into_iter().chain(body["required"].as_array().into_iter().flatten().cloned());
    json!({
        "type": "object",
        "title": name,
        "description": body["description"].as_str().or(variant["description"].as_str()).unwrap_or_default(),
        "required": required.collect::<Value>(),
        "properties": properties,
        "additionalProperties": false,
    })
}

fn fine(reasons: &[&str]) -> Value {
    let mut schema = source::<Fine>().inlined();
    schema["properties"]["reason"]["enum"] = json!(reasons);
    schema
}

pub(super) fn schemas(sources: &SchemaSources, defaults: &Json, fines: &[&str]) -> Schemas {
    let play = sources.play.as_ref();
    Schemas {
        options: Json::of(&options(&sources.options, defaults)),
        summary: Json::of(&sources.summary.inlined()),
        state: Json::of(&sources.state.inlined()),
        fine: (!fines.is_empty()).then(|| Json::of(&fine(fines))),
        deal: play.map(|[deal, _, _]| Json::of(&deal.inlined())),
        r#move: play.map(|[_, action, _]| Json::of(&moves(action))),
        view: play.map(|[_, _, view]| Json::of(&view.inlined())),
    }
}

/// Returns the pointer of each option, and the values that it may take if it is a number.
pub(super) fn bounds(options: &SchemaSource) -> Vec<(String, RangeInclusive<Points>)> {
    bounds_within("", &options.inlined())
}

fn bounds_within(pointer: &str, schema: &Value) -> Vec<(String, RangeInclusive<Points>)> {
    let mut all = Vec::new();
    for (name, option) in schema["properties"].as_object().into_iter().flatten() {
        let bound = |key: &str, widest: Points| option[key].as_f64().map_or(widest, |bound| bound as Points);
        let pointer = format!("{pointer}/{name}");
        all.extend(bounds_within(&pointer, option));
        all.push((pointer, bound("minimum", -MAX_TOTAL)..=bound("maximum", MAX_TOTAL)));
    }
    all
}
