//! A club's ratings in one game, brought up to date when they are read.

mod timeline;

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

pub use self::timeline::RatingPoint;
use self::timeline::Timeline;
use super::cache::{self, Cacheable};
use super::games::NamedGame;
use super::paging::Ranked;
use super::players::{Names, PlayerName};
use super::{Cx, Result, access};
use crate::model::names::name_key;
use crate::model::{ClubId, PlayerId};
use crate::store::versions::{self, Topic};
use crate::store::{Lane, results};

/// A player's rating in one game.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Rating {
    /// The player's rank, from 1.
    #[schema(example = 1)]
    pub rank: u32,
    pub player: PlayerName,
    /// The estimate of skill. A newcomer has 25.
    #[schema(example = 30.3)]
    pub mu: f64,
    /// The uncertainty of `mu`.
    #[schema(example = 7.8)]
    pub sigma: f64,
    /// `mu` less three times `sigma`: a skill that the player almost surely has.
    #[schema(example = 6.9)]
    pub rating: f64,
    /// The number of matches that the rating rests on.
    pub played: u32,
}

pub struct Leaderboard {
    pub ratings: Ranked<Rating>,
    timeline: Timeline,
    epoch: i64,
    version: i64,
}

impl Leaderboard {
    /// Returns the player's rating after each rated match, in the order of play.
    pub fn history(&self, player: PlayerId) -> Vec<RatingPoint> {
        self.timeline.history(player)
    }
}

impl Cacheable for Leaderboard {
    /// The club, and the game's id and the key of its name.
    type Key = (ClubId, (&'static str, String));
    const MEBIBYTES: u64 = 64;
    const LANE: Lane = Lane::Long;

    fn bytes(&self) -> usize {
        self.timeline.bytes(self.ratings.rows.len()) + 160 * self.ratings.rows.len()
    }
}

pub fn get(cx: &mut Cx, club: ClubId, game: &NamedGame) -> Result<Arc<Leaderboard>> {
    let (id, name) = game.key();
    access::ratings_club(cx, Some(club))?;
    let epoch = versions::get(cx.db, &Topic::RatingsEpoch(club))?;
    let version = versions::get(cx.db, &Topic::Ratings(club, id.to_owned()))?;
    let all = vec![epoch, version, versions::get(cx.db, &Topic::Names(club))?];
    cache::get::<Leaderboard>(cx, (club, game.key()), all, |cx, stale| {
        let stale = stale.filter(|it| it.epoch == epoch && it.version <= version);
        let (mut timeline, known) = stale.map_or_else(Default::default, |it| (it.timeline.clone(), it.version));
        let mut changes = timeline::Changes::default();
        results::rated_since(cx.db, club, id, known, |row| {
            changes.add(&row, row.table.tally.game_name.as_deref().map(name_key).unwrap_or_default() == name);
        })?;
        let ranked = timeline.update(changes).ranked();
        let names = Names::load(cx, club, ranked.iter().map(|&(_, player, _)| player))?;
        let rows = ranked.into_iter().map(|(rank, player, it)| Rating {
            rank,
            player: names.get(player),
            mu: it.mu,
            sigma: it.sigma,
            rating: it.rating(),
            played: it.played,
        });
        Ok(Leaderboard { ratings: Ranked::new(rows.collect()), timeline, epoch, version })
    })
}
