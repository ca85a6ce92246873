//! Puts a file's rounds in their stages, and its entries in their groups.

use std::collections::HashSet;

use super::file_round::{FileRound, InStage};
use super::refusals::{at_row, refuse_row};
use super::state::Import;
use crate::model::{Draw, MatchStatus};
use crate::service::competition::course;
use crate::service::competition::grouping::Grouping;
use crate::service::competition::snapshot::Snapshot;
use crate::service::tournaments::rounds;
use crate::service::{Code, Cx, Result};
use crate::store::rounds::RoundRow;
use crate::store::{self, Stored, matches};

impl Import<'_> {
    /// Stores the rounds that are missing up to `number`, and returns whether that one was.
    ///
    /// Unless the file `tells_stages`, a new round is in the stage that seating it would have put it in.
    pub(super) fn open_rounds(
        &mut self,
        cx: &mut Cx,
        number: i32,
        file: &FileRound,
        tells_stages: bool,
    ) -> Result<bool> {
        let id = self.tournament.id;
        let seated = self.tournament.rounds_seated;
        let last_stage = self.tournament.settings.last_stage();
        let mut stage = store::rounds::find(cx.db, id, seated)?.map_or(0, |round| round.draw.stage);
        for own in seated + 1..=number {
            if let Some(stated) = file.members.first().filter(|_| own == number) {
                if !(stage..=last_stage.min(stage + usize::from(own > 1))).contains(&stated.stage) {
                    let message = say!("import-stage-out-of-turn", stage = stated.stage + 1, round = own);
                    return Err(refuse_row(Code::BadFile, stated.row, message));
                }
                stage = stated.stage;
            } else if !tells_stages && stage < last_stage && own == number {
                let snapshot = Snapshot::load(cx, &self.tournament, own - 1)?;
                stage = course::next_stage(&snapshot, &snapshot.present(&snapshot.names(cx)?, own));
            }
            let draw = Stored(Draw { stage, ..Draw::default() });
            let row = RoundRow { tournament_id: id, number: own, seated_at: cx.now, draw, scores: Stored::default() };
            self.tournament = rounds::open(cx, self.tournament.clone(), &row)?;
            self.report.rounds_created += 1;
        }
        Ok(number > seated)
    }

    /// Lists the entries that the file puts in a round's stage, and refuses a table of several groups.
    pub(super) fn stage_members(&mut self, cx: &mut Cx, number: i32, file: &FileRound, is_new: bool) -> Result<()> {
        let id = self.tournament.id;
        let mut round = rounds::find(cx, id, number)?;
        let before = round.draw.clone();
        let stage = before.stage;
        let mut grouping = Grouping::load(cx, id, stage)?;
        let planned = self.tournament.settings.rules(stage).groups;
        let begins = is_new && store::rounds::find(cx.db, id, number - 1)?.is_none_or(|it| it.draw.stage < stage);
        if begins && file.members.iter().any(|member| member.group.is_some()) {
            grouping.make_room(planned.max(2));
        } else if is_new && planned > 1 && !grouping.has_groups() {
            return Err(refuse_row(Code::BadFile, file.first_row, say!("import-groups-missing", stage = stage + 1)));
        }
        let tables = matches::tables(cx.db, id, number..=number)?;
        let scored = round.scores.iter().map(|score| &score.entry_id);
        let placed =
            HashSet::<_>::from_iter(tables.iter().flat_map(|it| &it.lineup.entries).chain(&before.byes).chain(scored));
        let mut missing = Vec::new();
        for &InStage { row, entry, stage: stated, group } in &file.members {
            let fits = match group {
                Some(group) => grouping.has_groups() && grouping.join(entry, group) == group,
                None => !grouping.has_groups(),
            };
            if stated != stage || !fits {
                return Err(refuse_row(Code::ImportConflict, row, say!("import-stage-differs", round = number)));
            }
            // Without groups, a place in a round is enough to be in its stage.
            if stage > 0 && before.knockout.is_none() && grouping.group_of(entry).is_none() && !placed.contains(&entry)
            {
                grouping.join(entry, 0);
                missing.push(entry);
            }
        }
        if !missing.is_empty() {
            round.draw.groups = vec![[round.draw.groups.concat(), missing].concat()];
        }
        let playing = tables.iter().filter(|table| table.status != MatchStatus::Cancelled);
        let settled =
            grouping.settle(&mut round.draw, playing.map(|it| (it.number(), &it.lineup.entries[..])), &round.scores);
        settled.map_err(at_row(file.first_row))?;
        // A round need not list those who joined its stage later.
        let listed = Grouping::of([&*before]);
        let seated = tables.iter().filter(|it| it.status != MatchStatus::Cancelled).flat_map(|it| &it.lineup.entries);
        let stated = file.members.iter().map(|member| &member.entry).chain(file.scores.iter().map(|it| &it.1.entry_id));
        let lists_all = seated.chain(&before.byes).chain(stated).all(|&entry| listed.group_of(entry).is_some());
        if round.draw == before || (listed.has_groups() && lists_all) {
            return Ok(());
        }
        self.report.rounds_changed += u32::from(!is_new);
        rounds::save(cx, &self.tournament, &round)
    }
}
