//! A table with all that is known of its columns. The guesses fill in their meanings, and the shapes read by those.

use sha2::{Digest, Sha256};

use super::{Content, Hint, Label, Profile, Table, Title, is_complete};
use crate::files::error::meaning_words;
use crate::files::grid::RawRow;
use crate::files::value::{Kind, Value};
use crate::files::words::{Term, is_other_and, key};
use crate::files::{Cause, Choice, FileError, Parameter, Purpose, ReadOptions, Target};
use crate::model::names::name_key;
use crate::model::{Answers, Column, DecimalMark, Fingerprint, Letters, Nights, Shape, Values};
use crate::text::Message;

/// How many rows a guess rests on. Every row is checked when it is read.
const SAMPLE_ROWS: usize = 300;

pub struct Survey<'a> {
    pub table: Table<'a>,
    pub target: &'a Target,
    pub options: &'a ReadOptions,
    /// The caller's answers, over those that the club gave before.
    pub answers: Answers,
    pub fingerprint: Option<Fingerprint>,
    /// The columns that have a title or hold anything, from the left.
    pub profiles: Vec<Profile<'a>>,
    pub shape: Option<Shape>,
    pub values: Values,
    pub decimal_mark: Option<DecimalMark>,
    /// Whether the names are joined by the "and" of a language that has no catalogue.
    pub has_other_ands: bool,
}

impl<'a> Survey<'a> {
    pub fn new(table: Table<'a>, options: &'a ReadOptions, target: &'a Target) -> Survey<'a> {
        let sample = sample(&table);
        let profile = |at| Profile::new(at, table.header.map(|header| header.title(at)).unwrap_or_default(), &sample);
        let is_used = |&at: &usize| table.rows().take(2 * SAMPLE_ROWS).any(|row| row.get(at).is_some());
        let mut profiles = Vec::from_iter(table.range().columns.filter(is_used).map(profile));
        mark_fees(&mut profiles);
        mark_notes(&mut profiles, sample.len());
        let fingerprint = table.header.map(|_| fingerprint(&profiles, target));
        let remembered = fingerprint.and_then(|it| target.memory.get(&it));
        let answers = remembered.map_or_else(|| options.answers.clone(), |earlier| options.answers.over(earlier));
        profiles.iter_mut().for_each(|it| it.meaning = answers.columns.0.get(&it.at).copied());
        let values = answers.values.unwrap_or_default();
        let Answers { shape, decimal_mark, .. } = answers;
        let is_joined = |it: &Profile| {
            it.values().count() > 1 && it.values().all(|value| value.text.split(' ').skip(1).any(is_other_and))
        };
        let has_other_ands = target.side_size > 1 && profiles.iter().any(is_joined);
        Survey { table, target, options, shape, values, decimal_mark, has_other_ands, answers, fingerprint, profiles }
    }

    /// Returns whether the header has every word of cardroom's own shape.
    pub fn is_own(&self) -> bool {
        self.table.header.is_some_and(|header| is_complete(header.row, self.target))
    }

    /// Returns the club's earlier answers for these headers.
    pub fn remembered(&self) -> Option<&Answers> {
        self.target.memory.get(&self.fingerprint?)
    }

    /// Returns the indexes of the columns that have this meaning.
    pub fn all(&self, meaning: Column) -> Vec<usize> {
        self.those(|it| it.meaning == Some(meaning))
    }

    pub fn first(&self, meaning: Column) -> Option<usize> {
        self.profiles.iter().position(|it| it.meaning == Some(meaning))
    }

    pub fn has(&self, meaning: Column) -> bool {
        self.first(meaning).is_some()
    }

    pub fn those(&self, is_wanted: impl Fn(&Profile) -> bool) -> Vec<usize> {
        (0..self.profiles.len()).filter(|&index| is_wanted(&self.profiles[index])).collect()
    }

    /// Returns the indexes of the wanted columns among those that have no meaning yet.
    pub fn free(&self, is_wanted: impl Fn(&Profile) -> bool) -> Vec<usize> {
        self.those(|it| it.meaning.is_none() && is_wanted(it))
    }

    pub fn give(&mut self, meaning: Column, indexes: impl IntoIterator<Item = usize>) {
        indexes.into_iter().for_each(|index| self.profiles[index].meaning = Some(meaning));
    }

    /// Returns the free column whose whole title is the best word for the term. Two with the same word need a choice.
    pub fn titled(
        &self,
        term: impl Into<Term>,
        meaning: Column,
        is_fit: impl Fn(&Profile) -> bool,
    ) -> Result<Option<usize>, FileError> {
        let term = term.into();
        let rank = |index: usize| self.profiles[index].title.whole.rank(term);
        let found = self.free(|it| it.title.is(term) && is_fit(it));
        let Some(&best) = found.iter().min_by_key(|&&index| rank(index)) else { return Ok(None) };
        let word = |index: usize| key(&self.profiles[index].title.text);
        let twins = Vec::from_iter(found.iter().copied().filter(|&index| word(index) == word(best)));
        if twins.len() > 1 {
            return Err(self.ask_which(Cause::RepeatedColumn { title: self.profiles[best].name() }, &twins, meaning));
        }
        Ok(Some(best))
    }

    /// Gives a meaning to the column that is titled with its word, unless a column has it already.
    pub fn give_titled(&mut self, meaning: Column) -> Result<(), FileError> {
        if !self.has(meaning) {
            let found = self.titled(meaning, meaning, |_| true)?;
            self.give(meaning, found);
        }
        Ok(())
    }

    /// Returns whether a column of winners only repeats a name from another column of its row.
    pub fn repeats_a_name(&self, index: usize) -> bool {
        let own = &self.profiles[index];
        let is_same = |other: &Profile, row: usize| {
            own.cells[row].zip(other.cells[row]).is_some_and(|(one, other)| name_key(one.text) == name_key(other.text))
        };
        let mut others = self.profiles.iter().filter(|it| it.at != own.at && it.content == Content::Words);
        others.any(|other| (0..own.cells.len()).any(|row| is_same(other, row)))
    }

    /// Returns the night that a league's whole table is of, if a title above it or the chosen sheet's name says.
    pub fn own_night(&self) -> Option<Value<'a>> {
        let sheet = self.options.sheet.as_deref().map(|text| Value { kind: Kind::Text, text });
        let captions = self.table.captions.iter().flat_map(|row| row.values());
        let is_night = |title: Title| title.is_date || title.counts(&[Column::Night.into()]) || title.is(Term::Month);
        captions
            .chain(sheet)
            .find(|&value| is_night(Title::of(value)))
            .filter(|_| self.target.purpose == Purpose::League && self.answers.nights != Some(Nights::Each))
    }

    /// Returns the one night that rounds with these titles are of. It asks if they may as well be nights themselves.
    pub fn night_of_rounds(&self, mut titles: impl Iterator<Item = Title>) -> Result<Option<Value<'a>>, FileError> {
        let Some(night) = self.own_night() else { return Ok(None) };
        let is_night = |title: Title| title.is_date || title.has_any(&[Column::Night.into(), Term::Month]);
        if self.answers.nights == Some(Nights::One) {
            return Ok(Some(night));
        } else if titles.any(is_night) || Title::of(night).has(Term::Aside) {
            return Ok(None);
        }
        let one = Choice::of(Parameter::Nights, Nights::One.as_ref()).showing(night.text.to_owned());
        let each = Choice::of(Parameter::Nights, Nights::Each.as_ref());
        let cause = Cause::UnclearNights { title: night.text.to_owned() };
        Err(cause.at(self.table.header_row()).asking(Parameter::Nights, [one, each]))
    }

    /// Returns whether the header, or a title above it, has a word for the term.
    pub fn is_headed(&self, term: Term) -> bool {
        let captions = self.table.captions.iter().flat_map(|row| row.values());
        captions.map(Title::of).any(|title| title.has(term))
            || self.profiles.first().is_some_and(|it| it.title.has(term))
    }

    /// Returns the choice that gives these columns these meanings, on top of those that the caller has stated.
    pub fn choice(&self, label: Message, given: impl IntoIterator<Item = (usize, Column)>) -> Choice {
        let mut meanings = self.options.answers.columns.clone();
        meanings.0.extend(given.into_iter().map(|(index, meaning)| (self.profiles[index].at, meaning)));
        Choice::of(Parameter::Columns, meanings.to_string()).labelled(label)
    }

    pub fn choice_of(&self, index: usize, meaning: Column) -> Choice {
        let profile = &self.profiles[index];
        let label = Message::new("choice-column").with("letters", Letters(profile.at).to_string());
        let label = label.with("title", profile.name()).with("meaning", meaning_words(meaning));
        self.choice(label, [(index, meaning)])
    }

    /// Asks what one column holds.
    pub fn ask_what(&self, index: usize, meanings: &[Column]) -> FileError {
        let cause = Cause::UnclearColumn { title: self.profiles[index].name() };
        self.ask(cause, meanings.iter().map(|&meaning| self.choice_of(index, meaning)))
    }

    /// Asks which of some columns has a meaning.
    pub fn ask_which(&self, cause: Cause, indexes: &[usize], meaning: Column) -> FileError {
        self.ask(cause, indexes.iter().map(|&index| self.choice_of(index, meaning)))
    }

    pub fn ask(&self, cause: Cause, choices: impl IntoIterator<Item = Choice>) -> FileError {
        cause.at(self.table.header_row()).asking(Parameter::Columns, choices)
    }

    pub fn unclear(&self, indexes: &[usize]) -> Cause {
        Cause::UnclearColumns {
            titles: Vec::from_iter(indexes.iter().map(|&index| self.profiles[index].name())).join(", "),
        }
    }

    /// Returns the refusal of a table that lacks these columns.
    pub fn lacks(&self, missing: &[Column]) -> FileError {
        Cause::NoHeader { missing: missing.to_vec() }.at(self.table.header_row())
    }
}

/// Returns the first rows that look like data. Sums and notes would blur what the columns hold.
fn sample<'a>(table: &Table<'a>) -> Vec<RawRow<'a>> {
    let mut rows = Vec::from_iter(table.body.iter().copied().filter(|&row| !table.is_frame(row)).take(SAMPLE_ROWS));
    let is_remark = |row: &RawRow| {
        row.values()
            .find(|it| it.is_words())
            .is_some_and(|it| Label::of(it.text) == Label::Remark && !Title::of(it).names_a_round())
    };
    let is_wide = table.header.is_some_and(|header| header.row.count() > 1);
    let lone = rows.iter().filter(|row| row.count() == 1).count();
    if lone < rows.len()
        && (is_wide || 2 * lone < rows.len())
        && rows.iter().any(|row| row.values().any(|it| it.figure().is_some()))
    {
        rows.retain(|row| row.count() > 1);
    }
    if rows.first().is_some_and(|first| !is_remark(first)) || rows.iter().skip(1).take(2).any(|row| !is_remark(row)) {
        rows.retain(|row| !is_remark(row));
    }
    rows
}

/// Takes sums of money for fees and prizes, unless the sheet keeps its scores in money.
fn mark_fees(profiles: &mut [Profile]) {
    let may_count = |it: &&Profile| it.content == Content::Figures && !matches!(it.hint, Hint::Aside | Hint::Place);
    let (money, plain): (Vec<&Profile>, Vec<_>) = profiles.iter().filter(may_count).partition(|it| it.is_money);
    if money.len() <= plain.len() || matches!(money[..], [only] if only.hint == Hint::Unknown) {
        for profile in profiles.iter_mut().filter(|it| it.is_money) {
            profile.content = Content::Other;
            profile.figures.fill(None);
        }
    }
}

/// Marks the columns beyond an empty one that hold words or only a few cells.
fn mark_notes(profiles: &mut [Profile], rows: usize) {
    let mut before = 0;
    for band in profiles.chunk_by_mut(|left, right| left.at + 1 == right.at) {
        let is_note = |it: &Profile| {
            it.content == Content::Words
                || it.title.is(Term::Aside) && it.content == Content::Other
                || 2 * it.values().count() < rows
        };
        let is_beside = before > 1 && band.iter().any(is_note);
        band.iter_mut().for_each(|it| it.is_beside = is_beside);
        before += band.len();
    }
}

fn fingerprint(profiles: &[Profile], target: &Target) -> Fingerprint {
    let titled = profiles.iter().filter(|it| !it.title.text.is_empty());
    let titles = String::from_iter(titled.map(|it| format!("\n{} {}", it.at, it.title.text.to_lowercase())));
    Sha256::digest(format!("{}{titles}", target.purpose.as_ref())).into()
}
