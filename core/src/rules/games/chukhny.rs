//! Chukhny: each card must be one rank above the last.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    Card, CardSet, DealCheck, FoolSummary, Hands, Rank, SeatSet, SeenCards, Shedding, Shuffled, Whereabouts,
    check_held, fool_game, fool_options, listed_number,
};
use crate::rules::tableau::{self, Due, Tableau};
use crate::rules::{Code, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

fool_game!(Chukhny, "chukhny", 2..=15);

fool_options! {
    /// The number of cards in the pack.
    pack: Pack = Pack(36),
}

listed_number!(Pack: 36, 52);

/// The cards as laid out. Nobody starts with any.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The card that begins the pile.
    pub start_card: Card,
    /// The other cards, top first.
    pub stock: Vec<Card>,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Puts a card on the pile, which a seat must do if it can.
    Play {
        /// A card one rank above the top card, or any card if there is no pile.
        card: Card,
    },
    /// Takes one card from the stock, and stays on turn.
    Draw,
    /// With no stock left, picks up the top card. The rest of the pile is discarded.
    Take,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The seats that have not gone out.
    active: SeatSet,
    /// How many cards are left to draw.
    stock: usize,
    /// The seat on turn.
    turn: Seat,
    /// The pile's top card; null after a take.
    top: Option<Card>,
    /// The rank that must be played next; null if there is no pile.
    needed: Option<Rank>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pack: Pack,
    /// The hands, the stock and the discards. A covered card never comes back, so it goes straight to the discards.
    cards: Shedding,
    top: Option<Card>,
    turn: Seat,
}

impl Hand {
    fn needed(&self) -> Option<Rank> {
        let ranks = &Rank::ALL[..usize::from(self.pack.0 / 4)];
        let top = self.top?.rank();
        ranks.iter().rev().find(|&&rank| rank > top).or(ranks.last()).copied()
    }

    fn playable(&self) -> CardSet {
        let hand = self.cards.hands[self.turn];
        self.needed().map_or(hand, |rank| hand.in_rank(rank))
    }

    /// Returns the one move that is left to a seat that cannot play.
    fn last_resort(&self) -> Action {
        if self.cards.stock_size() > 0 { Action::Draw } else { Action::Take }
    }

    fn play(&mut self, card: Card) -> Result<(), Refusal> {
        check_held(self.turn, self.cards.hands[self.turn], card)?;
        if let Some(rank) = self.needed().filter(|&rank| rank != card.rank()) {
            return Err(Code::IllegalCard.because("chukhny-wrong-rank").with("card", card).with("rank", rank));
        }
        self.cards.lay(self.turn, card);
        self.cards.discards |= CardSet::from_iter(self.top.replace(card));
        self.end_turn();
        Ok(())
    }

    fn take(&mut self) {
        self.cards.hands[self.turn] |= CardSet::from_iter(self.top.take());
        self.end_turn();
    }

    fn end_turn(&mut self) {
        if self.cards.stock_size() == 0 {
            self.cards.drop_empty();
        }
        self.turn = self.cards.still_in.after(self.turn);
    }
}

impl Play for Hand {
    type Game = Chukhny;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Chukhny, _: Table<Options>, _: &Tally) {}

    fn pack(table: Table<Options>) -> tableau::Pack {
        CardSet::pack(table.options.pack.0).into()
    }

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        let mut stock = Shuffled::new(CardSet::pack(table.options.pack.0), rng).rest();
        Deal { start_card: stock.swap_remove(0), stock }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        let Options { pack, move_limit, .. } = *table.options;
        let mut check = DealCheck::new(CardSet::pack(pack.0));
        let top = Some(check.card("/start_card", deal.start_card)?);
        check.rest("/stock", &deal.stock)?;
        let cards = Shedding::new(Hands::filled(table.seats, CardSet::EMPTY), &deal.stock, move_limit);
        Ok(Hand { pack, cards, top, turn: table.eldest() })
    }

    fn is_over(&self) -> bool {
        self.cards.still_in.is_over()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        legal.extend(self.turn, self.playable().iter().map(|card| Action::Play { card }));
        legal.extend(self.turn, self.playable().is_empty().then(|| self.last_resort()));
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.cards.check_turn(seat, self.turn)?;
        match (*action, self.last_resort()) {
            (Action::Play { card }, _) => self.play(card)?,
            _ if !self.playable().is_empty() => {
                return Err(Code::IllegalMove.because("chukhny-must-play").with("seat", seat));
            }
            (Action::Draw, Action::Draw) => _ = self.cards.draw(seat, 1),
            (Action::Take, Action::Take) => self.take(),
            (Action::Draw, _) => return Err(Code::IllegalMove.because("chukhny-must-take")),
            (Action::Take, _) => return Err(Code::IllegalMove.because("chukhny-must-draw")),
        }
        self.cards.still_in.count_move();
        Ok(())
    }

    fn summary(&self) -> Result<FoolSummary, Refusal> {
        Ok(self.cards.fool())
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.cards.hands, viewer),
            active: self.cards.still_in.seats,
            stock: self.cards.stock_size(),
            turn: self.turn,
            top: self.top,
            needed: self.needed(),
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let due = if self.top.is_some() { Due::PlayOrDraw } else { Due::Lead };
        self.cards.table(viewer, None).zone(self.cards.pile_under(self.top)).due(due)
    }

    fn cards(&self) -> Whereabouts {
        self.cards.whereabouts(self.top)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::kit::Example;
    use crate::rules::kit::piles::{card, shedding};

    fn position(pack: u8, hands: &str) -> Example {
        let hand = Hand { pack: Pack(pack), cards: shedding(hands, ""), top: Some(card("KH")), turn: Seat(0) };
        Example::new("chukhny", 3).position(hand)
    }

    #[test]
    fn a_seat_draws_until_it_can_play() {
        Example::new("chukhny", 2)
            .deal(CardSet::pack(36), json!({"start_card": "7H", "stock": "KD 8S 9C …"}))
            .moves("0 draw, !illegal_card 0 play KD, !illegal_move 0 take, 0 draw, !illegal_move 0 draw, 0 play 8S")
            .moves("1 draw, 1 play 9C")
            .view("/hands/1/count", json!(0))
            .view("/active", json!([0, 1]));
    }

    #[test]
    fn the_lowest_rank_follows_an_ace() {
        position(36, "AS 9D / 6C / 8H TD")
            .moves("0 play AS, 1 play 6C, !illegal_card 2 play 8H, !illegal_move 2 draw, 2 take, 0 play 9D")
            .view("/hands/2/cards", json!(["8H", "TD", "6C"]))
            .ends_in(json!({"fool": 2}));
        position(52, "AS 9D / 6C 2C / 8H TD").moves("0 play AS, !illegal_card 1 play 6C, 1 play 2C");
    }
}
