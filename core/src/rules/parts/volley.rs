//! A hand in which the whole attack is led at once, and the next seat beats it or takes: Moskovka and Damka.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Attack, Beating, Bout, Card, CardSet, FoolSummary, SeatSet, SeenCards, Shedding, Shuffled, Suit, TrumpDeal,
    Whereabouts, check_held, wrong_phase,
};
use crate::rules::tableau::{About, Due, Pack, Tableau};
use crate::rules::{Choice, Code, Game, Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

/// The largest group of cards whose leads are listed one by one. Each further card would double the list, so the leads
/// from a larger group are described instead.
const LARGEST_LISTED_GROUP: usize = 4;

/// A game in which the whole attack is led at once.
pub trait Volleys: Game<Summary = FoolSummary> + PartialEq {
    fn terms(table: Table<Self::Options>) -> Terms;
}

/// The rules in which the volley games differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub pack: CardSet,
    pub hand_size: usize,
    pub lead: Lead,
    pub unbeatable: CardSet,
    /// Whether a defender who takes picks up the beaten pairs too.
    pub takes_all: bool,
    pub refills: bool,
    pub move_limit: u16,
}

/// What an attack is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// Cards of one rank, joined by all of that rank that the other seats hold.
    Rank,
    /// Cards of one suit, no more than the defender holds.
    Suit,
}

impl Lead {
    /// Returns the cards that can be led with this one.
    fn group(self, card: Card) -> CardSet {
        match self {
            Lead::Rank => CardSet::rank(card.rank()),
            Lead::Suit => CardSet::suit(card.suit()),
        }
    }
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Attacks the next seat.
    Lead {
        /// One or more cards that the game allows together.
        cards: CardSet,
    },
    /// The defender beats one attack card.
    Beat {
        /// A higher card of the attack card's suit, or a trump.
        card: Card,
        /// The attack card to beat.
        on: Card,
    },
    /// The defender gives up the bout, and loses the next lead.
    Take,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The hands, by seat.
    hands: Vec<SeenCards>,
    /// The seats that have not gone out.
    active: SeatSet,
    /// How many cards the stock holds, the trump card included.
    stock: usize,
    /// The card that was turned for trumps.
    trump_card: Card,
    /// The suit of the trump card.
    trump: Suit,
    /// The seat that leads this bout.
    leader: Seat,
    /// The seat that has to beat or take.
    defender: Seat,
    /// The attack cards, each with the card that beat it.
    table: Vec<Attack>,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand<G> {
    game: PhantomData<G>,
    terms: Terms,
    trump_card: Card,
    cards: Shedding,
    bout: Bout,
    leader: Seat,
}

impl<G: Volleys> Hand<G> {
    pub(in crate::rules) fn new(table: Table<G::Options>, cards: Shedding, trump_card: Card) -> Self {
        let terms = G::terms(table);
        let leader = table.eldest();
        Hand { game: PhantomData, terms, trump_card, cards, bout: Bout::default(), leader }
    }

    fn defender(&self) -> Seat {
        self.cards.still_in.after(self.leader)
    }

    fn beating(&self) -> Beating {
        Beating { trump: self.trump_card.suit(), unbeatable: self.terms.unbeatable }
    }

    fn longest_lead(&self) -> usize {
        match self.terms.lead {
            Lead::Rank => Suit::ALL.len(),
            Lead::Suit => self.cards.hands[self.defender()].len(),
        }
    }

    fn list_leads(&self, group: CardSet, legal: &mut Legal<Action>) {
        let most = self.longest_lead().min(group.len());
        if group.len() > LARGEST_LISTED_GROUP {
            let choice = Choice::Cards { from: group, min: 1, max: most as u8 };
            return legal.open(self.leader, Action::Lead { cards: group }, "cards", choice);
        }
        let subset = |bits: u8| group.iter().zip(0..).filter(move |(_, at)| bits >> at & 1 == 1).map(|(card, _)| card);
        let leads = (1..1 << group.len()).map(|bits| subset(bits).collect::<CardSet>());
        legal.extend(self.leader, leads.filter(|cards| cards.len() <= most).map(|cards| Action::Lead { cards }));
    }

    fn lead(&mut self, cards: CardSet) -> Result<(), Refusal> {
        check_held(self.leader, self.cards.hands[self.leader], cards)?;
        let group = cards.first().map(|card| self.terms.lead.group(card)).filter(|group| group.contains_all(cards));
        let Some(group) = group else {
            let key = if self.terms.lead == Lead::Rank { "lead-one-rank" } else { "lead-one-suit" };
            return Err(Code::IllegalCard.because(key));
        };
        if cards.len() > self.longest_lead() {
            return Err(Code::IllegalMove.because("lead-too-long").with("most", self.longest_lead()));
        }
        self.attack_with(self.leader, cards);
        if self.terms.lead == Lead::Rank {
            for seat in self.cards.still_in.seats.without(self.leader).iter() {
                self.attack_with(seat, self.cards.hands[seat] & group);
            }
        }
        Ok(())
    }

    fn attack_with(&mut self, seat: Seat, cards: CardSet) {
        self.cards.lay(seat, cards);
        cards.iter().for_each(|card| self.bout.attack(card));
    }

    fn beat(&mut self, defender: Seat, card: Card, on: Card) -> Result<(), Refusal> {
        check_held(defender, self.cards.hands[defender], card)?;
        self.bout.beat(self.beating(), card, on)?;
        self.cards.lay(defender, card);
        if self.bout.unbeaten().is_empty() {
            self.end_bout(CardSet::EMPTY);
        }
        Ok(())
    }

    fn end_bout(&mut self, taken: CardSet) {
        let defender = self.defender();
        self.cards.hands[defender] |= taken;
        self.cards.discards |= self.bout.clear(defender, !taken.is_empty()) - taken;
        if self.terms.refills {
            self.cards.refill_after_bout(self.leader, defender, self.terms.hand_size);
        }
        self.cards.drop_empty();
        let still_in = self.cards.still_in;
        self.leader = if taken.is_empty() { still_in.at_or_after(defender) } else { still_in.after(defender) };
    }
}

impl<G: Volleys> Play for Hand<G> {
    type Game = G;
    type Context = ();
    type Deal = TrumpDeal;
    type Action = Action;
    type View = View;

    fn context(_: &G, _: Table<G::Options>, _: &Tally) {}

    fn pack(table: Table<G::Options>) -> Pack {
        G::terms(table).pack.into()
    }

    fn shuffle(table: Table<G::Options>, _: &(), rng: &mut Rng) -> TrumpDeal {
        let Terms { pack, hand_size, .. } = G::terms(table);
        TrumpDeal::shuffle(table, pack, hand_size, rng)
    }

    fn begin(table: Table<G::Options>, _: &(), deal: &TrumpDeal) -> Result<Self, Refusal> {
        let Terms { pack, hand_size, move_limit, .. } = G::terms(table);
        Ok(Hand::new(table, deal.check(table, pack, hand_size, move_limit)?, deal.trump_card))
    }

    fn is_over(&self) -> bool {
        self.cards.still_in.is_over()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        if self.bout.is_empty() {
            let mut rest = self.cards.hands[self.leader];
            while let Some(card) = rest.first() {
                self.list_leads(rest & self.terms.lead.group(card), legal);
                rest -= self.terms.lead.group(card);
            }
        } else {
            let defences = self.bout.defences(self.beating(), self.cards.hands[self.defender()]);
            legal.extend(self.defender(), defences.map(|(card, on)| Action::Beat { card, on }).chain([Action::Take]));
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.cards.check_turn(seat, if self.bout.is_empty() { self.leader } else { self.defender() })?;
        match (self.bout.is_empty(), *action) {
            (true, Action::Lead { cards }) => self.lead(cards)?,
            (true, _) => return Err(wrong_phase("due-lead")),
            (false, Action::Lead { .. }) => return Err(wrong_phase("due-defence")),
            (false, Action::Beat { card, on }) => self.beat(seat, card, on)?,
            (false, Action::Take) => {
                self.end_bout(if self.terms.takes_all { self.bout.cards() } else { self.bout.unbeaten() });
            }
        }
        self.cards.still_in.count_move();
        Ok(())
    }

    fn choose(&self, listed: &Move<Action>, rng: &mut Rng) -> Action {
        let Action::Lead { cards: group } = listed.action else { return listed.action };
        let count = 1 + rng.below(self.longest_lead().min(group.len()));
        Action::Lead { cards: Shuffled::new(group, rng).take(count).iter().collect() }
    }

    fn weight(&self, action: &Action) -> usize {
        if matches!(action, Action::Beat { .. }) { 20 } else { 1 }
    }

    fn summary(&self) -> Result<FoolSummary, Refusal> {
        Ok(self.cards.fool())
    }

    fn view(&self, viewer: Viewer) -> View {
        View {
            hands: SeenCards::hands(&self.cards.hands, viewer),
            active: self.cards.still_in.seats,
            stock: self.cards.stock_size(),
            trump_card: self.trump_card,
            trump: self.trump_card.suit(),
            leader: self.leader,
            defender: self.defender(),
            table: self.bout.attacks().to_vec(),
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let roles = [About::Attacks.seat(self.leader), About::Defends.seat(self.defender())];
        self.cards
            .table_with_discards(viewer, Some(self.trump_card))
            .bout(&self.bout)
            .trump(self.trump_card.suit())
            .trumps_first()
            .facts(roles.into_iter().filter(|_| !self.is_over()))
            .due(if self.bout.is_empty() { Due::Attack } else { Due::Defend })
    }

    fn cards(&self) -> Whereabouts {
        self.cards.whereabouts(self.bout.cards())
    }
}
