//! Tokens: keys that reach one table, or one seat at it, so that nobody needs an account.
//!
//! Only hashes are stored, so a card cannot be printed twice. Each printing gets new tokens, and the old ones go on
//! working. What a token may do is decided in [`access`].

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::keys::{blank, delete_token, insert_token, new_secret, revoke_tokens};
use super::matches::rows::check_seat;
use super::matches::{casual, locks};
use super::paging::{Page, Paging};
use super::qr::qr_svg;
use super::{Action, Code, Cx, Error, Result, access};
use crate::model::{BranchId, ClubId, KeyId, MatchId, PlayerId, Role, Time, TournamentId};
use crate::rules::Seat;
use crate::store::keys::{self, KeyRow};
use crate::store::matches::{self, MatchRow};
use crate::store::{Lock, players};

const MAX_TOKENS: i64 = 1000;

/// A key to one match. It works until it is revoked or the match's tournament finishes.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Token {
    pub id: KeyId,
    pub match_id: MatchId,
    /// The token's seat, or null if the token is for the whole table.
    pub seat: Option<Seat>,
    #[schema(example = "Table 4")]
    pub name: String,
    pub created_at: Time,
    /// The secret, which is sent like any key. It is shown once, like `url` and `qr_svg`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The table's page, with the secret as its fragment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// A QR code of `url`, as an `<svg>` element.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub qr_svg: Option<String>,
}

impl Token {
    fn new(row: KeyRow) -> Token {
        let KeyRow { id, name, created_at, .. } = row;
        let match_id = row.match_id.unwrap_or_default();
        let seat = row.seat.map(|seat| Seat(seat as u8));
        Token { id, match_id, seat, name, created_at, key: None, url: None, qr_svg: None }
    }

    /// Fills in `url` and `qr_svg`. It needs no transaction, so a round's worth should be drawn after the write.
    pub fn printed(self, origin: &str) -> Token {
        // A browser does not send a fragment, so the secret stays out of the logs of proxies.
        let url = self.key.as_ref().map(|key| format!("{origin}/table/{}#{key}", self.match_id));
        Token { qr_svg: url.as_deref().and_then(qr_svg), url, ..self }
    }
}

/// A token to create.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewToken {
    pub id: Option<KeyId>,
    /// The seat, for a token that sees that seat's cards and makes its moves, but records no hands or results.
    pub seat: Option<Seat>,
    /// The name that is shown in the history of what the token does. By default it names the table or the seat.
    #[schema(example = "Table 4", min_length = 1, max_length = 200)]
    pub name: Option<String>,
}

pub fn create(cx: &mut Cx, match_id: MatchId, new: NewToken) -> Result<Token> {
    let edit = locks::for_amendment(cx, match_id, Action::Host)?;
    let table = casual::invite(cx, edit, new.seat)?;
    if let Some(tournament) = table.tournament_id {
        check_running(cx, tournament)?;
    }
    issue(cx, &table, new)
}

/// Makes a new token for each table of a round, and returns them in order of table.
pub fn create_for_round(cx: &mut Cx, tournament: TournamentId, round: i32) -> Result<Vec<Token>> {
    check_running(cx, tournament)?;
    let tables = matches::of_round(cx.db, tournament, round, Lock::None)?;
    if tables.is_empty() {
        return Err(Error::no_such("round"));
    }
    tables.iter().map(|table| issue(cx, table, NewToken::default())).collect()
}

fn check_running(cx: &mut Cx, tournament: TournamentId) -> Result<()> {
    let finished = access::tournament_row(cx, tournament, Action::Organise, Lock::Shared)?.finished;
    if finished { Err(Code::TournamentFinished.error()) } else { Ok(()) }
}

fn issue(cx: &mut Cx, table: &MatchRow, new: NewToken) -> Result<Token> {
    check_seat(table, new.seat, "/seat")?;
    if keys::count_tokens(cx.db, table.id)? >= MAX_TOKENS {
        return Err(Code::TOO_LARGE.because(say!("too-many-tokens", most = MAX_TOKENS)));
    }
    let name = new.name.unwrap_or_else(|| super::stock_names::token(new.seat, table.table_number));
    let secret = new_secret()?;
    let mut row = KeyRow { match_id: Some(table.id), ..blank(cx, table.club_id, &name, &secret)? };
    row.id = new.id.unwrap_or(row.id);
    row.seat = new.seat.map(|seat| seat.0.into());
    insert_token(cx, &row)?;
    Ok(Token { key: Some(secret), ..Token::new(row) })
}

pub fn list(cx: &mut Cx, match_id: MatchId, paging: &Paging) -> Result<Page<Token>> {
    access::match_label(cx, match_id, Action::Host)?;
    let rows = keys::tokens(cx.db, match_id, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, Token::new(row)))))
}

pub fn get(cx: &mut Cx, match_id: MatchId, id: KeyId) -> Result<Token> {
    own(cx, match_id, id).map(Token::new)
}

pub fn revoke(cx: &mut Cx, match_id: MatchId, id: KeyId) -> Result<()> {
    let row = own(cx, match_id, id)?;
    delete_token(cx, &row)
}

/// Revokes all of a match's tokens, for when a card has gone astray and nobody knows which printing it was.
pub fn revoke_all(cx: &mut Cx, match_id: MatchId) -> Result<()> {
    locks::for_append(cx, match_id, Action::Host)?;
    revoke_tokens(cx, match_id, |_| true)
}

fn own(cx: &mut Cx, match_id: MatchId, id: KeyId) -> Result<KeyRow> {
    access::match_label(cx, match_id, Action::Host)?;
    let row = access::find_key(cx, id, Action::Host, Lock::None)?;
    row.filter(|row| row.match_id == Some(match_id)).ok_or_else(|| Error::no_such("token"))
}

/// The caller's own rights, for an app that has only scanned a code.
#[derive(Debug, Serialize, ToSchema)]
pub struct Identity {
    pub id: Option<KeyId>,
    pub club_id: ClubId,
    #[schema(example = "Table 4")]
    pub name: String,
    pub role: Role,
    /// The caller's match, if the caller is a token.
    pub match_id: Option<MatchId>,
    /// The caller's seat, if the caller is a seat's token.
    pub seat: Option<Seat>,
    /// The caller's player, if the caller is a personal link.
    pub player_id: Option<PlayerId>,
    /// The caller's branch, if the caller is a key that has one.
    pub branch_id: Option<BranchId>,
}

pub fn identity(cx: &mut Cx) -> Result<Identity> {
    let actor = access::actor(cx, Action::Identify)?.clone();
    let match_id = actor.match_id();
    let seat = actor.seat();
    let player = actor.player().map(|id| players::find(cx.db, id)).transpose()?.flatten();
    let name = player.map_or_else(|| actor.author.name.clone(), |player| player.name);
    Ok(Identity {
        id: actor.key(),
        club_id: actor.club,
        name,
        role: actor.role,
        match_id,
        seat,
        player_id: actor.player(),
        branch_id: actor.branch(),
    })
}
