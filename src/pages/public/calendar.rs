//! A club's coming tournaments, as a feed that a calendar subscribes to.

use std::time::Duration;

use actix_web::http::header;
use icalendar::{Calendar, Component, Event, EventLike, Property};

use crate::http::{Reply, caching};
use crate::pages::common::{Visit, game_title, stock_name};
use crate::service::etag::etag_of;
use crate::service::tournaments::Tournament;
use crate::service::{Cx, Error, Result, sites};

const MOST_EVENTS: i64 = 1000;
/// How long a tournament that has a time of day is shown to last, since none states its end.
const USUAL_LENGTH: Duration = Duration::from_secs(3 * 60 * 60);

pub fn feed(cx: &mut Cx, visit: &Visit) -> Result<Reply> {
    let site = sites::get(cx, visit.request.id()?).map_err(|_| Error::no_such("club"))?;
    let mut calendar = Calendar::empty();
    calendar.append_property(Property::new("VERSION", "2.0"));
    calendar.append_property(Property::new("PRODID", "-//cardroom//cardroom//EN"));
    // `Calendar::name` would also write `NAME`, which it does not escape.
    calendar.append_property(Property::new("X-WR-CALNAME", stock_name(visit, &site.name)));
    for it in site.events(cx, visit.request.query("branch")?, 0..MOST_EVENTS)?.iter().filter(|it| it.tournament.dated) {
        calendar.push(event(visit, &it.tournament));
    }
    let text = calendar.to_string();
    let tag = etag_of(text.as_bytes());
    let reply = Reply::bytes("text/calendar; charset=utf-8", text).tagged(tag);
    Ok(reply.header(header::CACHE_CONTROL, caching::PRIVATE))
}

fn event(visit: &Visit, tournament: &Tournament) -> Event {
    let settings = &tournament.settings;
    let game = game_title(visit, &tournament.game, &settings.options);
    let mut event = Event::new();
    event.uid(&tournament.id.to_string()).timestamp(tournament.created_at.utc()).summary(&tournament.name);
    event.url(&format!("{}/tournaments/{}", visit.request.origin(), tournament.id));
    event.description(&settings.description.as_ref().map_or(game.clone(), |text| format!("{game}\n\n{text}")));
    if let Some(venue) = &settings.venue {
        event.location(venue);
    }
    let time = tournament.played_at;
    match time.as_day() {
        // An event's end is the day after its last.
        Some(day) => event.starts(day).ends(day.succ_opt().unwrap_or(day)),
        None => event.starts(time.utc()).ends(time.plus(USUAL_LENGTH).utc()),
    };
    event
}
