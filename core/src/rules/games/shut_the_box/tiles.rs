//! Sets of tiles.

/// A set of tiles, as bits 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles(u16);

impl Tiles {
    pub const ALL: Tiles = Tiles(0b11_1111_1110);

    /// Returns the set of these tiles, or `None` if a number is repeated or is not a tile.
    pub fn of(numbers: &[u8]) -> Option<Tiles> {
        let add = |tiles: Tiles, &number: &u8| {
            ((1..=9).contains(&number) && !tiles.contains(number)).then(|| Tiles(tiles.0 | 1 << number))
        };
        numbers.iter().try_fold(Tiles(0), add)
    }

    pub fn contains(self, number: u8) -> bool {
        self.0.unbounded_shr(number.into()) & 1 == 1
    }

    pub fn numbers(self) -> impl Iterator<Item = u8> {
        (1..=9).filter(move |&number| self.contains(number))
    }

    pub fn sum(self) -> u8 {
        self.numbers().sum()
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn without(self, others: Tiles) -> Tiles {
        Tiles(self.0 & !others.0)
    }

    /// Returns every choice among these tiles that adds up to `total`.
    pub fn making(self, total: u8) -> Vec<Tiles> {
        let mut found = Vec::new();
        self.parts(total, 9, Tiles(0), &mut found);
        found
    }

    /// Adds each part of these tiles, none above `highest`, that brings `chosen` up by `total`.
    fn parts(self, total: u8, highest: u8, chosen: Tiles, found: &mut Vec<Tiles>) {
        if total == 0 {
            return found.push(chosen);
        }
        for number in (1..=highest.min(total)).rev().filter(|&number| self.contains(number)) {
            self.parts(total - number, number - 1, Tiles(chosen.0 | 1 << number), found);
        }
    }
}
