//! Stores a file's round without tables.

use std::collections::BTreeMap;

use super::file_round::FileRound;
use super::refusals::refuse_row;
use super::state::Import;
use crate::service::tournaments::{rounds, score_rounds};
use crate::service::{Code, Cx, Result};
use crate::store::rounds::RoundRow;
use crate::store::{self, matches};

impl Import<'_> {
    pub(super) fn scores(&mut self, cx: &mut Cx, mut round: RoundRow, file: &FileRound) -> Result<()> {
        let number = round.number;
        let first_row = file.scores[0].0;
        let is_seated =
            !(round.draw.byes.is_empty() && matches::tables(cx.db, self.tournament.id, number..=number)?.is_empty());
        if is_seated || !(file.tables.is_empty() && file.byes.is_empty()) {
            let code = if is_seated { Code::ImportConflict } else { Code::BadFile };
            return Err(refuse_row(code, first_row, say!("import-scores-beside-tables", round = number)));
        }
        let previous = store::rounds::find(cx.db, self.tournament.id, number - 1)?;
        let previous = previous.as_ref().map(|it| &*it.draw);
        if !round.has_scores() && !self.tournament.settings.takes_scores(round.draw.stage, previous) {
            return Err(refuse_row(Code::BadFile, first_row, say!("scores-need-total")));
        }
        let mut scores =
            BTreeMap::from_iter(round.scores.iter().map(|it| (self.entries[&it.entry_id].number, it.clone())));
        let mut row_of = BTreeMap::new();
        for (row, score) in &file.scores {
            match row_of.insert(score.entry_id, (*row, score)) {
                // Each of a pair's players may have its score.
                Some((_, same)) if same == score => continue,
                Some((other, _)) => {
                    return Err(refuse_row(Code::BadFile, *row, say!("import-entry-twice", other = other)));
                }
                None => {}
            }
            *match scores.insert(self.entries[&score.entry_id].number, score.clone()) {
                None => &mut self.report.results_added,
                Some(stored) if stored == *score => &mut self.report.results_unchanged,
                Some(_) if self.replace => &mut self.report.results_replaced,
                Some(stored) => {
                    let message = say!("import-score-differs", round = number, stored = stored.total.to_string());
                    return Err(refuse_row(Code::ImportConflict, *row, message));
                }
            } += 1;
        }
        if scores.values().eq(&*round.scores) {
            return Ok(());
        }
        *round.scores = scores.into_values().collect();
        rounds::save(cx, &self.tournament, &round)?;
        score_rounds::record(cx, &round, None)
    }
}
