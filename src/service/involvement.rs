//! Everything that refers to a player, locked so that it can be rewritten and nothing can join it.

use std::collections::BTreeSet;

use super::{Action, Cx, Result, access};
use crate::model::PlayerId;
use crate::store::matches::{self, MatchRow};
use crate::store::players::PlayerRow;
use crate::store::tournaments::{self, TournamentRow};
use crate::store::{Lock, entries};

pub struct Involvement {
    pub player: PlayerRow,
    /// The tournaments in which the player has an entry or a seat.
    pub tournaments: Vec<TournamentRow>,
    /// The player's matches outside any tournament.
    pub matches: Vec<MatchRow>,
}

impl Involvement {
    /// Locks the player and all that refers to them. The caller must have locked the club.
    ///
    /// Only the lock on the player stops new entries and seats, but it comes last in the order of locks. So what refers
    /// to the player is locked first, and then again in case a write slipped in between.
    pub fn lock(cx: &mut Cx, id: PlayerId) -> Result<Involvement> {
        access::player_row(cx, id, Action::Organise, Lock::None)?;
        lock_references(cx, id)?;
        let player = access::player_row(cx, id, Action::Organise, Lock::Exclusive)?;
        let (tournaments, matches) = lock_references(cx, id)?;
        Ok(Involvement { player, tournaments, matches })
    }
}

/// Locks the player's tournaments and other matches, leaving out any that was deleted during the wait for its lock.
fn lock_references(cx: &mut Cx, id: PlayerId) -> Result<(Vec<TournamentRow>, Vec<MatchRow>)> {
    let seats = matches::of_player(cx.db, id)?;
    let mut tournament_ids: BTreeSet<_> = seats.iter().filter_map(|&(_, tournament)| tournament).collect();
    tournament_ids.extend(entries::of_player(cx.db, id)?.into_iter().map(|(tournament, _)| tournament));
    let mut locked_tournaments = Vec::new();
    for tournament in tournament_ids {
        locked_tournaments.extend(tournaments::find(cx.db, tournament, Lock::Exclusive)?);
    }
    let mut locked_matches = Vec::new();
    for (match_id, _) in seats.into_iter().filter(|(_, tournament)| tournament.is_none()) {
        locked_matches.extend(matches::find(cx.db, match_id, Lock::Exclusive)?);
    }
    Ok((locked_tournaments, locked_matches))
}
