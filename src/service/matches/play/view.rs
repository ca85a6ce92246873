//! A hand in play as one viewer sees it. Nothing else takes cards out of a hand in play.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{MatchId, Stamp};
use crate::rules::{Applied, Json, Seat, Viewer};
use crate::service::matches::hands::ScoredHand;
use crate::service::matches::position::HandInPlay;

/// A hand in play, as the caller may see it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Play {
    pub match_id: MatchId,
    /// The hand's number in its match.
    #[schema(example = 1)]
    pub number: i32,
    pub dealer: Seat,
    /// Whether the service dealt.
    pub shuffled: bool,
    /// Whether some key sees every card and moves for every seat.
    pub has_referee: bool,
    /// The number that the next move gets.
    #[schema(example = 1)]
    pub next_move: i32,
    pub last_move: Option<PlayedMove>,
    /// The seats that the hand is waiting for.
    pub to_move: Vec<Seat>,
    /// The caller's own legal moves. One with a `choose` field stands for many.
    pub legal: Vec<Json>,
    /// The table, in the game's own terms.
    pub view: Json,
    /// A value that is new with every move and undo. In quotes, it serves as `If-Match`.
    pub version: Stamp,
}

/// A move that was made.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PlayedMove {
    /// The move's number in its hand, from 1.
    #[schema(example = 1)]
    pub number: i32,
    /// The move as it stands in a record, less what is hidden from the caller.
    pub r#move: Json,
}

/// Where a deal or a move leaves its hand: in `play`, or `scored`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Turn {
    /// The move that was sent, with whatever chance decided.
    pub made: Option<PlayedMove>,
    pub play: Option<Play>,
    pub scored: Option<ScoredHand>,
    /// Whether the request changed the hand, and was not a repeat.
    #[serde(skip)]
    pub created: bool,
}

impl PlayedMove {
    pub(super) fn new(number: i32, applied: &Applied, viewer: Viewer) -> PlayedMove {
        let sees_all = viewer == Viewer::Referee || applied.seen_by.iter().any(|&seat| viewer.sees(seat));
        PlayedMove { number, r#move: if sees_all { &applied.full } else { &applied.public }.clone() }
    }
}

impl HandInPlay {
    pub(super) fn view(&self, viewer: Viewer) -> Play {
        let play = &self.play;
        let position = self.hand.position(viewer);
        Play {
            match_id: play.match_id,
            number: play.number,
            dealer: play.opening.dealer,
            shuffled: play.opening.shuffled,
            has_referee: play.opening.referee.is_some(),
            next_move: play.move_count + 1,
            last_move: self.last.as_ref().map(|last| PlayedMove::new(play.move_count, &last.applied, viewer)),
            to_move: position.to_move,
            legal: position.legal,
            view: position.view,
            version: play.stamp,
        }
    }

    pub(super) fn turn(&self, viewer: Viewer, made: Option<PlayedMove>, created: bool) -> Turn {
        Turn { made, play: Some(self.view(viewer)), scored: None, created }
    }
}
