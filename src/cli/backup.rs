//! `cardroom backup` and `cardroom restore`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::progress::Progress;
use super::{Database, Failure};
use crate::store::archive;

#[derive(Args)]
#[command(after_help = "The server may be running. The archive restores into SQLite or PostgreSQL.")]
pub struct Backup {
    /// The archive to write, or - for standard output
    file: PathBuf,
    /// Replace the file if there is one
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    database: Database,
}

impl Backup {
    pub fn run(self) -> Result<(), Failure> {
        let mut db = self.database.open_existing()?;
        let mut write = |output: &mut dyn Write| Ok(archive::backup(&mut db, output, &mut progress_reporter())?);
        let rows = match is_standard_stream(&self.file) {
            true => write(&mut std::io::stdout().lock()),
            false => self.write_whole(write),
        };
        let rows = rows.map_err(|error| format!("cannot write {}: {error}", self.file.display()))?;
        eprintln!("Copied {rows} rows from {} to {}", self.database.location(), self.file.display());
        Ok(())
    }

    /// Writes the archive, which appears under its name only once it is whole and on disk. Only its owner may read it.
    fn write_whole(&self, write: impl FnOnce(&mut dyn Write) -> Result<u64, Failure>) -> Result<u64, Failure> {
        if let Ok(file) = File::open(&self.file) {
            let mut start = Vec::new();
            file.take(6).read_to_end(&mut start)?;
            if start == b"SQLite" {
                return Err("it is a database, not an archive".into());
            } else if !self.force {
                return Err("it exists, and --force would replace it".into());
            }
        }
        let folder = self.file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new().prefix(".cardroom-backup-").tempfile_in(folder)?;
        let rows = write(&mut draft)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.file)?;
        // Not every system can sync a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(rows)
    }
}

#[derive(Args)]
#[command(after_help = "It restores the whole archive or nothing.")]
pub struct Restore {
    /// The archive to read, or - for standard input
    file: PathBuf,
    /// Replace everything that the database holds
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    database: Database,
}

impl Restore {
    pub fn run(self) -> Result<(), Failure> {
        let name = self.file.display();
        let location = self.database.location();
        let mut input: Box<dyn Read> = match is_standard_stream(&self.file) {
            true => Box::new(std::io::stdin().lock()),
            false => Box::new(File::open(&self.file).map_err(|error| format!("cannot read {name}: {error}"))?),
        };
        let rows = archive::restore(&mut self.database.connect()?, &mut input, self.force, &mut progress_reporter());
        let rows = rows.map_err(|error| format!("nothing was restored from {name} to {location}: {error}"))?;
        eprintln!("Restored {rows} rows from {name} to {location}");
        Ok(())
    }
}

fn is_standard_stream(file: &Path) -> bool {
    file.as_os_str() == "-"
}

fn progress_reporter() -> impl FnMut(&str, u64) {
    let mut progress = Progress::new();
    move |table, rows| progress.tell(format_args!("{rows} rows copied, now in {table}"))
}
