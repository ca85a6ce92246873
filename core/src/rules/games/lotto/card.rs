//! A card and its layout.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{NUMBERS, Win};
use crate::rules::parts::check_deal_length;
use crate::rules::{Code, Refusal, Rng};

const ROWS: usize = 3;
pub(super) const ROW_LENGTH: usize = 5;

/// A lotto card, which is three rows of five numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct LottoCard(pub Vec<Vec<u8>>);

/// Returns the column that a number belongs in. 1 to 9 are column 0, and 90 joins the eighties.
fn column(number: u8) -> u8 {
    (number / 10).min(8)
}

fn bits<'a>(numbers: impl IntoIterator<Item = &'a u8>) -> u128 {
    numbers.into_iter().fold(0, |bits, number| bits | 1 << number)
}

/// Checks the length of a list, and then each item.
pub(super) fn check_list<T>(
    list: &[T],
    length: usize,
    mut check: impl FnMut(&T) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    check_deal_length(length, list.len())?;
    list.iter()
        .enumerate()
        .try_for_each(|(index, item)| check(item).map_err(|refusal| refusal.under(format!("/{index}"))))
}

impl LottoCard {
    pub(super) fn random(rng: &mut Rng) -> LottoCard {
        let mut bag: Vec<u8> = NUMBERS.collect();
        rng.shuffle(&mut bag);
        let mut row = || {
            let mut columns = [0, 1, 2, 3, 4, 5, 6, 7, 8];
            rng.shuffle(&mut columns);
            columns[..ROW_LENGTH].sort_unstable();
            let draw = |&wanted: &u8| bag.iter().position(|&number| column(number) == wanted).map(|at| bag.remove(at));
            columns[..ROW_LENGTH].iter().filter_map(draw).collect()
        };
        LottoCard((0..ROWS).map(|_| row()).collect())
    }

    pub(super) fn check(&self, check_columns: bool) -> Result<(), Refusal> {
        let mut seen = 0u128;
        check_list(&self.0, ROWS, |row| {
            let mut columns = 0u16;
            check_list(row, ROW_LENGTH, |&number| {
                let refusal = if !NUMBERS.contains(&number) {
                    Code::BadDeal.because("lotto-no-such-number")
                } else if seen >> number & 1 == 1 {
                    Code::BadDeal.because("lotto-number-twice")
                } else if check_columns && columns >> column(number) & 1 == 1 {
                    Code::BadDeal.because("lotto-column-taken")
                } else {
                    (seen, columns) = (seen | 1 << number, columns | 1 << column(number));
                    return Ok(());
                };
                Err(refusal.with("number", number))
            })
        })
    }

    /// Returns the sets of numbers that win, as bits.
    pub(super) fn goals(&self, win: Win) -> Vec<u128> {
        if win == Win::Row { self.0.iter().map(bits).collect() } else { vec![bits(self.0.iter().flatten())] }
    }
}
