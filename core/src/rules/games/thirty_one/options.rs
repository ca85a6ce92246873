//! The options.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// How many hands a match for `wins` lasts. If null, one for each player.
    #[schema(minimum = 1, maximum = 1000)]
    pub hands: Option<u16>,
    /// Whether three of one suit or rank beat every other hand, or value alone decides.
    pub hand_value: HandValue,
    /// With `draw_first` a card is turned to start the pile, and a card from the stock may be discarded at once.
    pub turn_order: TurnOrder,
    /// Whether a player may keep their hand after a knock.
    pub last_turn: LastTurn,
    /// Whether the best hand scores a point, or the worst loses a life.
    pub scoring: Scoring,
    /// How many lives each player starts with.
    #[schema(minimum = 1, maximum = 50)]
    pub lives: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HandValue {
    ThreeSuited,
    BestSuit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TurnOrder {
    DiscardFirst,
    DrawFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LastTurn {
    MustExchange,
    MayStand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    Wins,
    Lives,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            hands: None,
            hand_value: HandValue::ThreeSuited,
            turn_order: TurnOrder::DiscardFirst,
            last_turn: LastTurn::MustExchange,
            scoring: Scoring::Wins,
            lives: 3,
        }
    }
}

impl Options {
    pub(super) fn scat() -> Options {
        Options {
            hand_value: HandValue::BestSuit,
            turn_order: TurnOrder::DrawFirst,
            last_turn: LastTurn::MayStand,
            scoring: Scoring::Lives,
            ..Options::default()
        }
    }
}
