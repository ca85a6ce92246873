//! A restore goes back in time, where counters would repeat numbers that servers and clients have seen with other
//! contents. So each counter jumps past all that it can have reached. The replaced database tells how far that is,
//! and the clock does when that database is lost.

use crate::store::versions::{self, Topic};
use crate::store::{ClubId, Db, Result, Time, clubs};

/// More changes than a match has between a backup and its restore.
const MATCH_LEAP: i64 = 10_000;
/// A match's version has 32 bits, so its clock counts seconds from 2025.
const MATCH_CLOCK_START: i64 = 1_735_689_600;

/// The highest numbers in the database that is being replaced.
pub struct Replaced {
    match_version: i64,
    change: i64,
}

fn number(db: &mut Db, aggregate: &str, table: &str) -> Result<i64> {
    let texts = db.texts(&format!("SELECT CAST(coalesce({aggregate}, 0) AS TEXT) FROM {table}"))?;
    Ok(texts.first().and_then(|text| text.parse().ok()).unwrap_or(0))
}

pub fn remember(db: &mut Db) -> Result<Replaced> {
    db.run("CREATE TEMPORARY TABLE replaced_versions AS SELECT * FROM versions")?;
    Ok(Replaced { match_version: number(db, "max(version)", "matches")?, change: number(db, "max(seq)", "changes")? })
}

pub fn everything(db: &mut Db, replaced: Replaced) -> Result<()> {
    let now = Time::now().utc();
    caches(db)?;
    entity_tags(db, (now.timestamp() - MATCH_CLOCK_START).max(replaced.match_version + 1))?;
    cursors(db, now.timestamp_micros().max(replaced.change))
}

/// Of running servers.
fn caches(db: &mut Db) -> Result<()> {
    db.run(
        "INSERT INTO versions (owner, topic, version) SELECT owner, topic, version FROM replaced_versions WHERE true
         ON CONFLICT (owner, topic) DO UPDATE SET version = excluded.version WHERE excluded.version > versions.version;
         DROP TABLE replaced_versions;
         UPDATE versions SET version = version + 1",
    )?;
    for club in clubs::list(db, ClubId::default(), i64::MAX)? {
        versions::raise(db, &Topic::RatingsEpoch(club.id))?;
    }
    Ok(())
}

/// A hand's tag is its match's version when it was written, so it follows. Other tags are made from the body.
fn entity_tags(db: &mut Db, least: i64) -> Result<()> {
    let greatest = if db.is_sqlite() { "max" } else { "greatest" };
    db.run(&format!("UPDATE matches SET version = {greatest}(version + {MATCH_LEAP}, {least})"))
}

/// Renumbers the change log so that every cursor given out before lies ahead of a gap, and has expired.
fn cursors(db: &mut Db, past: i64) -> Result<()> {
    let (first, last) = (number(db, "min(seq)", "changes")?, number(db, "max(seq)", "changes")?);
    let shift = past.max(last) + 2 - first;
    db.run(&format!("UPDATE changes SET seq = seq + {shift} WHERE seq IS NOT NULL"))?;
    db.run(&format!("UPDATE change_horizon SET seq = {}", first + shift - 1))?;
    let last = last + shift;
    db.run(&match db.is_sqlite() {
        true => format!(
            "DELETE FROM sqlite_sequence WHERE name = 'changes'; INSERT INTO sqlite_sequence VALUES ('changes', {last})"
        ),
        false => format!("SELECT setval('change_numbers', {last})"),
    })
}
