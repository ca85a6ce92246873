//! Counters that rise whenever the inputs of something derived change, so that a cache can be confirmed.

use diesel::prelude::*;

use super::schema::versions;
use super::{ClubId, Db, ResourceId, Result, TournamentId};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// The names of the club's players.
    Names(ClubId),
    /// Everything in a tournament but the sheets of its open matches.
    Results(TournamentId),
    /// The sheets of a tournament's open matches.
    OpenSheets(TournamentId),
    /// The club's finished matches in a game. Each is stamped with the version at which it last changed.
    Ratings(ClubId, String),
    /// Rises when a finished match is deleted, which leaves no row to stamp.
    RatingsEpoch(ClubId),
}

impl Topic {
    fn key(&self) -> (ResourceId, String) {
        let (owner, topic) = match self {
            Topic::Names(club) => (club.0, "names".to_owned()),
            Topic::Results(tournament) => (tournament.0, "results".to_owned()),
            Topic::OpenSheets(tournament) => (tournament.0, "open_sheets".to_owned()),
            Topic::Ratings(club, game) => (club.0, format!("ratings/{game}")),
            Topic::RatingsEpoch(club) => (club.0, "ratings_epoch".to_owned()),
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

/// Answers the new version. The row stays locked until the commit, so versions rise in the order of commits.
///
/// A counter outlives its owner: a tournament made again under the same id must not match an old cache.
pub fn raise(db: &mut Db, topic: &Topic) -> Result<i64> {
    let (owner, topic) = topic.key();
    query!(db, |c| diesel::insert_into(versions::table)
        .values((versions::owner.eq(owner), versions::topic.eq(&topic), versions::version.eq(1)))
        .on_conflict((versions::owner, versions::topic))
        .do_update()
        .set(versions::version.eq(versions::version + 1))
        .returning(versions::version)
        .get_result(c))
}
