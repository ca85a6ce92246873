//! The kinds of table.

use super::{MAX_TABLE_SIZE, SeatingError};

/// The slots of a table, one for each entry, and which of them are partners.
///
/// | Table | Shape |
/// |---|---|
/// | Three single players | `Shape::solo(3)` |
/// | Two fixed pairs | `Shape::solo(2)` |
/// | Four single players, partners sitting opposite | `Shape::with_sides(&[0, 1, 0, 1])` |
///
/// ```
/// use cardroom_core::tournament::seating::Shape;
///
/// let partners_opposite = Shape::with_sides(&[0, 1, 0, 1])?;
/// assert_eq!(partners_opposite.size(), 4);
/// assert!(partners_opposite.has_partners());
/// assert!(!Shape::solo(4)?.has_partners());
/// # Ok::<(), cardroom_core::tournament::seating::SeatingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// For each slot, its side. Sides are numbered from 0 without gaps.
    side_of: Vec<usize>,
    /// For each side, its slots.
    sides: Vec<Vec<usize>>,
}

impl Shape {
    /// Returns the shape of a table where each entry is a side.
    ///
    /// # Errors
    ///
    /// Returns [`SeatingError::TableSizeOutOfRange`] unless `size` is from 2 to [`MAX_TABLE_SIZE`].
    pub fn solo(size: usize) -> Result<Shape, SeatingError> {
        check_size(size)?;
        Shape::with_sides(&(0..size).collect::<Vec<_>>())
    }

    /// Returns the shape of a table from the side of each slot. Slots with the same side are partners.
    ///
    /// # Errors
    ///
    /// Returns [`SeatingError::TableSizeOutOfRange`] unless there are from 2 to [`MAX_TABLE_SIZE`] slots.
    pub fn with_sides(side_of_slot: &[usize]) -> Result<Shape, SeatingError> {
        check_size(side_of_slot.len())?;
        let mut labels = side_of_slot.to_vec();
        labels.sort_unstable();
        labels.dedup();
        let side_of: Vec<_> = side_of_slot.iter().map(|label| labels.partition_point(|other| other < label)).collect();
        let mut sides = vec![Vec::new(); labels.len()];
        for (slot, &side) in side_of.iter().enumerate() {
            sides[side].push(slot);
        }
        Ok(Shape { side_of, sides })
    }

    /// Returns the number of entries at the table.
    pub fn size(&self) -> usize {
        self.side_of.len()
    }

    /// Returns whether any side has more than one entry.
    pub fn has_partners(&self) -> bool {
        self.sides.len() < self.size()
    }

    pub(super) fn are_partners(&self, slot: usize, other: usize) -> bool {
        self.side_of[slot] == self.side_of[other]
    }

    pub(super) fn side_of_slots(&self) -> &[usize] {
        &self.side_of
    }

    /// Returns the slots of each side.
    pub(super) fn sides(&self) -> &[Vec<usize>] {
        &self.sides
    }

    pub(super) fn of_size(shapes: &[Shape], size: usize) -> Option<&Shape> {
        shapes.iter().find(|shape| shape.size() == size)
    }

    /// Refuses an empty list, and two shapes of one size, because a table's shape is looked up by its size.
    pub(super) fn check_list(shapes: &[Shape]) -> Result<(), SeatingError> {
        if shapes.is_empty() {
            return Err(SeatingError::NoTableSizes);
        }
        match shapes.iter().enumerate().find(|(at, shape)| Shape::of_size(&shapes[..*at], shape.size()).is_some()) {
            Some((_, shape)) => Err(SeatingError::TableSizeRepeated { size: shape.size() }),
            None => Ok(()),
        }
    }
}

fn check_size(size: usize) -> Result<(), SeatingError> {
    if (2..=MAX_TABLE_SIZE).contains(&size) { Ok(()) } else { Err(SeatingError::TableSizeOutOfRange { size }) }
}
