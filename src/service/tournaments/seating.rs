//! Works out who sits where in a round, without storing it, so that the search holds up no write.

use serde::Deserialize;
use utoipa::ToSchema;

use super::roster::NewTable;
use super::{by_hand, settings};
use crate::model::{Draw, EntryId, KnockoutStage, Lineup, Pairing, TournamentId};
use crate::service::competition::knockout::{self, StageRequest, consolation};
use crate::service::competition::snapshot::{Snapshot, refuse_open_tables};
use crate::service::players::Names;
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::tournaments::TournamentRow;
use crate::store::versions::{self, Topic};
use crate::store::{Lock, matches, rounds};
use crate::tournament::seating::{self, Fixed, MAX_ROUNDS, RoundRequest, SeatingError, Wishes};

/// A round to seat. With no fields, the next round by the tournament's pairing.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRound {
    /// The number that the round is expected to get, so that asking twice cannot seat two.
    #[schema(example = 1)]
    pub number: Option<i32>,
    /// The pairing to use in place of the tournament's. A knockout, once begun, goes on until another pairing is named.
    /// A round that is seated again keeps its own pairing, with its `top` and `advance`.
    pub pairing: Option<Pairing>,
    /// The tables, if the round is seated by hand.
    pub tables: Option<Vec<NewTable>>,
    /// The entries that have a bye in a round that is seated with `tables`.
    /// By default every active entry without a seat has one, except in a knockout.
    pub byes: Option<Vec<EntryId>>,
    /// How many of the best entries a new knockout starts with. Giving it starts one.
    #[schema(minimum = 2, maximum = 10000)]
    pub top: Option<u32>,
    /// How many entries go on from each table of a knockout.
    #[schema(minimum = 1, maximum = 63)]
    pub advance: Option<u32>,
    /// A seed to use in place of the tournament's, for another draw.
    pub seed: Option<u64>,
}

/// A round's seating, and the version of the results that it rests on.
#[derive(Clone)]
pub struct Proposal {
    pub(super) asked: NewRound,
    pub(super) number: i32,
    pub(super) replaces: bool,
    pub(super) version: i64,
    pub(super) lineups: Vec<Lineup>,
    pub(super) draw: Draw,
}

/// Works out a seating for the next round, or a new one for round `replacing`.
pub fn propose(cx: &mut Cx, id: TournamentId, replacing: Option<i32>, new: NewRound) -> Result<Proposal> {
    let tournament = access::tournament_row(cx, id, Action::Organise, Lock::None)?;
    cx.assert_off_quick_lane();
    if tournament.finished {
        return Err(Code::TournamentFinished.error());
    }
    let number = replacing.or(new.number).unwrap_or(tournament.rounds_seated + 1);
    match replacing {
        None => check_is_next(&tournament, number)?,
        Some(_) if !(1..=tournament.rounds_seated).contains(&number) => return Err(Error::no_such("round")),
        Some(_) if new.number.is_some_and(|stated| stated != number) => {
            return Err(Error::invalid("/number", say!("round-number-differs", number = number)));
        }
        Some(_) => {}
    }
    work_out(cx, &tournament, number, new)
}

pub(super) fn check_is_next(tournament: &TournamentRow, number: i32) -> Result<()> {
    let next = tournament.rounds_seated + 1;
    if number == next {
        return Ok(());
    }
    let key = if (1..next).contains(&number) { "round-seated-already" } else { "round-not-next" };
    Err(Code::RoundConflict.because(say!(key, number = number, next = next)).showing("next", &next))
}

pub(super) fn work_out(cx: &mut Cx, tournament: &TournamentRow, number: i32, asked: NewRound) -> Result<Proposal> {
    let version = versions::get(cx.db, &Topic::Results(tournament.id))?;
    let snapshot = Snapshot::load(cx, tournament, number - 1)?;
    let replaced = rounds::find(cx.db, tournament.id, number)?;
    let new = &replaced.iter().fold(asked.clone(), |new, round| new.keeping(&snapshot, &round.draw));
    let pairing = pairing(&snapshot, number, new)?;
    let names = snapshot.names(cx)?;
    let present = snapshot.present(&names, number);
    let (lineups, draw) = match &new.tables {
        Some(tables) => {
            let (lineups, mut draw) =
                by_hand::seat(cx, &snapshot, &present, tables, new.byes.as_deref(), pairing, new.stage_request())?;
            let numbered = Vec::from_iter((1..).zip(lineups.iter().map(|lineup| &lineup.entries[..])));
            draw.consolation = consolation::find(&snapshot, &names, &draw, &numbered);
            (lineups, draw)
        }
        None if new.byes.is_some() => return Err(Error::invalid("/byes", say!("byes-need-tables"))),
        None => {
            let (mut round, knockout) = by_pairing(&snapshot, present.clone(), pairing, new)?
                .map_err(|error| explain(&snapshot, &names, pairing, error))?;
            let mut consolation = Vec::new();
            if let Some(old) = replaced.as_ref().filter(|old| knockout.is_some() && !old.draw.consolation.is_empty()) {
                let tables = matches::tables(cx.db, tournament.id, number..=number)?;
                let placed = Vec::from_iter(round.entries());
                for table in consolation::carried_over(&snapshot, &tables, &old.draw, &present, &placed) {
                    round.tables.push(table);
                    consolation.push(round.tables.len() as i32);
                }
            }
            let draw = Draw { pairing: Some(pairing), byes: snapshot.ids(&round.byes), knockout, consolation };
            (round.tables.iter().map(|table| snapshot.lineup(table)).collect(), draw)
        }
    };
    Ok(Proposal { asked, number, replaces: replaced.is_some(), version, lineups, draw })
}

impl NewRound {
    fn stage_request(&self) -> StageRequest {
        StageRequest { top: self.top, advance: self.advance, is_by_hand: self.tables.is_some() }
    }

    /// Fills in what the request leaves open from the draw of the round that it replaces.
    fn keeping(mut self, snapshot: &Snapshot, old: &Draw) -> NewRound {
        if self.pairing.is_none() && self.top.is_none() {
            let usual = Some(snapshot.tournament.settings.pairing).filter(|&it| it != Pairing::Knockout);
            self.pairing = match old.knockout {
                Some(_) => Some(Pairing::Knockout),
                None => old.pairing.or(usual),
            };
        }
        if let Some(stage) = old.knockout.as_ref().filter(|_| self.pairing.is_none_or(|it| it == Pairing::Knockout)) {
            self.top = self.top.or(knockout::cut(snapshot, stage));
            self.advance = self.advance.or(stage.advance);
        }
        self
    }
}

/// Returns the round's pairing, and refuses a round that the tournament has no room for.
pub(super) fn pairing(snapshot: &Snapshot, number: i32, new: &NewRound) -> Result<Pairing> {
    let settings = &snapshot.tournament.settings;
    let in_knockout = snapshot.rounds.last().is_some_and(|round| round.draw.knockout.is_some());
    let pairing =
        new.pairing.unwrap_or(if in_knockout || new.top.is_some() { Pairing::Knockout } else { settings.pairing });
    snapshot.layout.check_pairing(pairing)?;
    settings::check_knockout(new.top, new.advance, settings)?;
    if pairing != Pairing::Knockout && new.top.or(new.advance).is_some() {
        return Err(Error::invalid(if new.top.is_some() { "/top" } else { "/advance" }, say!("knockout-only")));
    }
    // A knockout takes the rounds that it needs, so it may follow the last planned one.
    let planned = settings.rounds.filter(|_| pairing != Pairing::Knockout);
    match planned.unwrap_or(MAX_ROUNDS as u32) {
        last if number as u32 > last => Err(Code::NoMoreRounds.because(say!("seating-past-last-round", last = last))),
        _ => Ok(pairing),
    }
}

type Seated = std::result::Result<(seating::Round, Option<KnockoutStage>), SeatingError>;

pub(super) fn by_pairing(snapshot: &Snapshot, present: Vec<usize>, pairing: Pairing, new: &NewRound) -> Result<Seated> {
    let settings = &snapshot.tournament.settings;
    let shapes = snapshot.layout.shapes(present.iter().map(|&index| &snapshot.entries[index]))?;
    let wishes = wishes(snapshot);
    let (pairing, active) = match pairing {
        Pairing::Rotation => (seating::Pairing::Rotation, present),
        Pairing::RoundRobin => (seating::Pairing::RoundRobin, present),
        Pairing::Mixer => (seating::Pairing::Mixer, present),
        Pairing::Swiss => {
            refuse_open_tables(&snapshot.tables)?;
            (seating::Pairing::Swiss, snapshot.ranked(&present))
        }
        Pairing::Knockout => {
            refuse_open_tables(&snapshot.tables)?;
            let stage = knockout::stage(snapshot, &present, new.stage_request());
            return Ok(
                knockout::seat(snapshot, &stage, &present, &shapes, &wishes.fixed).map(|round| (round, Some(stage)))
            );
        }
    };
    let history = snapshot.rounds.iter().map(|round| snapshot.seating(round, &snapshot.tables_of(round))).collect();
    let rounds = settings.rounds.map(|rounds| rounds as usize);
    let seed = new.seed.unwrap_or(settings.seed);
    Ok(seating::next_round(&RoundRequest { pairing, active, history, rounds, seed, shapes, wishes })
        .map(|it| (it, None)))
}

fn wishes(snapshot: &Snapshot) -> Wishes {
    let mut wishes = Wishes::default();
    for (entry, row) in snapshot.entries.iter().enumerate() {
        wishes.apart.extend(snapshot.indexes(&row.wishes.apart_from).into_iter().map(|other| (entry, other)));
        wishes.fixed.extend(row.wishes.table.map(|table| Fixed { entry, table: table as usize - 1 }));
    }
    wishes
}

fn explain(snapshot: &Snapshot, names: &Names, pairing: Pairing, error: SeatingError) -> Error {
    let is_under_way =
        pairing == Pairing::Knockout && snapshot.rounds.last().is_some_and(|it| it.draw.knockout.is_some());
    if let (true, SeatingError::TooFewEntries { entries, .. }) = (is_under_way, &error) {
        return Code::CannotSeat.because(say!("knockout-too-few-left", entries = *entries));
    }
    let code = match error {
        SeatingError::PastLastRound { .. } | SeatingError::EveryoneHasMet | SeatingError::KnockoutDecided => {
            Code::NoMoreRounds
        }
        _ => Code::CannotSeat,
    };
    code.because(error.message_naming(|entry| names.plain(&snapshot.entries[entry].players).join(" & ")))
}
