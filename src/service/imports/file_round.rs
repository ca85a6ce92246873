//! What a file says of one round.

use std::collections::BTreeMap;

use super::table::Seated;
use crate::model::{EntryId, RoundScore};

/// One round as the file has it.
#[derive(Default)]
pub(super) struct FileRound<'a> {
    pub tables: BTreeMap<i32, Vec<Seated<'a>>>,
    /// The entries that have a bye, each after the number of its row.
    pub byes: Vec<(u32, EntryId)>,
    /// The totals of a round without tables, each after the number of its row.
    pub scores: Vec<(u32, RoundScore)>,
    pub members: Vec<InStage>,
    pub first_row: u32,
}

/// A row that says which stage and group an entry is in. Both are indexes.
pub(super) struct InStage {
    pub row: u32,
    pub entry: EntryId,
    pub stage: usize,
    pub group: Option<usize>,
}

impl InStage {
    pub fn new(row: u32, entry: EntryId, stage: u32, group: Option<u32>) -> InStage {
        InStage { row, entry, stage: stage as usize - 1, group: group.map(|number| number as usize - 1) }
    }
}
