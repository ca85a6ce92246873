//! Where a use case runs, and what it carries from one try to the next.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::store::{Lane, Party};

/// How long a stranger's quick read may have waited before it is sent on to its club's own line. Only then is that worth
/// starting again.
const CROWDED: Duration = Duration::from_millis(5);
/// How many times a write has its slow work done again in a read.
const REWORKS: usize = 2;

pub type Reworked = Arc<dyn Any + Send + Sync>;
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

    /// Returns the lane on which a read in the strangers' line is to start again, now that its club is known.
    pub fn lane_to_rejoin(&self, is_unsettled: bool) -> Option<Lane> {
        let is_in_shared_line = self.party.is_none() && self.reworks_left.is_some();
        let is_worth_it = |&lane: &Lane| lane != Lane::Quick || is_unsettled || self.received.elapsed() > CROWDED;
        self.lane.filter(|_| is_in_shared_line).filter(is_worth_it)
    }
}
