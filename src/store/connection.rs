//! One connection to either database, with its transactions and locks.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection, SqliteConnection};

use super::news::Clubs;
use super::pace::{LOCK_PATIENCE, Pace, Signals};
use super::undo::Unsettled;
use super::{Error, Location, Result, postgres_url};

/// How long a connection waits for another process that is writing to the file.
pub(super) const SQLITE_BUSY_TIMEOUT: Duration = Duration::from_secs(10);

/// Runs one statement's text on whichever database `$db` is, whatever its [`Pace`].
macro_rules! on_backend {
    ($db:expr, |$connection:ident| $statement:expr) => {
        match &mut $db.backend {
            $crate::store::connection::Backend::Sqlite($connection) => $statement,
            $crate::store::connection::Backend::Postgres($connection) => $statement,
        }
        .map_err($crate::store::Error::from)
    };
}

/// Runs a statement at the connection's [`Pace`], and again if that has cut it short.
macro_rules! paced {
    ($db:expr, $kind:ident, $run:expr) => {
        loop {
            let began = match $db.begin_statement($crate::store::pace::Statement::$kind) {
                Ok(began) => began,
                Err(error) => break Err(error),
            };
            let outcome = $run;
            if !$db.end_statement(began, outcome.as_ref().err()) {
                break outcome;
            }
        }
    };
}

/// Runs a statement that only reads.
macro_rules! query {
    ($db:expr, |$connection:ident| $query:expr) => {
        paced!($db, Read, on_backend!($db, |$connection| $query))
    };
}

/// Runs a statement that changes rows.
macro_rules! execute {
    ($db:expr, |$connection:ident| $statement:expr) => {
        paced!($db, Change, on_backend!($db, |$connection| $statement))
    };
}

/// Visits the rows of a select as they arrive, so that memory does not grow with their number.
macro_rules! for_each_row {
    ($db:expr, $select:expr, $visit:expr) => {{
        use diesel::connection::DefaultLoadingMode;
        use diesel::pg::PgRowByRowLoadingMode;
        use $crate::store::{Error, connection::Backend};
        $db.make_way()?;
        let mut visit = $visit;
        let pass = |row: diesel::QueryResult<_>| visit(row.map_err(Error::from)?);
        match &mut $db.backend {
            Backend::Sqlite(c) => {
                $select.load_iter::<_, DefaultLoadingMode>(c).map_err(Error::from)?.try_for_each(pass)
            }
            Backend::Postgres(c) => {
                $select.load_iter::<_, PgRowByRowLoadingMode>(c).map_err(Error::from)?.try_for_each(pass)
            }
        }
    }};
}

/// Loads the rows of a select under a [`Lock`]. SQLite has one writer, so it needs none.
macro_rules! load_locked {
    ($db:expr, $lock:expr, $select:expr) => {{
        use $crate::store::connection::{Backend, Lock};
        paced!(
            $db,
            Read,
            match (&mut $db.backend, $lock) {
                (Backend::Sqlite(connection), _) => $select.load(connection),
                (Backend::Postgres(connection), Lock::None) => $select.load(connection),
                (Backend::Postgres(connection), Lock::Shared) => $select.for_share().load(connection),
                (Backend::Postgres(connection), Lock::Exclusive) => $select.for_no_key_update().load(connection),
            }
            .map_err($crate::store::Error::from)
        )
    }};
}

/// What a transaction means to do with the rows that it reads.
///
/// Writers take locks in one order, so that no two each hold a row that the other waits for: club, league, tournament,
/// match, player, version. The order runs from the whole to its parts, since a write that locks a whole, such as a
/// tournament, then finds the parts to lock in it. Players follow matches because a change to a match locks the players
/// whom it seats. Versions come last because writers contend for them most: a [raised](super::versions::raise) version
/// stays locked until the commit, so the last lock is held the shortest.
///
/// A writer that learns late of a row that it needs may break the order, and is run again if that deadlocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// The transaction only reads the rows, and locks nothing.
    None,
    /// The transaction relies on the rows staying as they are, so it takes a shared lock.
    Shared,
    /// The transaction may change the rows, so it takes an exclusive lock.
    Exclusive,
}

/// Work that only one instance may do at a time.
#[derive(Clone, Copy, Debug)]
pub enum GlobalLock {
    Migration = 1,
    FirstStart,
    Numbering,
    /// A restore from an archive. Every write shares this lock, so a restore waits for those under way and keeps the
    /// rest out. Reads go on.
    Restore,
}

impl GlobalLock {
    /// The first key of every advisory lock, which keeps them apart from those of other programs in the same database.
    const NAMESPACE: i32 = 0x6361_7264;

    pub(super) fn statement(self) -> String {
        format!("SELECT pg_advisory_xact_lock({}, {})", GlobalLock::NAMESPACE, self as i32)
    }
}

/// The settings of a connection that writes to PostgreSQL.
///
/// A write goes by the indexes. PostgreSQL would otherwise plan to scan a table that was small when it was last
/// analysed, and keep that plan while an import fills it. A scan that cannot be avoided then looks costly enough to be
/// compiled, so JIT is off too.
pub(super) const POSTGRES_WRITER: &str = "SET enable_seqscan = off; SET jit = off";

static BEGIN_POSTGRES_WRITE: LazyLock<String> = LazyLock::new(|| {
    let namespace = GlobalLock::NAMESPACE;
    let lock = GlobalLock::Restore as i32;
    format!("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock_shared({namespace}, {lock})")
});

/// Begins a write that gives up on a lock, and so frees its thread for others.
static BEGIN_BRIEF_POSTGRES_WRITE: LazyLock<String> =
    LazyLock::new(|| format!("{}; SET LOCAL lock_timeout = {}", *BEGIN_POSTGRES_WRITE, LOCK_PATIENCE.as_millis()));

pub(super) enum Backend {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// An open connection.
pub struct Db {
    pub(super) backend: Backend,
    pub(super) pace: Pace,
    pub(super) signals: Arc<Signals>,
    /// The clubs whose rows are not to be read in the open transaction.
    pub(super) unsettled: Unsettled,
    /// The clubs of which the open transaction has logged changes, so that its commit wakes their readers.
    pub(super) logged: Clubs,
    /// Whether a transaction has erased personal details since the writer last cleared their remnants.
    pub(super) noted_erasure: bool,
    /// Where SQLite keeps its write-ahead log, once that has been asked.
    pub(super) log_path: Option<String>,
    began: Instant,
}

impl Db {
    pub fn connect(location: &Location) -> Result<Db> {
        let (backend, settings) = match location {
            Location::Sqlite(path) => (
                Backend::Sqlite(SqliteConnection::establish(&path.to_string_lossy())?),
                // `fullfsync` is what makes a commit durable on macOS. Savepoint journals need no file.
                format!(
                    "PRAGMA busy_timeout = {}; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                     PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON",
                    SQLITE_BUSY_TIMEOUT.as_millis()
                ),
            ),
            Location::Postgres(url) => (Backend::Postgres(url.connect()?), postgres_url::SETTINGS.to_owned()),
        };
        let mut db = Db {
            backend,
            pace: Pace::Free,
            signals: Arc::default(),
            unsettled: Unsettled::default(),
            logged: Clubs::default(),
            noted_erasure: false,
            log_path: None,
            began: Instant::now(),
        };
        db.run(&settings)?;
        Ok(db)
    }

    pub fn is_sqlite(&self) -> bool {
        matches!(self.backend, Backend::Sqlite(_))
    }

    pub(super) fn run(&mut self, sql: &str) -> Result<()> {
        on_backend!(self, |c| c.batch_execute(sql))
    }

    /// Runs SQL that begins or ends a transaction or savepoint. Unlike [`Db::run`], it keeps the statements prepared on
    /// SQLite, which would otherwise parse them for each request.
    pub(super) fn control(&mut self, sql: &'static str) -> Result<()> {
        if self.is_sqlite() { sql.split(';').try_for_each(|one| self.run_prepared(one)) } else { self.run(sql) }
    }

    /// Returns when the open read began. The read sees all that was committed before that moment.
    pub fn began(&self) -> Instant {
        self.began
    }

    /// Runs a query for one column of text, and returns its rows.
    pub(super) fn texts(&mut self, sql: &str) -> Result<Vec<String>> {
        on_backend!(self, |c| diesel::RunQueryDsl::load(diesel::dsl::sql::<diesel::sql_types::Text>(sql), c))
    }

    /// Starts a transaction that sees one state of the database throughout.
    pub(super) fn begin_read(&mut self) -> Result<()> {
        self.began = Instant::now();
        self.control(if self.is_sqlite() { "BEGIN" } else { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" })
    }

    pub(super) fn begin_write(&mut self) -> Result<()> {
        if self.is_sqlite() {
            self.let_log_shrink().and_then(|()| self.control("BEGIN IMMEDIATE"))
        } else {
            self.control(&BEGIN_POSTGRES_WRITE)
        }
    }

    pub(super) fn begin_brief_write(&mut self) -> Result<()> {
        self.control(&BEGIN_BRIEF_POSTGRES_WRITE)
    }

    /// Runs `work` in a write transaction of its own, for callers outside the [`Store`](super::Store)'s threads.
    pub fn transaction<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&mut Db) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        if !self.is_sqlite() {
            self.run(POSTGRES_WRITER)?;
        }
        self.begin_settled(Db::begin_write)?;
        let outcome = work(self).and_then(|value| Ok(self.run("COMMIT").map(|()| value)?));
        if outcome.is_err() {
            // The first error is the cause; a storage error may have ended the transaction already.
            let _ = self.run("ROLLBACK");
        }
        outcome
    }

    /// Runs `work` in a read-only transaction of its own, for callers outside the [`Store`](super::Store)'s threads.
    pub fn snapshot<T, E: From<Error>>(
        &mut self,
        work: impl FnOnce(&mut Db) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.begin_settled(Db::begin_read)?;
        let outcome = work(self);
        let _ = self.run("ROLLBACK");
        outcome
    }

    /// Marks a point in the open transaction that [`Db::end_savepoint`] can go back to.
    pub fn begin_savepoint(&mut self) -> Result<()> {
        if self.is_sliced() { self.mark_step() } else { self.control("SAVEPOINT step") }
    }

    pub fn end_savepoint(&mut self, keep: bool) -> Result<()> {
        if self.is_sliced() {
            return self.return_to_mark(keep);
        }
        self.control(if keep { "RELEASE step" } else { "ROLLBACK TO step; RELEASE step" })
    }

    /// Waits for the lock, which is held until the transaction ends.
    pub fn lock_globally(&mut self, lock: GlobalLock) -> Result<()> {
        if self.is_sqlite() { Ok(()) } else { self.run(&lock.statement()) }
    }
}
