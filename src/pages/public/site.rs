//! A club's front page, from which links lead to everything that it has made public.

use maud::{Markup, html};

use super::parts::{page, stage};
use crate::model::{BranchId, TournamentStatus};
use crate::pages::common::{Page, RoundNames, Visit, day, game_title, match_title, moment, site_address, stock_name};
use crate::service::hosts::Host;
use crate::service::paging::Paging;
use crate::service::signups::Places;
use crate::service::sites::{self, ClubSite, Event};
use crate::service::tournaments::Tournament;
use crate::service::{Action, Cx, Result, access, say};

/// How many tournaments, or matches, each list has on one page.
const LISTED: i64 = 30;

pub fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let site = sites::get(cx, visit.request.id()?)?;
    draw(cx, visit, site)
}

/// One page of a list of tournaments, which the query numbers under its own parameter.
struct Stretch {
    parameter: &'static str,
    number: i64,
}

impl Stretch {
    fn asked(visit: &Visit, parameter: &'static str) -> Result<Stretch> {
        Ok(Stretch { parameter, number: visit.request.query::<u16>(parameter)?.unwrap_or(1).max(1).into() })
    }

    /// Returns the rows to load: one more than fit, which tells whether there are more.
    fn rows(&self) -> std::ops::Range<i64> {
        (self.number - 1) * LISTED..self.number * LISTED + 1
    }

    /// Cuts the loaded rows down to the page, and draws the link to the next.
    fn more<T>(&self, visit: &Visit, rows: &mut Vec<T>) -> Markup {
        let has_more = rows.len() > LISTED as usize;
        rows.truncate(LISTED as usize);
        let next = (self.number + 1).to_string();
        html! { @if has_more { (more(visit, self.parameter, &next)) } }
    }
}

/// Draws the link to more of one list. The other lists start again, or a crawler would meet every combination.
fn more(visit: &Visit, parameter: &str, value: &str) -> Markup {
    let query = ["coming", "past", "matches"].map(|name| (name, if name == parameter { value } else { "" }));
    html! { p { a.button href=(visit.address_with(&query)) { (visit.t("desk-more")) } } }
}

pub fn draw(cx: &mut Cx, visit: &Visit, site: ClubSite) -> Result<Page> {
    let branch: Option<BranchId> = visit.request.query("branch")?;
    let ahead = Stretch::asked(visit, "coming")?;
    let mut events = site.events(cx, branch, ahead.rows())?;
    let more_events = ahead.more(visit, &mut events);
    let behind = Stretch::asked(visit, "past")?;
    let mut past = site.past(cx, branch, behind.rows())?;
    let more_past = behind.more(visit, &mut past);
    let leagues = site.leagues(cx, branch)?;
    let matches = site.matches(cx, branch, &Paging::new(Some(LISTED as usize), visit.request.query("matches")?)?)?;
    let (tonight, coming): (Vec<_>, Vec<_>) = events.iter().partition(|event| event.is_tonight);
    let name = stock_name(visit, &site.name);
    let is_empty = events.is_empty() && past.is_empty() && leagues.is_empty() && matches.items.is_empty();
    let of_branch = branch.map(|id| format!("branch={id}")).unwrap_or_default();
    // A calendar fetches the feed without the reader's cookie.
    let calendar = format!("/clubs/{}/calendar.ics?lang={}", site.club, visit.language().tag());
    let body = html! {
        div.heading {
            h1 { (name) }
            p.actions {
                @if site.shows_ratings {
                    a.button href={ "/ratings?club=" (site.club) @if branch.is_some() { "&" (of_branch) } } {
                        (visit.t("page-ratings"))
                    }
                }
                a.button href={ (calendar) @if branch.is_some() { "&" (of_branch) } } {
                    (visit.t("site-calendar"))
                }
            }
        }
        @if !site.is_public { p.notice.warn { (visit.t("site-preview")) } }
        (tabs(cx, visit, &site)?)
        div.stack {
            @if is_empty { p.empty { (visit.t("site-empty")) } }
            @for (key, events) in [("site-tonight", &tonight), ("site-coming", &coming)] {
                @if !events.is_empty() {
                    section { h2 { (visit.t(key)) } div.grid { @for event in events { (card(cx, visit, event)?) } } }
                }
            }
            (more_events)
            div.halves {
                @if !past.is_empty() {
                    section.card {
                        h2 { (visit.t("site-past")) }
                        ul.entries {
                            @for it in &past {
                                li {
                                    a href={ "/tournaments/" (it.id) } { bdi { (it.name) } }
                                    span.muted { (day(it.played_at)) }
                                }
                            }
                        }
                        (more_past)
                    }
                }
                @if !leagues.is_empty() {
                    section.card {
                        h2 { (visit.t("page-leagues")) }
                        ul.entries {
                            @for it in &leagues { li { a href={ "/leagues/" (it.id) } { bdi { (it.name) } } } }
                        }
                    }
                }
                @if !matches.items.is_empty() {
                    section.card {
                        h2 { (visit.t("page-matches")) }
                        ul.entries {
                            @for it in &matches.items {
                                li {
                                    a href={ "/matches/" (it.id) } { bdi { (match_title(visit, it)) } }
                                    span.muted { (day(it.played_at)) }
                                }
                            }
                        }
                        @if let Some(cursor) = &matches.next_cursor { (more(visit, "matches", cursor)) }
                    }
                }
            }
            p.actions {
                a.button.primary[is_empty || access::allows(cx, Action::ReadClub)] href="/organiser" {
                    (visit.t("page-welcome-organise"))
                }
                a.button href="/docs" { (visit.t("page-welcome-api")) }
            }
        }
    };
    let about = visit.say(say!("site-about", name = name.clone()));
    Ok(page(name, body).on_site(Some(site)).shared(&about))
}

fn card(cx: &mut Cx, visit: &Visit, Event { tournament, places, .. }: &Event) -> Result<Markup> {
    let has_begun = tournament.rounds_seated > 0;
    let rounds = has_begun.then(|| RoundNames::load(cx, tournament.id)).transpose()?;
    Ok(html! {
        article.card {
            (eyebrow(visit, tournament))
            h3 { a href={ "/tournaments/" (tournament.id) } { bdi { (tournament.name) } } }
            @if let Some(rounds) = &rounds { span.badge.good { (stage(visit, tournament, rounds)) } }
            @if let Some(places) = places { (sign_up(visit, tournament, *places)) }
        }
    })
}

/// Returns whether a tournament's time says when it is played, and not only when it was made.
fn has_date(tournament: &Tournament) -> bool {
    tournament.dated || tournament.rounds_seated > 0 || tournament.status == TournamentStatus::Finished
}

/// Draws what a tournament is of, and when and where.
pub fn eyebrow(visit: &Visit, tournament: &Tournament) -> Markup {
    let time = tournament.played_at;
    let is_ahead = tournament.rounds_seated == 0 && tournament.status == TournamentStatus::Open;
    html! {
        p.eyebrow {
            (game_title(visit, &tournament.game, &tournament.settings.options))
            @if has_date(tournament) {
                " · " @if is_ahead && time.as_day().is_none() { (moment(time)) } @else { (day(time)) }
            }
            @if let Some(venue) = &tournament.settings.venue { " · " bdi { (venue) } }
        }
    }
}

/// Returns what a shared link says of a tournament.
pub fn about(visit: &Visit, tournament: &Tournament) -> String {
    let settings = &tournament.settings;
    let game = game_title(visit, &tournament.game, &settings.options);
    let date = has_date(tournament).then(|| match tournament.played_at.as_day() {
        Some(_) => visit.day_in_words(tournament.played_at),
        // No script can put a shared link's time in its reader's zone.
        None => {
            format!("{}, {}", visit.day_in_words(tournament.played_at), tournament.played_at.utc().format("%H:%M UTC"))
        }
    });
    Vec::from_iter([Some(game), date, settings.venue.clone(), settings.description.clone()].into_iter().flatten())
        .join(" · ")
}

/// Says how many places are left.
pub fn places_left(visit: &Visit, places: Places) -> String {
    visit.say(match places.capacity {
        Some(_) if places.is_full() && places.waiting > 0 => say!("site-full", waiting = places.waiting),
        Some(capacity) => say!("site-places", taken = places.taken, capacity = capacity),
        None => say!("site-signed-up", taken = places.taken),
    })
}

/// Says how many places are left, and until when.
pub fn terms(visit: &Visit, tournament: &Tournament, places: Places) -> Markup {
    html! {
        (places_left(visit, places))
        @if let Some(time) = tournament.settings.signup.and_then(|terms| terms.closes_at) {
            " " (visit.t("site-closes")) " " (moment(time))
        }
    }
}

/// Draws the way to sign up, while it is open.
pub fn sign_up(visit: &Visit, tournament: &Tournament, places: Places) -> Markup {
    html! {
        @if places.open {
            p.actions {
                a.button.primary href={ "/tournaments/" (tournament.id) "/sign-up" } {
                    (visit.t(if places.is_full() { "site-join-waiting" } else { "site-sign-up" }))
                }
                span.muted { (terms(visit, tournament, places)) }
            }
        } @else if tournament.rounds_seated == 0 && tournament.status == TournamentStatus::Open {
            p.muted { (visit.t("site-closed")) }
        }
    }
}

/// Draws the links that narrow this page to one branch, if the reader may see the club's site and it has any.
pub fn branch_tabs(cx: &mut Cx, visit: &Visit, host: Host) -> Result<Markup> {
    sites::get(cx, host.club).ok().map_or(Ok(html! {}), |site| tabs(cx, visit, &site))
}

fn tabs(cx: &mut Cx, visit: &Visit, site: &ClubSite) -> Result<Markup> {
    const MOST_UNFOLDED: usize = 8;
    let branches = site.branches(cx)?;
    let current: Option<BranchId> = visit.request.query("branch")?;
    let tab = |id: Option<BranchId>, words: &str| {
        let id_text = id.map(|id| id.to_string()).unwrap_or_default();
        let query = [("branch", id_text.as_str()), ("page", ""), ("coming", ""), ("past", ""), ("matches", "")];
        html! {
            a href=(visit.address_with(&query)) aria-current=[(id == current).then_some("page")] { bdi { (words) } }
        }
    };
    let all = visit.t("site-all-branches");
    let links = html! {
        nav.tabs aria-label=(visit.t("desk-branches")) {
            (tab(None, &all))
            @for branch in &branches { (tab(Some(branch.id), &branch.name)) }
        }
    };
    let chosen = branches.iter().find(|branch| Some(branch.id) == current).map_or(&all, |branch| &branch.name);
    Ok(match branches.len() {
        0 => html! {},
        1..=MOST_UNFOLDED => links,
        _ => html! { details.branches { summary { bdi { (chosen) } } (links) } },
    })
}

/// Draws the list of a service's sites.
pub fn directory(visit: &Visit, sites: &[ClubSite]) -> Markup {
    html! {
        section.card {
            h2 { (visit.t("desk-clubs")) }
            ul.entries { @for site in sites { li { a href=(site_address(site)) { (stock_name(visit, &site.name)) } } } }
        }
    }
}
