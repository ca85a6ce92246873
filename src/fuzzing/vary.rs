//! Changes to an input that leave it well formed, and so reach past its parser.

use serde_json::{Value, json};

use crate::rules::Rng;

const EDGES: [i64; 14] =
    [0, 1, -1, 64, 127, 255, 256, 65_535, 1_000_000_000, -1_000_000_000, 0x7fff_ffff, 0xffff_ffff, i64::MAX, i64::MIN];

fn edge(rng: &mut Rng) -> i64 {
    EDGES[rng.below(EDGES.len())]
}

/// Changes one value somewhere in a JSON text.
pub fn json(text: &str, rng: &mut Rng) -> Option<String> {
    let mut whole: Value = serde_json::from_str(text).ok()?;
    let mut pointers = Vec::new();
    list_pointers(&whole, String::new(), &mut pointers);
    let own = rng.pick(&pointers)?;
    let last_step = own.rsplit('/').next()?;
    let alike = Vec::from_iter(pointers.iter().filter(|other| other.ends_with(last_step)));
    let other = whole.pointer(rng.pick(&alike)?)?.clone();
    match (whole.pointer_mut(own)?, rng.below(4)) {
        (value, 0) => *value = other,
        (Value::Number(number), 1) => *number = edge(rng).into(),
        (Value::Number(number), _) => *number = number.as_i64()?.saturating_add(rng.below(21) as i64 - 10).into(),
        (Value::Bool(flag), _) => *flag ^= true,
        (Value::Array(items), kind) if !items.is_empty() => {
            let (from, to) = (rng.below(items.len()), rng.below(items.len()));
            match kind {
                1 => items.insert(to, items[from].clone()),
                2 => items.swap(from, to),
                _ if rng.below(2) == 0 => items.truncate(from),
                _ => drop(items.remove(from)),
            }
        }
        (Value::Object(fields), _) => drop(fields.shift_remove(&fields.keys().nth(rng.below(fields.len()))?.clone())),
        (value, _) => {
            *value = rng.pick(&[json!(null), json!([]), json!({}), json!("2C"), json!("S"), json!(7)])?.clone()
        }
    }
    Some(whole.to_string())
}

fn list_pointers(value: &Value, pointer: String, all: &mut Vec<String>) {
    match value {
        Value::Array(items) => (0..).zip(items).for_each(|(at, it)| list_pointers(it, format!("{pointer}/{at}"), all)),
        Value::Object(fields) => fields.iter().for_each(|(at, it)| list_pointers(it, format!("{pointer}/{at}"), all)),
        _ => {}
    }
    all.push(pointer);
}

/// Changes one value in lines of JSON.
pub fn json_lines(text: &str, rng: &mut Rng) -> Option<String> {
    let line = *rng.pick(&Vec::from_iter(text.lines()))?;
    Some(text.replacen(line, &json(line, rng)?, 1))
}

/// Puts another of the text's words, an extreme number or nothing in place of one word.
pub fn words(text: &str, rng: &mut Rng) -> Option<String> {
    let words = Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    let old = *rng.pick(&words)?;
    let other = *rng.pick(&words)?;
    let start = old.as_ptr().addr() - text.as_ptr().addr();
    let new = [other.to_owned(), edge(rng).to_string(), rng.below(6).to_string(), String::new()];
    Some([&text[..start], rng.pick(&new)?, &text[start + old.len()..]].concat())
}
