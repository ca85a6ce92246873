//! Tells a row of titles from a row of data.

use super::Title;
use crate::files::grid::{HEADER_DEPTH, RawRow};
use crate::files::number::ONE;
use crate::files::value::{Kind, Value};
use crate::files::words::{Term, key};
use crate::files::{Purpose, Target};
use crate::model::Column;

pub const NAME_WORDS: [Term; 4] =
    [Term::Title(Column::Player), Term::Name, Term::Title(Column::Surname), Term::Title(Column::GivenName)];
/// The words for kinds of row, which are also titles.
const ROW_WORDS: [Term; 4] = [Term::EntryRow, Term::MemberRow, Term::StageRow, Term::AdjustmentRow];
/// How many rows under a header show what its columns hold.
const LOOK_AHEAD: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Header<'a> {
    pub row: RawRow<'a>,
    /// The row above, where the titles take two.
    pub upper: Option<RawRow<'a>>,
}

fn has(row: RawRow, terms: &[Term]) -> bool {
    row.values().any(|value| value.terms().has_any(terms))
}

/// Returns whether a row names all the columns that a file in cardroom's own shape needs.
pub fn is_complete(row: RawRow, target: &Target) -> bool {
    let others: [&[Term]; 3] =
        [&[Column::Round.into()], &[Column::Table.into()], &[Column::Score.into(), Column::Total.into()]];
    has(row, &NAME_WORDS) && (target.purpose == Purpose::Players || others.iter().all(|terms| has(row, terms)))
}

pub fn known_titles(row: RawRow) -> usize {
    row.values().filter(|value| value.terms().iter().any(Term::is_title)).count()
}

/// Returns how much speaks for a row as the header of those below it, which is 0 if it is none.
fn merit(row: RawRow, below: &[RawRow]) -> usize {
    let below = Vec::from_iter(below.iter().take(3 * LOOK_AHEAD).filter(|row| row.count() > 1).take(LOOK_AHEAD));
    if row.count() < 2 || below.iter().map(|row| row.count()).min().is_some_and(|least| 2 * row.count() < least) {
        return 0;
    }
    let is_over_figures = |at| below.iter().any(|row| row.get(at).and_then(Value::figure).is_some());
    let is_wording = |value: Value| value.kind != Kind::Error && value.figure().is_none() && !value.is_missed();
    let is_new = |at, value: Value| !value.text.is_empty() && below.iter().all(|row| row.get(at) != Some(value));
    let over_figures = row.cells().filter(|&(at, value)| is_wording(value) && is_over_figures(at) && is_new(at, value));
    let sides = row.values().filter(|value| value.is_words() && Title::of(*value).names_a_side()).count();
    let worded = 2 * known_titles(row)
        + over_figures.count()
        + if sides > 1 && !row.values().any(has_figure) { sides } else { 0 };
    // What stands beyond an empty column may be a note.
    let gap = row.cells().zip(row.cells().skip(1)).skip(1).find(|(left, right)| right.0 > left.0 + 1).map(|it| it.1.0);
    let is_near = |&(at, _): &(usize, Value)| worded == 0 || gap.is_none_or(|gap| at < gap);
    let figures = Vec::from_iter(row.cells().filter(is_near).filter_map(|(at, value)| Some((at, value.figure()?))));
    let counts_up = figures.windows(2).all(|pair| (pair[0].0 + 1, pair[0].1 + ONE) == pair[1]);
    let is_series = counts_up && figures.len() > 1 && (figures[0].1 == ONE || worded > 0);
    let is_alone = figures.len() == row.count();
    match figures.len() {
        0 => worded,
        count if has(row, &NAME_WORDS) && (count > 1 || row.count() > 2 || figures[0].1 == ONE) => worded + count,
        count if is_series && (worded > 0 || is_alone || count > 2) => worded + count,
        _ => 0,
    }
}

fn has_figure(value: Value) -> bool {
    value.figure().is_some()
}

impl<'a> Header<'a> {
    /// Finds the first header, and returns it with the index of its lowest row.
    pub fn first(rows: &[RawRow<'a>], target: &Target) -> Option<(usize, Header<'a>)> {
        let searched = &rows[..rows.len().min(HEADER_DEPTH)];
        let complete = searched.iter().position(|&row| is_complete(row, target));
        // "Bob, 1, 2, 3" looks like a header, but not under "Ann, 5, 0, 4".
        let follows_its_like = |index: usize| {
            let is_like = |above: &RawRow| above.count() == rows[index].count() && above.values().any(has_figure);
            known_titles(rows[index]) == 0 && rows[..index].last().is_some_and(is_like)
        };
        let is_header = |&index: &usize| merit(rows[index], &rows[index + 1..]) > 0 && !follows_its_like(index);
        let by_merit = || (0..searched.len()).find(is_header);
        let index = match target.purpose {
            Purpose::Players => complete.or_else(by_merit)?,
            _ => complete.into_iter().chain(by_merit()).min()?,
        };
        Some(Header::at(rows, index, target))
    }

    /// Returns the header that begins at this row. The row may be a title above it, or the upper half of it.
    pub fn at(rows: &[RawRow<'a>], mut index: usize, target: &Target) -> (usize, Header<'a>) {
        while let Some(&next) = rows.get(index + 1) {
            let row = rows[index];
            let is_whole = is_complete(row, target);
            let next_merit = merit(next, &rows[index + 2..]);
            let first = row.cells().next().map_or(0, |(at, _)| at);
            let spans = next.cells().any(|(at, _)| at > first && row.get(at).is_none());
            let is_lower_half = spans && next.number == row.number + 1;
            if is_complete(next, target) && (!is_whole || row.count() == 1) {
                index += 1;
            } else if is_whole || next_merit == 0 {
                break;
            } else if is_lower_half && row.count() > 1 && next.get(first).is_none() {
                return (index + 1, Header { row: next, upper: Some(row) });
            } else if next_merit > merit(row, &rows[index + 2..]) && (spans || known_titles(next) > 0) {
                let upper = Some(row).filter(|_| is_lower_half && has(next, &[Column::Score.into()]));
                return (index + 1, Header { row: next, upper });
            } else {
                break;
            }
        }
        // "Round 1" or "Anna" may span a "Bid" and a "Score", in too few cells to be a header by itself.
        let row = rows[index];
        let spans_it = |above: &RawRow| {
            let are_alike = above
                .cells()
                .zip(above.cells().skip(1))
                .all(|(left, right)| left.0 + 1 < right.0 && row.get(left.0) == row.get(right.0));
            let is_over =
                |(at, value): (usize, Value)| (are_alike || Title::of(value).names_a_round()) && row.get(at).is_some();
            above.number + 1 == row.number && (2..row.count()).contains(&above.count()) && above.cells().all(is_over)
        };
        (index, Header { row, upper: rows[..index].last().copied().filter(spans_it) })
    }

    /// Returns whether a row under this header begins another table. `is_set_off` says that it follows a break.
    pub fn is_ended_by(&self, row: RawRow, below: &[RawRow], is_set_off: bool, target: &Target) -> bool {
        let Some(first) = row.values().next().filter(|&first| !has_figure(first)) else { return false };
        if (!is_set_off && row.values().any(has_figure)) || self.is_repeated_in(row) || has(row, &ROW_WORDS) {
            return false;
        }
        let is_known = first.terms().iter().any(Term::is_title);
        let has_names = has(row, &NAME_WORDS);
        if target.purpose == Purpose::Players {
            return is_set_off && is_known && has_names;
        }
        let is_worded = has_names && known_titles(row) > 1 && 2 * known_titles(row) >= row.count();
        (is_worded || is_set_off) && merit(row, below) > 1 + usize::from(!has_names && is_known)
    }

    pub fn is_repeated_in(&self, row: RawRow) -> bool {
        let is_same = |own: RawRow| {
            let same_cell = |(one, other): ((usize, Value), (usize, Value))| {
                one == other
                    || (one.0 == other.0
                        && one.1.text.len() == other.1.text.len()
                        && one.1.is_words()
                        && key(one.1.text) == key(other.1.text))
            };
            own.count() == row.count() && own.cells().zip(row.cells()).all(same_cell)
        };
        is_same(self.row) || self.upper.is_some_and(is_same)
    }

    pub fn title(&self, at: usize) -> Title {
        let lower = self.row.get(at).map(Title::of);
        // A merged cell has its text in the first of its columns.
        let upper = self.upper.and_then(|row| row.cells().take_while(|cell| cell.0 <= at).last());
        match (upper.map(|(from, value)| (from, Title::of(value))), lower) {
            (Some((from, upper)), None) if from == at => upper,
            (Some((_, upper)), Some(lower)) if lower.is(Column::Score) && !upper.is_known() => upper,
            (Some((_, upper)), Some(lower))
                if lower.number.is_none()
                    && (upper.names_a_round() || (upper.is(Column::Total) && !lower.is_known())) =>
            {
                upper.over(&lower)
            }
            (_, lower) => lower.unwrap_or_default(),
        }
    }
}
