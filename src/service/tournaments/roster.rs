//! Turns the players that a request names for a table into its lineup.

use std::collections::HashMap;

use serde::Deserialize;
use utoipa::ToSchema;

use crate::model::{Lineup, PlayerId};
use crate::service::{Action, Code, Cx, Error, Result, access, input};
use crate::store::Lock;
use crate::store::entries::EntryRow;

/// A table seated by hand.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTable {
    /// The players, by seat. A pair takes the seats of one side.
    pub players: Vec<PlayerId>,
}

/// A tournament's entries by player.
pub(in crate::service) struct Roster<'a>(HashMap<PlayerId, &'a EntryRow>);

impl<'a> Roster<'a> {
    pub fn new(entries: &'a [EntryRow]) -> Roster<'a> {
        Roster(entries.iter().flat_map(|entry| entry.players.iter().map(move |&player| (player, entry))).collect())
    }

    /// Returns the lineup of these players, and refuses one who is not entered, sits twice, or comes without a partner.
    pub fn lineup(&self, cx: &mut Cx, players: &[PlayerId]) -> Result<Lineup> {
        input::at_most(players.len(), "/players", crate::rules::MAX_SEATS.into())?;
        if let Some(seat) = input::first_repeat(players) {
            return Err(Error::invalid(format!("/players/{seat}"), say!("player-twice")).about_player(players[seat]));
        }
        let entry = |(seat, player): (usize, &PlayerId)| match self.0.get(player) {
            Some(entry) if entry.players.iter().all(|partner| players.contains(partner)) => Ok(entry.id),
            Some(_) => Err(Error::invalid(format!("/players/{seat}"), say!("partners-apart")).about_player(*player)),
            None => Err(not_among(cx, *player, "player-not-entered").at(format!("/players/{seat}"))),
        };
        Ok(Lineup { entries: players.iter().enumerate().map(entry).collect::<Result<_>>()?, players: players.to_vec() })
    }
}

/// Returns the refusal for a player who is not where a request needs them, or is not the club's at all.
pub(super) fn not_among(cx: &mut Cx, player: PlayerId, key: &'static str) -> Error {
    access::player_row(cx, player, Action::ReadClub, Lock::None)
        .err()
        .unwrap_or_else(|| Code::INVALID.because(say!(key)).about_player(player))
}
