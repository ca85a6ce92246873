//! A hand, over all its deals.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Kings, Options, Summary, Titles};
use crate::rules::parts::{
    Card, CardSet, Dealing, Duty, PerSeat, Race, RaceDeal, RaceView, SeatSet, Whereabouts, check_held, check_turn,
    wrong_phase,
};
use crate::rules::tableau::{About, Due, Pack, Stance, Tableau};
use crate::rules::{Code, Legal, Move, Play, Refusal, Rng, Seat, Secret, Table, Tally, Viewer};

const HAND_SIZE: usize = 9;
/// The tricks that make a king, a prince and a soldier in the election.
const ELECTION_TARGETS: [u8; 3] = [10, 9, 8];
const REIGN_TARGETS: [u8; 3] = [9, 9, 9];

/// A move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Pays tribute, or hands a card back for it.
    Give {
        /// The card given: from the peasant the highest trump held, and in return any other card.
        card: Card,
        /// The seat that gets the card.
        to: Seat,
    },
    /// In a regency, the peasant takes the turned card.
    Swap {
        /// The held card that is put aside for the turned one.
        card: Card,
    },
    /// In a regency, the peasant leaves the turned card.
    Pass,
    /// Plays to the trick.
    Play {
        /// The card played, which must be of the suit led if the seat has one.
        card: Card,
    },
    /// Deals the whole pack afresh when the cards have run out. It names no seat.
    Redeal {
        /// Nine cards for each active seat, and none for the others.
        hands: Vec<Vec<Card>>,
        /// The card that sets trumps: one of the dealer's, or in a regency one that nobody holds.
        turned: Card,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Tribute { card: Card, to: Seat },
    Return { tribute: Card, to: Seat },
    Swap,
    Play,
    Redeal,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Tribute,
    Swap,
    Play,
    Redeal,
    Over,
}

/// The table as one viewer sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct View {
    /// The stage of the hand.
    phase: Phase,
    /// The reigning seats from king to peasant; null in the election.
    titles: Option<Vec<Seat>>,
    /// The seats that have won the next titles, from the king down.
    order: Vec<Seat>,
    /// How many more leads must be trumps.
    trump_leads: u8,
    /// The cards and the counts of tricks.
    table: RaceView,
}

/// A hand in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    options: Options,
    titles: Option<Titles>,
    race: Race,
    step: Step,
    turn: Seat,
    trump_leads: u8,
    /// The number of the last trick that each seat won, counted over all deals.
    last_won: PerSeat<u8>,
    order: Vec<Seat>,
    /// The last card given or put aside in this deal, and who saw it.
    handed: Option<(SeatSet, Card)>,
}

impl Hand {
    /// Lists the active seats from the highest title down, or none in the election.
    fn court(&self) -> impl DoubleEndedIterator<Item = Seat> {
        self.titles.into_iter().flatten().filter(|&seat| self.race.active.contains(seat))
    }

    fn next_dealing(&self) -> Dealing {
        let dealing = self.race.next_dealing();
        let is_regency = self.titles.is_some_and(|[king, ..]| !self.race.active.contains(king));
        Dealing { dealer: self.court().next_back().unwrap_or(dealing.dealer), turned_undealt: is_regency, ..dealing }
    }

    fn open_deal(&mut self) {
        self.trump_leads = self.options.trump_leads;
        self.handed = None;
        match self.titles.filter(|&[.., peasant]| self.race.active.contains(peasant)) {
            Some([king, .., peasant]) if self.race.active.contains(king) => self.ask_tribute(peasant, king),
            Some([.., peasant]) => (self.step, self.turn) = (Step::Swap, peasant),
            None => self.open_play(),
        }
    }

    fn ask_tribute(&mut self, peasant: Seat, to: Seat) {
        match self.race.trumps(peasant).first() {
            Some(card) if self.race.active.contains(to) => {
                (self.step, self.turn) = (Step::Tribute { card, to }, peasant)
            }
            _ => self.open_play(),
        }
    }

    fn open_play(&mut self) {
        let leader = self.court().next().unwrap_or(self.race.eldest());
        (self.step, self.turn) = (Step::Play, leader);
    }

    fn give(&mut self, card: Card, to: Seat) -> Result<(), Refusal> {
        let seat = self.turn;
        check_held(seat, self.race.hands[seat], card)?;
        match self.step {
            Step::Tribute { to: due, .. } | Step::Return { to: due, .. } if to != due => {
                return Err(Code::IllegalMove.because("kings-give-to").with("to", due));
            }
            Step::Tribute { card: highest, .. } if card != highest => {
                return Err(Code::IllegalCard.because("kings-highest-trump").with("card", highest));
            }
            Step::Return { tribute, .. } if card == tribute => {
                return Err(Code::IllegalCard.because("kings-tribute-stays").with("card", card));
            }
            _ => {}
        }
        self.race.hands[seat] -= card;
        self.race.hands[to] |= card;
        self.handed = Some((SeatSet::of(seat).with(to), card));
        match (self.step, self.titles) {
            (Step::Tribute { .. }, _) => (self.step, self.turn) = (Step::Return { tribute: card, to: seat }, to),
            (_, Some([king, prince, ..])) if seat == king => self.ask_tribute(to, prince),
            _ => self.open_play(),
        }
        Ok(())
    }

    fn swap(&mut self, card: Card) -> Result<(), Refusal> {
        let seat = self.turn;
        check_held(seat, self.race.hands[seat], card)?;
        self.race.hands[seat] = (self.race.hands[seat] - card) | self.race.turned;
        self.handed = Some((SeatSet::of(seat), card));
        self.open_play();
        Ok(())
    }

    /// Returns the trumps that the seat on turn must lead from, if it must lead one.
    fn forced_lead(&self) -> Option<CardSet> {
        let trumps = self.race.trumps(self.turn);
        (self.race.trick.is_empty() && self.trump_leads > 0 && !trumps.is_empty()).then_some(trumps)
    }

    fn play(&mut self, card: Card) -> Result<(), Refusal> {
        let seat = self.turn;
        let leads = self.race.trick.is_empty();
        check_held(seat, self.race.hands[seat], card)?;
        if self.forced_lead().is_some_and(|trumps| !trumps.contains(card)) {
            let refusal = Code::MustTrump.because("kings-must-lead-trump");
            return Err(refusal.with("seat", seat).with("suit", self.race.turned.suit()));
        }
        let winner = self.race.play(seat, card)?;
        self.trump_leads = self.trump_leads.saturating_sub(leads.into());
        match winner {
            Some(winner) => self.end_trick(winner),
            None => {
                let next_in_title = self.court().skip_while(|&other| other != seat).nth(1);
                self.turn = next_in_title.unwrap_or(self.race.active.after(seat));
            }
        }
        Ok(())
    }

    fn end_trick(&mut self, winner: Seat) {
        self.last_won[winner] = self.race.tricks.iter().sum();
        let ruler = self.court().next();
        self.award_titles();
        let next_ruler = self.court().next();
        if next_ruler != ruler {
            self.trump_leads = self.options.trump_leads;
        }
        self.turn = next_ruler.unwrap_or(self.race.leader_after(winner));
        if self.race.needs_deal() {
            self.step = Step::Redeal;
        }
    }

    fn award_titles(&mut self) {
        let targets = if self.titles.is_some() { REIGN_TARGETS } else { ELECTION_TARGETS };
        while let Some(&target) = targets.get(self.order.len()) {
            let entitled = self.race.active.iter().filter(|&seat| self.race.tricks[seat] >= target);
            let first = entitled.min_by_key(|&seat| (Reverse(self.race.tricks[seat]), self.last_won[seat]));
            let Some(seat) = first else { return };
            self.order.push(seat);
            self.race.go_out(seat);
        }
        self.order.extend(self.race.active.iter());
    }

    fn out_of_phase(&self) -> Refusal {
        match self.step {
            Step::Tribute { .. } | Step::Return { .. } => wrong_phase("kings-due-tribute"),
            Step::Swap => wrong_phase("kings-due-swap"),
            Step::Play => wrong_phase("due-play"),
            Step::Redeal => wrong_phase("race-due-redeal"),
        }
    }
}

impl Play for Hand {
    type Game = Kings;
    type Context = Option<Titles>;
    type Deal = RaceDeal;
    type Action = Action;
    type View = View;

    fn context(game: &Kings, _: Table<Options>, _: &Tally) -> Option<Titles> {
        game.titles
    }

    fn pack(_: Table<Options>) -> Pack {
        Race::pack()
    }

    fn shuffle(table: Table<Options>, _: &Option<Titles>, rng: &mut Rng) -> RaceDeal {
        Dealing::first(table.seats, table.dealer, HAND_SIZE).shuffle(rng)
    }

    fn begin(table: Table<Options>, titles: &Option<Titles>, deal: &RaceDeal) -> Result<Hand, Refusal> {
        let duty = Duty { trump: table.options.must_trump, ..Duty::FOLLOW };
        let mut hand = Hand {
            options: *table.options,
            titles: *titles,
            race: Race::new(Dealing::first(table.seats, table.dealer, HAND_SIZE), duty, deal)?,
            step: Step::Play,
            turn: table.eldest(),
            trump_leads: 0,
            last_won: PerSeat::filled(table.seats, 0),
            order: Vec::new(),
            handed: None,
        };
        hand.open_deal();
        Ok(hand)
    }

    fn is_over(&self) -> bool {
        self.order.len() == self.race.hands.len()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        let seat = self.turn;
        let hand = self.race.hands[self.turn];
        match self.step {
            Step::Tribute { card, to } => legal.add(seat, Action::Give { card, to }),
            Step::Return { tribute, to } => {
                legal.extend(seat, (hand - tribute).iter().map(|card| Action::Give { card, to }))
            }
            Step::Swap => legal.extend(seat, hand.iter().map(|card| Action::Swap { card }).chain([Action::Pass])),
            Step::Play => {
                let cards = self.forced_lead().unwrap_or(self.race.playable(seat));
                legal.extend(seat, cards.iter().map(|card| Action::Play { card }));
            }
            Step::Redeal => {
                legal.chance_of_both(Action::Redeal { hands: Vec::new(), turned: self.race.turned }, "hands", "turned");
            }
        }
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let on_turn = check_turn(seat, self.turn);
        match (self.step, action) {
            (Step::Tribute { .. } | Step::Return { .. }, &Action::Give { card, to }) => {
                on_turn.and_then(|()| self.give(card, to))
            }
            (Step::Swap, &Action::Swap { card }) => on_turn.and_then(|()| self.swap(card)),
            (Step::Swap, Action::Pass) => on_turn.map(|()| self.open_play()),
            (Step::Play, &Action::Play { card }) => on_turn.and_then(|()| self.play(card)),
            (Step::Redeal, Action::Redeal { .. }) => Err(Code::InvalidRequest.because("move-is-nobodys")),
            _ => Err(self.out_of_phase()),
        }
    }

    fn apply_chance(&mut self, action: &Action) -> Result<(), Refusal> {
        let Action::Redeal { hands, turned } = action else {
            return Err(Code::InvalidRequest.because("move-needs-seat"));
        };
        if self.step != Step::Redeal {
            return Err(self.out_of_phase());
        }
        self.race.redeal(self.next_dealing(), hands, *turned).map(|()| self.open_deal())
    }

    fn choose(&self, _: &Move<Action>, rng: &mut Rng) -> Action {
        let RaceDeal { hands, turned } = self.next_dealing().shuffle(rng);
        Action::Redeal { hands, turned }
    }

    fn stance(action: &Action) -> Stance {
        if matches!(action, Action::Pass) { Stance::Pass } else { Stance::Ordinary }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        Ok(Summary { order: self.order.clone() })
    }

    fn view(&self, viewer: Viewer) -> View {
        let phase = match self.step {
            _ if self.is_over() => Phase::Over,
            Step::Tribute { .. } | Step::Return { .. } => Phase::Tribute,
            Step::Swap => Phase::Swap,
            Step::Play => Phase::Play,
            Step::Redeal => Phase::Redeal,
        };
        View {
            phase,
            titles: self.titles.map(Vec::from),
            order: self.order.clone(),
            trump_leads: self.trump_leads,
            table: self.race.view(viewer),
        }
    }

    fn secret(&self, made: &Move<Action>) -> Option<Secret> {
        match made.action {
            Action::Give { to, .. } => Some(Secret { field: "card", seen_by: SeatSet::of(self.turn).with(to) }),
            Action::Swap { .. } => Some(Secret { field: "card", seen_by: SeatSet::of(self.turn) }),
            Action::Redeal { .. } => Some(Secret { field: "hands", seen_by: SeatSet::EMPTY }),
            Action::Pass | Action::Play { .. } => None,
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let titles = [About::King, About::Prince, About::Soldier, About::Peasant];
        let held = self.titles.into_iter().flatten().zip(titles).filter(|&(seat, _)| !self.order.contains(&seat));
        let due = match self.step {
            Step::Tribute { .. } => Some(Due::Tribute),
            Step::Return { .. } => Some(Due::ReturnCard),
            Step::Swap => Some(Due::Swap),
            Step::Play | Step::Redeal => None,
        };
        self.race
            .table(viewer)
            .facts(held.chain(self.order.iter().copied().zip(titles)).map(|(seat, title)| title.seat(seat)))
            .facts(self.order.iter().map(|&seat| About::GoneOut.seat(seat)))
            .due(due)
    }

    fn cards(&self) -> Whereabouts {
        self.handed.into_iter().fold(self.race.cards(), |cards, (seats, card)| cards.shown_to(seats, [card]))
    }
}
