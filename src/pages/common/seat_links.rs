//! Links to the card table, each of which lets its holder play one seat.

use maud::{PreEscaped, html};

use super::{Next, Page, Visit, back, match_title, names_at};
use crate::rules::Seat;
use crate::service::qr::qr_svg;
use crate::service::tokens::{self, NewToken};
use crate::service::{Cx, Result, matches};

/// Makes a token for each of these seats of the match in the address, and shows them once.
pub fn issue(cx: &mut Cx, visit: &Visit, seats: impl IntoIterator<Item = Seat>) -> Result<Next> {
    cx.for_page(visit.language());
    let table = matches::get(cx, visit.request.id()?)?;
    let (names, _) = names_at(cx, &table)?;
    let issue = |seat| tokens::create(cx, table.id, NewToken { seat: Some(seat), ..NewToken::default() });
    let issued = seats.into_iter().map(issue).collect::<Result<Vec<_>>>()?;
    Ok(Next::show(move |visit| {
        let title = visit.t("play-seat-links");
        let body = html! {
            div.screen-only { (back(visit.path(), &match_title(visit, &table))) }
            div.stack {
                h1 { (title) }
                p.notice.warn { (visit.t("play-seat-links-secret")) }
                div.paper.cards {
                    @for (seat, key) in issued.into_iter().filter_map(|token| token.seat.zip(token.key)) {
                        @let name = &names[seat.index()];
                        @let url = format!("{}/play/{}#{key}", visit.request.origin(), table.id);
                        article.table-card.member-card {
                            h2 { bdi { (name) } }
                            a.code href=(url) aria-label=(name) { (PreEscaped(qr_svg(&url).unwrap_or_default())) }
                            p { code.secret { (url) } }
                        }
                    }
                }
            }
        };
        Page::new(title, body).with("paper.css")
    }))
}
