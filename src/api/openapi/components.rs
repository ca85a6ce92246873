//! The named schemas that operations refer to.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::api::doc::SchemaOf;
use crate::http::ProblemDetails;

pub type Schemas = BTreeMap<String, Value>;

pub struct Components(Schemas);

pub fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

/// Returns the name of the schema that this one refers to, if it is a reference.
pub fn target(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

impl Components {
    pub fn new() -> Components {
        let mut components = Components(Schemas::new());
        components.add(SchemaOf::new::<ProblemDetails>());
        components
    }

    /// Adds a type with all that it uses, and returns its name.
    pub fn add(&mut self, schema: SchemaOf) -> String {
        let (own, used) = (schema.0)();
        let name = own.0.clone();
        for (name, schema) in used.into_iter().chain([own]) {
            insert(&mut self.0, name, json!(schema));
        }
        name
    }

    pub fn add_page(&mut self, item: SchemaOf) -> String {
        let item = self.add(item);
        let page = json!({
            "type": "object",
            "description": "One page of a list.",
            "required": ["items", "next_cursor"],
            "properties": {
                "items": {"type": "array", "items": reference(&item)},
                "next_cursor": {"type": ["string", "null"], "description": "The `cursor` of the next page, if there is one."},
            },
        });
        insert(&mut self.0, format!("{item}Page"), page);
        format!("{item}Page")
    }

    pub fn into_schemas(self) -> Schemas {
        self.0
    }
}

/// Adds a schema, and panics if a different one has its name, since two types would otherwise be documented as one. The
/// test of the document meets any such clash.
pub fn insert(schemas: &mut Schemas, name: String, schema: Value) {
    assert!(schemas.get(&name).is_none_or(|known| *known == schema), "two schemas are named {name}");
    schemas.insert(name, schema);
}
