//! A queue in which clubs take turns, and none has more than its share of the threads.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::thread::Thread;
use std::time::Instant;

use parking_lot::Mutex;

use super::{Error, Result};
use crate::model::ClubId;

/// Whose turn a job takes. All jobs whose club is not known share one.
pub type Party = Option<ClubId>;

pub(super) struct Queue<Job> {
    state: Mutex<State<Job>>,
    /// The most jobs that one party may have waiting.
    capacity: usize,
    /// The most jobs that one party may have running.
    share: usize,
}

struct State<Job> {
    lines: HashMap<Party, Line<Job>>,
    /// The parties that have a job waiting and less than their share running, in the order of their turns.
    ready: VecDeque<Party>,
    /// The latest to fall idle is woken first, so that a quiet service keeps few connections open.
    idle: Vec<Thread>,
    is_closed: bool,
}

struct Line<Job> {
    waiting: VecDeque<Job>,
    running: usize,
}

impl<Job> Queue<Job> {
    pub fn new(capacity: usize, share: usize) -> Queue<Job> {
        let state = State { lines: HashMap::new(), ready: VecDeque::new(), idle: Vec::new(), is_closed: false };
        Queue { state: Mutex::new(state), capacity, share }
    }

    pub fn push(&self, party: Party, job: Job) -> Result<()> {
        let mut state = self.state.lock();
        if state.is_closed {
            return Err(Error::Unavailable("the service is stopping".to_owned()));
        }
        let line = state.lines.entry(party).or_insert_with(|| Line { waiting: VecDeque::new(), running: 0 });
        if line.waiting.len() >= self.capacity {
            return Err(Error::Overloaded);
        }
        line.waiting.push_back(job);
        let can_start = line.running + line.waiting.len() <= self.share;
        if can_start && line.waiting.len() == 1 {
            state.ready.push_back(party);
        }
        let sleeper = can_start.then(|| state.idle.pop()).flatten();
        drop(state);
        sleeper.iter().for_each(Thread::unpark);
        Ok(())
    }

    pub fn waiting(&self) -> usize {
        self.state.lock().lines.values().map(|line| line.waiting.len()).sum()
    }

    /// Refuses new jobs. Those that are waiting are still handed out.
    pub fn close(&self) {
        let mut state = self.state.lock();
        state.is_closed = true;
        state.idle.drain(..).for_each(|thread| thread.unpark());
    }
}

impl<Job> State<Job> {
    fn start(&mut self, share: usize) -> Option<(Party, Job)> {
        let party = self.ready.pop_front()?;
        let line = self.lines.get_mut(&party)?;
        let job = line.waiting.pop_front()?;
        line.running += 1;
        if !line.waiting.is_empty() && line.running < share {
            self.ready.push_back(party);
        }
        Some((party, job))
    }

    fn finish(&mut self, party: Party, share: usize) {
        let Some(line) = self.lines.get_mut(&party) else { return };
        line.running -= 1;
        if line.waiting.is_empty() && line.running == 0 {
            self.lines.remove(&party);
        } else if !line.waiting.is_empty() && line.running + 1 == share {
            self.ready.push_back(party);
        }
    }
}

/// Why a worker was given no job.
#[derive(Debug, PartialEq)]
pub(super) enum NoJob {
    NotYet,
    Closed,
}

/// One thread's end of a queue. A job counts as running until its worker asks for the next.
pub(super) struct Worker<Job> {
    queue: Arc<Queue<Job>>,
    serving: Option<Party>,
}

impl<Job> Worker<Job> {
    pub fn of(queue: Arc<Queue<Job>>) -> Worker<Job> {
        Worker { queue, serving: None }
    }

    /// Returns the party of the latest job.
    pub fn party(&self) -> Party {
        self.serving.flatten()
    }

    /// Waits for a job, or returns `None` once the queue is closed and has none.
    pub fn take(&mut self) -> Option<Job> {
        self.take_before(None).ok()
    }

    pub fn try_take(&mut self) -> Option<Job> {
        self.take_before(Some(Instant::now())).ok()
    }

    pub fn take_before(&mut self, deadline: Option<Instant>) -> std::result::Result<Job, NoJob> {
        let mut state = self.queue.state.lock();
        if let Some(party) = self.serving.take() {
            state.finish(party, self.queue.share);
        }
        loop {
            if let Some((party, job)) = state.start(self.queue.share) {
                self.serving = Some(party);
                return Ok(job);
            } else if state.is_closed {
                return Err(NoJob::Closed);
            }
            let patience = deadline.map(|it| it.saturating_duration_since(Instant::now()));
            if patience.is_some_and(|it| it.is_zero()) {
                return Err(NoJob::NotYet);
            }
            let own = std::thread::current();
            state.idle.push(own.clone());
            drop(state);
            patience.map_or_else(std::thread::park, std::thread::park_timeout);
            state = self.queue.state.lock();
            state.idle.retain(|thread| thread.id() != own.id());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(share: usize, jobs: &[(u128, &'static str)]) -> Arc<Queue<&'static str>> {
        let queue = Queue::new(3, share);
        jobs.iter().for_each(|&(number, job)| queue.push(club(number), job).unwrap());
        Arc::new(queue)
    }

    fn club(number: u128) -> Party {
        Some(ClubId(uuid::Uuid::from_u128(number)))
    }

    #[test]
    fn clubs_take_turns_and_each_keeps_its_order() {
        let mut worker = Worker::of(filled(1, &[(1, "a1"), (1, "a2"), (1, "a3"), (2, "b1"), (2, "b2"), (3, "c1")]));
        assert_eq!(Vec::from_iter(std::iter::from_fn(|| worker.try_take())), ["a1", "b1", "c1", "a2", "b2", "a3"]);
    }

    #[test]
    fn a_club_that_has_its_share_leaves_the_other_threads_free() {
        let queue = filled(2, &[(1, "a1"), (1, "a2"), (1, "a3")]);
        let mut workers = [(); 3].map(|()| Worker::of(queue.clone()));
        assert_eq!(workers.each_mut().map(Worker::try_take), [Some("a1"), Some("a2"), None]);
        queue.push(club(2), "b1").unwrap();
        assert_eq!(workers[2].try_take(), Some("b1"));
        assert_eq!(workers[0].try_take(), Some("a3"));
    }

    #[test]
    fn a_full_line_refuses_its_own_club_only() {
        let queue = filled(1, &[(1, "a1"), (1, "a2"), (1, "a3")]);
        assert!(matches!(queue.push(club(1), "a4"), Err(Error::Overloaded)));
        queue.push(club(2), "b1").unwrap();
        assert_eq!(queue.waiting(), 4);
    }

    #[test]
    fn a_closed_queue_hands_out_what_was_waiting() {
        let queue = filled(1, &[(1, "a1"), (1, "a2")]);
        queue.close();
        assert!(queue.push(club(1), "a3").is_err());
        let mut worker = Worker::of(queue);
        assert_eq!([(); 3].map(|()| worker.take()), [Some("a1"), Some("a2"), None]);
    }
}
