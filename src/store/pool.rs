//! Hands work from request handlers to the threads that own connections.

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::news::News;
use super::queue::{Party, Queue, Worker};
use super::slices::Writers;
use super::workers::{self, Done, Job, LazyConnection, Work};
use super::{Db, Error, Location, writers};
use crate::model::ClubId;

/// How often a request looks again at a club that another process has left unsettled.
const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Which threads serve a read. Slow work has lanes of its own, so that quick reads never queue behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Quick,
    /// The lane for standings. A club has one of its threads at most, so they are rebuilt once however many ask.
    Standings,
    /// The lane for ratings, leagues, seating and files. A club has one of its threads at most.
    Long,
}

/// Which threads serve a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// The write is given up if it takes long or has to wait. See [`Db::is_overdue`].
    Brief,
    /// The write takes as long as it needs, after its club's other long ones.
    Long,
}

pub struct Store {
    quick: Arc<Queue<Job>>,
    standings: Arc<Queue<Job>>,
    long: Arc<Queue<Job>>,
    writes: Arc<Queue<Job>>,
    long_writes: Arc<Queue<Job>>,
    /// The clubs of which this instance has committed changes.
    pub news: Arc<News>,
    writers: Arc<Writers>,
    threads: Vec<JoinHandle<()>>,
}

/// How many threads serve a queue, how many of them one club may have, and their loop.
struct Staff(usize, usize, fn(LazyConnection, Worker<Job>));

impl Store {
    /// Starts the threads for a migrated database. At most `capacity` jobs of one club wait in each queue.
    pub fn start(location: Location, capacity: usize) -> std::io::Result<Store> {
        let readers = std::thread::available_parallelism().map_or(2, usize::from).clamp(2, 8);
        let [quick, writes, long_writes] = match location {
            Location::Sqlite(_) => [
                Staff(readers + 2, readers, workers::read),
                Staff(1, 1, writers::brief_on_sqlite),
                Staff(4, 1, writers::long_on_sqlite),
            ],
            Location::Postgres(_) => [
                Staff(6, 4, workers::read),
                Staff(10, 8, writers::brief_on_postgres),
                Staff(4, 1, writers::long_on_postgres),
            ],
        };
        let news = Arc::new(News::default());
        let writers = Arc::new(Writers::new(location));
        let mut threads = Vec::new();
        let mut start = |name: &str, Staff(count, share, serve)| {
            let queue = Arc::new(Queue::new(capacity, share));
            for _ in 0..count {
                let connection = LazyConnection::new(writers.clone(), news.clone());
                let jobs = Worker::of(queue.clone());
                threads.push(std::thread::Builder::new().name(name.to_owned()).spawn(move || serve(connection, jobs))?);
            }
            std::io::Result::Ok(queue)
        };
        Ok(Store {
            quick: start("read", quick)?,
            standings: start("standings", Staff(4, 1, workers::read))?,
            long: start("long", Staff(4, 1, workers::read))?,
            writes: start("write", writes)?,
            long_writes: start("long write", long_writes)?,
            news,
            writers,
            threads,
        })
    }

    pub fn location(&self) -> &Location {
        &self.writers.location
    }

    fn queues(&self) -> [(&'static str, &Queue<Job>); 5] {
        [
            ("quick", &self.quick),
            ("standings", &self.standings),
            ("long", &self.long),
            ("write", &self.writes),
            ("long_write", &self.long_writes),
        ]
    }

    /// Returns how many jobs wait in each queue.
    pub fn waiting(&self) -> [(&'static str, usize); 5] {
        self.queues().map(|(name, queue)| (name, queue.waiting()))
    }

    /// Runs `work` on one consistent state of the database.
    pub async fn read<T, E>(
        &self,
        lane: Lane,
        party: Party,
        work: impl FnOnce(&mut Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let queue = match lane {
            Lane::Quick => &self.quick,
            Lane::Standings => &self.standings,
            Lane::Long => &self.long,
        };
        submit(queue, party, work, |_| {}).await
    }

    /// Runs `work` wholly or, if it fails, not at all. Returns once the commit is durable.
    ///
    /// `committed` is then called even if the caller has gone.
    pub async fn write<T, E>(
        &self,
        length: Length,
        party: Party,
        work: impl FnOnce(&mut Db) -> Result<T, E> + Send + 'static,
        committed: impl FnOnce(&T) + Send + 'static,
    ) -> Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let queue = match length {
            Length::Brief => &self.writes,
            Length::Long => &self.long_writes,
        };
        submit(queue, party, work, committed).await
    }

    /// Waits, without a thread, until it is worth trying again what found this club [unsettled](Db::is_unsettled).
    pub async fn await_settled(&self, club: ClubId) -> Result<(), Error> {
        if let Some(mut ending) = self.writers.earlier.ending(club) {
            let _ = ending.changed().await;
            return Ok(());
        } else if self.read(Lane::Quick, None, move |db| Ok::<_, Error>(db.is_unsettled(club))).await? {
            tokio::time::sleep(LOOK_EVERY).await;
            // A long write begins by undoing what a dead process has left.
            self.write(Length::Long, Some(club), |_| Ok::<_, Error>(()), |_| {}).await?;
        }
        Ok(())
    }
}

/// Dropping the store waits for the queued work.
impl Drop for Store {
    fn drop(&mut self) {
        self.queues().iter().for_each(|(_, queue)| queue.close());
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

async fn submit<T, E>(
    queue: &Queue<Job>,
    party: Party,
    work: impl FnOnce(&mut Db) -> Result<T, E> + Send + 'static,
    then: impl FnOnce(&T) + Send + 'static,
) -> Result<T, E>
where
    T: Send + 'static,
    E: From<Error> + Send + 'static,
{
    let (sender, receiver) = oneshot::channel();
    let work: Work = Box::new(move |db| {
        let outcome = db.map_err(E::from).and_then(work);
        Done {
            succeeded: outcome.is_ok(),
            // The caller may have gone; its write stands all the same.
            answer: Box::new(move |committed| drop(sender.send(committed.map_err(E::from).and(outcome).inspect(then)))),
        }
    });
    queue.push(party, Job { queued: Instant::now(), work })?;
    receiver.await.unwrap_or_else(|_| Err(Error::Internal("a database job panicked".to_owned()).into()))
}
