//! Adds the words of the service and its pages to those of the core crate.

use include_dir::{Dir, include_dir};

use crate::text::Catalogues;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

inventory::submit!(Catalogues(&LOCALES));

/// Returns each language's tag with its catalogue of this name. A language need not have the other catalogues.
pub fn in_every_language(name: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    LOCALES.dirs().filter_map(move |folder| {
        Some((folder.path().to_str()?, LOCALES.get_file(folder.path().join(name))?.contents_utf8()?))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::VariantArray;

    use crate::text::{Language, Message, catalogue_faults};
    use crate::tournament::standings::Tiebreak;

    #[test]
    fn every_language_has_every_message_once_in_the_two_crates() {
        assert_eq!(catalogue_faults(), [""; 0]);
        assert!(Message::new("key-missing").try_words(Language::Russian).is_some());
    }

    #[test]
    fn every_tiebreak_has_a_column_heading_of_its_own() {
        // A forgotten case would silently take the default's words.
        for &language in Language::ALL {
            let heading = |it: &Tiebreak| Message::new("column-tiebreak").with("name", it.name()).try_words(language);
            let headings: HashSet<_> = Tiebreak::VARIANTS.iter().filter_map(heading).collect();
            assert_eq!(headings.len(), Tiebreak::VARIANTS.len(), "{language:?}");
        }
    }
}
