//! What a scoreboard shows besides the totals.

use super::Side;
use crate::text::Message;

/// Something that a sheet keeps and that the players need to see, such as a barrel or a pot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// The side that it belongs to, or `None` if it is the whole table's.
    pub side: Option<Side>,
    pub message: Message,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    Plain,
    /// It changes how the side plays the next hand.
    Notable,
    /// It counts against the side.
    Adverse,
}

impl Mark {
    pub(crate) fn of_table(message: Message) -> Mark {
        Mark { side: None, message, tone: Tone::Plain }
    }

    pub(crate) fn of(side: Side, tone: Tone, message: Message) -> Mark {
        Mark { side: Some(side), message, tone }
    }

    /// Marks the counters that wait to be won, if there are any.
    pub(crate) fn of_pot(counters: i64) -> Option<Mark> {
        (counters > 0).then(|| Mark::of_table(Message::new("mark-pot").with("counters", counters)))
    }

    /// Marks the seats that have left the match, given the hand after which each did.
    pub(crate) fn of_eliminated(out_after: &[Option<u16>]) -> Vec<Mark> {
        let out = (0..).map(Side).zip(out_after).filter(|(_, hand)| hand.is_some());
        out.map(|(side, _)| Mark::of(side, Tone::Adverse, Message::new("mark-out"))).collect()
    }
}
