//! What comes next in a tournament, by asking the functions that seat a round whether they would.

use serde::Serialize;
use utoipa::ToSchema;

use super::by_pairing::Field;
use super::opening::Opening;
use super::upcoming::{NewRound, Upcoming, takes_scores};
use crate::model::{Pairing, TournamentId};
use crate::service::competition::knockout::{RoundName, consolation};
use crate::service::competition::snapshot::{Snapshot, is_awaited};
use crate::service::competition::{course, membership};
use crate::service::players::Names;
use crate::service::{Action, Code, Cx, Result, access};
use crate::store::Lock;
use crate::tournament::seating::SeatingError;

/// What an organiser can do next.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct NextSteps {
    /// Whether every table has a result that counts, so that it is time for the next step.
    pub due: bool,
    /// The earliest round with a table that has no such result yet.
    pub waiting_for_round: Option<i32>,
    /// The step that the tournament's plan calls for, and then any that it leaves open. A finished one has none.
    pub steps: Vec<NextStep>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum NextStep {
    /// Seat a round, by sending its `number` and `pairing` to `POST /v1/tournaments/{id}/rounds`.
    Seat {
        number: i32,
        pairing: Pairing,
        /// The number of the round's stage in the settings, from 1.
        stage: usize,
        /// Whether the round begins a stage after the first.
        begins_stage: bool,
        /// Whether the round may be given as `scores`, without tables and without a `pairing`.
        takes_scores: bool,
        /// Whether it is expected so, since the settings say that or the round before was.
        without_tables: bool,
        /// What the round will be called. It is null for most rounds, and until the step is due.
        name: Option<RoundName>,
        /// How many of the best entries go into the knockout, if this round cuts the field to start one.
        top: Option<u32>,
        /// Whether the round can be seated while tables are still playing.
        may_be_early: bool,
    },
    /// Finish the tournament.
    Finish,
}

pub fn get(cx: &mut Cx, id: TournamentId) -> Result<NextSteps> {
    let tournament = access::tournament_row(cx, id, Action::ReadClub, Lock::None)?;
    let snapshot = Snapshot::load(cx, &tournament, tournament.rounds_seated)?;
    let waiting_for_round = snapshot.tables.iter().find(|table| is_awaited(table)).and_then(|table| table.round);
    let due = waiting_for_round.is_none();
    if tournament.finished {
        return Ok(NextSteps { due, waiting_for_round, steps: Vec::new() });
    }
    let number = tournament.rounds_seated + 1;
    let names = snapshot.names(cx)?;
    let present = snapshot.present(&names, number);
    let stage = course::next_stage(&snapshot, &present);
    let outlook = Outlook { snapshot: &snapshot, names, present, stage, due };
    let settings = &tournament.settings;
    let usual = outlook.round(cx, &NewRound::default());
    let is_in_knockout = matches!(usual, Some(NextStep::Seat { pairing: Pairing::Knockout, .. }));
    let has_had_knockout = snapshot.rounds.iter().any(|round| round.draw.knockout.is_some());
    let has_end = is_in_knockout || snapshot.rules(stage).rounds.is_some() || stage < settings.last_stage();
    // Without a number of rounds, the organiser decides when the knockout begins or the tournament ends.
    let may_move_on = usual.is_none() || (!has_end && due && !snapshot.rounds_of(stage).is_empty());
    let mut steps = Vec::from_iter(usual);
    if may_move_on && settings.top.is_some() && !has_had_knockout {
        steps.extend(outlook.round(cx, &NewRound { pairing: Some(Pairing::Knockout), ..NewRound::default() }));
    }
    if may_move_on {
        steps.push(NextStep::Finish);
    }
    Ok(NextSteps { due, waiting_for_round, steps })
}

struct Outlook<'a> {
    snapshot: &'a Snapshot,
    names: Names,
    present: Vec<usize>,
    stage: usize,
    due: bool,
}

impl Outlook<'_> {
    /// Returns the round that this request would seat, or `None` if the tournament has no room for it.
    /// One that would be refused for another reason is still offered, so that the refusal can say what to mend.
    fn round(&self, cx: &mut Cx, asked: &NewRound) -> Option<NextStep> {
        let Outlook { snapshot, stage, .. } = *self;
        let settings = &snapshot.tournament.settings;
        let earlier = snapshot.rounds_of(stage);
        let upcoming = match Upcoming::of(snapshot, stage, asked) {
            Err(error) if error.code() == Some(Code::NoMoreRounds) => return None,
            outcome => outcome.unwrap_or(Upcoming {
                stage,
                begins: earlier.is_empty(),
                pairing: snapshot.rules(stage).pairing,
            }),
        };
        let pairing = upcoming.pairing;
        let last = earlier.last().filter(|round| round.draw.knockout.is_some());
        let mut name = None;
        if pairing == Pairing::Knockout && !self.due {
            let is_last = last.is_some_and(|it| {
                let tables =
                    Vec::from_iter(snapshot.tables.iter().filter(|table| table.round == Some(it.number)).cloned());
                consolation::is_final(&tables, &it.draw) || it.draw.consolation.len() == tables.len()
            });
            if is_last {
                return None;
            }
        } else if pairing == Pairing::Knockout {
            match self.knockout(cx, upcoming, asked) {
                Ok(Err(SeatingError::KnockoutDecided)) => return None,
                Ok(Err(SeatingError::TooFewEntries { .. })) if last.is_some() => return None,
                outcome => name = outcome.ok().and_then(|it| it.ok()).flatten(),
            }
        } else if pairing == Pairing::RoundRobin
            && !upcoming.begins
            && course::has_everyone_met(snapshot, stage, &self.present)
        {
            return None;
        }
        let begins_stage = upcoming.begins && stage > 0;
        let cuts = |&top: &u32| pairing == Pairing::Knockout && last.is_none() && (top as usize) < self.present.len();
        let takes_scores = pairing != Pairing::Knockout && takes_scores(snapshot, stage);
        Some(NextStep::Seat {
            number: snapshot.rounds.len() as i32 + 1,
            pairing,
            stage: stage + 1,
            begins_stage,
            takes_scores,
            without_tables: takes_scores
                && earlier.last().map_or(stage == 0 && settings.without_tables, |it| it.has_scores()),
            name,
            top: settings.top.filter(|_| stage == 0).filter(cuts),
            may_be_early: !begins_stage && !pairing.rests_on_standings(),
        })
    }

    /// Seats a knockout round to see whether it can be seated, and returns what it would be called.
    fn knockout(
        &self,
        cx: &mut Cx,
        upcoming: Upcoming,
        new: &NewRound,
    ) -> Result<std::result::Result<Option<RoundName>, SeatingError>> {
        let Outlook { snapshot, stage, ref names, ref present, .. } = *self;
        // The order of the first stage's seeds does not change what a round is called.
        let groups = &match upcoming.begins && stage > 0 {
            true => Opening { snapshot, names, upcoming, new, old: None }.entrants(cx)?.groups,
            false => membership::groups_with_latecomers(snapshot, stage, present),
        };
        Ok(Field { snapshot, upcoming, groups, present }.seat(new)?.map(|(round, draw)| {
            let main = &round.tables[..round.tables.len() - draw.consolation.len()];
            let lineups = Vec::from_iter(main.iter().map(|table| snapshot.lineup(stage, table)));
            RoundName::of_lineups(
                snapshot.layout(stage),
                draw.knockout.as_ref()?,
                &Vec::from_iter(&lineups),
                round.byes.len(),
            )
        }))
    }
}
