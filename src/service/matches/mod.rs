//! Matches: creating, finding, changing and deleting them. Their hands and results have modules of their own.

pub mod audit;
pub mod batch;
pub mod confirmation;
mod edit;
pub mod hands;
pub mod history;
pub mod play;
pub mod results;
mod scoring;
mod view;

use serde::Deserialize;
use utoipa::ToSchema;

pub(super) use self::edit::Edit;
pub use self::view::{Match, MatchSheet};
use super::etag::{Precondition, Rendered, to_json};
use super::paging::{Page, Paging};
use super::players::{self, Names, PlayerName};
use super::{Code, Cx, Error, Result, input};
use crate::model::{
    ChangeKind, ClubId, Decisions, HistoryAction, HistoryEvent, Lineup, MatchFilter, MatchId, MatchSetup, MatchStatus,
    PlayerId, Role, Time, TournamentId,
};
use crate::rules::{self, Json, Rules, Seat, Setup, Start};
use crate::store::changes::Change;
use crate::store::matches::{self, MatchLabel, MatchRow};
use crate::store::versions::Topic;
use crate::store::{self, Lock, Stored};

/// A match to create outside any tournament.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMatch {
    pub id: Option<MatchId>,
    #[schema(example = "thousand")]
    pub game: String,
    /// By seat.
    #[schema(min_items = 1, max_items = 64)]
    pub players: Vec<PlayerId>,
    /// A named set of options.
    pub preset: Option<String>,
    /// They override the preset.
    pub options: Option<Json>,
    pub start: Option<Start>,
    /// The match ends after this many counted hands, fines and redeals aside.
    #[schema(minimum = 1, maximum = 1000)]
    pub hand_limit: Option<u32>,
    /// Where it stands in the order of rating. By default, now.
    pub played_at: Option<Time>,
}

/// What to change in a match.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MatchChange {
    /// Who really sits in each seat; the hands stay with the seats. In a tournament, the same people in another order.
    pub players: Option<Vec<PlayerId>>,
    /// Replaces all options with this preset's.
    pub preset: Option<String>,
    /// Options to change. Every hand is scored again.
    pub options: Option<Json>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1000)]
    pub hand_limit: Option<Option<u32>>,
    #[schema(example = "2026-01-09T19:00:00Z")]
    pub played_at: Option<Time>,
    /// For the history.
    pub reason: Option<String>,
}

pub fn create(cx: &mut Cx, new: NewMatch) -> Result<Match> {
    let club = cx.club_as(Role::Organiser)?;
    let game = input::game(&new.game)?;
    check_hand_limit(new.hand_limit)?;
    let options = game.options(new.preset.as_deref(), new.options.as_ref())?;
    let setup = MatchSetup { options, start: new.start, hand_limit: new.hand_limit };
    let mut row = blank(cx, club, game, setup, new.players.len()).map_err(point_at_players)?;
    players::check_and_lock(cx, club, &new.players)?;
    row.id = new.id.unwrap_or(row.id);
    row.lineup.players = new.players;
    row.played_at = new.played_at.unwrap_or(row.played_at);
    insert(cx, &row)?;
    Ok(Match::new(row, Some(Vec::new())))
}

pub(super) fn check_hand_limit(limit: Option<u32>) -> Result<()> {
    input::within(limit, "/hand_limit", 1..=rules::MAX_HANDS as u32)
}

pub(super) fn check_seat(row: &MatchRow, seat: Option<Seat>, pointer: &'static str) -> Result<()> {
    input::within(seat.map(|seat| seat.0.into()), pointer, 0..=row.lineup.players.len() as u32 - 1)
}

/// The rules know of `seats`, where a stored match has `players`.
pub(super) fn point_at_players(error: Error) -> Error {
    if error.code() == Some(Code::Rules(rules::Code::WrongSeatCount)) { error.at("/players") } else { error }
}

/// A match with an empty sheet and nobody seated yet.
pub(super) fn blank(cx: &Cx, club_id: ClubId, game: &dyn Rules, setup: MatchSetup, seats: usize) -> Result<MatchRow> {
    let scorer = game.open(&rules_setup(&setup, seats))?;
    let mut row = MatchRow {
        id: MatchId::fresh(),
        club_id,
        game: game.id().to_owned(),
        tournament_id: None,
        round: None,
        table_number: None,
        status: MatchStatus::Open,
        played_at: cx.now,
        created_at: cx.now,
        version: 1,
        rated_version: 0,
        hand_count: 0,
        lineup: Stored(Lineup::default()),
        decisions: Stored(Decisions::default()),
        tally: Stored(scoring::tally(&*scorer, 0, 0)),
        setup: Stored(setup),
        state: Stored(scorer.state()),
        saved: Stored(scorer.save()),
    };
    row.status = edit::status(&row);
    Ok(row)
}

fn rules_setup(setup: &MatchSetup, seats: usize) -> Setup {
    let seats = u8::try_from(seats).unwrap_or(u8::MAX);
    Setup { seats, preset: None, options: Some(setup.options.clone()), start: setup.start.clone() }
}

pub(super) fn insert(cx: &mut Cx, row: &MatchRow) -> Result<()> {
    input::id_is_free(matches::insert(cx.db, row)?)?;
    if row.status == MatchStatus::Finished {
        cx.invalidate_ratings(row);
    }
    cx.log(change_to(row, ChangeKind::Match))
}

pub(super) fn change_to(row: &MatchRow, kind: ChangeKind) -> Change {
    Change::new(row.club_id, kind, row.id.0).within(row.tournament_id)
}

/// A stored game that this release lacks can only come from a damaged database.
pub fn rules_of(game: &str) -> Result<&'static dyn Rules> {
    rules::game(game).ok_or_else(|| Error::internal(format!("the stored game {game} is unknown")))
}

/// Without their hands.
pub fn list(cx: &mut Cx, filter: &MatchFilter, paging: &Paging) -> Result<Page<Match>> {
    let club = cx.club_as(Role::Viewer)?;
    let rows = matches::list(cx.db, club, filter, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, Match::new(row, None)))))
}

pub fn get(cx: &mut Cx, id: MatchId) -> Result<Match> {
    let row = visible(cx, id)?;
    whole(cx, row)
}

/// [`get`] as JSON, kept until the match changes.
pub fn rendered(cx: &mut Cx, id: MatchId) -> Result<Rendered> {
    let (label, caches) = (visible_label(cx, id)?, cx.caches);
    let versions = vec![label.created_at.microseconds(), label.version.into()];
    let render = |cx: &mut Cx, _: Option<&Rendered>| {
        get(cx, id).map(|view| Rendered { body: to_json(&view).into(), tag: view.version.to_string() })
    };
    caches.matches.get(cx, (label.club_id, id), versions, render).map(|it| Rendered::clone(&it))
}

pub(super) fn whole(cx: &mut Cx, row: MatchRow) -> Result<Match> {
    let lines = store::hands::lines(cx.db, row.id)?;
    Ok(Match::new(row, Some(lines)))
}

/// The names by seat, for readers who cannot list the club's players.
pub fn seated(cx: &mut Cx, id: MatchId, paging: &Paging) -> Result<Page<PlayerName>> {
    let row = visible(cx, id)?;
    let names = Names::load(cx, row.club_id, row.lineup.players.iter().copied())?.of(&row.lineup.players);
    Ok(paging.fill(names.into_iter().enumerate().skip(paging.from()?)))
}

/// The match, if it is the actor's or its tournament is public.
pub(super) fn visible(cx: &mut Cx, id: MatchId) -> Result<MatchRow> {
    let row = matches::find(cx.db, id, Lock::None)?.ok_or_else(|| cx.unseen("match"))?;
    check_visible(cx, id, row.club_id, row.tournament_id).map(|()| row)
}

/// [`visible`] for a reader that needs no more of it.
fn visible_label(cx: &mut Cx, id: MatchId) -> Result<MatchLabel> {
    let label = matches::label(cx.db, id)?.ok_or_else(|| cx.unseen("match"))?;
    check_visible(cx, id, label.club_id, label.tournament_id).map(|()| label)
}

fn check_visible(cx: &mut Cx, id: MatchId, club: ClubId, tournament: Option<TournamentId>) -> Result<()> {
    let seen = match tournament {
        _ if cx.actor.as_ref().is_some_and(|actor| actor.reaches(club, id)) => true,
        Some(tournament) => store::tournaments::ownership(cx.db, tournament)?.is_some_and(|(_, public)| public),
        None => false,
    };
    if seen { Ok(()) } else { Err(cx.unseen("match")) }
}

pub fn change(cx: &mut Cx, id: MatchId, change: MatchChange, if_match: &Precondition) -> Result<Match> {
    let mut edit = Edit::amend(cx, id, Role::Organiser)?;
    edit.check(if_match)?;
    let reason = input::reason(change.reason.as_deref())?;
    if let Some(players) = change.players.filter(|players| *players != edit.row.lineup.players) {
        let lineup = rearranged(cx, &edit, players)?;
        edit.seat(cx, lineup, reason.clone())?;
    }
    check_hand_limit(change.hand_limit.flatten())?;
    let hand_limit = change.hand_limit.unwrap_or(edit.row.setup.hand_limit);
    let options =
        changed_options(edit.game, &edit.row.setup.options, change.preset.as_deref(), change.options.as_ref())?;
    change_rules(cx, &mut edit, options, hand_limit, reason)?;
    if let Some(time) = change.played_at {
        (edit.row.played_at, edit.row.decisions.own_time) = (time, true);
    }
    edit.answer(cx)
}

fn rearranged(cx: &mut Cx, edit: &Edit, players: Vec<PlayerId>) -> Result<Lineup> {
    let old = &edit.row.lineup;
    if players.len() != old.players.len() {
        return Err(Error::invalid("/players", say!("players-count", seats = old.players.len())));
    }
    let Some(_) = edit.row.tournament_id else {
        players::check_and_lock(cx, edit.row.club_id, &players)?;
        return Ok(Lineup { players, entries: Vec::new() });
    };
    let entry_of = |player| old.players.iter().position(|seated| seated == player).map(|seat| old.entries[seat]);
    let entries = players.iter().map(entry_of).collect::<Option<Vec<_>>>();
    let entries = entries.filter(|_| input::first_repeat(&players).is_none());
    let entries = entries.ok_or_else(|| Error::invalid("/players", say!("players-same-people")))?;
    let lineup = Lineup { players, entries };
    super::tournaments::tables::check_partners(&lineup, &edit.row.tally.sides)?;
    Ok(lineup)
}

/// The options after a change: `overrides` on top of the preset if one is named, or else of the present options.
pub(super) fn changed_options(
    game: &dyn Rules,
    present: &Json,
    preset: Option<&str>,
    overrides: Option<&Json>,
) -> Result<Json> {
    type Fields = serde_json::Map<String, serde_json::Value>;
    match (preset, overrides) {
        (None, None) => Ok(present.clone()),
        (None, Some(overrides)) => {
            let mut fields: Fields = present.parse()?;
            fields.extend(overrides.parse::<Fields>().map_err(|refusal| refusal.under("/options"))?);
            Ok(game.options(None, Some(&Json::of(&fields)))?)
        }
        (Some(_), _) => Ok(game.options(preset, overrides)?),
    }
}

/// Scores every hand again under other rules, if they are other.
pub(super) fn change_rules(
    cx: &mut Cx,
    edit: &mut Edit,
    options: Json,
    hand_limit: Option<u32>,
    reason: Option<String>,
) -> Result<()> {
    let setup = &mut *edit.row.setup;
    if setup.options == options && setup.hand_limit == hand_limit {
        return Ok(());
    }
    let previous_options = Some(std::mem::replace(&mut setup.options, options));
    setup.hand_limit = hand_limit;
    let sides = edit.row.tally.sides.clone();
    scoring::replay(cx, edit, scoring::Replay::Afresh)?;
    if edit.row.tally.sides != sides && (edit.row.tournament_id.is_some() || edit.row.decisions.result.is_some()) {
        return Err(Code::AlreadyBegun.because(say!("sides-would-change")).at("/options"));
    }
    let event = HistoryEvent { previous_options, ..cx.authorship(HistoryAction::RulesChanged, reason)?.into() };
    edit.keep_finished_if_past();
    edit.record(cx, event)
}

/// A tournament's match goes only with its round; it can be cancelled instead.
pub fn delete(cx: &mut Cx, id: MatchId, if_match: &Precondition) -> Result<()> {
    let edit = Edit::amend(cx, id, Role::Organiser)?;
    edit.check(if_match)?;
    if edit.row.tournament_id.is_some() {
        return Err(Code::InUse.because(say!("match-in-tournament")));
    }
    remove(cx, &edit.row)
}

pub(super) fn remove(cx: &mut Cx, row: &MatchRow) -> Result<()> {
    matches::delete(cx.db, row)?;
    if row.rated_version > 0 {
        cx.invalidate(Topic::RatingsEpoch(row.club_id));
    }
    cx.log(change_to(row, ChangeKind::Match).deleted())
}
