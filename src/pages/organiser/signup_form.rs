//! The settings by which a tournament meets the public: where it is, what it is about, and its sign-up.

use maud::{Markup, html};

use super::dates;
use crate::model::SignupSettings;
use crate::pages::common::{Fields, Form};
use crate::service::tournaments::NewTournament;
use crate::service::{Error, Result, say};

/// Draws the fields. They are folded away until one is in use, since a simple night needs none.
pub fn draw(form: &Form, now: &NewTournament, offers_start: bool) -> Markup {
    let visit = form.visit;
    let field = |name, key| form.field(name, visit.t(key));
    let signup = now.signup.unwrap_or_default();
    let is_used = now.signup.is_some() || now.venue.is_some() || now.description.is_some();
    let is_typed = ["venue", "description", "signup/open", "signup/capacity", "signup/closes_at"]
        .into_iter()
        .chain(offers_start.then_some("starts_at"))
        .any(|name| form.is_returned() && visit.fields.is_ticked(name));
    html! {
        details.card open[is_used || is_typed] {
            summary { (visit.t("desk-announcement")) }
            div.fields {
                div.wide { (field("venue", "desk-venue").value_if(now.venue.as_ref()).text()) }
                @if offers_start { (dates::start_field(form, None)) }
                (field("description", "desk-description").value_if(now.description.as_ref())
                    .hint(visit.t("desk-description-hint")).lines(4))
                (field("signup/open", "desk-signup").hint(visit.t("desk-signup-hint")).tick(now.signup.is_some()))
                (field("signup/capacity", "desk-capacity").value_if(signup.capacity)
                    .hint(visit.t("desk-capacity-hint")).count())
                (field("signup/closes_at", "desk-closes-at").value_if(signup.closes_at)
                    .hint(visit.t("desk-closes-at-hint")).moment())
            }
        }
    }
}

/// Reads the sign-up. Whoever fills in any of its terms for the first time means to have one.
pub fn read(fields: &Fields, stored: Option<SignupSettings>) -> Result<Option<SignupSettings>> {
    let terms = SignupSettings {
        capacity: fields.optional("signup/capacity")?,
        closes_at: fields.optional("signup/closes_at")?,
    };
    let is_wanted = fields.is_ticked("signup/open") || (stored.is_none() && terms != SignupSettings::default());
    if is_wanted && stored.is_none() && !fields.is_ticked("public") {
        return Err(Error::invalid("/public", say!("desk-signup-needs-public")));
    }
    Ok(is_wanted.then_some(terms))
}
