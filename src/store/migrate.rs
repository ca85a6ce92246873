//! Brings a database up to this release's format.

use diesel::backend::Backend as Dialect;
use diesel::migration::MigrationSource;
use diesel::{Connection, PgConnection, SqliteConnection};
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::connection::Backend;
use super::{Db, Error, GlobalLock, Result};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

impl Db {
    /// Applies the pending migrations, all or none, while other instances wait.
    pub fn migrate(&mut self) -> Result<()> {
        match &mut self.backend {
            Backend::Sqlite(connection) => {
                connection.immediate_transaction(|connection: &mut SqliteConnection| apply(connection, SQLITE))?;
                self.run("PRAGMA journal_mode = WAL")
            }
            Backend::Postgres(connection) => connection.transaction(|connection: &mut PgConnection| {
                diesel::connection::SimpleConnection::batch_execute(connection, &GlobalLock::Migration.statement())?;
                apply(connection, POSTGRES)
            }),
        }
    }
}

fn apply<D: Dialect>(connection: &mut impl MigrationHarness<D>, source: EmbeddedMigrations) -> Result<()>
where
    EmbeddedMigrations: MigrationSource<D>,
{
    let failed = |error: Box<dyn std::error::Error + Send + Sync>| Error::Unavailable(error.to_string());
    let known = source.migrations().map_err(failed)?;
    let applied = connection.applied_migrations().map_err(failed)?;
    if let Some(unknown) = applied.iter().find(|&version| known.iter().all(|ours| ours.name().version() != *version)) {
        return Err(Error::FromNewerRelease(unknown.to_string()));
    }
    connection.run_pending_migrations(source).map(drop).map_err(failed)
}
