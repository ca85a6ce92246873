//! Tells the rows of data from the sums, headings and notes among and under them.

use std::collections::HashSet;

use crate::files::grid::RawRow;
use crate::files::layout::{Form, Label, Profile, Survey, Title};
use crate::files::number::{Figure, ONE};
use crate::files::value::Value;
use crate::files::{Cause, CellRange, Choice, FileError, Parameter};
use crate::model::{Column, Values};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    /// Data, wherever it stands.
    Plain,
    /// Data, though it does not show that the table goes on.
    Thin,
    /// Data if a plain row follows, and otherwise part of the footer.
    Footer,
    /// Data if a plain row follows, and otherwise a reason to ask.
    Doubtful,
    Note,
    Sum,
}

/// What the rows of data so far have in common.
struct Above<'a> {
    survey: &'a Survey<'a>,
    names: Vec<usize>,
    scores: Vec<usize>,
    form: Form,
    count: usize,
    seen: HashSet<&'a str>,
    /// The sum of each column of scores, from the top and since the last row of sums.
    sums: [Vec<Figure>; 2],
    /// The titled columns, besides the names and rounds, that every row has filled.
    regular: Vec<usize>,
    /// How many gaps and rows of sums there have been, and whether one has come since the last plain row.
    breaks: usize,
    is_after_break: bool,
}

/// Returns the rows that are not of a repeated header, or only of a note beside the table.
pub fn own<'a>(survey: &Survey<'a>) -> impl Iterator<Item = RawRow<'a>> {
    let end = survey.profiles.iter().filter(|it| !it.is_beside || it.meaning.is_some()).map(|it| it.at + 1).max();
    survey.table.body.iter().copied().filter(move |row| row.within(&(0..end.unwrap_or(0))).is_some() && !row.is_fence())
}

/// Returns the rows of data of a table that has a name in each. A row that `is_sure` is one whatever it looks like.
pub fn data<'a>(survey: &'a Survey<'a>, is_sure: impl Fn(RawRow) -> bool) -> Result<Vec<RawRow<'a>>, FileError> {
    let rows = Vec::from_iter(own(survey));
    let mut above = Above::new(survey);
    let mut looks = Vec::with_capacity(rows.len());
    for (index, &row) in rows.iter().enumerate() {
        if index > 0 && row.number > rows[index - 1].number + 1 {
            above.note_break();
        }
        let is_title = row.count() == 1
            && above.is_after_break
            && rows.get(index + 1).is_some_and(|&next| survey.table.is_frame(next));
        let look = match row {
            _ if is_title || survey.table.is_frame(row) => Look::Note,
            _ if is_sure(row) => Look::Plain,
            _ => above.look(row),
        };
        above.add(row, look);
        above.is_after_break &= !survey.table.is_frame(row);
        looks.push(look);
    }
    let end = looks.iter().rposition(|&look| look == Look::Plain).map_or(0, |last| last + 1);
    let mut kept = Vec::new();
    for (index, (&row, look)) in rows.iter().zip(looks).enumerate() {
        match look {
            Look::Note | Look::Sum => continue,
            Look::Footer if index >= end => continue,
            Look::Doubtful if index >= end && survey.options.range.is_none() => return Err(ask_about(survey, row)),
            _ => check_width(survey, row)?,
        }
        kept.push(row);
    }
    Ok(kept)
}

/// Asks whether the table ends above a row.
pub fn ask_about(survey: &Survey, row: RawRow) -> FileError {
    let whole = survey.table.range();
    let shorter = CellRange { rows: *whole.rows.start()..=row.number - 1, ..whole.clone() };
    let choice = |range: CellRange, key: &'static str| {
        Choice::of(Parameter::Range, range.to_string()).labelled(Message::new(key).with("row", row.number))
    };
    let label = Vec::from_iter(row.values().take(4).map(|value| value.text)).join(", ");
    let choices = [choice(shorter, "choice-footer"), choice(whole, "choice-no-footer")];
    Cause::UnclearRow { label }.at(row.number).asking(Parameter::Range, choices)
}

/// Refuses a row that a separator in a cell has made longer. An unquoted `1,200` would otherwise be read as 1.
pub fn check_width(survey: &Survey, row: RawRow) -> Result<(), FileError> {
    let Some(header) = survey.table.header.map(|it| it.row).filter(|it| row.fields > it.fields) else { return Ok(()) };
    let Some((at, extra)) = row.cells().find(|&(at, _)| at >= header.width()) else { return Ok(()) };
    let is_note = at > header.fields
        || (extra.is_words() && row.get(at - 1).is_none_or(|last| last.figure().is_some() || last.is_missed()));
    if is_note { Ok(()) } else { Err(Cause::ExtraCells.at(row.number)) }
}

impl<'a> Above<'a> {
    fn new(survey: &'a Survey<'a>) -> Above<'a> {
        let with = |meanings: &[Column]| {
            Vec::from_iter(
                survey.profiles.iter().filter(|it| it.meaning.is_some_and(|it| meanings.contains(&it))).map(|it| it.at),
            )
        };
        let names = with(&[Column::Player, Column::GivenName, Column::Surname]);
        let mut scores = with(&[Column::Score, Column::RoundScore]);
        if scores.is_empty() {
            scores = with(&[Column::Place]);
        }
        let is_regular = |at: &usize| !names.contains(at) && !scores.contains(at);
        let titled = survey.profiles.iter().filter(|it| !it.title.text.is_empty() && !it.is_beside).map(|it| it.at);
        let first = survey.profiles.iter().find(|it| names.contains(&it.at));
        Above {
            survey,
            form: Form::usual(first.into_iter().flat_map(|it| it.values()).map(|value| value.text)),
            count: 0,
            seen: HashSet::new(),
            sums: [vec![0; scores.len()], vec![0; scores.len()]],
            regular: titled.filter(is_regular).collect(),
            breaks: 0,
            is_after_break: false,
            names,
            scores,
        }
    }

    fn note_break(&mut self) {
        self.breaks += usize::from(!self.is_after_break);
        self.is_after_break = true;
    }

    fn figures(&self, row: RawRow) -> Vec<Option<Figure>> {
        let figure = |value: Value| value.figure().or_else(|| value.ordinal().map(|place| Figure::from(place) * ONE));
        self.scores.iter().map(|&at| row.get(at).and_then(figure)).collect()
    }

    fn add(&mut self, row: RawRow<'a>, look: Look) {
        if look == Look::Sum {
            self.sums[1].fill(0);
            self.note_break();
        } else if matches!(look, Look::Plain | Look::Thin | Look::Doubtful) {
            for (index, figure) in self.figures(row).into_iter().enumerate() {
                self.sums.iter_mut().for_each(|sums| sums[index] = sums[index].saturating_add(figure.unwrap_or(0)));
            }
            self.count += 1;
            if look == Look::Plain {
                self.seen.extend(self.names.first().and_then(|&at| row.get(at)).map(|value| value.text));
                self.regular.retain(|&at| row.get(at).is_some());
                self.is_after_break = false;
            }
        }
    }

    /// Returns whether the figures are the sums of the rows above, or their means.
    fn sums_up(&self, figures: &[Option<Figure>]) -> bool {
        let is_all = |sums: &[Figure], is_it: &dyn Fn(Figure, Figure) -> bool| {
            figures.iter().zip(sums).all(|(figure, &sum)| figure.is_none_or(|figure| is_it(figure, sum)))
        };
        let is_mean = |figure: Figure, sum: Figure| figure.abs_diff(sum / self.count as Figure) <= ONE as u64 / 20;
        self.count > 1
            && figures.iter().flatten().any(|&figure| figure != 0)
            && (self.sums.iter().any(|sums| is_all(sums, &|figure, sum| figure == sum))
                || (self.is_after_break && figures.iter().flatten().count() > 1 && is_all(&self.sums[0], &is_mean)))
    }

    /// Returns whether a list's row has the sum of a column such as the fees, which is the other half of that column.
    fn sums_what_is_beside(&self, row: RawRow) -> bool {
        let is_sum = |it: &Profile| {
            let figure = row.get(it.at).and_then(Value::figure).filter(|&figure| figure != 0);
            !it.counts_up() && figure.is_some_and(|figure| 2 * figure == it.figures.iter().flatten().sum::<Figure>())
        };
        self.count > 1 && self.survey.profiles.iter().any(is_sum)
    }

    fn look(&self, row: RawRow) -> Look {
        let figures = self.figures(row);
        let is_scored = figures.iter().any(Option::is_some);
        let sums_up = self.sums_up(&figures);
        let parts = Vec::from_iter(self.names.iter().filter_map(|&at| row.get(at)).map(|value| value.text));
        let says_sum = |value: Value| value.is_words() && Title::of(value).is(Column::Total);
        let Some(&first) = parts.first() else { return self.look_unnamed(row, &figures, sums_up) };
        let name = parts.join(" ");
        if row.cells().next().is_some_and(|(at, value)| at < self.names[0] && says_sum(value)) {
            return Look::Sum;
        } else if (self.survey.target.has_member(&name) || (is_scored && self.seen.contains(first)))
            && !(sums_up && row.values().any(says_sum))
        {
            return Look::Plain;
        }
        let label = Label::of(&name);
        let is_alike = Form::of(first) == self.form;
        let is_regular = self.count == 0 || self.regular.iter().all(|&at| row.get(at).is_some());
        let is_marked = self.count > 0 && !self.regular.is_empty() && is_regular;
        if !is_scored && !self.scores.is_empty() {
            let has_missed = self.scores.iter().any(|&at| row.get(at).is_some_and(Value::is_missed));
            return match label {
                Label::Remark => Look::Note,
                _ if has_missed || (is_marked && row.count() > 1) => Look::Thin,
                _ if row.count() == parts.len()
                    && (label == Label::Doubtful
                        || !is_alike
                        || !is_regular
                        || Title::of_text(first).names_a_round()) =>
                {
                    Look::Note
                }
                _ if self.is_after_break => Look::Footer,
                _ => Look::Thin,
            };
        }
        // A row of sums with a name of its own has a figure under every column that has any.
        let is_full = figures.iter().zip(&self.sums[0]).all(|(figure, &sum)| figure.is_some() || sum == 0);
        let sums_up = sums_up && (label == Label::Remark || (is_full && self.survey.values != Values::Places));
        let is_odd = !is_alike || label == Label::Doubtful;
        match label {
            Label::Remark if self.scores.is_empty() => Look::Footer,
            Label::Remark if sums_up || (!is_marked && Title::of_text(&name).has(Column::Total)) => Look::Sum,
            Label::Remark if !is_regular || self.count == 0 && self.regular.iter().any(|&at| row.get(at).is_none()) => {
                Look::Note
            }
            Label::Remark => Look::Footer,
            _ if self.scores.is_empty() => {
                let form = Form::of(first);
                let is_note = (form.has_digits && !self.form.has_digits)
                    || (form.is_sentence && !self.form.is_sentence && name.split(' ').count() > 2);
                let is_sum = self.form.has_several_words && !name.contains(' ') && self.sums_what_is_beside(row);
                if is_sum || (self.is_after_break && self.breaks == 1 && is_note) { Look::Footer } else { Look::Plain }
            }
            _ if sums_up
                && !first.contains(' ')
                && (!is_regular || self.is_after_break)
                && (self.count > 2 || is_odd) =>
            {
                Look::Sum
            }
            _ if sums_up
                && (is_odd || !self.form.has_several_words)
                && !(is_marked && self.regular[0] < self.names[0]) =>
            {
                Look::Doubtful
            }
            _ if self.is_after_break && is_odd && !is_regular => Look::Footer,
            _ if self.is_after_break && self.breaks == 1 && !is_marked && (is_odd || !self.form.has_several_words) => {
                Look::Doubtful
            }
            _ if Form::of(first).is_sentence
                && !self.form.is_sentence
                && !is_marked
                && figures.iter().flatten().count() == 1 =>
            {
                Look::Doubtful
            }
            _ => Look::Plain,
        }
    }

    fn look_unnamed(&self, row: RawRow, figures: &[Option<Figure>], sums_up: bool) -> Look {
        let first = row.values().next().filter(|value| value.is_words() && !Title::of(*value).names_a_round());
        let is_remark = first.is_some_and(|value| Label::of(value.text) != Label::Name);
        let is_detail =
            |at| self.survey.profiles.iter().any(|it| it.at == at && !it.title.text.is_empty() && !it.counts_up());
        if self.scores.is_empty() {
            let is_lacking = row.cells().any(|(at, value)| {
                is_detail(at) && value.figure().is_none() && value.text.contains(char::is_alphanumeric)
            });
            return if is_remark || !is_lacking {
                Look::Note
            } else if self.is_after_break {
                Look::Footer
            } else {
                Look::Thin
            };
        }
        match figures.iter().flatten().all(|&figure| figure == 0) {
            true => Look::Note,
            false if sums_up || is_remark => Look::Sum,
            false if self.is_after_break && first.is_some() => Look::Footer,
            // It lacks only its name, and is refused for that.
            false => Look::Thin,
        }
    }
}
