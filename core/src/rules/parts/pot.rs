//! Counters: pots and payments between seats.

use std::cmp::Ordering;

use super::SeatSet;
use crate::rules::{Points, Seat, Tally};

/// Divides counters evenly. Those left over go singly to the sharers nearest the dealer's left.
pub fn share(counters: Points, sharers: SeatSet, dealer: Seat) -> impl Iterator<Item = (Seat, Points)> {
    let count = sharers.len() as Points;
    let in_order = std::iter::successors(Some(sharers.after(dealer)), move |&seat| Some(sharers.after(seat)));
    (0..count).zip(in_order).map(move |(place, seat)| (seat, counters / count + Points::from(place < counters % count)))
}

/// Returns the seats among these whose strength is the greatest.
pub fn strongest<T: Ord>(among: SeatSet, strength: impl Fn(Seat) -> T) -> SeatSet {
    let mut best = (None, SeatSet::EMPTY);
    for seat in among.iter() {
        let own = Some(strength(seat));
        match own.cmp(&best.0) {
            Ordering::Greater => best = (own, SeatSet::of(seat)),
            Ordering::Equal => best.1.insert(seat),
            Ordering::Less => {}
        }
    }
    best.1
}

/// Payments that keep the counters whole.
impl Tally {
    /// Takes what each seat `staked`, and shares it all among the winners as `pot_won`.
    pub fn play_for_pot(&mut self, staked: impl IntoIterator<Item = (Seat, Points)>, winners: SeatSet, dealer: Seat) {
        self.pay_winners(["staked", "pot_won"], staked, winners, dealer);
    }

    /// Pays out a pot that the tricks divide exactly, each seat's share as `tricks_paid`.
    pub fn share_by_tricks(&mut self, pot: Points, tricks: &[(Seat, u8)]) {
        let in_all = tricks.iter().map(|&(_, taken)| Points::from(taken)).sum::<Points>();
        for &(seat, taken) in tricks.iter().filter(|&&(_, taken)| taken > 0) {
            let each = pot / in_all;
            self.add(seat, "tricks_paid", each * Points::from(taken)).with("tricks", taken).with("each", each);
        }
    }

    /// Takes each payment, and shares the sum among the winners, for the two reasons given. With no winner, nobody
    /// pays.
    pub fn pay_winners(
        &mut self,
        [paid, won]: [&'static str; 2],
        payments: impl IntoIterator<Item = (Seat, Points)>,
        winners: SeatSet,
        dealer: Seat,
    ) {
        let mut pot = 0;
        for (seat, counters) in payments.into_iter().filter(|&(_, counters)| counters != 0 && !winners.is_empty()) {
            self.add(seat, paid, -counters);
            pot += counters;
        }
        for (seat, counters) in share(pot, winners, dealer).filter(|&(_, counters)| counters != 0) {
            self.add(seat, won, counters);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rng;

    fn seats<const N: usize>(seats: [u8; N]) -> SeatSet {
        seats.into_iter().map(Seat).collect()
    }

    #[test]
    fn odd_counters_go_to_the_dealers_left() {
        let shares: Vec<_> = share(11, seats([0, 1, 3]), Seat(1)).collect();
        assert_eq!(shares, [(Seat(3), 4), (Seat(0), 4), (Seat(1), 3)]);
        assert_eq!(share(11, SeatSet::EMPTY, Seat(1)).count(), 0);
    }

    #[test]
    fn shares_keep_every_counter() {
        let mut rng = Rng::seeded(1);
        for _ in 0..500 {
            let pot = rng.below(60) as Points;
            let dealer = Seat(rng.below(6) as u8);
            let sharers = Seat::all(6).filter(|_| rng.below(2) == 0).collect::<SeatSet>().with(Seat(2));
            assert_eq!(share(pot, sharers, dealer).map(|(_, counters)| counters).sum::<Points>(), pot);
        }
    }
}
