//! Random hands, checked at every move.

use serde_json::{Value, json};

use super::{schemas, setups, tables, value, words};
use crate::rules::adapter::{Live, Registered};
use crate::rules::parts::Whereabouts;
use crate::rules::{Hand, Json, LiveHand, MAX_MOVES, Opening, Rng, Rules, Scorer, Seat, Setup, Viewer};

/// How many of a hand's first moves are checked in full. After them, one move in this many is.
const SAMPLING: usize = 40;

pub(super) fn check(game: &Registered) {
    if !game.refereed() {
        return;
    }
    let schemas = game.schemas();
    let shapes = [schemas.deal, schemas.r#move, schemas.view].map(|schema| value(&schema.unwrap()));
    for (seed, setup) in (0..).zip(setups(game)) {
        let sheet = game.sheet(&setup).unwrap();
        let mut rng = Rng::seeded(seed);
        let deal = sheet.shuffle(sheet.next_dealer(), &mut rng).unwrap();
        let live = sheet.live(sheet.next_dealer(), &deal).unwrap_or_else(|refusal| panic!("{refusal} in {deal}"));
        schemas::assert_fits(&shapes[0], &value(&deal));
        let undealt = Hand { record: Some(Json::of(&json!({"moves": []}))), ..Hand::default() };
        assert_eq!(sheet.position(&undealt).is_ok(), deal.as_str() == "{}", "only cards make a deal needed");
        Trial { setup, deal, live, rng, moves: Vec::new(), shapes: &shapes }.run();
    }
}

/// One random hand under test, with what is needed to reproduce it.
struct Trial<'a> {
    setup: Setup,
    deal: Json,
    live: Live,
    rng: Rng,
    moves: Vec<Json>,
    /// The schemas of the deal, a move and the view.
    shapes: &'a [Value; 3],
}

/// Prints how to reach a failure.
impl Drop for Trial<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let last = &self.moves[self.moves.len().saturating_sub(12)..];
            println!("{:?}\ndeal {}\n{} moves, ending {last:?}", self.setup, self.deal, self.moves.len());
            println!("view {}", self.live.hand.view(Viewer::Referee));
        }
    }
}

impl Trial<'_> {
    fn run(mut self) {
        let dealt = self.live.hand.cards();
        let mut candidates = self.candidates();
        while !self.live.is_over() {
            assert!(self.moves.len() < MAX_MOVES, "random play does not end");
            let mut typed = self.live.hand.clone_box();
            let made = typed.play_at_random(&mut self.rng).expect("no move is legal, yet the hand is not over");
            let made = made.unwrap_or_else(|refusal| panic!("a listed move is refused: {refusal}"));
            let in_full = self.moves.len() < SAMPLING || self.moves.len().is_multiple_of(SAMPLING);
            if in_full {
                candidates.push(value(&made));
                self.only_listed_moves_are_accepted(&candidates);
                self.a_seat_can_make(&made);
            }
            let applied = self.live.apply(&made).unwrap();
            self.moves.push(made);
            assert!(self.live.hand.equals(&*typed), "a move from JSON differs from the typed one");
            if in_full || self.live.is_over() {
                let cards = self.live.hand.cards();
                assert_eq!(cards.all(), dealt.all(), "a card appeared or vanished");
                schemas::assert_fits(&self.shapes[1], &value(&applied.full));
                tables::check_position(&self.live, Viewer::Referee);
                let seat = Seat(self.rng.below(self.setup.seats.into()) as u8);
                for viewer in [Viewer::Spectator, Viewer::Seat(seat)] {
                    let position = self.live.position(viewer);
                    schemas::assert_fits(&self.shapes[2], &value(&position.view));
                    assert_hidden(&json!(position), &cards, viewer);
                    assert_hidden(&tables::check_position(&self.live, viewer), &cards, viewer);
                    let sees_all = applied.seen_by.iter().any(|&seat| viewer.sees(seat));
                    assert_hidden(&value(if sees_all { &applied.full } else { &applied.public }), &cards, viewer);
                }
            }
        }
        self.only_listed_moves_are_accepted(&candidates);
    }

    /// Collects moves that are legal at some point of another playing of the same deal.
    fn candidates(&mut self) -> Vec<Value> {
        let mut hand = self.live.hand.clone_box();
        let mut candidates = Vec::new();
        for _ in 0..SAMPLING {
            candidates.extend(self.rng.pick(&hand.legal()).map(|listed| value(&listed.made)));
            candidates.extend(hand.play_at_random(&mut self.rng).and_then(Result::ok).as_ref().map(value));
        }
        candidates
    }

    fn only_listed_moves_are_accepted(&mut self, candidates: &[Value]) {
        let legal = self.live.hand.legal();
        for _ in 0..3 {
            let index = self.rng.below(legal.len());
            let Some(listed) = legal.get(index) else { break };
            let made = listed.opening.as_ref().and_then(|_| self.live.hand.choose(index, &mut self.rng));
            let made = made.as_ref().unwrap_or(&listed.made);
            self.live.hand.clone_box().apply(made).unwrap_or_else(|refusal| panic!("{made} is listed, but: {refusal}"));
        }
        for attempt in 0..8 {
            let Some(mut tried) = self.rng.pick(candidates).cloned() else { break };
            tried["seat"] = match self.rng.pick(&legal) {
                Some(listed) if attempt > 1 => json!(listed.seat),
                _ => json!(self.rng.below(usize::from(self.setup.seats) + 1)),
            };
            let mut hand = self.live.hand.clone_box();
            match hand.apply(&Json::of(&tried)) {
                Ok((made, _)) => {
                    let is_listed = legal.iter().any(|listed| match &listed.opening {
                        None => listed.made == made,
                        Some(opening) => without(&listed.made, opening) == without(&made, opening),
                    });
                    assert!(is_listed, "{made} is accepted, but not listed");
                }
                Err(refusal) => {
                    assert!(hand.equals(&*self.live.hand), "refusing {tried} changed the hand");
                    words::assert_worded(&refusal.message);
                }
            }
        }
    }

    /// Asserts that the move can be made in live play, where the seat says what it means and chance does the rest.
    fn a_seat_can_make(&mut self, made: &Json) {
        let mut live = self.live.clone_box();
        let Some(seat) = value(made)["seat"].as_u64().map(|seat| Seat(seat as u8)) else {
            let is_open = self.live.hand.legal().iter().any(|listed| listed.seat.is_none() && listed.opening.is_some());
            assert_eq!(live.chance(&mut self.rng).is_some(), is_open, "chance makes the open moves, and no others");
            return;
        };
        if self.live.hand.check_unseen(seat, made).is_err() {
            assert!(!live.position(Viewer::Seat(seat)).legal.contains(made), "{made} is offered unseen");
            assert!(live.choose(seat, made, &mut self.rng).is_err(), "{made} is accepted unseen");
            live.turn_up(seat);
        }
        let position = live.position(Viewer::Seat(seat));
        let by_chance = position.legal.iter().find(|offer| {
            let offer = value(offer);
            offer["action"] == value(made)["action"]
                && matches!(offer["choose"]["kind"].as_str(), Some("dice" | "chance"))
        });
        if by_chance.is_some() {
            assert!(live.choose(seat, made, &mut self.rng).is_err(), "a seat chose its own luck: {made}");
        }
        live.choose(seat, by_chance.unwrap_or(made), &mut self.rng).unwrap();
    }
}

fn without(made: &Json, opening: &Opening) -> Value {
    let mut made = value(made);
    opening.fields().for_each(|field| made[field] = Value::Null);
    made
}

fn assert_hidden(shown: &Value, cards: &Whereabouts, viewer: Viewer) {
    match shown {
        Value::String(text) => assert!(!cards.hides(text, viewer), "{viewer:?} is shown {text}"),
        Value::Array(items) => items.iter().for_each(|item| assert_hidden(item, cards, viewer)),
        Value::Object(fields) => fields.values().for_each(|field| assert_hidden(field, cards, viewer)),
        _ => {}
    }
}
