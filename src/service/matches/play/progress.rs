//! Finds the hand in play, stores each step of it, and scores it when it is over.

use serde::{Deserialize, Serialize};

use super::view::seat_of;
use super::{PlayedMove, Turn};
use crate::model::{ChangeKind, MatchStatus, Stamp, StoredMove, Time};
use crate::rules::tableau::Tableau;
use crate::rules::{Applied, Hand, Json, Rng, Rules, Seat, Viewer};
use crate::service::matches::hands::{self, NewHand};
use crate::service::matches::position::{HandInPlay, LiveHands};
use crate::service::matches::{Edit, saving};
use crate::service::{Code, Cx, Error, Result, access, change_log, input};
use crate::store::changes::Change;
use crate::store::matches::MatchRow;
use crate::store::plays::{self, PlayRow};
use crate::text::Language;

/// A hand given move by move, in the terms that all games share.
#[derive(Default, Serialize, Deserialize)]
pub struct PlayRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<Json>,
    pub moves: Vec<Json>,
    /// The numbers of the moves that were made for a seat that was out of time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forced: Vec<i32>,
}

impl PlayRecord {
    pub(super) fn into_hand(self) -> Hand {
        Hand { record: Some(Json::of(&self)), ..Hand::default() }
    }

    /// Returns whether two records mean the same, however they are spelt.
    pub(super) fn says_the_same(self, other: PlayRecord, game: &dyn Rules) -> bool {
        game.same_hand(&self.into_hand(), &other.into_hand())
    }
}

/// Returns what stands for the deal of a hand that needs none.
pub fn no_deal() -> Json {
    Json::of(&serde_json::Map::new())
}

/// Returns a random number generator that no player can foresee.
pub(super) fn chance() -> Result<Rng> {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(Error::internal)?;
    Ok(Rng::from_secret(secret))
}

/// Stores where a change leaves the hand, and scores it if it is over.
pub(super) fn save_progress(
    cx: &mut Cx,
    mut edit: Edit,
    mut table: HandInPlay,
    made: Option<PlayedMove>,
) -> Result<Turn> {
    if !table.hand.is_over() {
        table.play.stamp = Stamp::fresh();
        plays::update(cx.db, &table.play)?;
        let (row, _) = saving::save(cx, edit, None)?;
        cx.log(change_to_play(&row, &table.play))?;
        let viewer = access::viewer(cx, &row, &table.play);
        return Ok(table.remembered(cx, &row).turn(cx, viewer, made, true));
    }
    let play = table.play;
    let moves = plays::moves(cx.db, play.match_id, 1, play.move_count)?;
    let move_times = moves.iter().map(|made| made.at).collect();
    let record = PlayRecord {
        deal: Some(play.opening.deal.clone()).filter(|deal| !play.opening.unseen || input::minified(deal) != no_deal()),
        forced: (1..).zip(&moves).filter(|(_, made)| made.forced).map(|(number, _)| number).collect(),
        moves: moves.into_iter().map(|made| made.applied.full).collect(),
    };
    remove(cx, &mut edit, &play)?;
    let hand = NewHand { dealer: Some(play.opening.dealer), move_times, ..record.into_hand().into() };
    let scored = hands::record_in(cx, edit, Some(play.number), &hand).map_err(|error| error.at(""))?;
    Ok(Turn { made, play: None, scored: Some(scored), created: true })
}

pub(super) fn remove(cx: &mut Cx, edit: &mut Edit, play: &PlayRow) -> Result<()> {
    plays::delete(cx.db, play.match_id)?;
    cx.caches.of::<LiveHands>().forget(play.match_id);
    edit.row.decisions.in_play = false;
    cx.log(change_to_play(&edit.row, play).deleted())
}

pub(super) fn change_to_play(row: &MatchRow, play: &PlayRow) -> Change {
    change_log::change_to(row, ChangeKind::Play).numbered(play.number)
}

/// Returns hand `number` if it is in play and its match is open.
///
/// A hand whose match was ended around it is kept, and comes back if the match is reopened.
pub(super) fn in_play(cx: &mut Cx, row: &MatchRow, number: i32) -> Result<Option<PlayRow>> {
    Ok(plays::find(cx.db, row.id)?.filter(|play| play.number == number && row.status == MatchStatus::Open))
}

pub(super) fn not_in_play() -> Error {
    Code::NotFound.because(say!("hand-not-in-play"))
}

/// Since when a hand has waited, and the table as a spectator saw it meanwhile.
pub(super) struct Clock {
    since: Time,
    table: Tableau,
}

/// What decided a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Choice,
    /// Chance decided some or all of it.
    Chance,
    Lateness,
}

impl HandInPlay {
    /// Returns the running clock, to be read before a move is applied and given to [`add`](HandInPlay::add).
    pub(super) fn clock(&self) -> Option<Clock> {
        self.waiting_since().map(|since| Clock { since, table: self.watched() })
    }

    fn watched(&self) -> Tableau {
        self.hand.table(Viewer::Spectator, Language::default())
    }

    /// Stores a move that has been applied. Without the clock from before it, a new one begins.
    pub(super) fn add(
        &mut self,
        cx: &mut Cx,
        applied: Applied,
        cause: Cause,
        before: Option<Clock>,
    ) -> Result<&StoredMove> {
        let running = before.filter(|it| leaves_the_rest_waiting(&it.table, &self.watched(), seat_of(&applied.public)));
        self.play.move_count += 1;
        let made = self.last.insert(StoredMove {
            applied,
            by_chance: cause == Cause::Chance,
            stamp: Stamp::fresh(),
            at: Some(cx.now),
            waiting_since: running.map(|clock| clock.since),
            forced: cause == Cause::Lateness,
        });
        plays::insert_move(cx.db, self.play.match_id, self.play.move_count, made)?;
        Ok(made)
    }

    /// Returns whether the service rolls and draws for this viewer. At a real table the referee says what chance did.
    pub(super) fn decides_chance_for(&self, viewer: Viewer) -> bool {
        self.play.opening.shuffled || viewer != Viewer::Referee
    }

    /// Makes the moves that are nobody's, such as a reshuffle.
    pub(super) fn let_chance_move(&mut self, cx: &mut Cx, rng: &mut Rng) -> Result<()> {
        while let Some(applied) = self.hand.chance(rng) {
            self.add(cx, applied, Cause::Chance, None)?;
        }
        Ok(())
    }
}

/// Returns whether a move gave the seats that are still waited for nothing new to think about, as when one of several
/// says "done". Their clock then runs on, or each late seat would cost a whole time limit.
fn leaves_the_rest_waiting(before: &Tableau, after: &Tableau, mover: Option<Seat>) -> bool {
    before.zones == after.zones && after.asks.iter().all(|ask| ask.seat != mover && before.asks.contains(ask))
}
