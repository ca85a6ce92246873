//! A player's own matches, as a list.

use maud::{Markup, html};

use crate::model::MatchStatus;
use crate::pages::common::{Visit, day, figure, match_title, side_names};
use crate::pages::public::parts::status;
use crate::service::me::OwnMatch;
use crate::service::say;

/// Returns the address of a match's score sheet, as the player and not as any key that the phone also has.
pub fn sheet_address(it: &OwnMatch) -> String {
    format!("/table/{}?as=player", it.table.id)
}

pub fn title(visit: &Visit, it: &OwnMatch) -> String {
    match it.tournament_name.as_ref().zip(it.table.round) {
        Some((name, round)) => format!("{name} · {}", visit.say(say!("desk-round", number = round))),
        None => match_title(visit, &it.table),
    }
}

pub fn list<'a>(visit: &Visit, matches: impl IntoIterator<Item = &'a OwnMatch>) -> Markup {
    html! {
        ul.rows {
            @for it in matches {
                @let sheet = &it.table.sheet;
                @let own = sheet.sides.iter().position(|seats| seats.contains(&it.seat)).unwrap_or(0);
                @let sides = side_names(&sheet.sides, &it.names).into_iter().enumerate();
                @let others = Vec::from_iter(sides.filter(|side| side.0 != own).map(|side| side.1));
                li {
                    div.grow {
                        a href=(sheet_address(it)) { bdi { (title(visit, it)) } }
                        small { (day(it.table.played_at)) " · " bdi { (others.join(", ")) } }
                    }
                    @if it.table.status != MatchStatus::Finished || it.table.awaits_confirmation {
                        (status(visit, it.table.status, it.table.awaits_confirmation))
                    } @else if it.table.hand_count > 0 || it.table.result.is_some() || it.table.resigned.is_some() {
                        span.badge.good[sheet.places[own] == 1] {
                            (visit.say(say!("public-kind-place", place = sheet.places[own])))
                        }
                        b { (figure(sheet.totals[own])) }
                    }
                }
            }
        }
    }
}
