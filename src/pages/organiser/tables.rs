//! The tables of a round at a glance, with fields for the totals of those that still play.

use std::collections::HashSet;

use maud::{Markup, html};

use super::desk::{Desk, Tab};
use super::{advancement, next_steps, scores, seating, settings, table_card};
use crate::model::{EntryStatus, MatchStatus, TournamentStatus};
use crate::pages::common::{Page, Screen, Visit, describe};
use crate::service::tournaments::entries::Entry;
use crate::service::tournaments::rounds::{Round, RoundTable};
use crate::service::{Action, Cx, Result, input, say, tournaments};

pub fn screen() -> Screen {
    Screen::private(Action::ReadClub, "/organiser/tournaments/{id}", view)
        .on("totals", table_card::post_totals)
        .on("confirm", table_card::confirm)
        .on("finish", settings::finish)
        .on_prepared("seat", seating::seat)
        .on_prepared("knockout", seating::seat)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let desk = Desk::open(cx, visit)?;
    let next = tournaments::next_steps::get(cx, desk.tournament.id)?;
    let steps = if desk.may_seat() {
        next_steps::draw(visit, &desk, &next)
    } else {
        html! {}
    };
    let (layout, content) = match desk.round(cx, visit)? {
        Some(round) => {
            let notice = advancement::notice(cx, visit, &desk, &round)?;
            ("round", html! { (notice) (tables(visit, &desk, &round, steps, next.waiting_for_round)?) })
        }
        None => ("no-round", before_first_round(visit, &desk, steps)),
    };
    let body = html! { div #seating data-layout=(layout) data-refresh=(desk.stream()) { (content) } };
    Ok(desk.page(visit, Tab::Tables, body).with("refresh.js"))
}

fn before_first_round(visit: &Visit, desk: &Desk, steps: Markup) -> Markup {
    let here = desk.entries.iter().filter(|entry| entry.status == EntryStatus::Active).count();
    html! {
        div #first-round .empty.first-round data-live {
            p.lead { (visit.say(say!("desk-no-rounds", here = here))) }
            p.muted { (describe(visit, &desk.tournament.settings)) }
            (steps)
        }
    }
}

fn is_waited_for(table: &RoundTable) -> bool {
    table.status == MatchStatus::Open || table.awaits_confirmation
}

fn tables(visit: &Visit, desk: &Desk, round: &Round, steps: Markup, earliest_awaited: Option<i32>) -> Result<Markup> {
    let waiting = Vec::from_iter(round.tables.iter().filter(|table| is_waited_for(table)).map(|table| table.number));
    let open = Vec::from_iter(round.tables.iter().filter(|it| it.status == MatchStatus::Open).map(|it| it.number));
    let after = visit.request.query::<i32>("entered")?;
    let focused = after.and_then(|after| open.iter().find(|&&number| number > after).or(open.first()).copied());
    let earlier = earliest_awaited.filter(|&number| number < round.number);
    let is_scored = !round.scores.is_empty();
    let summary = match is_scored {
        true => say!("desk-round-without-tables"),
        false => say!("desk-still-playing", count = waiting.len(), tables = input::listed(&waiting)),
    };
    Ok(html! {
        div.heading {
            div #rounds data-live { (desk.round_links(visit, round.number)) }
            @if desk.allows(Action::Organise) {
                div.actions #steps data-live {
                    @let (page, key) = if is_scored {
                        ("/scores?round=", "desk-correct-scores")
                    } else {
                        ("/rounds/", "desk-change-round")
                    };
                    a.button href=(desk.address(&format!("{page}{}", round.number))) { (visit.t(key)) }
                    @if round.number == desk.tournament.rounds_seated {
                        (steps)
                    } @else {
                        a.button.primary href=(desk.address("")) { (visit.t("desk-to-latest-round")) }
                    }
                }
            }
        }
        div.heading {
            div role="status" {
                p #summary .notice.warn[!waiting.is_empty() || earlier.is_some()] data-live {
                    @if earlier.is_none() || !waiting.is_empty() { (visit.say(summary)) " " }
                    @if let Some(number) = earlier {
                        a href=(desk.address(&format!("?round={number}"))) {
                            (visit.say(say!("desk-earlier-round-open", number = number)))
                        }
                    }
                }
            }
            @if desk.allows(Action::Correct) && !open.is_empty() {
                label.jump hidden {
                    (visit.t("desk-jump")) input #jump inputmode="numeric" autocomplete="off" aria-keyshortcuts="/"
                        data-closed=(visit.t("desk-jump-closed"));
                }
            }
        }
        div.grid #tables data-live-items {
            @for table in &round.tables {
                (table_card::draw(visit, desk, table, round.knockout, focused == Some(table.number)))
            }
        }
        div #scores data-live { @if is_scored { (scores::card(visit, round)) } }
        div #byes .byes data-live { (without_a_table(visit, desk, round)) }
    })
}

/// Draws who has no table in the round, and why.
fn without_a_table(visit: &Visit, desk: &Desk, round: &Round) -> Markup {
    let playing = round.tables.iter().filter(|table| table.status != MatchStatus::Cancelled);
    let placed = HashSet::<_>::from_iter(playing.flat_map(|table| &table.entries).chain(&round.byes));
    let is_current = round.number == desk.tournament.rounds_seated && desk.tournament.status == TournamentStatus::Open;
    let those = |wanted: &dyn Fn(&Entry) -> bool| {
        Vec::from_iter(desk.entries.iter().filter(|entry| is_current && wanted(entry)).map(|entry| entry.id))
    };
    // Those without a table in a knockout or a later stage are out of it, and a small group may have finished.
    let is_for_all = !round.knockout && round.stage == 1 && round.scores.is_empty();
    let grouped = HashSet::<_>::from_iter(round.groups.iter().flatten());
    let is_left_out = |entry: &Entry, status| entry.status == status && is_for_all && !placed.contains(&entry.id);
    let sits_out = |entry: &Entry| entry.sits_out.contains(&(round.number as u32));
    let lists = [
        (
            "desk-waiting-for-seat",
            those(&|it| is_left_out(it, EntryStatus::Active) && !sits_out(it) && !grouped.contains(&it.id)),
        ),
        ("desk-byes", round.byes.clone()),
        ("desk-sitting-out", those(&|it| is_left_out(it, EntryStatus::Active) && sits_out(it))),
        ("desk-status-away", those(&|it| is_left_out(it, EntryStatus::Away))),
        ("desk-waiting-list", those(&|it| is_left_out(it, EntryStatus::Waiting))),
        ("desk-status-withdrawn", those(&|it| it.status == EntryStatus::Withdrawn)),
    ];
    html! {
        @for (index, (key, entries)) in lists.into_iter().enumerate().filter(|(_, list)| !list.1.is_empty()) {
            p.notice[index == 0].warn[index == 0] { strong { (visit.t(key)) (visit.colon()) } (desk.names(&entries)) }
        }
    }
}
