//! A recorded hand, trick by trick or move by move.

use maud::html;

use super::parts::site_page;
use super::replay_steps::{Rewound, Step};
use super::sheet::LoadedMatch;
use crate::pages::common::felt::Felt;
use crate::pages::common::{Page, Visit, cards, move_words};
use crate::rules::Viewer;
use crate::service::{Cx, Error, Result, say};

/// How many steps are listed on either side of the one shown.
const NEARBY: usize = 12;
/// The most cards that stand beside a step in that list.
const CARDS_LISTED: usize = 6;

pub fn view(cx: &mut Cx, visit: &Visit) -> Result<Page> {
    let sheet = LoadedMatch::load(cx, visit.request.id()?)?;
    let number = visit.request.param::<i32>("number")?;
    let hand = sheet.hands.iter().find(|hand| hand.number == number).ok_or_else(|| Error::no_such("hand"))?;
    let rewound = Rewound::of(&sheet, hand)?;
    let all = rewound.steps();
    let at = visit.request.query::<usize>("step")?.unwrap_or(0).min(all.len() - 1);
    let table = rewound.after(all[at].moves.end).map(|hand| hand.table(Viewer::Referee, visit.language()));
    let earlier = sheet.hands.iter().filter(|it| it.number < number).filter_map(|it| it.totals.clone()).next_back();
    let totals = earlier.unwrap_or_else(|| sheet.start());
    let felt = table.as_ref().map(|table| Felt {
        visit,
        table,
        names: &sheet.seats,
        sides: &sheet.table.sheet.sides,
        totals: &totals,
        dealer: hand.dealer,
        own: None,
        raised: None,
    });
    let summary = |step: &Step| {
        html! {
            @if let Some(trick) = &step.trick {
                @for card in trick.cards.iter().filter_map(|it| it.card).take(CARDS_LISTED) { (cards::face(visit, card)) }
            } @else if let [only] = &rewound.moves[step.moves.clone()] {
                (move_words(visit, sheet.game, &sheet.seats, &only.made, false))
            }
        }
    };
    let title = visit.say(say!("replay-title", number = number));
    let address = |step: usize| visit.address_with(&[("step", &step.to_string())]);
    let body = html! {
        (cards::shapes())
        div.heading {
            div { p.eyebrow { a href={ "/matches/" (sheet.table.id) } { (sheet.title(visit)) } } h1 { (title) } }
            nav.steps aria-label=(visit.t("replay-steps")) {
                @if at > 0 { a.button rel="prev" href=(address(at - 1)) { (visit.t("public-previous")) } }
                span.muted { (at + 1) " / " (all.len()) }
                @if at + 1 < all.len() {
                    a.button.primary rel="next" href=(address(at + 1)) { (visit.t("public-next")) }
                }
            }
        }
        div.split {
            div.stack {
                h2 { (name(visit, &all[at])) }
                @if let Some(felt) = felt { (felt.draw(html! {})) }
                @if !rewound.has_deal { p.hint { (visit.t("replay-no-deal")) } }
                @if at > 0 {
                    ol.card.moves start=(all[at].moves.start + 1) {
                        @for it in &rewound.moves[all[at].moves.clone()] {
                            li { (move_words(visit, sheet.game, &sheet.seats, &it.made, it.is_forced)) }
                        }
                    }
                }
                @if at + 1 == all.len() { section.card { (sheet.lines(visit, [hand].into_iter(), |_| html! {})) } }
            }
            nav.card aria-label=(visit.t("replay-contents")) {
                ol.contents {
                    @for (index, step) in all.iter().enumerate().skip(at.saturating_sub(NEARBY)).take(2 * NEARBY + 1) {
                        li {
                            a href=(address(index)) aria-current=[(index == at).then_some("step")] {
                                span { (name(visit, step)) }
                                span { (summary(step)) }
                            }
                        }
                    }
                }
            }
        }
    };
    Ok(site_page(cx, sheet.host, title, &sheet.sides.join(" · "), body)?.with("cards.css").with("replay.js"))
}

fn name(visit: &Visit, step: &Step) -> String {
    visit.say(match (&step.trick, step.moves.len()) {
        (Some(bout), _) if bout.is_bout() => say!("replay-bout", number = bout.number),
        (Some(trick), _) => say!("replay-trick", number = trick.number),
        (None, 0) => say!("replay-deal"),
        (None, 1) => say!("replay-move", number = step.moves.end),
        (None, _) => say!("replay-moves", first = step.moves.start + 1, last = step.moves.end),
    })
}
