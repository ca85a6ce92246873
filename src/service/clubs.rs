//! Clubs, and the first start that makes one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::etag::Precondition;
use super::keys::{self, NewKey};
use super::paging::{Page, Paging};
use super::stock_names::{ADMIN_KEY, FIRST_CLUB, ORGANISER_KEY};
use super::{Action, Cx, Result, access, actor, input};
use crate::model::{ChangeKind, ClubId, Role, Time};
use crate::store::changes::Change;
use crate::store::clubs::{self, ClubRow};
use crate::store::{self, GlobalLock, Lock};

/// A club. Every other stored resource belongs to one.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Club {
    pub id: ClubId,
    #[schema(example = "Riverside Card Club")]
    pub name: String,
    /// Whether anyone may read the club's ratings.
    pub public_ratings: bool,
    /// Whether the club has a front page, and lists what is public to anyone.
    pub public_site: bool,
    pub created_at: Time,
    /// The secret of the first organiser's key. It is shown once, when the club is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
}

impl From<ClubRow> for Club {
    fn from(row: ClubRow) -> Club {
        let ClubRow { id, name, public_ratings, public_site, created_at } = row;
        Club { id, name, public_ratings, public_site, created_at, key: None }
    }
}

/// A club to create.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClub {
    pub id: Option<ClubId>,
    #[schema(example = "Riverside Card Club", min_length = 1, max_length = 200)]
    pub name: String,
    #[serde(default)]
    pub public_ratings: bool,
    /// Whether the club has a front page. By default it has.
    pub public_site: Option<bool>,
}

/// What to change in a club.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClubChange {
    #[schema(example = "Riverside Card Club", min_length = 1, max_length = 200)]
    pub name: Option<String>,
    pub public_ratings: Option<bool>,
    pub public_site: Option<bool>,
}

pub fn create(cx: &mut Cx, new: NewClub) -> Result<Club> {
    access::admit(cx, Action::Administer)?;
    create_with_key(cx, new, ORGANISER_KEY, None)
}

/// Makes the club with its first key, which is the admin key if its secret is given.
fn create_with_key(cx: &mut Cx, new: NewClub, key_name: &str, admin_secret: Option<String>) -> Result<Club> {
    let id = new.id.unwrap_or_else(ClubId::fresh);
    let row = ClubRow {
        id,
        name: input::name(&new.name)?,
        public_ratings: new.public_ratings,
        public_site: new.public_site.unwrap_or(true),
        created_at: cx.now,
    };
    input::id_is_free(clubs::insert(cx.db, &row)?)?;
    cx.log(Change::new(id, ChangeKind::Club, id.0))?;
    let first_key = NewKey { id: None, name: key_name.to_owned(), role: Role::Organiser, branch_id: None };
    Ok(Club { key: keys::issue(cx, id, first_key, admin_secret)?.key, ..row.into() })
}

/// What a start of the service found or made.
pub struct FirstClub {
    pub club: ClubId,
    /// The admin key, if this start made it up.
    pub new_admin_key: Option<String>,
}

/// Makes the first club if there is none. A `chosen` admin key replaces the stored one.
pub fn ensure_first_club(cx: &mut Cx, chosen: Option<&str>) -> Result<FirstClub> {
    cx.db.lock_globally(GlobalLock::FirstStart)?;
    let Some(mut admin) = store::keys::admin(cx.db)? else {
        let secret = chosen.map_or_else(keys::new_secret, |secret| Ok(secret.to_owned()))?;
        let club = create_with_key(
            cx,
            NewClub { name: FIRST_CLUB.to_owned(), ..NewClub::default() },
            ADMIN_KEY,
            Some(secret),
        )?;
        return Ok(FirstClub { club: club.id, new_admin_key: club.key.filter(|_| chosen.is_none()) });
    };
    if let Some(hash) = chosen.map(actor::hash_secret).filter(|hash| admin.hash != hash) {
        admin.hash = hash.to_vec();
        store::keys::update(cx.db, &admin)?;
    }
    Ok(FirstClub { club: admin.club_id, new_admin_key: None })
}

/// Asks the database something, to learn whether it answers.
pub fn probe(cx: &mut Cx) -> Result<()> {
    Ok(clubs::list(cx.db, ClubId::default(), 1).map(drop)?)
}

/// Lists every club for the admin key, and the actor's own club for any other key.
pub fn list(cx: &mut Cx, paging: &Paging) -> Result<Page<Club>> {
    let own = access::club(cx, Action::ReadClub)?;
    let from = paging.from()?;
    let rows = match access::allows(cx, Action::Administer) {
        true => clubs::list(cx.db, from, paging.rows())?,
        false => Vec::from_iter(clubs::find(cx.db, own, Lock::None)?),
    };
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, row.into()))))
}

pub fn get(cx: &mut Cx, id: ClubId) -> Result<Club> {
    access::club_row(cx, id, Action::ReadClub, Lock::None).map(Club::from)
}

pub fn change(cx: &mut Cx, id: ClubId, change: ClubChange, if_match: &Precondition) -> Result<Club> {
    let mut row = access::club_row(cx, id, Action::Govern, Lock::Exclusive)?;
    if_match.check_view(&Club::from(row.clone()))?;
    row.name = input::name(change.name.as_deref().unwrap_or(&row.name))?;
    row.public_ratings = change.public_ratings.unwrap_or(row.public_ratings);
    row.public_site = change.public_site.unwrap_or(row.public_site);
    clubs::update(cx.db, &row)?;
    cx.log(Change::new(id, ChangeKind::Club, id.0))?;
    Ok(row.into())
}

/// Locks the organiser's club, for work that reads a set of rows and must not miss one that is being added or merged.
///
/// Imports, merges, deletions of players and new webhooks take it, and so take turns within a club.
pub(super) fn lock(cx: &mut Cx) -> Result<ClubId> {
    let club = access::club(cx, Action::Organise)?;
    access::club_row(cx, club, Action::Organise, Lock::Exclusive).map(|row| row.id)
}
