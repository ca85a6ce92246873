//! Who is asking. What they may do is decided in [`access`](super::access).

use sha2::{Digest, Sha256};

use super::{Code, Result};
use crate::model::{Author, ClubId, KeyId, MatchId, Role};
use crate::rules::Seat;
use crate::store::keys::{self, KeyRow};
use crate::store::{Db, matches};

/// What a request presents. It is looked up inside the request's transaction, so a revoked key stops at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caller {
    Anonymous,
    /// The hash of a key or token.
    Bearer([u8; 32]),
    /// The program itself or its operator, with an organiser's rights in this club.
    Operator(ClubId),
}

impl Caller {
    pub fn bearing(secret: &str) -> Caller {
        Caller::Bearer(hash_secret(secret))
    }

    pub(super) fn identify(self, db: &mut Db) -> Result<Option<Actor>> {
        match self {
            Caller::Anonymous => Ok(None),
            Caller::Bearer(hash) => match keys::by_hash(db, &hash)? {
                Some(KeyRow { match_id: Some(table), .. }) if matches::is_in_finished_tournament(db, table)? => {
                    Err(Code::Unauthorized.because(say!("token-expired")))
                }
                Some(key) => Ok(Some(key.into())),
                None => Err(Code::Unauthorized.because(say!("key-unknown"))),
            },
            Caller::Operator(club) => {
                let author = Author { key_id: None, name: super::stock_names::OPERATOR.to_owned() };
                Ok(Some(Actor { club, role: Role::Organiser, scope: Scope::Club, admin: false, author }))
            }
        }
    }
}

/// Hashes a key or a token. Secrets are long and random, so a fast hash protects them as well as a slow one would.
pub(super) fn hash_secret(secret: &str) -> [u8; 32] {
    Sha256::digest(secret).into()
}

/// How much of its club an actor reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Club,
    Table(MatchId),
    Seat(MatchId, Seat),
}

#[derive(Clone, Debug)]
pub struct Actor {
    pub club: ClubId,
    pub(super) role: Role,
    pub(super) scope: Scope,
    pub(super) admin: bool,
    pub author: Author,
}

impl Actor {
    pub fn key(&self) -> Option<KeyId> {
        self.author.key_id
    }

    /// Returns the actor's match, if the actor is a token.
    pub fn match_id(&self) -> Option<MatchId> {
        match self.scope {
            Scope::Club => None,
            Scope::Table(own) | Scope::Seat(own, _) => Some(own),
        }
    }

    pub fn seat(&self) -> Option<Seat> {
        if let Scope::Seat(_, seat) = self.scope { Some(seat) } else { None }
    }
}

impl From<KeyRow> for Actor {
    fn from(key: KeyRow) -> Actor {
        let scope = match (key.match_id, key.seat) {
            (None, _) => Scope::Club,
            (Some(table), None) => Scope::Table(table),
            (Some(table), Some(seat)) => Scope::Seat(table, Seat(seat as u8)),
        };
        let author = Author { key_id: Some(key.id), name: key.name };
        Actor { club: key.club_id, role: key.role, scope, admin: key.admin, author }
    }
}
