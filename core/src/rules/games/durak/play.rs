//! A hand from the outside: its deal, its summary and what each seat sees.

use super::hand::{Outcome, Roles};
use super::{Action, Durak, FirstLead, HAND_SIZE, Hand, LaterLead, Options, ScoreBy, Summary, View};
use crate::rules::parts::{CardSet, Exit, SeatSet, SeenCards, Shedding, Suit, TrumpDeal, Whereabouts};
use crate::rules::tableau::{About, Due, Pack, Stance, Tableau};
use crate::rules::{Legal, Move, Play, Refusal, Rng, Seat, Table, Tally, Viewer};

fn first_leader(table: Table<Options>, cards: &Shedding, trump: Suit) -> Seat {
    let lowest_trump = |(seat, hand): (Seat, &CardSet)| Some((hand.in_suit(trump).iter().last()?.rank(), seat));
    match (table.options.first_lead, cards.hands.by_seat().filter_map(lowest_trump).min()) {
        (FirstLead::LowestTrump, Some((_, seat))) => seat,
        _ => table.eldest(),
    }
}

impl Play for Hand {
    type Game = Durak;
    /// The seat that leads, if the last hand decides that.
    type Context = Option<Seat>;
    type Deal = TrumpDeal;
    type Action = Action;
    type View = View;

    const TURNLESS: bool = true;
    const HAS_UNWRITTEN: bool = true;

    fn context(game: &Durak, table: Table<Options>, _: &Tally) -> Option<Seat> {
        let fool = game.last_fool?;
        match table.options.later_lead {
            LaterLead::Same => None,
            LaterLead::AfterFool => Some(fool.next(table.seats)),
            LaterLead::AtFool => Some(fool.previous(table.seats)),
        }
    }

    fn pack(table: Table<Options>) -> Pack {
        table.options.pack().into()
    }

    fn shuffle(table: Table<Options>, _: &Option<Seat>, rng: &mut Rng) -> TrumpDeal {
        TrumpDeal::shuffle(table, table.options.pack(), HAND_SIZE, rng)
    }

    fn begin(table: Table<Options>, leader: &Option<Seat>, deal: &TrumpDeal) -> Result<Hand, Refusal> {
        let cards = deal.check(table, table.options.pack(), HAND_SIZE, table.options.move_limit)?;
        let leader = leader.unwrap_or_else(|| first_leader(table, &cards, deal.trump_card.suit()));
        Ok(Hand::new(table, cards, deal.trump_card, leader))
    }

    /// A record may leave out the leader's `done` that lets the others throw in, and all those that end a bout.
    fn unwritten(&self) -> Vec<Vec<Move<Action>>> {
        if self.bout.is_empty() || !self.is_answered() {
            return Vec::new();
        }
        let done = |seat| Move { seat: Some(seat), action: Action::Done };
        let leader = self.roles.leader;
        let mut all = Vec::from_iter(self.undecided().map(done));
        all.sort_by_key(|made| made.seat != Some(leader));
        let others_wait = self.undecided().any(|seat| self.waits_for_leader(seat));
        others_wait.then(|| vec![done(leader)]).into_iter().chain([all]).collect()
    }

    fn is_optional(action: &Action) -> bool {
        *action == Action::Done
    }

    fn is_over(&self) -> bool {
        self.outcome.is_some() || self.cards.still_in.is_at_move_limit()
    }

    fn legal(&self, legal: &mut Legal<Action>) {
        self.list(legal);
    }

    /// Names only the leader or the defender while it thinks, because to name those who could call a redeal or throw
    /// in would tell what they hold.
    fn to_move(&self) -> Option<SeatSet> {
        let Roles { leader, defender, .. } = self.roles;
        if self.bout.is_empty() { Some(leader) } else { (!self.is_answered()).then_some(defender) }.map(SeatSet::of)
    }

    fn apply(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        self.make(seat, *action)
    }

    fn weight(&self, action: &Action) -> usize {
        if matches!(action, Action::Take | Action::Done | Action::Redeal) { 1 } else { 4 }
    }

    fn stance(action: &Action) -> Stance {
        match action {
            Action::Done => Stance::Pass,
            Action::Redeal => Stance::Voluntary,
            _ => Stance::Ordinary,
        }
    }

    fn summary(&self) -> Result<Summary, Refusal> {
        let fool = match self.outcome {
            Some(Outcome::Redeal) => return Ok(Summary { redeal: true, ..Summary::default() }),
            Some(Outcome::Fool(seat)) => Some(seat),
            Some(Outcome::Draw) | None => None,
        };
        let but_the_fool = |seats: SeatSet| fool.map_or(seats, |fool| seats.without(fool));
        let order = self.gone_out.iter().copied().chain([self.cards.still_in.seats]).map(but_the_fool);
        let out = order.filter(|seats| !seats.is_empty()).map(Exit::of);
        let out = (self.options.score_by == ScoreBy::GoingOut).then(|| out.collect());
        Ok(Summary { fool: Some(fool), out, redeal: false })
    }

    fn view(&self, viewer: Viewer) -> View {
        let Roles { leader, defender, throwers, cap, taking, done, .. } = self.roles;
        View {
            hands: SeenCards::hands(&self.cards.hands, viewer),
            active: self.cards.still_in.seats,
            stock: self.cards.stock_size(),
            trump_card: self.trump_card,
            trump: self.trump_card.suit(),
            discards: self.cards.discards.len(),
            leader,
            defender,
            throwers,
            cap,
            table: self.bout.attacks().to_vec(),
            taking,
            done,
            shown: self.shown,
        }
    }

    fn table(&self, viewer: Viewer) -> Tableau {
        let Roles { leader, defender, cap, taking, done, .. } = self.roles;
        let roles = [About::Attacks.seat(leader), if taking { About::PicksUp } else { About::Defends }.seat(defender)];
        let due = match self.bout.is_empty() {
            true => Due::Attack,
            false if self.is_answered() => Due::ThrowIn,
            false => Due::Defend,
        };
        self.cards
            .table_with_discards(viewer, Some(self.trump_card))
            .bout(&self.bout)
            .trump(self.trump_card.suit())
            .trumps_first()
            .facts(roles.into_iter().chain(done.iter().map(|seat| About::Done.seat(seat))).filter(|_| !self.is_over()))
            .facts(About::MostAttacks.table().value(cap as u8).only_if(!self.bout.is_empty()))
            .facts(self.shown.map(|card| About::Shown.table().cards([card])))
            .due(due)
    }

    fn cards(&self) -> Whereabouts {
        self.cards.whereabouts(self.bout.cards())
    }
}
