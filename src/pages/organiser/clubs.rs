//! The service's clubs, for its admin.

use maud::html;

use super::club::secret;
use super::parts::{self, back, day, panel};
use crate::model::Role;
use crate::pages::common::{Next, Page, Screen, Section, Visit, all_pages, stock_name};
use crate::service::clubs::{self, NewClub};
use crate::service::{Action, Cx, Result};

pub fn screen() -> Screen {
    Screen::private(Action::Administer, "/organiser/clubs", view).on("create", create)
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let all = all_pages(|paging| clubs::list(cx, paging))?;
    let form = visit.form("create");
    let creating = html! {
        (form.field("name", visit.t("desk-title")).required().text())
        (form.field("public_site", visit.t("desk-public-site")).tick(true))
        button.primary { (visit.t("desk-add")) }
    };
    let title = visit.t("desk-clubs");
    let body = html! {
        (back("/organiser/club", &visit.t("page-club")))
        h1 { (title) }
        div.split {
            section.card {
                ul.rows {
                    @for club in &all {
                        li {
                            div.grow { (stock_name(visit, &club.name)) small { (day(club.created_at)) } }
                            @if club.public_site { a href={ "/clubs/" (club.id) } { (visit.t("desk-front-page")) } }
                        }
                    }
                }
            }
            (panel(&visit.t("desk-new-club"), Some(visit.t("desk-new-club-about")), form.around("stack", creating)))
        }
    };
    Ok(parts::page(Section::Club, title, body))
}

fn create(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let public_site = Some(visit.fields.is_ticked("public_site"));
    let club =
        clubs::create(cx, NewClub { name: visit.fields.required_text("name")?, public_site, ..NewClub::default() })?;
    Ok(Next::show(move |visit| secret(visit, Role::Organiser, &club.name, club.key.as_deref())))
}
