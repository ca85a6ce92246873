//! Matches: creating, finding, changing and deleting them. Their hands and results have modules of their own.

pub mod audit;
pub mod batch;
pub(super) mod casual;
pub mod confirmation;
mod edit;
mod finality;
pub mod hands;
pub mod history;
pub mod lists;
pub(super) mod locks;
pub mod play;
mod position;
pub mod recovery;
pub mod results;
pub(super) mod rows;
pub(super) mod saving;
mod scoring;
mod seen_cards;
mod view;
pub mod warnings;

use serde::Deserialize;
use utoipa::ToSchema;

pub(super) use self::edit::Edit;
use self::rows::{blank, insert, point_at_players, remove};
pub use self::view::Match;
use self::view::whole;
use super::cache::{self, Cacheable};
use super::competition::layout::check_partners;
use super::etag::{Precondition, Rendered};
use super::games::{changed_options, check_hand_limit, check_move_seconds, same_options};
use super::paging::{Page, Paging};
use super::players::{self, Names, PlayerName};
use super::{Action, Code, Cx, Error, Result, access, branches, input};
use crate::model::{
    ClubId, ConfirmationStatus, HistoryAction, HistoryEvent, Lineup, MatchId, MatchSetup, MatchStatus, Metadata,
    PlayerId, Time,
};
use crate::rules::{Json, Scorer, SheetStart};
use crate::store::{Lane, Stored};

/// A match to create outside any tournament.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMatch {
    pub id: Option<MatchId>,
    #[schema(example = "thousand")]
    pub game: String,
    /// The players, by seat.
    #[schema(min_items = 1, max_items = 64)]
    pub players: Vec<PlayerId>,
    /// A named set of options.
    pub preset: Option<String>,
    /// Options that override the preset's.
    pub options: Option<Json>,
    pub start: Option<SheetStart>,
    /// The match ends after this many counted hands, fines and redeals aside.
    #[schema(minimum = 1, maximum = 1000)]
    pub hand_limit: Option<u32>,
    /// The seconds that a seat has for a move. After them, another seat may have the service move for it.
    #[schema(minimum = 1, maximum = 604800)]
    pub move_seconds: Option<u32>,
    /// The time that places the match in the order of rating. By default it is now.
    pub played_at: Option<Time>,
    #[schema(example = "Sunday at home", min_length = 1, max_length = 200)]
    pub name: Option<String>,
    /// Whether anyone may read the match. A personal link cannot set it.
    #[serde(default)]
    pub public: bool,
    /// Whether the match goes into the ratings. By default it does, unless a personal link starts it. If a link asks
    /// for it, the result counts once a member of another side has confirmed it with their own link.
    pub rated: Option<bool>,
    /// The match's id in another system.
    #[schema(min_length = 1, max_length = 200)]
    pub external_id: Option<String>,
    pub metadata: Option<Metadata>,
}

/// What to change in a match. The player who started it changes only its `name`, `external_id` and `metadata`.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MatchChange {
    /// Who really sits in each seat; the hands stay with the seats. In a tournament, the same people in another order.
    pub players: Option<Vec<PlayerId>>,
    /// A preset whose options replace all of the match's.
    pub preset: Option<String>,
    /// Options to change. Every hand is scored again.
    pub options: Option<Json>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1000)]
    pub hand_limit: Option<Option<u32>>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 604800)]
    pub move_seconds: Option<Option<u32>>,
    #[schema(example = "2026-01-09T19:00:00Z")]
    pub played_at: Option<Time>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 200)]
    pub name: Option<Option<String>>,
    pub public: Option<bool>,
    /// Whether the match goes into the ratings. A tournament's match follows its tournament.
    pub rated: Option<bool>,
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 200)]
    pub external_id: Option<Option<String>>,
    /// The new metadata, which replaces all of the present.
    #[serde(default, deserialize_with = "input::nullable")]
    #[schema(value_type = Option<Metadata>)]
    pub metadata: Option<Option<Metadata>>,
    /// Why the match is changed, for its history.
    pub reason: Option<String>,
}

pub fn create(cx: &mut Cx, new: NewMatch) -> Result<Match> {
    let club = access::club(cx, Action::Host)?;
    access::check_only(cx, &[("public", new.public)])?;
    let game = input::game(&new.game)?;
    check_hand_limit(new.hand_limit)?;
    check_move_seconds(new.move_seconds)?;
    let options = game.options(new.preset.as_deref(), new.options.as_ref())?;
    let setup = MatchSetup { options, start: new.start, hand_limit: new.hand_limit, move_seconds: new.move_seconds };
    let mut row = blank(cx, club, game, setup, new.players.len()).map_err(point_at_players)?;
    if new.hand_limit.is_some_and(|limit| row.tally.played >= limit) {
        return Err(Error::invalid("/hand_limit", say!("start-past-limit", played = row.tally.played)));
    }
    let seated = players::rows::check_and_lock(cx, club, &new.players)?;
    row.id = new.id.unwrap_or(row.id);
    row.lineup.players = new.players;
    row.played_at = new.played_at.unwrap_or(row.played_at);
    row.name = new.name.as_deref().map(input::name).transpose()?;
    row.public = new.public;
    row.external_id = input::external_id(new.external_id)?;
    row.metadata = input::metadata(new.metadata)?.map(Stored);
    row.branch_id = branches::for_new(cx, None)?;
    casual::start(cx, &mut row, &seated)?;
    row.decisions.unrated = !new.rated.unwrap_or(row.started_by.is_none());
    insert(cx, &row)?;
    Ok(Match::new(cx, row, Some(Vec::new())))
}

pub fn get(cx: &mut Cx, id: MatchId) -> Result<Match> {
    let row = access::visible_match(cx, id)?;
    whole(cx, row)
}

/// Returns a match's sheet as the rules keep it, which knows its forms and what to show besides totals.
pub fn sheet(cx: &mut Cx, id: MatchId) -> Result<Box<dyn Scorer>> {
    rows::scorer(&access::visible_match(cx, id)?)
}

/// A match rendered as JSON, with its `ETag`.
struct RenderedMatch(Rendered);

impl Cacheable for RenderedMatch {
    /// The last part is whether the reader has a right to the match, and so sees more than the public.
    type Key = (ClubId, MatchId, bool);
    const MEBIBYTES: u64 = 16;
    const LANE: Lane = Lane::Quick;

    fn bytes(&self) -> usize {
        self.0.body.len()
    }
}

/// Returns the match that [`get`] returns, rendered as JSON and cached until the match changes.
pub fn rendered(cx: &mut Cx, id: MatchId) -> Result<Rendered> {
    let label = access::match_label(cx, id, Action::ReadMatch)?;
    let versions = vec![label.created_at.microseconds(), label.version.into()];
    let render = |cx: &mut Cx, _: Option<&RenderedMatch>| {
        let row = access::visible_match(cx, id)?;
        let tag = row.version.to_string();
        Ok(RenderedMatch(Rendered { body: view::whole_as_json(cx, row)?.into(), tag }))
    };
    let key = (label.club_id, id, access::reads_by_right(cx, id, label)?);
    cache::get(cx, key, versions, render).map(|it| it.0.clone())
}

/// Lists the players' names by seat, for readers who cannot list the club's players.
pub fn seated(cx: &mut Cx, id: MatchId, paging: &Paging) -> Result<Page<PlayerName>> {
    let row = access::visible_match(cx, id)?;
    let names = Names::at_table(cx, &row)?.of(&row.lineup.players);
    Ok(paging.fill(names.into_iter().enumerate().skip(paging.from()?)))
}

pub fn change(cx: &mut Cx, id: MatchId, change: MatchChange, if_match: &Precondition) -> Result<Match> {
    let mut edit = locks::for_amendment(cx, id, Action::Host)?;
    let given = [
        ("players", change.players.is_some()),
        ("preset", change.preset.is_some()),
        ("options", change.options.is_some()),
        ("hand_limit", change.hand_limit.is_some()),
        ("move_seconds", change.move_seconds.is_some()),
        ("played_at", change.played_at.is_some()),
        ("public", change.public.is_some()),
        ("rated", change.rated.is_some()),
        // What an organiser has published is no longer the player's to word.
        ("name", change.name.is_some() && edit.row.public),
    ];
    access::check_only(cx, &given)?;
    edit.check(if_match)?;
    if let Some(name) = &change.name {
        edit.row.name = name.as_deref().map(input::name).transpose()?;
    }
    if let Some(id) = change.external_id {
        edit.row.external_id = input::external_id(id)?;
    }
    if let Some(metadata) = change.metadata {
        edit.row.metadata = input::metadata(metadata)?.map(Stored);
    }
    check_move_seconds(change.move_seconds.flatten())?;
    edit.row.setup.move_seconds = change.move_seconds.unwrap_or(edit.row.setup.move_seconds);
    edit.row.public = change.public.unwrap_or(edit.row.public);
    if let Some(rated) = change.rated.filter(|&rated| rated == edit.row.decisions.unrated) {
        set_rated(&mut edit, rated)?;
    }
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
        edit.row.played_at = time;
        edit.row.decisions.own_time = true;
    }
    saving::save_and_show(cx, edit)
}

fn set_rated(edit: &mut Edit, rated: bool) -> Result<()> {
    let row = &mut edit.row;
    if row.tournament_id.is_some() {
        return Err(Error::invalid("/rated", say!("rated-with-tournament")));
    } else if row.decisions.lent_seat {
        return Err(Error::invalid("/rated", say!("casual-lent-seat")));
    }
    row.decisions.unrated = !rated;
    if !rated {
        row.decisions.waive_confirmation();
    } else if row.status == MatchStatus::Finished && finality::needs_witness(row) {
        // The organiser who rates a result vouches for it.
        row.decisions.confirmation = ConfirmationStatus::Confirmed;
    }
    Ok(())
}

fn rearranged(cx: &mut Cx, edit: &Edit, players: Vec<PlayerId>) -> Result<Lineup> {
    let old = &edit.row.lineup;
    if players.len() != old.players.len() {
        return Err(Error::invalid("/players", say!("players-count", seats = old.players.len())));
    }
    let Some(_) = edit.row.tournament_id else {
        players::rows::check_and_lock(cx, edit.row.club_id, &players)?;
        return Ok(Lineup { players, entries: Vec::new() });
    };
    let entry_of = |player| old.players.iter().position(|seated| seated == player).map(|seat| old.entries[seat]);
    let entries = players.iter().map(entry_of).collect::<Option<Vec<_>>>();
    let entries = entries.filter(|_| input::first_repeat(&players).is_none());
    let entries = entries.ok_or_else(|| Error::invalid("/players", say!("players-same-people")))?;
    let lineup = Lineup { players, entries };
    check_partners(&lineup, &edit.row.tally.sides)?;
    Ok(lineup)
}

/// Sets the match's options and hand limit, and scores every hand again if either has changed.
pub(super) fn change_rules(
    cx: &mut Cx,
    edit: &mut Edit,
    options: Json,
    hand_limit: Option<u32>,
    reason: Option<String>,
) -> Result<()> {
    let setup = &mut *edit.row.setup;
    if same_options(edit.game, &setup.options, &options) && setup.hand_limit == hand_limit {
        return Ok(());
    }
    let previous_options = Some(std::mem::replace(&mut setup.options, options));
    setup.hand_limit = hand_limit;
    let sides = edit.row.tally.sides.clone();
    scoring::replay(cx, edit, scoring::Replay::Afresh)?;
    if edit.row.tally.sides != sides && (edit.row.tournament_id.is_some() || edit.row.decisions.sets_places()) {
        return Err(Code::AlreadyBegun.because(say!("sides-would-change")).at("/options"));
    }
    let event = HistoryEvent { previous_options, ..cx.authorship(HistoryAction::RulesChanged, reason)?.into() };
    edit.keep_finished_if_past();
    edit.record(cx, event)
}

/// Deletes a match outside any tournament. A tournament's match goes only with its round, but can be cancelled.
pub fn delete(cx: &mut Cx, id: MatchId, if_match: &Precondition) -> Result<()> {
    let edit = locks::for_amendment(cx, id, Action::Organise)?;
    edit.check(if_match)?;
    if edit.row.tournament_id.is_some() {
        return Err(Code::InUse.because(say!("match-in-tournament")));
    }
    remove(cx, &edit.row)
}
