//! The fields for a game's options, summary or fine, drawn from its JSON Schema and read back into JSON.

use maud::{Markup, html};
use serde_json::{Map, Value, json};

use super::shape::{Party, Shape, is_nullable, kind};
use super::{Choice, Fields, Form, Visit};
use crate::rules::Json;
use crate::rules::typed::Label;
use crate::service::{Result, say};

/// The choice that says that a list is empty, which may mean something else than leaving it out.
const EMPTY_LIST: &str = "-";
const MAX_ROWS: usize = 64;
/// How many of a summary's fields are always shown. Later ones are folded away while they are optional and empty.
const ALWAYS_SHOWN: usize = 4;

/// A name, its schema, and whether it is required.
type Property<'a> = (&'a str, &'a Value, bool);

pub struct SchemaForm<'a> {
    game: &'a str,
    label: Label,
    /// The field of the request that the form fills.
    root: &'a str,
    schema: Value,
    seats: &'a [String],
    sides: &'a [String],
}

/// One place in the schema.
#[derive(Clone, Copy)]
struct Node<'a> {
    name: &'a str,
    schema: &'a Value,
    required: bool,
}

impl<'a> SchemaForm<'a> {
    pub fn options(game: &'a str, schema: &Json) -> SchemaForm<'a> {
        SchemaForm { label: Label::Option, ..SchemaForm::hand(game, "options", schema, &[], &[]) }
    }

    /// Makes the form for a part of a hand. `root` is `summary` or `fine`. The seats and sides are given by name.
    pub fn hand(game: &'a str, root: &'a str, schema: &Json, seats: &'a [String], sides: &'a [String]) -> Self {
        SchemaForm { game, label: Label::Field, root, schema: schema.parse().unwrap_or_default(), seats, sides }
    }

    pub fn draw(&self, form: &Form, values: Option<&Json>) -> Markup {
        let values: Value = values.and_then(|values| values.parse().ok()).unwrap_or_default();
        let is_rare = |(index, (key, _, required)): &(usize, Property)| {
            self.label == Label::Field && *index >= ALWAYS_SHOWN && !required && values[key].is_null()
        };
        let (rare, usual): (Vec<_>, Vec<_>) = properties(&self.schema).enumerate().partition(is_rare);
        // Among many options, the ticks read better as a list of their own.
        let is_tick = |it: &(usize, Property)| self.label == Label::Option && self.shape(it.1.1) == Shape::Flag;
        let (ticks, usual): (Vec<_>, Vec<_>) = usual.into_iter().partition(is_tick);
        let draw = |these: &[(usize, Property)]| {
            html! { div.fields { (self.draw_properties(form, self.root, these.iter().map(|it| it.1), &values)) } }
        };
        html! {
            (draw(&usual))
            @if !ticks.is_empty() { div.ticks { (draw(&ticks)) } }
            @if !rare.is_empty() {
                details open[form.is_returned()] { summary { (form.visit.t("page-more-fields")) } (draw(&rare)) }
            }
        }
    }

    pub fn read(&self, fields: &Fields) -> Result<Json> {
        let root = Node { name: self.root, schema: &self.schema, required: true };
        Ok(Json::of(&self.read_node(fields, root)?.unwrap_or_else(|| self.blank(root))))
    }

    fn shape<'s>(&self, schema: &'s Value) -> Shape<'s> {
        Shape::of(schema, !self.seats.is_empty())
    }

    fn names(&self, party: Party) -> &[String] {
        if party == Party::Seat { self.seats } else { self.sides }
    }

    fn draw_properties<'s>(
        &self,
        form: &Form,
        name: &str,
        these: impl Iterator<Item = Property<'s>>,
        values: &Value,
    ) -> Markup {
        html! {
            @for (key, schema, required) in these {
                @let label = form.visit.say(self.label.of(self.game, key));
                (self.draw_node(form, Node { name: &format!("{name}/{key}"), schema, required }, &label, &values[key]))
            }
        }
    }

    fn draw_node(&self, form: &Form, node: Node, label: &str, value: &Value) -> Markup {
        let field = form.field(node.name, label).value(spelt(value));
        let item = |index: usize, schema, label: &str| {
            let name = format!("{}/{index}", node.name);
            self.draw_node(form, Node { name: &name, schema, required: true }, label, &value[index])
        };
        match self.shape(node.schema) {
            Shape::Flag if !is_nullable(node.schema) => {
                field.tick(value.as_bool().or(node.schema["default"].as_bool()).unwrap_or(false))
            }
            Shape::Flag | Shape::Word | Shape::One(_) => field.select(&self.choices(form.visit, node.schema)),
            Shape::Number if node.schema["minimum"].as_f64().is_some_and(|least| least >= 0.0) => field.count(),
            Shape::Number => field.number(),
            Shape::Text => field.text(),
            Shape::Other => field.hint(form.visit.t("page-hint-json")).text(),
            Shape::Typed(_) => {
                let words = value.as_array().map(|items| Vec::from_iter(items.iter().map(spelt)).join(", "));
                field.value_if(words).hint(form.visit.t("page-hint-list")).text()
            }
            Shape::Object => {
                form.group(node.name, label, self.draw_properties(form, node.name, properties(node.schema), value))
            }
            Shape::Each(party, schema) => {
                let items = self.names(party).iter().enumerate().map(|(index, name)| item(index, schema, name));
                form.group(node.name, label, html! { @for item in items { (item) } })
            }
            Shape::Rows(schema) => {
                let filled = value.as_array().map(Vec::len);
                let (rows, offers_none) = match self.shape(schema) {
                    Shape::One(party) => (self.names(party).len(), !node.required),
                    Shape::Word => (schema["enum"].as_array().map_or(0, Vec::len).min(4), !node.required),
                    _ => (self.seats.len().max(2), false),
                };
                let most = node.schema["maxItems"].as_u64().map_or(MAX_ROWS, |most| most as usize);
                let rows = html! {
                    @for index in 0..rows.max(filled.map_or(0, |filled| filled + 1)).min(most) {
                        @if index == 0 && offers_none {
                            @let mut choices = self.choices(form.visit, schema);
                            @let () = choices.push((EMPTY_LIST.to_owned(), form.visit.t("page-empty-list")));
                            @let first = if filled == Some(0) { EMPTY_LIST.to_owned() } else { spelt(&value[0]) };
                            (form.field(format!("{}/0", node.name), "1").value(first).select(&choices))
                        } @else {
                            (item(index, schema, &(index + 1).to_string()))
                        }
                    }
                };
                form.group(node.name, label, html! { div.growing { (rows) } })
            }
        }
    }

    fn choices(&self, visit: &Visit, schema: &Value) -> Vec<Choice> {
        let mut choices = Vec::new();
        if is_nullable(schema) || schema["default"].is_null() {
            choices.push((String::new(), "—".to_owned()));
        }
        match self.shape(schema) {
            Shape::Flag => choices.extend([("true".into(), visit.t("page-yes")), ("false".into(), visit.t("page-no"))]),
            Shape::One(party) => choices.extend((0..).map(|at: u8| at.to_string()).zip(self.names(party).to_vec())),
            _ => {
                choices.extend(schema["enum"].as_array().into_iter().flatten().filter_map(Value::as_str).map(|word| {
                    let words = match schema["title"].as_str() {
                        Some("Suit") => visit.say(say!("page-suit", suit = word.to_owned())),
                        Some("Rank") => word.replace('T', "10"),
                        _ => visit.say(Label::Value.of(self.game, word)),
                    };
                    (word.to_owned(), words)
                }))
            }
        }
        choices
    }

    /// Reads the value of one place in the schema, or returns `None` if nothing in it was filled in.
    fn read_node(&self, fields: &Fields, node: Node) -> Result<Option<Value>> {
        let Node { name, schema, .. } = node;
        let item = |index: usize, schema| {
            self.read_node(fields, Node { name: &format!("{name}/{index}"), schema, required: true })
        };
        Ok(match self.shape(schema) {
            Shape::Flag => fields.filled(name).map(|word| json!(word != "false")),
            Shape::Number | Shape::One(_) => fields.optional::<i64>(name)?.map(Value::from),
            Shape::Text | Shape::Word => fields.filled(name).map(Value::from),
            Shape::Other => fields.filled(name).map(|text| serde_json::from_str(&text).unwrap_or(json!(text))),
            Shape::Typed(_) if !fields.is_ticked(name) => None,
            Shape::Typed(item) if kind(item) == "integer" => Some(json!(fields.list::<i64>(name)?)),
            Shape::Typed(_) => Some(json!(fields.list::<String>(name)?)),
            Shape::Object => self.read_object(fields, node)?,
            Shape::Each(party, schema) => {
                let items =
                    (0..self.names(party).len()).map(|index| item(index, schema)).collect::<Result<Vec<_>>>()?;
                let blank = self.blank(Node { schema, ..node });
                let is_filled = items.iter().any(Option::is_some);
                is_filled.then(|| items.into_iter().map(|item| item.unwrap_or_else(|| blank.clone())).collect())
            }
            Shape::Rows(_) if fields.text(&format!("{name}/0")) == EMPTY_LIST => Some(json!([])),
            Shape::Rows(schema) => {
                let items = (0..MAX_ROWS).filter_map(|index| item(index, schema).transpose());
                Some(items.collect::<Result<Vec<_>>>()?).filter(|items| !items.is_empty()).map(Value::from)
            }
        })
    }

    fn read_object(&self, fields: &Fields, node: Node) -> Result<Option<Value>> {
        let mut object = Map::new();
        let mut is_filled = node.name == self.root;
        let mut lacking = None;
        for (key, schema, required) in properties(node.schema) {
            let name = format!("{}/{key}", node.name);
            let part = Node { name: &name, schema, required };
            let is_single = matches!(self.shape(schema), Shape::Number | Shape::One(_) | Shape::Word | Shape::Text);
            if let Some(value) = self.read_node(fields, part)? {
                object.insert(key.to_owned(), value);
                is_filled = true;
            } else if is_single && !is_nullable(schema) {
                lacking = lacking.or(required.then_some(name));
            } else if required || schema.get("default").is_some() {
                object.insert(key.to_owned(), self.blank(part));
            }
        }
        match lacking {
            Some(name) if is_filled => Err(super::fields::needed(&name)),
            _ => Ok(is_filled.then_some(Value::Object(object))),
        }
    }

    /// Returns the value that a blank stands for where the node cannot be left out.
    fn blank(&self, node: Node) -> Value {
        match self.shape(node.schema) {
            _ if is_nullable(node.schema) => Value::Null,
            Shape::Flag => json!(false),
            Shape::Number => json!(0),
            Shape::Each(party, schema) => json!(vec![self.blank(Node { schema, ..node }); self.names(party).len()]),
            Shape::Typed(_) | Shape::Rows(_) => json!([]),
            Shape::Object => properties(node.schema)
                .filter(|(_, schema, required)| *required || kind(schema) == "boolean")
                .map(|(key, schema, _)| (key, self.blank(Node { schema, ..node })))
                .collect(),
            _ => Value::Null,
        }
    }
}

fn properties(schema: &Value) -> impl Iterator<Item = Property<'_>> {
    let is_required = |key: &str| schema["required"].as_array().is_some_and(|keys| keys.iter().any(|it| it == key));
    let all = schema["properties"].as_object().into_iter().flatten();
    all.map(move |(key, schema)| (key.as_str(), schema, is_required(key)))
}

fn spelt(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
