//! Someone whom a file names.

use crate::model::MemberNumber;
use crate::model::names::name_key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// The name in composed Unicode form, with single spaces.
    pub name: String,
    /// Any text that tells two people of one name apart. An export puts the player's id here.
    pub id: Option<String>,
    pub number: Option<MemberNumber>,
}

impl Person {
    pub fn named(name: String) -> Person {
        Person { name, id: None, number: None }
    }

    /// Returns what the file gives, besides the name, to tell this person from others.
    pub fn mark(&self) -> Option<String> {
        self.id.clone().or_else(|| self.number.as_ref().map(|number| format!("#{}", number.key())))
    }

    /// Returns a key that is the same for all the ways in which a file spells one person.
    pub fn key(&self) -> (String, Option<String>) {
        (name_key(&self.name), self.mark())
    }
}
