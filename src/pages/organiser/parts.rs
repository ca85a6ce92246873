//! Small pieces that several of the organiser's pages show.

use maud::{Markup, html};

use crate::model::{MatchId, MatchStatus, TournamentId, TournamentStatus};
use crate::pages::common::{Choice, Page, RoundNames, Section, Visit};
pub(super) use crate::pages::common::{back, day, figure, moment, or_none, panel, scrolling, together};
use crate::service::tournaments::Tournament;
use crate::service::tournaments::entries::Entry;
use crate::service::{Cx, Result, say};
use crate::text::Message;

pub fn page(section: Section, title: impl Into<String>, body: Markup) -> Page {
    Page::new(title, body).within(section).with("organiser.css").with("board.css").with("organiser.js")
}

/// Returns the address of a tournament's page. `tail` is empty, or begins with `/` or `?`.
pub fn tournament_address(id: TournamentId, tail: &str) -> String {
    format!("/organiser/tournaments/{id}{tail}")
}

/// Returns the names of an entry's players, after its own name if it has one.
pub fn entry_name(entry: &Entry) -> String {
    let players = together(&entry.names);
    entry.name.as_ref().map_or(players.clone(), |own| format!("{own} ({players})"))
}

pub fn match_address(id: MatchId) -> String {
    format!("/organiser/matches/{id}")
}

/// Returns the words for a value, such as a pairing, whose key is `desk-<kind>-<value>`.
pub fn term(visit: &Visit, kind: &str, value: &str) -> String {
    visit.say(Message::new(format!("desk-{kind}-{value}")))
}

pub fn terms<'a>(visit: &Visit, kind: &str, values: impl IntoIterator<Item = &'a str>) -> Vec<Choice> {
    values.into_iter().map(|value| (value.to_owned(), term(visit, kind, value))).collect()
}

/// Draws [`progress`] in a list, where most tournaments are over and need no round's name.
pub fn listed_progress(cx: &mut Cx, visit: &Visit, tournament: &Tournament) -> Result<Markup> {
    let is_under_way = tournament.status != TournamentStatus::Finished && tournament.rounds_seated > 0;
    let rounds = is_under_way.then(|| RoundNames::load(cx, tournament.id)).transpose()?;
    Ok(progress(visit, tournament, &rounds.unwrap_or_default()))
}

pub fn progress(visit: &Visit, tournament: &Tournament, rounds: &RoundNames) -> Markup {
    html! {
        @match tournament.status {
            TournamentStatus::Finished => span.badge { (visit.t("desk-tournament-finished")) },
            _ if tournament.rounds_seated == 0 => span.badge.warn { (visit.t("desk-not-begun")) },
            _ => span.badge.good { (rounds.progress(visit, tournament)) },
        }
    }
}

/// Returns how a match stands, as a colour and in words.
pub fn state(visit: &Visit, status: MatchStatus, awaits_confirmation: bool, hands: i32) -> (&'static str, String) {
    match status {
        MatchStatus::Open => ("warn", visit.say(say!("desk-playing", hands = hands))),
        MatchStatus::Finished if awaits_confirmation => ("bad", visit.t("desk-unconfirmed")),
        MatchStatus::Finished => ("good", visit.t("desk-finished")),
        MatchStatus::Cancelled => ("", visit.t("desk-cancelled")),
    }
}
