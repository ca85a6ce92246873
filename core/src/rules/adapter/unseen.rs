//! A hand that is entered as its cards fall, without its deal.
//!
//! The hands are worked out from the moves, so each new move begins the hand again and replays the others. A card that
//! shows an earlier move to have been illegal is refused with that move's reason.

use std::sync::Arc;

use crate::rules::{Code, Legal, Move, Play, Refusal, Viewer, make_move};

type Begin<P> = dyn Fn(&[Move<<P as Play>::Action>]) -> Result<P, Refusal> + Send + Sync;

#[derive(Clone)]
pub(super) struct Unseen<P: Play> {
    begin: Arc<Begin<P>>,
    seats: u8,
    moves: Vec<Move<P::Action>>,
}

impl<P: Play> Unseen<P> {
    pub fn new(seats: u8, begin: Arc<Begin<P>>) -> Unseen<P> {
        Unseen { begin, seats, moves: Vec::new() }
    }

    /// Returns the hand after one more move.
    fn after(&self, made: &Move<P::Action>) -> Result<P, Refusal> {
        let moves = [&self.moves[..], std::slice::from_ref(made)].concat();
        let mut hand = (self.begin)(&moves)?;
        hand.follow_record();
        for (index, earlier) in self.moves.iter().enumerate() {
            make_move(&mut hand, self.seats, earlier).map_err(|refusal| contradiction(refusal, index, &hand))?;
        }
        make_move(&mut hand, self.seats, made)?;
        P::refuse_if_new(&moves).map_or(Ok(hand), |(_, refusal)| Err(refusal))
    }

    pub fn make(&mut self, made: &Move<P::Action>) -> Result<P, Refusal> {
        self.after(made).inspect(|_| self.moves.push(made.clone()))
    }

    /// Lists the moves that fit all that has been entered. One may be listed twice.
    pub fn list(&self, hand: &P) -> Legal<P::Action> {
        let mut legal = Legal::default();
        if !hand.is_over() {
            hand.legal(&mut legal);
            // Cards that are left to be chosen are chosen from the hand, which is not known.
            legal.retain(|_, opening| opening.is_none());
            hand.conceivable(&mut legal);
            legal.retain(|made, opening| opening.is_some() || self.after(made).is_ok());
        }
        legal
    }
}

/// Words why a card cannot have been held: the move at `index`, which was accepted before, would then be refused.
fn contradiction<P: Play>(refusal: Refusal, index: usize, before: &P) -> Refusal {
    let Refusal { code, message, .. } = refusal;
    if !matches!(code, Code::MustFollowSuit | Code::MustTrump | Code::MustOvertake | Code::IllegalCard) {
        return code.because("unseen-contradiction").with("number", index + 1).with("why", message);
    }
    let trick = before.table(Viewer::Referee).completed_tricks() + 1;
    code.because("unseen-revoke").with("trick", trick).with("why", message)
}
