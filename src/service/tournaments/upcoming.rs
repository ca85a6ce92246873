//! What a request for a round asks for, and whether the tournament has room for it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::checks::check_knockout;
use super::roster::NewTable;
use crate::model::{Draw, EntryId, Pairing, RoundScore};
use crate::service::competition::knockout;
use crate::service::competition::snapshot::Snapshot;
use crate::service::{Code, Error, Result};
use crate::tournament::seating::MAX_ROUNDS;

/// A round to seat. With no fields, the next round by its stage's pairing.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// The number that the round is expected to get, so that asking twice cannot seat two.
    #[schema(example = 1)]
    pub number: Option<i32>,
    /// The pairing to use in place of the stage's. A knockout, once begun, goes on until another pairing is named.
    /// A round that is seated again keeps its own pairing, with its `top` and `advance`.
    pub pairing: Option<Pairing>,
    /// The tables, if the round is seated by hand.
    pub tables: Option<Vec<NewTable>>,
    /// The entries that have a bye in a round that is seated with `tables`.
    /// By default every active entry of the stage without a seat has one, except in a knockout.
    pub byes: Option<Vec<EntryId>>,
    /// How many of the best entries a new knockout starts with. Giving it starts one.
    #[schema(minimum = 2, maximum = 10000)]
    pub top: Option<u32>,
    /// How many entries go on from each table of a knockout.
    #[schema(minimum = 1, maximum = 63)]
    pub advance: Option<u32>,
    /// A seed to use in place of the tournament's, for another draw.
    pub seed: Option<u64>,
    /// Who is in the stage that this round begins: the entries of each group, best seed first.
    #[schema(min_items = 1, max_items = 500)]
    pub groups: Option<Vec<Vec<EntryId>>>,
    /// The totals of a round without tables. An entry that is left out missed it.
    #[schema(min_items = 1, max_items = 10000)]
    pub scores: Option<Vec<RoundScore>>,
    /// Why the `scores` are given, for the round's history.
    pub reason: Option<String>,
}

/// The round after a snapshot's last.
#[derive(Clone, Copy)]
pub(super) struct Upcoming {
    /// The index of the round's stage in the settings.
    pub stage: usize,
    /// Whether the round is the first of its stage.
    pub begins: bool,
    pub pairing: Pairing,
}

impl NewRound {
    /// Fills in what the request leaves open from the draw of the round that it replaces.
    pub(super) fn keeping(mut self, snapshot: &Snapshot, old: &Draw) -> NewRound {
        if self.scores.is_some() {
            return self;
        }
        if self.pairing.is_none() && self.top.is_none() {
            let usual = Some(snapshot.rules(old.stage).pairing).filter(|&it| it != Pairing::Knockout);
            self.pairing = match old.knockout {
                Some(_) => Some(Pairing::Knockout),
                None => old.pairing.or(usual),
            };
        }
        if let Some(stage) = old.knockout.as_ref().filter(|_| self.pairing.is_none_or(|it| it == Pairing::Knockout)) {
            let has_own_cut = old.stage > snapshot.latest_stage() || self.groups.is_some();
            self.top = self.top.or(knockout::cut(snapshot, old).filter(|_| !has_own_cut));
            self.advance = self.advance.or(stage.advance);
        }
        self
    }

    /// Refuses a body that names another round than the address does.
    pub(super) fn check_number(&self, number: i32) -> Result<()> {
        match self.number.filter(|&stated| stated != number) {
            Some(_) => Err(Error::invalid("/number", say!("round-number-differs", number = number))),
            None => Ok(()),
        }
    }

    /// Refuses a field that has no meaning beside the others.
    pub(super) fn check_fields(&self) -> Result<()> {
        let of_seating = [
            ("/pairing", self.pairing.is_some()),
            ("/tables", self.tables.is_some()),
            ("/byes", self.byes.is_some()),
            ("/top", self.top.is_some()),
            ("/advance", self.advance.is_some()),
        ];
        match (&self.scores, of_seating.into_iter().find(|field| field.1)) {
            (Some(_), Some((pointer, _))) => Err(Error::invalid(pointer, say!("scores-stand-alone"))),
            (None, _) if self.reason.is_some() => Err(Error::invalid("/reason", say!("reason-needs-scores"))),
            _ if self.byes.is_some() && self.tables.is_none() => Err(Error::invalid("/byes", say!("byes-need-tables"))),
            _ => Ok(()),
        }
    }
}

/// Returns whether the next round of a stage may be one without tables.
pub(super) fn takes_scores(snapshot: &Snapshot, stage: usize) -> bool {
    snapshot.tournament.settings.takes_scores(stage, snapshot.rounds_of(stage).last().map(|round| &*round.draw))
}

fn is_in_knockout(snapshot: &Snapshot, stage: usize) -> bool {
    snapshot.rounds_of(stage).last().is_some_and(|round| round.draw.knockout.is_some())
}

impl Upcoming {
    /// Works out the next round of a stage, and refuses one that the stage has no room for.
    pub fn of(snapshot: &Snapshot, stage: usize, new: &NewRound) -> Result<Upcoming> {
        let rules = snapshot.rules(stage);
        let played = snapshot.rounds_of(stage).len();
        let begins = played == 0;
        let goes_on = is_in_knockout(snapshot, stage) || new.top.is_some();
        let pairing = new.pairing.unwrap_or(if goes_on { Pairing::Knockout } else { rules.pairing });
        let is_knockout = pairing == Pairing::Knockout;
        snapshot.layout(stage).check_pairing(pairing)?;
        check_knockout(new.top, new.advance, &rules.table_sizes)?;
        let is_unplanned = is_knockout && rules.pairing != pairing && !is_in_knockout(snapshot, stage);
        let asked = if new.top.is_some() { "/top" } else { "/pairing" };
        let faults = [
            (!is_knockout && new.top.is_some(), "/top", "knockout-only"),
            (!is_knockout && new.advance.is_some(), "/advance", "knockout-only"),
            (is_unplanned && stage < snapshot.tournament.settings.last_stage(), asked, "knockout-is-last"),
            (is_knockout && begins && rules.groups > 1, asked, "knockout-has-no-groups"),
            (new.top.is_some() && begins && stage > 0, "/top", "stage-has-own-cut"),
            (new.groups.is_some() && !begins, "/groups", "groups-begin-a-stage"),
            (new.scores.is_some() && !takes_scores(snapshot, stage), "/scores", "scores-need-total"),
        ];
        if let Some((_, pointer, key)) = faults.into_iter().find(|fault| fault.0) {
            return Err(Error::invalid(pointer, say!(key)));
        }
        // A knockout takes the rounds that it needs, so it may follow the last planned one.
        let planned = rules.rounds.filter(|_| !is_knockout).map(|own| snapshot.rounds.len() - played + own as usize);
        match planned.unwrap_or(MAX_ROUNDS).min(MAX_ROUNDS) {
            last if snapshot.rounds.len() >= last => {
                Err(Code::NoMoreRounds.because(say!("seating-past-last-round", last = last)))
            }
            _ => Ok(Upcoming { stage, begins, pairing }),
        }
    }
}
