//! How many deliveries may be under way. Each holds a thread until its receiver answers.

use std::collections::HashMap;

use parking_lot::Mutex;

use crate::model::ClubId;

/// The most that one club may have, so that its silent receivers hold up nobody else's.
const OF_ONE_CLUB: usize = 8;

pub(super) struct Places {
    taken: Mutex<HashMap<ClubId, usize>>,
    total: usize,
}

/// The right to one delivery, which ends when it is dropped.
pub(super) struct Place<'a>(&'a Places, ClubId);

impl Places {
    pub fn for_deliveries() -> Places {
        Places { taken: Mutex::default(), total: 256 }
    }

    pub fn for_tests() -> Places {
        Places { taken: Mutex::default(), total: 32 }
    }

    /// Takes a place. The second half of them is kept for clubs that have none.
    pub fn take(&self, club: ClubId) -> Option<Place<'_>> {
        let mut taken = self.taken.lock();
        let own = taken.get(&club).copied().unwrap_or(0);
        let room = if own == 0 { self.total } else { self.total / 2 };
        if own == OF_ONE_CLUB || taken.values().sum::<usize>() >= room {
            return None;
        }
        taken.insert(club, own + 1);
        Some(Place(self, club))
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut taken = self.0.taken.lock();
        if let Some(left) = taken.remove(&self.1).map(|own| own - 1).filter(|&left| left > 0) {
            taken.insert(self.1, left);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clubs_with_silent_receivers_leave_a_place_for_one_that_has_none() {
        let places = Places::for_tests();
        let clubs = [(); 4].map(|()| ClubId::fresh());
        let all_of = |club| Vec::from_iter(std::iter::from_fn(|| places.take(club)));
        let mut taken = clubs.map(all_of);
        assert_eq!(taken.each_ref().map(Vec::len), [8, 8, 1, 1]);
        taken[0].clear();
        assert_eq!(all_of(clubs[3]).len(), 6);
    }
}
