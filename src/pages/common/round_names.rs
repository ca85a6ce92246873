//! What a tournament's rounds are called.

use std::collections::BTreeMap;

use super::Visit;
use crate::model::TournamentId;
use crate::service::competition::knockout::RoundName;
use crate::service::matches::Match;
use crate::service::tournaments::Tournament;
use crate::service::tournaments::rounds::{self, Round};
use crate::service::{Cx, Result, say};
use crate::text::Message;

#[derive(Default)]
pub struct RoundNames(BTreeMap<i32, RoundName>);

impl RoundNames {
    pub fn load(cx: &mut Cx, id: TournamentId) -> Result<RoundNames> {
        rounds::names(cx, id).map(RoundNames)
    }

    pub fn of(rounds: &[Round]) -> RoundNames {
        RoundNames(rounds.iter().filter_map(|round| Some((round.number, round.name?))).collect())
    }

    /// Loads those of a match's tournament. A reader who may see only the match gets the rounds' numbers.
    pub fn of_match(cx: &mut Cx, table: &Match) -> RoundNames {
        table.tournament_id.and_then(|id| RoundNames::load(cx, id).ok()).unwrap_or_default()
    }

    /// Returns a round's name, such as "Semi-final", if it has one.
    pub fn name(&self, visit: &Visit, number: i32) -> Option<String> {
        self.0.get(&number).map(|&name| visit.say(Message::new(format!("page-round-{}", <&str>::from(name)))))
    }

    /// Returns a round's name, or else "Round 2".
    pub fn title(&self, visit: &Visit, number: i32) -> String {
        self.name(visit, number).unwrap_or_else(|| visit.say(say!("desk-round", number = number)))
    }

    pub fn with_table(&self, visit: &Visit, round: i32, table: i32) -> String {
        visit.say(say!("page-round-table", round = self.title(visit, round), table = table))
    }

    /// Returns how far a tournament that has begun has come, such as "Round 2 of 4".
    pub fn progress(&self, visit: &Visit, tournament: &Tournament) -> String {
        let number = tournament.rounds_seated;
        match tournament.settings.rounds.filter(|&rounds| number as u32 <= rounds && !self.0.contains_key(&number)) {
            Some(rounds) => visit.say(say!("desk-round-of", number = number, rounds = rounds)),
            None => self.title(visit, number),
        }
    }
}
