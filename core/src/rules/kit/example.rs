//! A rulebook's example, as a chain of steps and expectations. Each step panics if it does not hold.

use serde_json::{Value, json};

use super::matches::assert_explained;
use super::words::assert_worded;
use super::{notation, value};
use crate::rules::adapter::{Live, OpenSheet, Registered, erase};
use crate::rules::games::REGISTRY;
use crate::rules::parts::CardSet;
use crate::rules::{
    Code, Hand, Json, LiveHand, Play, Points, Position, Refusal, Rules, ScoreRequest, Scored, Scorer, Seat, Setup,
    Side, Start, Viewer,
};

/// A match that a game's test plays through, step by step.
pub(in crate::rules) struct Example {
    game: &'static Registered,
    setup: Setup,
    sheet: Option<OpenSheet>,
    dealer: Option<Seat>,
    hand: Option<Live>,
    last: Option<Scored>,
}

/// These steps set up the match, before its first hand.
impl Example {
    pub fn new(id: &str, seats: u8) -> Example {
        let game = REGISTRY.iter().find(|game| game.id() == id).expect("not in the registry");
        let setup = Setup { seats, ..Setup::default() };
        Example { game, setup, sheet: None, dealer: None, hand: None, last: None }
    }

    pub fn preset(mut self, name: &str) -> Example {
        self.setup.preset = Some(name.to_owned());
        self
    }

    pub fn options(mut self, options: Value) -> Example {
        self.setup.options = Some(Json::of(&options));
        self
    }

    pub fn start(mut self, totals: impl Into<Vec<Points>>) -> Example {
        self.setup.start = Some(Start { totals: totals.into() });
        self
    }

    #[track_caller]
    pub fn does_not_open(self, code: Code, pointer: &str) {
        assert_refused(self.game.open(&self.setup).map(|sheet| sheet.options()), code, pointer);
    }

    #[track_caller]
    fn sheet(&mut self) -> &mut OpenSheet {
        self.sheet.get_or_insert_with(|| self.game.sheet(&self.setup).unwrap())
    }
}

/// These steps write on the sheet.
impl Example {
    /// States who deals the next hand.
    pub fn dealer(mut self, seat: u8) -> Example {
        self.dealer = Some(Seat(seat));
        self
    }

    #[track_caller]
    pub fn summary(self, summary: Value) -> Example {
        self.write(json!({"summary": summary}))
    }

    #[track_caller]
    pub fn fine(self, seat: u8, reason: &str) -> Example {
        self.write(json!({"fine": {"seat": seat, "reason": reason}}))
    }

    /// Scores a whole record, whose deal is plain JSON.
    #[track_caller]
    pub fn record(self, deal: Option<Value>, moves: &str) -> Example {
        let record = self.spell_record(deal, moves);
        self.write(record)
    }

    /// Asserts that a summary is refused. The pointer is into the summary.
    #[track_caller]
    pub fn refuses(mut self, summary: Value, code: Code, pointer: &str) -> Example {
        let pointer = if code == Code::MatchFinished { String::new() } else { format!("/summary{pointer}") };
        assert_refused(self.score(json!({"summary": summary})), code, &pointer);
        self
    }

    /// Asserts that a summary is refused as impossible, and then scores it as one that an earlier release stored.
    #[track_caller]
    pub fn refuses_only_as_new(self, summary: Value, pointer: &str) -> Example {
        let hand = Hand { dealer: self.dealer, summary: Some(Json::of(&summary)), ..Hand::default() };
        let mut example = self.refuses(summary, Code::ImpossibleSummary, pointer);
        let scored = example.sheet().score_again(&hand, None, None).unwrap();
        Example { dealer: None, last: Some(scored), ..example }
    }

    /// Asserts that a record is refused. The pointer is into the record.
    #[track_caller]
    pub fn refuses_record(mut self, deal: Option<Value>, moves: &str, code: Code, pointer: &str) -> Example {
        let record = self.spell_record(deal, moves);
        assert_refused(self.score(record), code, &format!("/record{pointer}"));
        self
    }

    /// Asserts that the position of this record lists exactly these legal moves.
    #[track_caller]
    pub fn lists(self, deal: Value, moves: &str, legal: &str) -> Example {
        let listed = self.ask_position(deal, moves).unwrap().legal;
        assert_eq!(
            json!(listed.iter().map(value).collect::<Vec<_>>()),
            self.spell_record(None, legal)["record"]["moves"]
        );
        self
    }

    /// Asserts that the position of this record is refused. The pointer is into the record.
    #[track_caller]
    pub fn refuses_position(self, deal: Value, moves: &str, code: Code, pointer: &str) -> Example {
        assert_refused(self.ask_position(deal, moves), code, &format!("/hands/0/record{pointer}"));
        self
    }

    fn ask_position(&self, deal: Value, moves: &str) -> Result<Position, Refusal> {
        let hand = Json::of(&self.spell_record(Some(deal), moves)).parse()?;
        self.game.position(&ScoreRequest::new(self.setup.clone(), vec![hand]))
    }

    fn spell_record(&self, deal: Option<Value>, moves: &str) -> Value {
        let schema = value(&self.game.schemas().r#move.unwrap());
        let moves: Value = moves.split_terminator(',').map(|text| notation::one_move(&schema, text)).collect();
        json!({"record": {"deal": deal, "moves": moves}})
    }

    fn score(&mut self, hand: Value) -> Result<Scored, Refusal> {
        let hand = Hand { dealer: self.dealer, ..Json::of(&hand).parse()? };
        self.sheet().score(&hand)
    }

    #[track_caller]
    fn write(mut self, hand: Value) -> Example {
        let before = self.sheet().standing().totals;
        let scored = self.score(hand).unwrap();
        assert_explained(before, &scored);
        Example { dealer: None, last: Some(scored), ..self }
    }
}

/// These steps play a hand. It goes on the sheet by itself when it ends.
impl Example {
    /// Begins a hand from a deal, which is written as [`notation::deal`] reads it.
    #[track_caller]
    pub fn deal(mut self, pack: CardSet, deal: Value) -> Example {
        let dealer = self.dealer.unwrap_or(self.sheet().next_dealer());
        let live = self.sheet().live(dealer, &Json::of(&notation::deal(pack, &deal))).unwrap();
        Example { hand: Some(live), ..self }.moves("")
    }

    /// Takes up a hand that the test has built, for an example that starts part-way.
    pub fn position<P: Play>(self, hand: P) -> Example {
        Example { hand: Some(Live::new(erase(hand, self.setup.seats))), ..self }
    }

    /// Makes the moves between commas, as [`notation::one_move`] reads them. `!out_of_turn 1 pass` must be refused with
    /// that code, and `! 1 pass` with any.
    #[track_caller]
    pub fn moves(mut self, moves: &str) -> Example {
        let schema = value(&self.game.schemas().r#move.unwrap());
        let live = self.hand.as_mut().expect("deal first");
        let was_over = live.is_over() && !moves.is_empty();
        for text in moves.split_terminator(',').map(str::trim) {
            let illegal = text.strip_prefix('!').and_then(|rest| rest.split_once(' '));
            let made = Json::of(&notation::one_move(&schema, illegal.map_or(text, |(_, made)| made)));
            let before = live.hand.clone_box();
            match (live.apply(&made), illegal) {
                (Ok(_), None) => {}
                (Err(refusal), Some((code, _))) if code.is_empty() || code == refusal.code.as_str() => {
                    assert_worded(&refusal.message);
                    assert!(live.hand.equals(&*before), "refusing `{text}` changed the hand");
                }
                (Ok(_), Some(_)) => panic!("`{text}` was accepted"),
                (Err(refusal), _) => panic!("`{text}`: {:?}: {refusal}\nlegal: {:?}", refusal.code, refusal.legal),
            }
        }
        if was_over || !live.is_over() {
            return self;
        }
        let summary = value(&live.hand.summary().unwrap());
        self.summary(summary)
    }

    /// Makes a move that is given in plain JSON, for one that the notation cannot spell.
    #[track_caller]
    pub fn makes(mut self, made: Value) -> Example {
        self.hand.as_mut().expect("deal first").apply(&Json::of(&made)).unwrap();
        self.moves("")
    }

    /// Asserts that a move is refused. The pointer is into the move.
    #[track_caller]
    pub fn refuses_move(mut self, made: Value, code: Code, pointer: &str) -> Example {
        assert_refused(self.hand.as_mut().expect("deal first").apply(&Json::of(&made)), code, pointer);
        self
    }

    #[track_caller]
    pub fn waits_for<const N: usize>(self, seats: [u8; N]) -> Example {
        assert_eq!(self.hand.as_ref().unwrap().position(Viewer::Referee).to_move, seats.map(Seat));
        self
    }

    /// Asserts what the referee's view holds at a JSON pointer.
    #[track_caller]
    pub fn view(self, pointer: &str, expected: Value) -> Example {
        let view = value(&self.hand.as_ref().unwrap().position(Viewer::Referee).view);
        assert_eq!(view.pointer(pointer), Some(&expected), "in {view}");
        self
    }
}

/// These steps check what the sheet says.
impl Example {
    /// Asserts that the last hand's summary has these fields.
    #[track_caller]
    pub fn ends_in(self, expected: Value) -> Example {
        let summary = value(self.last.as_ref().and_then(|last| last.summary.as_ref()).expect("no hand has ended"));
        for (name, field) in expected.as_object().unwrap() {
            assert_eq!(summary[name], *field, "{name} in {summary}");
        }
        self
    }

    /// Asserts the last line's entries, each as side, reason and points: `1 contract_made 120, 2 bolt 0`.
    #[track_caller]
    pub fn entries(self, expected: &str) -> Example {
        let entries = self.last.iter().flat_map(|last| &last.entries);
        let written: Vec<_> =
            entries.map(|entry| format!("{} {} {}", entry.side.0, entry.reason, entry.points)).collect();
        assert_eq!(written.join(", "), expected);
        self
    }

    #[track_caller]
    pub fn totals(mut self, expected: impl Into<Vec<Points>>) -> Example {
        assert_eq!(self.sheet().standing().totals, expected.into());
        self
    }

    #[track_caller]
    pub fn places(mut self, expected: impl Into<Vec<u8>>) -> Example {
        assert_eq!(self.sheet().standing().places, expected.into());
        self
    }

    /// Asserts which sides have won. An empty list means that the match goes on.
    #[track_caller]
    pub fn winners<const N: usize>(mut self, sides: [u8; N]) -> Example {
        let standing = self.sheet().standing();
        assert_eq!((standing.finished, standing.winners), (N > 0, sides.map(Side).to_vec()));
        self
    }

    #[track_caller]
    pub fn next_dealer(mut self, seat: u8) -> Example {
        assert_eq!(self.sheet().next_dealer(), Seat(seat));
        self
    }

    /// Asserts what the sheet's `state` holds at a JSON pointer.
    #[track_caller]
    pub fn state(mut self, pointer: &str, expected: Value) -> Example {
        let state = value(&self.sheet().state());
        assert_eq!(state.pointer(pointer), Some(&expected), "in {state}");
        self
    }
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, Refusal>, code: Code, pointer: &str) {
    let refusal = outcome.unwrap_err();
    assert_eq!((refusal.code, refusal.pointer.as_str()), (code, pointer), "{refusal}");
    assert_worded(&refusal.message);
}
