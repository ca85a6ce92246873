//! A hand entered one move at a time: dealing it, reading it, and ending it. Once over, it is an ordinary hand.

pub mod moves;
mod sight;
mod table;
mod view;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::table::HandInPlay;
pub use self::table::LiveHands;
pub use self::view::{Play, PlayedMove, Turn};
use super::edit::is_played_out;
use super::hands::{self, NewHand};
use super::scoring::Replay;
use super::{Edit, visible};
use crate::model::{
    ChangeKind, HistoryAction, HistoryEvent, KeyId, MatchId, MatchStatus, Opening, PlayerId, Role, Stamp,
};
use crate::rules::{Hand, Json, Rng, Rules, Scorer, Seat, Viewer};
use crate::service::{Code, Cx, Error, Result, input};
use crate::store::changes::Change;
use crate::store::matches::MatchRow;
use crate::store::plays::{self, PlayRow};
use crate::store::{Stored, keys};

/// How to deal a hand. With nothing given, the service shuffles and only seats' tokens can see cards and move.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlay {
    /// The cards as they lie on a real table. Whoever gives them is the referee.
    pub deal: Option<Json>,
    /// Makes the caller the referee of a shuffled hand, who sees every card and moves for every seat.
    #[serde(default)]
    pub referee: bool,
    /// Who deals, if not the seat that the rules name.
    pub dealer: Option<Seat>,
    /// The players by seat that the hand is dealt for. If they have changed since, it is refused.
    pub players: Option<Vec<PlayerId>>,
}

#[derive(Serialize, Deserialize)]
struct PlayRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<Json>,
    moves: Vec<Json>,
}

impl PlayRecord {
    fn into_hand(self) -> Hand {
        Hand { record: Some(Json::of(&self)), ..Hand::default() }
    }

    /// However they are spelt.
    fn says_the_same(self, other: PlayRecord, game: &dyn Rules) -> bool {
        game.same_hand(&self.into_hand(), &other.into_hand())
    }
}

/// Deals hand `number`. Asking again, or at the same time as another seat, gives the hand that was dealt.
pub fn deal(cx: &mut Cx, id: MatchId, number: i32, new: NewPlay) -> Result<Turn> {
    let mut edit = Edit::play(cx, id)?;
    let actor = cx.actor_as(Role::Scorer)?.clone();
    let refereed = new.referee || new.deal.is_some();
    if actor.seat().is_some() && (refereed || new.dealer.is_some()) {
        return Err(Code::Forbidden.because(say!("seat-token-moves-only")));
    }
    edit.check_seating(new.players.as_deref())?;
    if let Some(play) = plays::find(cx.db, id)?.filter(|play| play.number == number) {
        edit.check_takes_hands()?;
        let viewer = view::viewer(cx, &play);
        if !asks_for(&new, &play.opening, viewer, edit.game) {
            return Err(Code::HandInPlay.because(say!("hand-dealt-otherwise", number = number)));
        }
        return Ok(HandInPlay::load(cx, &edit.row, play)?.turn(viewer, None, false));
    } else if number <= edit.row.hand_count {
        let stored = hands::StoredHand::new(hands::find(cx, id, number)?)?;
        return Err(Code::HandConflict.because(say!("hand-scored", number = number)).showing("stored", &stored));
    }
    edit.check_is_next(number)?;

    let (scorer, mut rng) = (edit.scorer()?, chance()?);
    let dealer = new.dealer.unwrap_or(scorer.next_dealer());
    // Also for a given deal, since it checks the dealer and that the game has a referee.
    let shuffled = scorer.shuffle(dealer, &mut rng)?;
    let referee = refereed.then_some(actor.author);
    let hand =
        scorer.begin(dealer, new.deal.as_ref().unwrap_or(&shuffled)).map_err(|refusal| refusal.under("/deal"))?;
    let face_down = hand.face_down();
    let opening =
        Opening { dealer, shuffled: new.deal.is_none(), deal: new.deal.unwrap_or(shuffled), referee, face_down };
    let (stamp, opening) = (Stamp::fresh(), Stored(opening));
    let play = PlayRow { match_id: id, id: stamp, number, move_count: 0, stamp, opening };
    plays::insert(cx.db, &play)?;
    edit.row.decisions.in_play = true;
    let mut table = HandInPlay { play, hand, last: None };
    if table.play.opening.shuffled {
        table.let_chance_move(cx, &mut rng)?;
    }
    save_progress(cx, edit, table, None)
}

/// Only the referee's deal is compared, so that nobody else can test a guess.
fn asks_for(new: &NewPlay, opening: &Opening, viewer: Viewer, game: &dyn Rules) -> bool {
    let record = |deal: &Json| PlayRecord { deal: Some(deal.clone()), moves: Vec::new() };
    new.dealer.is_none_or(|dealer| dealer == opening.dealer)
        && match &new.deal {
            Some(deal) => viewer == Viewer::Referee && record(deal).says_the_same(record(&opening.deal), game),
            None => opening.shuffled && (!new.referee || viewer == Viewer::Referee),
        }
}

/// A source that no player can foresee.
fn chance() -> Result<Rng> {
    let mut secret = [0; 32];
    getrandom::fill(&mut secret).map_err(Error::internal)?;
    Ok(Rng::from_secret(secret))
}

/// Stores where a change leaves the hand, and scores it if it is over.
fn save_progress(cx: &mut Cx, mut edit: Edit, mut table: HandInPlay, made: Option<PlayedMove>) -> Result<Turn> {
    if !table.hand.is_over() {
        table.play.stamp = Stamp::fresh();
        plays::update(cx.db, &table.play)?;
        let (row, _) = edit.save(cx, None)?;
        cx.log(change_to(&row, &table.play))?;
        let viewer = view::viewer(cx, &table.play);
        return Ok(table.remembered(cx, &row).turn(viewer, made, true));
    }
    let play = table.play;
    let moves = plays::moves(cx.db, play.match_id, 1, play.move_count)?.into_iter().map(|made| made.applied.full);
    let record = PlayRecord { deal: Some(play.opening.deal.clone()), moves: moves.collect() };
    remove(cx, &mut edit, &play)?;
    let hand = NewHand { dealer: Some(play.opening.dealer), ..record.into_hand().into() };
    let scored = hands::record_in(cx, edit, Some(play.number), &hand).map_err(|error| error.at(""))?;
    Ok(Turn { made, play: None, scored: Some(scored), created: true })
}

fn remove(cx: &mut Cx, edit: &mut Edit, play: &PlayRow) -> Result<()> {
    plays::delete(cx.db, play.match_id)?;
    cx.caches.live.forget(play.match_id);
    edit.row.decisions.in_play = false;
    cx.log(change_to(&edit.row, play).deleted())
}

fn change_to(row: &MatchRow, play: &PlayRow) -> Change {
    super::change_to(row, ChangeKind::Play).numbered(play.number)
}

/// Throws the hand away unscored. Where seats have tokens, a table's token must not let a loser do that.
pub fn abandon(cx: &mut Cx, id: MatchId, number: i32, reason: Option<&str>) -> Result<()> {
    let mut edit = Edit::append(cx, id, Role::Scorer)?;
    let play = plays::find(cx.db, id)?.filter(|play| play.number == number).ok_or_else(not_in_play)?;
    let in_charge = view::viewer(cx, &play) == Viewer::Referee || cx.club_as(Role::Organiser).is_ok();
    if !in_charge && keys::tokens(cx.db, id, KeyId::default(), i64::MAX)?.iter().any(|token| token.seat.is_some()) {
        return Err(Code::Forbidden.because(say!("abandon-needs-referee")));
    }
    remove(cx, &mut edit, &play)?;
    let authorship = cx.authorship(HistoryAction::HandAbandoned, input::reason(reason)?)?;
    edit.record(cx, HistoryEvent { number: Some(number), ..authorship.into() })?;
    edit.save(cx, None).map(drop)
}

pub fn get(cx: &mut Cx, id: MatchId, number: i32) -> Result<Play> {
    read(cx, id, number, view::viewer)
}

/// Never as the referee sees it.
pub(in crate::service) fn get_to_pass_on(cx: &mut Cx, id: MatchId, number: i32) -> Result<Play> {
    read(cx, id, number, view::onlooker)
}

fn read(cx: &mut Cx, id: MatchId, number: i32, viewer: fn(&Cx, &PlayRow) -> Viewer) -> Result<Play> {
    let row = visible(cx, id)?;
    let play = in_play(cx, &row, number)?.ok_or_else(not_in_play)?;
    let viewer = viewer(cx, &play);
    Ok(HandInPlay::load(cx, &row, play)?.view(viewer))
}

/// A hand whose match was ended around it is kept, and comes back if the match is reopened.
fn in_play(cx: &mut Cx, row: &MatchRow, number: i32) -> Result<Option<PlayRow>> {
    Ok(plays::find(cx.db, row.id)?.filter(|play| play.number == number && row.status == MatchStatus::Open))
}

fn not_in_play() -> Error {
    Code::NotFound.because(say!("hand-not-in-play"))
}

/// Moves the hand in play onto a new sheet, or refuses one on which it could not have come this far.
pub(super) fn carry_over(cx: &mut Cx, row: &MatchRow, scorer: &dyn Scorer, mode: Replay) -> Result<()> {
    if !row.decisions.in_play || is_played_out(row) {
        return Ok(());
    }
    let Some(play) = plays::find(cx.db, row.id)? else { return Ok(()) };
    let moves = plays::moves(cx.db, row.id, 1, play.move_count)?;
    if let Some(hand) = table::replayed(scorer, &play, &moves).ok().filter(|hand| !hand.is_over()) {
        return if mode == Replay::Trial { Ok(()) } else { sight::note_seen(cx, play, &*hand) };
    }
    // The rules' own reason could name a hidden card.
    Err(Code::LaterHandInvalid
        .because(say!("play-would-be-invalid", number = play.number))
        .showing("number", &play.number))
}
