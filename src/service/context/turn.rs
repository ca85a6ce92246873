//! Where a use case runs, and why it may have to start again elsewhere.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Cx;
use crate::model::ClubId;
use crate::service::Result;
use crate::store::{Db, Lane, Party};

/// How long a stranger's quick read may have waited before it is sent on to its club's own line. Only then is that worth
/// starting again.
const CROWDED: Duration = Duration::from_millis(5);
/// How many times a write has its slow work done again in a read.
const REWORKS: usize = 2;

pub type Reworked = Arc<dyn Any + Send + Sync>;
pub type Rework = Arc<dyn Fn(&mut Cx) -> Result<Reworked> + Send + Sync>;

/// One try at a use case.
#[derive(Clone)]
pub struct Turn {
    /// The lane on which this read runs, or `None` in a write.
    pub lane: Option<Lane>,
    pub party: Party,
    /// When the request arrived.
    pub received: Instant,
    pub reworked: Option<Reworked>,
    /// How many more times the use case may ask for a rework, or `None` if it cannot be started again at all.
    pub reworks_left: Option<usize>,
}

pub enum Deferral {
    /// The read must go to this lane, in the turn of the club that it concerns.
    Lane(Lane),
    /// The write has taken too long for a brief one.
    Overdue,
    /// The club is in the middle of a long write.
    Unsettled(ClubId),
    Rework(Rework),
}

impl Turn {
    pub fn first(lane: Option<Lane>, party: Party) -> Turn {
        Turn { lane, party, received: Instant::now(), reworked: None, reworks_left: Some(REWORKS) }
    }

    /// Returns the only try, on a connection that no other request shares.
    pub fn only(lane: Option<Lane>) -> Turn {
        Turn { reworks_left: None, ..Turn::first(lane, None) }
    }

    pub fn may_rework(&self) -> bool {
        self.reworks_left.is_some_and(|left| left > 0)
    }

    pub(super) fn deferral_on_entering(&self, club: ClubId, db: &Db) -> Option<Deferral> {
        let is_in_shared_line = self.party.is_none() && self.reworks_left.is_some();
        match self.lane.filter(|_| is_in_shared_line) {
            Some(lane) if lane != Lane::Quick || db.is_unsettled(club) || self.received.elapsed() > CROWDED => {
                Some(Deferral::Lane(lane))
            }
            _ => db.is_unsettled(club).then_some(Deferral::Unsettled(club)),
        }
    }
}
