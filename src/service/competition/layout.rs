//! The tables that a tournament may use, and how entries fill their seats.

use crate::model::{EntryId, Lineup, Pairing};
use crate::rules::{Json, Rules, Seat, Setup};
use crate::service::{Code, Error, Result, games, input};
use crate::store::entries::EntryRow;
use crate::store::tournaments::TournamentRow;
use crate::tournament::seating::Shape;
use crate::tournament::standings::Scoring;

/// The seats of each side of a table.
type Sides = Vec<Vec<Seat>>;

pub struct Layout {
    /// The sides of each table size, in order of preference. The list is never empty.
    tables: Vec<Sides>,
    pub fewest_is_best: bool,
}

impl Layout {
    /// Returns the layout of the stage at this index.
    pub fn of(tournament: &TournamentRow, stage: usize) -> Result<Layout> {
        let settings = &tournament.settings;
        Layout::new(games::rules_of(&tournament.game)?, &settings.options, &settings.rules(stage).table_sizes)
    }

    pub fn new(game: &dyn Rules, options: &Json, sizes: &[u8]) -> Result<Layout> {
        let allowed = shared_tables(game, options)?;
        let wrong = sizes.iter().position(|size| !allowed.contains(size)).or(input::first_repeat(sizes));
        if wrong.is_some() || sizes.is_empty() {
            let pointer = wrong.map_or("/table_sizes".to_owned(), |index| format!("/table_sizes/{index}"));
            return Err(Error::invalid(pointer, say!("table-sizes-allowed", sizes = input::listed(&allowed))));
        }
        let tables = sizes.iter().map(|&size| sides(game, options, size)).collect::<Result<_>>()?;
        let best = game.open(&setup(options, sizes[0]))?.best();
        Ok(Layout { tables, fewest_is_best: best == crate::rules::Best::Lowest })
    }

    pub fn side_counts(&self) -> Vec<usize> {
        self.tables.iter().map(Vec::len).collect()
    }

    pub fn check_pairing(&self, pairing: Pairing) -> Result<()> {
        match pairing {
            Pairing::RoundRobin if self.tables[0].len() != 2 => Err(say!("seating-needs-two-sides")),
            Pairing::Mixer if self.team_size() == 1 => Err(say!("seating-needs-partners")),
            _ => Ok(()),
        }
        .map_err(|message| Error::invalid("/pairing", message))
    }

    /// Returns how many players a fixed team has, which is 1 where the game has no partnerships.
    pub fn team_size(&self) -> usize {
        self.tables[0].iter().map(Vec::len).max().unwrap_or(1)
    }

    /// Returns the table shapes for these entries. A team takes one slot, which is a side; a single player's is a seat.
    pub fn shapes<'a>(&self, entries: impl IntoIterator<Item = &'a EntryRow>) -> Result<Vec<Shape>> {
        let mut sizes = entries.into_iter().map(|entry| entry.players.len());
        let size = sizes.next().unwrap_or(1);
        let shapes = self.shapes_for(size);
        if shapes.is_empty() || sizes.any(|other| other != size) {
            return Err(Code::CannotSeat.because(say!("entries-mixed")));
        }
        Ok(shapes)
    }

    /// Returns the table shapes for entries of this many players.
    pub fn shapes_for(&self, size: usize) -> Vec<Shape> {
        let shapes =
            self.tables.iter().filter(|sides| size == 1 || is_for_teams(sides, size)).map(|sides| match size {
                1 => Shape::with_sides(&side_by_seat(sides)),
                _ => Shape::solo(sides.len()),
            });
        shapes.flatten().collect()
    }

    /// Seats the entries of one table of [`Layout::shapes`], given by slot.
    pub fn lineup(&self, slots: &[&EntryRow]) -> Lineup {
        let size = slots.first().map_or(1, |entry| entry.players.len());
        let mut seated: Vec<_> =
            slots.iter().flat_map(|entry| entry.players.iter().map(|&player| (player, entry.id))).collect();
        if let Some(sides) = self.tables.iter().find(|it| size > 1 && it.len() == slots.len() && is_for_teams(it, size))
        {
            for (seat, person) in sides.iter().flatten().zip(seated.clone()) {
                seated[seat.index()] = person;
            }
        }
        let (players, entries) = seated.into_iter().unzip();
        Lineup { players, entries }
    }
}

/// Returns the game's usual table size and, where everyone plays alone, neighbouring sizes for the remainder.
///
/// A round robin gets one size alone, which has two sides if the game has such a table.
pub fn default_sizes(game: &dyn Rules, options: &Json, pairing: Pairing, scoring: &Scoring) -> Result<Vec<u8>> {
    let usual = game.usual_seats(options)?.max(2);
    let allowed = shared_tables(game, options)?;
    let side_count = |size| sides(game, options, size).map_or(0, |sides| sides.len());
    if pairing == Pairing::RoundRobin {
        let two_sided = [usual].into_iter().chain(allowed).find(|&size| side_count(size) == 2);
        return Ok(vec![two_sided.unwrap_or(usual)]);
    }
    let all_alone = |size: u8| allowed.contains(&size) && side_count(size) == usize::from(size);
    let spare = [usual + 1, usual - 1].into_iter().find(|&size| all_alone(usual) && all_alone(size));
    let mut sizes = Vec::from_iter([usual].into_iter().chain(spare));
    // Fours and fives cannot seat 6, 7 or 11. Points that are given for those two sizes alone must still be taken.
    if sizes == [4, 5] && all_alone(3) && scoring.validate(&[3]).is_ok() {
        sizes.push(3);
    }
    Ok(sizes)
}

pub(in crate::service) fn shared_tables(game: &dyn Rules, options: &Json) -> Result<Vec<u8>> {
    Ok(game.table_sizes(options)?.into_iter().filter(|&size| size >= 2).collect())
}

fn setup(options: &Json, seats: u8) -> Setup {
    Setup { seats, options: Some(options.clone()), ..Setup::default() }
}

fn sides(game: &dyn Rules, options: &Json, seats: u8) -> Result<Sides> {
    Ok(game.open(&setup(options, seats))?.sides())
}

fn is_for_teams(sides: &Sides, size: usize) -> bool {
    sides.iter().all(|side| side.len() == size)
}

fn side_by_seat(sides: &Sides) -> Vec<usize> {
    let mut seats: Vec<_> =
        sides.iter().enumerate().flat_map(|(side, seats)| seats.iter().map(move |&seat| (seat, side))).collect();
    seats.sort_unstable();
    seats.into_iter().map(|(_, side)| side).collect()
}

/// Refuses a lineup in which the players of one entry are not all on one side.
pub(in crate::service) fn check_partners(lineup: &Lineup, sides: &[Vec<Seat>]) -> Result<()> {
    let side_of = |seat: usize| sides.iter().position(|side| side.contains(&Seat(seat as u8)));
    let first_seat = |entry: &EntryId| lineup.entries.iter().position(|other| other == entry).unwrap_or(0);
    match lineup.entries.iter().enumerate().find(|&(seat, entry)| side_of(seat) != side_of(first_seat(entry))) {
        Some((seat, _)) => Err(Error::invalid(format!("/players/{seat}"), say!("partners-apart"))),
        None => Ok(()),
    }
}
