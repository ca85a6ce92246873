//! A deal or a move of chance, which the scorer at a real table fills in by tapping the pack.

use maud::{Markup, html};

use crate::pages::common::felt::Piece;
use crate::pages::common::{Visit, cards};
use crate::rules::tableau::{BlankKind, Blanks, Pack, Suit};

const NUMBERS_IN_A_ROW: usize = 10;

/// What the filled blanks are sent as.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Sending {
    Deal,
    /// A deal without the hands.
    Unseen,
    Move,
}

/// Draws every piece of the pack, each suit in a row. They never move, so a scorer's thumb learns where they are.
pub fn grid(visit: &Visit, pack: &Pack, draw: impl Fn(Piece) -> Markup) -> Markup {
    let rows: Vec<Vec<Piece>> = match pack {
        Pack::Cards(cards) => cards
            .chunk_by(|a, b| a.suit == b.suit)
            .map(|suit| suit.iter().copied().map(Piece::Card).collect())
            .collect(),
        Pack::Numbers(numbers) => {
            Vec::from_iter(numbers.clone().map(Piece::Number)).chunks(NUMBERS_IN_A_ROW).map(Vec::from).collect()
        }
    };
    html! {
        div.pack role="group" aria-label=(visit.t("play-pack")) {
            @for row in rows { div { @for piece in row { (draw(piece)) } } }
        }
    }
}

pub struct Picker<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub blanks: &'a Blanks,
    pub pack: &'a Pack,
    pub sending: Sending,
    pub is_open: bool,
}

impl Picker<'_> {
    pub fn draw(&self, visit: &Visit, names: &[String]) -> Markup {
        let Picker { id, title, blanks, pack, sending, is_open } = *self;
        let value = |text: String, picture| html! { button.piece type="button" data-value=(text) { (picture) } };
        html! {
            details.blanks id=(id) open[is_open] data-outline=(blanks.outline) data-sending=(<&str>::from(sending)) {
                summary { (title) }
                ol {
                    @for blank in &blanks.blanks {
                        li data-pointer=(blank.pointer) data-kind=(<&str>::from(blank.kind)) data-length=[blank.length] {
                            button.blank type="button" { span { (visit.say(blank.label.for_page(names, &[]))) } " " small {} }
                            div.filled {}
                        }
                    }
                }
                div.felt.keys {
                    p.current aria-live="polite" {}
                    div data-for="pieces" { (grid(visit, pack, |piece| value(piece.to_string(), piece.picture(visit)))) }
                    @if blanks.blanks.iter().any(|blank| blank.kind == BlankKind::Suit) {
                        div.pack data-for="suit" {
                            div { @for suit in Suit::ALL { (value(suit.letter().to_owned(), cards::suit(visit, suit))) } }
                        }
                    }
                    div.actions {
                        button type="button" data-erase { (visit.t("play-erase")) }
                        button.primary type="button" data-complete disabled { (visit.t("play-complete")) }
                    }
                }
            }
        }
    }
}
