//! Any hand, played one move at a time.

use serde_json::{Map, Value, json};

use super::moves::fields;
use super::not_in_the_module;
use super::typed_hand::{AnyHand, ListedMove};
use crate::rules::parts::SeatSet;
use crate::rules::tableau::{Blanks, Offer, Stance, Tableau};
use crate::rules::{Applied, Code, Json, LiveHand, MAX_MOVES, Position, Refusal, Rng, Seat, Viewer};
use crate::text::Language;

/// A hand of any game with a count of its moves, and the one implementation of [`LiveHand`].
pub(in crate::rules) struct Live {
    pub hand: Box<dyn AnyHand>,
    moves: usize,
}

impl ListedMove {
    /// Returns the move as it is offered: an open field gives way to `choose`.
    fn offer(&self) -> Json {
        let Some(opening) = &self.opening else { return self.made.clone() };
        let mut fields = fields(&self.made);
        fields.retain(|name, _| opening.fields().all(|open| open != name));
        fields.insert("choose".into(), json!(opening));
        Json::of(&fields)
    }

    fn is_for(&self, viewer: Viewer) -> bool {
        viewer == Viewer::Referee || (!self.withheld && self.seat.is_some_and(|seat| viewer.sees(seat)))
    }

    fn is_chance(&self) -> bool {
        self.opening.as_ref().is_some_and(|opening| opening.choice.is_chance())
    }
}

/// Returns the legal moves that the viewer is told of.
pub(super) fn offers(hand: &dyn AnyHand, viewer: Viewer) -> Vec<Json> {
    hand.legal().iter().filter(|listed| listed.is_for(viewer)).map(ListedMove::offer).collect()
}

fn movers(legal: &[ListedMove]) -> SeatSet {
    legal.iter().filter_map(|listed| listed.seat).collect()
}

pub(super) fn too_many_moves() -> Refusal {
    Code::TooLarge.because("too-many-moves").with("limit", MAX_MOVES)
}

impl Live {
    pub fn new(hand: Box<dyn AnyHand>) -> Live {
        Live { hand, moves: 0 }
    }

    /// Returns the position for someone who has handed in the whole deal.
    pub(super) fn position_with_deal_known(&self) -> Position {
        let position = self.position(Viewer::Referee);
        if !self.hand.is_turnless() {
            return position;
        }
        Position { to_move: movers(&self.hand.legal()).iter().collect(), ..position }
    }

    /// Returns the seats that the hand waits for. `movers` gives those that have a legal move.
    fn awaited(&self, movers: impl FnOnce() -> SeatSet) -> SeatSet {
        if self.is_over() { SeatSet::EMPTY } else { self.hand.to_move().unwrap_or_else(movers) }
    }

    /// Returns a move of chance with blanks for what the referee of a real table has to say.
    fn by_hand(&self, index: usize, listed: &ListedMove) -> Option<Blanks> {
        let opening = listed.opening.as_ref().filter(|_| listed.is_chance())?;
        let sample = self.hand.choose(index, &mut Rng::seeded(0))?;
        Some(Blanks::like(&sample, |field| !opening.is_settled && opening.fields().any(|open| open == field)))
    }

    fn make(&mut self, recorded: &Json) -> Result<Applied, Refusal> {
        if self.moves >= MAX_MOVES {
            return Err(too_many_moves());
        }
        let (full, secret) = self.hand.apply(recorded)?;
        self.moves += 1;
        let Some(secret) = secret else { return Ok(Applied { public: full.clone(), full, seen_by: Vec::new() }) };
        let mut public = fields(&full);
        public.shift_remove(secret.field);
        Ok(Applied { full, public: Json::of(&public), seen_by: secret.seen_by.iter().collect() })
    }

    /// Turns a seat's intent into the move that a record would have: adds the seat, and whatever chance decides.
    fn complete(&self, by: Seat, intent: &Json, rng: &mut Rng) -> Result<Json, Refusal> {
        let mut intent: Map<String, Value> = intent.parse()?;
        if intent.insert("seat".into(), json!(by)).is_some_and(|stated| stated != json!(by)) {
            return Err(Code::OutOfTurn.because("move-for-another").with("seat", by).under("/seat"));
        }
        let mut refusal = None;
        for (index, listed) in self.hand.legal().iter().enumerate() {
            if listed.seat != Some(by) || !listed.is_chance() {
                continue;
            }
            let mut offer = fields(&listed.offer());
            if !intent.contains_key("choose") {
                offer.shift_remove("choose");
            }
            if offer == intent
                && let Some(made) = self.hand.choose(index, rng)
            {
                return Ok(made);
            }
            if offer.get("action") == intent.get("action") {
                refusal = Some(Code::IllegalMove.because("move-left-to-chance"));
            }
        }
        intent.shift_remove("choose");
        refusal.map_or_else(|| Ok(Json::of(&intent)), Err)
    }

    fn with_legal(&self, refusal: Refusal, viewer: Viewer) -> Refusal {
        Refusal { legal: Some(offers(&*self.hand, viewer)), ..refusal }
    }
}

impl LiveHand for Live {
    fn clone_box(&self) -> Box<dyn LiveHand> {
        Box::new(Live { hand: self.hand.clone_box(), moves: self.moves })
    }

    fn is_over(&self) -> bool {
        self.hand.is_over()
    }

    fn position(&self, viewer: Viewer) -> Position {
        let legal = self.hand.legal();
        Position {
            to_move: self.awaited(|| movers(&legal)).iter().collect(),
            legal: legal.iter().filter(|listed| listed.is_for(viewer)).map(ListedMove::offer).collect(),
            view: self.hand.view(viewer),
        }
    }

    fn table(&self, viewer: Viewer, language: Language) -> Tableau {
        self.hand.table(viewer).finished(self.is_over(), self.awaited(|| movers(&self.hand.legal())), language)
    }

    fn offers(&self, viewer: Viewer) -> Vec<Offer> {
        not_in_the_module();
        let offer = |(index, listed): (usize, ListedMove)| {
            let mut made = fields(&listed.offer());
            // Dice can be asked for in several numbers, which only `choose` tells apart.
            made.retain(|field, _| field != "choose" || listed.is_chance());
            let by_hand = if viewer == Viewer::Referee { self.by_hand(index, &listed) } else { None };
            Offer { seat: listed.seat, made: Json::of(&made), opening: listed.opening, stance: listed.stance, by_hand }
        };
        self.hand.legal().into_iter().enumerate().filter(|(_, listed)| listed.is_for(viewer)).map(offer).collect()
    }

    fn move_for(&mut self, late: Seat, rng: &mut Rng) -> Option<Applied> {
        not_in_the_module();
        let mut own = Vec::from_iter(self.hand.legal().into_iter().enumerate());
        own.retain(|(_, listed)| listed.seat == Some(late) && !listed.withheld && listed.stance <= Stance::Ordinary);
        let mildest = own.iter().map(|(_, listed)| listed.stance).min()?;
        own.retain(|(_, listed)| listed.stance == mildest);
        let mut lot = rng.below(own.iter().map(|(_, listed)| listed.weight.max(1)).sum());
        for (index, listed) in own {
            match lot.checked_sub(listed.weight.max(1)) {
                Some(rest) => lot = rest,
                None if listed.opening.is_some() => return self.make(&self.hand.choose(index, rng)?).ok(),
                None => return self.make(&listed.made).ok(),
            }
        }
        None
    }

    fn cards_seen(&self, viewer: Viewer) -> Vec<String> {
        self.hand.cards().into_seen(viewer)
    }

    fn apply(&mut self, recorded: &Json) -> Result<Applied, Refusal> {
        self.make(recorded).map_err(|refusal| self.with_legal(refusal, Viewer::Referee))
    }

    fn choose(&mut self, by: Seat, intent: &Json, rng: &mut Rng) -> Result<Applied, Refusal> {
        let made = self.complete(by, intent, rng).and_then(|recorded| {
            if self.hand.face_down().contains(by) {
                self.hand.check_unseen(by, &recorded)?;
            }
            self.make(&recorded)
        });
        made.map_err(|refusal| self.with_legal(refusal, Viewer::Seat(by)))
    }

    fn choose_as_referee(&mut self, by: Seat, intent: &Json, rng: &mut Rng) -> Result<Applied, Refusal> {
        let made = self.complete(by, intent, rng).and_then(|recorded| self.make(&recorded));
        made.map_err(|refusal| {
            let legal =
                self.hand.legal().iter().filter(|listed| listed.seat == Some(by)).map(ListedMove::offer).collect();
            Refusal { legal: Some(legal), ..refusal }
        })
    }

    fn face_down(&self) -> Vec<Seat> {
        self.hand.face_down().iter().collect()
    }

    fn turn_up(&mut self, seat: Seat) {
        if self.hand.face_down().contains(seat) {
            self.hand.turn_up(seat);
        }
    }

    fn chance(&mut self, rng: &mut Rng) -> Option<Applied> {
        let index = self.hand.legal().iter().position(|listed| listed.seat.is_none() && listed.is_chance())?;
        self.make(&self.hand.choose(index, rng)?).ok()
    }
}
