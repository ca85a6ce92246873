//! A move that has been made, as a line of a list.

use maud::{Markup, html};

use super::Visit;
use crate::rules::tableau::Voice;
use crate::rules::{Json, Rules};

/// Draws who made the move and what it was. A screen reader hears the cards' names in place of their signs.
pub fn move_words(visit: &Visit, game: &dyn Rules, names: &[String], made: &Json, is_forced: bool) -> Markup {
    let Some(phrase) = game.phrase(made) else { return html! {} };
    let [written, spoken] = [Voice::Written, Voice::Spoken].map(|voice| phrase.words(voice, names, visit.language()));
    html! {
        @if let Some(name) = phrase.seat.and_then(|seat| names.get(seat.index())) { bdi { (name) } (visit.colon()) }
        @if written == spoken { b { (written) } } @else { b aria-hidden="true" { (with_red_suits(&written)) } span.unseen { (spoken) } }
        @if is_forced { " " span.badge.warn { (visit.t("play-forced")) } }
    }
}

pub fn with_red_suits(words: &str) -> Markup {
    const RED: [char; 2] = ['♥', '♦'];
    html! {
        @for piece in words.split_inclusive(RED) {
            @let plain = piece.trim_end_matches(RED);
            (plain)
            @if plain != piece { span.red { (piece[plain.len()..]) } }
        }
    }
}
