//! The `--database` setting, and the ways in which commands open it.

use clap::Args;

use super::Failure;
use crate::store::{Db, Format, Location};

#[derive(Args)]
pub struct Database {
    /// A file path for SQLite, or a postgres:// URL
    #[arg(long, env = "DATABASE_URL", default_value = "cardroom.db", hide_env_values = true)]
    database: String,
}

impl Database {
    pub fn location(&self) -> Location {
        self.database.as_str().into()
    }

    /// Connects to the database, and creates a SQLite file that is missing.
    pub fn connect(&self) -> Result<Db, Failure> {
        // SQLite would give each connection an empty database of its own.
        if matches!(self.location(), Location::Sqlite(path) if ["", ":memory:"].iter().any(|it| path.as_os_str() == *it))
        {
            return Err("the database must be a file path or a postgres:// URL".into());
        }
        Db::connect(&self.location()).map_err(|error| self.cannot_open(error))
    }

    /// Connects, and brings the database up to this release's format.
    pub fn open(&self) -> Result<Db, Failure> {
        let mut db = self.connect()?;
        db.migrate().and_then(|()| db.check_writable()).map_err(|error| self.cannot_open(error))?;
        Ok(db)
    }

    /// Opens a database that cardroom has used.
    /// It creates and changes nothing, so that a mistyped path is an error and not an empty club.
    pub fn open_existing(&self) -> Result<Db, Failure> {
        if matches!(self.location(), Location::Sqlite(path) if !path.exists()) {
            return Err(self.cannot_open("there is no such file"));
        }
        let mut db = self.connect()?;
        match db.format().map_err(|error| self.cannot_open(error))?.is_blank() {
            true => Err(self.cannot_open("cardroom has not used it")),
            false => Ok(db),
        }
    }

    /// Opens a database that is in this release's format.
    /// It does not upgrade one, since an older server may be using it.
    pub fn open_current(&self) -> Result<Db, Failure> {
        let mut db = self.open_existing()?;
        match db.format()? == Format::current() {
            true => Ok(db),
            false => Err(self.cannot_open("it is from an older release; start this release's server to upgrade it")),
        }
    }

    fn cannot_open(&self, why: impl std::fmt::Display) -> Failure {
        format!("cannot open the database {}: {why}", self.location()).into()
    }
}
