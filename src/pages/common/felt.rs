//! Any game's table, as a replay and a live page both draw it: the seats, the middle, and the reader's own hand.

use std::fmt;

use maud::{Markup, html};

use super::{Visit, cards, figure};
use crate::rules::tableau::{Cell, Face, Fact, LastTrick, Place, Tableau, Zone, ZoneKind};
use crate::rules::{Points, Seat};
use crate::service::say;

/// The most backs that stand for another seat's hand, and for cards anywhere else.
const BACKS_IN_HAND: usize = 1;
const BACKS_SPREAD: usize = 13;

/// Something on the table that a move can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Card(Face),
    Number(u8),
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Piece::Card(card) => card.fmt(f),
            Piece::Number(number) => number.fmt(f),
        }
    }
}

impl Piece {
    pub fn all_in(zone: &Zone) -> impl Iterator<Item = Piece> {
        let tiles = zone.cells.iter().filter(|_| zone.kind == ZoneKind::Tiles);
        zone.cards.iter().map(|&card| Piece::Card(card)).chain(tiles.map(|cell| Piece::Number(cell.number)))
    }

    /// Draws a button that is raised if a move can be made with the piece. The others can be tapped for the reason.
    pub fn button(self, visit: &Visit, id: &str, is_raised: bool) -> Markup {
        html! {
            button.piece.raised[is_raised] id=(id) type="button" data-piece=(self)
                aria-disabled=[(!is_raised).then_some("true")] { (self.picture(visit)) }
        }
    }

    pub fn picture(self, visit: &Visit) -> Markup {
        match self {
            Piece::Card(card) => cards::face(visit, card),
            Piece::Number(number) => html! { span.number { (number) } },
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lies {
    InPlay,
    Beside,
    /// The cards are only counted.
    Away,
}

pub struct Felt<'a> {
    pub visit: &'a Visit,
    pub table: &'a Tableau,
    /// The players' names, by seat.
    pub names: &'a [String],
    pub sides: &'a [Vec<Seat>],
    pub totals: &'a [Points],
    pub dealer: Seat,
    /// The seat that is drawn nearest.
    pub own: Option<Seat>,
    /// The pieces that a move can be made with, or `None` if the reader makes no moves.
    pub raised: Option<&'a [Piece]>,
}

impl Felt<'_> {
    /// Draws the table, with `prompt` between the middle and the reader's own hand.
    pub fn draw(&self, prompt: Markup) -> Markup {
        let count = self.names.len() as u8;
        let first = self.own.map_or(0, |own| own.0 + 1);
        let others = (0..count).map(|step| Seat((first + step) % count)).filter(|&seat| Some(seat) != self.own);
        html! {
            div.felt.choosing-piece[self.raised.is_some_and(|raised| !raised.is_empty()) || self.has_no_card()] {
                div.seats { @for seat in others { (self.seat(seat)) } }
                (self.middle())
                (prompt)
                @if let Some(own) = self.own { (self.seat(own)) }
            }
        }
    }

    /// Returns whether the reader must answer cards on the table, and can with none of their own.
    pub fn has_no_card(&self) -> bool {
        let is_asked = self.own.is_some() && self.table.asks.iter().any(|ask| ask.seat == self.own);
        let holds_cards = self.zones().any(|zone| zone.kind == ZoneKind::Hand && zone.seat == self.own);
        let must_answer = self.lying(Lies::InPlay).any(|zone| zone.kind != ZoneKind::Spread);
        is_asked && holds_cards && must_answer && self.raised.is_some_and(<[Piece]>::is_empty)
    }

    fn name(&self, seat: Seat) -> Markup {
        html! { bdi { (self.names.get(seat.index()).map_or("", String::as_str)) } }
    }

    fn seat(&self, seat: Seat) -> Markup {
        let visit = self.visit;
        let side = self.sides.iter().position(|seats| seats.contains(&seat)).unwrap_or(0);
        let is_own = self.own == Some(seat);
        let is_partner = !is_own && self.own.is_some_and(|own| self.sides[side].contains(&own));
        let is_asked = self.table.asks.iter().any(|ask| ask.seat == Some(seat));
        let has_counter = self.table.zones.iter().flat_map(|zone| &zone.cells).any(|cell| !cell.seats.is_empty());
        let zones =
            Vec::from_iter(self.zones().filter(|zone| zone.seat == Some(seat) && zone.kind != ZoneKind::Played));
        let is_open = |zone: &&Zone| zone.columns.is_some() || (zone.kind == ZoneKind::Hand && zone.cards.len() > 2);
        let is_about = |fact: &&Fact| fact.seat == Some(seat) || fact.side.is_some_and(|it| it.index() == side);
        html! {
            div.plate.own[is_own].asked[is_asked].wide[zones.iter().any(is_open)] role="group"
                data-side=[(self.sides[side].len() > 1).then_some(side)] aria-label=(self.names[seat.index()]) {
                p.who {
                    @if has_counter { (counter(seat)) }
                    (self.name(seat))
                    b title=(visit.t("desk-total")) { (figure(self.totals[side])) }
                }
                div.zones { @for zone in &zones { (self.zone(zone)) } }
                ul.tags {
                    @if is_partner { li.partner { (visit.t("play-partner")) } }
                    @if seat == self.dealer { li { (visit.t("field-dealer")) } }
                    @for fact in self.table.facts.iter().filter(is_about) { (self.fact(fact)) }
                }
            }
        }
    }

    /// Returns the zones that have something to draw.
    fn zones(&self) -> impl Iterator<Item = &Zone> {
        self.table.zones.iter().filter(|zone| zone.count > 0 && zone.place != Place::Won)
    }

    /// Returns the zones of the middle that lie in this part of it.
    fn lying(&self, wanted: Lies) -> impl Iterator<Item = &Zone> {
        let has_tricks = self.table.last_trick.is_some() || self.table.zones.iter().any(is_open_trick);
        let lies = move |zone: &Zone| match (zone.kind, zone.place) {
            (ZoneKind::Out, _) => Lies::Away,
            (ZoneKind::Stock, _) | (_, Place::Turned | Place::Aside) => Lies::Beside,
            (_, Place::Talon | Place::Kitty) if has_tricks => Lies::Beside,
            _ => Lies::InPlay,
        };
        self.zones().filter(move |zone| (zone.seat.is_none() || zone.kind == ZoneKind::Played) && lies(zone) == wanted)
    }

    /// Returns whether the last trick still lies in the middle. The card that ended it would otherwise never be seen.
    pub fn shows_last_trick(&self) -> bool {
        self.lying(Lies::InPlay).next().is_none()
    }

    fn middle(&self) -> Markup {
        html! {
            ul.tags {
                @if let Some(trump) = self.table.trump {
                    li.trump { (self.visit.t("field-trump")) " " (cards::suit(self.visit, trump)) }
                }
                @for fact in self.table.facts.iter().filter(|it| it.seat.is_none() && it.side.is_none()) {
                    (self.fact(fact))
                }
                @for zone in self.lying(Lies::Away) { li { (zone.label) " " b { (zone.count) } } }
            }
            div.middle {
                @for zone in self.lying(Lies::Beside) { (self.zone(zone)) }
                div.zones {
                    @for zone in self.lying(Lies::InPlay) { (self.zone(zone)) }
                    @if let Some(last) = self.table.last_trick.as_ref().filter(|_| self.shows_last_trick()) {
                        (self.last_trick(last))
                    }
                }
            }
        }
    }

    pub fn last_trick(&self, last: &LastTrick) -> Markup {
        html! {
            div.last-trick {
                div.zones {
                    @for laid in last.cards.chunk_by(|a, b| b.seat.is_some() && (a.seat == b.seat || a.seat.is_none())) {
                        @let seat = laid[0].seat;
                        figure.zone.won[seat.is_some() && seat == last.winner]
                            data-kind=(if seat.is_some() { "played" } else { "pair" }) {
                            div.fan {
                                @for it in laid {
                                    span.piece {
                                        @match it.card {
                                            Some(card) => (cards::face(self.visit, card)),
                                            None => (cards::backs(self.visit, 1, 1)),
                                        }
                                    }
                                }
                            }
                            @if let Some(seat) = seat { figcaption { (self.name(seat)) } }
                        }
                    }
                }
                p { (self.visit.say(last.outcome().for_page(self.names, &[]))) }
            }
        }
    }

    fn fact(&self, fact: &Fact) -> Markup {
        html! {
            @let shown = String::from_iter(fact.cards.iter().map(Face::to_string));
            li data-fact=(<&str>::from(fact.id)) data-news=[(!shown.is_empty()).then_some(shown)] {
                (fact.label)
                @if let Some(suit) = fact.suit { " " (cards::suit(self.visit, suit)) }
                @if let Some(value) = fact.value { " " b { (figure(value)) } }
                @for &card in &fact.cards { " " (cards::face(self.visit, card)) }
            }
        }
    }

    fn zone(&self, zone: &Zone) -> Markup {
        let hidden = zone.count - zone.cards.len();
        let is_own = zone.seat.is_some() && zone.seat == self.own;
        let most_backs = match zone.kind {
            ZoneKind::Hand if !is_own => BACKS_IN_HAND,
            ZoneKind::Stock => 1,
            ZoneKind::Pile => 0,
            _ => BACKS_SPREAD,
        };
        let is_named = !matches!(zone.kind, ZoneKind::Hand | ZoneKind::Pair | ZoneKind::Dice | ZoneKind::Board);
        html! {
            figure.zone data-kind=(<&str>::from(zone.kind)) data-zone=(zone.id) aria-label=[(!is_named).then_some(&zone.label)] {
                @if zone.kind == ZoneKind::Dice {
                    div.dice { @for cell in &zone.cells { (cards::die(cell.number)) } }
                } @else if let Some(columns) = zone.columns {
                    (self.cells(zone, columns.into()))
                } @else {
                    div.fan {
                        @for (index, &card) in zone.cards.iter().enumerate() {
                            @let copy = zone.cards[..index].iter().filter(|&&other| other == card).count();
                            (self.piece(zone, Piece::Card(card), copy))
                        }
                        (cards::backs(self.visit, hidden, most_backs))
                    }
                }
                @if let Some(seat) = zone.seat.filter(|_| zone.kind == ZoneKind::Played) {
                    figcaption { (self.name(seat)) }
                } @else if is_named {
                    figcaption { (zone.label) @if zone.kind == ZoneKind::Pile { " " b { (zone.count) } } }
                }
            }
        }
    }

    /// Draws a piece. Its id stays the same from move to move, so that the keyboard keeps its place.
    fn piece(&self, zone: &Zone, piece: Piece, copy: usize) -> Markup {
        let is_movers = self.own.is_none() || zone.seat.is_none() || zone.seat == self.own;
        let is_raised = self.raised.is_some_and(|raised| raised.contains(&piece));
        if self.raised.is_some() && is_movers && (is_raised || zone.kind == ZoneKind::Hand) {
            let seat = zone.seat.map(|seat| seat.0.to_string()).unwrap_or_default();
            piece.button(self.visit, &format!("{}{seat}-{piece}-{copy}", zone.id), is_raised)
        } else {
            html! { span.piece { (piece.picture(self.visit)) } }
        }
    }

    fn cells(&self, zone: &Zone, columns: usize) -> Markup {
        let cell = |cell: &Cell| {
            html! {
                td.marked[cell.marked].special[cell.label.is_some()] {
                    @if zone.kind == ZoneKind::Tiles && !cell.marked {
                        (self.piece(zone, Piece::Number(cell.number), 0))
                    } @else {
                        (cell.number)
                    }
                    @if cell.marked && zone.kind != ZoneKind::Board { span.unseen { " " (self.visit.t("play-covered")) } }
                    @if let Some(label) = &cell.label { small { (label) } }
                    @for &seat in &cell.seats {
                        (counter(seat))
                        span.unseen { (self.visit.say(say!("play-stands-here", name = self.names[seat.index()].clone()))) }
                    }
                }
            }
        };
        html! { table.cells { @for row in zone.cells.chunks(columns.max(1)) { tr { @for it in row { (cell(it)) } } } } }
    }
}

fn counter(seat: Seat) -> Markup {
    html! { span.counter data-seat=(seat.0 % 6) aria-hidden="true" { (seat.0 + 1) } }
}

pub fn is_open_trick(zone: &Zone) -> bool {
    matches!(zone.kind, ZoneKind::Played | ZoneKind::Pair) && zone.count > 0
}
