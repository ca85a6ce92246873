//! One match: its hands, its result, and everything that can be put right in it.

use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::parts::{self, back, match_address, panel, state, tournament_address};
use super::{card_table, files, hand, history, sheet};
use crate::model::{MatchId, MatchStatus};
use crate::pages::common::{HandForms, Next, Page, RoundNames, Screen, Section, Visit, match_title, names_at};
use crate::rules::{Scorer, Side};
use crate::service::competition::advancement::Advancement;
use crate::service::etag::Precondition;
use crate::service::matches::results::{self, NewResult, Remark};
use crate::service::matches::{self, Match, MatchChange};
use crate::service::{Action, Cx, Result, access, games, say, tokens};

pub fn screen() -> Screen {
    Screen::private(Action::ReadClub, "/organiser/matches/{id}", view)
        .on("casual", super::casual::save)
        .on("delete", super::casual::delete)
        .on("hand", hand::record)
        .on("result", post_result)
        .on("clear", |cx, visit| decide(cx, visit, results::clear))
        .on("finish", |cx, visit| decide(cx, visit, results::finish))
        .on("cancel", |cx, visit| decide(cx, visit, results::cancel))
        .on("reopen", |cx, visit| decide(cx, visit, results::reopen))
        .on("paper", card_table::to_paper)
        .on("seat-links", card_table::issue_links)
        .on("seats", reseat)
        .on("revoke", revoke_cards)
}

/// A match with the names that its forms need.
pub struct Seated {
    pub table: Match,
    pub scorer: Box<dyn Scorer>,
    pub seats: Vec<String>,
    pub sides: Vec<String>,
    pub forms: HandForms,
    rounds: RoundNames,
}

impl Seated {
    /// Loads the match in the address.
    pub fn open(cx: &mut Cx, visit: &Visit) -> Result<Seated> {
        let id = visit.request.id()?;
        access::match_label(cx, id, visit.action.unwrap_or(Action::ReadClub))?;
        let table = matches::get(cx, id)?;
        let (seats, sides) = names_at(cx, &table)?;
        let game = games::rules_of(&table.game)?;
        let scorer = matches::sheet(cx, table.id)?;
        let forms = HandForms::new(game, &*scorer, &seats, &sides);
        Ok(Seated { rounds: RoundNames::of_match(cx, &table), table, scorer, seats, sides, forms })
    }

    pub fn title(&self, visit: &Visit) -> String {
        match self.table.round.zip(self.table.table) {
            Some((round, table)) => self.rounds.with_table(visit, round, table),
            None => match_title(visit, &self.table),
        }
    }

    /// Makes the match's page, under its tournament's heading if it has one.
    pub fn page(&self, cx: &mut Cx, visit: &Visit, body: Markup) -> Result<Page> {
        let title = self.title(visit);
        let page = match self.table.tournament_id {
            Some(id) => Desk::of(cx, id)?.page(visit, Tab::Tables, body),
            None => parts::page(Section::Matches, &title, html! { h1.unseen { (title) } (body) }),
        };
        Ok(page.with("hand.css").with("hand-desk.js"))
    }
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let seated = Seated::open(cx, visit)?;
    let table = &seated.table;
    let scores = access::allows_in_branch(cx, Action::Correct, table.branch_id);
    let organises = access::allows_in_branch(cx, Action::Organise, table.branch_id);
    let scores = scores && table.status != MatchStatus::Cancelled;
    let (colour, words) = state(visit, table.status, table.awaits_confirmation, table.hand_count);
    let body = html! {
        @if let Some((id, round)) = table.tournament_id.zip(table.round) {
            (back(&tournament_address(id, &format!("?round={round}")), &visit.t("desk-all-tables")))
        }
        div.split {
            div.stack {
                section.card {
                    div.heading {
                        h2 { (seated.title(visit)) " " span class={ "badge " (colour) } { (words) } }
                        p {
                            a href={ "/matches/" (table.id) "/rules" } { (visit.t("public-house-rules")) } " · "
                            a href={ "/matches/" (table.id) } { (visit.t("desk-chart-and-replay")) }
                        }
                    }
                    (sheet::draw(cx, visit, &seated, scores)?)
                    @if table.status == MatchStatus::Open { (sheet::marks(visit, &seated)) }
                    div.downloads { (files::downloads(visit, &(match_address(table.id) + "/export"))) }
                }
                @if scores && table.status == MatchStatus::Open {
                    @match table.hand_in_play {
                        Some(number) => (card_table::in_play(visit, number)),
                        None => (hand::next_form(visit, &seated)),
                    }
                }
                (history::draw(cx, visit, table.id)?)
            }
            div.stack {
                @if scores {
                    (panel(&visit.t("desk-result"), Some(visit.t("desk-result-about")), result(visit, &seated)))
                }
                @if scores && table.status == MatchStatus::Open && games::rules_of(&table.game)?.refereed() {
                    (card_table::draw(visit, table, organises))
                }
                @if organises {
                    (panel(&visit.t("desk-wrong-seats"), Some(visit.t("desk-wrong-seats-about")),
                        seats(visit, &seated)))
                    (panel(&visit.t("desk-decisions"), None, decisions(visit, table)))
                    @if table.tournament_id.is_none() { (super::casual::settings(visit, table)) }
                }
            }
        }
    };
    seated.page(cx, visit, body)
}

/// Draws a hidden field that has its form refused if what the form changes has changed since it was drawn.
pub fn version_field(version: i32) -> Markup {
    html! { input type="hidden" name="version" value=(version); }
}

pub fn version_sent(visit: &Visit) -> Precondition {
    Precondition::from_header(visit.fields.filled("version").as_deref())
}

/// Redirects to `address`, unless the change to the match bears on a knockout.
pub fn next_after(table: &Match, advancement: Option<&Advancement>, address: String) -> Next {
    super::advancement::next_after(table.tournament_id.unwrap_or_default(), advancement, address)
}

fn saved(table: Match) -> Next {
    next_after(&table, table.advancement.as_ref(), match_address(table.id) + "?done=saved")
}

fn result(visit: &Visit, seated: &Seated) -> Markup {
    let form = visit.form("result").for_players(&seated.table.players);
    let posted = seated.table.result.as_ref();
    let totals = posted.and_then(|it| it.totals.as_ref());
    let places = posted.and_then(|it| it.places.as_ref());
    let forfeits = |side: usize| posted.is_some_and(|it| it.forfeit.contains(&Side(side as u8)));
    let label = |key, name: &str| format!("{}: {name}", visit.t(key));
    let fields = html! {
        @if posted.is_some() { (version_field(seated.table.version)) }
        table.result {
            thead {
                tr {
                    td {} th { (visit.t("desk-total")) } th { (visit.t("desk-place")) } th { (visit.t("desk-forfeit")) }
                }
            }
            tbody {
                @for (side, name) in seated.sides.iter().enumerate() {
                    tr {
                        th scope="row" { (name) }
                        td {
                            (form.field(format!("totals/{side}"), label("desk-total", name)).bare()
                                .value_if(totals.map(|it| it[side])).number())
                        }
                        td {
                            (form.field(format!("places/{side}"), label("desk-place", name)).bare()
                                .value_if(places.map(|it| it[side])).count())
                        }
                        td {
                            (form.field(format!("forfeit/{side}"), label("desk-forfeit", name)).bare()
                                .tick(forfeits(side)))
                        }
                    }
                }
            }
        }
        (form.field("reason", visit.t("desk-reason-optional")).text())
        button { (visit.t("desk-save-result")) }
    };
    let clearing = html! { (version_field(seated.table.version)) button.danger { (visit.t("desk-clear-result")) } };
    html! {
        div.stack {
            @if seated.table.places_defy_totals { p.notice.warn { (visit.t("desk-places-differ")) } }
            (form.around("stack", fields))
            @if posted.is_some() { (visit.form("clear").around("inline", clearing)) }
        }
    }
}

fn post_result(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id = visit.request.id()?;
    let fields = &visit.fields;
    let sides = matches::get(cx, id)?.sheet.sides.len();
    let forfeit = Side::all(sides as u8).filter(|side| fields.is_ticked(&format!("forfeit/{}", side.0)));
    let forfeit = Vec::from_iter(forfeit);
    // A side that did not turn up has no total or place to type.
    let has_forfeited = |side: usize| forfeit.contains(&Side(side as u8));
    let new = NewResult {
        totals: fields.all_or_none("totals", sides, |side| has_forfeited(side).then_some(0))?,
        places: fields.all_or_none("places", sides, |side| has_forfeited(side).then_some(sides as u8))?,
        forfeit: Some(forfeit),
        players: fields.seated()?,
        reason: fields.filled("reason"),
    };
    post_checked(cx, visit, id, &new, &version_sent(visit)).map(saved)
}

/// Stores a result, but asks first about totals that the game could hardly give.
pub fn post_checked(
    cx: &mut Cx,
    visit: &Visit,
    id: MatchId,
    new: &NewResult,
    if_match: &Precondition,
) -> Result<Match> {
    let posted = results::post(cx, id, new, if_match).map_err(|error| error.about_match(id))?;
    if !posted.warnings.is_empty() && cx.has_changed() {
        let (seats, sides) = names_at(cx, &posted)?;
        let doubts = posted.warnings.iter().map(|it| visit.say(it.message.for_page(&seats, &sides)));
        visit.ask(say!("desk-unlikely-ask", why = Vec::from_iter(doubts).join(" ")))?;
    }
    Ok(posted)
}

fn seats(visit: &Visit, seated: &Seated) -> Markup {
    let form = visit.form("seats").for_players(&seated.table.players);
    let players = &seated.table.players;
    let choices = Vec::from_iter(players.iter().map(ToString::to_string).zip(seated.seats.iter().cloned()));
    form.around(
        "stack",
        html! {
            @for (seat, player) in players.iter().enumerate() {
                @let label = visit.say(say!("desk-written-as", number = seat + 1, name = seated.seats[seat].clone()));
                (form.field(format!("players/{seat}"), label).value(player).select(&choices))
            }
            button { (visit.t("desk-put-right")) }
        },
    )
}

fn reseat(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    if matches::get(cx, visit.request.id()?)?.hand_in_play.is_some() {
        visit.ask(say!("play-reseat-ask"))?;
    }
    let change = MatchChange { players: Some(visit.fields.numbered("players")?), ..MatchChange::default() };
    matches::change(cx, visit.request.id()?, change, &Precondition::NONE).map(saved)
}

fn decisions(visit: &Visit, table: &Match) -> Markup {
    let decision = |action, class, key, about| {
        html! { div { (visit.form(action).button(class, &visit.t(key))) p.hint { (visit.t(about)) } } }
    };
    html! {
        div.stack {
            @if table.status == MatchStatus::Open {
                (decision("finish", "", "desk-end-match", "desk-end-match-about"))
            } @else {
                (decision("reopen", "", "desk-reopen-match", "desk-reopen-match-about"))
            }
            @if table.status != MatchStatus::Cancelled {
                (decision("cancel", "danger", "desk-cancel-match", "desk-cancel-match-about"))
            }
            (decision("revoke", "danger", "desk-revoke-cards", "desk-revoke-cards-about"))
        }
    }
}

fn decide(
    cx: &mut Cx,
    visit: &Visit,
    decision: fn(&mut Cx, MatchId, Remark, &Precondition) -> Result<Match>,
) -> Result<Next> {
    decision(cx, visit.request.id()?, Remark::default(), &version_sent(visit)).map(saved)
}

fn revoke_cards(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    tokens::revoke_all(cx, visit.request.id()?)?;
    Next::back(visit, "revoked")
}
