//! An exact number, so that entries that are level on paper are level here.

mod text;

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use num_rational::BigRational;
use num_traits::ToPrimitive;

pub use text::InvalidScore;

/// A fraction of any size. Only values beyond 64 bits allocate.
///
/// JSON shows the nearest number, and reads one within ±1,000,000,000 with up to four decimals.
///
/// ```
/// use cardroom_core::tournament::Score;
///
/// let third = Score::from(1).divided_by(3);
/// assert_eq!([&third, &third, &third].into_iter().sum::<Score>(), Score::from(1));
/// assert_eq!(format!("{third:.2}"), "0.33");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Score(Repr);

/// A fraction in lowest terms. It is `Small` whenever it fits, so that equal values are equal as data.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small { numerator: i64, denominator: i64 },
    Big(Box<BigRational>),
}

impl Score {
    pub const ZERO: Score = Score::whole(0);
    pub const ONE: Score = Score::whole(1);

    const fn whole(number: i64) -> Score {
        Score(Repr::Small { numerator: number, denominator: 1 })
    }

    /// Returns one of so many equal shares. A share among none is zero.
    pub fn divided_by(&self, shares: usize) -> Score {
        match (shares, self.small()) {
            (0, _) => Score::ZERO,
            (1, _) => self.clone(),
            (_, Some((numerator, denominator))) => Score::fraction(numerator, denominator * shares as i128),
            (_, None) => Score::from_big(self.big() / BigRational::from_integer(shares.into())),
        }
    }

    /// Returns the quotient, or `None` if the divisor is zero.
    pub fn checked_div(&self, divisor: &Score) -> Option<Score> {
        (*divisor != Score::ZERO).then(|| match (self.small(), divisor.small()) {
            (Some((a, b)), Some((c, d))) => Score::fraction(a * d * c.signum(), b * c.abs()),
            _ => Score::from_big(self.big() / divisor.big()),
        })
    }

    /// Returns the mean of the scores, or `None` if there are none.
    pub fn mean(scores: impl IntoIterator<Item = Score>) -> Option<Score> {
        let mut count = 0;
        let sum: Score = scores.into_iter().inspect(|_| count += 1).sum();
        (count > 0).then(|| sum.divided_by(count))
    }

    /// Returns the value if it is a whole number that fits in an `i64`.
    pub fn to_whole(&self) -> Option<i64> {
        match self.0 {
            Repr::Small { numerator, denominator: 1 } => Some(numerator),
            _ => None,
        }
    }

    /// Returns the nearest float. Use it only for showing, because different scores can have the same float.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Repr::Small { numerator, denominator } => *numerator as f64 / *denominator as f64,
            Repr::Big(big) => big.to_f64().unwrap_or_default(),
        }
    }

    /// Reduces a fraction to lowest terms. The denominator must be positive.
    fn fraction(numerator: i128, denominator: i128) -> Score {
        let (mut divisor, mut rest) = (denominator, (numerator % denominator).abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let (numerator, denominator) = (numerator / divisor, denominator / divisor);
        match (i64::try_from(numerator), i64::try_from(denominator)) {
            (Ok(numerator), Ok(denominator)) => Score(Repr::Small { numerator, denominator }),
            _ => Score(Repr::Big(Box::new(BigRational::new_raw(numerator.into(), denominator.into())))),
        }
    }

    fn from_big(big: BigRational) -> Score {
        match (big.numer().to_i64(), big.denom().to_i64()) {
            (Some(numerator), Some(denominator)) => Score(Repr::Small { numerator, denominator }),
            _ => Score(Repr::Big(Box::new(big))),
        }
    }

    /// Returns a small value's numerator and denominator, widened so that a sum of two cross products cannot overflow.
    fn small(&self) -> Option<(i128, i128)> {
        match self.0 {
            Repr::Small { numerator, denominator } => Some((numerator.into(), denominator.into())),
            Repr::Big(_) => None,
        }
    }

    fn big(&self) -> BigRational {
        match &self.0 {
            Repr::Small { numerator, denominator } => BigRational::new_raw((*numerator).into(), (*denominator).into()),
            Repr::Big(big) => (**big).clone(),
        }
    }
}

impl Default for Score {
    fn default() -> Score {
        Score::ZERO
    }
}

impl From<i64> for Score {
    fn from(number: i64) -> Score {
        Score::whole(number)
    }
}

impl Add for &Score {
    type Output = Score;

    fn add(self, other: &Score) -> Score {
        if let Some(sum) = self.to_whole().zip(other.to_whole()).and_then(|(a, b)| a.checked_add(b)) {
            return Score::whole(sum);
        }
        match (self.small(), other.small()) {
            (Some((a, b)), Some((c, d))) => Score::fraction(a * d + c * b, b * d),
            _ => Score::from_big(self.big() + other.big()),
        }
    }
}

impl Mul for &Score {
    type Output = Score;

    fn mul(self, other: &Score) -> Score {
        match (self.small(), other.small()) {
            (Some((a, b)), Some((c, d))) => Score::fraction(a * c, b * d),
            _ => Score::from_big(self.big() * other.big()),
        }
    }
}

impl Neg for &Score {
    type Output = Score;

    fn neg(self) -> Score {
        match self.0 {
            Repr::Small { numerator, denominator } if numerator != i64::MIN => {
                Score(Repr::Small { numerator: -numerator, denominator })
            }
            _ => Score::from_big(-self.big()),
        }
    }
}

impl Sub for &Score {
    type Output = Score;

    fn sub(self, other: &Score) -> Score {
        self + &-other
    }
}

impl AddAssign<&Score> for Score {
    fn add_assign(&mut self, other: &Score) {
        *self = &*self + other;
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::ZERO, |sum, score| &sum + &score)
    }
}

impl<'a> Sum<&'a Score> for Score {
    fn sum<I: Iterator<Item = &'a Score>>(scores: I) -> Score {
        scores.fold(Score::ZERO, |sum, score| &sum + score)
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Score) -> Ordering {
        match (self.small(), other.small()) {
            (Some((a, b)), Some((c, d))) => (a * d).cmp(&(c * b)),
            _ => self.big().cmp(&other.big()),
        }
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Score) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn arithmetic_agrees_with_big_fractions_on_both_sides_of_64_bits() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut draw = || {
            let numerator = [i64::MIN, i64::MAX, rng.random(), rng.random_range(-9..9)][rng.random_range(0..4)];
            let shares = [1, usize::MAX, rng.random_range(1..200)][rng.random_range(0..3)];
            (Score::from(numerator).divided_by(shares), BigRational::new(numerator.into(), shares.into()))
        };
        for _ in 0..1000 {
            let ((a, big_a), (b, big_b)) = (draw(), draw());
            assert_eq!(a.cmp(&b), big_a.cmp(&big_b));
            assert_eq!(&a + &b, Score::from_big(&big_a + &big_b));
            assert_eq!(&a * &b, Score::from_big(&big_a * &big_b));
            assert_eq!((&a * &b).checked_div(&b), (b != Score::ZERO).then(|| a.clone()));
            assert_eq!(&a - &b, Score::from_big(big_a - big_b));
            assert_eq!(&(&a + &b) - &b, a);
        }
    }

    #[test]
    fn a_sum_of_means_stays_exact() {
        let means: Vec<_> = (1..=200).map(|rounds| Score::from(1_000_000_000).divided_by(rounds)).collect();
        let sum: Score = means.iter().sum();
        assert_eq!(sum, means.iter().rev().sum());
        assert!(&sum + &Score::from(1).divided_by(usize::MAX) > sum);
        // The 200th harmonic number is 5.878030948121…
        assert_eq!(format!("{sum:.1}"), "5878030948.1");
    }
}
