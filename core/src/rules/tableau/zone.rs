//! The places on a table, and what is in them.

use serde::Serialize;
use strum::{EnumIter, IntoStaticStr};
use utoipa::ToSchema;

use super::Face;
use crate::rules::Seat;
use crate::rules::parts::CardSet;
use crate::text::{Language, Message};

/// A place that holds cards, dice or pieces.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Zone {
    /// What the zone is. With `seat` it is unique: where there would be two, the second ends in `_2`.
    #[schema(example = "hand")]
    pub id: String,
    #[schema(example = "Hand")]
    pub label: String,
    pub kind: ZoneKind,
    /// The seat that the zone belongs to, if any.
    pub seat: Option<Seat>,
    /// How many cards or cells it holds, seen or not.
    #[schema(example = 7)]
    pub count: usize,
    /// Those of its cards that the reader sees, in the order to draw them.
    #[schema(value_type = Vec<String>, example = json!(["AS", "TH"]))]
    pub cards: Vec<Face>,
    /// What a zone without cards holds, row by row.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub cells: Vec<Cell>,
    /// How many cells make a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u32>)]
    pub columns: Option<u8>,
    #[serde(skip)]
    pub place: Place,
}

/// How a zone is drawn.
///
/// - `hand`: the cards that a seat holds.
/// - `played`: one seat's card in the open trick.
/// - `pair`: an attack, and then the card that beat it.
/// - `spread`: cards side by side.
/// - `pile`: cards face up, of which the last listed is on top.
/// - `stock`: cards face down. One that is listed lies face up under them.
/// - `out`: cards that have left play.
/// - `dice`, `tiles`, `board`, `ticket`: `cells`, not cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ZoneKind {
    Hand,
    Played,
    Pair,
    Spread,
    Pile,
    Stock,
    Out,
    Dice,
    Tiles,
    Board,
    Ticket,
}

/// What a zone is. Its words are `zone-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Place {
    Hand,
    Trick,
    Bout,
    Talon,
    Kitty,
    /// What one seat has put aside, face down.
    Aside,
    Turned,
    Drawn,
    Table,
    Pile,
    Pig,
    Store,
    Stock,
    /// A seat's own cards, which it turns up one by one.
    Packet,
    Won,
    Discards,
    Undealt,
    Dice,
    Tiles,
    Board,
    Called,
    Ticket,
}

impl Place {
    fn kind(self) -> ZoneKind {
        match self {
            Place::Hand => ZoneKind::Hand,
            Place::Trick => ZoneKind::Played,
            Place::Bout => ZoneKind::Pair,
            Place::Talon | Place::Kitty | Place::Aside | Place::Turned | Place::Drawn | Place::Table => {
                ZoneKind::Spread
            }
            Place::Pile | Place::Pig | Place::Store => ZoneKind::Pile,
            Place::Stock | Place::Packet => ZoneKind::Stock,
            Place::Won | Place::Discards | Place::Undealt => ZoneKind::Out,
            Place::Dice => ZoneKind::Dice,
            Place::Tiles => ZoneKind::Tiles,
            Place::Board | Place::Called => ZoneKind::Board,
            Place::Ticket => ZoneKind::Ticket,
        }
    }

    pub fn message(self) -> Message {
        Message::new(format!("zone-{}", <&str>::from(self)))
    }
}

/// A die, a tile, a square of a board or a number on a ticket.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Cell {
    #[schema(value_type = u32, example = 6)]
    pub number: u8,
    /// Whether the tile is shut, or the number has been called.
    pub marked: bool,
    /// The name of a square that has a rule of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The seats whose pieces stand on the square.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub seats: Vec<Seat>,
    #[serde(skip)]
    pub square: Option<Square>,
}

/// A square that has a rule of its own. Its words are `square-<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Square {
    Start,
    Goose,
    Bridge,
    Inn,
    Well,
    Maze,
    Prison,
    Death,
    Goal,
}

impl Square {
    pub fn message(self) -> Message {
        Message::new(format!("square-{}", <&str>::from(self)))
    }
}

impl Cell {
    pub(crate) fn new(number: u8, marked: bool) -> Cell {
        Cell { number, marked, ..Cell::default() }
    }
}

impl Zone {
    /// Makes a zone of this many cards, of which none is seen.
    pub(crate) fn closed(place: Place, count: usize) -> Zone {
        let (id, label) = Default::default();
        Zone { id, label, kind: place.kind(), seat: None, count, cards: vec![], cells: vec![], columns: None, place }
    }

    /// Makes a zone of cards that are all seen, in this order.
    pub(crate) fn open(place: Place, cards: impl IntoIterator<Item: Into<Face>>) -> Zone {
        let zone = Zone::closed(place, 0).showing(cards);
        Zone { count: zone.cards.len(), ..zone }
    }

    pub(crate) fn seen_if(is_seen: bool, place: Place, cards: CardSet) -> Zone {
        if is_seen { Zone::open(place, Face::sorted(cards)) } else { Zone::closed(place, cards.len()) }
    }

    /// Makes a face-up pile of which only the top few cards are seen. The last of `cards` is on top.
    pub(crate) fn topped(place: Place, cards: &[impl Copy + Into<Face>], seen: usize) -> Zone {
        Zone::closed(place, cards.len()).showing(cards[cards.len().saturating_sub(seen)..].iter().copied())
    }

    pub(crate) fn of_cells(place: Place, columns: u8, cells: impl IntoIterator<Item = Cell>) -> Zone {
        let cells = Vec::from_iter(cells);
        Zone { columns: Some(columns), count: cells.len(), cells, ..Zone::closed(place, 0) }
    }

    pub(crate) fn dice(faces: &[u8]) -> Zone {
        Zone::of_cells(Place::Dice, 2, faces.iter().map(|&face| Cell::new(face, false)))
    }

    /// States which of the zone's cards are seen.
    pub(crate) fn showing(self, cards: impl IntoIterator<Item: Into<Face>>) -> Zone {
        Zone { cards: cards.into_iter().map(Into::into).collect(), ..self }
    }

    pub(crate) fn of(self, seat: Seat) -> Zone {
        Zone { seat: Some(seat), ..self }
    }

    /// Returns the zone unless it is empty, for a place that most hands never have.
    pub(crate) fn if_any(self) -> Option<Zone> {
        (self.count > 0).then_some(self)
    }
}

/// Gives each zone its id, and it and its squares their labels.
pub(super) fn name(zones: &mut [Zone], language: Language) {
    for index in 0..zones.len() {
        let (earlier, [zone, ..]) = zones.split_at_mut(index) else { break };
        let name = <&str>::from(zone.place);
        zone.id = match earlier.iter().filter(|other| (other.place, other.seat) == (zone.place, zone.seat)).count() {
            0 => name.to_owned(),
            before => format!("{name}_{}", before + 1),
        };
        let same = earlier.last().filter(|other| other.place == zone.place);
        zone.label = same.map_or_else(|| zone.place.message().words(language), |other| other.label.clone());
        for cell in &mut zone.cells {
            cell.label = cell.square.map(|square| square.message().words(language));
        }
    }
}
