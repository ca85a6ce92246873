//! Damka: a lead is of one suit, and nothing beats the queen of spades.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::Table;
use crate::rules::parts::volley::{self, Lead, Terms, Volleys};
use crate::rules::parts::{Card, CardSet, Rank, Suit, fool_game, fool_options};

/// A hand in play.
pub type Hand = volley::Hand<Damka>;

fool_game!(Damka, "damka", 2..=6);

fool_options! {
    /// What a defender who takes picks up: the unbeaten cards, or all that is on the table.
    take: Take = Take::Unbeaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Take {
    Unbeaten,
    All,
}

impl Volleys for Damka {
    fn terms(table: Table<Options>) -> Terms {
        Terms {
            pack: CardSet::pack(36),
            hand_size: 6,
            lead: Lead::Suit,
            unbeatable: Card::new(Rank::Queen, Suit::Spades).into(),
            takes_all: table.options.take == Take::All,
            refills: true,
            move_limit: table.options.move_limit,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::Seat;
    use crate::rules::kit::Example;
    use crate::rules::kit::piles::{card, shedding};

    #[test]
    fn nothing_beats_the_queen_of_spades() {
        let deal = json!({"hands": "QS 7S 9S 6H 8D KC / AS 8S 6D 7D TH JC", "trump_card": "9D", "stock": "…"});
        let taken = |take| {
            Example::new("damka", 2)
                .options(json!({"take": take}))
                .deal(CardSet::pack(36), deal.clone())
                .moves("!illegal_card 0 lead [7S 6H], 0 lead [7S 9S QS], 1 beat 8S 7S")
                .moves("!illegal_card 1 beat AS QS, !illegal_card 1 beat 6D QS, 1 beat AS 9S, 1 take")
                .view("/hands/0/cards", json!(["KS", "JS", "TS", "6H", "8D", "KC"]))
                .waits_for([0])
        };
        taken("unbeaten").view("/hands/1/cards", json!(["QS", "6S", "TH", "7D", "6D", "JC"]));
        taken("all").view("/hands/1/count", json!(9));
    }

    #[test]
    fn a_lead_is_no_longer_than_the_defenders_hand() {
        let table = Table { seats: 2, dealer: Seat(1), options: &Options::default() };
        Example::new("damka", 2)
            .position(Hand::new(table, shedding("QS 6S / AD", ""), card("6D")))
            .moves("!illegal_move 0 lead [QS 6S], 0 lead [QS], 1 take, 0 lead [6S], 1 beat QS 6S")
            .ends_in(json!({"fool": 1}));
    }
}
