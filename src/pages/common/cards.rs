//! Cards and dice, drawn with the page's own SVG and `cards.css`.

use maud::{Markup, PreEscaped, html};

use super::Visit;
use crate::rules::tableau::{Face, Rank, Suit};
use crate::service::say;

/// Draws the shapes that the cards refer to. A page that has cards needs it once.
pub fn shapes() -> Markup {
    PreEscaped(include_str!("card_shapes.svg").to_owned())
}

fn shape(class: &str, name: &str) -> Markup {
    html! { svg class=(class) { use href={ "#shape-" (name) } {} } }
}

pub fn face(visit: &Visit, card: Face) -> Markup {
    let suit = card.suit_letter();
    let is_court = matches!(card.rank, Rank::King | Rank::Queen | Rank::Jack);
    html! {
        span.face data-suit=(suit) role="img" aria-label=(visit.say(card.spoken())) {
            b { (visit.say(card.index())) }
            (shape("pip", suit))
            @if is_court { (shape("figure court", card.rank.letter())) } @else { (shape("figure", suit)) }
        }
    }
}

/// Draws a suit's sign on a blank card's ground, so that it reads on any colour.
pub fn suit(visit: &Visit, suit: Suit) -> Markup {
    html! {
        span.suit data-suit=(suit.letter()) role="img" aria-label=(visit.say(suit.name())) {
            (shape("pip", suit.letter()))
        }
    }
}

/// Draws cards that lie face down. Past `most`, their number stands for the rest.
pub fn backs(visit: &Visit, count: usize, most: usize) -> Markup {
    html! {
        @if count > 0 {
            span.backs role="img" aria-label=(visit.say(say!("play-face-down", count = count))) {
                @for index in 1..=count.min(most) {
                    span.cover { @if index == most && count > most { b { (count) } } }
                }
            }
        }
    }
}

pub fn die(number: u8) -> Markup {
    // Each pair of pips is there from that number up.
    const PAIRS: [(u8, u8, u8); 3] = [(2, 3, 3), (4, 9, 3), (6, 3, 6)];
    html! {
        svg.die viewBox="0 0 12 12" role="img" aria-label=(number) {
            @if number % 2 == 1 { circle cx="6" cy="6" r="1.1" {} }
            @for (_, x, y) in PAIRS.into_iter().filter(|pair| number >= pair.0) {
                circle cx=(x) cy=(y) r="1.1" {}
                circle cx=(12 - x) cy=(12 - y) r="1.1" {}
            }
        }
    }
}
