//! A game that a player starts: seating it, letting a guest's phone keep its score, and ending it.

use maud::{PreEscaped, html};

use crate::model::MatchStatus;
use crate::pages::common::{Next, Page, Screen, Visit, back, match_title, new_match, panel, seat_links};
use crate::pages::public::parts;
use crate::rules::Seat;
use crate::service::etag::Precondition;
use crate::service::matches::results::{self, Remark};
use crate::service::matches::{self, Match};
use crate::service::tokens::{self, NewToken};
use crate::service::{Action, Cx, Result, access, games, me, players};

pub fn screens() -> [Screen; 2] {
    [
        Screen::private(Action::Host, "/me/game", new).on("start", start),
        Screen::private(Action::Host, "/me/matches/{id}", one)
            .on("invite", invite)
            .on("seat-links", seat_links)
            .on("finish", finish),
    ]
}

fn new(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let own = me::get(cx)?;
    let body = new_match::draw(cx, visit)?;
    Ok(super::page(cx, visit, &own, body)?.with("organiser.js"))
}

fn start(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    Ok(Next::Go(format!("/table/{}?as=player", new_match::start(cx, visit)?.id)))
}

fn one(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let own = me::get(cx)?;
    let id = visit.request.id()?;
    access::match_label(cx, id, Action::Host)?;
    let table = matches::get(cx, id)?;
    let body = html! {
        (back(&format!("/table/{id}?as=player"), &visit.t("me-open-sheet")))
        h1 { bdi { (match_title(visit, &table)) } }
        div.stack {
            (panel(&visit.t("me-invite"), Some(visit.t("me-invite-about")),
                visit.form("invite").button("", &visit.t("me-invite-do"))))
            @if games::rules_of(&table.game)?.refereed() && table.status == MatchStatus::Open && !guests(cx, &table)?.is_empty() {
                (panel(&visit.t("play-seat-links"), Some(visit.t("play-guest-links-about")),
                    visit.form("seat-links").button("", &visit.t("play-seat-links-make"))))
            }
            @if table.status == MatchStatus::Open {
                (panel(&visit.t("me-finish"), Some(visit.t("me-finish-about")),
                    visit.form("finish").asking(visit.t("me-finish-ask")).button("danger", &visit.t("me-finish"))))
            }
        }
    };
    super::page(cx, visit, &own, body)
}

fn invite(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let token = tokens::create(cx, visit.request.id()?, NewToken::default())?;
    Ok(Next::show(move |visit| {
        let token = token.printed(&visit.request.origin());
        let title = visit.t("me-invite");
        let body = html! {
            div.card.narrow.stack {
                h1 { (title) }
                div.paper {
                    div.table-card {
                        div.code role="img" aria-label=(title) { (PreEscaped(token.qr_svg.unwrap_or_default())) }
                        p.hint { (visit.t("desk-card-scan")) }
                    }
                }
                p { code.secret { (token.url.unwrap_or_default()) } }
                a.button.primary href={ "/table/" (token.match_id) "?as=player" } { (visit.t("me-open-sheet")) }
            }
        };
        parts::page(title, body).with("paper.css")
    }))
}

fn guests(cx: &mut Cx, table: &Match) -> Result<Vec<Seat>> {
    let mut seats = Vec::new();
    for (seat, &player) in (0..).map(Seat).zip(&table.players) {
        seats.extend(players::find_listed(cx, player)?.filter(|player| player.guest).map(|_| seat));
    }
    Ok(seats)
}

fn seat_links(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let table = matches::get(cx, visit.request.id()?)?;
    let seats = guests(cx, &table)?;
    seat_links::issue(cx, visit, seats)
}

fn finish(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    results::finish(cx, visit.request.id()?, Remark::default(), &Precondition::NONE)?;
    Ok(Next::Go("/me?done=game-ended".to_owned()))
}
