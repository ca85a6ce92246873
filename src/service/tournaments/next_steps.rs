//! What comes next in a tournament, by asking the functions that seat a round whether they would.

use serde::Serialize;
use utoipa::ToSchema;

use super::seating::{self, NewRound};
use crate::model::{Pairing, TournamentId};
use crate::service::competition::knockout::{RoundName, consolation};
use crate::service::competition::snapshot::{Snapshot, is_awaited};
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
    let present = snapshot.present(&snapshot.names(cx)?, number);
    let outlook = Outlook { snapshot: &snapshot, present, number, due };
    let settings = &tournament.settings;
    let usual = outlook.round(&NewRound::default());
    let is_in_knockout = matches!(usual, Some(NextStep::Seat { pairing: Pairing::Knockout, .. }));
    let has_had_knockout = snapshot.rounds.iter().any(|round| round.draw.knockout.is_some());
    let has_end = is_in_knockout || settings.rounds.is_some();
    // Without a number of rounds, the organiser decides when the knockout begins or the tournament ends.
    let may_move_on = usual.is_none() || (!has_end && due && number > 1);
    let mut steps = Vec::from_iter(usual);
    if may_move_on && settings.top.is_some() && !has_had_knockout {
        steps.extend(outlook.round(&NewRound { pairing: Some(Pairing::Knockout), ..NewRound::default() }));
    }
    if may_move_on {
        steps.push(NextStep::Finish);
    }
    Ok(NextSteps { due, waiting_for_round, steps })
}

struct Outlook<'a> {
    snapshot: &'a Snapshot,
    present: Vec<usize>,
    number: i32,
    due: bool,
}

impl Outlook<'_> {
    /// Returns the round that this request would seat, or `None` if the tournament has no room for it.
    /// One that would be refused for another reason is still offered, so that the refusal can say what to mend.
    fn round(&self, asked: &NewRound) -> Option<NextStep> {
        let Outlook { snapshot, number, .. } = *self;
        let settings = &snapshot.tournament.settings;
        let pairing = match seating::pairing(snapshot, number, asked) {
            Err(error) if error.code() == Some(Code::NoMoreRounds) => return None,
            outcome => outcome.unwrap_or(settings.pairing),
        };
        let last = snapshot.rounds.last().filter(|round| round.draw.knockout.is_some());
        let mut name = None;
        if pairing == Pairing::Knockout && !self.due {
            let tables = Vec::from_iter(snapshot.tables.iter().filter(|it| it.round == Some(number - 1)).cloned());
            let is_last = last.is_some_and(|it| {
                consolation::is_final(&tables, &it.draw) || it.draw.consolation.len() == tables.len()
            });
            if is_last {
                return None;
            }
        } else if pairing == Pairing::Knockout || (pairing == Pairing::RoundRobin && self.may_all_have_met()) {
            match seating::by_pairing(snapshot, self.present.clone(), pairing, asked) {
                Ok(Err(SeatingError::KnockoutDecided | SeatingError::EveryoneHasMet)) => return None,
                Ok(Err(SeatingError::TooFewEntries { .. })) if last.is_some() => return None,
                Ok(Ok((round, Some(stage)))) => {
                    let lineups = Vec::from_iter(round.tables.iter().map(|table| snapshot.lineup(table)));
                    name = RoundName::of_lineups(&snapshot.layout, &stage, &Vec::from_iter(&lineups), round.byes.len());
                }
                _ => {}
            }
        }
        let cuts = |&top: &u32| pairing == Pairing::Knockout && last.is_none() && (top as usize) < self.present.len();
        let may_be_early = !matches!(pairing, Pairing::Swiss | Pairing::Knockout);
        Some(NextStep::Seat { number, pairing, name, top: settings.top.filter(cuts), may_be_early })
    }

    /// Returns whether there have been enough tables for a round robin to be over, which spares most of them a search.
    fn may_all_have_met(&self) -> bool {
        let kept_apart: usize = self.snapshot.entries.iter().map(|entry| entry.wishes.apart_from.len()).sum();
        let meetings = self.snapshot.tables.iter().map(|table| pairs(table.lineup.entries.len()));
        meetings.sum::<usize>() + kept_apart >= pairs(self.present.len())
    }
}

fn pairs(count: usize) -> usize {
    count * count.saturating_sub(1) / 2
}
