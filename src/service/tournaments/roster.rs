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

    /// Returns the lineup of these players at a table whose substitutes go on playing for the same entries.
    pub fn lineup_keeping(&self, cx: &mut Cx, players: &[PlayerId], old: Option<&Lineup>) -> Result<Lineup> {
        let mut replaced = HashMap::new();
        for (player, entry) in old.into_iter().flat_map(Lineup::seats) {
            let own = self.0.values().find(|row| row.id == entry).map_or(&[][..], |row| &row.players);
            let is_away = |id: &&PlayerId| !players.contains(id) && !replaced.values().any(|taken| taken == *id);
            if let Some(&away) =
                own.iter().find(is_away).filter(|_| players.contains(&player) && !own.contains(&player))
            {
                replaced.insert(player, away);
            }
        }
        let as_entered = Vec::from_iter(players.iter().map(|player| *replaced.get(player).unwrap_or(player)));
        Ok(Lineup { players: players.to_vec(), ..self.lineup(cx, &as_entered)? })
    }
}

/// Returns the refusal for a player who is not where a request needs them, or is not the club's at all.
pub(super) fn not_among(cx: &mut Cx, player: PlayerId, key: &'static str) -> Error {
    access::player_row(cx, player, Action::ReadClub, Lock::None)
        .err()
        .unwrap_or_else(|| Code::INVALID.because(say!(key)).about_player(player))
}
