//! Members' cards: each member's personal link as a QR code, to print and hand out.

use maud::html;

use super::branch_fields;
use super::parts::{self, back, panel};
use super::players::LIST;
use super::print::unreachable_notice;
use crate::pages::common::{Next, Page, Screen, Section, Visit, link_card, stock_name};
use crate::service::links::{self, MOST_AT_ONCE, PersonalLink};
use crate::service::{Action, Cx, Error, Result, access, clubs, say};

pub fn screen() -> Screen {
    Screen::private(Action::Organise, "/organiser/players/cards", view).on("cards", make)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let form = visit.form("cards");
    let fields = html! {
        (unreachable_notice(visit))
        (branch_fields::field(cx, &form, None)?)
        (form.field("again", visit.t("desk-cards-again")).hint(visit.t("desk-cards-again-hint")).tick(false))
        button.primary { (visit.t("desk-make-cards")) }
    };
    let title = visit.t("desk-member-cards");
    let body = html! {
        (back(LIST, &visit.t("page-players")))
        h1 { (title) }
        (panel(&visit.t("desk-cards-for-all"), Some(visit.say(say!("desk-cards-about", most = MOST_AT_ONCE))),
            form.around("stack", fields)))
    };
    Ok(parts::page(Section::Players, title, body))
}

/// Makes the cards. This is a form and not a link, since a secret can be shown only once.
fn make(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let made = links::create_for_members(cx, visit.fields.optional("branch_id")?, visit.fields.is_ticked("again"))?;
    if made.is_empty() {
        return Err(Error::invalid("", say!("desk-cards-none")));
    }
    show(cx, made)
}

/// Replies with the cards of these links, each of which comes with its player's name.
pub fn show(cx: &mut Cx, links: Vec<(String, PersonalLink)>) -> Result<Next> {
    let club = clubs::get(cx, access::club(cx, Action::Organise)?)?.name;
    Ok(Next::show(move |visit| {
        let origin = visit.request.origin();
        let club = stock_name(visit, &club);
        let cards = Vec::from_iter(links.into_iter().map(|(name, link)| (name, link.printed(&origin))));
        let title = visit.t("desk-member-cards");
        let body = html! {
            div.heading.screen-only {
                div { (back(visit.path(), &visit.t("desk-cards-done"))) h1 { (title) } }
                button.primary type="button" data-print { (visit.t("desk-print-now")) }
            }
            div.stack {
                p.notice.screen-only { (visit.t("desk-cards-once")) }
                (unreachable_notice(visit))
                @if let [(_, only)] = &cards[..] {
                    p.screen-only { code.secret { (only.url.as_deref().unwrap_or_default()) } }
                }
                div.paper.cards {
                    @for (name, it) in &cards {
                        (link_card(visit, &club, name, it.url.as_deref(), it.qr_svg.as_deref()))
                    }
                }
            }
        };
        parts::page(Section::Players, title, body).with("paper.css")
    }))
}
