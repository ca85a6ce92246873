//! Millers (Melniki): win cards in tricks of two, then be rid of them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::parts::{
    Beating, Card, CardSet, FoolSummary, Hands, SeatSet, SeenCards, Shedding, Suit, TrumpDeal, Whereabouts, check_held,
    fool_game, fool_options, listed_number, wrong_phase,
};
use crate::rules::tableau::{self, Due, Place, Tableau, Zone};
use crate::rules::{Code, Legal, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

const HAND_SIZE: usize = 3;

fool_game!(Millers, "millers", 2..=10);

fool_options! {
    /// The number of cards in the pack.
    pack: Pack = Pack(36),
}

listed_number!(Pack: 36, 52);

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Begins a trick, or in the second stage a pile.
    Lead {
        /// The card led, which may be any that the seat holds.
        card: Card,
    },
    /// Answers a lead in the first stage.
    Play {
        /// A card of the suit led, or a trump if the seat has none.
        card: Card,
    },
    /// Beats the top card in the second stage.
    Beat {
        /// A higher card of the suit, or a trump.
        card: Card,
    },
    /// Picks up the top card. In the first stage, only a seat without the suit led may.
    Take,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Gathering,
    PlayingOff,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The stage of the hand.
    stage: Stage,
    /// The seat on turn.
    turn: Seat,
    /// The cards that each seat holds.
    hands: Vec<SeenCards>,
    /// The cards that each seat has won for the second stage.
    stores: Vec<SeenCards>,
    /// The seats that have not gone out.
    active: SeatSet,
    /// How many cards are left to draw, the trump card included.
    stock: usize,
    /// The card that was turned for trumps.
    trump_card: Card,
    /// The trump suit.
    trump: Suit,
    /// The card led, and any that lie on it.
    pile: Vec<Card>,
    /// In the second stage, the number of cards at which this pile is discarded.
    pile_size: Option<usize>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    stage: Stage,
    trump_card: Card,
    cards: Shedding,
    stores: Hands,
    pile: Vec<Card>,
    pile_size: usize,
    turn: Seat,
    leader: Seat,
    first_emptied: Option<Seat>,
}

impl Hand {
    fn new(stage: Stage, cards: Shedding, trump_card: Card, leader: Seat) -> Hand {
        let stores = Hands::filled(cards.hands.seats(), CardSet::EMPTY);
        Hand { stage, trump_card, cards, stores, pile: vec![], pile_size: 0, turn: leader, leader, first_emptied: None }
    }

    fn beating(&self) -> Beating {
        Beating::new(self.trump_card.suit())
    }

    fn held(&self) -> CardSet {
        self.cards.hands[self.turn]
    }

    fn holders(&self) -> SeatSet {
        self.cards.hands.seats_where(|hand| !hand.is_empty())
    }

    /// Passes the turn to a seat, or to the next that has cards.
    fn give_turn(&mut self, seat: Seat) {
        self.turn = self.holders().after(seat.previous(self.cards.hands.seats()));
        if self.stage == Stage::PlayingOff {
            self.cards.drop_empty();
        }
    }

    fn pass_turn(&mut self) {
        self.give_turn(self.turn.next(self.cards.hands.seats()));
    }

    fn can_follow(&self, led: Card) -> bool {
        !self.held().in_suit(led.suit()).is_empty()
    }

    fn answers(&self, led: Card) -> CardSet {
        self.held().in_suit(if self.can_follow(led) { led.suit() } else { self.trump_card.suit() })
    }

    fn lead(&mut self, card: Card) {
        // The size is fixed at the lead, so a seat that goes out later does not shorten the pile.
        self.pile_size = self.cards.still_in.seats.len();
        self.leader = self.turn;
        self.cards.lay(self.turn, card);
        self.pile.push(card);
        self.pass_turn();
    }

    /// Answers a lead of the first stage with a card, or with none to take it.
    fn answer(&mut self, led: Card, card: Option<Card>) -> Result<(), Refusal> {
        let leader = self.leader;
        let answerer = self.turn;
        let next_leader = match card {
            Some(card) if self.answers(led).contains(card) => {
                let winner = if self.beating().over(led).contains(card) { answerer } else { leader };
                self.cards.lay(answerer, card);
                self.stores[winner] |= CardSet::of(led) | card;
                winner
            }
            _ if self.can_follow(led) => {
                let refusal = Code::MustFollowSuit.because("must-follow-suit");
                return Err(refusal.with("seat", answerer).with("suit", led.suit()));
            }
            Some(_) => return Err(Code::IllegalCard.because("millers-no-discards").with("seat", answerer)),
            None => {
                self.cards.hands[answerer] |= led;
                answerer
            }
        };
        self.pile.clear();
        self.cards.refill(leader, HAND_SIZE);
        self.cards.refill(answerer, HAND_SIZE);
        let holders = self.holders();
        self.first_emptied =
            self.first_emptied.or([leader, answerer].into_iter().find(|&seat| !holders.contains(seat)));
        match self.first_emptied {
            Some(seat) if holders.len() <= 1 => self.begin_playing_off(seat),
            _ => self.give_turn(next_leader),
        }
        Ok(())
    }

    fn begin_playing_off(&mut self, leader: Seat) {
        for seat in Seat::all(self.stores.seats()) {
            self.cards.hands[seat] |= std::mem::take(&mut self.stores[seat]);
        }
        self.stage = Stage::PlayingOff;
        self.give_turn(leader);
    }

    fn beat(&mut self, top: Card, card: Card) -> Result<(), Refusal> {
        self.beating().check(card, top)?;
        self.cards.lay(self.turn, card);
        self.pile.push(card);
        if self.pile.len() < self.pile_size {
            self.pass_turn();
        } else {
            self.cards.discards |= self.pile.drain(..).collect::<CardSet>();
            self.give_turn(self.turn);
        }
        Ok(())
    }

    fn take(&mut self) {
        self.cards.hands[self.turn] |= CardSet::from_iter(self.pile.pop());
        self.pass_turn();
    }
}

impl Play for Hand {
    type Game = Millers;
    type Context = ();
    type Deal = TrumpDeal;
    type Action = Action;
    type View = View;

    fn context(_: &Millers, _: Table<Options>, _: &Tally) {}

    fn pack(table: Table<Options>) -> tableau::Pack {
        CardSet::pack(table.options.pack.0).into()
    }

    fn shuffle(table: Table<Options>, _: &(), rng: &mut Rng) -> TrumpDeal {
        TrumpDeal::shuffle(table, CardSet::pack(table.options.pack.0), HAND_SIZE, rng)
    }

    fn begin(table: Table<Options>, _: &(), deal: &TrumpDeal) -> Result<Hand, Refusal> {
        let cards = deal.check(table, CardSet::pack(table.options.pack.0), HAND_SIZE, table.options.move_limit)?;
        Ok(Hand::new(Stage::Gathering, cards, deal.trump_card, table.eldest()))
    }

    fn is_over(&self) -> bool {
        self.cards.still_in.is_over()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        match (self.stage, self.pile.last()) {
            (_, None) => legal.extend(self.turn, self.held().iter().map(|card| Action::Lead { card })),
            (Stage::Gathering, Some(&led)) => {
                legal.extend(self.turn, self.answers(led).iter().map(|card| Action::Play { card }));
                legal.extend(self.turn, (!self.can_follow(led)).then_some(Action::Take));
            }
            (Stage::PlayingOff, Some(&top)) => {
                let beaters = self.held() & self.beating().over(top);
                legal.extend(self.turn, beaters.iter().map(|card| Action::Beat { card }).chain([Action::Take]));
            }
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.cards.check_turn(seat, self.turn)?;
        if let Action::Lead { card } | Action::Play { card } | Action::Beat { card } = *action {
            check_held(seat, self.held(), card)?;
        }
        match (self.stage, self.pile.last().copied(), *action) {
            (_, None, Action::Lead { card }) => self.lead(card),
            (_, None, _) => return Err(wrong_phase("due-lead")),
            (Stage::Gathering, Some(led), Action::Play { card }) => self.answer(led, Some(card))?,
            (Stage::Gathering, Some(led), Action::Take) => self.answer(led, None)?,
            (Stage::Gathering, ..) => return Err(wrong_phase("millers-due-answer")),
            (Stage::PlayingOff, Some(top), Action::Beat { card }) => self.beat(top, card)?,
            (Stage::PlayingOff, _, Action::Take) => self.take(),
            (Stage::PlayingOff, ..) => return Err(wrong_phase("due-defence")),
        }
        self.cards.still_in.count_move();
        Ok(())
    }

    fn weight(&self, action: &Action) -> usize {
        if *action == Action::Take { 1 } else { 20 }
    }

    fn summary(&self) -> Result<FoolSummary, Refusal> {
        Ok(self.cards.fool())
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            stage: self.stage,
            turn: self.turn,
            hands: SeenCards::hands(&self.cards.hands, viewer),
            stores: SeenCards::hands(&self.stores, viewer),
            active: self.cards.still_in.seats,
            stock: self.cards.stock_size(),
            trump_card: self.trump_card,
            trump: self.trump_card.suit(),
            pile: self.pile.clone(),
            pile_size: (self.stage == Stage::PlayingOff && !self.pile.is_empty()).then_some(self.pile_size),
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let store = |(seat, cards): (Seat, &CardSet)| Zone::closed(Place::Packet, cards.len()).of(seat).if_any();
        let due = match self.stage {
            _ if self.pile.is_empty() => Due::Lead,
            Stage::Gathering => Due::Play,
            Stage::PlayingOff => Due::Defend,
        };
        self.cards
            .table_with_discards(viewer, Some(self.trump_card))
            .zones(self.stores.by_seat().filter_map(store))
            .zone(Zone::open(Place::Pile, &self.pile))
            .trump(self.trump_card.suit())
            .trumps_first()
            .due(due)
    }

    fn cards(&self) -> Whereabouts {
        self.cards.whereabouts(self.pile.iter().copied()).open(self.stores.iter().copied().flatten())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::rules::kit::Example;
    use crate::rules::kit::piles::{card, shedding};

    fn position(stage: Stage, hands: &str) -> Example {
        Example::new("millers", 3).position(Hand::new(stage, shedding(hands, ""), card("9C"), Seat(0)))
    }

    #[test]
    fn a_lead_is_followed_trumped_or_taken() {
        let deal = json!({"hands": "KS 7H 9D / 8S 6C TD / AH JD 7S", "trump_card": "9C", "stock": "6H 6D QH …"});
        Example::new("millers", 3)
            .deal(CardSet::pack(36), deal)
            .moves("0 lead KS, !must_follow_suit 1 play 6C, !must_follow_suit 1 take, 1 play 8S")
            .moves("0 lead 7H, !illegal_card 1 play TD, 1 take")
            .view("/stores/0/cards", json!(["KS", "8S"]))
            .view("/hands/0/cards", json!(["QH", "6H", "9D"]))
            .view("/hands/1/cards", json!(["7H", "TD", "6D", "6C"]))
            .waits_for([1]);
    }

    #[test]
    fn a_pile_closes_at_the_size_it_was_led_for() {
        position(Stage::PlayingOff, "7H KH / 9H 6S / 8D 6C")
            .moves("0 lead 7H, 1 beat 9H, 2 take, 0 beat KH, !illegal_card 1 beat 6S, 1 take, 2 beat 9H, 1 beat KH")
            .view("/pile", json!([]))
            .moves("1 lead 6S")
            .ends_in(json!({"fool": 2}));
    }

    #[test]
    fn the_first_seat_to_run_out_leads_the_second_stage() {
        position(Stage::Gathering, "KS / 8S / AH 7D")
            .moves("0 lead KS, 1 play 8S")
            .view("/stage", json!("playing_off"))
            .view("/active", json!([0, 2]))
            .view("/hands/2/cards", json!(["AH", "7D"]))
            .waits_for([0]);
        position(Stage::Gathering, "8S / KS / AH 7D").moves("0 lead 8S, 1 play KS").waits_for([1]);
    }
}
