//! The results of a Jass cup of 36 pairs, and the standings that follow from them on paper.

/// The totals of two pairs in a round. The pair with the lower number is the stronger.
pub fn totals(round: usize, pairs: [usize; 2]) -> [i64; 2] {
    let [stronger, weaker] = [pairs[0].min(pairs[1]), pairs[0].max(pairs[1])];
    let own = match (round, stronger) {
        (..=5, _) => 942 + 10 * (weaker - stronger) as i64,
        (6..=8, 0) => 1062,
        (6..=8, 1) => 1052,
        (6..=8, 5) => 1092,
        (6..=8, _) => 1042,
        (9, _) => 1000,
        // The weaker pairs win the final and the match for third place.
        _ => 884,
    };
    pairs.map(|pair| if pair == stronger { own } else { 1884 - own })
}

/// The snake puts these six together. Each drops the match against its strongest opponent, so P11 has
/// 4 × 942 + 10 × (1 + 12 + 13 + 24).
pub const FIRST_GROUP: &str = "1 P0 4708, 2 P11 4268, 3 P12 4218, 4 P23 3668, 5 P24 3618, 6 P35 3068";

/// P0, P1 and P2 win the second groups. Of the seconds, P5 has 822 + 2 × 1092, P3 has 842 + 2 × 1042, and P4 has
/// 832 + 2 × 1042. P5 comes from the group of P0, and so meets P1 in a semi-final.
pub const FIRST_SIX: &str = "1 P1 2000, 2 P0 1884, 3 P5 1884, 4 P2 1768, 5 P3 2926, 6 P4 2916, ";
