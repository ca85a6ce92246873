//! Messages as a key with typed parameters, put into words from the catalogues in `locales/`.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The attribute that words a message for players, where its own words are for the author of a program.
const PAGE_ATTRIBUTE: &str = "page";

/// Another crate's catalogues, with a folder for each language, which it adds with `inventory::submit!`.
///
/// They are found at link time, so no message can be worded before its catalogue is there.
#[doc(hidden)]
pub struct Catalogues(pub &'static Dir<'static>);

inventory::collect!(Catalogues);

/// A language that the catalogues cover.
///
/// ```
/// use cardroom_core::text::Language;
///
/// assert_eq!(Language::from_tag("ru-RU"), Some(Language::Russian));
/// assert_eq!(Language::from_tag("fr").unwrap_or_default().tag(), "en");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    Russian,
}

impl Language {
    /// Every language that the catalogues cover.
    pub const ALL: &[Language] = &[Language::English, Language::Russian];

    /// Returns the language tag, which is also the name of its folder under `locales/`.
    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Russian => "ru",
        }
    }

    /// Returns the language of a tag such as `ru` or `ru-RU`, or `None` if there is no catalogue for it.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.trim().split('-').next()?;
        Language::ALL.iter().copied().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }

    /// Returns whether this language's catalogue has the key.
    pub fn knows(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// Returns the language's messages, which are parsed on first use.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::English));
        static RUSSIAN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| load(Language::Russian));
        match self {
            Language::English => &ENGLISH,
            Language::Russian => &RUSSIAN,
        }
    }

    /// Returns the text of each of the language's catalogue files, in this crate and in others.
    fn sources(self) -> Vec<&'static str> {
        let mut sources = Vec::new();
        let roots = inventory::iter::<Catalogues>().map(|added| added.0).chain([&LOCALES]);
        let mut folders: Vec<_> = roots.filter_map(|root| root.get_dir(self.tag())).collect();
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            sources.extend(folder.files().filter_map(|file| file.contents_utf8()));
        }
        sources
    }
}

fn load(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.tag().parse().into_iter().collect());
    // Isolation marks would end up inside JSON and terminal output.
    bundle.set_use_isolating(false);
    bundle.add_function("NAMED", named).expect("no other function has this name");
    for source in language.sources() {
        // A translator's slip costs that message only; a test reports it.
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(kept, _)| kept));
    }
    bundle
}

/// Words `NAMED($seat, or: "Seat")` as the player's name if it is known, and otherwise as `Seat 2`.
fn named<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    match (values, options.get("or")) {
        ([FluentValue::Number(number)], Some(FluentValue::String(noun))) => {
            format!("{noun} {}", number.as_string()).into()
        }
        ([name], _) => name.clone(),
        _ => FluentValue::Error,
    }
}

/// Lists the syntax errors, repeated keys and untranslated keys of all catalogues, for each crate's tests.
#[doc(hidden)]
pub fn catalogue_faults() -> Vec<String> {
    let mut faults = Vec::new();
    let mut keys_by_language = Vec::new();
    for &language in Language::ALL {
        let mut keys = BTreeSet::new();
        for source in language.sources() {
            if let Err((_, errors)) = FluentResource::try_new(source.to_owned()) {
                faults.push(format!("{errors:?} in the {language:?} file that begins {:?}", source.lines().next()));
            }
            let definitions = source.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_alphabetic()));
            for (key, _) in definitions.filter_map(|line| line.split_once('=')) {
                let key = key.trim();
                if !keys.insert(key.to_owned()) {
                    faults.push(format!("{key} is defined twice in {language:?}"));
                }
                let attributes = language.bundle().get_message(key).into_iter().flat_map(|it| it.attributes());
                keys.extend(attributes.map(|attribute| format!("{key}.{}", attribute.id())));
            }
        }
        keys_by_language.push((language, keys));
    }
    let (first, expected) = &keys_by_language[0];
    for (language, keys) in &keys_by_language {
        let unmatched = expected.symmetric_difference(keys);
        faults.extend(unmatched.map(|key| format!("{key} is in only one of {first:?} and {language:?}")));
    }
    faults
}

/// One parameter of a [`Message`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Param {
    /// A whole number. It stays a number, so that the catalogue can choose a plural form by it.
    Number(i64),
    /// Text that is shown as it is in every language.
    Text(Cow<'static, str>),
    /// Another message, which is worded in the same language as the message around it.
    Nested(Box<Message>),
    /// A seat's index, which [`Message::for_page`] replaces with a name.
    Seat(u8),
    /// A side's index, which [`Message::for_page`] replaces with its players' names.
    Side(u8),
}

impl Param {
    fn number(&self) -> Option<i64> {
        match *self {
            Param::Number(number) => Some(number),
            Param::Seat(index) | Param::Side(index) => Some(index.into()),
            Param::Text(_) | Param::Nested(_) => None,
        }
    }
}

/// A seat or a side equals its index, which is how it is worded.
impl PartialEq for Param {
    fn eq(&self, other: &Param) -> bool {
        match (self, other) {
            (Param::Text(one), Param::Text(other)) => one == other,
            (Param::Nested(one), Param::Nested(other)) => one == other,
            _ => self.number().is_some() && self.number() == other.number(),
        }
    }
}

macro_rules! number_params {
    ($($number:ty),*) => {$(
        impl From<$number> for Param {
            fn from(number: $number) -> Param {
                Param::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}
number_params!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl From<&'static str> for Param {
    fn from(text: &'static str) -> Param {
        Param::Text(Cow::Borrowed(text))
    }
}

impl From<String> for Param {
    fn from(text: String) -> Param {
        Param::Text(Cow::Owned(text))
    }
}

impl From<Message> for Param {
    fn from(message: Message) -> Param {
        Param::Nested(Box::new(message))
    }
}

/// A catalogue key with its parameters. It has no language yet, so the code that makes it need not know the reader's.
///
/// ```
/// use cardroom_core::text::{Language, Message};
///
/// let message = Message::new("seating-past-last-round").with("last", 5);
/// assert_eq!(message.words(Language::English), "Round 5 was the last one.");
/// assert_eq!(message.words(Language::Russian), "Тур 5 был последним.");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: Cow<'static, str>,
    params: Vec<(Cow<'static, str>, Param)>,
    is_for_page: bool,
}

impl Message {
    /// Returns a message with this catalogue key and no parameters.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Message {
        Message { key: key.into(), params: Vec::new(), is_for_page: false }
    }

    /// Adds a parameter, which the catalogue refers to as `{ $name }`.
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Param>) -> Message {
        self.params.push((name.into(), value.into()));
        self
    }

    /// Returns the key under which the catalogues have the message.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Returns the message as players should read it: with these names for seats and sides, and no terms of the API.
    /// A seat or a side without a name is counted from 1.
    ///
    /// ```
    /// use cardroom_core::rules::Seat;
    /// use cardroom_core::text::{Language, Message};
    ///
    /// let message = Message::new("seat-listed-twice").with("seat", Seat(1));
    /// let names = ["Anna".to_owned(), "Boris".to_owned()];
    /// assert_eq!(message.words(Language::English), "Seat 1 is listed twice.");
    /// assert_eq!(message.for_page(&names, &[]).words(Language::English), "Boris is listed twice.");
    /// assert_eq!(message.for_page(&[], &[]).words(Language::English), "Seat 2 is listed twice.");
    /// ```
    pub fn for_page(&self, seats: &[String], sides: &[String]) -> Message {
        let name = |names: &[String], index: u8| match names.get(usize::from(index)) {
            Some(name) => Param::from(name.clone()),
            None => Param::Number(i64::from(index) + 1),
        };
        let mut message = Message { is_for_page: true, ..self.clone() };
        for (_, param) in &mut message.params {
            match param {
                Param::Seat(index) => *param = name(seats, *index),
                Param::Side(index) => *param = name(sides, *index),
                Param::Nested(inner) => **inner = inner.for_page(seats, sides),
                Param::Number(_) | Param::Text(_) => {}
            }
        }
        message
    }

    /// Returns the message in words, falling back to English and then to its key.
    pub fn words(&self, language: Language) -> String {
        self.try_words(language).or_else(|| self.try_words(Language::English)).unwrap_or_else(|| self.key.to_string())
    }

    /// Returns the message in words, or `None` if the language lacks it or it needs a parameter that is not given.
    ///
    /// ```
    /// use cardroom_core::text::{Language, Message};
    ///
    /// let without_its_parameter = Message::new("seating-past-last-round");
    /// assert_eq!(without_its_parameter.try_words(Language::English), None);
    /// assert_eq!(without_its_parameter.words(Language::English), "seating-past-last-round");
    /// ```
    pub fn try_words(&self, language: Language) -> Option<String> {
        let bundle = language.bundle();
        let message = bundle.get_message(&self.key)?;
        let for_page = message.get_attribute(PAGE_ATTRIBUTE).filter(|_| self.is_for_page);
        let pattern = for_page.map(|attribute| attribute.value()).or(message.value())?;
        let mut args = FluentArgs::with_capacity(self.params.len());
        for (name, value) in &self.params {
            match value {
                Param::Number(number) => args.set(name.as_ref(), *number),
                Param::Seat(index) | Param::Side(index) => args.set(name.as_ref(), *index),
                Param::Text(text) => args.set(name.as_ref(), text.as_ref()),
                Param::Nested(message) => args.set(name.as_ref(), message.try_words(language)?),
            }
        }
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, Some(&args), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_message_once() {
        assert_eq!(catalogue_faults(), [""; 0]);
    }

    #[test]
    fn a_tag_may_name_a_region() {
        assert_eq!(Language::from_tag("RU-by"), Some(Language::Russian));
        assert_eq!(Language::from_tag("fr"), None);
    }
}
