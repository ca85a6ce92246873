//! Changes to single tables of a seated round: another table, a swap, a substitute.

use serde::Deserialize;
use utoipa::ToSchema;

use super::entries as entry_service;
use super::new_tables::{check_not_begun, create, start_again};
use super::roster::{NewTable, Roster, not_among};
use super::rounds::{self, Round};
use super::rows::lock_unfinished;
use super::{members, score_rounds};
use crate::model::{EntryId, Lineup, MatchStatus, PlayerId, TournamentId};
use crate::service::competition::grouping::Grouping;
use crate::service::competition::knockout::consolation;
use crate::service::competition::snapshot::Snapshot;
use crate::service::matches::{Edit, saving};
use crate::service::{Action, Code, Cx, Error, Result, access, input, players};
use crate::store::matches::{self, MatchRow};
use crate::store::rounds::RoundRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{Lock, entries};

/// Two players who change places, each with their fixed partner if they have one.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Swap {
    /// The two players, of whom one may have a bye.
    #[schema(value_type = Vec<PlayerId>, min_items = 2, max_items = 2)]
    pub players: [PlayerId; 2],
}

/// Someone who plays a round in another's place. The score goes to the entry, the rating to the substitute.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Substitution {
    /// Who has the seat now.
    pub player: PlayerId,
    pub substitute: PlayerId,
    /// Why the substitute plays, for the match's history.
    pub reason: Option<String>,
}

/// A round under change, with its matches locked.
struct Seated {
    tournament: TournamentRow,
    round: RoundRow,
    tables: Vec<MatchRow>,
}

impl Seated {
    fn lock(cx: &mut Cx, tournament: TournamentRow, number: i32) -> Result<Seated> {
        let round = rounds::find(cx, tournament.id, number)?;
        score_rounds::refuse_if_scored(&round)?;
        Ok(Seated { tables: matches::of_round(cx.db, tournament.id, number, Lock::Exclusive)?, tournament, round })
    }

    /// Returns the indexes of the table and the seat that are `wanted`. A cancelled table holds nobody.
    fn find(&self, wanted: impl Fn(PlayerId, EntryId) -> bool) -> Option<(usize, usize)> {
        let playing = self.tables.iter().enumerate().filter(|(_, table)| table.status != MatchStatus::Cancelled);
        playing.into_iter().find_map(|(index, table)| {
            let Lineup { players, entries } = &*table.lineup;
            Some((index, (0..players.len()).find(|&seat| wanted(players[seat], entries[seat]))?))
        })
    }

    fn seated_at(&self, table: usize) -> Error {
        Code::RoundConflict.because(say!("seated-twice", table = self.tables[table].table_number.unwrap_or(0)))
    }

    fn reseat(&mut self, cx: &mut Cx, table: usize, lineup: Lineup, reason: Option<String>) -> Result<()> {
        let mut edit = Edit::of(self.tables[table].clone(), Some(self.tournament.clone()))?;
        if lineup != *edit.row.lineup {
            let newcomers = lineup.seats().filter(|(player, _)| !edit.row.lineup.players.contains(player));
            members::note_seats(cx, &self.tournament, self.round.number, newcomers)?;
            edit.seat(cx, lineup, reason)?;
        }
        self.tables[table] = saving::save_without_advancement(cx, edit)?;
        Ok(())
    }

    fn is_final(&self) -> bool {
        consolation::is_final(&Vec::from_iter(self.tables.iter().map(MatchRow::table_row)), &self.round.draw)
    }

    fn add(&mut self, cx: &mut Cx, number: i32, lineup: Lineup, was_final: bool) -> Result<()> {
        self.tables.push(create(cx, &self.tournament, &self.round, number, lineup)?);
        // In the first round nobody has been beaten yet, so there a new table makes the knockout larger.
        if self.round.draw.knockout.is_none() || self.round.number == 1 {
            return Ok(());
        }
        let snapshot = Snapshot::load(cx, &self.tournament, self.round.number - 1)?;
        let added = [(number, &self.tables[self.tables.len() - 1].lineup.entries[..])];
        let is_of_the_beaten = !consolation::find(&snapshot, &snapshot.names(cx)?, &self.round.draw, &added).is_empty();
        // A table that replaces a cancelled final leaves the round a final.
        let is_consolation = if was_final { !self.is_final() } else { is_of_the_beaten };
        if is_consolation {
            self.round.draw.consolation.push(number);
        }
        Ok(())
    }

    fn save_and_show(mut self, cx: &mut Cx) -> Result<Round> {
        let playing = self.tables.iter().filter(|table| table.status != MatchStatus::Cancelled);
        let tables = playing.map(|table| (table.table_number.unwrap_or(0), &table.lineup.entries[..]));
        Grouping::load(cx, self.tournament.id, self.round.draw.stage)?.settle(&mut self.round.draw, tables, &[])?;
        rounds::save(cx, &self.tournament, &self.round)?;
        rounds::one(cx, &self.tournament, self.round.number)
    }
}

/// Seats a table that has not begun anew, or adds one after the last. Whoever loses a seat is away for the round.
pub fn put(cx: &mut Cx, id: TournamentId, round: i32, number: i32, new: &NewTable) -> Result<Round> {
    let tournament = lock_unfinished(cx, id, Action::Organise)?;
    let mut seated = Seated::lock(cx, tournament, round)?;
    let index = seated.tables.iter().position(|table| table.table_number == Some(number));
    let next = seated.tables.last().and_then(|table| table.table_number).unwrap_or(0) + 1;
    if index.is_none() && number != next {
        return Err(Code::RoundConflict.because(say!("table-not-next", next = next)));
    }
    let old = index.map(|index| &seated.tables[index]).filter(|table| table.status != MatchStatus::Cancelled);
    let lineup = Roster::new(&entries::all(cx.db, id)?).lineup_keeping(cx, &new.players, old.map(|it| &*it.lineup))?;
    for (seat, person) in lineup.players.iter().zip(&lineup.entries).enumerate() {
        let found = seated.find(|player, entry| player == *person.0 || entry == *person.1);
        if let Some((table, _)) = found.filter(|&(table, _)| Some(table) != index) {
            return Err(seated.seated_at(table).about_player(*person.0).at(format!("/players/{seat}")));
        }
    }
    members::note_seats(cx, &seated.tournament, round, lineup.seats())?;
    let was_final = seated.is_final();
    seated.round.draw.byes.retain(|entry| !lineup.entries.contains(entry));
    match index.map(|index| (index, &seated.tables[index])) {
        None => seated.add(cx, number, lineup, was_final)?,
        Some((_, table)) if *table.lineup == lineup && table.status != MatchStatus::Cancelled => {}
        Some((index, table)) => {
            check_not_begun(table)?;
            let mut edit = Edit::of(table.clone(), Some(seated.tournament.clone()))?;
            start_again(cx, &seated.tournament, seated.round.draw.stage, &mut edit, lineup)?;
            seated.tables[index] = saving::save_without_advancement(cx, edit)?;
        }
    }
    seated.save_and_show(cx)
}

/// Where an entry is in a round, and who plays for it there.
struct Place {
    entry: EntryId,
    players: Vec<PlayerId>,
    /// The index of the entry's table, or `None` for a bye.
    table: Option<usize>,
}

pub fn swap(cx: &mut Cx, id: TournamentId, round: i32, swap: &Swap) -> Result<Round> {
    let tournament = lock_unfinished(cx, id, Action::Organise)?;
    let mut seated = Seated::lock(cx, tournament, round)?;
    let (first, second) = (place(cx, &seated, swap, 0)?, place(cx, &seated, swap, 1)?);
    if first.entry == second.entry || first.players.len() != second.players.len() {
        return Err(Error::invalid("/players", say!("swap-unlike")));
    }
    let other_of = |entry| [(&first, &second), (&second, &first)].into_iter().find(|(own, _)| own.entry == entry);
    let mut tables: Vec<_> = first.table.into_iter().chain(second.table).collect();
    tables.dedup();
    for table in tables {
        let old = seated.tables[table].lineup.0.clone();
        let mut new = old.clone();
        for (seat, &entry) in old.entries.iter().enumerate() {
            if let Some((_, other)) = other_of(entry) {
                let nth = old.entries[..seat].iter().filter(|&&earlier| earlier == entry).count();
                new.players[seat] = other.players[nth];
                new.entries[seat] = other.entry;
            }
        }
        seated.reseat(cx, table, new, None)?;
    }
    for bye in &mut seated.round.draw.byes {
        *bye = other_of(*bye).map_or(*bye, |(_, other)| other.entry);
    }
    seated.save_and_show(cx)
}

fn place(cx: &mut Cx, seated: &Seated, swap: &Swap, index: usize) -> Result<Place> {
    let wanted = swap.players[index];
    if let Some((table, seat)) = seated.find(|player, _| player == wanted) {
        check_not_begun(&seated.tables[table])?;
        let Lineup { players, entries } = &*seated.tables[table].lineup;
        let players = (0..players.len()).filter(|&at| entries[at] == entries[seat]).map(|at| players[at]).collect();
        return Ok(Place { entry: entries[seat], players, table: Some(table) });
    }
    let mut theirs = entries::of_player(cx.db, wanted)?.into_iter().map(|(_, entry)| entry);
    let Some(entry) = theirs.find(|entry| seated.round.draw.byes.contains(entry)) else {
        return Err(not_among(cx, wanted, "player-not-in-round").at(format!("/players/{index}")));
    };
    let players = entry_service::find(cx, seated.tournament.id, entry)?.players.0;
    match seated.find(|player, _| players.contains(&player)) {
        Some((table, _)) => Err(seated.seated_at(table).about_player(wanted).at(format!("/players/{index}"))),
        None => Ok(Place { entry, players, table: None }),
    }
}

/// Gives a player's seat to a substitute, even in a round that is over, since who played is a fact to be put right like
/// any other.
pub fn substitute(cx: &mut Cx, id: TournamentId, round: i32, change: &Substitution) -> Result<Round> {
    let tournament = access::tournament_row(cx, id, Action::Organise, Lock::Exclusive)?;
    let mut seated = Seated::lock(cx, tournament, round)?;
    players::rows::check_and_lock(cx, seated.tournament.club_id, &[change.substitute])
        .map_err(|error| error.at("/substitute"))?;
    let Some((table, seat)) = seated.find(|player, _| player == change.player) else {
        return Err(not_among(cx, change.player, "player-not-in-round").at("/player"));
    };
    if let Some((table, _)) = seated.find(|player, _| player == change.substitute) {
        return Err(seated.seated_at(table).about_player(change.substitute).at("/substitute"));
    }
    let mut lineup = seated.tables[table].lineup.0.clone();
    lineup.players[seat] = change.substitute;
    seated.reseat(cx, table, lineup, input::reason(change.reason.as_deref())?)?;
    seated.save_and_show(cx)
}
