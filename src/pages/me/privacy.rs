//! A player's privacy: how their name is shown, what the club holds on them, and signing out.

use futures_util::FutureExt;
use maud::html;

use super::entering;
use crate::model::names::initials;
use crate::pages::common::{Next, Page, Screen, Visit, panel, personal_file};
use crate::service::etag::Precondition;
use crate::service::players::{self, PlayerChange};
use crate::service::{Action, Cx, Result, me, say};

pub fn screens() -> [Screen; 2] {
    [
        Screen::private(Action::Hide, "/me/privacy", view)
            .on("save", save)
            .on_custom("sign-out", |_, _| entering::sign_out().boxed_local()),
        Screen::download(Action::ReadDetails, "/me/export", |cx, _| personal_file(cx, me::player(cx)?.1)),
    ]
}

fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let own = me::get(cx)?;
    let form = visit.form("save");
    let hint = visit.say(say!("me-hide-hint", initials = initials(&own.name)));
    let hiding = html! {
        (form.field("hidden", visit.t("me-hide")).hint(hint).tick(own.hidden))
        button.primary { (visit.t("desk-save")) }
    };
    let body = html! {
        h1.unseen { (visit.t("me-privacy")) }
        div.stack {
            (panel(&visit.t("desk-name"), None, form.around("stack", hiding)))
            (panel(&visit.t("me-data"), Some(visit.t("me-data-about")),
                html! { a.button href="/me/export" { (visit.t("me-download")) } }))
            (panel(&visit.t("me-this-phone"), Some(visit.t("me-this-phone-about")), entering::sign_out_button(visit)))
        }
    };
    super::page(cx, visit, &own, body)
}

fn save(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let change = PlayerChange { hidden: Some(visit.fields.is_ticked("hidden")), ..PlayerChange::default() };
    players::change(cx, me::player(cx)?.1, change, &Precondition::NONE)?;
    Next::back(visit, "saved")
}
