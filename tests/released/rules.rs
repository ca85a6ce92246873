use std::borrow::Cow;
use std::collections::BTreeMap;

use cardroom::rules::{
    Applied, Best, Code, Contract, Detail, Entry, Hand, Json, LiveHand, MAX_HANDS, MAX_MOVES, MAX_SEATS, MAX_TOTAL,
    Points, Position, Preset, Refusal, Rng, Rules, Schemas, ScoreRequest, Scored, Scorer, Seat, Setup, Sheet,
    SheetHand, Side, Standing, Start, Viewer, game, games, parse,
};
use cardroom::text::{Message, Param};

use crate::shapes::*;

#[test]
fn limits() {
    let _: (u8, usize, usize, Points) = (MAX_SEATS, MAX_HANDS, MAX_MOVES, MAX_TOTAL);
    let _: fn(Points) -> i64 = std::convert::identity;
    const { assert!(MAX_SEATS >= 64 && MAX_HANDS >= 1_000 && MAX_MOVES >= 20_000 && MAX_TOTAL >= 1_000_000_000) };
}

#[test]
fn the_games() {
    items! {
        game: fn(&str) -> Option<&'static dyn Rules>;
        games: fn() -> &'static [&'static dyn Rules];
    }
    methods!(Rules {
        fn id(&Self) -> &'static str;
        fn name(&Self) -> Message;
        fn seats(&Self) -> Vec<u8>;
        fn usual_seats(&Self, &Json) -> Result<u8, Refusal>;
        fn table_sizes(&Self, &Json) -> Result<Vec<u8>, Refusal>;
        fn presets(&Self) -> Vec<Preset>;
        fn schemas(&Self) -> Schemas;
        fn refereed(&Self) -> bool;
        fn options(&Self, Option<&str>, Option<&Json>) -> Result<Json, Refusal>;
        fn open(&Self, &Setup) -> Result<Box<dyn Scorer>, Refusal>;
        fn resume(&Self, u8, &Json, &Json) -> Result<Box<dyn Scorer>, Refusal>;
        fn same_hand(&Self, &Hand, &Hand) -> bool;
        fn score(&Self, &ScoreRequest) -> Result<Sheet, Refusal>;
        fn position(&Self, &ScoreRequest) -> Result<Position, Refusal>;
        fn simulate(&Self, &Setup, u64, Option<usize>) -> Result<ScoreRequest, Refusal>;
    });
    structs! {
        Preset { name: &'static str, options: Json }
        Schemas {
            options: Json, summary: Json, state: Json, fine: Option<Json>, deal: Option<Json>, r#move: Option<Json>,
            view: Option<Json>,
        }
    }
    traits!(Preset, Schemas: Clone + Debug + PartialEq);
    serde!(Preset, Schemas);
}

#[test]
fn requests() {
    structs! {
        Hand { dealer: Option<Seat>, summary: Option<Json>, record: Option<Json>, fine: Option<Json> }
        Setup { seats: u8, preset: Option<String>, options: Option<Json>, start: Option<Start> }
        Start { totals: Vec<Points> }
        ScoreRequest {
            seats: u8, preset: Option<String>, options: Option<Json>, start: Option<Start>, hands: Vec<Hand>,
        }
    }
    traits!(Hand, Setup, Start, ScoreRequest: Clone + Debug + Default + PartialEq);
    traits!(Start: Eq);
    serde!(both: Hand, Setup, Start, ScoreRequest);
    items! {
        ScoreRequest::new: fn(Setup, Vec<Hand>) -> ScoreRequest;
        ScoreRequest::setup: fn(&ScoreRequest) -> Setup;
    }
}

#[test]
fn sheets() {
    methods!(Scorer {
        fn options(&Self) -> Json;
        fn sides(&Self) -> Vec<Vec<Seat>>;
        fn best(&Self) -> Best;
        fn standing(&Self) -> Standing;
        fn state(&Self) -> Json;
        fn next_dealer(&Self) -> Seat;
        fn save(&Self) -> Json;
        fn score(&mut Self, &Hand) -> Result<Scored, Refusal>;
        fn score_again(&mut Self, &Hand, Option<&Json>, Option<&Json>) -> Result<Scored, Refusal>;
        fn shuffle(&Self, Seat, &mut Rng) -> Result<Json, Refusal>;
        fn begin(&Self, Seat, &Json) -> Result<Box<dyn LiveHand>, Refusal>;
    });
    variants!(Best { Highest, Lowest });
    variants!(Detail { Number(i64), Text(String) });
    structs! {
        Contract { seat: Seat, made: bool }
        Entry { side: Side, reason: Cow<'static, str>, points: Points, params: BTreeMap<Cow<'static, str>, Detail> }
        Scored {
            dealer: Seat, summary: Option<Json>, fine: Option<Json>, entries: Vec<Entry>, totals: Vec<Points>,
            played: bool, contract: Option<Contract>, context: Option<Json>,
        }
        Sheet {
            game: String, options: Json, sides: Vec<Vec<Seat>>, totals: Vec<Points>, places: Vec<u8>, finished: bool,
            winners: Vec<Side>, next_dealer: Seat, state: Json, hands: Vec<SheetHand>,
        }
        SheetHand {
            number: u32, dealer: Seat, summary: Option<Json>, fine: Option<Json>, totals: Vec<Points>,
            entries: Vec<Entry>,
        }
        Standing { totals: Vec<Points>, places: Vec<u8>, finished: bool, winners: Vec<Side> }
    }
    traits!(Scored, Sheet, SheetHand: Clone + Debug + PartialEq);
    traits!(Best, Contract, Detail, Entry, Standing: Clone + Debug + Eq);
    traits!(Best, Contract: Copy);
    traits!(Best, Standing: Default);
    traits!(u8, u16, u32, i32, i64, Seat: Into<Detail>);
    serde!(both: Best, Contract, Detail, Entry, Scored, Sheet, SheetHand, Standing);
    items! {
        Entry::message: fn(&Entry) -> Message;
        SheetHand::new: fn(u32, Scored) -> SheetHand;
    }
    fn _generic<Value: Into<Detail>>(borrowed: &str) -> Detail {
        items! { Entry::with: for<'a> fn(&'a mut Entry, &'static str, Value) -> &'a mut Entry; }
        Detail::from(borrowed)
    }
}

#[test]
fn hands_in_play() {
    methods!(LiveHand {
        fn clone_box(&Self) -> Box<dyn LiveHand>;
        fn is_over(&Self) -> bool;
        fn position(&Self, Viewer) -> Position;
        fn cards_seen(&Self, Viewer) -> Vec<String>;
        fn apply(&mut Self, &Json) -> Result<Applied, Refusal>;
        fn choose(&mut Self, Seat, &Json, &mut Rng) -> Result<Applied, Refusal>;
        fn chance(&mut Self, &mut Rng) -> Option<Applied>;
    });
    variants!(Viewer { Referee, Seat(Seat), Spectator });
    structs! {
        Applied { full: Json, public: Json, seen_by: Vec<Seat> }
        Position { to_move: Vec<Seat>, legal: Vec<Json>, view: Json }
    }
    traits!(Viewer: Copy + Debug + Eq);
    traits!(Applied, Position: Clone + Debug + PartialEq);
    serde!(both: Applied, Position);
    items! { Viewer::sees: fn(Viewer, Seat) -> bool; }
}

#[test]
fn refusals() {
    variants!(Code {
        MalformedJson, InvalidRequest, InvalidOptions, WrongSeatCount, TooLarge, OutOfTurn, WrongPhase, CardNotHeld,
        MustFollowSuit, MustTrump, MustOvertake, IllegalBid, IllegalMarriage, IllegalCard, IllegalMove, BadDeal,
        IncompleteHand, ImpossibleSummary, MissingDetail, MatchFinished,
    } _);
    structs! { Refusal { code: Code, message: Message, pointer: String, legal: Option<Vec<Json>> } }
    traits!(Code: Copy + Debug + Eq + Hash);
    traits!(Code, &Code: Into<&'static str>);
    traits!(Refusal: Clone + PartialEq + Error);
    serde!(both: Code);
    items! {
        Code::as_str: fn(Code) -> &'static str;
        Code::title: fn(Code) -> Message;
        Code::about: fn(Code) -> Message;
        Code::because: fn(Code, &'static str) -> Refusal;
        Refusal::new: fn(Code, Message) -> Refusal;
    }
    fn _generic<Value: Into<Param>, Pointer: AsRef<str>>() {
        items! {
            Refusal::with: fn(Refusal, &'static str, Value) -> Refusal;
            Refusal::under: fn(Refusal, Pointer) -> Refusal;
        }
    }
}

#[test]
fn json() {
    traits!(Json: Clone + Debug + Display + Eq);
    serde!(both: Json);
    // What is written may be unsized, and what is read may borrow from the text.
    fn _generic<'a, Text: Into<String>>(_: &'a str) {
        items! {
            Json::of: fn(&str) -> Json;
            Json::from_text: fn(Text) -> Result<Json, Refusal>;
            Json::parse: fn(&'a Json) -> Result<&'a str, Refusal>;
            Json::as_str: fn(&Json) -> &str;
            parse: fn(&'a str) -> Result<&'a str, Refusal>;
        }
    }
    let _ = (Json::of::<Sheet>, Json::parse::<Sheet>, parse::<Sheet>);
}

#[test]
fn seats_and_sides() {
    traits!(Seat, Side: Copy + Debug + Default + Ord + Hash);
    traits!(Side: From<Seat>);
    serde!(both: Seat, Side);
    items! {
        Seat: fn(u8) -> Seat;
        Seat::index: fn(Seat) -> usize;
        Seat::next: fn(Seat, u8) -> Seat;
        Seat::previous: fn(Seat, u8) -> Seat;
        Seat::alone: fn(Seat) -> Side;
        Side: fn(u8) -> Side;
        Side::index: fn(Side) -> usize;
    }
    const _: [usize; 2] = [Seat(0).next(3).previous(3).index(), Seat(0).alone().index()];
    fn yields<T>(_: impl DoubleEndedIterator<Item = T> + Clone + Plain) {}
    yields::<Seat>(Seat::all(3_u8));
    yields::<Seat>(Seat::round(Seat(1), 3_u8));
    yields::<Side>(Side::all(3_u8));
}

#[test]
fn chance() {
    traits!(Rng: Clone + Debug);
    fn _generic<T>() {
        items! {
            Rng::seeded: fn(u64) -> Rng;
            Rng::from_secret: fn([u8; 32]) -> Rng;
            Rng::below: fn(&mut Rng, usize) -> usize;
            Rng::pick::<T>: for<'a> fn(&mut Rng, &'a [T]) -> Option<&'a T>;
            Rng::shuffle::<T>: fn(&mut Rng, &mut [T]);
        }
    }
}
