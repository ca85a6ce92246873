//! A member's card: their personal link on paper, or on a screen to be scanned.

use maud::{Markup, PreEscaped, html};

use super::Visit;

/// Draws the card. `url` holds the secret, so the page must be the answer to a form, which nothing stores.
pub fn link_card(visit: &Visit, club: &str, name: &str, url: Option<&str>, qr_svg: Option<&str>) -> Markup {
    html! {
        article.table-card.member-card {
            p.eyebrow { (club) }
            h2 { bdi { (name) } }
            a.code href=[url] aria-label=(visit.t("me-title")) { (PreEscaped(qr_svg.unwrap_or_default())) }
            p.hint { (visit.t("me-card-scan")) }
        }
    }
}
