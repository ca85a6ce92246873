//! Which clubs have new changes in the log, for the one task that passes them on.

use std::collections::HashSet;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::model::ClubId;

pub type Clubs = HashSet<ClubId>;

#[derive(Default)]
pub struct News {
    clubs: Mutex<Clubs>,
    arrived: Notify,
}

impl News {
    pub fn add(&self, clubs: impl IntoIterator<Item = ClubId>) {
        let mut known = self.clubs.lock();
        known.extend(clubs);
        if !known.is_empty() {
            self.arrived.notify_one();
        }
    }

    /// Waits until a club has been added since the last call. It serves one waiter only.
    pub async fn arrival(&self) {
        self.arrived.notified().await;
    }

    pub fn take(&self) -> Clubs {
        std::mem::take(&mut self.clubs.lock())
    }
}
