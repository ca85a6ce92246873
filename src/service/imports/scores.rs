//! Stores a file's round without tables.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::file_round::FileRound;
use super::refusals::refuse_row;
use super::state::Import;
use crate::model::{EntryId, RoundScore, WarningCode};
use crate::service::tournaments::{rounds, score_rounds};
use crate::service::{Code, Cx, Error, Result};
use crate::store::rounds::RoundRow;
use crate::store::{self, matches};

/// How many of a round's kept scores are looked at for a name that was corrected.
const MOST_WARNED: usize = 20;

impl Import<'_> {
    pub(super) fn scores(
        &mut self,
        cx: &mut Cx,
        mut round: RoundRow,
        file: &FileRound,
        named: &HashSet<EntryId>,
    ) -> Result<()> {
        let number = round.number;
        let first_row = file.scores[0].0;
        let is_seated =
            !(round.draw.byes.is_empty() && matches::tables(cx.db, self.tournament.id, number..=number)?.is_empty());
        if is_seated || !(file.tables.is_empty() && file.byes.is_empty()) {
            return Err(match is_seated {
                true => refuse_row(Code::ImportConflict, first_row, say!("import-round-is-seated", round = number)),
                false => refuse_row(Code::BadFile, first_row, say!("import-scores-beside-tables", round = number)),
            });
        }
        let previous = store::rounds::find(cx.db, self.tournament.id, number - 1)?;
        let previous = previous.as_ref().map(|it| &*it.draw);
        if !round.has_scores() && !self.tournament.settings.takes_scores(round.draw.stage, previous) {
            return Err(refuse_row(Code::BadFile, first_row, say!("scores-need-total")));
        }
        cx.make_way_for(file.scores.len() + round.scores.len())?;
        let mut scores =
            BTreeMap::from_iter(round.scores.iter().map(|it| (self.entries[&it.entry_id].number, it.clone())));
        // A merge can leave the stored scores out of the entries' order, which is no reason to write them again.
        let before = scores.clone();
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
                    return Err(self.differing_score(cx, *row, number, &stored, score.total.to_string())?);
                }
            } += 1;
        }
        let (missed, unnamed): (Vec<_>, Vec<_>) = round
            .scores
            .iter()
            .filter(|it| !row_of.contains_key(&it.entry_id))
            .partition(|it| named.contains(&it.entry_id));
        for stored in missed.into_iter().filter(|_| self.states_absence) {
            if !self.replace {
                return Err(self.differing_score(cx, first_row, number, stored, "—".to_owned())?);
            }
            scores.remove(&self.entries[&stored.entry_id].number);
            self.report.results_replaced += 1;
        }
        // Someone new who has the score of someone who is gone may be the same person, spelled otherwise.
        let had = HashSet::<_>::from_iter(round.scores.iter().map(|it| it.entry_id));
        let added = HashMap::<_, _>::from_iter(
            file.scores.iter().filter(|it| !had.contains(&it.1.entry_id)).map(|it| (&it.1.total, it)),
        );
        for stored in unnamed.into_iter().filter(|_| row_of.keys().any(|entry| had.contains(entry))).take(MOST_WARNED) {
            let Some((row, new)) = added.get(&stored.total) else { continue };
            let [name, other] = [self.name_of(cx, new.entry_id)?, self.name_of(cx, stored.entry_id)?];
            if !self.report.warnings.iter().any(|it| it.code == WarningCode::ScoreKept && it.row == *row) {
                self.report.warn(*row, WarningCode::ScoreKept, |it| it.with("name", name).with("other", other));
            }
        }
        if scores == before {
            return Ok(());
        }
        *round.scores = scores.into_values().collect();
        rounds::save(cx, &self.tournament, &round)?;
        score_rounds::record(cx, &round, None)
    }

    fn differing_score(&self, cx: &mut Cx, row: u32, round: i32, stored: &RoundScore, new: String) -> Result<Error> {
        let name = self.name_of(cx, stored.entry_id)?;
        let message =
            say!("import-score-differs", name = name, round = round, stored = stored.total.to_string(), new = new);
        Ok(refuse_row(Code::ImportConflict, row, message))
    }
}
