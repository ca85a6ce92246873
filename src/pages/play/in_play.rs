//! The parts of the card table while a hand is in play.

use maud::{Markup, html};

use super::choices::Choices;
use super::view::Scene;
use crate::model::Time;
use crate::pages::common::felt::Felt;
use crate::pages::common::{move_words, together};
use crate::rules::Viewer;
use crate::rules::tableau::{Ask, Due};
use crate::service::matches::play::sitting::SeenHand;
use crate::service::say;

pub fn draw(scene: &Scene, hand: &SeenHand) -> Markup {
    let choices = Choices::of(scene, hand);
    let raised = choices.raised();
    let felt = Felt {
        raised: (hand.viewer != Viewer::Spectator).then_some(&raised),
        ..scene.felt(&hand.play.table, hand.play.dealer, hand.viewer)
    };
    html! {
        div #felt data-live { (felt.draw(prompt(scene, hand, &felt, &choices))) }
        div #between data-live { @if let Some(key) = caution(scene, hand, &choices) { p.notice.warn { (scene.visit.t(key)) } } }
        div #choices data-live { (choices.draw()) }
        div #clock .actions data-live { (clock(scene, hand)) }
        div #story .stack data-live { (story(scene, hand, &felt)) }
    }
}

/// Returns the key of what the reader should know about this hand, if anything.
fn caution(scene: &Scene, hand: &SeenHand, choices: &Choices) -> Option<&'static str> {
    let is_shut_out = hand.viewer == Viewer::Spectator && hand.play.has_referee && scene.sitting.may_play;
    let cautions = [(choices.is_at_dead_end(), "play-dead-end"), (is_shut_out, "play-other-referee")];
    cautions.into_iter().find_map(|(holds, key)| holds.then_some(key))
}

/// Says what is asked of whom. Once it is the reader's turn, the others' do not matter.
fn prompt(scene: &Scene, hand: &SeenHand, felt: &Felt, choices: &Choices) -> Markup {
    let visit = scene.visit;
    let asks = &hand.play.table.asks;
    let own = asks.iter().find(|ask| ask.seat.map(Viewer::Seat) == Some(hand.viewer));
    // What is asked tells the others nothing of a seat's cards, but the seat itself can be told more.
    let what = |ask: &Ask| match ask.id {
        Due::PlayOrDraw | Due::PlayOrPass if choices.are_all_pieces() => visit.say(Due::Play.message()),
        Due::PlayOrDraw | Due::PlayOrPass | Due::Defend | Due::ThrowIn if felt.has_no_card() => visit.t("play-no-card"),
        _ => ask.label.clone(),
    };
    let line = |asks: &[Ask]| {
        let who = together(asks.iter().filter_map(|ask| ask.seat).map(|seat| &scene.names[seat.index()]));
        html! { @if !who.is_empty() { bdi { (who) } (visit.colon()) } (asks[0].label) }
    };
    html! {
        p #prompt .prompt.yours[own.is_some()] tabindex="-1" {
            span {
                @match own {
                    Some(ask) => (visit.say(say!("play-your-turn", what = what(ask)))),
                    None => @for (index, alike) in asks.chunk_by(|a, b| a.id == b.id).enumerate() {
                        @if index > 0 { " · " }
                        (line(alike))
                    },
                }
            }
        }
    }
}

/// Draws the time that is left, which the script counts down, and the button that it then shows.
fn clock(scene: &Scene, hand: &SeenHand) -> Markup {
    let visit = scene.visit;
    let Some(deadline) = hand.play.deadline else { return html! {} };
    // The phone's own clock may be wrong, so it is told a span and not a time.
    let left = (deadline.microseconds() - Time::now().microseconds()).max(0) / 1000;
    let late = together(hand.may_force.iter().map(|seat| &scene.names[seat.index()]));
    html! {
        p.clock { (visit.t("hall-time-left")) " " b role="timer" data-left=(left) {} }
        @if !late.is_empty() {
            button #force type="button" data-send="force" hidden { (visit.say(say!("play-force", name = late))) }
        }
    }
}

fn story(scene: &Scene, hand: &SeenHand, felt: &Felt) -> Markup {
    let Scene { visit, game, names, .. } = scene;
    let table = &hand.play.table;
    html! {
        @if hand.play.has_referee && !hand.play.unseen && matches!(hand.viewer, Viewer::Seat(_)) {
            p.notice.warn { (visit.t("play-has-referee")) }
        }
        section.card {
            div.heading {
                h2 { (visit.t("play-moves")) }
                @if hand.may_undo { button #undo .small type="button" data-send="undo" { (visit.t("play-undo")) } }
            }
            @if let Some(last) = table.last_trick.as_ref().filter(|_| !felt.shows_last_trick()) {
                div.felt.aside {
                    h3 { (visit.t(if last.is_bout() { "play-last-bout" } else { "play-last-trick" })) }
                    (felt.last_trick(last))
                }
            }
            @if hand.recent.is_empty() { p.muted { (visit.t("play-no-moves")) } }
            ol.moves reversed start=[hand.recent.last().map(|made| made.number)] {
                @for made in hand.recent.iter().rev() {
                    @let was_late = made.forced && made.seat().map(Viewer::Seat) == Some(hand.viewer);
                    li data-move-number=(made.number) data-own-forced[was_late] {
                        (move_words(visit, *game, names, &made.r#move, made.forced))
                    }
                }
            }
        }
    }
}
