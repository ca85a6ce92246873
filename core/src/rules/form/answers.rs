//! From JSON to what a form's controls hold, and back.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use super::ask::answer_of;
use super::{Answer, Field, Kind};
use crate::rules::{Code, Refusal};
use crate::text::Message;

/// What is typed or chosen, by the name of the control. An empty control is left out.
pub type Answers = BTreeMap<String, Vec<Answer>>;

/// One box, list or group of buttons. A field has one, or one for each of its seats, sides, steps or rows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Control<'a> {
    /// The JSON pointer of what the control fills, less its first slash. That of an exit ends in its seat.
    pub name: String,
    pub field: &'a Field,
    /// The seat, side or step that the control is for.
    pub party: Option<&'a Message>,
}

/// Returns every control of these fields, in order.
pub fn controls(fields: &[Field]) -> Vec<Control<'_>> {
    fields.iter().flat_map(|field| field.controls_at(&field.path())).collect()
}

impl Field {
    /// Returns the controls of a field that fills `path`. That is its own, unless it is one of a row or a group.
    pub fn controls_at(&self, path: &str) -> Vec<Control<'_>> {
        let parties = match &self.kind {
            Kind::Fixed(_) => return Vec::new(),
            Kind::Rows(fields, most) => {
                let cells = (0..*most).flat_map(|row| in_row(fields, path, row));
                return cells.flat_map(|(cell, path)| cell.controls_at(&path)).collect();
            }
            Kind::Group(fields) => {
                return in_group(fields, path).flat_map(|(it, path)| it.controls_at(&path)).collect();
            }
            Kind::Sequence(_, steps) => steps,
            _ if self.parties.is_empty() => return vec![Control { name: path.to_owned(), field: self, party: None }],
            _ => &self.parties,
        };
        let control = |(index, party)| Control { name: format!("{path}/{index}"), field: self, party: Some(party) };
        parties.iter().enumerate().map(control).collect()
    }
}

/// Pairs each field of the group at `path` with the path that it fills.
fn in_group<'a>(fields: &'a [Field], path: &str) -> impl Iterator<Item = (&'a Field, String)> {
    fields.iter().map(move |field| (field, format!("{path}/{}", field.name)))
}

/// Pairs each field in one row of the list at `path` with the path that it fills.
fn in_row<'a>(fields: &'a [Field], path: &str, row: usize) -> impl Iterator<Item = (&'a Field, String)> {
    fields.iter().map(move |field| (field, format!("{path}/{row}/{}", field.name)))
}

/// Returns the answers that show the values that `value_of` gives for these fields.
pub(super) fn fill(fields: &[Field], value_of: impl Fn(&Field) -> Option<Value>) -> Answers {
    let mut answers = Answers::new();
    for field in fields {
        if let Some(value) = value_of(field) {
            fill_field(field, &field.path(), &value, &mut answers);
        }
    }
    for field in fields {
        // The seat that is left out has no control, so what stands for it is no answer.
        if let Some(seat) = left_out(field, &answers).filter(|_| field.per.is_some()) {
            answers.retain(|name, it| *name != format!("{}/{seat}", field.path()) || *it != [Answer::Number(0)]);
        }
    }
    answers.retain(|_, answer| !answer.is_empty());
    answers
}

pub(super) fn defaults(fields: &[Field]) -> Answers {
    fill(fields, |field| field.default.as_ref()?.parse().ok())
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn fill_field(field: &Field, path: &str, value: &Value, answers: &mut Answers) {
    match &field.kind {
        Kind::Fixed(_) => {}
        Kind::Rows(fields, _) => {
            for (index, row) in items(value).iter().enumerate() {
                for (cell, path) in in_row(fields, path, index) {
                    fill_field(cell, &path, &row[&cell.name], answers);
                }
            }
        }
        Kind::Group(fields) => {
            in_group(fields, path).for_each(|(it, path)| fill_field(it, &path, &value[&it.name], answers));
        }
        Kind::Exits(_) => {
            for (turn, exit) in (1..).zip(items(value).iter().filter(|exit| !items(exit).is_empty())) {
                answers.extend(items(exit).iter().map(|seat| (format!("{path}/{seat}"), vec![Answer::Number(turn)])));
            }
        }
        _ => {
            let controls = field.controls_at(path);
            let is_list = controls.iter().any(|control| control.party.is_some());
            let values = if is_list { items(value) } else { std::slice::from_ref(value) };
            answers.extend(controls.into_iter().zip(values).map(|(it, value)| (it.name, held(field, value))));
        }
    }
}

/// Returns what one control holds to show a value.
fn held(field: &Field, value: &Value) -> Vec<Answer> {
    let mut held = Vec::from_iter(items(value).iter().filter(|item| !item.is_null()).map(answer_of));
    let place = |answer: &Answer| field.choices().iter().position(|choice| choice.value == *answer);
    if field.kind == Kind::Flag {
        held.retain(|answer| *answer == Answer::Flag(true));
    } else if held.is_empty() && place(&Answer::Nothing).is_some() {
        held.push(Answer::Nothing);
    }
    held.sort_by_key(place);
    held
}

pub(super) fn chosen_seat(answers: &Answers, control: &str) -> Option<usize> {
    match answers.get(control)?[..] {
        [Answer::Number(seat)] => seat.try_into().ok(),
        _ => None,
    }
}

fn left_out(field: &Field, answers: &Answers) -> Option<usize> {
    let named = chosen_seat(answers, &field.except_path()?)?;
    Some(if field.except_offset == 0 {
        named
    } else {
        (named + usize::from(field.except_offset)) % field.parties.len().max(1)
    })
}

/// Reads these fields into one object.
pub(super) fn read<'a>(
    fields: impl IntoIterator<Item = &'a Field>,
    answers: &Answers,
) -> Result<Map<String, Value>, Refusal> {
    read_object(fields.into_iter().map(|field| (field, field.path())), answers)
}

fn read_object<'a>(
    fields: impl Iterator<Item = (&'a Field, String)>,
    answers: &Answers,
) -> Result<Map<String, Value>, Refusal> {
    let mut object = Map::new();
    for (field, path) in fields {
        let value = match read_field(field, &path, answers)? {
            None if field.required => return Err(needed(field, &path)),
            None => blank(field).filter(|_| field.per.is_none()),
            answered => answered,
        };
        object.extend(value.map(|value| (field.name.clone(), value)));
    }
    Ok(object)
}

fn blank(field: &Field) -> Option<Value> {
    field.blank.as_ref()?.parse().ok()
}

fn refuse(path: &str, key: &'static str) -> Refusal {
    Code::InvalidRequest.because(key).under(format!("/{path}"))
}

fn needed(field: &Field, path: &str) -> Refusal {
    let key = if field.choices().is_empty() { "form-needed" } else { "form-choose" };
    Refusal { code: Code::MissingDetail, ..refuse(path, key) }
}

/// Returns a field's value, or `None` if all its controls are empty.
fn read_field(field: &Field, path: &str, answers: &Answers) -> Result<Option<Value>, Refusal> {
    let controls = field.controls_at(path);
    if !controls.iter().any(|control| answers.contains_key(&control.name)) {
        return Ok(field.fixed_value());
    }
    let each = || controls.iter().map(|it| read_control(field, &it.name, answers)).collect::<Result<Vec<_>, _>>();
    Ok(match &field.kind {
        Kind::Rows(fields, most) => Some(read_rows(fields, *most, path, answers)?),
        Kind::Group(fields) => Some(read_object(in_group(fields, path), answers)?.into()),
        Kind::Exits(_) => Some(exits(&each()?)),
        Kind::Sequence(..) if !field.required => Some(each()?.into_iter().flatten().collect()),
        _ if controls[0].party.is_none() => read_control(field, path, answers)?,
        _ => {
            let absent = left_out(field, answers);
            let values = each()?;
            let typed: i64 = values.iter().flatten().filter_map(Value::as_i64).sum();
            let is_all_shared = matches!(field.kind, Kind::Number(_, Some(sum)) if sum.total == typed);
            let item = |(index, value): (usize, Option<Value>)| {
                let stand_in = blank(field).or((is_all_shared || Some(index) == absent).then(|| json!(0)));
                value.or(stand_in).ok_or_else(|| needed(field, &controls[index].name))
            };
            Some(values.into_iter().enumerate().map(item).collect::<Result<_, _>>()?)
        }
    })
}

fn read_rows(fields: &[Field], most: usize, path: &str, answers: &Answers) -> Result<Value, Refusal> {
    let cells = |row: usize| in_row(fields, path, row);
    let filled = (0..most).filter(|&row| cells(row).any(|(_, name)| answers.contains_key(&name)));
    filled.map(|row| read_object(cells(row), answers).map(Value::Object)).collect()
}

/// Turns each seat's turn into the list of who went out, with a list for those who share a turn.
fn exits(turns: &[Option<Value>]) -> Value {
    let mut by_turn = BTreeMap::<i64, Vec<usize>>::new();
    for (seat, turn) in turns.iter().enumerate().filter_map(|(seat, turn)| Some((seat, turn.as_ref()?.as_i64()?))) {
        by_turn.entry(turn).or_default().push(seat);
    }
    by_turn.into_values().map(|seats| if let [only] = seats[..] { json!(only) } else { json!(seats) }).collect()
}

fn read_control(field: &Field, name: &str, answers: &Answers) -> Result<Option<Value>, Refusal> {
    let Some(held) = answers.get(name) else { return Ok(None) };
    let is_listed = |answer: &Answer| field.choices().iter().any(|choice| choice.value == *answer);
    Ok(Some(match (&field.kind, &held[..]) {
        (Kind::Flag, [Answer::Flag(flag)]) => json!(flag),
        (Kind::Number(range, _), [Answer::Number(number)]) if (range.min..=range.max).contains(number) => json!(number),
        (Kind::Number(range, _), _) => {
            return Err(refuse(name, "form-out-of-range").with("least", range.min).with("most", range.max));
        }
        (Kind::Text, [Answer::Word(text)]) => json!(text),
        (Kind::Numbers, numbers) => json!(numbers),
        (Kind::Many(_, count), chosen) if chosen.iter().all(is_listed) => read_many(name, chosen, count)?,
        (_, [chosen]) if is_listed(chosen) => json!(chosen),
        _ => return Err(refuse(name, "form-choose")),
    }))
}

fn read_many(name: &str, chosen: &[Answer], count: &RangeInclusive<usize>) -> Result<Value, Refusal> {
    let (least, most) = (*count.start(), *count.end());
    match chosen {
        [Answer::Nothing] => Ok(json!([])),
        _ if chosen.contains(&Answer::Nothing) => Err(refuse(name, "form-nobody-and-others")),
        _ if count.contains(&chosen.len()) => Ok(json!(chosen)),
        _ if least == most => Err(refuse(name, "form-choose-exactly").with("count", most)),
        _ => Err(refuse(name, "form-choose-at-most").with("count", most)),
    }
}
