//! What a tournament's rounds and stages are called.

use std::collections::BTreeMap;

use super::Visit;
use crate::model::{TournamentId, TournamentSettings};
use crate::service::matches::Match;
use crate::service::tournaments::Tournament;
use crate::service::tournaments::rounds::{self, Heading};
use crate::service::{Cx, Result, say};
use crate::text::Message;

#[derive(Default)]
pub struct RoundNames(BTreeMap<i32, Heading>);

impl RoundNames {
    pub fn load(cx: &mut Cx, id: TournamentId) -> Result<RoundNames> {
        rounds::headings(cx, id).map(RoundNames)
    }

    /// Returns the numbers of the rounds of knockouts.
    pub fn knockout_rounds(&self) -> impl Iterator<Item = i32> {
        self.0.iter().filter(|(_, heading)| heading.is_knockout).map(|(&number, _)| number)
    }

    /// Returns whether a round is the first of a stage after the first.
    pub fn begins_stage(&self, number: i32) -> bool {
        self.0.get(&number).zip(self.0.get(&(number - 1))).is_some_and(|(own, before)| own.stage > before.stage)
    }

    /// Loads those of a match's tournament. A reader who may see only the match gets the rounds' numbers.
    pub fn of_match(cx: &mut Cx, table: &Match) -> RoundNames {
        table.tournament_id.and_then(|id| RoundNames::load(cx, id).ok()).unwrap_or_default()
    }

    /// Returns a round's name, such as "Semi-final", if it has one.
    pub fn name(&self, visit: &Visit, number: i32) -> Option<String> {
        self.0.get(&number)?.name.map(|name| visit.say(Message::new(format!("page-round-{}", <&str>::from(name)))))
    }

    /// Returns a round's name, or else "Round 2".
    pub fn title(&self, visit: &Visit, number: i32) -> String {
        self.name(visit, number).unwrap_or_else(|| visit.say(say!("desk-round", number = number)))
    }

    /// Returns the title of a round for one of its tables, so that the match for third place is not called a final.
    pub fn title_at(&self, visit: &Visit, round: i32, table: i32) -> String {
        match self.0.get(&round) {
            Some(heading) if heading.third_place == Some(table) => visit.t("desk-third-place"),
            Some(heading) if heading.consolation.contains(&table) => visit.t("page-round-consolation"),
            _ => self.title(visit, round),
        }
    }

    pub fn with_table(&self, visit: &Visit, round: i32, table: i32) -> String {
        visit.say(say!("page-round-table", round = self.title_at(visit, round, table), table = table))
    }

    /// Returns how far a tournament that has begun has come, such as "Round 2 of 4".
    pub fn progress(&self, visit: &Visit, tournament: &Tournament) -> String {
        let number = tournament.rounds_seated;
        let settings = &tournament.settings;
        let stage = self.0.get(&number).map_or(1, |heading| heading.stage);
        let earlier = self.0.values().filter(|heading| heading.stage < stage).count() as u32;
        let last =
            settings.rules(stage - 1).rounds.filter(|_| stage - 1 <= settings.last_stage()).map(|own| earlier + own);
        let round = match last.filter(|&last| number as u32 <= last && self.name(visit, number).is_none()) {
            Some(rounds) => visit.say(say!("desk-round-of", number = number, rounds = rounds)),
            None => self.title(visit, number),
        };
        if settings.stages.is_empty() { round } else { format!("{} · {round}", stage_title(visit, settings, stage)) }
    }
}

/// Returns what the stage with this number is called.
pub fn stage_title(visit: &Visit, settings: &TournamentSettings, number: usize) -> String {
    match settings.rules(number - 1).name {
        _ if number - 1 > settings.last_stage() => visit.t("desk-pairing-knockout"),
        Some(name) => name,
        None => visit.say(say!("page-stage", number = number)),
    }
}
