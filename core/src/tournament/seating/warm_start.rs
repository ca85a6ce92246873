//! The groups that a search starts from: a design, or an earlier plan, fitted to the field.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::designs::{Design, circle_round, whist_rounds};
use super::field::Field;
use super::layout::Lineup;
use super::{Entry, Pairing, Rng, Round};

/// The effort allowed for fitting a design to the wishes, in comparisons of one pair in one round.
const RELABELLING_STEPS: usize = 400_000;

/// For each round, the groups of positions that should sit together. It may end before the night does.
pub type WarmStart = Vec<Vec<Vec<Entry>>>;

/// Returns the groups of a design with a point for every seat, as if all tables had the largest size.
///
/// Points that get no entry make the smaller tables.
pub fn from_design(field: &Field, rounds: usize, rng: &mut Rng) -> WarmStart {
    if field.pairing == Pairing::Mixer {
        return for_mixer(field, rounds, rng);
    }
    let size = field.layout.sizes().max().unwrap_or(2);
    // Whoever is paired with the spare point of a circle has the bye.
    let tables = if size == 2 { field.len().div_ceil(2) } else { field.layout.tables().len() };
    let spare = (size * tables).saturating_sub(field.len());
    let design = match spare < size {
        true => Design::new(size, tables, rounds, rng),
        false => Design::transversal(size, tables, rounds, rng),
    };
    let mut warm_start = WarmStart::new();
    // A night that outlasts its design is not helped by it, unless it has brought almost everyone together.
    let again = (design.rounds.len() + 1) * (size - 1) >= design.points();
    while warm_start.len() < rounds && (again || warm_start.is_empty()) {
        let labels = label(field, &design, spare, rng);
        let group = |table: &[usize]| table.iter().map(|&at| labels[at]).filter(|&label| label < field.len()).collect();
        warm_start.extend(design.rounds.iter().map(|round| round.chunks(size).map(group).collect()));
    }
    warm_start
}

/// Returns a position for each point of a design, or a number past the field for a spare point.
///
/// Relabelling adds no repeat, so it is a free way to meet wishes. Those who should not meet are put on points that do
/// not, and so are the spare ones: two of them at one table would leave it too small.
fn label(field: &Field, design: &Design, spare: usize, rng: &mut Rng) -> Vec<usize> {
    let mut labels: Vec<_> = (0..field.len() + spare).collect();
    let movable = if spare < design.size { labels.len() } else { field.len() };
    labels[..movable].shuffle(rng);
    let mut separated = field.constraints.separated_pairs(RELABELLING_STEPS / design.rounds.len());
    separated.extend((field.len()..movable).flat_map(|high| (field.len()..high).map(move |low| (low, high))));
    if separated.is_empty() {
        return labels;
    }
    let mut tables_of = vec![Vec::new(); labels.len()];
    for (slot, &point) in design.rounds.iter().flat_map(|round| round.iter().enumerate()) {
        tables_of[point].push(slot / design.size);
    }
    let mut point_of = vec![0; labels.len()];
    labels.iter().enumerate().for_each(|(point, &label)| point_of[label] = point);
    let clashing = |point_of: &[usize]| -> Vec<_> {
        let meet = |one: usize, other: usize| tables_of[one].iter().zip(&tables_of[other]).any(|(a, b)| a == b);
        separated.iter().filter(|&&(one, other)| meet(point_of[one], point_of[other])).collect()
    };
    let mut clashes = clashing(&point_of);
    for _ in 0..(RELABELLING_STEPS / (separated.len() * design.rounds.len())).min(movable * movable * 4) {
        let Some(&&(one, other)) = clashes.get(rng.random_range(0..clashes.len().max(1))) else { break };
        let clashing_label = if rng.random() { one } else { other };
        let random_label = rng.random_range(0..movable);
        point_of.swap(clashing_label, random_label);
        match clashing(&point_of) {
            after if after.len() <= clashes.len() => clashes = after,
            _ => point_of.swap(clashing_label, random_label),
        }
    }
    point_of.iter().enumerate().for_each(|(label, &point)| labels[point] = label);
    labels
}

/// Returns a whist tournament, or else partners by the circle method and opponents at random.
///
/// It returns no groups unless every side of the preferred table is a pair.
fn for_mixer(field: &Field, rounds: usize, rng: &mut Rng) -> WarmStart {
    let shape = &field.shapes[0];
    if shape.sides().iter().any(|side| side.len() != 2) {
        return WarmStart::new();
    }
    let mut labels: Vec<_> = (0..field.len()).collect();
    labels.shuffle(rng);
    let seat = |pairs: &[[Entry; 2]]| {
        let mut table = vec![0; shape.size()];
        shape.sides().iter().flatten().zip(pairs.as_flattened()).for_each(|(&slot, &entry)| table[slot] = entry);
        table
    };
    let whist = if field.layout.sizes().all(|size| size == 4) { whist_rounds(field.len(), rng) } else { None };
    let round = |round: usize| {
        let mut pairs: Vec<[Entry; 2]>;
        if let Some(whist) = &whist {
            pairs = whist[round % whist.len()].iter().map(|pair| pair.map(|point| labels[point])).collect();
        } else {
            let circle = circle_round(field.len().next_multiple_of(2), round);
            pairs = circle.chunks(2).filter_map(|pair| Some([*labels.get(pair[0])?, *labels.get(pair[1])?])).collect();
            pairs.shuffle(rng);
        }
        pairs.chunks_exact(shape.sides().len()).map(seat).collect()
    };
    (0..rounds).map(round).collect()
}

/// Returns the groups of the `plan` that was made for the `opening` field, filled with those who are here now.
///
/// Entries take the roles that they really had in the `first` round, and newcomers those of entries that have left.
pub fn from_plan(field: &Field, opening: &Field, plan: &[Lineup], first: &Round) -> WarmStart {
    let mut entry_of_role: Vec<_> = (0..opening.len()).map(|role| opening.entry(role)).collect();
    if !opening.seats_like(&plan[0], first) {
        let mut roles: Vec<_> = opening.tables(&plan[0]).collect();
        let mut tables: Vec<_> = first.tables.iter().collect();
        roles.sort_by_key(|table| table.len());
        tables.sort_by_key(|table| table.len());
        let roles = roles.into_iter().flatten().chain(&plan[0][opening.layout.seated()..]);
        roles
            .zip(tables.into_iter().flatten().chain(&first.byes))
            .for_each(|(&role, &entry)| entry_of_role[role] = entry);
    }
    let mut newcomers = (0..field.len()).filter(|&position| opening.position(field.entry(position)).is_none());
    let position_of_role: Vec<_> =
        entry_of_role.into_iter().map(|entry| field.position(entry).or_else(|| newcomers.next())).collect();
    let group = |table: &[Entry]| table.iter().filter_map(|&role| position_of_role[role]).collect();
    plan.iter().map(|lineup| opening.tables(lineup).map(group).collect()).collect()
}
