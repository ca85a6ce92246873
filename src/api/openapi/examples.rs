//! Examples of whole bodies, put together from the examples of their fields.

use serde_json::{Value, json};

use super::components::{Schemas, target};

/// Gives each JSON body within `value` an example, unless it has its own. The schemas must include the games'.
pub fn add(value: &mut Value, schemas: &Schemas) {
    for (key, inner) in value.as_object_mut().into_iter().flatten() {
        if key != "application/json" {
            add(inner, schemas);
        } else if inner.get("example").is_none() {
            inner["example"] = example(&inner["schema"], schemas);
        }
    }
}

/// Returns an example of a schema. An object's example has each field that is required or has an example of its own.
fn example(schema: &Value, schemas: &Schemas) -> Value {
    if let Some(own) = own_example(schema).or(schema.get("const")).or(schema["enum"].get(0)) {
        return own.clone();
    } else if let Some(name) = target(schema) {
        return schemas.get(name).map_or(Value::Null, |schema| example(schema, schemas));
    } else if let Some(parts) = schema["allOf"].as_array() {
        let objects = parts.iter().filter_map(|part| example(part, schemas).as_object().cloned());
        return objects.flatten().collect();
    } else if let Some(choices) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
        return choices.iter().find(|choice| choice["type"] != "null").map_or(Value::Null, |it| example(it, schemas));
    }
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        Some("object") => {
            let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
            let fields = schema["properties"].as_object().into_iter().flatten();
            let shown =
                fields.filter(|(name, field)| required.iter().any(|it| it == *name) || own_example(field).is_some());
            shown.map(|(name, field)| (name.clone(), example(field, schemas))).collect()
        }
        Some("array") => {
            json!(vec![example(&schema["items"], schemas); schema["minItems"].as_u64().unwrap_or(1) as usize])
        }
        Some("string") if schema["type"].is_array() => Value::Null,
        Some("string") if schema["format"] == "uuid" => json!("019b9a1e-7c00-7000-8000-000000000001"),
        Some("string") => json!("text"),
        Some("integer" | "number") => json!(schema["minimum"].as_u64().unwrap_or(0)),
        Some("boolean") => json!(false),
        _ => Value::Null,
    }
}

fn own_example(schema: &Value) -> Option<&Value> {
    schema.get("example").or(schema["examples"].get(0))
}
