//! The initial solution for a round. It is fair in its byes and odd tables, and leaves who has met to the search.

use std::cmp::Reverse;

use super::field::Field;
use super::layout::Lineup;
use super::meetings_and_turns::Turns;
use super::{Entry, SeatingError};

/// Seats the field in the given `order`, the last of which are first in line for a bye or an odd table.
///
/// The groups in `keep` stay together as far as the tables allow.
pub fn lineup(field: &Field, turns: &[Turns], order: &[Entry], keep: &[Vec<Entry>]) -> Result<Lineup, SeatingError> {
    let mut kept = vec![false; field.len()];
    keep.iter().filter(|group| group.len() > 1).flatten().for_each(|&entry| kept[entry] = true);
    let mut byes: Vec<_> = order.iter().rev().copied().collect();
    byes.sort_by_key(|&entry| (turns[entry].byes, kept[entry]));
    byes.truncate(field.len() - field.layout.seated());
    let mut placed = vec![false; field.len()];
    byes.iter().for_each(|&entry| placed[entry] = true);

    let slots = field.layout.tables();
    let mut tables = vec![Vec::new(); slots.len()];
    let mut free: Vec<_> = (0..slots.len()).collect();
    free.sort_by_key(|&table| slots[table].len());

    // Fixed groups are seated first, because the search never moves their members to another table.
    for (number, group) in field.constraints.fixed_groups() {
        let group: Vec<_> = group.iter().copied().filter(|&entry| !placed[entry]).collect();
        let smallest_that_fits = free.partition_point(|&table| slots[table].len() < group.len());
        if smallest_that_fits == free.len() {
            return Err(SeatingError::TableOverfull { table: number });
        }
        group.iter().for_each(|&entry| placed[entry] = true);
        tables[free.remove(smallest_that_fits)] = group;
    }

    let mut groups: Vec<Vec<_>> =
        keep.iter().map(|group| group.iter().copied().filter(|&entry| !placed[entry]).collect()).collect();
    groups.sort_by_key(|group| Reverse(group.len()));
    for (mut group, &table) in groups.into_iter().zip(free.iter().rev()) {
        group.truncate(slots[table].len());
        group.iter().for_each(|&entry| placed[entry] = true);
        tables[table] = group;
    }

    let mut waiting: Vec<_> = order.iter().copied().filter(|&entry| !placed[entry]).collect();
    let vacancies = |odd: bool| -> usize {
        let of_kind = slots.iter().zip(&tables).filter(|(slots, _)| field.is_odd(slots.len()) == odd);
        of_kind.map(|(slots, table)| slots.len() - table.len()).sum()
    };
    let mut for_odd_tables = waiting.clone();
    for_odd_tables.sort_by_key(|&entry| Reverse(turns[entry].odd_tables));
    for_odd_tables.drain(..vacancies(false));
    for_odd_tables.iter().for_each(|&entry| placed[entry] = true);
    waiting.retain(|&entry| !placed[entry]);

    let mut queues = [waiting.into_iter(), for_odd_tables.into_iter()];
    let mut lineup = Vec::with_capacity(field.len());
    for (slots, table) in slots.iter().zip(tables) {
        lineup.extend(table.into_iter().chain(&mut queues[usize::from(field.is_odd(slots.len()))]).take(slots.len()));
    }
    lineup.extend(byes);
    Ok(lineup)
}
