//! Navalka: beat the top card of the pile, and pile another on it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::piling::{self, Piling, Terms};
use crate::rules::parts::{
    Card, CardSet, DealCheck, FoolSummary, Hands, PerSeat, Shedding, Shuffled, Suit, fool_game, fool_options,
};
use crate::rules::{Code, Refusal, Rng, Seat, Table};

const PACK: CardSet = CardSet::pack(36);
const CLOSED_HAND: usize = 5;

/// A hand in play.
pub type Hand = piling::Hand<Navalka>;

fool_game!(Navalka, "navalka", 2..=6, "draw" => |field| field.only_if("form", [Form::Closed]));

fool_options! {
    /// The `closed` game has a stock, and a take is of the whole pile. The `open` game deals every card, and a take
    /// is of the top card.
    form: Form = Form::Closed,
    /// Whether a seat draws as many cards as it has played, or only up to five.
    draw: Draw = Draw::AsPlayed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Closed,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Draw {
    AsPlayed,
    ToFive,
}

/// The cards as dealt.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The cards dealt to each seat. In the open game every hand must hold a trump.
    pub hands: Vec<Vec<Card>>,
    /// In the closed game, the other cards, top first.
    #[serde(default)]
    pub stock: Vec<Card>,
    /// The trump suit, which was found by a cut.
    pub trump_suit: Suit,
}

impl Options {
    fn terms(&self, seats: u8, trump: Suit) -> Terms {
        Terms {
            trumps: PerSeat::filled(seats, trump),
            takes_all: self.form == Form::Closed,
            refill_to: (self.draw == Draw::ToFive).then_some(CLOSED_HAND),
            ends_at_first_out: false,
        }
    }
}

fn dealt_to(seat: Seat, table: Table<Options>) -> usize {
    let seats = usize::from(table.seats);
    match table.options.form {
        Form::Closed => CLOSED_HAND,
        Form::Open if seat == table.eldest() => PACK.len().div_ceil(seats),
        Form::Open => PACK.len() / seats,
    }
}

impl Deal {
    /// Returns the first seat with no trump in an open game, which must then be dealt again.
    fn without_trumps(&self, options: &Options) -> Option<Seat> {
        let lacks_trumps = |hand: &Vec<Card>| hand.iter().all(|card| card.suit() != self.trump_suit);
        self.hands.iter().position(lacks_trumps).filter(|_| options.form == Form::Open).map(|seat| Seat(seat as u8))
    }
}

impl Piling for Navalka {
    type Deal = Deal;

    const PACK: CardSet = PACK;

    fn shuffle(table: Table<Options>, rng: &mut Rng) -> Deal {
        loop {
            let mut pack = Shuffled::new(PACK, rng);
            let hands = pack.hands(table.seats, |seat| dealt_to(seat, table));
            let deal = Deal { hands, stock: pack.rest(), trump_suit: Suit::ALL[rng.below(Suit::ALL.len())] };
            if deal.without_trumps(table.options).is_none() {
                return deal;
            }
        }
    }

    fn begin(table: Table<Options>, deal: &Deal) -> Result<(Shedding, Terms), Refusal> {
        let mut check = DealCheck::new(PACK);
        let hands: Hands = check.hands("/hands", &deal.hands, table.seats, |seat| dealt_to(seat, table))?;
        check.rest("/stock", &deal.stock)?;
        if let Some(seat) = deal.without_trumps(table.options) {
            let refusal = Code::BadDeal.because("navalka-no-trump").with("seat", seat);
            return Err(refusal.under(format!("/hands/{}", seat.0)));
        }
        let terms = table.options.terms(table.seats, deal.trump_suit);
        Ok((Shedding::new(hands, &deal.stock, table.options.move_limit), terms))
    }

    fn summary(cards: &Shedding, _: &Terms) -> FoolSummary {
        cards.fool()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::kit::Example;
    use crate::rules::kit::piles::shedding;

    #[test]
    fn the_closed_game_draws_and_takes_the_whole_pile() {
        let hands = "6S 7H 8C 9C TC / 9S KH 6D JC QC / 7S 8S 8H 9H AC";
        let taken = |draw| {
            Example::new("navalka", 3)
                .options(json!({"draw": draw}))
                .deal(PACK, json!({"hands": hands, "stock": "…", "trump_suit": "D"}))
                .moves("0 lead 6S, 1 beat 9S, !wrong_phase 1 take, 1 pile KH, !illegal_card 2 beat AC, 2 take")
                .view("/hands/0/cards", json!(["AS", "7H", "TC", "9C", "8C"]))
                .view("/hands/1/cards", json!(["KS", "QS", "6D", "QC", "JC"]))
                .view("/hands/2/count", json!(8))
                .waits_for([0])
                .moves("0 lead 8C, 1 beat JC, 1 pile QC, 2 beat AC, 2 pile 6S")
        };
        taken("as_played").view("/hands/2/count", json!(8));
        taken("to_five").view("/hands/2/count", json!(6));
    }

    #[test]
    fn the_open_game_takes_only_the_top_card() {
        let terms = Options { form: Form::Open, ..Options::default() }.terms(3, Suit::Diamonds);
        Example::new("navalka", 3)
            .position(Hand::new(shedding("6S 7H / 9S KH / 8H AC", ""), terms, Seat(0)))
            .moves("0 lead 6S, 1 beat 9S, 1 pile KH, 2 take, 0 lead 7H")
            .view("/hands/2/cards", json!(["KH", "8H", "AC"]))
            .ends_in(json!({"fool": 2}));
    }

    #[test]
    fn an_open_deal_gives_everyone_a_trump() {
        let deal = json!({"hands": PACK.to_vec().chunks(18).collect::<Vec<_>>(), "trump_suit": "S"});
        let open = Example::new("navalka", 2).options(json!({"form": "open"}));
        open.refuses_record(Some(deal), "", Code::BadDeal, "/deal/hands/1");
    }
}
