//! A hand in play, brought up to its last stored move.
//!
//! Recent positions are cached, so that a move costs the same late in a hand as early. One is trusted only if the
//! database has the same stamp on that move, and the sheet and options under it are the same.

use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;

use super::rows;
use crate::model::{MatchId, Opening, Stamp, StoredMove, Time};
use crate::rules::{Json, LiveHand, Refusal, Scorer};
use crate::service::{Cx, Error, Result};
use crate::store::matches::MatchRow;
use crate::store::plays::{self, PlayRow};

const CACHED_TABLES: usize = 4096;
/// How many positions are cached for a table. An undo needs more than one, as do reads begun before the latest move.
const POSITIONS_PER_TABLE: usize = 3;

pub struct LiveHands(Cache<MatchId, Arc<Recent>>);

impl Default for LiveHands {
    fn default() -> LiveHands {
        LiveHands(Cache::new(CACHED_TABLES))
    }
}

struct Recent {
    saved: Json,
    options: Json,
    /// The cached positions, latest first.
    positions: Vec<CachedPosition>,
}

#[derive(Clone)]
struct CachedPosition {
    move_count: i32,
    stamp: Stamp,
    hand: Arc<dyn LiveHand>,
}

impl LiveHands {
    fn recent(&self, row: &MatchRow) -> Vec<CachedPosition> {
        let recent = self.0.get(&row.id).filter(|it| it.saved == *row.saved && it.options == row.setup.options);
        recent.map(|recent| recent.positions.clone()).unwrap_or_default()
    }

    pub(super) fn forget(&self, id: MatchId) {
        self.0.remove(&id);
    }
}

pub(super) struct HandInPlay {
    pub play: PlayRow,
    pub hand: Box<dyn LiveHand>,
    pub last: Option<StoredMove>,
    move_seconds: Option<u32>,
}

impl HandInPlay {
    pub fn new(row: &MatchRow, play: PlayRow, hand: Box<dyn LiveHand>, last: Option<StoredMove>) -> HandInPlay {
        HandInPlay { play, hand, last, move_seconds: row.setup.move_seconds }
    }

    /// Returns when the seats that the hand waits for are out of time. Taking a move back wins none.
    pub fn deadline(&self) -> Option<Time> {
        Some(self.waiting_since()?.plus(Duration::from_secs(self.move_seconds?.into())))
    }

    /// Returns when the clock began, if the hand has one. Nothing can be played for a seat whose cards are not known.
    pub fn waiting_since(&self) -> Option<Time> {
        let opening = &self.play.opening;
        let since = self.last.as_ref().map_or(opening.dealt_at, |last| last.waiting_since.or(last.at));
        since.filter(|_| self.move_seconds.is_some() && !opening.unseen)
    }

    /// Loads the hand as it stands after `play.move_count` moves.
    pub fn load(cx: &mut Cx, row: &MatchRow, play: PlayRow) -> Result<HandInPlay> {
        for known in
            cx.caches.of::<LiveHands>().recent(row).into_iter().filter(|known| known.move_count <= play.move_count)
        {
            let mut moves = plays::moves(cx.db, row.id, known.move_count, play.move_count)?;
            let (stamp, since) = match moves.split_first() {
                Some((first, since)) if known.move_count > 0 => (first.stamp, since),
                _ => (play.id, &moves[..]),
            };
            // A cached position may have cards up that a later stored move needs down. The full replay has none.
            if stamp == known.stamp
                && let Ok(hand) = advanced(known.hand.clone_box(), since)
            {
                return Ok(HandInPlay::new(row, play, hand, moves.pop()).remembered(cx, row).with_seen_cards_up());
            }
        }
        let mut moves = plays::moves(cx.db, row.id, 1, play.move_count)?;
        let hand = replayed(&*rows::scorer(row)?, &play, &moves).map_err(Error::internal)?;
        Ok(HandInPlay::new(row, play, hand, moves.pop()).remembered(cx, row).with_seen_cards_up())
    }

    /// Turns up the cards of every seat that the opening does not list as face down.
    ///
    /// This comes after the stored moves, since a blind bid among them was legal when it was made.
    pub(super) fn with_seen_cards_up(mut self) -> HandInPlay {
        for seat in self.hand.face_down() {
            if !self.play.opening.face_down.contains(&seat) {
                self.hand.turn_up(seat);
            }
        }
        self
    }

    /// Caches the position. This is safe before the commit, since a stamp that is never stored is never confirmed.
    pub fn remembered(self, cx: &Cx, row: &MatchRow) -> HandInPlay {
        let cache = cx.caches.of::<LiveHands>();
        let stamp = self.last.as_ref().map_or(self.play.id, |last| last.stamp);
        let mut positions = cache.recent(row);
        if positions.iter().all(|known| known.stamp != stamp) {
            positions.truncate(POSITIONS_PER_TABLE - 1);
            positions.insert(
                0,
                CachedPosition { move_count: self.play.move_count, stamp, hand: self.hand.clone_box().into() },
            );
            let saved = row.saved.0.clone();
            let options = row.setup.options.clone();
            cache.0.insert(row.id, Arc::new(Recent { saved, options, positions }));
        }
        self
    }
}

type Replayed = std::result::Result<Box<dyn LiveHand>, Refusal>;

pub(super) fn replayed(scorer: &dyn Scorer, play: &PlayRow, moves: &[StoredMove]) -> Replayed {
    advanced(begun(scorer, &play.opening)?, moves)
}

pub(super) fn begun(scorer: &dyn Scorer, Opening { dealer, deal, unseen, .. }: &Opening) -> Replayed {
    if *unseen { scorer.begin_unseen(*dealer, deal) } else { scorer.begin(*dealer, deal) }
}

fn advanced(mut hand: Box<dyn LiveHand>, moves: &[StoredMove]) -> Replayed {
    moves.iter().try_for_each(|made| hand.apply(&made.applied.full).map(drop))?;
    Ok(hand)
}
