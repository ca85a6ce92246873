//! A new tournament: first its game, then its preset and settings.

use maud::{Markup, html};

use super::parts::{self, back, tournament_address};
use super::settings_form;
use crate::pages::common::{Next, Page, Screen, Section, Visit};
use crate::rules::{self, Rules};
use crate::service::tournaments::{self, NewTournament};
use crate::service::{Action, Cx, Result, input, say};

pub fn screen() -> Screen {
    Screen::private(Action::Organise, "/organiser/new", view).on("create", create)
}

fn view(_: &mut Cx, visit: &Visit) -> Result<Page> {
    let body = match visit.request.query::<String>("game")? {
        Some(game) => settings(visit, input::game(&game)?)?,
        None => games(visit),
    };
    Ok(parts::page(Section::Tournaments, visit.t("desk-new-tournament"), body))
}

fn games(visit: &Visit) -> Markup {
    html! {
        (back("/organiser", &visit.t("page-tournaments")))
        h1 { (visit.t("desk-choose-game")) }
        div.grid.games {
            @for game in rules::games() {
                @let seats = game.seats();
                @let (least, most) = (seats.first().copied().unwrap_or(0), seats.last().copied().unwrap_or(0));
                a.card.tile href={ "/organiser/new?game=" (game.id()) } {
                    h2 { (visit.say(game.name())) }
                    p.muted { (visit.say(say!("desk-game-seats", least = least, most = most, spread = most - least))) }
                }
            }
        }
    }
}

fn settings(visit: &Visit, game: &dyn Rules) -> Result<Markup> {
    let preset = visit.request.query::<String>("preset")?;
    let options = game.options(preset.as_deref(), None)?;
    let presets = game.words().presets;
    let form = visit.form("create");
    let button = |name: &str, words: String| {
        form.redraw_with(("preset", name), &words, preset.as_deref().unwrap_or_default() == name)
    };
    Ok(html! {
        (back("/organiser/new", &visit.t("desk-other-game")))
        h1 { (visit.t("desk-new-tournament")) ": " (visit.say(game.name())) }
        (form.around("stack", html! {
            @if !presets.is_empty() {
                div.pills role="group" aria-label=(visit.t("desk-preset")) {
                    span { (visit.t("desk-preset")) }
                    (button("", visit.t("desk-preset-usual")))
                    @for (name, words) in presets { (button(&name, visit.say(words))) }
                }
            }
            (settings_form::draw(&form, game, &options, None))
            div.savebar { button.primary { (visit.t("desk-create")) } }
        }))
    })
}

fn create(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let game = input::game(&visit.request.query::<String>("game")?.unwrap_or_default())?;
    let preset: Option<String> = visit.request.query("preset")?;
    let options = game.options(preset.as_deref(), None)?;
    let new = NewTournament { preset, ..settings_form::read_new(&visit.fields, game, &options)? };
    Ok(Next::Go(tournament_address(tournaments::create(cx, new)?.id, "/entries")))
}
