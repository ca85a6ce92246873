//! Seats a round by one of the pairings.

use super::upcoming::{NewRound, Upcoming};
use crate::model::{Draw, Pairing};
use crate::service::competition::knockout::{self, StageRequest, consolation};
use crate::service::competition::snapshot::{Snapshot, refuse_open_tables};
use crate::service::competition::{course, membership, ranking};
use crate::service::players::Names;
use crate::service::{Code, Error, Result};
use crate::tournament::seating::{self, Round, SeatingError};

/// A round to seat, with its stage's entries.
pub(super) struct Field<'a> {
    pub snapshot: &'a Snapshot,
    pub upcoming: Upcoming,
    /// The entries of each group, best seed first.
    pub groups: &'a [Vec<usize>],
    /// All entries that are there, whether or not they are in the stage.
    pub present: &'a [usize],
}

/// A round and its draw, or why the entries cannot be seated.
pub(super) type Seated = std::result::Result<(Round, Draw), SeatingError>;

impl Field<'_> {
    /// Returns the stage's entries that are there.
    pub fn active(&self) -> Vec<usize> {
        membership::present_in(self.groups, self.present)
    }

    pub fn knockout_request(&self, new: &NewRound) -> StageRequest<'_> {
        let seeds = self.groups.first().filter(|_| self.upcoming.begins).map(Vec::as_slice);
        StageRequest {
            stage: self.upcoming.stage,
            top: new.top,
            advance: new.advance,
            is_by_hand: new.tables.is_some(),
            seeds,
        }
    }

    pub fn seat(&self, new: &NewRound) -> Result<Seated> {
        let Field { snapshot, upcoming: Upcoming { stage, pairing, begins }, groups, .. } = *self;
        let mut draw = Draw { pairing: Some(pairing), stage, ..Draw::default() };
        let mut active = self.active();
        if pairing.rests_on_standings() {
            refuse_open_tables(&snapshot.tables)?;
        }
        let round = if pairing == Pairing::Knockout {
            draw.knockout = Some(knockout::stage(snapshot, &active, self.knockout_request(new)));
            self.knockout(&mut draw, &active)?
        } else {
            if begins && stage > 0 {
                active = membership::present_in(&[active], &groups.concat());
            } else if pairing.rests_on_standings() {
                active = ranking::in_order(snapshot, &active, &groups.concat());
            }
            self.among(active, new.seed)?
        };
        Ok(round.map(|round| {
            draw.byes = snapshot.ids(&round.byes);
            (round, draw)
        }))
    }

    fn knockout(&self, draw: &mut Draw, active: &[usize]) -> Result<std::result::Result<Round, SeatingError>> {
        let Field { snapshot, present, .. } = *self;
        let shapes = snapshot.layout(draw.stage).shapes(active.iter().map(|&index| &snapshot.entries[index]))?;
        let mut round = knockout::seat(snapshot, draw, present, &shapes, &course::wishes(snapshot).fixed);
        if let Ok(round) = &mut round
            && snapshot.rules(draw.stage).third_place
            && let Some(table) = consolation::third_place(snapshot, draw, round, present, &shapes)
        {
            round.tables.push(table);
            draw.consolation.push(round.tables.len() as i32);
        }
        Ok(round)
    }

    fn among(&self, active: Vec<usize>, seed: Option<u64>) -> Result<std::result::Result<Round, SeatingError>> {
        let Field { snapshot, upcoming, groups, .. } = *self;
        let (mut request, details) = course::request(snapshot, upcoming.stage, upcoming.pairing, active)?;
        request.seed = seed.unwrap_or(request.seed);
        if upcoming.stage == 0 && groups.len() == 1 {
            return Ok(seating::next_round_with(&request, &details));
        }
        let round = seating::next_round_in_groups(&request, &details, groups);
        // Two who have both earned a place at the final table must play there.
        if upcoming.stage > 0 && matches!(round, Err(SeatingError::CannotKeepApart { .. })) {
            request.wishes.apart.clear();
            return Ok(seating::next_round_in_groups(&request, &details, groups));
        }
        Ok(round)
    }

    pub fn explain(&self, names: &Names, error: SeatingError) -> Error {
        let Field { snapshot, upcoming, .. } = *self;
        let is_under_way = upcoming.pairing == Pairing::Knockout
            && snapshot.rounds_of(upcoming.stage).last().is_some_and(|it| it.draw.knockout.is_some());
        if let (true, SeatingError::TooFewEntries { entries, .. }) = (is_under_way, &error) {
            return Code::CannotSeat.because(say!("knockout-too-few-left", entries = *entries));
        }
        let code = match error {
            SeatingError::PastLastRound { .. } | SeatingError::EveryoneHasMet | SeatingError::KnockoutDecided => {
                Code::NoMoreRounds
            }
            _ => Code::CannotSeat,
        };
        code.because(error.message_naming(|entry| snapshot.name_of(names, entry)))
    }
}
