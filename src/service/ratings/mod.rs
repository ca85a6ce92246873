//! A club's ratings in one game, brought up to date when they are read.

mod timeline;

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use self::timeline::Timeline;
use super::derived::Weighed;
use super::paging::Ranked;
use super::players::{Names, PlayerName};
use super::{Cx, Result};
use crate::model::{ClubId, MatchId, PlayerId, Role, Time};
use crate::rules::Rules;
use crate::store::versions::{self, Topic};
use crate::store::{Lock, clubs, results};

/// A player's rating in one game.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Rating {
    /// From 1.
    #[schema(example = 1)]
    pub rank: u32,
    pub player: PlayerName,
    /// The estimate of skill. A newcomer has 25.
    #[schema(example = 30.3)]
    pub mu: f64,
    /// Its uncertainty.
    #[schema(example = 7.8)]
    pub sigma: f64,
    /// `mu` less three times `sigma`: a skill that the player almost surely has.
    #[schema(example = 6.9)]
    pub rating: f64,
    /// The matches that it rests on.
    pub played: u32,
}

/// A player's rating after one match.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct RatingPoint {
    /// Null for a reader from outside the club.
    pub match_id: Option<MatchId>,
    pub played_at: Time,
    #[schema(example = 6.9)]
    pub rating: f64,
}

pub struct Leaderboard {
    pub ratings: Ranked<Rating>,
    timeline: Timeline,
    epoch: i64,
    version: i64,
}

impl Leaderboard {
    /// In the order of play.
    pub fn history(&self, player: PlayerId) -> Vec<RatingPoint> {
        self.timeline.history(player)
    }
}

impl Weighed for Leaderboard {
    fn bytes(&self) -> usize {
        self.timeline.bytes(self.ratings.rows.len()) + 160 * self.ratings.rows.len()
    }
}

/// The club that is named, or else the actor's own, if the actor may read its ratings.
pub fn visible_club(cx: &mut Cx, named: Option<ClubId>) -> Result<ClubId> {
    let club = named.map_or_else(|| cx.club_as(Role::Viewer), Ok)?;
    if are_visible(cx, club)? { Ok(club) } else { Err(cx.unseen("club")) }
}

pub fn get(cx: &mut Cx, club: ClubId, game: &'static dyn Rules) -> Result<Arc<Leaderboard>> {
    visible_club(cx, Some(club))?;
    let epoch = versions::get(cx.db, &Topic::RatingsEpoch(club))?;
    let version = versions::get(cx.db, &Topic::Ratings(club, game.id().to_owned()))?;
    let (all, caches) = (vec![epoch, version, versions::get(cx.db, &Topic::Names(club))?], cx.caches);
    caches.ratings.get(cx, (club, game.id()), all, |cx, outdated| {
        let outdated = outdated.filter(|it| it.epoch == epoch && it.version <= version);
        let (mut timeline, known) = outdated.map_or_else(Default::default, |it| (it.timeline.clone(), it.version));
        let mut changes = timeline::Changes::default();
        results::rated_since(cx.db, club, game.id(), known, |row| changes.add(&row))?;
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

pub(super) fn are_visible(cx: &mut Cx, club: ClubId) -> Result<bool> {
    Ok(cx.is_member(club) || clubs::find(cx.db, club, Lock::None)?.is_some_and(|club| club.public_ratings))
}
