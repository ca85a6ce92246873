//! The options.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The rules of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Options {
    /// The total that wins, the moment it is reached.
    #[schema(minimum = 1, maximum = 1000000000)]
    pub target: i64,
    /// Taking the jack of trumps in a trick scores a point.
    pub jack_point: bool,
    /// Whether a trump is forced on a seat that cannot follow, or is allowed at any time.
    pub follow: Follow,
    /// How a refused beg finds new trumps: by turning cards, or by dealing three more each before every turn.
    pub refusal: Refusing,
    /// Whether a turned jack scores for the dealer only if the eldest stands, or as soon as it shows.
    pub turned_jack: TurnedJack,
    /// Who scores Game when the card points are level.
    pub game_tie: GameTie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Follow {
    SuitElseTrump,
    SuitOrTrump,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Refusing {
    Turn,
    Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TurnedJack {
    OnStand,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameTie {
    Nobody,
    Eldest,
}

impl Options {
    pub(super) const SEVEN_UP: Options = Options {
        target: 7,
        jack_point: true,
        follow: Follow::SuitOrTrump,
        refusal: Refusing::Run,
        turned_jack: TurnedJack::Always,
        game_tie: GameTie::Eldest,
    };
}

impl Default for Options {
    fn default() -> Options {
        Options {
            target: 49,
            jack_point: false,
            follow: Follow::SuitElseTrump,
            refusal: Refusing::Turn,
            turned_jack: TurnedJack::OnStand,
            game_tie: GameTie::Nobody,
        }
    }
}
