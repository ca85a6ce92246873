//! A club's ratings in one game, brought up to date when they are read.

mod timeline;

use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

pub use self::timeline::RatingPoint;
use self::timeline::Timeline;
use super::access::Sight;
use super::cache::{self, Cacheable};
use super::games::NamedGame;
use super::paging::Ranked;
use super::players::{Names, PlayerName};
use super::{Cx, Result, access, branches};
use crate::model::names::name_key;
use crate::model::{BranchId, ClubId, PlayerId};
use crate::store::versions::{self, Topic};
use crate::store::{Lane, results};
use crate::tournament::among_themselves;

/// A player's rating in one game.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Rating {
    /// The player's rank, from 1.
    #[schema(example = 1)]
    pub rank: u32,
    /// The player's rank among all, in the ratings of a branch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overall_rank: Option<u32>,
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
    /// The club, the game's id and the key of its name, and whose names are shown.
    type Key = (ClubId, (&'static str, String), Sight);
    const MEBIBYTES: u64 = 64;
    const LANE: Lane = Lane::Long;

    fn bytes(&self) -> usize {
        self.timeline.bytes(self.ratings.rows.len()) + 160 * self.ratings.rows.len()
    }
}

/// Returns the versions of the club's deletions, of its results in the game, and of its names.
fn versions_of(cx: &mut Cx, club: ClubId, game: &NamedGame) -> Result<Vec<i64>> {
    access::ratings_club(cx, Some(club))?;
    let topics = [Topic::RatingsEpoch(club), Topic::Ratings(club, game.rules.id().to_owned()), Topic::Names(club)];
    topics.iter().map(|topic| Ok(versions::get(cx.db, topic)?)).collect()
}

pub fn get(cx: &mut Cx, club: ClubId, game: &NamedGame) -> Result<Arc<Leaderboard>> {
    let (id, name) = game.key();
    let all = versions_of(cx, club, game)?;
    let epoch = all[0];
    let version = all[1];
    cache::get::<Leaderboard>(cx, (club, game.key(), access::sight(cx, club)), all, |cx, stale| {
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
            overall_rank: None,
            player: names.get(player),
            mu: it.mu,
            sigma: it.sigma,
            rating: it.rating(),
            played: it.played,
        });
        Ok(Leaderboard { ratings: Ranked::new(rows.collect()), timeline, epoch, version })
    })
}

/// The ratings of one branch's players, ranked among themselves.
pub struct Selection(pub Ranked<Rating>);

impl Cacheable for Selection {
    type Key = (<Leaderboard as Cacheable>::Key, BranchId);
    const MEBIBYTES: u64 = 16;
    const LANE: Lane = Lane::Long;

    fn bytes(&self) -> usize {
        200 * self.0.rows.len()
    }
}

pub fn select(cx: &mut Cx, club: ClubId, game: &NamedGame, branch: BranchId) -> Result<Arc<Selection>> {
    let all = versions_of(cx, club, game)?;
    branches::check_filter(cx, club, Some(branch))?;
    cache::get(cx, ((club, game.key(), access::sight(cx, club)), branch), all, |cx, _| {
        let board = get(cx, club, game)?;
        let rows = Vec::from_iter(board.ratings.rows.iter().filter(|row| row.player.branch == Some(branch)));
        let ranks = among_themselves(rows.iter().map(|row| row.rank));
        let row = |(row, rank): (&Rating, u32)| Rating { rank, overall_rank: Some(row.rank), ..row.clone() };
        Ok(Selection(Ranked::new(rows.into_iter().zip(ranks).map(row).collect())))
    })
}
