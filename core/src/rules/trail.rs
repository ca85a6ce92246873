//! Where in a JSON text the reading failed.
//!
//! A reader only notes places as its error unwinds. `serde_path_to_error` would compile every type's reader a second
//! time, which is a quarter of the WebAssembly module.

use std::cell::RefCell;
use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::json::pointer_segment;

/// The place of the failed value in each list or object around it, the innermost first.
#[derive(Default)]
pub(super) struct Trail(RefCell<Vec<usize>>);

impl Trail {
    #[cold]
    #[inline(never)]
    pub fn note(&self, place: usize) {
        self.0.borrow_mut().push(place);
    }

    /// Returns the JSON pointer of the failed value in the text that was read.
    pub fn pointer(&self, mut text: &str) -> String {
        let mut pointer = String::new();
        for &place in self.0.borrow().iter().rev() {
            let Some((name, value)) = child(text, place) else { break };
            pointer += &pointer_segment(&name);
            text = value.get();
        }
        pointer
    }
}

/// Returns the name and the value at a place in a list or an object.
fn child(text: &str, place: usize) -> Option<(String, &RawValue)> {
    if text.trim_start().starts_with('[') {
        return Some((place.to_string(), serde_json::from_str::<Vec<&RawValue>>(text).ok()?.get(place)?));
    }
    serde_json::Deserializer::from_str(text).deserialize_map(Entries).ok()?.into_iter().nth(place)
}

/// Reads an object's entries as they stand. A map would drop a repeated name, and so shift the places.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
