//! Brings a database up to this release's format.

use std::time::Duration;

use diesel::backend::Backend as Dialect;
use diesel::migration::{Migration, MigrationSource};
use diesel::sqlite::Sqlite;
use diesel::{Connection, PgConnection, SqliteConnection};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};
use serde::{Deserialize, Serialize};

use super::connection::Backend;
use super::{Db, Error, GlobalLock, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

/// How long a start waits for a long write to make its next slice. Most likely its process has died.
const SILENCE_AT_START: Duration = Duration::from_secs(2);

/// The numbers of the migrations that made a database's tables, in order. Both dialects have the same numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Format(Vec<String>);

impl Format {
    pub fn current() -> Format {
        Format(ours::<Sqlite>(SQLITE).iter().map(|migration| migration.name().version().to_string()).collect())
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn is_known(&self) -> bool {
        self.check_known().is_ok()
    }

    fn check_known(&self) -> Result<()> {
        let current = Format::current();
        let unknown = self.0.iter().find(|number| !current.0.contains(number));
        unknown.map_or(Ok(()), |number| Err(Error::FromNewerRelease(number.clone())))
    }
}

impl Db {
    /// Returns the database's format, and refuses that of a newer release. Writes nothing.
    pub fn format(&mut self) -> Result<Format> {
        let has_record = self.texts(match self.is_sqlite() {
            true => "SELECT name FROM sqlite_schema WHERE name = '__diesel_schema_migrations'",
            false => "SELECT 'yes' WHERE to_regclass('__diesel_schema_migrations') IS NOT NULL",
        })?;
        let numbers = "SELECT CAST(version AS TEXT) FROM __diesel_schema_migrations ORDER BY 1";
        let format = Format(if has_record.is_empty() { Vec::new() } else { self.texts(numbers)? });
        format.check_known().map(|()| format)
    }

    /// Applies the pending migrations, all or none, while other instances wait.
    pub fn migrate(&mut self) -> Result<()> {
        self.check_encoding()?;
        // An undo log fits only the format in which it was written, and a newer release's is left alone.
        self.format()?;
        self.await_long_writes(SILENCE_AT_START)?;
        self.create_in(&Format::current())?;
        if self.is_sqlite() { self.use_write_ahead_log().and_then(|()| self.drop_spent_logs()) } else { Ok(()) }
    }

    /// Refuses a database that could not store every name. A backup does not ask, so that its data can be moved.
    fn check_encoding(&mut self) -> Result<()> {
        if self.is_sqlite() {
            return Ok(());
        }
        match self.texts("SELECT current_setting('server_encoding')")?.concat().as_str() {
            "UTF8" => Ok(()),
            other => Err(Error::Unavailable(format!(
                "its encoding is {other}, and cardroom needs UTF-8: make one with `createdb --encoding UTF8 --template \
                 template0`, and move any data with `cardroom backup` and `cardroom restore`"
            ))),
        }
    }

    /// Applies only the migrations of this format.
    pub(super) fn create_in(&mut self, format: &Format) -> Result<()> {
        match &mut self.backend {
            Backend::Sqlite(connection) => {
                connection.immediate_transaction(|connection: &mut SqliteConnection| apply(connection, SQLITE, format))
            }
            Backend::Postgres(connection) => connection.transaction(|connection: &mut PgConnection| {
                diesel::connection::SimpleConnection::batch_execute(connection, &GlobalLock::Migration.statement())?;
                apply(connection, POSTGRES, format)
            }),
        }
    }

    /// Turns on the write-ahead log, trying again while the file is locked. SQLite refuses this at once, whatever its
    /// busy timeout, while another process that is starting holds a lock.
    fn use_write_ahead_log(&mut self) -> Result<()> {
        for _ in 0..200 {
            match self.run("PRAGMA journal_mode = WAL") {
                Err(error) if error.to_string().contains("locked") => std::thread::sleep(Duration::from_millis(50)),
                outcome => return outcome,
            }
        }
        Err(Error::Unavailable("the database is locked".to_owned()))
    }

    /// Fails if the database cannot be written. A start that has nothing to migrate writes nothing, and would leave it
    /// to the first hand to find this out.
    pub fn check_writable(&mut self) -> Result<()> {
        self.transaction(|db| db.run("UPDATE clubs SET name = name WHERE false"))
    }
}

fn ours<D: Dialect>(source: EmbeddedMigrations) -> Vec<Box<dyn Migration<D>>> {
    let mut migrations = MigrationSource::<D>::migrations(&source).expect("they are embedded");
    migrations.sort_by_key(|migration| migration.name().version().to_string());
    migrations
}

fn apply<D: Dialect>(connection: &mut impl MigrationHarness<D>, source: EmbeddedMigrations, to: &Format) -> Result<()> {
    let failed = |error: Box<dyn std::error::Error + Send + Sync>| Error::Unavailable(error.to_string());
    let applied = Format(connection.applied_migrations().map_err(failed)?.iter().map(ToString::to_string).collect());
    applied.check_known()?;
    for migration in ours(source) {
        let number = migration.name().version().to_string();
        if to.0.contains(&number) && !applied.0.contains(&number) {
            connection.run_migration(&migration).map_err(failed)?;
        }
    }
    Ok(())
}
