//! What a form showed when it was drawn, which it sends back beside what was typed.
//!
//! That tells a field that its reader changed from one that was left alone, so a stale form undoes nobody's work.

use serde::{Deserialize, Serialize};

use super::Fields;
use crate::model::PlayerId;
use crate::service::{Code, Error, say};
use crate::text::Message;

/// The hidden field that holds a form's [`Shown`] fields.
pub(super) const SHOWN: &str = "_shown";
/// The hidden field that holds the players whom a form was drawn for, by seat.
pub(super) const SEATED: &str = "seated";
/// Past this many fields the blank ones are left out, so that a form with a row for each player stays small.
const ALWAYS_SENT: usize = 200;

/// One field as it was drawn from what is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Shown {
    pub name: String,
    pub label: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub value: String,
    /// The words for a value that is chosen or ticked. A typed one has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub words: Option<String>,
}

/// A form as it is drawn now.
#[derive(Clone, Debug, Default)]
pub(super) struct Drawn {
    pub fields: Vec<Shown>,
    pub seated: Option<Vec<PlayerId>>,
}

/// A field that both the reader and someone else have changed, and what is stored in it now.
pub(super) struct Clash {
    pub name: String,
    pub stored: Message,
}

impl Drawn {
    /// Returns the value of the hidden field, if the form has any others.
    pub(super) fn to_field(&self) -> Option<String> {
        let is_worth_sending = |(index, field): &(usize, &Shown)| *index < ALWAYS_SENT || !field.value.is_empty();
        let sent = Vec::from_iter(self.fields.iter().enumerate().filter(is_worth_sending).map(|(_, field)| field));
        serde_json::to_string(&sent).ok().filter(|_| !sent.is_empty())
    }

    /// Gives each field that the reader left alone the value that is stored now, and returns those that clash.
    pub(super) fn merge_into(&self, sent: &mut Fields) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for now in &self.fields {
            let typed = sent.joined(&now.name);
            match sent.shown(&now.name).map(|then| then.value.trim()) {
                Some(then) if then == now.value.trim() => {}
                Some(then) if then != typed && typed != now.value.trim() => clashes.push(Clash::at(now)),
                None if !typed.is_empty() => {}
                _ => sent.set(now),
            }
        }
        clashes
    }

    /// Refuses a form that was filled in for other players, or other seats.
    pub(super) fn check_seating(&self, sent: &Fields) -> Result<(), Error> {
        match sent.seated()?.zip(self.seated.as_ref()) {
            Some((then, now)) if then != *now => Err(Code::SeatingChanged.error()),
            _ => Ok(()),
        }
    }
}

impl Clash {
    fn at(now: &Shown) -> Clash {
        let stored = match now.words.as_ref().unwrap_or(&now.value) {
            blank if blank.is_empty() => say!("page-cleared-meanwhile"),
            value => say!("page-changed-meanwhile", value = value.clone()),
        };
        Clash { name: now.name.clone(), stored }
    }
}
