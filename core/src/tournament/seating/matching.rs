//! Minimum-cost perfect matching on a window of neighbouring pairs.
//!
//! Matching a whole field takes a cost for every two entries, so the window widens only while a violation is left in
//! it.

use integer_blossom::min_weight_perfect_matching;

use super::MAX_ROUNDS;

/// The number of pairs in the first window around a violation.
const FIRST_WINDOW: usize = 8;
/// The most pairs for which a window may grow to the whole field.
///
/// In a larger field, a pair that has met always has another to exchange opponents with: each earlier round rules out
/// two exchanges, and each other pair offers two.
const LARGEST_WHOLE_FIELD: usize = MAX_ROUNDS + 2;
/// The most pairs in a window when the field is too large to be matched whole.
const MAX_WINDOW_IN_A_LARGER_FIELD: usize = 32;

/// Pairs entries again around each pair that costs `threshold` or more.
pub fn repair(pairs: &mut [[usize; 2]], threshold: i128, cost: impl Fn(usize, usize) -> i128) {
    let is_violation = |&[entry, other]: &[usize; 2]| cost(entry, other) >= threshold;
    let widest = if pairs.len() <= LARGEST_WHOLE_FIELD { pairs.len() } else { MAX_WINDOW_IN_A_LARGER_FIELD };
    let mut settled = 0;
    while let Some(offset) = pairs[settled..].iter().position(is_violation) {
        let violation = settled + offset;
        let mut width = FIRST_WINDOW;
        loop {
            settled = (violation.saturating_sub(width / 4) + width).min(pairs.len());
            let window = &mut pairs[settled.saturating_sub(width)..settled];
            solve(window, &cost);
            if width >= widest || !window.iter().any(is_violation) {
                break;
            }
            width *= 2;
        }
    }
    for at in 0..pairs.len() {
        if is_violation(&pairs[at]) {
            exchange_with_nearest(pairs, at, is_violation);
        }
    }
}

/// Exchanges opponents between the pair `at` and the nearest pair with which that leaves no violation.
fn exchange_with_nearest(pairs: &mut [[usize; 2]], at: usize, is_violation: impl Fn(&[usize; 2]) -> bool) {
    let [first, second] = pairs[at];
    let nearest_first = (1..pairs.len()).flat_map(|gap| [Some(at + gap), at.checked_sub(gap)]).flatten();
    let mut exchanges = nearest_first
        .filter_map(|near| Some((near, *pairs.get(near)?)))
        .flat_map(|(near, [a, b])| [(near, [first, a], [second, b]), (near, [first, b], [second, a])]);
    if let Some((near, one, other)) = exchanges.find(|(_, one, other)| !is_violation(one) && !is_violation(other)) {
        (pairs[at], pairs[near]) = (one, other);
    }
}

/// Replaces the pairs with the cheapest pairing of their entries, in order.
pub fn solve(pairs: &mut [[usize; 2]], cost: impl Fn(usize, usize) -> i128) {
    let mut entries = pairs.as_flattened().to_vec();
    entries.sort_unstable();
    let count = entries.len();
    let mut costs = vec![0; count * count];
    for (low, high) in super::meetings::slot_pairs(count) {
        costs[low * count + high] = cost(entries[low], entries[high]);
    }
    let mates = min_weight_perfect_matching(&costs, count).into_iter().enumerate().filter(|(at, mate)| at < mate);
    pairs.iter_mut().zip(mates).for_each(|(pair, (at, mate))| *pair = [entries[at], entries[mate]]);
}
