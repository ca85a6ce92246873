//! Signing up for a tournament, as a member with a personal link or as a stranger with only a name.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::etag::Precondition;
use super::links::{self, NewLink, PersonalLink};
use super::paging::{Page, Paging};
use super::players::{self, Names};
use super::tournaments::entries::{self, Entry, NewEntry};
use super::tournaments::rows::lock_unfinished;
use super::tournaments::waiting_list;
use super::{Action, Code, Cx, Error, Result, access, allowances, clubs, input};
use crate::model::{EntryId, EntryStatus, Membership, PlayerId, SignupSettings, TournamentId};
use crate::store::players::PlayerRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock, idempotency_records};

/// How long after a stranger's sign-up its repeat still gets a link.
const REPEAT_WINDOW: Duration = Duration::from_secs(10 * 60);

/// Who signs up. A personal link sends `{}`.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSignup {
    /// The name of someone who has no link. It makes a new player, even if a member has the same name.
    #[schema(example = "Anna", min_length = 1, max_length = 200)]
    pub name: Option<String>,
}

/// A sign-up that was taken.
#[derive(Debug, Serialize, ToSchema)]
pub struct Signup {
    /// The entry, which is `away` until check-in, or `waiting` if there is no free place.
    pub entry: Entry,
    pub player_id: PlayerId,
    /// The secret of a new player's personal link. It is shown once, like `url` and `qr_svg`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The player's page, with the secret as its fragment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// A QR code of `url`, as an `<svg>` element.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub qr_svg: Option<String>,
    /// Whether the player was not signed up already.
    #[serde(skip)]
    pub is_new: bool,
}

/// Signs up the actor's player, or else a new one. `origin` is where a new player's link leads.
///
/// `attempt` is a secret of one sending. A second tap that has the same gets the same entry, with a link of its own.
pub fn create(cx: &mut Cx, id: TournamentId, new: NewSignup, origin: &str, attempt: Option<&str>) -> Result<Signup> {
    let tournament = access::signup_tournament(cx, id)?;
    let terms = waiting_list::open_terms(&tournament, cx.now)?;
    match (access::own_player(cx), new.name) {
        (Some(_), Some(_)) => Err(Error::invalid("/name", say!("signup-name-with-link"))),
        (None, None) => Err(Error::invalid("/name", say!("signup-needs-name"))),
        (Some(own), None) => enter(cx, &tournament, own),
        (None, Some(name)) => {
            let player = applicant(cx, &tournament, terms, input::name(&name)?, attempt)?;
            let signup = enter(cx, &tournament, player)?;
            let link = links::issue(cx, tournament.club_id, player, NewLink::default())?;
            let PersonalLink { key, url, qr_svg, .. } = link.printed(origin);
            Ok(Signup { key, url, qr_svg, ..signup })
        }
    }
}

/// Makes the player for a stranger, or finds the one that the same attempt has just made.
fn applicant(
    cx: &mut Cx,
    tournament: &TournamentRow,
    terms: SignupSettings,
    name: String,
    attempt: Option<&str>,
) -> Result<PlayerId> {
    let mut row = PlayerRow {
        branch_id: tournament.branch_id,
        membership: Membership::Applicant,
        self_made: true,
        ..players::rows::blank(cx, tournament.club_id, name)
    };
    if let Some(attempt) = attempt {
        let digest = Sha256::digest(format!("{}\0{attempt}\0{}", tournament.id, row.name));
        row.id = PlayerId(uuid::Builder::from_custom_bytes(std::array::from_fn(|at| digest[at])).into_uuid());
        if let Some(first) = store::players::find(cx.db, row.id)? {
            let is_repeat = first.membership == Membership::Applicant && first.created_at > cx.now.minus(REPEAT_WINDOW);
            return if is_repeat { Ok(first.id) } else { Err(Code::AlreadyEntered.error()) };
        }
    }
    allowances::check_applicant(cx, tournament.id, terms)?;
    players::rows::insert(cx, row).map(|player| player.id)
}

/// Gives a player a place, or else puts them at the end of the waiting list. One who has either keeps it.
fn enter(cx: &mut Cx, tournament: &TournamentRow, player_id: PlayerId) -> Result<Signup> {
    players::rows::check_and_lock(cx, tournament.club_id, &[player_id])?;
    // A place can be free while others wait, as when the organiser has put them in line. They come first.
    waiting_list::move_up(cx, tournament)?;
    let has_room = waiting_list::free_places(cx, tournament)? > 0;
    let status = if has_room { EntryStatus::Away } else { EntryStatus::Waiting };
    let known = store::entries::holding(cx.db, tournament.id, player_id)?;
    let is_new = known.as_ref().is_none_or(|row| row.status == EntryStatus::Withdrawn);
    let row = match known {
        Some(mut row) if is_new => {
            waiting_list::set_status(cx, &mut row, status);
            entries::save(cx, tournament, &row).map(|()| row)?
        }
        Some(row) => row,
        None => {
            let new = NewEntry { players: vec![player_id], status: Some(status), ..NewEntry::default() };
            entries::add(cx, tournament, new, None)?
        }
    };
    Ok(Signup { entry: entries::view(cx, tournament, row)?, player_id, key: None, url: None, qr_svg: None, is_new })
}

/// How a tournament's sign-up stands. Anyone who may read the tournament may know it.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct Places {
    /// Whether players can sign up now.
    pub open: bool,
    pub capacity: Option<u32>,
    /// How many entries have a place.
    pub taken: usize,
    /// How many entries are on the waiting list.
    pub waiting: usize,
}

impl Places {
    pub fn is_full(self) -> bool {
        self.capacity.is_some_and(|capacity| self.taken >= capacity as usize)
    }

    pub(super) fn of(cx: &mut Cx, tournament: &TournamentRow) -> Result<Places> {
        Ok(Places {
            open: waiting_list::open_terms(tournament, cx.now).is_ok(),
            capacity: tournament.settings.signup.and_then(|terms| terms.capacity),
            taken: waiting_list::places_taken(cx, tournament)?,
            waiting: store::entries::count_with(cx.db, tournament.id, &[EntryStatus::Waiting])? as usize,
        })
    }
}

pub fn places(cx: &mut Cx, id: TournamentId) -> Result<Places> {
    let tournament = access::visible_tournament(cx, id)?;
    Places::of(cx, &tournament)
}

/// An entry whose player signed up without a key, and is still to be accepted or merged.
#[derive(Debug, Serialize, ToSchema)]
pub struct Application {
    pub entry: Entry,
    pub player_id: PlayerId,
}

pub fn list(cx: &mut Cx, id: TournamentId, paging: &Paging) -> Result<Page<Application>> {
    let club = access::tournament_row(cx, id, Action::ReadClub, Lock::None)?.club_id;
    let rows = store::entries::applicants(cx.db, id)?;
    let names = Names::load(cx, club, rows.iter().flat_map(|(row, _)| row.players.iter().copied()))?;
    let all = rows.into_iter().map(|(row, player_id)| Application { entry: Entry::new(row, &names), player_id });
    Ok(paging.fill(all.enumerate().skip(paging.from()?)))
}

pub fn count(cx: &mut Cx, id: TournamentId) -> Result<usize> {
    access::tournament_row(cx, id, Action::ReadClub, Lock::None)?;
    Ok(store::entries::applicants(cx.db, id)?.len())
}

/// Which unwanted sign-ups to remove.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignupRemoval {
    /// Entries whose players are not yet accepted, and have not been in a round.
    #[schema(min_items = 1)]
    pub entries: Vec<EntryId>,
}

/// Removes sign-ups with their players and links, all or none.
///
/// Nothing else can name such a player, and their name is a stranger's choice, so no other text is searched for it.
pub fn remove(cx: &mut Cx, id: TournamentId, removal: &SignupRemoval) -> Result<()> {
    clubs::lock(cx)?;
    let tournament = lock_unfinished(cx, id, Action::Organise)?;
    if removal.entries.is_empty() {
        return Err(Error::invalid("/entries", say!("text-empty", name = "entries")));
    }
    let mut applicants = store::entries::applicants(cx.db, id)?;
    let mut unwanted = Vec::new();
    for (index, &wanted) in removal.entries.iter().enumerate() {
        let found = applicants.iter().position(|(row, _)| row.id == wanted && row.players.len() == 1);
        let found = found.ok_or_else(|| Error::no_such("signup").at(format!("/entries/{index}")))?;
        unwanted.push(applicants.swap_remove(found));
    }
    // Those who wait go first, so that none of them is moved up only to be removed.
    unwanted.sort_by_key(|(row, _)| row.status.holds_place());
    for (entry, player) in unwanted {
        entries::delete(cx, id, entry.id, &Precondition::NONE).map_err(|error| error.about_player(player))?;
        idempotency_records::erase(cx.db, &format!("/v1/tournaments/{}/entries/{}", tournament.id, entry.id))?;
        let row = access::player_row(cx, player, Action::Organise, Lock::Exclusive)?;
        // An organiser may have entered them elsewhere too.
        if store::entries::of_player(cx.db, player)?.is_empty() && store::matches::of_player(cx.db, player)?.is_empty()
        {
            players::rows::remove(cx, &row)?;
        }
    }
    Ok(cx.db.note_erasure()?)
}
