//! What one row looks like beside those above it: data, a sum, or a note.

use std::collections::HashSet;

use super::tallies::Tallies;
use crate::files::dates;
use crate::files::grid::RawRow;
use crate::files::layout::{Content, Form, Label, Profile, Survey, Title};
use crate::files::number::{Figure, ONE};
use crate::files::value::Value;
use crate::files::words::{Term, Terms};
use crate::model::{Column, Values};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Data, wherever it stands.
    Plain,
    /// Data, though it does not show that the table goes on.
    Thin,
    /// Data if a plain row follows, and otherwise part of the footer.
    Footer,
    /// Data if a plain row follows, and otherwise a reason to ask.
    Doubtful,
    /// A reason to ask if a plain row follows, and otherwise part of the footer.
    Remark,
    /// A reason to ask, wherever it stands.
    Suspect,
    Note,
    Sum,
}

/// What the rows of data so far have in common.
pub struct Above<'a> {
    survey: &'a Survey<'a>,
    /// Whether the table has cardroom's own shape, whose rows may have words beside a name and no score.
    is_own: bool,
    /// The positions of the columns of names, and of those of scores.
    names: Vec<usize>,
    scores: Vec<usize>,
    /// The position of a column of places that stands beside the scores.
    ranking: Option<usize>,
    tallies: Tallies,
    form: Form,
    seen: HashSet<&'a str>,
    /// The titled columns, besides the names and scores, that every row has filled.
    regular: Vec<usize>,
    /// How many gaps and rows of sums there have been.
    breaks: usize,
    /// Whether one of those has come since the last plain row.
    pub is_after_break: bool,
}

/// What speaks for or against a row that has a name.
struct Signs {
    label: Label,
    form: Form,
    /// Whether the name is written otherwise than most, or has a word that a note would.
    is_odd: bool,
    /// Whether a word in it is one for a total.
    says_sum: bool,
    /// Whether it is a surname too, as "Best" is, in a table of such single words.
    may_be_a_name: bool,
    is_regular: bool,
    /// Whether it has a rank or a number before its name, as all above it have.
    is_numbered: bool,
    /// Whether only its name is filled in.
    is_lone: bool,
    /// Whether it follows the first gap, which is then likely to be the table's end.
    is_set_off: bool,
}

impl<'a> Above<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Above<'a> {
        let with = |meanings: &[Column]| {
            let has_one = |it: &&Profile| it.meaning.is_some_and(|meaning| meanings.contains(&meaning));
            Vec::from_iter(survey.profiles.iter().filter(has_one).map(|it| it.at))
        };
        let names = with(&[Column::Player, Column::GivenName, Column::Surname]);
        let mut scores = with(&[Column::Score, Column::RoundScore]);
        let is_own = survey.is_own();
        let ranking = with(&[Column::Place]).first().copied().filter(|_| !scores.is_empty() && !is_own);
        if scores.is_empty() {
            scores = with(&[Column::Place]);
        }
        let titled = survey.profiles.iter().filter(|it| !it.title.text.is_empty() && !it.is_beside).map(|it| it.at);
        let name_in = |row: usize| {
            let parts = survey.profiles.iter().filter(|it| names.contains(&it.at)).filter_map(|it| it.cells[row]);
            Vec::from_iter(parts.map(|value| value.text)).join(" ")
        };
        let sampled = Vec::from_iter((0..survey.profiles[0].cells.len()).map(name_in).filter(|name| !name.is_empty()));
        Above {
            survey,
            is_own: is_own && !scores.is_empty(),
            tallies: Tallies::new(scores.len()),
            form: Form::usual(sampled.iter().map(String::as_str)),
            seen: HashSet::new(),
            regular: titled.filter(|at| !names.contains(at) && !scores.contains(at)).collect(),
            breaks: 0,
            is_after_break: false,
            names,
            scores,
            ranking,
        }
    }

    pub fn note_break(&mut self) {
        self.breaks += usize::from(!self.is_after_break);
        self.is_after_break = true;
    }

    pub fn add(&mut self, row: RawRow<'a>, look: Look) {
        if look == Look::Sum {
            self.tallies.close_subtotal();
            self.note_break();
        } else if matches!(look, Look::Plain | Look::Thin | Look::Doubtful) {
            self.tallies.add(&self.figures(row));
        }
        if look == Look::Plain {
            self.seen.extend(self.names.first().and_then(|&at| row.get(at)).map(|value| value.text));
            self.regular.retain(|&at| row.get(at).is_some());
            self.is_after_break = false;
        }
    }

    fn figures(&self, row: RawRow) -> Vec<Option<Figure>> {
        let figure = |value: Value| value.figure().or_else(|| value.ordinal().map(|place| Figure::from(place) * ONE));
        self.scores.iter().map(|&at| row.get(at).and_then(figure)).collect()
    }

    /// Returns whether every row has something that a footer would not. A total is drawn down beside any row.
    fn has_details(&self) -> bool {
        let is_total = |at| self.survey.profiles.iter().any(|it| it.at == at && it.meaning == Some(Column::Total));
        !self.regular.iter().all(|&at| is_total(at))
    }

    pub fn look(&self, row: RawRow) -> Look {
        let figures = self.figures(row);
        let is_scored = figures.iter().any(Option::is_some);
        let parts = Vec::from_iter(self.names.iter().filter_map(|&at| row.get(at)).map(|value| value.text));
        let Some(&first) = parts.first() else { return self.unnamed(row, &figures) };
        let name = parts.join(" ");
        let says_sum = |value: Value| value.is_words() && value.terms().has(Column::Total);
        let is_known = (is_scored && self.seen.contains(first)) || self.survey.target.has_member(&name);
        if row.cells().next().is_some_and(|(at, value)| at < self.names[0] && says_sum(value)) {
            return Look::Sum;
        } else if self.is_ranked(row, &figures) {
            return Look::Plain;
        } else if let Some(look) = self.footnote(row, is_scored) {
            return look;
        } else if is_known && !(self.tallies.is_sum(&figures) && row.values().any(says_sum)) {
            return Look::Plain;
        }
        let signs = self.signs(row, &name, parts.len());
        match (self.scores.is_empty(), is_scored) {
            (true, _) => self.listed(row, &name, &signs),
            (false, false) => self.unscored(row, &signs),
            (false, true) if signs.label == Label::Remark => self.labelled(&figures, &signs),
            (false, true) => self.scored(&name, &figures, &signs),
        }
    }

    /// Returns whether a row has a place in the ranking, whatever its name. A formula may give a sum one too.
    fn is_ranked(&self, row: RawRow, figures: &[Option<Figure>]) -> bool {
        let Some(at) = self.ranking else { return false };
        let is_placed = row.get(at).is_some_and(|place| place.ordinal().is_some()) || is_unranked(row);
        let follows = || self.tallies.is_sum(figures) || self.tallies.is_surely_a_statistic(figures);
        is_placed && !(self.tallies.is_full(figures) && follows())
    }

    /// Judges a row that has something else where the scores stand, or a label where a number stands before the name.
    fn footnote(&self, row: RawRow, is_scored: bool) -> Option<Look> {
        let profile = |at: usize| self.survey.profiles.iter().find(|it| it.at == at);
        let cells = self.scores.iter().filter_map(|&at| Some((at, row.get(at).filter(|it| !it.is_missed())?)));
        let are_all = |least: usize, is_so: &dyn Fn(usize, Value) -> bool| {
            cells.clone().all(|(at, value)| is_so(at, value)) && cells.clone().count() >= least
        };
        let is_stray_money = |at, value: Value| value.amount().is_some() && profile(at).is_some_and(|it| !it.is_money);
        let (first_at, first) = row.cells().next()?;
        let is_labelled = || {
            let is_among_numbers = profile(first_at).is_some_and(|it| it.content == Content::Figures);
            let is_remark =
                || first.text.ends_with(':') || (is_among_numbers && Label::of(first.text) == Label::Remark);
            first_at < self.names[0]
                && first.is_words()
                && (is_remark() || (is_among_numbers && !self.scores.is_empty()))
        };
        if self.is_own {
            None
        } else if !is_scored && are_all(1, &|_, value| self.seen.contains(value.text)) {
            // It names each round's winner or host.
            Some(Look::Sum)
        } else {
            let is_note =
                are_all(1, &is_stray_money) || (!is_scored && (is_labelled() || are_all(2, &|_, it| it.is_words())));
            is_note.then_some(Look::Footer)
        }
    }

    fn signs(&self, row: RawRow, name: &str, parts: usize) -> Signs {
        let label = Label::of(name);
        let form = Form::of(name);
        let title = if label == Label::Name { Title::default() } else { Title::of_text(name) };
        let is_regular = self.regular.iter().all(|&at| row.get(at).is_some())
            || (self.tallies.rows() == 0 && label != Label::Remark);
        let is_bare_word = !form.has_several_words && name.chars().all(char::is_alphabetic);
        Signs {
            label,
            form,
            is_odd: form != self.form || label == Label::Doubtful,
            says_sum: title.has(Column::Total),
            may_be_a_name: is_bare_word
                && form == self.form
                && is_regular
                && !self.is_after_break
                && !title.is(Term::PlainTotal),
            is_regular,
            is_numbered: is_regular
                && self.tallies.rows() > 0
                && self.regular.first().is_some_and(|&at| at < self.names[0]),
            is_lone: row.count() == parts,
            is_set_off: self.is_after_break && self.breaks == 1,
        }
    }

    /// Judges a row of a list of players.
    fn listed(&self, row: RawRow, name: &str, signs: &Signs) -> Look {
        // The sum of a column such as the fees is the other half of that column.
        let is_sum = |it: &Profile| {
            let figure = row.get(it.at).and_then(Value::figure).filter(|&figure| figure != 0 && !it.counts_up());
            let all = it.figures.iter().flatten().sum::<Figure>();
            figure.is_some_and(|figure| all == 2 * figure || (signs.says_sum && all == figure))
        };
        let sums_up = || self.tallies.rows() > 1 && self.survey.profiles.iter().any(is_sum);
        let is_unlike =
            (signs.form.has_digits && !self.form.has_digits) || (signs.form.is_sentence && !self.form.is_sentence);
        // "Guest 1" is someone, and "2 guests" or "As of 9.1.2026" is not.
        let is_note =
            is_unlike && (name.split(' ').count() > 2 || name.starts_with(char::is_numeric) || dates::is_in(name));
        match signs.label {
            Label::Remark if signs.says_sum && !signs.is_lone && (!signs.may_be_a_name || sums_up()) => Look::Sum,
            Label::Remark if signs.may_be_a_name => Look::Plain,
            _ if signs.is_lone
                && !signs.is_regular
                && self.regular.len() > 1
                && (is_note || signs.label == Label::Remark) =>
            {
                Look::Note
            }
            Label::Remark => Look::Footer,
            _ if self.form.has_several_words && !signs.form.has_several_words && sums_up() => Look::Footer,
            _ if is_note && (signs.is_set_off || (self.is_after_break && !signs.is_regular)) => Look::Footer,
            _ => Look::Plain,
        }
    }

    /// Judges a row that has no score: someone who missed every round, a slip, or a heading.
    fn unscored(&self, row: RawRow, signs: &Signs) -> Look {
        let has_missed = self.scores.iter().any(|&at| row.get(at).is_some_and(Value::is_missed));
        let is_filled_in = !signs.is_lone && signs.is_regular && self.tallies.rows() > 0 && !self.regular.is_empty();
        // A single word may head a section, but where a row has one score, a row without it is more likely a slip.
        let may_be_a_heading = !signs.form.has_several_words && self.survey.has(Column::RoundScore);
        match signs.label {
            Label::Remark if !signs.may_be_a_name || signs.is_lone => Look::Note,
            _ if has_missed || is_filled_in => Look::Thin,
            _ if self.survey.values == Values::Places && !signs.is_odd && !self.is_after_break => Look::Thin,
            _ if signs.is_lone && (signs.is_odd || !signs.is_regular || may_be_a_heading) => Look::Note,
            _ if self.is_after_break => Look::Footer,
            _ => Look::Thin,
        }
    }

    /// Judges a row of figures whose label is a word such as "Total" or "Best".
    fn labelled(&self, figures: &[Option<Figure>], signs: &Signs) -> Look {
        let is_statistic = self.tallies.is_statistic(figures) || self.tallies.is_lowest(figures);
        match signs.label {
            _ if self.tallies.is_sum(figures) => Look::Sum,
            _ if signs.is_numbered && (signs.may_be_a_name || !signs.says_sum) => Look::Plain,
            _ if signs.may_be_a_name && is_flat(figures) => Look::Suspect,
            _ if self.tallies.is_surely_a_statistic(figures) => Look::Sum,
            _ if signs.may_be_a_name => Look::Doubtful,
            _ if is_statistic || (signs.says_sum && !signs.is_numbered) => Look::Sum,
            _ if !signs.is_regular => Look::Note,
            _ => Look::Remark,
        }
    }

    /// Judges a row of figures whose label may be a name, or a word of a language that is not known.
    fn scored(&self, name: &str, figures: &[Option<Figure>], signs: &Signs) -> Look {
        let filled = Vec::from_iter(figures.iter().flatten());
        let may_follow = self.tallies.is_full(figures) && self.survey.values != Values::Places;
        let sums_up = may_follow && self.tallies.is_sum(figures);
        let is_statistic = may_follow && filled.len() > 1 && self.tallies.is_statistic(figures);
        let is_sentence = signs.form.is_sentence && !self.form.is_sentence;
        // The larger the figures, the less likely it is that a player's are the sums above by chance.
        let odds = filled.iter().fold(1_i64, |odds, figure| odds.saturating_mul((figure.abs() / ONE).max(1)));
        let is_mean = filled.iter().any(|&figure| figure % ONE != 0) && self.tallies.are_whole();
        let counts_them = may_follow && self.tallies.is_count(figures);
        let is_beyond_chance = (sums_up && filled.len() > 1 && odds > 10_000)
            || (is_statistic && is_mean)
            || (is_sentence && (is_statistic || counts_them));
        let is_a_title =
            || self.survey.profiles.iter().any(|it| it.title.text == name && it.meaning == Some(Column::Total));
        let is_unlike = signs.is_odd || !self.form.has_several_words;
        let is_apart = !signs.is_regular || self.is_after_break;
        match signs.label {
            _ if sums_up
                && (is_a_title()
                    || (!signs.form.has_several_words && is_apart && (self.tallies.rows() > 2 || signs.is_odd))) =>
            {
                Look::Sum
            }
            _ if signs.is_numbered => Look::Plain,
            _ if is_beyond_chance && is_unlike && self.tallies.rows() > 2 => Look::Sum,
            _ if (sums_up || is_statistic) && is_unlike => Look::Doubtful,
            _ if self.is_after_break && signs.is_odd && !signs.is_regular => Look::Footer,
            _ if is_flat(figures) && signs.is_odd && signs.label == Label::Name => Look::Suspect,
            _ if signs.is_set_off && is_unlike && (!self.has_details() || !signs.is_regular) => Look::Doubtful,
            _ if is_sentence || Terms::of(name).has(Term::NameOrPot) => Look::Doubtful,
            _ => Look::Plain,
        }
    }

    fn unnamed(&self, row: RawRow, figures: &[Option<Figure>]) -> Look {
        let first = row.values().next().filter(|value| value.is_words() && !Title::of(*value).names_a_round());
        let is_remark = first.is_some_and(|value| Label::of(value.text) != Label::Name);
        let is_titled = |at| self.survey.profiles.iter().any(|it| it.at == at && !it.title.text.is_empty());
        let is_detail = |value: Value| value.figure().is_none() && value.text.contains(char::is_alphanumeric);
        let holds_data = match self.scores.is_empty() {
            true => row.cells().any(|(at, value)| is_titled(at) && is_detail(value)),
            false => figures.iter().flatten().any(|&figure| figure != 0),
        };
        match holds_data {
            false => Look::Note,
            _ if is_remark
                || self.tallies.is_sum(figures)
                || (self.is_after_break && self.tallies.is_statistic(figures)) =>
            {
                Look::Sum
            }
            _ if self.is_after_break && (first.is_some() || self.scores.is_empty()) => Look::Footer,
            // It lacks only its name, and is refused for that.
            _ => Look::Thin,
        }
    }
}

/// Returns whether a row ends in the note that a file of standings has for an entry that is not ranked.
pub fn is_unranked(row: RawRow) -> bool {
    row.values().last().is_some_and(|last| last.terms().has(Term::Unranked))
}

/// Returns whether a row has one figure again and again, as one of fees has, and it is too large for chance.
fn is_flat(figures: &[Option<Figure>]) -> bool {
    let filled = Vec::from_iter(figures.iter().flatten());
    filled.len() > 1 && filled.iter().all(|&figure| figure == filled[0] && *figure >= 10 * ONE)
}
