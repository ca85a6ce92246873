//! The rule that nobody has two places in a round.
//!
//! An entry's place is a table or a bye, and a player's is a seat. So a player whose entry has a bye may stand in for
//! another. A cancelled table holds nobody.

use std::collections::{HashMap, HashSet};

use crate::model::{EntryId, MatchStatus, PlayerId, TournamentId};
use crate::service::players::Names;
use crate::service::{Action, Code, Cx, Error, Result, access};
use crate::store::matches::{self, TableRow};
use crate::store::tournaments::TournamentRow;
use crate::store::{Lock, rounds};

/// A seat whose player or entry has another place in the round.
#[derive(Clone, Copy, Debug)]
pub struct Clash {
    pub round: i32,
    pub table: i32,
    pub player: PlayerId,
    pub entry: EntryId,
    /// The table of the other place, or `None` if that place is a bye.
    pub other_table: Option<i32>,
}

/// Returns a round's tables in order, less each cancelled one that has an entry with another place in the round.
pub(in crate::service) fn effective_tables<'a>(tables: &'a [TableRow], byes: &[EntryId]) -> Vec<&'a TableRow> {
    let (cancelled, mut kept): (Vec<_>, Vec<_>) = tables.iter().partition(|it| it.status == MatchStatus::Cancelled);
    if !cancelled.is_empty() {
        let mut placed: HashSet<_> = kept.iter().flat_map(|table| &table.lineup.entries).chain(byes).collect();
        for table in cancelled.into_iter().rev() {
            if !table.lineup.entries.iter().any(|entry| placed.contains(entry)) {
                placed.extend(&table.lineup.entries);
                kept.push(table);
            }
        }
        kept.sort_by_key(|table| table.table_number);
    }
    kept
}

/// Returns the clashes among the tables and byes of one round, each told from the later of its two tables.
pub(in crate::service) fn clashes<'a>(tables: impl IntoIterator<Item = &'a TableRow>, byes: &[EntryId]) -> Vec<Clash> {
    let mut of_entry: HashMap<_, _> = byes.iter().map(|&entry| (entry, None)).collect();
    let mut of_player = HashMap::new();
    let mut clashes = Vec::new();
    for table in tables.into_iter().filter(|table| table.status != MatchStatus::Cancelled) {
        let own = Some(table.number());
        for (player, entry) in table.lineup.seats() {
            let first_places = [*of_player.entry(player).or_insert(own), *of_entry.entry(entry).or_insert(own)];
            if let Some(other_table) = first_places.into_iter().find(|&place| place != own) {
                let round = table.round.unwrap_or(0);
                clashes.push(Clash { round, table: table.number(), player, entry, other_table });
            }
        }
    }
    clashes
}

/// Refuses a cancelled table's return once anyone at it has another place. The caller has locked the tournament.
pub(in crate::service) fn check_may_return(cx: &mut Cx, tournament: &TournamentRow, table: TableRow) -> Result<()> {
    let table = TableRow { status: MatchStatus::Open, ..table };
    let round = rounds::find(cx.db, tournament.id, table.round.unwrap_or(0))?.ok_or_else(|| Error::no_such("round"))?;
    let tables = matches::tables(cx.db, tournament.id, round.number..=round.number)?;
    let found = clashes(tables.iter().chain([&table]), &round.draw.byes);
    let Some(clash) = found.into_iter().find(|clash| clash.table == table.number()) else { return Ok(()) };
    let name = Names::load(cx, tournament.club_id, [clash.player])?.get(clash.player).name;
    Err(Code::RoundConflict.because(match clash.other_table {
        Some(other) => say!("reopen-seated-elsewhere", name = name, table = other),
        None => say!("reopen-has-bye", name = name),
    }))
}

/// Returns every clash in a stored tournament. One that has been deleted meanwhile has none.
pub fn audit(cx: &mut Cx, id: TournamentId) -> Result<Vec<Clash>> {
    let tournament = access::find_tournament(cx, id, Action::Organise, Lock::None)?;
    let mut found = Vec::new();
    for round in rounds::range(cx.db, id, 1..=tournament.map_or(0, |row| row.rounds_seated))? {
        found.extend(clashes(&matches::tables(cx.db, id, round.number..=round.number)?, &round.draw.byes));
    }
    Ok(found)
}
