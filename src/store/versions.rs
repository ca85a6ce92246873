//! Counters that rise whenever the inputs of a cached value change, so that a reader can tell whether it is current.

use std::collections::BTreeMap;

use diesel::prelude::*;
use diesel::sql_types::Bool;

use super::prepared::Bind;
use super::schema::{league_tournaments, versions};
use super::{Db, Result};
use crate::model::{ClubId, LeagueId, ResourceId, TournamentId};

const RESULTS: &str = "results";
const OPEN_SHEETS: &str = "open_sheets/";
const SETUP: &str = "setup";
/// How many counters a tournament's open sheets are spread over on PostgreSQL. There a counter is locked until its
/// commit is on disk, so one for all tables would have them take turns.
const SHEET_COUNTERS: u8 = 16;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// The names of the club's players.
    Names(ClubId),
    /// Everything in a tournament but the sheets of its open matches.
    Results(TournamentId),
    /// The same but for the results of its finished matches, which are stamped with their ratings' version.
    Setup(TournamentId),
    /// The sheets of some of a tournament's open matches.
    OpenSheets(TournamentId, u8),
    /// The club's finished matches in a game. Each is stamped with the version at which it last changed.
    Ratings(ClubId, String),
    /// The deletions of the club's finished matches, which leave no row to stamp.
    RatingsEpoch(ClubId),
    /// A league's settings, and which tournaments it holds.
    League(LeagueId),
    /// The whole database, which a restore replaces.
    Restore,
}

impl Topic {
    pub fn open_sheet(db: &Db, tournament: TournamentId, table: i32) -> Topic {
        Topic::OpenSheets(tournament, if db.is_sqlite() { 0 } else { table as u8 % SHEET_COUNTERS })
    }

    fn key(&self) -> (ResourceId, String) {
        let (owner, topic) = match self {
            Topic::Names(club) => (club.0, "names".to_owned()),
            Topic::Results(tournament) => (tournament.0, RESULTS.to_owned()),
            Topic::Setup(tournament) => (tournament.0, SETUP.to_owned()),
            Topic::OpenSheets(tournament, counter) => (tournament.0, format!("{OPEN_SHEETS}{counter}")),
            Topic::Ratings(club, game) => (club.0, format!("ratings/{game}")),
            Topic::League(league) => (league.0, "league".to_owned()),
            Topic::RatingsEpoch(club) => (club.0, "ratings_epoch".to_owned()),
            Topic::Restore => (uuid::Uuid::nil(), "restore".to_owned()),
        };
        (ResourceId(owner), topic)
    }
}

pub fn get(db: &mut Db, topic: &Topic) -> Result<i64> {
    let (owner, topic) = topic.key();
    let version =
        query!(db, |c| versions::table.find((owner, &topic)).select(versions::version).get_result(c).optional())?;
    Ok(version.unwrap_or(0))
}

/// Returns a version that rises with the sheet of any of the tournament's open matches.
pub fn of_open_sheets(db: &mut Db, tournament: TournamentId) -> Result<i64> {
    // SQLite would parse a statement with `LIKE` again for every pattern that is bound to it.
    let is_of_sheets = versions::topic.ne(RESULTS).and(versions::topic.ne(SETUP));
    let counters = versions::table.filter(versions::owner.eq(tournament).and(is_of_sheets));
    Ok(query!(db, |c| counters.select(versions::version).load::<i64>(c))?.iter().sum())
}

/// The counters of a league's tournaments: those of their results or, with `live`, all of them.
#[diesel::dsl::auto_type]
fn in_league(league: LeagueId, live: bool) -> _ {
    let results: &'static str = RESULTS;
    let with_sheets: diesel::dsl::AsExprOf<bool, Bool> = live.into_sql::<Bool>();
    let held = league_tournaments::table.filter(league_tournaments::league_id.eq(league));
    let topics = versions::topic.eq(results).or(with_sheets);
    versions::table.filter(versions::owner.eq_any(held.select(league_tournaments::tournament_id)).and(topics))
}

/// Returns how many such counters a league has, and their sum. While it holds the same tournaments, neither falls.
pub fn sum_of_league(db: &mut Db, league: LeagueId, live: bool) -> Result<[i64; 2]> {
    // PostgreSQL's own sum is a decimal.
    let sum = || diesel::dsl::sql::<diesel::sql_types::BigInt>("CAST(COALESCE(SUM(version), 0) AS BIGINT)");
    let both: (i64, i64) =
        query!(db, |c| in_league(league, live).select((diesel::dsl::count_star(), sum())).get_result(c))?;
    Ok(both.into())
}

/// Returns the sum of those counters for each of the tournaments.
pub fn of_league(db: &mut Db, league: LeagueId, live: bool) -> Result<BTreeMap<TournamentId, i64>> {
    let counters: Vec<(TournamentId, i64)> =
        query!(db, |c| in_league(league, live).select((versions::owner, versions::version)).load(c))?;
    let mut sums = BTreeMap::new();
    counters.into_iter().for_each(|(tournament, version)| *sums.entry(tournament).or_default() += version);
    Ok(sums)
}

/// Adds one to a topic's version. The row stays locked until the commit, so versions rise in the order of commits.
///
/// A counter outlives its owner: a tournament made again under the same id must not match an old cache.
pub fn raise(db: &mut Db, topic: &Topic) -> Result<()> {
    let (owner, topic) = topic.key();
    db.execute_prepared(
        "INSERT INTO versions (owner, topic, version) VALUES (?, ?, 1)
         ON CONFLICT (owner, topic) DO UPDATE SET version = versions.version + 1",
        &[Bind::Bytes(owner.0.as_bytes()), Bind::Text(&topic)],
    )
}
