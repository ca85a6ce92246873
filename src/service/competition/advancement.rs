//! Whether the later stages, and a knockout's rounds, still have those who earned a place in them.

use std::collections::BTreeSet;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;
use utoipa::ToSchema;

use super::knockout::{main_tables, played, through};
use super::snapshot::Snapshot;
use super::{membership, places, qualifying, ranking};
use crate::model::{Draw, EntryId, TournamentId};
use crate::service::cache::{self, Cacheable};
use crate::service::players::Names;
use crate::service::{Action, Cx, Error, Result, access};
use crate::store::matches::{self, TableRow};
use crate::store::rounds::{self, RoundRow};
use crate::store::tournaments::{self, TournamentRow};
use crate::store::versions::{self, Topic};
use crate::store::{Lane, Lock};

/// A knockout round, or the first round of a stage, whose entries are no longer those who earned a place in it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Advancement {
    pub round: i32,
    /// The entries that should be in the round, and are not.
    pub should_advance: Vec<EntryId>,
    /// The entries that are in the round, and should not be.
    pub should_not_advance: Vec<EntryId>,
    /// Whether nothing has been recorded in the round, so that a `PUT` to it seats it again.
    pub can_reseat: bool,
}

/// Returns how the next cut after `round` differs from what the results give, if it does.
pub fn of(cx: &mut Cx, id: TournamentId, round: i32) -> Result<Option<Advancement>> {
    let tournament = access::visible_tournament(cx, id)?;
    after(cx, &tournament, round)
}

/// Whether the later stages and the knockout rounds have those who earned a place in them.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct AdvancementCheck {
    /// The earliest round whose entries are not those who earned a place in it, or null.
    pub advancement: Option<Advancement>,
}

/// Returns how the next knockout round after round `changed`, or a later stage, differs from what the results give.
pub(in crate::service) fn after(cx: &mut Cx, tournament: &TournamentRow, changed: i32) -> Result<Option<Advancement>> {
    if changed >= tournament.rounds_seated {
        return Ok(None);
    }
    let draws = rounds::draws(cx.db, tournament.id, tournament.rounds_seated)?;
    let mut has_seen_knockout = false;
    for number in changed.max(0) + 1..=draws.len() as i32 {
        let draw = &draws[number as usize - 1];
        if !(begins_stage(&draws, number) || (draw.knockout.is_some() && !has_seen_knockout)) {
            continue;
        }
        let cut = Cut::get(cx, tournament, number)?;
        has_seen_knockout |= cut.has_entries && draw.knockout.is_some();
        if cut.difference.is_some() {
            return Ok(cut.difference.clone());
        }
    }
    Ok(None)
}

/// Returns what [`after`] does, in a read that follows the commit of a change to a result.
pub fn after_commit(cx: &mut Cx, id: TournamentId, changed: i32) -> Result<Option<Advancement>> {
    let tournament = tournaments::find(cx.db, id, Lock::None)?;
    Ok(tournament.map(|it| after(cx, &it, changed)).transpose()?.flatten())
}

/// How one round stands to the results before it. It is cached, so that corrections which arrive together share one
/// ranking.
struct Cut {
    has_entries: bool,
    difference: Option<Advancement>,
    /// What it was computed from. The rebuild that replaces it takes it.
    basis: Mutex<Option<Basis>>,
}

/// The rounds before a cut, kept so that the next correction costs the loading of its own table only.
struct Basis {
    /// The versions of the club's names, of its deletions and of the tournament's setup.
    fixed: [i64; 3],
    /// The version of the club's results in the game.
    results: i64,
    snapshot: Snapshot,
    names: Names,
}

impl Cacheable for Cut {
    type Key = (TournamentId, i32);
    const MEBIBYTES: u64 = 8;
    const LANE: Lane = Lane::Standings;

    fn bytes(&self) -> usize {
        self.basis.lock().as_ref().map_or(0, |basis| basis.snapshot.bytes())
    }
}

impl Cut {
    fn get(cx: &mut Cx, tournament: &TournamentRow, number: i32) -> Result<Arc<Cut>> {
        let &TournamentRow { id, club_id: club, .. } = tournament;
        let topics = [Topic::Names(club), Topic::RatingsEpoch(club), Topic::Setup(id), Topic::Results(id)];
        let mut all = topics.iter().map(|topic| Ok(versions::get(cx.db, topic)?)).collect::<Result<Vec<_>>>()?;
        all.push(versions::of_open_sheets(cx.db, id)?);
        let fixed = [all[0], all[1], all[2]];
        cache::get::<Cut>(cx, (id, number), all, |cx, stale| {
            let round = rounds::find(cx.db, id, number)?.ok_or_else(|| Error::no_such("round"))?;
            let tables = matches::tables(cx.db, id, number..=number)?;
            if placed(&round, &tables).is_empty() {
                return Ok(Cut { has_entries: false, difference: None, basis: Mutex::default() });
            }
            let results = versions::get(cx.db, &Topic::Ratings(club, tournament.game.clone()))?;
            let known = stale.and_then(|it| it.basis.lock().take());
            let basis = match known.filter(|it| it.fixed == fixed && it.results <= results) {
                Some(mut basis) => {
                    basis.snapshot.reload_results(cx, basis.results).map(|()| Basis { results, ..basis })?
                }
                None => {
                    let snapshot = Snapshot::load(cx, tournament, number - 1)?;
                    Basis { fixed, results, names: snapshot.names(cx)?, snapshot }
                }
            };
            let difference = difference(&basis.snapshot, &basis.names, &round, &tables);
            Ok(Cut { has_entries: true, difference, basis: Mutex::new(Some(basis)) })
        })
    }
}

/// Returns whether round `number` begins a stage after the first.
fn begins_stage(draws: &[Draw], number: i32) -> bool {
    number > 1 && draws[number as usize - 1].stage > draws[number as usize - 2].stage
}

/// Makes a change that belongs to no one round, and returns what it has done to who belongs in a later round.
///
/// A difference that was there before, as when the organiser seated the round by hand, is not the change's doing.
pub(in crate::service) fn caused_by(
    cx: &mut Cx,
    tournament: &TournamentRow,
    change: impl FnOnce(&mut Cx) -> Result<()>,
) -> Result<Option<Advancement>> {
    let before = first_advancement(cx, tournament)?;
    change(cx)?;
    Ok(first_advancement(cx, tournament)?.filter(|after| Some(after) != before.as_ref()))
}

/// Returns the earliest round that differs from what the results give.
fn first_advancement(cx: &mut Cx, tournament: &TournamentRow) -> Result<Option<Advancement>> {
    let draws = rounds::draws(cx.db, tournament.id, tournament.rounds_seated)?;
    let has_cut = |&number: &i32| draws[number as usize - 1].knockout.is_some() || begins_stage(&draws, number);
    let Some(last) = (1..=draws.len() as i32).rfind(has_cut) else { return Ok(None) };
    let mut snapshot = Snapshot::load(cx, tournament, last)?;
    let names = snapshot.names(cx)?;
    let mut earliest = None;
    while let Some((round, tables)) = snapshot.pop_round() {
        earliest = difference(&snapshot, &names, &round, &tables).or(earliest);
    }
    Ok(earliest)
}

pub fn get(cx: &mut Cx, id: TournamentId) -> Result<AdvancementCheck> {
    let tournament = access::tournament_row(cx, id, Action::ReadClub, Lock::None)?;
    cx.assert_off_quick_lane();
    Ok(AdvancementCheck { advancement: first_advancement(cx, &tournament)? })
}

/// Returns the entries that the round has, apart from those at consolation tables.
fn placed<'a>(round: &'a RoundRow, tables: &'a [TableRow]) -> Vec<&'a EntryId> {
    let main = main_tables(places::effective_tables(tables, &round.draw.byes), &round.draw);
    let listed = round.draw.groups.iter().flatten().filter(|_| round.draw.stage > 0 && round.draw.knockout.is_none());
    let scored = round.scores.iter().map(|score| &score.entry_id);
    main.into_iter()
        .flat_map(|table| &table.lineup.entries)
        .chain(&round.draw.byes)
        .chain(listed)
        .chain(scored)
        .collect()
}

/// Returns how the round after the snapshot's last differs from what the snapshot's results give, if it is a knockout
/// round or begins a later stage.
fn difference(snapshot: &Snapshot, names: &Names, round: &RoundRow, tables: &[TableRow]) -> Option<Advancement> {
    let draw = &*round.draw;
    let placed = Some(BTreeSet::from_iter(snapshot.indexes(placed(round, tables)))).filter(|it| !it.is_empty())?;
    let earned: BTreeSet<_> = if draw.stage > snapshot.latest_stage() {
        let qualifying = qualifying::of(snapshot, names, draw.stage, &placed, Some(&placed))?;
        qualifying.going_on.seeds.iter().map(|seed| seed.entry).collect()
    } else {
        let stage = draw.knockout.as_ref()?;
        let mut eligible = placed.clone();
        eligible.extend(snapshot.present(names, round.number));
        match played(snapshot, draw).last() {
            None if draw.groups_by_hand => return None,
            None => {
                let seeds = match &draw.groups[..] {
                    [own] => snapshot.indexes(own),
                    _ => membership::groups(snapshot, draw.stage, snapshot.rounds_of(draw.stage)).concat(),
                };
                ranking::in_order(snapshot, &Vec::from_iter(eligible), &seeds)
                    .into_iter()
                    .take(stage.seeds.len())
                    .collect()
            }
            Some(last) => through(snapshot, last, &placed, &eligible)?.into_iter().collect(),
        }
    };
    let only_in = |these: &BTreeSet<usize>, those| snapshot.ids(&Vec::from_iter(these.difference(those).copied()));
    (earned != placed).then(|| Advancement {
        round: round.number,
        should_advance: only_in(&earned, &placed),
        should_not_advance: only_in(&placed, &earned),
        can_reseat: !round.has_scores()
            && !tables.iter().any(TableRow::has_begun)
            && (draw.knockout.is_some() || round.number == snapshot.tournament.rounds_seated),
    })
}
