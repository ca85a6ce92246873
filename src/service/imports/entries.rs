//! Stores who a file enters, and takes out those whom a corrected file no longer has.

use std::collections::{HashMap, HashSet};

use super::refusals::{at_row, refuse_row};
use super::state::{Displacement, Import};
use crate::files::{Attendance, Entered, Person, ResultRecord, Row};
use crate::model::WarningCode;
use crate::model::names::name_key;
use crate::model::{EntryId, EntryStatus, Member, PlayerId};
use crate::service::players::Names;
use crate::service::tournaments::entries::{self, NewEntry};
use crate::service::tournaments::waiting_list;
use crate::service::tournaments::{self, adjustments, members};
use crate::service::{Code, Cx, Result, input};
use crate::store;

/// One entry as the file's `entry` rows have it.
struct Side<'a> {
    row: u32,
    entered: &'a Entered,
    players: Vec<PlayerId>,
}

impl Import<'_> {
    pub(super) fn entries(&mut self, cx: &mut Cx, rows: &[Row<ResultRecord>]) -> Result<()> {
        cx.make_way_for(rows.len())?;
        let sides = self.sides(rows);
        self.take_seed(cx, &sides)?;
        let listed: HashSet<_> = sides.iter().flat_map(|side| side.players.iter().copied()).collect();
        let mut numbers: HashSet<_> = self.entries.values().map(|entry| entry.number).collect();
        for side in &sides {
            cx.make_way_if_due()?;
            let number = side.entered.lot_number.map(|number| number as i32);
            let id = match self.entry_with(&side.players) {
                Some(id) => self.take_status(cx, id, side).map(|()| id)?,
                None => match self.entry_to_correct(side, &listed) {
                    Some(id) => self.correct_players(cx, id, side).map(|()| id)?,
                    None => self.add(cx, side.row, self.new_entry(side), number.filter(|it| !numbers.contains(it)))?,
                },
            };
            self.take_profile(cx, id, side)?;
            numbers.insert(self.entries[&id].number);
            if number.is_some_and(|number| number != self.entries[&id].number) {
                let name = side.entered.player.name.clone();
                self.report.warn(side.row, WarningCode::LotDiffers, |message| message.with("name", name));
            }
        }
        self.take_members(cx, rows)
    }

    /// Returns the entry that has this person, and makes one if there is none.
    pub(super) fn enter(&mut self, cx: &mut Cx, row: u32, person: &Person) -> Result<EntryId> {
        let players = vec![self.people.id(person)];
        match self.entry_with(&players) {
            Some(id) => Ok(id),
            None => self.add(cx, row, NewEntry { players, ..NewEntry::default() }, None),
        }
    }

    /// Groups the file's `entry` rows into sides. Rows that begin with the same player are of one side.
    fn sides<'r>(&self, rows: &'r [Row<ResultRecord>]) -> Vec<Side<'r>> {
        let mut sides = Vec::<Side>::new();
        let mut index_of = HashMap::new();
        for row in rows {
            let ResultRecord::Entry(entered) = &row.value else { continue };
            let first = self.people.id(&entered.player);
            let index = *index_of.entry(first).or_insert(sides.len());
            if index == sides.len() {
                sides.push(Side { row: row.number, entered, players: vec![first] });
            }
            let partner = entered.partner.as_ref().map(|partner| self.people.id(partner));
            let players = &mut sides[index].players;
            players.extend(partner.filter(|partner| !players[1..].contains(partner)));
        }
        sides
    }

    fn new_entry(&self, side: &Side) -> NewEntry {
        let Entered { team, ranked, .. } = side.entered.clone();
        NewEntry {
            players: side.players.clone(),
            status: side.status(),
            name: self.own_name(side).cloned(),
            team,
            ranked,
            ..NewEntry::default()
        }
    }

    /// Returns the entry's name in the file. An older file must not bring back one that a deletion has taken away.
    fn own_name<'s>(&self, side: &Side<'s>) -> Option<&'s String> {
        let is_nameless = matches!(side.players[..], [only] if self.people.is_deleted(only));
        side.entered.name.as_ref().filter(|name| !is_nameless && !self.people.has_erased_name(name))
    }

    fn entry_with(&self, players: &[PlayerId]) -> Option<EntryId> {
        let entry = self.entry_of.get(&players[0]).copied();
        entry.filter(|entry| players.iter().all(|player| self.entry_of.get(player) == Some(entry)))
    }

    fn add(&mut self, cx: &mut Cx, row: u32, new: NewEntry, number: Option<i32>) -> Result<EntryId> {
        self.check_side(row, &new.players)?;
        let entry = entries::add(cx, &self.tournament, new, number).map_err(at_row(row))?;
        self.entry_of.extend(entry.players.iter().map(|&player| (player, entry.id)));
        self.report.entries_created += 1;
        Ok(self.entries.entry(entry.id).or_insert(entry).id)
    }

    fn check_side(&self, row: u32, players: &[PlayerId]) -> Result<()> {
        if input::first_repeat(players).is_some() {
            return Err(refuse_row(Code::BadFile, row, say!("player-twice")));
        }
        entries::check_size(&self.tournament, players).map_err(at_row(row))
    }

    /// Finds the entry that a side corrects: the only one that shares a player with it, and whose others are gone.
    fn entry_to_correct(&self, side: &Side, listed: &HashSet<PlayerId>) -> Option<EntryId> {
        let mut sharing = side.players.iter().filter_map(|player| self.entry_of.get(player));
        let id = *sharing.next().filter(|&first| self.replace && sharing.all(|other| other == first))?;
        let stays_or_is_gone = |player| side.players.contains(player) || !listed.contains(player);
        self.entries[&id].players.iter().all(stays_or_is_gone).then_some(id)
    }

    fn correct_players(&mut self, cx: &mut Cx, id: EntryId, side: &Side) -> Result<()> {
        self.check_side(side.row, &side.players)?;
        let mut entry = self.entries[&id].clone();
        for player in std::mem::replace(&mut *entry.players, side.players.clone()) {
            self.entry_of.remove(&player);
        }
        self.entry_of.extend(side.players.iter().map(|&player| (player, id)));
        // The file now says who its members were, if it has had others.
        entry.members.clear();
        let status = side.status().unwrap_or(entry.status);
        waiting_list::set_status(cx, &mut entry, status);
        entries::enrol(cx, &entry).map_err(at_row(side.row))?;
        self.save(cx, entry)
    }

    fn save(&mut self, cx: &mut Cx, entry: store::entries::EntryRow) -> Result<()> {
        entries::save(cx, &self.tournament, &entry)?;
        self.entries.insert(entry.id, entry);
        self.report.entries_changed += 1;
        Ok(())
    }

    fn take_status(&mut self, cx: &mut Cx, id: EntryId, side: &Side) -> Result<()> {
        let mut entry = self.entries[&id].clone();
        let Some(status) = side.status().filter(|&status| status != entry.status) else { return Ok(()) };
        // Where there is a sign-up, players set their own status, and a file knows nothing of that.
        if (self.had_begun || self.tournament.settings.signup.is_some()) && !self.replace {
            let name = side.entered.player.name.clone();
            self.report.warn(side.row, WarningCode::StatusKept, |message| message.with("name", name));
            return Ok(());
        }
        waiting_list::set_status(cx, &mut entry, status);
        self.save(cx, entry)
    }

    /// Takes the name, the team and `ranked` that the file states. Only `replace` overwrites a name or a team.
    fn take_profile(&mut self, cx: &mut Cx, id: EntryId, side: &Side) -> Result<()> {
        let Entered { team, ranked, .. } = side.entered;
        let name = self.own_name(side);
        let mut entry = self.entries[&id].clone();
        let profile = &mut *entry.profile;
        let mut is_kept = false;
        for (stored, stated) in [(&mut profile.name, name), (&mut profile.team, team.as_ref())] {
            match (&stored, stated) {
                (_, None) => {}
                (Some(own), Some(stated)) if name_key(own) == name_key(stated) => {}
                (Some(_), _) if !self.replace => is_kept = true,
                _ => *stored = stated.cloned(),
            }
        }
        match ranked.filter(|&ranked| ranked == profile.unranked) {
            Some(_) if self.had_begun && !self.replace => is_kept = true,
            Some(ranked) => profile.unranked = !ranked,
            None => {}
        }
        if is_kept {
            self.report
                .warn(side.row, WarningCode::ProfileKept, |it| it.with("name", side.entered.player.name.clone()));
        }
        if entry.profile == self.entries[&id].profile { Ok(()) } else { self.save(cx, entry) }
    }

    fn take_seed(&mut self, cx: &mut Cx, sides: &[Side]) -> Result<()> {
        let mut stated = sides.iter().filter_map(|side| Some((side.row, side.entered.lot_seed?)));
        let Some((first_row, seed)) = stated.next() else { return Ok(()) };
        if let Some((row, _)) = stated.find(|&(_, other)| other != seed) {
            return Err(refuse_row(Code::BadFile, row, say!("import-seeds-disagree", other = first_row)));
        } else if seed == self.tournament.settings.seed {
            return Ok(());
        } else if self.had_begun && !self.replace {
            return Err(refuse_row(Code::ImportConflict, first_row, say!("import-seed-differs")));
        }
        self.tournament.settings.seed = seed;
        self.report.seed_changed = true;
        tournaments::rows::save(cx, self.tournament.clone()).map(drop)
    }

    /// Adds the members whom the file lists and an entry lacks. What is stored of its members is kept.
    fn take_members(&mut self, cx: &mut Cx, rows: &[Row<ResultRecord>]) -> Result<()> {
        let mut stated = HashMap::<_, Vec<_>>::new();
        for row in rows {
            let ResultRecord::Member { from_round, player, entry } = &row.value else { continue };
            let member = Member { player_id: self.people.id(player), from_round: *from_round as i32 };
            stated.entry(self.enter(cx, row.number, entry)?).or_default().push(member);
        }
        for (id, stated) in stated {
            let mut entry = self.entries[&id].clone();
            let unlisted = Vec::from_iter(entry.players.iter().map(|&player_id| Member { player_id, from_round: 1 }));
            for member in stated.into_iter().chain(unlisted) {
                if entry.members.iter().all(|known| known.player_id != member.player_id) {
                    members::admit(&mut entry, member);
                }
            }
            if entry.members != self.entries[&id].members {
                self.save(cx, entry)?;
            }
        }
        Ok(())
    }

    /// Returns the entries that have a table, a bye or a score in any round.
    pub(super) fn placed_entries(&self, cx: &mut Cx) -> Result<HashSet<EntryId>> {
        let id = self.tournament.id;
        let rounds = 1..=self.tournament.rounds_seated;
        let seated = store::matches::tables(cx.db, id, rounds.clone())?.into_iter().flat_map(|it| it.lineup.0.entries);
        let rounds = store::rounds::range(cx.db, id, rounds)?;
        let scored = rounds.iter().flat_map(|round| &*round.scores).map(|score| score.entry_id);
        Ok(seated.chain(scored).chain(rounds.iter().flat_map(|round| round.draw.byes.iter().copied())).collect())
    }

    /// Removes each entry that has lost its last place and that the file does not name.
    ///
    /// Such an entry was a misspelling or a mistake.
    pub(super) fn remove_displaced(&mut self, cx: &mut Cx) -> Result<()> {
        if self.displaced.is_empty() {
            return Ok(());
        }
        let named = self.named_entries();
        let placed = self.placed_entries(cx)?;
        for (id, Displacement { row, heir }) in std::mem::take(&mut self.displaced) {
            if named.contains(&id) || placed.contains(&id) {
                continue;
            }
            let name = self.name_of(cx, id)?;
            let heir_name = heir.map(|heir| self.name_of(cx, heir)).transpose()?;
            if let Some(heir) = heir {
                for mut adjustment in store::adjustments::of_entry(cx.db, id)? {
                    adjustment.entry_id = heir;
                    adjustments::save(cx, &self.tournament, &adjustment)?;
                }
            }
            entries::pass_on(cx, &self.tournament, id, heir)?;
            entries::remove(cx, &self.tournament, &self.entries[&id])?;
            self.report.entries_removed += 1;
            self.report.warn(row, WarningCode::EntryRemoved, |message| {
                let heirs = usize::from(heir_name.is_some());
                message.with("name", name).with("heirs", heirs).with("heir", heir_name.unwrap_or_default())
            });
        }
        Ok(())
    }

    pub(super) fn name_of(&self, cx: &mut Cx, entry: EntryId) -> Result<String> {
        let players = &self.entries[&entry].players;
        Ok(Names::load(cx, self.tournament.club_id, players.iter().copied())?.plain(players).join(" & "))
    }
}

impl Side<'_> {
    fn status(&self) -> Option<EntryStatus> {
        self.entered.attendance.map(|attendance| match attendance {
            Attendance::Active => EntryStatus::Active,
            Attendance::Away => EntryStatus::Away,
            Attendance::Withdrawn => EntryStatus::Withdrawn,
            Attendance::Waiting => EntryStatus::Waiting,
        })
    }
}
