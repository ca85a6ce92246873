//! Finite groups and fields, with their elements written as numbers in mixed radix.

/// Adds in the product of the cyclic groups `moduli`, the first of which is the lowest digit.
pub fn add(moduli: &[usize], first: usize, second: usize) -> usize {
    let mut unit = 1;
    let mut sum = 0;
    for &modulus in moduli {
        sum += (first / unit + second / unit) % modulus * unit;
        unit *= modulus;
    }
    sum
}

/// A finite field, given by what is needed to add and to multiply in it.
pub struct FiniteField {
    /// The orders of the cyclic groups whose product is the field's additive group.
    pub moduli: Vec<usize>,
    /// The powers of a generator, which are all elements but 0.
    pub powers: Vec<usize>,
}

impl FiniteField {
    /// Returns the field of this order, if that is a power of a prime.
    pub fn new(order: usize) -> Option<FiniteField> {
        let prime = (2..=order).find(|&divisor| order.is_multiple_of(divisor))?;
        let degree = order.ilog(prime);
        if prime.pow(degree) != order {
            return None;
        }
        let moduli = vec![prime; degree as usize];
        let top = order / prime;
        // Tries each value for x^degree until x generates the field.
        let powers = (1..order).find_map(|overflow| {
            let multiples: Vec<_> =
                std::iter::successors(Some(0), |&sum| Some(add(&moduli, sum, overflow))).take(prime).collect();
            let times_x = |&element: &usize| Some(add(&moduli, element % top * prime, multiples[element / top]));
            let mut powers: Vec<_> = std::iter::successors(Some(1), times_x).take(order).collect();
            (powers.pop() == Some(1) && !powers[1..].contains(&1)).then_some(powers)
        })?;
        Some(FiniteField { moduli, powers })
    }
}
