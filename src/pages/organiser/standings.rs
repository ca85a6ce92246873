//! The standings with all that they rest on, and penalties and bonuses.

use maud::{Markup, html};

use super::advancement;
use super::desk::{Desk, Tab};
use super::parts::{or_none, panel, scrolling, term, together};
use crate::model::EntryStatus;
use crate::pages::common::{Next, Page, Ranking, Screen, Visit};
use crate::service::etag::Precondition;
use crate::service::tournaments::adjustments::{self, NewAdjustment};
use crate::service::tournaments::standings::{self, Standing};
use crate::service::{Action, Cx, Result};
use crate::tournament::Score;
use crate::tournament::standings::{RoundKind, RoundResult};

pub fn screen() -> Screen {
    Screen::private(Action::ReadClub, "/organiser/tournaments/{id}/standings", view)
        .on("adjust", adjust)
        .on("withdraw", withdraw)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let ranked = standings::get(cx, desk.tournament.id, false)?;
    let body = html! {
        div.stack data-refresh=(desk.stream()) {
            section #standings .card data-live { (table(visit, &desk, &ranked.rows)?) }
            (adjustments(visit, &desk, &ranked.rows))
        }
    };
    Ok(desk.page(visit, Tab::Standings, body).with("refresh.js"))
}

pub fn table(visit: &Visit, desk: &Desk, rows: &[Standing]) -> Result<Markup> {
    if rows.is_empty() {
        return Ok(html! { p.empty { (visit.t("desk-no-entries")) } });
    }
    let ranking = Ranking::new(visit, &desk.tournament, rows)?;
    let rounds = 1..=desk.tournament.rounds_seated as u32;
    let is_adjusted = rows.iter().any(|row| !row.adjustments.is_empty());
    let table = html! {
        table.ranking {
            thead {
                tr {
                    th.num { (visit.t("desk-rank")) }
                    th { (visit.t("desk-player")) }
                    th.num { (visit.t("desk-score")) }
                    @for number in rounds.clone() { th.num { (desk.rounds.title(visit, number as i32)) } }
                    @if is_adjusted { th.num { (visit.t("desk-adjusted")) } }
                    @for tiebreak in &desk.tournament.settings.tiebreaks {
                        th.num { (term(visit, "tiebreak", tiebreak.name())) }
                    }
                }
            }
            tbody {
                @for row in rows {
                    tr {
                        td.num.rank { @if ranking.has_begun { (row.rank) } }
                        th scope="row" {
                            (ranking.name(row))
                            @if row.status == EntryStatus::Withdrawn {
                                " " span.badge { (term(visit, "status", "withdrawn")) }
                            }
                        }
                        td.num.score { (visit.figure(&row.score)) }
                        @for number in rounds.clone() {
                            td.num { (round_cell(visit, row.rounds.iter().find(|it| it.round == number))) }
                        }
                        @if is_adjusted {
                            td.num {
                                @if !row.adjustments.is_empty() {
                                    (visit.figure(row.adjustments.iter().map(|it| &it.points).sum::<Score>()))
                                }
                            }
                        }
                        (ranking.tiebreaks(row))
                    }
                }
            }
        }
    };
    Ok(html! { (scrolling(&visit.t("desk-standings"), table)) (ranking.notes()) })
}

fn round_cell(visit: &Visit, result: Option<&RoundResult>) -> Markup {
    let Some(result) = result else { return html! { "—" } };
    let note = match result.kind {
        RoundKind::Match => return html! { (visit.figure(&result.score)) },
        RoundKind::Bye | RoundKind::Walkover => "desk-bye",
        RoundKind::Forfeit => "desk-note-forfeit",
        RoundKind::Missed => "desk-note-missed",
        RoundKind::Open => "desk-note-open",
        RoundKind::Cancelled => "desk-note-cancelled",
    };
    html! { small.muted { (visit.t(note)) } @if result.score != Score::default() { " " (visit.figure(&result.score)) } }
}

fn adjustments(visit: &Visit, desk: &Desk, rows: &[Standing]) -> Markup {
    let given = Vec::from_iter(rows.iter().flat_map(|row| &row.adjustments));
    let may_adjust = desk.allows(Action::Organise) && !rows.is_empty();
    let entries = or_none(desk.entries.iter().map(|entry| (entry.id.to_string(), together(&entry.names))));
    let form = visit.form("adjust");
    let body = html! {
        ul.rows {
            @for it in &given {
                li {
                    div.grow { (desk.names(&[it.entry_id])) small { (it.reason) } }
                    strong { (visit.figure(&it.points)) }
                    @if may_adjust { (visit.form("withdraw").about(it.id).button("small", &visit.t("desk-take-back"))) }
                }
            }
        }
        @if may_adjust {
            (form.around("line", html! {
                (form.field("entry_id", visit.t("desk-player")).required().select(&entries))
                (form.field("points", visit.t("desk-points")).required().number())
                (form.field("reason", visit.t("desk-reason")).required().text())
                button { (visit.t("desk-give")) }
            }))
        }
    };
    html! {
        @if may_adjust || !given.is_empty() {
            (panel(&visit.t("desk-adjustments"), Some(visit.t("desk-adjustments-about")), body))
        }
    }
}

fn adjust(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let fields = &visit.fields;
    let entry_id = fields.required("entry_id")?;
    let points = fields.required("points")?;
    let new = NewAdjustment { id: None, entry_id, points, reason: fields.required_text("reason")? };
    let given = adjustments::create(cx, visit.request.id()?, new)?;
    Ok(advancement::next_after(given.tournament_id, given.advancement.as_ref(), saved(visit)))
}

fn withdraw(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let id = visit.request.id()?;
    let altered = adjustments::withdraw(cx, id, visit.fields.subject()?, &Precondition::NONE)?;
    Ok(advancement::next_after(id, altered.as_ref(), saved(visit)))
}

fn saved(visit: &Visit) -> String {
    visit.address_with(&[("done", "saved")])
}
