//! The form that starts a casual match, at the desk and on a player's phone: first its game, then who sits where.

use maud::{Markup, html};

use super::picker::Picker;
use super::{Form, Visit, draw_options, game_tiles, panel, read_options};
use crate::model::{Pairing, PlayerId};
use crate::rules::{Json, Rules, Seat};
use crate::service::matches::{self, Match, NewMatch};
use crate::service::players::{self, NewPlayer};
use crate::service::tournaments::default_sizes;
use crate::service::{Cx, Error, Result, access, input, say};
use crate::tournament::standings::Scoring;

/// The most seats that are offered. A larger table is a tournament's.
const MOST_SEATS: u8 = 12;

/// What the form starts with, by the game, the preset and the seats in the query.
struct Draft {
    game: &'static dyn Rules,
    preset: Option<String>,
    options: Json,
    seats: u8,
}

impl Draft {
    fn of(visit: &Visit) -> Result<Draft> {
        let game = input::game(&visit.request.query::<String>("game")?.unwrap_or_default())?;
        let preset = visit.request.query::<String>("preset")?;
        let options = game.options(preset.as_deref(), None)?;
        let usual =
            default_sizes(game, &options, Pairing::Rotation, &Scoring::Total).ok().and_then(|it| it.first().copied());
        let seats = visit.request.query::<u8>("seats")?.or(usual).unwrap_or(2).min(MOST_SEATS);
        Ok(Draft { game, preset, options, seats })
    }
}

/// Draws the choice of game or, once there is one, the form `start`.
pub fn draw(cx: &mut Cx, visit: &Visit) -> Result<Markup> {
    if visit.request.query::<String>("game")?.is_none() {
        return Ok(html! { h1 { (visit.t("desk-choose-game")) } (game_tiles(visit)) });
    }
    let Draft { game, preset, options, seats } = Draft::of(visit)?;
    let own = access::own_player(cx);
    let form = visit.form("start");
    let names = Vec::from_iter((0..seats).map(|seat| format!("players/{seat}")));
    let picker = Picker::load(cx, &form, &Vec::from_iter(names.iter().map(String::as_str)), own.as_slice(), |_| true)?;
    let choices = picker.choices();
    let presets = game.words().presets;
    let seating = html! {
        div.stack {
            div.pills role="group" aria-label=(visit.t("me-seats")) {
                span { (visit.t("me-seats")) }
                @for count in game.seats().iter().filter(|&&count| count <= MOST_SEATS) {
                    @let words = count.to_string();
                    (form.redraw_with(&[("seats", &words)], &words, *count == seats))
                }
            }
            (picker.search())
            @for (seat, name) in names.iter().enumerate() {
                (form.group(&format!("seat/{seat}"), &visit.say(say!("desk-seat-number", number = seat + 1)), html! {
                    (form.field(name, visit.t("public-player")).value_if(own.filter(|_| seat == 0)).select(&choices))
                    (form.field(format!("guests/{seat}"), visit.t("me-or-guest")).text())
                }))
            }
        }
    };
    let hint = visit.t(if own.is_some() { "me-rated-hint" } else { "desk-match-rated-hint" });
    Ok(html! {
        h1 { (visit.say(game.name())) }
        (form.around("stack", html! {
            (panel(&visit.t("me-who-plays"), Some(visit.t("me-who-plays-about")), seating))
            section.card {
                div.fields {
                    (form.field("name", visit.t("me-game-name")).text())
                    (form.field("hand_limit", visit.t("me-hands")).hint(visit.t("me-hands-hint")).count())
                    (form.field("rated", visit.t("me-rated")).hint(hint).tick(own.is_none()))
                }
            }
            details.card open[form.is_returned()] {
                summary { (visit.t("desk-house-rules")) }
                div.stack {
                    @if !presets.is_empty() {
                        div.pills role="group" aria-label=(visit.t("desk-preset")) {
                            (form.redraw_with(&[("preset", "")], &visit.t("desk-preset-usual"), preset.is_none()))
                            @for (name, words) in presets {
                                (form.redraw_with(&[("preset", &name)], &visit.say(words),
                                    preset.as_ref() == Some(&name)))
                            }
                        }
                    }
                    (draw_options(&form, game, &options, Some(seats)))
                    @if game.refereed() { (move_seconds_field(&form, None)) }
                }
            }
            div.savebar { button.primary { (visit.t("me-start")) } }
        }))
    })
}

pub fn move_seconds_field(form: &Form, seconds: Option<u32>) -> Markup {
    let field = form.field("move_seconds", form.visit.t("play-move-seconds")).value_if(seconds);
    field.hint(form.visit.t("play-move-seconds-hint")).count()
}

pub fn start(cx: &mut Cx, visit: &Visit) -> Result<Match> {
    let Draft { game, preset, options, seats } = Draft::of(visit)?;
    let fields = &visit.fields;
    let new = NewMatch {
        game: game.id().to_owned(),
        options: Some(read_options(fields, game, &options)?),
        preset,
        players: (0..seats).map(|seat| player_at(cx, visit, seat)).collect::<Result<_>>()?,
        name: fields.filled("name"),
        hand_limit: fields.optional("hand_limit")?,
        move_seconds: fields.optional("move_seconds")?,
        rated: Some(fields.is_ticked("rated")),
        ..NewMatch::default()
    };
    let table = matches::create(cx, new)?;
    if let Some(own) = access::own_player(cx).filter(|_| table.rated) {
        let seated = |seat: &Seat| table.players[seat.index()];
        let others = table.sheet.sides.iter().filter(|side| side.iter().all(|seat| seated(seat) != own)).flatten();
        let others = others.map(|seat| players::find_listed(cx, seated(seat))).collect::<Result<Vec<_>>>()?;
        if others.iter().flatten().all(|it| it.guest) {
            return Err(Error::invalid("/rated", say!("me-rated-needs-member")));
        }
    }
    Ok(table)
}

/// Returns the player who is chosen for a seat, or adds the guest who is named for it.
fn player_at(cx: &mut Cx, visit: &Visit, seat: u8) -> Result<PlayerId> {
    let guest = format!("guests/{seat}");
    match (visit.fields.optional(&format!("players/{seat}"))?, visit.fields.filled(&guest)) {
        (Some(player), None) => Ok(player),
        (None, Some(name)) => players::create(cx, NewPlayer { guest: true, ..NewPlayer::named(name) })
            .map(|player| player.id)
            .map_err(|error| error.at(format!("/{guest}"))),
        (None, None) => Err(Error::invalid(format!("/players/{seat}"), say!("me-seat-empty"))),
        (Some(_), Some(_)) => Err(Error::invalid(format!("/{guest}"), say!("me-seat-twice"))),
    }
}
