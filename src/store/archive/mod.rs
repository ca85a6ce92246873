//! Copies a whole database out to an archive and back in. The archive is the same for SQLite and PostgreSQL.

mod catalogue;
mod file;
mod invalidate;
mod rows;

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::time::Duration;

pub(super) use self::catalogue::{TableSchema, tables_in};
use self::file::{ArchiveLine, Reader, Writer};
pub use self::file::{Contents, Header};
use super::{Db, Error, Format, GlobalLock, Location};

/// About how many bytes of rows are inserted at a time.
const BATCH_BYTES: usize = 1 << 20;

/// How the name of an archive begins while it is being written.
pub const DRAFT_PREFIX: &str = ".cardroom-backup-";

#[derive(Debug, thiserror::Error)]
pub enum ArchiveError {
    #[error(transparent)]
    Store(#[from] Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("this is not an archive made by `cardroom backup`")]
    NotAnArchive,
    #[error("the archive is cut short or damaged ({0})")]
    Damaged(String),
    #[error("the archive was written by a newer release of cardroom")]
    FromNewerRelease,
    #[error("the database holds data, which --force would replace")]
    NotEmpty,
}

type Result<T> = std::result::Result<T, ArchiveError>;

/// A callback that is told which table is being copied, and how many rows have been copied in all.
pub type Progress<'a> = &'a mut dyn FnMut(&str, u64);

/// Writes the database as it is at one moment, in whatever format it has, and returns the number of rows.
pub fn backup(db: &mut Db, output: &mut dyn Write, progress: Progress) -> Result<u64> {
    let mut write = |db: &mut Db| write_snapshot(db, output, progress);
    if db.begin_if_settled(Db::begin_read)? {
        let written = write(db);
        let _ = db.run("ROLLBACK");
        return written;
    }
    // Long writes may overlap without end, so those under way are taken back in a copy.
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("settled.db");
    db.run(&format!("VACUUM INTO '{}'", path.to_string_lossy().replace('\'', "''")))?;
    let mut copy = Db::connect(&Location::Sqlite(path))?;
    copy.run("PRAGMA synchronous = OFF")?;
    copy.await_long_writes(Duration::ZERO)?;
    copy.snapshot(write)
}

/// Writes a [`backup`] to a file, which appears under its name only once it is whole and on disk. Only its owner may
/// read it.
pub fn backup_to_file(db: &mut Db, file: &Path, progress: Progress) -> Result<u64> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder)?;
    let rows = backup(db, draft.as_file_mut(), progress)?;
    draft.as_file().sync_all()?;
    draft.persist(file).map_err(|failure| failure.error)?;
    // Not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(rows)
}

fn write_snapshot(db: &mut Db, output: &mut dyn Write, progress: Progress) -> Result<u64> {
    let format = db.format()?;
    let mut writer = Writer::begin(output, &format, contents(db)?)?;
    let mut count = 0;
    for table in catalogue::tables(&format)? {
        writer.table(&table.name, table.column_names())?;
        rows::each(db, &table, &mut |row| {
            count += 1;
            progress(&table.name, count);
            writer.row(row)
        })?;
    }
    writer.end(count).map(|()| count)
}

fn contents(db: &mut Db) -> Result<Option<Contents>> {
    let Some(club) = db.texts("SELECT name FROM clubs ORDER BY created_at LIMIT 1")?.pop() else { return Ok(None) };
    let mut count = |table: &str| {
        let counted = db.texts(&format!("SELECT CAST(count(*) AS TEXT) FROM {table}"));
        counted.map(|texts| texts.concat().parse().unwrap_or(0))
    };
    Ok(Some(Contents { club, players: count("players")?, matches: count("matches")?, hands: count("hands")? }))
}

/// Reads no more of an archive than its first line.
pub fn header(input: &mut dyn Read) -> Result<Header> {
    Reader::begin(input).map(|(_, header)| header)
}

/// Replaces all that the database holds with the archive, or changes nothing. Returns the number of rows restored.
pub fn restore(db: &mut Db, input: &mut dyn Read, overwrite: bool, progress: Progress) -> Result<u64> {
    let (mut reader, Header { format, .. }) = Reader::begin(input)?;
    if !format.is_known() {
        return Err(ArchiveError::FromNewerRelease);
    }
    if !overwrite && !db.format()?.is_blank() && holds_data(db)? {
        return Err(ArchiveError::NotEmpty);
    }
    if format != Format::current() {
        let mut upgraded = upgrade(&mut reader, &format, progress)?;
        return restore(db, &mut upgraded, overwrite, progress);
    }
    let tables = catalogue::tables(&format)?;
    db.migrate()?;
    if db.is_sqlite() {
        // The journal of a statement that empties a table is as large as the table.
        db.run("PRAGMA temp_store = FILE")?;
    }
    db.transaction(|db| {
        db.lock_globally(GlobalLock::Restore)?;
        if !overwrite && holds_data(db)? {
            return Err(ArchiveError::NotEmpty);
        }
        let replaced = invalidate::remember(db)?;
        tables.iter().rev().try_for_each(|table| rows::clear(db, table))?;
        let count = load(db, &mut reader, &tables, progress)?;
        if !invalidate::has_room(db)? {
            return Err(ArchiveError::Damaged("a counter is out of range".to_owned()));
        }
        invalidate::everything(db, replaced)?;
        Ok(count)
    })
}

fn holds_data(db: &mut Db) -> Result<bool> {
    Ok(!db.texts("SELECT 'club' FROM clubs LIMIT 1")?.is_empty())
}

/// Passes an old archive through a scratch database, so that the migrations upgrade archives too.
fn upgrade(reader: &mut Reader, format: &Format, progress: Progress) -> Result<File> {
    let folder = tempfile::tempdir()?;
    let mut scratch = Db::connect(&Location::Sqlite(folder.path().join("upgrade.db")))?;
    scratch.create_in(format)?;
    scratch.transaction(|db| {
        let tables = catalogue::tables(format)?;
        // A migration may have seeded rows, which the archive has too.
        tables.iter().rev().try_for_each(|table| rows::clear(db, table))?;
        load(db, reader, &tables, progress)
    })?;
    scratch.migrate()?;
    let mut upgraded = tempfile::tempfile()?;
    backup(&mut scratch, &mut upgraded, &mut |_, _| {})?;
    upgraded.rewind()?;
    Ok(upgraded)
}

/// Inserts the archive's rows, and returns their number. Table and column names come from our own catalogue; those in
/// the archive are only compared with them.
fn load(db: &mut Db, reader: &mut Reader, tables: &[TableSchema], progress: Progress) -> Result<u64> {
    let mut line = reader.next()?;
    let mut count = 0;
    for table in tables {
        if !matches!(&line, ArchiveLine::Table { table: name, columns } if *name == table.name && *columns == table.column_names())
        {
            return Err(ArchiveError::Damaged(format!("the table {} is missing", table.name)));
        }
        let mut batch = String::new();
        line = loop {
            match reader.next()? {
                ArchiveLine::Row(row) => batch.extend([if batch.is_empty() { "" } else { "," }, &row]),
                other => break other,
            }
            count += 1;
            progress(&table.name, count);
            if batch.len() >= BATCH_BYTES {
                rows::insert(db, table, &std::mem::take(&mut batch))?;
            }
        };
        rows::insert(db, table, &batch)?;
        rows::resume_numbering(db, table)?;
    }
    match line {
        ArchiveLine::End { rows } if rows == count => reader.end().map(|()| count),
        _ => Err(ArchiveError::Damaged("its rows do not add up".to_owned())),
    }
}
