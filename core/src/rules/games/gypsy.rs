//! Gypsy (Tsyganka): cards are drawn blind from a neighbour, and whoever ends with the queen of spades loses.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    Beating, Card, CardSet, DealCheck, FoolSummary, Hands, Rank, SeatSet, SeenCards, Shedding, Shuffled, Suit,
    Whereabouts, check_held, fool_game, fool_options, wrong_phase,
};
use crate::rules::tableau::{Due, Pack, Place, Tableau, Zone};
use crate::rules::{Choice, Code, Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

const GYPSY: Card = Card::new(Rank::Queen, Suit::Spades);

fool_game!(Gypsy, "gypsy", 4..=10);

fool_options! {}

/// The cards as laid out: 36 for four players, and 52 for more.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    /// The card that lies in the middle, sets trumps and is drawn last.
    pub trump_card: Card,
    /// The other cards, in the order they were drawn from the ring.
    pub stock: Vec<Card>,
}

/// A move of the second stage. The first has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Pulls a card unseen from the hand that is offered.
    Draw {
        /// The seat that offers its hand.
        from: Seat,
        /// The card that is drawn.
        card: Card,
    },
    /// Beats the drawn card, and discards both.
    Beat {
        /// A higher card of the suit, or a trump; never the queen of spades.
        card: Card,
    },
    /// Keeps the drawn card.
    Take,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The seats that have not gone out.
    active: SeatSet,
    /// The trump suit.
    trump: Suit,
    /// The seat whose hand is drawn from.
    offering: Seat,
    /// The seat that draws, and then beats or keeps the card.
    turn: Seat,
    /// The card that has to be beaten or kept.
    drawn: Option<Card>,
}

/// A hand in its second stage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    beating: Beating,
    cards: Shedding,
    offering: Seat,
    drawn: Option<Card>,
}

fn pack(seats: u8) -> CardSet {
    CardSet::pack(if seats == 4 { 36 } else { 52 })
}

/// Plays out the first stage, and returns what each seat kept and won.
fn gather(table: Table<Options>, deal: &Deal) -> Hands {
    let kept = CardSet::suit(deal.trump_card.suit()) | GYPSY;
    let mut hands = Hands::filled(table.seats, CardSet::EMPTY);
    let mut turn = table.dealer;
    let mut lead = None;
    for &card in deal.stock.iter().chain([&deal.trump_card]) {
        if kept.contains(card) {
            hands[turn] |= card;
        } else if let Some((leader, led)) = lead.take() {
            hands[if CardSet::above(led).contains(card) { turn } else { leader }] |= CardSet::of(led) | card;
        } else {
            lead = Some((turn, card));
            turn = turn.next(table.seats);
        }
    }
    if let Some((leader, unanswered)) = lead {
        hands[leader] |= unanswered;
    }
    hands
}

impl Hand {
    fn new(mut cards: Shedding, trump: Suit, first: Seat) -> Hand {
        cards.drop_empty();
        let offering = cards.still_in.at_or_after(first);
        Hand { beating: Beating { trump, unbeatable: GYPSY.into() }, cards, offering, drawn: None }
    }

    fn drawer(&self) -> Seat {
        self.cards.still_in.after(self.offering)
    }

    fn draw(&mut self, from: Seat, card: Card) -> Result<(), Refusal> {
        if from != self.offering {
            return Err(Code::IllegalMove.because("gypsy-not-offering").with("seat", self.offering));
        }
        check_held(from, self.cards.hands[from], card)?;
        self.cards.lay(from, card);
        self.drawn = Some(card);
        Ok(())
    }

    fn beat(&mut self, seat: Seat, card: Card, drawn: Card) -> Result<(), Refusal> {
        check_held(seat, self.cards.hands[seat], card)?;
        if card == GYPSY {
            return Err(Code::IllegalCard.because("gypsy-beats-nothing"));
        }
        self.beating.check(card, drawn)?;
        self.cards.lay(seat, card);
        self.cards.discards |= CardSet::of(card) | drawn;
        self.offer_next(seat);
        Ok(())
    }

    fn take(&mut self, seat: Seat, drawn: Card) {
        self.cards.hands[seat] |= drawn;
        self.offer_next(seat.next(self.cards.hands.seats()));
    }

    fn offer_next(&mut self, seat: Seat) {
        self.drawn = None;
        self.cards.drop_empty();
        self.offering = self.cards.still_in.at_or_after(seat);
    }
}

impl Play for Hand {
    type Game = Gypsy;
    type Context = ();
    type Deal = Deal;
    type Action = Action;
    type View = View;

    fn context(_: &Gypsy, _: Table<Options>, _: &Tally) {}

    fn pack(table: Table<Options>) -> Pack {
        pack(table.seats).into()
    }

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> Deal {
        let mut stock = Shuffled::new(pack(table.seats), rng).rest();
        Deal { trump_card: stock.swap_remove(0), stock }
    }

    fn begin(table: Table<Options>, _: &(), deal: &Deal) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(pack(table.seats));
        check.card("/trump_card", deal.trump_card)?;
        check.rest("/stock", &deal.stock)?;
        let cards = Shedding::new(gather(table, deal), &[], table.options.move_limit);
        Ok(Hand::new(cards, deal.trump_card.suit(), table.dealer))
    }

    fn is_over(&self) -> bool {
        self.cards.still_in.is_over()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let seat = self.drawer();
        let Some(drawn) = self.drawn else {
            return legal.open(seat, Action::Draw { from: self.offering, card: GYPSY }, "card", Choice::Chance);
        };
        let beaters = (self.cards.hands[seat] - GYPSY) & self.beating.over(drawn);
        legal.extend(seat, beaters.iter().map(|card| Action::Beat { card }).chain([Action::Take]));
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.cards.check_turn(seat, self.drawer())?;
        match (self.drawn, *action) {
            (None, Action::Draw { from, card }) => self.draw(from, card)?,
            (None, _) => return Err(wrong_phase("gypsy-due-draw")),
            (Some(drawn), Action::Beat { card }) => self.beat(seat, card, drawn)?,
            (Some(drawn), Action::Take) => self.take(seat, drawn),
            (Some(_), Action::Draw { .. }) => return Err(wrong_phase("due-defence")),
        }
        self.cards.still_in.count_move();
        Ok(())
    }

    fn choose(&self, listed: &Move<Action>, rng: &mut Rng) -> Action {
        let offered = self.cards.hands[self.offering];
        let card = offered.iter().nth(rng.below(offered.len()));
        card.map_or(listed.action, |card| Action::Draw { from: self.offering, card })
    }

    fn weight(&self, action: &Action) -> usize {
        if *action == Action::Take { 1 } else { 20 }
    }

    fn summary(&self) -> Result<FoolSummary, Refusal> {
        Ok(self.cards.fool())
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.cards.hands, viewer),
            active: self.cards.still_in.seats,
            trump: self.beating.trump,
            offering: self.offering,
            turn: self.drawer(),
            drawn: self.drawn,
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        self.cards
            .table_with_discards(viewer, None)
            .zone(Zone::open(Place::Drawn, self.drawn))
            .trump(self.beating.trump)
            .trumps_first()
            .due(if self.drawn.is_some() { Due::Defend } else { Due::Draw })
    }

    fn cards(&self) -> Whereabouts {
        self.cards.whereabouts(self.drawn)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::kit::Example;
    use crate::rules::kit::piles::{card, shedding};

    fn position(hands: &str) -> Example {
        Example::new("gypsy", 4).position(Hand::new(shedding(hands, ""), Suit::Diamonds, Seat(0)))
    }

    #[test]
    fn the_first_stage_follows_from_the_deal() {
        let three_tricks = "7S 9S AD 8H QS KC TC 6C";
        let deal = Deal { trump_card: card("6D"), stock: three_tricks.split(' ').map(card).collect() };
        let hands = gather(Table { seats: 4, dealer: Seat(3), options: &Options::default() }, &deal);
        assert_eq!(hands, shedding("7S 9S AD 8H KC / QS TC 6C / 6D /", "").hands);

        Example::new("gypsy", 4)
            .deal(pack(4), json!({"trump_card": "6D", "stock": format!("{three_tricks} …")}))
            .view("/hands/0/count", json!(10))
            .view("/hands/1/count", json!(14))
            .view("/hands/2/count", json!(6))
            .view("/hands/3/count", json!(6))
            .waits_for([0]);
    }

    #[test]
    fn whoever_is_left_with_the_gypsy_loses() {
        position("QS 7H / AD / /")
            .moves("!illegal_move 1 draw 9 QS, !card_not_held 1 draw 0 AD, 1 draw 0 QS, !illegal_card 1 beat AD")
            .moves("1 take, 1 draw 0 7H, 1 beat AD")
            .ends_in(json!({"fool": 1}));
        position("QS 7H / AD / /").moves("1 draw 0 7H, 1 beat AD").ends_in(json!({"fool": 0}));
    }

    #[test]
    fn the_gypsy_beats_nothing() {
        position("7S 7H / QS KS / /").moves("1 draw 0 7S, !illegal_card 1 beat QS, 1 beat KS").waits_for([0]);
    }
}
