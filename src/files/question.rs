//! What an import asks where a file can be read in more than one way.

use super::Parameter;
use super::error::shortened;
use crate::text::Message;

const SAMPLE_CHARS: usize = 160;

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub parameter: Parameter,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The value of the question's parameter that makes this choice.
    pub value: String,
    pub label: Message,
    /// A little of what the file then says. If the question leaves it empty, a trial reading fills it in.
    pub sample: String,
}

impl Choice {
    /// Returns the choice of one of a parameter's values, with the words that a page has for it.
    pub fn of(parameter: Parameter, value: impl Into<String>) -> Choice {
        let value = value.into();
        let name: &str = parameter.into();
        let label = match parameter {
            Parameter::Columns | Parameter::Rows => Message::new("choice-stated").with("value", value.clone()),
            Parameter::Encoding | Parameter::Sheet | Parameter::Range => {
                Message::new(format!("choice-{name}")).with("value", value.clone())
            }
            _ => Message::new(format!("choice-{name}-{value}")),
        };
        Choice { value, label, sample: String::new() }
    }

    pub fn labelled(self, label: Message) -> Choice {
        Choice { label, ..self }
    }

    pub fn showing(self, sample: String) -> Choice {
        Choice { sample: shortened(&sample, SAMPLE_CHARS), ..self }
    }
}
