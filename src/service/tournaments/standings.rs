//! A tournament's standings, cached until its results change.

use std::ops::Deref;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::adjustments::Adjustment;
use crate::model::{EntryId, EntryStatus, TournamentId};
use crate::service::cache::{self, Cacheable};
use crate::service::competition::snapshot::Snapshot;
use crate::service::paging::Ranked;
use crate::service::players::{Names, PlayerName};
use crate::service::{Cx, Result, access};
use crate::store::Lane;
use crate::store::versions::{self, Topic};
use crate::tournament::Score;
use crate::tournament::standings::{RoundResult, Tiebreak};

/// The most bytes that a [`Basis`] may take and still be cached.
const LARGEST_BASIS: usize = 16 << 20;

pub struct Standings {
    ranked: Ranked<Standing>,
    /// What live standings were computed from. The rebuild that replaces them takes it.
    basis: Mutex<Option<Basis>>,
}

impl Deref for Standings {
    type Target = Ranked<Standing>;

    fn deref(&self) -> &Ranked<Standing> {
        &self.ranked
    }
}

/// An entry's row in the standings, with all that is needed to check it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Standing {
    /// The entry's rank, from 1. Entries that no tie-break parts share a rank: 1, 2, 2, 4.
    #[schema(example = 1)]
    pub rank: u32,
    pub entry_id: EntryId,
    pub players: Vec<PlayerName>,
    pub status: EntryStatus,
    /// The sum of the entry's round scores and adjustments.
    pub score: Score,
    /// How many matches the entry has played.
    pub played: u32,
    /// The value of each tie-break, in the tournament's order.
    #[serde(serialize_with = "as_object")]
    #[schema(value_type = std::collections::BTreeMap<String, TiebreakValue>)]
    pub tiebreaks: Vec<(Tiebreak, Option<Score>)>,
    /// Whether the entry missed or forfeited every round, and so ranks below all others.
    pub absent: bool,
    /// The number of the last knockout round that the entry was in.
    pub reached: Option<u32>,
    pub rounds: Vec<RoundResult>,
    pub adjustments: Vec<Adjustment>,
}

/// The value of a tie-break. It is null only for the `best_match` of an entry that has played no match.
#[derive(ToSchema)]
#[allow(dead_code, reason = "it only describes")]
struct TiebreakValue(Option<f64>);

fn as_object<S: Serializer>(values: &[(Tiebreak, Option<Score>)], out: S) -> std::result::Result<S::Ok, S::Error> {
    out.collect_map(values.iter().map(|(tiebreak, value)| (tiebreak.name(), value)))
}

impl Cacheable for Standings {
    /// The tournament, and whether open matches count.
    type Key = (TournamentId, bool);
    const MEBIBYTES: u64 = 32;
    const LANE: Lane = Lane::Standings;

    fn bytes(&self) -> usize {
        let parts = |row: &Standing| row.players.len() + row.tiebreaks.len() + row.rounds.len() + row.adjustments.len();
        // The first hundred rows count three times, to allow for the rendered first page.
        let bytes = |(index, row)| (size_of::<Standing>() + 64 * parts(row)) * if index < 100 { 3 } else { 1 };
        self.rows.iter().enumerate().map(bytes).sum::<usize>() + self.basis.lock().as_ref().map_or(0, Basis::bytes)
    }
}

/// What live standings were computed from, so that the next hand costs the loading of open rounds only.
struct Basis {
    /// The versions of the club's names and of the tournament's results.
    versions: [i64; 2],
    snapshot: Snapshot,
    names: Names,
}

impl Basis {
    fn bytes(&self) -> usize {
        let seats = self.snapshot.tables.iter().map(|table| table.lineup.players.len());
        self.snapshot.entries.len() * 400 + seats.map(|seats| 400 + 100 * seats).sum::<usize>()
    }
}

/// Returns the standings from finished matches and, with `live`, from open ones too as they stand.
pub fn get(cx: &mut Cx, id: TournamentId, live: bool) -> Result<Arc<Standings>> {
    let club = access::tournament_club(cx, id)?;
    let versions = [versions::get(cx.db, &Topic::Names(club))?, versions::get(cx.db, &Topic::Results(id))?];
    let of_sheets = live.then(|| versions::of_open_sheets(cx.db, id)).transpose()?;
    cache::get::<Standings>(cx, (id, live), versions.into_iter().chain(of_sheets).collect(), |cx, stale| {
        let basis = match stale.and_then(|it| it.basis.lock().take()).filter(|it| it.versions == versions) {
            Some(mut basis) => basis.snapshot.reload_open_rounds(cx).map(|()| basis)?,
            None => {
                let tournament = access::visible_tournament(cx, id)?;
                let snapshot = Snapshot::load(cx, &tournament, tournament.rounds_seated)?;
                Basis { versions, names: snapshot.names(cx)?, snapshot }
            }
        };
        let ranked = Ranked::new(rows(&basis, live));
        Ok(Standings { ranked, basis: Mutex::new(Some(basis).filter(|it| live && it.bytes() <= LARGEST_BASIS)) })
    })
}

fn rows(Basis { snapshot, names, .. }: &Basis, live: bool) -> Vec<Standing> {
    let rows = snapshot.standings(live).into_iter().map(|row| {
        let entry = &snapshot.entries[row.entry];
        Standing {
            rank: row.rank,
            entry_id: entry.id,
            players: names.of(&entry.players),
            status: entry.status,
            score: row.score,
            played: row.played,
            tiebreaks: row.tiebreaks,
            absent: row.absent,
            reached: row.reached,
            rounds: row.rounds,
            adjustments: row.adjustments.iter().map(|&index| snapshot.adjustments[index].clone().into()).collect(),
        }
    });
    rows.collect()
}
