//! Whether the text where a name would stand is a name, or begins a sum or a note.

use super::Title;
use crate::files::words::{Term, is_and};
use crate::model::Column;

const MOST_WORDS: usize = 8;
const PARTICLES: [&str; 24] = [
    "af", "al", "av", "bin", "da", "das", "de", "del", "della", "den", "der", "di", "do", "dos", "du", "el", "la",
    "le", "ten", "ter", "van", "von", "y", "zu",
];
const REMARKS: [Term; 5] = [Term::Title(Column::Total), Term::Running, Term::Statistic, Term::Aside, Term::Heading];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Name,
    /// It has a word that a note would, as "Anna Best" has.
    Doubtful,
    Remark,
}

impl Label {
    pub fn of(text: &str) -> Label {
        let title = Title::of_text(text);
        let has_word = title.has_any(&REMARKS);
        let is_prose = text.contains(':') || text.split_whitespace().count() > MOST_WORDS;
        let is_counted = title.counts(&[Column::Player.into(), Term::Name, Term::Team]);
        let is_heading = title.has_any(&[Column::Night.into(), Column::Round.into(), Column::Player.into()]);
        let is_known = title.whole.has_any(&REMARKS) || (title.has_only_known_words && (has_word || is_heading));
        // "Team 2" is a name, and "12 players" a note.
        if is_counted {
            if text.starts_with(char::is_numeric) && !text.contains(char::is_uppercase) {
                Label::Remark
            } else {
                Label::Name
            }
        } else if is_prose || is_known || (has_word && Form::of(text).is_sentence) {
            Label::Remark
        } else if has_word {
            Label::Doubtful
        } else {
            Label::Name
        }
    }
}

/// How a name is written. The names of one sheet are mostly written alike, and its notes otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Form {
    pub has_several_words: bool,
    pub has_digits: bool,
    /// Whether it begins with a capital and has a word in small letters that no name has.
    pub is_sentence: bool,
}

impl Form {
    pub fn of(text: &str) -> Form {
        let is_common = |word: &str| !word.contains(char::is_uppercase) && word.starts_with(char::is_lowercase);
        let is_in_names = |word: &str| PARTICLES.contains(&word) || is_and(word);
        Form {
            has_several_words: text.contains(char::is_whitespace),
            has_digits: text.contains(|c: char| c.is_ascii_digit()),
            is_sentence: !text.starts_with(char::is_lowercase)
                && text.split_whitespace().any(|word| is_common(word) && !is_in_names(word)),
        }
    }

    /// Returns the commonest form among the names.
    pub fn usual<'a>(names: impl Iterator<Item = &'a str>) -> Form {
        let mut forms = Vec::from_iter(names.map(Form::of));
        forms.sort_unstable();
        forms.chunk_by(PartialEq::eq).rev().max_by_key(|same| same.len()).map_or_else(Form::default, |same| same[0])
    }
}
