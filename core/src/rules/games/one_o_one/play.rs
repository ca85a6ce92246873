//! A hand from the outside: its deal, its summary and what each seat sees.

use super::moves::Phase;
use super::sheet::acting_dealer;
use super::{Action, Deal, Finish, Hand, OneOOne, Opening, Options, Summary, View};
use crate::rules::parts::{CardSet, DealCheck, SeatSet, SeenCards, Shedding, Shuffled, Whereabouts, wrong_phase};
use crate::rules::tableau::{About, Due, Pack, Stance, Tableau};
use crate::rules::{Code, Legal, Move, Play, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

fn dealt_to(seat: Seat, table: Table<Options>, players: SeatSet) -> usize {
    let turns_one = table.options.opening == Opening::Turned && seat == acting_dealer(table.dealer, players);
    if players.contains(seat) { usize::from(table.options.hand_size) - usize::from(turns_one) } else { 0 }
}

impl Play for Hand {
    type Game = OneOOne;
    /// The seats that have not been eliminated.
    type Context = SeatSet;
    type Deal = Deal;
    type Action = Action;
    type View = View;

    const HAS_UNWRITTEN: bool = true;

    fn context(game: &OneOOne, _: Table<Options>, _: &Tally) -> SeatSet {
        game.players()
    }

    fn pack(table: Table<Options>) -> Pack {
        table.options.cards().into()
    }

    fn shuffle(table: Table<Options>, players: &SeatSet, rng: &mut Rng) -> Deal {
        let mut pack = Shuffled::new(table.options.cards(), rng);
        let hands = pack.hands(table.seats, |seat| dealt_to(seat, table, *players));
        let start_card = if table.options.opening == Opening::Turned { pack.card() } else { None };
        Deal { hands, start_card, stock: pack.rest() }
    }

    fn begin(table: Table<Options>, players: &SeatSet, deal: &Deal) -> Result<Hand, Refusal> {
        let mut check = DealCheck::new(table.options.cards());
        let hands = check.hands("/hands", &deal.hands, table.seats, |seat| dealt_to(seat, table, *players))?;
        if deal.start_card.is_some() != (table.options.opening == Opening::Turned) {
            return Err(Code::BadDeal.because("one-o-one-start-card").under("/start_card"));
        }
        let start_card = deal.start_card.map(|card| check.card("/start_card", card)).transpose()?;
        check.rest("/stock", &deal.stock)?;
        let mut cards = Shedding::new(hands, &deal.stock, table.options.move_limit);
        cards.drop_empty();
        let mut hand = Hand::new(*table.options, cards, None, acting_dealer(table.dealer, *players));
        if let Some(card) = start_card {
            hand.put_on_pile(card, None);
        }
        Ok(hand)
    }

    fn unwritten(&self) -> Vec<Vec<Move<Action>>> {
        Vec::from_iter((self.phase == Phase::Skip).then(|| vec![Move { seat: Some(self.turn), action: Action::Pass }]))
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over || self.cards.still_in.is_at_move_limit()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        if self.owed > 0 {
            return legal.chance(Action::Reshuffle { cards: Vec::new() }, "cards");
        }
        self.list(legal);
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        if self.owed > 0 {
            return Err(wrong_phase("one-o-one-due-reshuffle"));
        }
        self.cards.check_turn(seat, self.turn)?;
        self.make(action)?;
        self.cards.still_in.count_move();
        Ok(())
    }

    fn apply_chance(&mut self, action: &Action) -> Result<(), Refusal> {
        let Action::Reshuffle { cards } = action else { return Err(Code::InvalidRequest.because("move-needs-seat")) };
        if self.owed == 0 {
            return Err(wrong_phase("one-o-one-no-reshuffle"));
        }
        let pile = self.cards.discards;
        if cards.len() != pile.len() || cards.iter().collect::<CardSet>() != pile {
            return Err(Code::IllegalMove.because("one-o-one-reshuffle-cards").with("count", pile.len()));
        }
        self.cards.discards = CardSet::EMPTY;
        self.cards.restock(cards);
        self.draw(self.owed);
        self.cards.still_in.count_move();
        Ok(())
    }

    fn choose(&self, _: &Move<Action>, rng: &mut Rng) -> Action {
        Action::Reshuffle { cards: Shuffled::new(self.cards.discards, rng).rest() }
    }

    fn weight(&self, action: &Action) -> usize {
        if matches!(action, Action::Play { suit: None, .. }) { 12 } else { 1 }
    }

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Pass) { Stance::Pass } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        // A hand that is played to the last has no winner if the move limit stops it.
        let (winner, last_card) = self.winner.filter(|_| self.is_decided).unzip();
        Ok(Summary {
            winner,
            points: self.cards.hands.iter().map(|&hand| self.options.points(hand)).collect(),
            finish: last_card.map_or(Finish::Plain, Finish::with),
        })
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            phase: if self.is_over() { Phase::Over } else { self.phase },
            turn: self.turn,
            hands: SeenCards::hands(&self.cards.hands, viewer),
            active: self.cards.still_in.seats,
            stock: self.cards.stock_size(),
            pile: self.cards.discards.len() + usize::from(self.top.is_some()),
            top: self.top,
            suit: self.named,
            penalty: self.penalty,
            owed: self.owed,
            winner: self.winner.map(|(seat, _)| seat),
        }
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        matches!(made.action, Action::Reshuffle { .. }).then_some(Secret { field: "cards", seen_by: SeatSet::EMPTY })
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let due = match self.phase {
            _ if self.owed > 0 => Due::Reshuffle,
            Phase::Open => Due::Lead,
            Phase::Choose => Due::NameSuit,
            Phase::Play | Phase::Over => Due::PlayOrDraw,
            Phase::Drawn => Due::PlayOrPass,
            Phase::Cover => Due::Cover,
            Phase::Penalty => Due::TakePenalty,
            Phase::Skip => Due::AnswerAce,
        };
        self.cards
            .table(viewer, None)
            .zone(self.cards.pile_under(self.top))
            .facts(self.named.map(|suit| About::Named.table().suit(suit)))
            .facts(About::Penalty.seat(self.turn).value(self.penalty as u16).only_if(self.penalty > 0))
            .facts(self.winner.map(|(seat, _)| About::Wins.seat(seat)))
            .due(due)
    }

    fn cards(&self) -> Whereabouts {
        self.cards.whereabouts(self.top)
    }
}
