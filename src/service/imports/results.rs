//! Stores a file of results in a tournament: entries first, then round by round, then adjustments.

use std::collections::{BTreeMap, HashMap};

use super::people::People;
use super::table::{self, Seated};
use super::{ImportReport, at_row, refuse_row};
use crate::files::{Person, Record, Row};
use crate::service::tournaments::adjustments::{self, NewAdjustment};
use crate::service::tournaments::entries::{self, NewEntry};
use crate::service::tournaments::night::Night;
use crate::service::tournaments::seating::NewRound;
use crate::service::tournaments::{self, knockout, rounds};
use crate::service::{Code, Cx, Result};
use crate::store::keys::Role;
use crate::store::matches::{self, MatchStatus};
use crate::store::rounds::RoundRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, EntryId, Lock, PlayerId, Stored, TournamentId};

const DEFAULT_REASON: &str = "Imported";

struct Import<'a> {
    tournament: TournamentRow,
    people: People,
    entry_of: HashMap<PlayerId, EntryId>,
    replace: bool,
    report: &'a mut ImportReport,
}

/// One round as the file has it.
#[derive(Default)]
struct FileRound<'a> {
    tables: BTreeMap<i32, Vec<Seated<'a>>>,
    byes: Vec<(u32, EntryId)>,
}

pub(super) fn import(
    cx: &mut Cx,
    id: TournamentId,
    rows: &[Row<Record>],
    replace: bool,
    report: &mut ImportReport,
) -> Result<()> {
    let tournament = tournaments::own(cx, id, Role::Organiser, Lock::Change)?;
    let entries = store::entries::all(cx.db, id)?;
    let entry_of: HashMap<_, _> =
        entries.iter().flat_map(|it| it.players.iter().map(|&player| (player, it.id))).collect();
    let named: Vec<_> = rows.iter().flat_map(|row| persons(&row.value).map(|person| (row.number, person))).collect();
    let people = People::find_or_create(cx, &named, &entry_of.keys().copied().collect(), report)?;
    let mut import = Import { tournament, people, entry_of, replace, report };
    for (number, round) in import.enter_everyone(cx, rows)? {
        import.round(cx, number, &round)?;
    }
    import.adjustments(cx, rows)?;
    let changed = import.report.entries_created + import.report.results_added + import.report.byes_added;
    if import.tournament.finished && changed > 0 { Err(Code::TournamentFinished.error()) } else { Ok(()) }
}

fn persons(record: &Record) -> impl Iterator<Item = &Person> {
    let (first, second) = match record {
        Record::Played(played) => (&played.player, played.entry.as_ref()),
        Record::Entry { player, partner } => (player, partner.as_ref()),
        Record::Bye { player, .. } | Record::Adjustment { player, .. } => (player, None),
    };
    std::iter::once(first).chain(second)
}

impl Import<'_> {
    fn enter_everyone<'r>(&mut self, cx: &mut Cx, rows: &'r [Row<Record>]) -> Result<BTreeMap<i32, FileRound<'r>>> {
        for row in rows.iter().filter(|row| matches!(row.value, Record::Entry { .. })) {
            self.enter(cx, row.number, &Vec::from_iter(persons(&row.value)))?;
        }
        let mut rounds = BTreeMap::<_, FileRound>::new();
        for &Row { number: row, ref value } in rows {
            match value {
                Record::Played(played) => {
                    let entry = self.enter(cx, row, &[played.entry.as_ref().unwrap_or(&played.player)])?;
                    let table = rounds.entry(played.round as i32).or_default().tables.entry(played.table as i32);
                    table.or_default().push(Seated { row, played, player: self.people.id(&played.player), entry });
                }
                Record::Bye { round, player } => {
                    rounds.entry(*round as i32).or_default().byes.push((row, self.enter(cx, row, &[player])?));
                }
                Record::Adjustment { .. } | Record::Entry { .. } => {}
            }
        }
        Ok(rounds)
    }

    /// The entry that has these people, made if there is none.
    fn enter(&mut self, cx: &mut Cx, row: u32, persons: &[&Person]) -> Result<EntryId> {
        let players: Vec<_> = persons.iter().map(|person| self.people.id(person)).collect();
        let first = self.entry_of.get(&players[0]).copied();
        if let Some(entry) = first.filter(|entry| players.iter().all(|player| self.entry_of.get(player) == Some(entry)))
        {
            return Ok(entry);
        }
        let entry =
            entries::add(cx, &self.tournament, NewEntry { players, ..NewEntry::default() }).map_err(at_row(row))?;
        self.entry_of.extend(entry.players.iter().map(|&player| (player, entry.id)));
        self.report.entries_created += 1;
        Ok(entry.id)
    }

    fn round(&mut self, cx: &mut Cx, number: i32, file: &FileRound) -> Result<()> {
        for number in self.tournament.rounds_seated + 1..=number {
            let row =
                RoundRow { tournament_id: self.tournament.id, number, seated_at: cx.now, draw: Stored::default() };
            self.tournament = rounds::open(cx, self.tournament.clone(), &row)?;
            self.report.rounds_created += 1;
        }
        let stored = matches::of_round(cx.db, self.tournament.id, number, Lock::Change)?;
        let mut stored: HashMap<_, _> = stored.into_iter().filter_map(|it| Some((it.table_number?, it))).collect();
        for (&table, seats) in &file.tables {
            let place = table::Place { tournament: &self.tournament, round: number, table };
            table::store(cx, place, stored.remove(&table), seats, self.replace, self.report)?;
        }
        let playing = self.check_places(cx, number, file)?;

        let mut round = rounds::find(cx, self.tournament.id, number)?;
        let before = round.draw.clone();
        round.draw.byes.retain(|entry| !playing.contains_key(entry));
        for &(row, entry) in &file.byes {
            if let Some(&table) = playing.get(&entry) {
                return Err(refuse_row(Code::ImportConflict, row, say!("import-seated-elsewhere", table = table)));
            } else if !round.draw.byes.contains(&entry) {
                round.draw.byes.push(entry);
                self.report.byes_added += 1;
            }
        }
        if round.draw.knockout.is_none() && file.tables.values().flatten().any(|seat| seat.played.knockout) {
            let night = Night::load(cx, &self.tournament, number - 1)?;
            let taking_part = night.indexes(playing.keys().chain(&round.draw.byes));
            round.draw.knockout = Some(knockout::stage(&night, &taking_part, &NewRound::default()));
        }
        if (&before.byes, &before.knockout) == (&round.draw.byes, &round.draw.knockout) {
            return Ok(());
        }
        rounds::save(cx, &self.tournament, &round)
    }

    /// The table of each entry in the round, once it is known that nobody has two.
    fn check_places(&self, cx: &mut Cx, number: i32, file: &FileRound) -> Result<HashMap<EntryId, i32>> {
        let mut tables = matches::tables(cx.db, self.tournament.id, number..=number)?;
        tables.retain(|it| {
            it.status != MatchStatus::Cancelled && it.table_number.is_some_and(|n| !file.tables.contains_key(&n))
        });
        let (mut of_entry, mut of_player) = (HashMap::new(), HashMap::new());
        for table in &tables {
            of_entry.extend(table.lineup.entries.iter().map(|&entry| (entry, table.table_number.unwrap_or(0))));
            of_player.extend(table.lineup.players.iter().map(|&player| (player, table.table_number.unwrap_or(0))));
        }
        for (&own, seat) in file.tables.iter().flat_map(|(table, seats)| seats.iter().map(move |seat| (table, seat))) {
            let others = [of_player.insert(seat.player, own), of_entry.insert(seat.entry, own).filter(|&it| it != own)];
            if let Some(table) = others.into_iter().flatten().next() {
                return Err(refuse_row(Code::ImportConflict, seat.row, say!("import-seated-elsewhere", table = table)));
            }
        }
        Ok(of_entry)
    }

    /// An adjustment that the entry has already stands for one such row.
    fn adjustments(&mut self, cx: &mut Cx, rows: &[Row<Record>]) -> Result<()> {
        let mut unmatched = BTreeMap::<_, u32>::new();
        for stored in store::adjustments::all(cx.db, self.tournament.id)? {
            *unmatched.entry((stored.entry_id, stored.points.0, stored.reason)).or_default() += 1;
        }
        for row in rows {
            let Record::Adjustment { player, points, reason, .. } = &row.value else { continue };
            let entry_id = self.enter(cx, row.number, &[player])?;
            let (points, reason) = (points.clone(), reason.as_deref().unwrap_or(DEFAULT_REASON).to_owned());
            match unmatched.get_mut(&(entry_id, points.clone(), reason.clone())) {
                Some(count @ 1..) => *count -= 1,
                _ => {
                    let new = NewAdjustment { id: None, entry_id, points, reason };
                    adjustments::create(cx, self.tournament.id, new).map_err(at_row(row.number))?;
                    self.report.adjustments_added += 1;
                }
            }
        }
        Ok(())
    }
}
