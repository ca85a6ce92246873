//! The fields of a game's options, which follow from their types and bounds.

use serde_json::{Map, Value, json};

use super::ask::answer_of;
use super::{Answer, Answers, Choices, Field, Kind, Part, Range, answers};
use crate::rules::{Json, Label, MAX_TOTAL, Refusal};

/// Returns a field for each property of the options' schema, which starts at its value in `options`.
pub(in crate::rules) fn option_fields(game: &str, schema: &Value, options: &Json) -> Vec<Field> {
    let options: Value = options.parse().unwrap_or_default();
    let field = |(name, property): (&String, &Value)| {
        let field = Field::new(name, Part::Options, Label::Option.of(game, name), kind(game, property));
        let blank = match field.kind {
            Kind::Flag => Some(json!(false)),
            Kind::Many(..) | Kind::Numbers => Some(json!([])),
            _ => property["type"].is_array().then_some(Value::Null),
        };
        Field { required: blank.is_none(), blank: blank.as_ref().map(Json::of), ..field }.starting_at(&options[name])
    };
    schema["properties"].as_object().into_iter().flatten().map(field).collect()
}

fn kind(game: &str, property: &Value) -> Kind {
    let bound = |key: &str, otherwise| property[key].as_f64().map_or(otherwise, |bound| bound as i64);
    // A type that may be null is written as a list of the type and null.
    let own_type = property["type"].as_str().or(property["type"][0].as_str());
    match (choices(game, property), choices(game, &property["items"]), own_type) {
        (Some(choices), ..) => Kind::One(choices),
        (_, Some(choices), _) => {
            let most = choices.all.len();
            Kind::Many(choices, 0..=most)
        }
        (.., Some("array")) => Kind::Numbers,
        (.., Some("string")) => Kind::Text,
        (.., Some("boolean")) => Kind::Flag,
        _ => {
            let step = bound("multipleOf", 1);
            Kind::Number(Range { min: bound("minimum", -MAX_TOTAL), max: bound("maximum", MAX_TOTAL), step }, None)
        }
    }
}

fn choices(game: &str, property: &Value) -> Option<Choices> {
    let values = property["enum"].as_array()?.iter().map(answer_of);
    Some(Choices::of_values(game, values.filter(|value| matches!(value, Answer::Number(_) | Answer::Word(_)))))
}

/// Returns what the controls of a game's [option fields](crate::rules::Rules::option_fields) start with.
pub fn option_answers(fields: &[Field]) -> Answers {
    answers::defaults(fields)
}

/// Returns the options that these answers give. A list that nobody has changed keeps its order.
///
/// # Errors
///
/// Refuses what [`HandForm::read`](super::HandForm::read) does. The pointer begins with `/options`.
pub fn read_options(fields: &[Field], answers: &Answers) -> Result<Json, Refusal> {
    let mut options: Map<String, Value> = answers::read(fields, answers)?;
    let before = option_answers(fields);
    let is_untouched = |field: &&Field| answers.get(&field.path()) == before.get(&field.path());
    for field in fields.iter().filter(|field| matches!(field.kind, Kind::Many(..))).filter(is_untouched) {
        if let Some(default) = &field.default {
            options.insert(field.name.clone(), default.parse()?);
        }
    }
    Ok(Json::of(&options))
}
