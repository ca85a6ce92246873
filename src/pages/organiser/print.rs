//! Paper: seating by name, table cards, blank score slips and standings.

use maud::{Markup, PreEscaped, html};

use super::desk::{Desk, Tab};
use super::laptop::phones_then_back;
use super::parts::{back, day, panel};
use super::standings;
use crate::laptop::PhonesState;
use crate::model::names::sort_key;
use crate::model::{MatchStatus, TournamentStatus};
use crate::pages::common::{Board, Next, Page, Screen, Visit, group_label, named_sides};
use crate::service::tournaments::rounds::{Round, RoundTable};
use crate::service::{Action, Cx, Error, Result, say, tokens};

/// The number of lines on a slip where no hand limit says how many.
const USUAL_LINES: u32 = 12;
/// The most lines of the usual height that fit on a page. A longer slip has closer lines, and may run on.
const LINES_A_PAGE: u32 = 30;

pub fn screens() -> [Screen; 4] {
    [
        Screen::private(Action::ReadClub, "/organiser/tournaments/{id}/print", index).on("cards", cards),
        Screen::private(Action::ReadClub, "/organiser/tournaments/{id}/print/seating", seating),
        Screen::private(Action::ReadClub, "/organiser/tournaments/{id}/print/slips", slips),
        Screen::private(Action::ReadClub, "/organiser/tournaments/{id}/print/standings", final_standings),
    ]
}

fn index(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let number = desk.round(cx, visit)?.map(|round| (round.number, round.scores.is_empty()));
    let link = |tail: String| html! { a.button href=(desk.address(&tail)) { (visit.t("desk-open-sheet")) } };
    let offer = |key, about, button| panel(&visit.t(key), Some(visit.t(about)), button);
    let body = html! {
        div.stack {
            @match number {
                Some((number, _)) => (desk.round_links(visit, number)),
                None => p.notice { (visit.t("desk-print-no-round")) },
            }
            div.pairs {
                @if let Some((number, true)) = number {
                    (offer("desk-print-seating", "desk-print-seating-about",
                        link(format!("/print/seating?round={number}"))))
                    @if desk.may_seat() {
                        (offer("desk-print-cards", "desk-print-cards-about", html! {
                            (unreachable_notice(visit))
                            (visit.form("cards").button("", &visit.t("desk-make-cards")))
                        }))
                    }
                    (offer("desk-print-slips", "desk-print-slips-about", link(format!("/print/slips?round={number}"))))
                }
                (offer("public-house-rules", "desk-print-rules-about", html! {
                    a.button href={ "/tournaments/" (desk.tournament.id) "/rules" } { (visit.t("desk-open-sheet")) }
                }))
                (offer("desk-standings", "desk-print-standings-about", link("/print/standings".to_owned())))
            }
        }
    };
    Ok(desk.page(visit, Tab::Print, body))
}

/// Draws a warning if the QR codes would lead to a local address, which phones cannot reach.
/// Without a public URL, they lead to the address at which the organiser has this page open.
pub fn unreachable_notice(visit: &Visit) -> Markup {
    let origin = visit.request.origin();
    let host = origin.split_once("://").map_or("", |(_, host)| host);
    let (name, port) = host.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).unwrap_or((host, "8080"));
    let address = name.trim_matches(['[', ']']).parse::<std::net::IpAddr>();
    let is_local = name == "localhost" || address.is_ok_and(|it| it.is_loopback() || it.is_unspecified());
    html! {
        @if let Some(laptop) = visit.request.laptop() {
            // With the switch on, any trouble is among the page's alarms.
            @if is_local && laptop.phones.state() == PhonesState::Out {
                p.notice.warn.screen-only {
                    (visit.t("laptop-codes-unreachable")) " "
                    a href=(phones_then_back(visit)) { (visit.t("laptop-let-in")) }
                }
            }
        } @else if is_local {
            div.notice.warn.screen-only {
                p { (visit.say(say!("desk-unreachable", origin = origin.clone()))) }
                p { code { "cardroom --listen 0.0.0.0:" (port) } }
                (visit.t("desk-unreachable-then"))
            }
        }
    }
}

fn paper(visit: &Visit, desk: &Desk, round: Option<i32>, body: Markup) -> Page {
    let tail = round.map_or("/print".to_owned(), |round| format!("/print?round={round}"));
    let body = html! {
        div.heading.screen-only {
            (back(&desk.address(&tail), &visit.t("desk-all-printouts")))
            button.primary type="button" data-print { (visit.t("desk-print-now")) }
        }
        (body)
    };
    desk.page(visit, Tab::Print, body).with("paper.css")
}

fn letterhead(visit: &Visit, desk: &Desk, title: &str) -> Markup {
    html! {
        header {
            p.eyebrow {
                (desk.tournament.name) " · " (desk.game_title(visit)) " · " (day(desk.tournament.played_at))
            }
            h2 { (title) }
        }
    }
}

fn round_of(cx: &mut Cx, visit: &Visit) -> Result<(Desk, Round)> {
    let desk = Desk::open(cx, visit)?;
    let mut round = desk.round(cx, visit)?.ok_or_else(|| Error::no_such("round"))?;
    round.tables.retain(|table| table.status != MatchStatus::Cancelled);
    Ok((desk, round))
}

fn seating(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let (desk, round) = round_of(cx, visit)?;
    let seated = round
        .tables
        .iter()
        .flat_map(|table| table.names.iter().zip(1..).map(move |(name, seat)| (name, Some((table, seat)))));
    let resting = desk.entries.iter().filter(|entry| round.byes.contains(&entry.id)).flat_map(|entry| &entry.names);
    let mut people: Vec<(_, Option<(&RoundTable, u8)>)> = seated.chain(resting.map(|name| (name, None))).collect();
    people.sort_by_cached_key(|(name, _)| sort_key(name, visit.language()));
    let heading = visit.say(say!("desk-seating-of", round = desk.rounds.title(visit, round.number)));
    let body = html! {
        article.paper {
            (letterhead(visit, &desk, &heading))
            ul.by-name {
                @for (name, place) in people {
                    li {
                        span.grow { (name) }
                        @match place {
                            Some((table, seat)) => {
                                @if let Some(group) = table.group { small { (group_label(visit, group)) } }
                                @if table.consolation {
                                    small { (desk.rounds.title_at(visit, round.number, table.number)) }
                                }
                                strong { (visit.say(say!("desk-table", number = table.number))) }
                                small { (visit.say(say!("desk-seat-number", number = seat))) }
                            }
                            None => em { (visit.t("desk-bye")) },
                        }
                    }
                }
            }
        }
    };
    Ok(paper(visit, &desk, Some(round.number), body))
}

/// Makes a round's table cards. This is a form and not a link, since each printing makes new tokens.
fn cards(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    cx.for_page(visit.language());
    let (desk, round) = round_of(cx, visit)?;
    let tokens = tokens::create_for_round(cx, desk.tournament.id, round.number)?;
    Ok(Next::show(move |visit| {
        let origin = visit.request.origin();
        let cards = tokens.into_iter().filter_map(|token| {
            let table = round.tables.iter().find(|table| table.match_id == token.match_id)?;
            Some(card(visit, &desk, round.number, table, token.printed(&origin)))
        });
        let body =
            html! { div.stack { (unreachable_notice(visit)) div.paper.cards { @for card in cards { (card) } } } };
        paper(visit, &desk, Some(round.number), body)
    }))
}

fn card(visit: &Visit, desk: &Desk, round: i32, table: &RoundTable, token: tokens::Token) -> Markup {
    html! {
        article.table-card {
            p.eyebrow { (desk.tournament.name) " · " (desk.rounds.title_at(visit, round, table.number)) }
            h2 { (visit.say(say!("desk-table", number = table.number))) }
            ol { @for name in &table.names { li { (name) } } }
            a.code href=[&token.url] aria-label=(visit.say(say!("desk-card-link", number = table.number))) {
                (PreEscaped(token.qr_svg.unwrap_or_default()))
            }
            p.hint { (visit.t("desk-card-scan")) }
        }
    }
}

fn slips(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let (desk, round) = round_of(cx, visit)?;
    let rules = desk.tournament.settings.rules(round.stage - 1);
    let body = html! {
        div.paper {
            @for table in &round.tables {
                @let lines = rules.hand_limit_at(table.players.len()).unwrap_or(USUAL_LINES);
                @let blanks = html! { @for _ in &table.sides { td {} } };
                article.slip.long[lines > LINES_A_PAGE] {
                    (letterhead(visit, &desk,
                        &desk.rounds.with_table(visit, round.number, table.number)))
                    table {
                        thead {
                            tr {
                                th {
                                    (visit.t("desk-hand-word"))
                                } @for name in named_sides(table) { th { (name) } }
                            }
                        }
                        tbody { @for line in 1..=lines { tr { th scope="row" { (line) } (blanks) } } }
                        tfoot {
                            @for key in ["desk-total", "desk-signature"] {
                                tr { th scope="row" { (visit.t(key)) } (blanks) }
                            }
                        }
                    }
                }
            }
        }
    };
    Ok(paper(visit, &desk, Some(round.number), body))
}

fn final_standings(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let board = Board::load(cx, visit, &desk.tournament, &desk.rounds, false)?;
    let key = if desk.tournament.status == TournamentStatus::Finished {
        "desk-final-standings"
    } else {
        "desk-standings-so-far"
    };
    let body = html! {
        article.paper { (letterhead(visit, &desk, &visit.t(key))) (standings::tables(visit, &board)) }
    };
    Ok(paper(visit, &desk, None, body))
}
