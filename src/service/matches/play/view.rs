//! A hand in play as one viewer sees it. Nothing else takes cards out of a hand in play.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{MatchId, Stamp, StoredMove, Time};
use crate::rules::tableau::Tableau;
use crate::rules::{Json, Seat, Viewer};
use crate::service::Cx;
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
    /// Whether the hands are not known, and are worked out as the cards fall.
    pub unseen: bool,
    /// The number that the next move gets.
    #[schema(example = 1)]
    pub next_move: i32,
    pub last_move: Option<PlayedMove>,
    /// The seats that the hand is waiting for.
    pub to_move: Vec<Seat>,
    /// When those seats are out of time, if the match has `move_seconds`. Another may then force a move.
    pub deadline: Option<Time>,
    /// The caller's own legal moves. One with a `choose` field stands for many.
    pub legal: Vec<Json>,
    /// The table, in the game's own terms.
    pub view: Json,
    pub table: Tableau,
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
    /// When the move was made. It is null in a record that was handed in whole.
    pub at: Option<Time>,
    /// Whether the service made the move for a seat that was out of time.
    pub forced: bool,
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
    pub(super) fn new(number: i32, made: &StoredMove, viewer: Viewer) -> PlayedMove {
        let StoredMove { applied, at, forced, .. } = made;
        let sees_all = viewer == Viewer::Referee || applied.seen_by.iter().any(|&seat| viewer.sees(seat));
        let seen = if sees_all { &applied.full } else { &applied.public };
        PlayedMove { number, r#move: seen.clone(), at: *at, forced: *forced }
    }

    pub fn seat(&self) -> Option<Seat> {
        seat_of(&self.r#move)
    }
}

pub(super) fn seat_of(made: &Json) -> Option<Seat> {
    #[derive(Deserialize)]
    struct Mover {
        seat: Option<Seat>,
    }
    serde_json::from_str::<Mover>(made.as_str()).ok()?.seat
}

impl HandInPlay {
    pub(super) fn view(&self, cx: &Cx, viewer: Viewer) -> Play {
        let play = &self.play;
        let position = self.hand.position(viewer);
        Play {
            match_id: play.match_id,
            number: play.number,
            dealer: play.opening.dealer,
            shuffled: play.opening.shuffled,
            has_referee: play.opening.referee.is_some(),
            unseen: play.opening.unseen,
            next_move: play.move_count + 1,
            last_move: self.last.as_ref().map(|last| PlayedMove::new(play.move_count, last, viewer)),
            to_move: position.to_move,
            deadline: self.deadline(),
            legal: position.legal,
            view: position.view,
            table: self.hand.table(viewer, cx.language),
            version: play.stamp,
        }
    }

    pub(super) fn turn(&self, cx: &Cx, viewer: Viewer, made: Option<PlayedMove>, created: bool) -> Turn {
        Turn { made, play: Some(self.view(cx, viewer)), scored: None, created }
    }
}
