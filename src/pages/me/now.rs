//! Where a player sits now, what they are entered in, and what they can sign up for. It keeps itself current.

use futures_util::FutureExt;
use maud::{Markup, html};

use super::{entering, results};
use crate::model::{EntryStatus, MatchFilter, MatchStatus, Order};
use crate::pages::common::{Form, Next, Page, Screen, Visit, day, panel};
use crate::pages::public::{sign_up, site};
use crate::service::etag::Precondition;
use crate::service::me::{self, OwnEntry, OwnMatch};
use crate::service::paging::Paging;
use crate::service::sites::{self, Event};
use crate::service::tournaments::entries::{self, EntryChange};
use crate::service::{Cx, Result, games, say};

/// The most items of each list.
const LISTED: usize = 20;
const RECENT_RESULTS: usize = 5;

pub fn screen() -> Screen {
    Screen::open("/me", view)
        .on("status", set_status)
        .on("sign-up", sign_up::member)
        .on_custom("open", |app, visit| entering::open(app, visit).boxed_local())
        .on_custom("sign-out", |_, _| entering::sign_out().boxed_local())
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    if me::player(cx).is_err() {
        return Ok(entering::page(visit));
    }
    let player = me::get(cx)?;
    let paging = Paging { limit: LISTED, cursor: None };
    let newest = |status| MatchFilter { status: Some(status), order: Order::Desc, ..MatchFilter::default() };
    let mut open = me::matches(cx, newest(MatchStatus::Open), &paging)?.items;
    // A tournament's table is what a player looks for, whatever game they have started since.
    open.sort_by_key(|it| it.table.tournament_id.is_none());
    let finished =
        me::matches(cx, newest(MatchStatus::Finished), &Paging { limit: RECENT_RESULTS, cursor: None })?.items;
    let entries = me::entries(cx, &Paging::default())?.items;
    let mut events =
        if player.accepted { sites::own(cx)?.events(cx, player.branch_id, 0..LISTED as i64)? } else { Vec::new() };
    events.retain(|it| {
        it.places.is_some_and(|places| places.open) && entries.iter().all(|own| own.tournament.id != it.tournament.id)
    });
    let body = html! {
        h1.unseen { (visit.t("me-title")) }
        div.stack data-refresh="/me/events?as=player" data-whose=[visit.link_mark()] {
            (entering::form(visit, false))
            p #unsent .notice.warn hidden { a { (visit.t("phone-left-unsent")) } }
            div #seats .stack data-live aria-live="polite" {
                @for it in &open { (seat(visit, it)) }
                @for it in finished.iter().filter(|it| it.awaits_you) { (to_confirm(visit, it)) }
                @if open.is_empty() && !finished.iter().any(|it| it.awaits_you) {
                    p.empty { (visit.t("me-no-table")) }
                }
            }
            div #entries .stack data-live {
                @if !player.accepted { p.notice { (visit.t("me-not-accepted")) } }
                @for it in &entries { (entry(visit, it, &open)) }
            }
            div #events data-live {
                @if !events.is_empty() {
                    (panel(&visit.t("me-open-for-sign-up"), None,
                        html! { ul.rows { @for it in &events { (event(visit, it)) } } }))
                }
            }
            div #results data-live {
                @if !finished.is_empty() { (panel(&visit.t("me-latest"), None, results::list(visit, &finished))) }
            }
            @if !player.accepted { (entering::sign_out_button(visit)) }
        }
    };
    Ok(super::page(cx, visit, &player, body)?.with("me.js").with("unsent.js").with("refresh.js"))
}

fn seat(visit: &Visit, it: &OwnMatch) -> Markup {
    html! {
        section.card.seat {
            p.eyebrow { bdi { (results::title(visit, it)) } }
            @if let Some(number) = it.table.table {
                h2 { (visit.say(say!("public-table", number = number))) }
                p.lead { (visit.say(say!("desk-seat-number", number = it.seat.index() + 1))) }
            }
            ol {
                @for (seat, name) in it.names.iter().enumerate() { li.own[seat == it.seat.index()] { bdi { (name) } } }
            }
            @let is_in_play = it.table.hand_in_play.is_some();
            a.button.primary[!is_in_play] href=(results::sheet_address(it)) { (visit.t("me-open-sheet")) }
            @if games::rules_of(&it.table.game).is_ok_and(|game| game.refereed()) {
                p.elsewhere {
                    a.button[is_in_play].primary[is_in_play] href={ "/play/" (it.table.id) "?as=player" } {
                        (visit.t("play-open"))
                    }
                }
            }
        }
    }
}

fn to_confirm(visit: &Visit, it: &OwnMatch) -> Markup {
    html! {
        section.card.seat {
            p.eyebrow { bdi { (results::title(visit, it)) } }
            p.lead { (visit.t("me-result-is-in")) }
            a.button.primary href=(results::sheet_address(it)) { (visit.t("me-check-result")) }
        }
    }
}

fn entry(visit: &Visit, it: &OwnEntry, open: &[OwnMatch]) -> Markup {
    let OwnEntry { entry, tournament, places, .. } = it;
    let has_begun = tournament.rounds_seated > 0;
    let is_seated = open.iter().any(|own| own.table.tournament_id == Some(tournament.id));
    let (colour, words) = match entry.status {
        EntryStatus::Active if it.has_bye => ("good", say!("me-bye", round = tournament.rounds_seated)),
        EntryStatus::Active if is_seated => ("good", say!("public-playing")),
        EntryStatus::Active => ("good", say!(if has_begun { "me-between-rounds" } else { "me-checked-in" })),
        EntryStatus::Away => ("warn", say!(if has_begun { "me-too-late" } else { "me-has-place" })),
        EntryStatus::Waiting if has_begun => ("warn", say!("me-no-place")),
        EntryStatus::Waiting => ("warn", say!("me-waiting", place = it.place_in_line.unwrap_or(1))),
        EntryStatus::Withdrawn => ("bad", say!("me-withdrawn")),
    };
    let change = |status: EntryStatus, class: &str, key, question: Option<String>| {
        let form = question.into_iter().fold(visit.form("status").about(entry.id), Form::asking);
        form.around(
            "inline",
            html! {
                input type="hidden" name="tournament" value=(tournament.id);
                button class=(class) name="status" value=(status.as_ref()) { (visit.t(key)) }
            },
        )
    };
    html! {
        section.card {
            @if tournament.played_at.is_some() || tournament.venue.is_some() {
                p.eyebrow {
                    @if let Some(time) = tournament.played_at { (day(time)) }
                    @if tournament.played_at.is_some() && tournament.venue.is_some() { " · " }
                    @if let Some(venue) = &tournament.venue { bdi { (venue) } }
                }
            }
            h2 {
                @if tournament.public {
                    a href={ "/tournaments/" (tournament.id) } { bdi { (tournament.name) } }
                } @else {
                    bdi { (tournament.name) }
                }
            }
            @if entry.names.len() > 1 { p { bdi { (entry.names.join(" & ")) } } }
            p class={ "notice " (colour) } role="status" { (visit.say(words)) }
            div.actions {
                @if entry.status == EntryStatus::Away && !has_begun {
                    (change(EntryStatus::Active, "primary", "me-check-in", None))
                } @else if entry.status == EntryStatus::Active && !has_begun {
                    (change(EntryStatus::Away, "", "me-not-here", None))
                }
                @if entry.status != EntryStatus::Withdrawn {
                    @let question = if entry.names.len() > 1 { "me-withdraw-all-ask" } else { "me-withdraw-ask" };
                    (change(EntryStatus::Withdrawn, "danger", "me-withdraw", Some(visit.t(question))))
                } @else if places.open {
                    (visit.form("sign-up").about(tournament.id).button("", &visit.t("me-sign-up-again")))
                }
            }
        }
    }
}

fn event(visit: &Visit, Event { tournament, places, .. }: &Event) -> Markup {
    let key = if places.is_some_and(|places| places.is_full()) { "site-join-waiting" } else { "site-sign-up" };
    html! {
        li {
            div.grow {
                (site::eyebrow(visit, tournament))
                a href={ "/tournaments/" (tournament.id) } { bdi { (tournament.name) } }
                @if let Some(places) = places { small { (site::places_left(visit, *places)) } }
            }
            (visit.form("sign-up").about(tournament.id).button("primary", &visit.t(key)))
        }
    }
}

fn set_status(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let fields = &visit.fields;
    let change = EntryChange { status: Some(fields.required("status")?), ..EntryChange::default() };
    entries::change(cx, fields.required("tournament")?, fields.subject()?, change, &Precondition::NONE)?;
    Ok(Next::Go("/me".to_owned()))
}
