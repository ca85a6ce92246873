//! The parts of the card table while no hand is in play: how the last one ended, and the ways to begin the next.

use maud::{Markup, html};

use super::blanks::{Picker, Sending};
use super::view::Scene;
use crate::model::MatchStatus;
use crate::pages::common::{Visit, move_words};
use crate::pages::public::parts::status;
use crate::pages::public::replay_steps::Rewound;
use crate::pages::public::sheet::LoadedMatch;
use crate::rules::tableau::{Blanks, Dealt, Tableau};
use crate::rules::{Seat, Viewer};
use crate::service::matches::hands::StoredHand;
use crate::service::{Result, say};

pub fn draw(scene: &Scene, sheet: &LoadedMatch) -> Result<Markup> {
    let Scene { visit, sitting, .. } = scene;
    let table = &sheet.table;
    let number = table.hand_count + 1;
    let next = if table.status != MatchStatus::Open {
        verdict(scene)
    } else if !scene.game.refereed() {
        note(visit, "play-not-refereed")
    } else if !sitting.may_deal {
        html! { @if table.hand_on_paper.is_some() { (note(visit, "problem-hand_on_paper-about")) } }
    } else if sitting.may_referee {
        recording(scene, number)?
    } else {
        // A tap out of curiosity must not stop a table that plays with real cards.
        let is_first = sheet.hands.last().is_none_or(|hand| hand.record.is_none());
        html! {
            button #deal .primary type="button" data-send="deal" data-ask=[is_first.then(|| visit.t("play-deal-ask"))] {
                (visit.say(say!("play-deal", number = number)))
            }
        }
    };
    // A hand that was left unfinished has been on the table since.
    let last = sheet.hands.last().filter(|hand| hand.counted && table.resigned.is_none());
    let last = last.and_then(|hand| Some((hand, Rewound::of(sheet, hand).ok()?)));
    Ok(html! {
        div #felt data-live { (felt(scene, sheet, last.as_ref())) }
        div #between .stack data-live { (next) }
        div #choices data-live {}
        div #clock data-live {}
        div #story data-live { @if let Some((_, rewound)) = &last { (last_moves(scene, rewound)) } }
    })
}

fn note(visit: &Visit, key: &'static str) -> Markup {
    html! { p.notice data-news=(key) { (visit.t(key)) } }
}

/// Draws the table as the last hand left it, or its last card would never be seen. Otherwise it has only the players.
fn felt(scene: &Scene, sheet: &LoadedMatch, last: Option<&(&StoredHand, Rewound)>) -> Markup {
    let Scene { visit, sitting, .. } = scene;
    let viewer = sitting.seat.map_or(Viewer::Spectator, Viewer::Seat);
    let left = last.and_then(|(hand, rewound)| {
        Some((rewound.after(rewound.moves.len())?.table(viewer, visit.language()), hand.dealer))
    });
    // A scorer needs the room for the deal.
    if left.is_none() && sitting.may_referee && sheet.table.status == MatchStatus::Open {
        return html! {};
    }
    let (table, dealer) = left.unwrap_or((Tableau::default(), sheet.table.sheet.next_dealer));
    let words = match (sheet.table.status, last) {
        (MatchStatus::Open, Some((hand, _))) => visit.say(say!("play-hand-over", number = hand.number)),
        (MatchStatus::Open, None) => visit.t("play-waiting"),
        _ => outcome(visit, sheet),
    };
    scene.felt(&table, dealer, viewer).draw(html! { p #prompt .prompt tabindex="-1" { (words) } })
}

/// Says who has won the match, and who resigned it.
fn outcome(visit: &Visit, sheet: &LoadedMatch) -> String {
    let table = &sheet.table;
    if table.status == MatchStatus::Cancelled {
        return visit.t("public-cancelled");
    }
    let winners = sheet.sides.iter().zip(&table.sheet.places).filter(|(_, place)| **place == 1);
    let winners = Vec::from_iter(winners.map(|(name, _)| name.as_str())).join(", ");
    let resigned = table.resigned.map(|side| ("play-resigned", sheet.sides[side.index()].clone()));
    let said = resigned.into_iter().chain([("public-winner", winners)]);
    Vec::from_iter(said.map(|(key, names)| format!("{}{}{names}", visit.t(key), visit.colon()))).join(" · ")
}

/// Lists the moves that ended the hand, which say why if that was a redeal.
fn last_moves(scene: &Scene, rewound: &Rewound) -> Markup {
    const SHOWN: usize = 4;
    html! {
        @if !rewound.moves.is_empty() {
            section.card {
                h2 { (scene.visit.t("play-moves")) }
                ol.moves reversed start=(rewound.moves.len()) {
                    @for (index, it) in rewound.moves.iter().enumerate().rev().take(SHOWN) {
                        li data-move-number=(index + 1) {
                            (move_words(scene.visit, scene.game, scene.names, &it.made, it.is_forced))
                        }
                    }
                }
            }
        }
    }
}

fn verdict(scene: &Scene) -> Markup {
    let Scene { visit, sitting, .. } = scene;
    let table = &sitting.table;
    html! {
        section.card.stack {
            div.heading data-news="over" {
                h2 { (visit.t("phone-over")) } " " (status(visit, table.status, table.awaits_confirmation))
            }
            @if table.awaits_confirmation && sitting.may_play {
                a.button.primary href=(scene.sheet_address) { (visit.t("me-check-result")) }
            }
        }
    }
}

/// Draws the ways in which a scorer begins a hand. The script sends the chosen dealer back in `?dealer=`.
fn recording(scene: &Scene, number: i32) -> Result<Markup> {
    let Scene { visit, sitting, names, .. } = scene;
    let scorer = &sitting.scorer;
    let chosen = visit.request.query::<u8>("dealer")?.map(Seat).filter(|seat| seat.index() < names.len());
    let dealer = chosen.unwrap_or(scorer.next_dealer());
    let least = scorer.deal_blanks(dealer, Dealt::Least);
    let whole = scorer.deal_blanks(dealer, Dealt::Whole);
    let pack = scorer.pack();
    let way = |id, title: &str, blanks: Option<&Blanks>, sending: Sending, is_first: bool| {
        let (blanks, pack) = blanks.zip(pack.as_ref())?;
        Some(html! {
            @if blanks.blanks.is_empty() {
                button.primary[is_first] id=(id) type="button" data-sending=(<&str>::from(sending))
                    data-outline=(blanks.outline) { (visit.t("play-record")) }
            } @else {
                (Picker { id, title, blanks, pack, sending, is_open: false }.draw(visit, names))
            }
        })
    };
    Ok(html! {
        section.card.stack {
            h2 { (visit.say(say!("play-record-hand", number = number))) }
            div.field {
                label for="dealer" { (visit.t("field-dealer")) }
                select #dealer {
                    @for (seat, name) in names.iter().enumerate() {
                        option value=(seat) selected[seat == dealer.index()] { (name) }
                    }
                }
            }
            (way("deal-unseen", &visit.t("play-record"), least.as_ref(), Sending::Unseen, true).unwrap_or_default())
            (way("deal-whole", &visit.t("play-enter-deal"), whole.as_ref(), Sending::Deal, least.is_none()).unwrap_or_default())
        }
        details #shuffling .card {
            summary { (visit.t("play-without-cards")) }
            div.actions {
                button #deal type="button" data-send="deal" data-ask=(visit.t("play-deal-ask")) { (visit.t("play-deal-to-seats")) }
                button #deal-here type="button" data-send="deal" data-referee { (visit.t("play-deal-here")) }
            }
        }
    })
}
