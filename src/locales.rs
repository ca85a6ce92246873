//! Adds the words of the service and its pages to those of the core crate.

use include_dir::{Dir, include_dir};

use crate::text::Catalogues;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

inventory::submit!(Catalogues(&LOCALES));

#[cfg(test)]
mod tests {
    use crate::text::{Language, Message, catalogue_faults};

    #[test]
    fn every_language_has_every_message_once_in_the_two_crates() {
        assert_eq!(catalogue_faults(), [""; 0]);
        assert!(Message::new("key-missing").try_words(Language::Russian).is_some());
    }
}
