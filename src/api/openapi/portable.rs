//! The document as generators for languages without union types can take it.
//!
//! It describes the same requests and answers, less exactly: every schema is one flat object, list or plain value.

use serde_json::{Map, Value, json};

use super::components::{Schemas, insert, reference, target};
use super::games;
use crate::api::doc::ANY_FILE;

type Object = Map<String, Value>;

const NOTE: &str = "
This is the portable document. A game's own parts, such as `options` and `summary`, are free-form in it, and \
`GET /v1/games/{game}` has their schemas. Give Dart's generator `useOptional=true`, or it sends null for every field \
that is left out.
";

/// No member of a Dart enum can have this name, so an enum that has it becomes a plain string.
const RESERVED_IN_ENUMS: &str = "values";

/// The other schemas of a move. They become one, so that a legal move can be sent back as it came.
const MOVE_ALIASES: [&str; 2] = ["GameOpenMove", "NewMove"];

pub fn portable() -> Value {
    let mut document = super::document();
    let mut exact: Schemas = serde_json::from_value(document["components"]["schemas"].take()).expect("it was a map");
    loosen_games(&mut exact);
    let mut flat: Schemas = exact.iter().map(|(name, schema)| (name.clone(), flatten(schema, &exact))).collect();
    let paths = document["paths"].as_object_mut().into_iter().flat_map(Map::values_mut);
    paths.filter_map(Value::as_object_mut).flat_map(Map::values_mut).for_each(simplify_bodies);
    drop_unused(&mut flat, &document);
    name_optional_lists(&mut flat);
    document["components"]["schemas"] = json!(flat);
    MOVE_ALIASES.iter().for_each(|alias| redirect(&mut document, alias, "GameMove"));
    document["info"]["description"] = json!(format!("{}{NOTE}", include_str!("overview.md")));
    document
}

/// Makes each of the games' unions a free-form object, and a move of any game one object with every field.
fn loosen_games(schemas: &mut Schemas) {
    let any_move = flatten(&schemas["GameMove"], schemas);
    for union in games::unions() {
        let exact = schemas.remove(&union).unwrap_or_default();
        for own in list(&exact["anyOf"]).iter().filter_map(target) {
            schemas.remove(own);
        }
        schemas.insert(union, free_form(&exact["description"]));
    }
    schemas.entry("Json".to_owned()).and_modify(|json| *json = free_form(&json["description"]));
    let mut open_move = schemas.remove("GameOpenMove").unwrap_or_default();
    for (name, field) in fields(&any_move) {
        if open_move["properties"].get(name).is_none() {
            open_move["properties"][name] = plain_field(field);
        }
    }
    open_move["description"] = json!("A move of any game. It has only the fields that its `action` takes.");
    // A generator would make a map of it, and lose the fields.
    open_move.as_object_mut().map(|it| it.shift_remove("additionalProperties"));
    schemas.insert("GameMove".to_owned(), open_move);
    schemas.retain(|name, _| !MOVE_ALIASES.contains(&name.as_str()));
}

/// Gives each optional list or map a schema of its own. Dart's generator would otherwise send an empty one for a field
/// that is left out, and so clear a player's tags.
fn name_optional_lists(schemas: &mut Schemas) {
    let mut named = Vec::new();
    for (owner, schema) in schemas.iter_mut() {
        let required = schema["required"].clone();
        let properties = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
        for (name, field) in properties.filter(|(name, _)| !list(&required).contains(&json!(name))) {
            let kind = match field.get("items").or(field.get("additionalProperties")) {
                Some(Value::Object(_)) if field.get("items").is_some() => "array",
                Some(Value::Object(_)) => "object",
                _ => continue,
            };
            let own_name = format!("{owner}{}Field", games::pascal_case(name));
            let mut outer = match types(field).contains(&"null") {
                true => json!({"oneOf": [reference(&own_name), {"type": "null"}]}),
                false => json!({"allOf": [reference(&own_name)]}),
            };
            if let Some(description) = field.get("description") {
                outer["description"] = description.clone();
            }
            field["type"] = json!(kind);
            named.push((own_name, std::mem::replace(field, outer)));
        }
    }
    named.into_iter().for_each(|(name, schema)| insert(schemas, name, schema));
}

/// Removes the schemas that were only ever merged into others.
fn drop_unused(schemas: &mut Schemas, rest: &Value) {
    let text = json!([schemas, rest]).to_string();
    schemas.retain(|name, _| text.contains(&reference(name)["$ref"].to_string()));
}

fn free_form(description: &Value) -> Value {
    json!({"type": "object", "description": description, "additionalProperties": true})
}

/// Returns only the type of a move's field, since each game has its own limits and words for it.
fn plain_field(field: &Value) -> Value {
    let Some(kind) = types(field).into_iter().find(|kind| *kind != "null") else { return json!({}) };
    if kind == "array" { json!({"type": kind, "items": plain_field(&field["items"])}) } else { json!({"type": kind}) }
}

fn redirect(value: &mut Value, from: &str, to: &str) {
    if target(value) == Some(from) {
        value["$ref"] = reference(to)["$ref"].take();
    }
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| redirect(item, from, to)),
        Value::Object(fields) => fields.values_mut().for_each(|field| redirect(field, from, to)),
        _ => {}
    }
}

/// Returns a schema without `allOf`, a choice between types, or a title, from which generators would name a class.
fn flatten(schema: &Value, schemas: &Schemas) -> Value {
    let Some(mut own) = schema.as_object().cloned() else { return schema.clone() };
    own.retain(|keyword, _| !["title", "propertyNames"].contains(&keyword.as_str()));
    if own.get("enum").is_some_and(|values| list(values).contains(&json!(RESERVED_IN_ENUMS))) {
        let values = own.shift_remove("enum").unwrap_or_default();
        own.insert("description".to_owned(), json!(format!("One of {values}.")));
    }
    let whole = |part: &Value| flatten(target(part).map_or(part, |name| &schemas[name]), schemas);
    let merged = if let Some(parts) = own.shift_remove("allOf") {
        join(&Vec::from_iter(list(&parts).iter().map(whole)), Quantifier::Any)
    } else if let Some(choices) = own.shift_remove("oneOf").or_else(|| own.shift_remove("anyOf")) {
        match Vec::from_iter(list(&choices).iter().filter(|choice| choice["type"] != "null"))[..] {
            [only] if list(&choices).len() > 1 => json!({"oneOf": [flatten(only, schemas), {"type": "null"}]}),
            ref several => either(&Vec::from_iter(several.iter().copied().map(whole))),
        }
    } else if types(schema).iter().filter(|kind| **kind != "null").count() > 1 {
        own.shift_remove("type");
        json!({})
    } else {
        for keyword in ["items", "additionalProperties"] {
            own.entry(keyword).and_modify(|inner| *inner = flatten(inner, schemas));
        }
        let properties = own.get_mut("properties").and_then(Value::as_object_mut);
        properties.into_iter().flat_map(Map::values_mut).for_each(|field| *field = flatten(field, schemas));
        json!({})
    };
    let mut flat: Object = merged.as_object().cloned().unwrap_or_default();
    flat.extend(own);
    flat.into()
}

/// Returns one flat schema that takes whatever any of these does.
fn either(choices: &[Value]) -> Value {
    let kind = |choice: &Value| types(choice).into_iter().find(|kind| *kind != "null").map(str::to_owned);
    let first = &choices[0];
    let mut loose = match kind(first).as_deref() {
        _ if choices.iter().all(|choice| choice == first) => return first.clone(),
        _ if choices.iter().any(|choice| kind(choice) != kind(first)) => return json!({}),
        Some("object") => join(choices, Quantifier::All),
        Some("array") => {
            json!({"type": "array", "items": either(&Vec::from_iter(choices.iter().map(|it| it["items"].clone())))})
        }
        Some(kind) => json!({"type": kind}),
        None if choices.iter().all(|choice| target(choice) == target(first)) => return first.clone(),
        None => return json!({}),
    };
    if choices.iter().all(|choice| choice["enum"].is_array()) {
        loose["enum"] = distinct(choices.iter().flat_map(|choice| list(&choice["enum"])));
    }
    if choices.iter().any(|choice| types(choice).contains(&"null")) {
        loose["type"] = json!([loose["type"], "null"]);
    }
    loose
}

/// Returns one object with the fields of all these. A field is required if any requires it, or only if all do.
fn join(objects: &[Value], required_by: Quantifier) -> Value {
    let names = distinct(objects.iter().flat_map(|object| fields(object).map(|(name, _)| name)));
    let mut properties = Object::new();
    let mut required = Vec::new();
    for name in list(&names) {
        let key = name.as_str().unwrap_or_default();
        let forms = Vec::from_iter(objects.iter().filter_map(|object| object["properties"].get(key)).cloned());
        properties.insert(key.to_owned(), either(&forms));
        let mut requiring = objects.iter().map(|object| list(&object["required"]).contains(name));
        let is_required = match required_by {
            Quantifier::Any => requiring.any(|it| it),
            Quantifier::All => requiring.all(|it| it),
        };
        required.extend(is_required.then_some(name));
    }
    json!({"type": "object", "required": required, "properties": properties})
}

#[derive(Clone, Copy)]
enum Quantifier {
    Any,
    All,
}

/// Leaves each body one media type. A generator takes the first of several, and would read a workbook as text.
fn simplify_bodies(operation: &mut Value) {
    if operation.pointer("/responses/200/content/application~1json").is_some() {
        // It would ask for a file, which the client would then read as JSON.
        operation["parameters"].as_array_mut().into_iter().for_each(|all| all.retain(|it| it["name"] != "format"));
    }
    let simplify = |body: &mut Value| {
        let Some(content) = body.get_mut("content").and_then(Value::as_object_mut).filter(|it| it.len() > 1) else {
            return;
        };
        let file = (ANY_FILE.to_owned(), json!({"schema": {"type": "string", "format": "binary"}}));
        *content = Object::from_iter([content.shift_remove_entry("application/json").unwrap_or(file)]);
    };
    operation.get_mut("requestBody").into_iter().for_each(simplify);
    operation["responses"].as_object_mut().into_iter().flat_map(Map::values_mut).for_each(simplify);
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn fields(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

fn types(schema: &Value) -> Vec<&str> {
    schema["type"].as_str().into_iter().chain(list(&schema["type"]).iter().filter_map(Value::as_str)).collect()
}

fn distinct<T: serde::Serialize + PartialEq>(items: impl Iterator<Item = T>) -> Value {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    json!(kept)
}
