//! Gives the fields whose form depends on the game their real schemas: any one of the games' own.

use serde_json::{Value, json};

use super::components::{Schemas, insert, reference};
use crate::rules::{self, Json};

/// Each part of a game: its name in the document, the fields that hold it, and its description.
const PARTS: [(&str, &[&str], &str); 7] = [
    ("Options", &["options", "previous_options"], "A game's house rules."),
    ("Summary", &["summary"], "The outcome of a hand, in its game's terms."),
    ("State", &["state"], "What a game keeps besides totals."),
    ("Fine", &["fine"], "A fine, in a game that has them."),
    ("Deal", &["deal"], "The cards as dealt."),
    ("Move", &["moves"], "One move."),
    ("View", &["view"], "The table, as far as the reader may see it."),
];

/// A part whose form all games share: its name, the fields or schemas that hold it, and its schema.
type SharedPart = (&'static str, &'static [&'static str], fn() -> Value);

const SHARED_PARTS: [SharedPart; 2] =
    [("Record", &["record"], record), ("OpenMove", &["legal", "move", "NewMove"], open_move)];

/// Returns the names of the schemas that are any one of the games' own.
pub fn unions() -> impl Iterator<Item = String> {
    PARTS.iter().map(|(part, ..)| format!("Game{part}"))
}

pub fn add(schemas: &mut Schemas) {
    // `GameSchemas` holds schemas of the parts, not the parts.
    for (name, schema) in schemas.iter_mut().filter(|(name, _)| *name != "GameSchemas") {
        point_to_parts(schema, name);
    }
    let mut choices = PARTS.map(|_| Vec::new());
    for game in rules::games() {
        let rules::Schemas { options, summary, state, fine, deal, r#move, view } = game.schemas();
        let own = [Some(options), Some(summary), Some(state), fine, deal, r#move, view];
        for (((part, ..), choices), schema) in PARTS.iter().zip(&mut choices).zip(own) {
            if let Some(schema) = schema {
                let name = format!("{}{part}", pascal_case(game.id()));
                choices.push(reference(&name));
                insert(schemas, name, parsed(&schema));
            }
        }
    }
    for ((part, _, description), choices) in PARTS.iter().zip(choices) {
        insert(schemas, format!("Game{part}"), json!({"description": description, "anyOf": choices}));
    }
    for (part, _, schema) in SHARED_PARTS {
        insert(schemas, format!("Game{part}"), schema());
    }
}

fn record() -> Value {
    json!({
        "type": "object",
        "description": "A hand move by move. In games where every card gets played, the deal may be left out.",
        "required": ["moves"],
        "additionalProperties": false,
        "properties": {
            "deal": {"anyOf": [reference("GameDeal"), {"type": "null"}]},
            "moves": {"type": "array", "maxItems": rules::MAX_MOVES, "items": reference("GameMove")},
            "forced": {
                "type": "array",
                "description": "The numbers, from 1, of the moves that were made for a seat that was out of time.",
                "items": {"type": "integer", "minimum": 1},
            },
        },
    })
}

fn open_move() -> Value {
    let field = |kind, description| json!({"type": kind, "description": description});
    let choose = json!({
        "type": "object",
        "description": "Makes the move stand for many, and tells how to fill in the field that it lacks.",
        "required": ["field", "kind"],
        "properties": {
            "field": field("string", "The field to fill in."),
            "also": field("string", "A second field that the same chance decides."),
            "kind": {"type": "string", "enum": ["cards", "numbers", "amount", "dice", "chance"]},
            "from": {"type": "array", "items": {"type": ["string", "integer"]}, "description": "The cards or numbers."},
            "min": field("integer", "The fewest items, or the least amount."),
            "max": field("integer", "The most items, or the greatest amount."),
            "step": field("integer", "Between amounts."),
            "count": field("integer", "Of dice."),
        },
    });
    json!({
        "type": "object",
        "description": "A `GameMove`, perhaps without a field that is hidden, left to chance, or yet to be chosen.",
        "required": ["action"],
        "additionalProperties": true,
        "properties": {"seat": reference("Seat"), "action": {"type": "string", "example": "pass"}, "choose": choose},
    })
}

fn parsed(schema: &Json) -> Value {
    schema.parse().expect("a schema is JSON")
}

/// Replaces each reference to plain JSON with one to the part of a game that its field holds. `field` is the name of
/// the property, or else of the named schema, that `schema` is, or is part of.
fn point_to_parts(schema: &mut Value, field: &str) {
    if schema.get("$ref") == reference("Json").get("$ref") {
        let own = PARTS.iter().map(|&(part, fields, _)| (part, fields));
        let mut parts = own.chain(SHARED_PARTS.iter().map(|&(part, fields, _)| (part, fields)));
        if let Some((part, _)) = parts.find(|(_, fields)| fields.contains(&field)) {
            schema["$ref"] = reference(&format!("Game{part}"))["$ref"].take();
        }
    }
    match schema {
        Value::Array(items) => items.iter_mut().for_each(|item| point_to_parts(item, field)),
        Value::Object(keywords) => {
            for (keyword, value) in keywords {
                match value.as_object_mut().filter(|_| keyword == "properties") {
                    Some(fields) => fields.iter_mut().for_each(|(name, schema)| point_to_parts(schema, name)),
                    None => point_to_parts(value, field),
                }
            }
        }
        _ => {}
    }
}

pub fn pascal_case(id: &str) -> String {
    id.split(['-', '_'])
        .flat_map(|word| word.char_indices().map(|(at, c)| if at == 0 { c.to_ascii_uppercase() } else { c }))
        .collect()
}
