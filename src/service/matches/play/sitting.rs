//! A match as someone who is at its card table sees it, with what they may do there.

use super::progress::in_play;
use super::{Play, PlayedMove, forced, undo};
use crate::model::{MatchId, Stamp};
use crate::rules::tableau::{Offer, Pack};
use crate::rules::{Scorer, Seat, Viewer};
use crate::service::matches::position::HandInPlay;
use crate::service::matches::{Match, rows};
use crate::service::{Action, Cx, Result, access};
use crate::store::matches::MatchRow;
use crate::store::plays::{self, PlayRow};

/// How many of a hand's last moves come with it.
const RECENT_MOVES: i32 = 12;

/// Why someone has come to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To do whatever their key, token or link allows.
    Play,
    /// To see what a spectator sees, whoever they are.
    Watch,
}

pub struct Sitting {
    /// The match, without its hands.
    pub table: Match,
    /// The sheet before the hand in play.
    pub scorer: Box<dyn Scorer>,
    pub seat: Option<Seat>,
    pub may_play: bool,
    pub may_deal: bool,
    pub may_referee: bool,
    pub hand: Option<SeenHand>,
}

/// The hand in play.
pub struct SeenHand {
    pub play: Play,
    pub viewer: Viewer,
    /// What tells this deal from an earlier one of the same number.
    pub deal: Stamp,
    pub pack: Option<Pack>,
    pub offers: Vec<Offer>,
    /// The last few moves, in order.
    pub recent: Vec<PlayedMove>,
    pub may_undo: bool,
    /// The seats for which the viewer may have a move made, once the deadline has passed.
    pub may_force: Vec<Seat>,
}

pub fn get(cx: &mut Cx, id: MatchId, purpose: Purpose) -> Result<Sitting> {
    let row = access::visible_match(cx, id)?;
    let may_play = purpose == Purpose::Play && access::allows_on_match(cx, Action::Play, id)?;
    let may_referee = may_play && access::allows_on_match(cx, Action::Referee, id)?;
    let scorer = rows::scorer(&row)?;
    let play = in_play(cx, &row, row.hand_count + 1)?;
    let hand = play.map(|play| seen(cx, &row, play, scorer.pack(), may_play)).transpose()?;
    let seat = access::seat_at(cx, &row).filter(|_| may_play);
    let table = Match::new(cx, row, None);
    let is_theirs_to_deal = table.hand_on_paper.is_none() || access::allows(cx, Action::Correct);
    let may_deal = may_play && is_theirs_to_deal;
    Ok(Sitting { table, scorer, seat, may_play, may_deal, may_referee: may_referee && may_deal, hand })
}

fn seen(cx: &mut Cx, row: &MatchRow, play: PlayRow, pack: Option<Pack>, may_play: bool) -> Result<SeenHand> {
    let viewer = if may_play { access::viewer(cx, row, &play) } else { Viewer::Spectator };
    let first = (play.move_count - RECENT_MOVES).max(0) + 1;
    let recent = (first..).zip(plays::moves(cx.db, row.id, first, play.move_count)?);
    let table = HandInPlay::load(cx, row, play)?;
    let is_timed = may_play && table.deadline().is_some() && forced::may_force(cx, viewer);
    Ok(SeenHand {
        play: table.view(cx, viewer),
        viewer,
        deal: table.play.id,
        pack,
        offers: table.hand.offers(viewer),
        recent: recent.map(|(number, made)| PlayedMove::new(number, &made, viewer)).collect(),
        may_undo: table.last.as_ref().is_some_and(|last| undo::rewound(cx, row, &table, last, viewer).is_ok()),
        may_force: if is_timed { forced::others_awaited(&table, viewer) } else { Vec::new() },
    })
}
