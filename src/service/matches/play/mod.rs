//! A hand entered one move at a time: dealing it, reading it, and ending it. Once over, it is an ordinary hand.

pub mod forced;
pub mod moves;
mod progress;
pub mod sitting;
pub mod undo;
mod view;

use serde::Deserialize;
use utoipa::ToSchema;

pub use self::progress::{PlayRecord, no_deal};
use self::progress::{chance, in_play, not_in_play, remove, save_progress};
pub use self::view::{Play, PlayedMove, Turn};
use super::position::{self, HandInPlay};
use super::{hands, locks, rows, saving};
use crate::model::{HistoryAction, HistoryEvent, MatchId, Opening, PlayerId, Stamp};
use crate::rules::{Json, Rules, Seat, Viewer};
use crate::service::{Action, Code, Cx, Result, access, input, keys};
use crate::store::Stored;
use crate::store::matches::MatchRow;
use crate::store::plays::{self, PlayRow};

/// How to deal a hand. With nothing given, the service shuffles and only seats' tokens can see cards and move.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlay {
    /// The cards as they lie on a real table. Whoever gives them is the referee.
    pub deal: Option<Json>,
    /// Whether to begin without the hands, which are worked out as the cards fall. The caller is the referee. `deal`
    /// then has only what the moves will not show, if anything.
    #[serde(default)]
    pub unseen: bool,
    /// Whether the caller is the referee of a shuffled hand, who sees every card and moves for every seat.
    #[serde(default)]
    pub referee: bool,
    /// Who deals, if not the seat that the rules name.
    pub dealer: Option<Seat>,
    /// The players by seat that the hand is dealt for. If they have changed since, it is refused.
    pub players: Option<Vec<PlayerId>>,
}

/// Deals hand `number`. Asking again, or at the same time as another seat, gives the hand that was dealt.
pub fn deal(cx: &mut Cx, id: MatchId, number: i32, new: NewPlay) -> Result<Turn> {
    let mut edit = locks::for_append(cx, id, Action::Play)?;

    let refereed = new.referee || new.unseen || new.deal.is_some();
    // A seat may ask for a shuffle, but must not choose the cards or the dealer, or see them all.
    if refereed || new.dealer.is_some() {
        access::match_label(cx, id, Action::Referee)?;
    }
    let author = access::actor(cx, Action::Play)?.author.clone();
    edit.check_seating(new.players.as_deref())?;
    if let Some(play) = plays::find(cx.db, id)?.filter(|play| play.number == number) {
        edit.check_takes_hands()?;
        let viewer = access::viewer(cx, &edit.row, &play);
        if !asks_for(&new, &play.opening, viewer, edit.game) {
            return Err(Code::HandInPlay.because(say!("hand-dealt-otherwise", number = number)));
        }
        return Ok(HandInPlay::load(cx, &edit.row, play)?.turn(cx, viewer, None, false));
    } else if number <= edit.row.hand_count {
        let stored = hands::StoredHand::new(hands::find(cx, id, number)?)?;
        return Err(Code::HandConflict.because(say!("hand-scored", number = number)).showing("stored", &stored));
    }
    edit.check_is_next(number)?;
    if edit.row.decisions.on_paper.take() == Some(number) && !access::allows(cx, Action::Correct) {
        return Err(Code::HandOnPaper.error());
    }

    let scorer = rows::scorer(&edit.row)?;
    let mut rng = chance()?;
    let dealer = new.dealer.unwrap_or(scorer.next_dealer());
    // The shuffle is made for a given deal too, since it checks the dealer and that the game has a referee.
    let shuffled = scorer.shuffle(dealer, &mut rng)?;
    let is_shuffled = new.deal.is_none() && !new.unseen;
    let mut opening = Opening {
        dealer,
        deal: if is_shuffled { shuffled } else { new.deal.unwrap_or_else(no_deal) },
        shuffled: is_shuffled,
        referee: refereed.then_some(author),
        face_down: Vec::new(),
        unseen: new.unseen,
        dealt_at: Some(cx.now),
    };
    let hand = position::begun(&*scorer, &opening).map_err(|refusal| refusal.under("/deal"))?;
    opening.face_down = hand.face_down();
    let stamp = Stamp::fresh();
    let opening = Stored(opening);
    let play = PlayRow { match_id: id, id: stamp, number, move_count: 0, stamp, opening };
    plays::insert(cx.db, &play)?;
    edit.row.decisions.in_play = true;
    let mut table = HandInPlay::new(&edit.row, play, hand, None);
    if table.play.opening.shuffled {
        table.let_chance_move(cx, &mut rng)?;
    }
    save_progress(cx, edit, table, None)
}

/// Returns whether the request asks for the hand that was dealt.
///
/// Only the referee's deal is compared, so that nobody else can test a guess.
fn asks_for(new: &NewPlay, opening: &Opening, viewer: Viewer, game: &dyn Rules) -> bool {
    let record = |deal: &Json| PlayRecord { deal: Some(deal.clone()), ..PlayRecord::default() };
    new.dealer.is_none_or(|dealer| dealer == opening.dealer)
        && new.unseen == opening.unseen
        && match &new.deal {
            Some(deal) => viewer == Viewer::Referee && record(deal).says_the_same(record(&opening.deal), game),
            None if new.unseen => viewer == Viewer::Referee,
            None => opening.shuffled && (!new.referee || viewer == Viewer::Referee),
        }
}

/// What becomes of a hand that is thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Afterwards {
    DealtAgain,
    /// It is entered as a whole, and only a club's key can deal it again.
    OnPaper,
}

/// Throws the hand away unscored. Where seats have tokens or links, a table's token must not let a loser do that.
pub fn abandon(cx: &mut Cx, id: MatchId, number: i32, afterwards: Afterwards, reason: Option<&str>) -> Result<()> {
    let (action, step) = match afterwards {
        Afterwards::DealtAgain => (Action::Referee, HistoryAction::HandAbandoned),
        Afterwards::OnPaper => (Action::Correct, HistoryAction::HandToPaper),
    };
    let mut edit = locks::for_append(cx, id, action)?;
    let play = plays::find(cx.db, id)?.filter(|play| play.number == number).ok_or_else(not_in_play)?;
    let in_charge = access::viewer(cx, &edit.row, &play) == Viewer::Referee || access::allows(cx, Action::Organise);
    if !in_charge && !keys::seats_with_tokens(cx, &edit.row)?.is_empty() {
        return Err(Code::Forbidden.because(say!("abandon-needs-referee")));
    }
    remove(cx, &mut edit, &play)?;
    edit.row.decisions.on_paper = (afterwards == Afterwards::OnPaper).then_some(number);
    let authorship = cx.authorship(step, input::reason(reason)?)?;
    edit.record(cx, HistoryEvent { number: Some(number), ..authorship.into() })?;
    saving::save(cx, edit, None).map(drop)
}

pub fn get(cx: &mut Cx, id: MatchId, number: i32) -> Result<Play> {
    read(cx, id, number, access::viewer)
}

/// Returns the hand in play for passing on to others, and so never as the referee sees it.
pub(in crate::service) fn get_to_pass_on(cx: &mut Cx, id: MatchId, number: i32) -> Result<Play> {
    read(cx, id, number, access::onlooker)
}

fn read(cx: &mut Cx, id: MatchId, number: i32, viewer: fn(&Cx, &MatchRow, &PlayRow) -> Viewer) -> Result<Play> {
    let row = access::visible_match(cx, id)?;
    let play = in_play(cx, &row, number)?.ok_or_else(not_in_play)?;
    let viewer = viewer(cx, &row, &play);
    Ok(HandInPlay::load(cx, &row, play)?.view(cx, viewer))
}
