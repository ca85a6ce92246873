//! The house rules of a tournament or a match, as one sheet for the table.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::parts::site_page;
use crate::model::TournamentSettings;
use crate::pages::common::{Page, Visit, back, game_title, match_title, stage_title};
use crate::rules::Json;
use crate::rules::form::house_rules;
use crate::service::hosts::Host;
use crate::service::{Cx, Result, games, matches, say, tournaments};
use crate::text::Message;

/// The most sentences that fit on a page in large print.
const SHORT_SHEET: usize = 24;

struct Sheet<'a> {
    /// The name and the address of the tournament or the match.
    name: &'a str,
    address: String,
    host: Host,
    game: &'a str,
    options: &'a Json,
    sizes: Vec<u8>,
    /// What the event adds to the game's own rules.
    limits: Vec<Message>,
    notice: Option<String>,
}

pub fn of_tournament(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let tournament = tournaments::get(cx, visit.request.id()?)?;
    let settings = &tournament.settings;
    let minutes = settings.round_minutes.map(|minutes| say!("rules-sheet-minutes", minutes = minutes));
    let sheet = Sheet {
        name: &tournament.name,
        address: format!("/tournaments/{}", tournament.id),
        host: Host::of_tournament(cx, tournament.id)?,
        game: &tournament.game,
        options: &settings.options,
        sizes: (0..=settings.last_stage()).flat_map(|stage| settings.rules(stage).table_sizes).collect(),
        limits: hand_limits(visit, settings)
            .into_iter()
            .chain(minutes)
            .chain(settings.move_seconds.map(move_time))
            .collect(),
        notice: None,
    };
    sheet.page(cx, visit)
}

pub fn of_match(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let table = matches::get(cx, visit.request.id()?)?;
    let game = games::rules_of(&table.game)?;
    let tournament = table.tournament_id.and_then(|id| tournaments::get(cx, id).ok());
    let differs =
        tournament.as_ref().is_some_and(|it| !games::same_options(game, &it.settings.options, &table.sheet.options));
    let sheet = Sheet {
        name: &tournament.map_or_else(|| match_title(visit, &table), |it| it.name),
        address: format!("/matches/{}", table.id),
        host: Host::of_match(cx, table.id)?,
        game: &table.game,
        options: &table.sheet.options,
        sizes: vec![table.players.len() as u8],
        limits: table.hand_limit.map(hands).into_iter().chain(table.move_seconds.map(move_time)).collect(),
        notice: differs.then(|| visit.t("rules-sheet-own")),
    };
    sheet.page(cx, visit)
}

fn move_time(seconds: u32) -> Message {
    say!("rules-sheet-move-seconds", seconds = seconds)
}

fn hands(limit: u32) -> Message {
    say!("rules-sheet-hands", hands = limit)
}

/// Words the limits on hands. A stage or a size of table is named only where they differ.
fn hand_limits(visit: &Visit, settings: &TournamentSettings) -> Vec<Message> {
    let of_stage = |stage| {
        let rules = settings.rules(stage);
        let sizes = BTreeSet::from_iter(rules.table_sizes.iter().copied());
        let limits = Vec::from_iter(sizes.into_iter().map(|seats| (seats, rules.hand_limit_at(seats.into()))));
        if limits.iter().all(|(_, limit)| *limit == limits[0].1) {
            return Vec::from_iter(limits.first().and_then(|(_, limit)| limit.map(hands)));
        }
        let at_size = |(seats, limit): (u8, Option<u32>)| {
            Some(say!("rules-sheet-at-size", seats = seats, sentence = hands(limit?)))
        };
        limits.into_iter().filter_map(at_size).collect()
    };
    let mut stages = Vec::from_iter((0..=settings.last_stage()).map(of_stage));
    if stages.iter().all(|limits| *limits == stages[0]) {
        return stages.swap_remove(0);
    }
    let in_stage = |(number, limits): (usize, Vec<Message>)| {
        let stage = stage_title(visit, settings, number);
        limits.into_iter().map(move |sentence| say!("rules-sheet-in-stage", stage = stage.clone(), sentence = sentence))
    };
    (1..).zip(stages).flat_map(in_stage).collect()
}

impl Sheet<'_> {
    fn page(self, cx: &mut Cx, visit: &Visit) -> Result<Page> {
        let topics = house_rules(games::rules_of(self.game)?, self.options, &self.sizes, visit.language());
        let has_headings = topics.iter().any(|topic| topic.heading.is_some());
        let is_short =
            topics.iter().map(|topic| topic.sentences.len()).sum::<usize>() + self.limits.len() <= SHORT_SHEET;
        let limits = Vec::from_iter(self.limits.into_iter().map(|limit| visit.say(limit)));
        let game = game_title(visit, self.game, self.options);
        let title = visit.t("public-house-rules");
        let body = html! {
            div.stack {
                div.heading.screen-only {
                    (back(&self.address, self.name))
                    button.primary type="button" data-print { (visit.t("desk-print-now")) }
                }
                article.paper {
                    header { p.eyebrow { bdi { (self.name) } @if self.name != game { " · " (game) } } h1 { (title) } }
                    @if let Some(notice) = &self.notice { p { strong { (notice) } } }
                    div.rules.short[is_short] {
                        @for topic in &topics { (section(topic.heading.as_deref(), &topic.sentences)) }
                        (section(has_headings.then(|| visit.t("rules-sheet-limits")).as_deref(), &limits))
                    }
                }
            }
        };
        let title = format!("{title} · {}", self.name);
        Ok(site_page(cx, self.host, title, &game, body)?.with("paper.css"))
    }
}

fn section(heading: Option<&str>, sentences: &[String]) -> Markup {
    html! {
        @if !sentences.is_empty() {
            section {
                @if let Some(heading) = heading { h2 { (heading) } }
                ul { @for sentence in sentences { li { (sentence) } } }
            }
        }
    }
}
