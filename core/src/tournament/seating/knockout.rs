//! Rounds that only the best of each table survive.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::TableLayout;
use super::request::{check_distinct, check_round};
use super::wishes::number_tables;
use super::{Entry, Fixed, Round, SeatingError, Shape};

/// A knockout, known by its seeds. To go on with one later, build it again from [`Knockout::seeds`].
///
/// ```
/// use cardroom_core::tournament::seating::{Knockout, Shape};
///
/// let knockout = Knockout::new(&[7, 3, 5, 1, 0], Some(4), None, &[Shape::solo(2)?])?;
/// let semifinals = knockout.first_round()?;
/// assert_eq!(semifinals.tables, [[7, 1], [3, 5]]);
/// let finalists = knockout.advancing(&semifinals, &[vec![2, 1], vec![1, 1]])?;
/// assert_eq!(knockout.next_round(&[semifinals], &finalists)?.tables, [[3, 1]]);
/// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knockout {
    seeds: Vec<Entry>,
    /// For each seeded entry, its index in `seeds`.
    seed_of: BTreeMap<Entry, usize>,
    /// The number of entries that go on from each table.
    advance: usize,
    shapes: Vec<Shape>,
    /// For each fixed entry, its table.
    fixed: BTreeMap<Entry, usize>,
}

impl Knockout {
    /// Seeds the first `top` of the standings, by default all.
    ///
    /// `advance` go on from each table; by default half of the preferred table, rounded down.
    ///
    /// # Errors
    ///
    /// - [`SeatingError::NoTableSizes`] or [`SeatingError::TableSizeRepeated`] if the shapes are unusable.
    /// - [`SeatingError::ListedTwice`] or [`SeatingError::TooManyEntries`] if an entry is repeated or out of range.
    /// - [`SeatingError::AdvanceOutOfRange`] if nobody, or everybody, would go on from the preferred table.
    pub fn new(
        standings: &[Entry],
        top: Option<usize>,
        advance: Option<usize>,
        shapes: &[Shape],
    ) -> Result<Knockout, SeatingError> {
        Shape::check_list(shapes)?;
        check_distinct(standings.iter().copied())?;
        let size = shapes[0].size();
        let advance = advance.unwrap_or(size / 2);
        if !(1..size).contains(&advance) {
            return Err(SeatingError::AdvanceOutOfRange { most: size - 1 });
        }
        let seeds: Vec<_> = standings.iter().copied().take(top.unwrap_or(usize::MAX)).collect();
        let seed_of = seeds.iter().enumerate().map(|(seed, &entry)| (entry, seed)).collect();
        let shapes = if size == 2 { &shapes[..1] } else { shapes }.to_vec();
        Ok(Knockout { seeds, seed_of, advance, shapes, fixed: BTreeMap::new() })
    }

    /// Numbers the tables to suit these entries where it can. Who meets whom is for the seeds alone to decide.
    ///
    /// ```
    /// use cardroom_core::tournament::seating::{Fixed, Knockout, Shape};
    ///
    /// let knockout = Knockout::new(&[0, 1, 2, 3], None, None, &[Shape::solo(2)?])?;
    /// let round = knockout.with_fixed(&[Fixed { entry: 2, table: 0 }]).first_round()?;
    /// assert_eq!(round.tables, [[1, 2], [0, 3]]);
    /// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
    /// ```
    pub fn with_fixed(mut self, fixed: &[Fixed]) -> Knockout {
        self.fixed = fixed.iter().map(|fixed| (fixed.entry, fixed.table)).collect();
        self
    }

    /// Returns the entries that take part, best first.
    pub fn seeds(&self) -> &[Entry] {
        &self.seeds
    }

    /// Returns seeds, which are given best first, as a bracket for two sides lists them from top to bottom.
    ///
    /// ```
    /// use cardroom_core::tournament::seating::Knockout;
    ///
    /// assert_eq!(Knockout::as_drawn(&[1, 2, 3, 4, 5, 6]), [1, 4, 5, 2, 3, 6]);
    /// ```
    pub fn as_drawn<T: Copy>(seeds: &[T]) -> Vec<T> {
        let mut lines = vec![0];
        while lines.len() < seeds.len() {
            let last = 2 * lines.len() - 1;
            lines = lines.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        lines.into_iter().filter_map(|seed| seeds.get(seed).copied()).collect()
    }

    /// Returns whether a round of a knockout is its last, which is one with a single table and no byes.
    pub fn is_final(round: &Round) -> bool {
        round.tables.len() == 1 && round.byes.is_empty()
    }

    /// Seats all the seeds.
    ///
    /// # Errors
    ///
    /// Returns [`SeatingError::TooFewEntries`] if the seeds fill no table.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::tournament::seating::{Knockout, Shape};
    ///
    /// let knockout = Knockout::new(&[0, 1, 2, 3, 4, 5, 6], None, None, &[Shape::solo(3)?])?;
    /// let round = knockout.first_round()?;
    /// assert_eq!(round.byes, [0]);
    /// assert_eq!(round.tables, [[1, 4, 5], [2, 3, 6]]);
    /// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
    /// ```
    pub fn first_round(&self) -> Result<Round, SeatingError> {
        self.next_round(&[], &self.seeds)
    }

    /// Returns who goes on from a round, best seed first.
    ///
    /// `places` has each table's places by slot, and lower is better. A tie at the cut goes to the better seed. If too
    /// few would go on to fill a table, the best placed of the others join them.
    ///
    /// # Errors
    ///
    /// - [`SeatingError::PlacesDoNotFit`] unless `places` has one place for each slot of each table.
    /// - [`SeatingError::ListedTwice`], [`SeatingError::TooManyEntries`] or [`SeatingError::TableSizeOutOfRange`] if
    ///   the round is malformed.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::tournament::seating::{Knockout, Shape};
    ///
    /// let knockout = Knockout::new(&[0, 1, 2, 3], None, None, &[Shape::solo(2)?])?;
    /// let round = knockout.first_round()?;
    /// // 3 beats 0, and 1 ties with 2.
    /// assert_eq!(knockout.advancing(&round, &[vec![2, 1], vec![1, 1]])?, [1, 3]);
    /// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
    /// ```
    pub fn advancing(&self, round: &Round, places: &[Vec<usize>]) -> Result<Vec<Entry>, SeatingError> {
        self.advancing_without(round, places, &BTreeSet::new())
    }

    /// Returns who goes on from a round in which some entries forfeited. They never go on, however few are left.
    ///
    /// # Errors
    ///
    /// Fails as [`Knockout::advancing`] does.
    ///
    /// # Examples
    ///
    /// ```
    /// use std::collections::BTreeSet;
    ///
    /// use cardroom_core::tournament::seating::{Knockout, Shape};
    ///
    /// let knockout = Knockout::new(&[0, 1, 2, 3], None, None, &[Shape::solo(2)?])?;
    /// let round = knockout.first_round()?;
    /// // 0 was ahead of 3, but forfeited.
    /// assert_eq!(knockout.advancing_without(&round, &[vec![1, 2], vec![1, 2]], &BTreeSet::from([0]))?, [1, 3]);
    /// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
    /// ```
    pub fn advancing_without(
        &self,
        round: &Round,
        places: &[Vec<usize>],
        forfeited: &BTreeSet<Entry>,
    ) -> Result<Vec<Entry>, SeatingError> {
        check_round(round)?;
        if !round.tables.iter().map(Vec::len).eq(places.iter().map(Vec::len)) {
            return Err(SeatingError::PlacesDoNotFit);
        }
        let mut through = round.byes.clone();
        let mut out = Vec::new();
        for (table, places) in round.tables.iter().zip(places) {
            let mut ranked: Vec<_> =
                table.iter().zip(places).map(|(&entry, &place)| (place, self.seed(entry), entry)).collect();
            ranked.retain(|(.., entry)| !forfeited.contains(entry));
            ranked.sort_unstable();
            let cut = self.advance.min(table.len().saturating_sub(1)).min(ranked.len());
            through.extend(ranked.drain(..cut).map(|(.., entry)| entry));
            out.extend(ranked);
        }
        if !Knockout::is_final(round) {
            let smallest = self.shapes.iter().map(Shape::size).min().unwrap_or(0);
            let missing = smallest.saturating_sub(through.len());
            out.sort_unstable();
            through.extend(out.into_iter().take(missing).map(|(.., entry)| entry));
        }
        through.sort_by_key(|&entry| (self.seed(entry), entry));
        Ok(through)
    }

    /// Seats those who advanced and are still present, after the knockout rounds `played` so far.
    ///
    /// # Errors
    ///
    /// - [`SeatingError::KnockoutDecided`] if the last round played was the final.
    /// - [`SeatingError::ListedTwice`] or [`SeatingError::TooManyEntries`] if an entry is repeated or out of range.
    /// - [`SeatingError::TooFewEntries`] if those remaining fill no table.
    ///
    /// # Examples
    ///
    /// ```
    /// use cardroom_core::tournament::seating::{Knockout, SeatingError, Shape};
    ///
    /// let knockout = Knockout::new(&[0, 1, 2, 3], None, None, &[Shape::solo(2)?])?;
    /// let mut played = vec![knockout.first_round()?];
    /// played.push(knockout.next_round(&played, &[3, 1])?);
    /// assert!(Knockout::is_final(&played[1]));
    /// assert_eq!(knockout.next_round(&played, &[1]), Err(SeatingError::KnockoutDecided));
    /// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
    /// ```
    pub fn next_round(&self, played: &[Round], remaining: &[Entry]) -> Result<Round, SeatingError> {
        if played.last().is_some_and(Knockout::is_final) {
            return Err(SeatingError::KnockoutDecided);
        }
        check_distinct(remaining.iter().copied())?;
        let mut ranked = remaining.to_vec();
        ranked.sort_by_key(|&entry| (self.seed(entry), entry));
        let shapes = Shape::of_size(&self.shapes, ranked.len()).map_or(&self.shapes[..], std::slice::from_ref);
        let layout = TableLayout::best(ranked.len(), shapes)?;
        let Round { tables, byes } =
            if self.shapes[0].size() == 2 { self.bracket(played.len(), &ranked) } else { self.snake(&layout, &ranked) };
        let wanted = |table: &[Entry]| table.iter().find_map(|entry| self.fixed.get(entry).copied());
        Ok(Round { tables: number_tables(tables, wanted), byes })
    }

    /// Returns an entry's seed, where 0 is the best. An entry brought in by hand comes after all seeds.
    fn seed(&self, entry: Entry) -> usize {
        self.seed_of.get(&entry).copied().unwrap_or(usize::MAX)
    }

    /// Pairs entries by the first round's bracket. If seating by hand has broken that, those left get a new one.
    fn bracket(&self, played: usize, ranked: &[Entry]) -> Round {
        let seeded: Option<Vec<_>> = ranked.iter().map(|&entry| Some((*self.seed_of.get(&entry)?, entry))).collect();
        let lines = self.seeds.len().next_power_of_two();
        let lines_left = u32::try_from(played).ok().and_then(|played| lines.checked_shr(played)).unwrap_or(0);
        seeded.and_then(|seeded| pair_lines(&seeded, lines_left)).unwrap_or_else(|| {
            let reseeded: Vec<_> = ranked.iter().copied().enumerate().collect();
            pair_lines(&reseeded, ranked.len().next_power_of_two()).unwrap_or_default()
        })
    }

    /// Seats entries by snake seeding, which evens out the strength of tables and sides. The best seeds get the byes.
    fn snake(&self, layout: &TableLayout, ranked: &[Entry]) -> Round {
        let (byes, seated) = ranked.split_at(ranked.len() - layout.seated());
        // The best seeds get the smaller tables, where a larger share goes on.
        let mut sizes: Vec<_> = layout.sizes().collect();
        sizes.sort_unstable();
        let mut tables = deal_snaking(seated, &sizes);
        for table in &mut tables {
            let sides = Shape::of_size(&self.shapes, table.len()).map_or(&[][..], Shape::sides);
            let partners = deal_snaking(table, &sides.iter().map(Vec::len).collect::<Vec<_>>());
            for (&slot, entry) in sides.iter().flatten().zip(partners.into_iter().flatten()) {
                table[slot] = entry;
            }
        }
        Round { tables, byes: byes.to_vec() }
    }
}

/// Pairs seeds in a bracket that has `lines` lines left, unless two of them claim one line.
fn pair_lines(seeded: &[(usize, Entry)], lines: usize) -> Option<Round> {
    if lines < 2 {
        return None;
    }
    let mut taken = vec![false; lines];
    let mut matches = vec![Vec::new(); lines / 2];
    for &(seed, entry) in seeded {
        if std::mem::replace(&mut taken[line_among(lines, seed)], true) {
            return None;
        }
        matches[line_among(lines / 2, seed)].push(entry);
    }
    let (tables, byes): (Vec<_>, Vec<_>) = matches.into_iter().partition(|entries| entries.len() == 2);
    if tables.is_empty() { pair_lines(seeded, lines / 2) } else { Some(Round { tables, byes: byes.concat() }) }
}

/// Returns a seed's line once so many `lines` are left. The winner of a match takes over the line of its better seed.
pub(super) fn line_among(lines: usize, mut seed: usize) -> usize {
    while seed >= lines {
        seed = (seed + 1).next_power_of_two() - 1 - seed;
    }
    seed
}

/// Deals to the groups from first to last and back again, passing over those that are full.
fn deal_snaking(ranked: &[Entry], sizes: &[usize]) -> Vec<Vec<Entry>> {
    let mut groups = vec![Vec::new(); sizes.len()];
    let mut order: Vec<_> = (0..sizes.len()).collect();
    let mut ranked = ranked.iter().copied();
    for row in 0..sizes.iter().copied().max().unwrap_or(0) {
        order.retain(|&group| row < sizes[group]);
        order.iter().for_each(|&group| groups[group].extend(ranked.next()));
        order.reverse();
    }
    groups
}
