//! A club's answers about its spreadsheets, kept for its next file with the same headers.

use std::collections::HashMap;

use crate::model::{Answers, ClubId, Fingerprint};
use crate::service::{Cx, Result};
use crate::store::Stored;
use crate::store::import_answers::{self, AnswersRow};

/// For how many different headers a club's answers are kept. The oldest go first.
const MOST_KEPT: usize = 100;

pub(super) fn recall(cx: &mut Cx, club: ClubId) -> Result<HashMap<Fingerprint, Answers>> {
    let rows = import_answers::all(cx.db, club)?;
    Ok(rows.into_iter().filter_map(|row| Some((row.fingerprint.try_into().ok()?, row.answers.0))).collect())
}

pub(super) fn remember(cx: &mut Cx, club_id: ClubId, given: &[(Fingerprint, Answers)]) -> Result<()> {
    if given.is_empty() {
        return Ok(());
    }
    for (fingerprint, answers) in given {
        let row = AnswersRow {
            club_id,
            fingerprint: fingerprint.to_vec(),
            answers: Stored(answers.clone()),
            given_at: cx.now,
        };
        import_answers::put(cx.db, &row)?;
    }
    let all = import_answers::all(cx.db, club_id)?;
    Ok(all.iter().skip(MOST_KEPT).try_for_each(|row| import_answers::delete(cx.db, row))?)
}
