//! A federation's branches, and which of them a new or changed thing belongs to.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::etag::Precondition;
use super::paging::{Page, Paging};
use super::{Action, Code, Cx, Error, Result, access, input};
use crate::model::{BranchId, ChangeKind, ClubId, Time};
use crate::store::branches::{self, BranchRow};
use crate::store::changes::Change;
use crate::store::{Lock, players};

/// One of the clubs of a federation. Players, tournaments, leagues and keys may belong to one.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Branch {
    pub id: BranchId,
    #[schema(example = "North")]
    pub name: String,
    pub created_at: Time,
}

impl From<BranchRow> for Branch {
    fn from(BranchRow { id, name, created_at, .. }: BranchRow) -> Branch {
        Branch { id, name, created_at }
    }
}

/// A branch to create.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBranch {
    pub id: Option<BranchId>,
    #[schema(example = "North", min_length = 1, max_length = 200)]
    pub name: String,
}

/// What to change in a branch.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BranchChange {
    #[schema(example = "North", min_length = 1, max_length = 200)]
    pub name: Option<String>,
}

pub fn create(cx: &mut Cx, new: NewBranch) -> Result<Branch> {
    let club_id = access::club(cx, Action::Govern)?;
    let id = new.id.unwrap_or_else(BranchId::fresh);
    let row = BranchRow { id, club_id, name: input::name(&new.name)?, created_at: cx.now };
    input::id_is_free(branches::insert(cx.db, &row)?)?;
    cx.log(Change::new(club_id, ChangeKind::Branch, id.0)).map(|()| row.into())
}

pub fn list(cx: &mut Cx, paging: &Paging) -> Result<Page<Branch>> {
    let club = access::club(cx, Action::ReadClub)?;
    let rows = branches::list(cx.db, club, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, row.into()))))
}

pub fn get(cx: &mut Cx, id: BranchId) -> Result<Branch> {
    access::branch_row(cx, id, Action::ReadClub, Lock::None).map(Branch::from)
}

pub fn change(cx: &mut Cx, id: BranchId, change: BranchChange, if_match: &Precondition) -> Result<Branch> {
    let mut row = locked(cx, id, if_match)?;
    row.name = input::name(change.name.as_deref().unwrap_or(&row.name))?;
    branches::update(cx.db, &row)?;
    cx.log(Change::new(row.club_id, ChangeKind::Branch, id.0)).map(|()| row.into())
}

/// Deletes a branch that has nothing left. Its keys would otherwise become the whole federation's.
pub fn delete(cx: &mut Cx, id: BranchId, if_match: &Precondition) -> Result<()> {
    let row = locked(cx, id, if_match)?;
    if branches::is_in_use(cx.db, id)? {
        return Err(Code::InUse.because(say!("branch-in-use")));
    }
    branches::delete(cx.db, &row)?;
    cx.log(Change::new(row.club_id, ChangeKind::Branch, id.0).deleted())
}

fn locked(cx: &mut Cx, id: BranchId, if_match: &Precondition) -> Result<BranchRow> {
    let row = access::branch_row(cx, id, Action::Govern, Lock::Exclusive)?;
    if_match.check_view(&Branch::from(row.clone())).map(|()| row)
}

/// Returns the branch of something that the actor creates: the one that is asked for, or else the actor's own.
pub(super) fn for_new(cx: &mut Cx, asked: Option<BranchId>) -> Result<Option<BranchId>> {
    match access::own_player(cx) {
        Some(own) => Ok(players::find(cx.db, own)?.and_then(|row| row.branch_id)),
        None => assign(cx, asked.or(access::own_branch(cx))),
    }
}

/// Returns the branch of something that the actor changes.
pub(super) fn for_change(
    cx: &mut Cx,
    old: Option<BranchId>,
    asked: Option<Option<BranchId>>,
) -> Result<Option<BranchId>> {
    asked.filter(|&asked| asked != old).map_or(Ok(old), |asked| assign(cx, asked))
}

/// Checks that the actor may put something in this branch, and keeps the branch from being deleted.
fn assign(cx: &mut Cx, branch: Option<BranchId>) -> Result<Option<BranchId>> {
    let found = branch.map(|id| access::branch_row(cx, id, Action::Organise, Lock::Shared)).transpose();
    let checked = found.and_then(|_| access::check_branch(cx, Action::Organise, branch));
    checked.map(|()| branch).map_err(|error| error.at("/branch_id"))
}

/// Refuses to narrow a list to a branch that the club does not have.
pub(super) fn check_filter(cx: &mut Cx, club: ClubId, branch: Option<BranchId>) -> Result<()> {
    match branch {
        Some(id) if branches::find(cx.db, club, id, Lock::None)?.is_none() => Err(Error::no_such("branch")),
        _ => Ok(()),
    }
}
