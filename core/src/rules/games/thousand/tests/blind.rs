//! Blind bids in live play, where the cards are dealt face down.

use serde_json::{Value, json};

use super::from;
use crate::rules::{Applied, Code, Json, LiveHand, Refusal, Rng, Seat, Setup, Viewer, game};

fn setup(seats: u8, blind_bids: bool) -> Setup {
    Setup { seats, options: Some(Json::of(&json!({"blind_bids": blind_bids}))), ..Setup::default() }
}

/// Deals a live hand in which seat 0 has the forced bid, and seat 1 speaks first.
fn dealt(setup: &Setup, seed: u64) -> Box<dyn LiveHand> {
    let sheet = game("thousand").unwrap().open(setup).unwrap();
    let deal = sheet.shuffle(sheet.next_dealer(), &mut Rng::seeded(seed)).unwrap();
    sheet.begin(sheet.next_dealer(), &deal).unwrap()
}

fn make(hand: &mut Box<dyn LiveHand>, seat: u8, intent: &Value) -> Result<Applied, Refusal> {
    hand.choose(Seat(seat), &Json::of(intent), &mut Rng::seeded(0))
}

fn bid(amount: u16, blind: bool) -> Value {
    json!({"action": "bid", "amount": amount, "blind": blind})
}

fn sees_own_cards(hand: &dyn LiveHand, seat: u8) -> bool {
    let viewer = Viewer::Seat(Seat(seat));
    let view: Value = hand.position(viewer).view.parse().unwrap();
    let is_shown = view["hands"][usize::from(seat)]["cards"].is_array();
    assert_eq!(is_shown, !hand.cards_seen(viewer).is_empty());
    is_shown
}

#[test]
fn a_seat_learns_nothing_of_cards_that_are_face_down() {
    let redeals = ["four_nines", "three_nines", "weak_hand"].map(|it| json!({"action": "redeal", "reason": it}));
    let others = [bid(125, false), bid(165, false), bid(125, true), json!({"action": "play", "card": "AS"})];
    for seats in 2..=4 {
        let learnt = |seed| {
            let mut hand = dealt(&setup(seats, true), seed);
            Vec::from_iter((0..seats.min(3)).map(|seat| {
                let tried = redeals.iter().chain(&others).map(|intent| make(&mut hand, seat, intent).unwrap_err());
                (Vec::from_iter(tried), hand.position(Viewer::Seat(Seat(seat))))
            }))
        };
        let first = learnt(0);
        (1..100).for_each(|seed| assert_eq!(learnt(seed), first));
    }
}

#[test]
fn a_seat_that_has_seen_its_cards_cannot_bid_blind() {
    let mut hand = dealt(&setup(3, true), 1);
    make(&mut hand, 2, &json!({"action": "look"})).unwrap();
    assert_eq!([0, 1, 2].map(|seat| sees_own_cards(&*hand, seat)), [false, false, true]);
    assert_eq!(make(&mut hand, 2, &json!({"action": "look"})).unwrap_err().code, Code::IllegalMove);

    make(&mut hand, 1, &bid(105, true)).unwrap();
    let refusal = make(&mut hand, 2, &bid(110, true)).unwrap_err();
    assert_eq!(refusal.code, Code::IllegalBid);
    assert!(refusal.legal.unwrap().iter().all(|offer| !offer.as_str().contains("blind")));
    make(&mut hand, 2, &json!({"action": "pass"})).unwrap();
    make(&mut hand, 0, &bid(110, false)).unwrap();
    assert_eq!([0, 1, 2].map(|seat| sees_own_cards(&*hand, seat)), [true, false, true]);

    make(&mut hand, 1, &bid(115, true)).unwrap();
    make(&mut hand, 0, &json!({"action": "pass"})).unwrap();
    assert!(sees_own_cards(&*hand, 1));
    assert_eq!(hand.position(Viewer::Spectator).view.parse::<Value>().unwrap()["doubled"], true);
}

#[test]
fn without_blind_bids_the_cards_are_face_up() {
    let mut hand = dealt(&setup(3, false), 1);
    assert!((0..3).all(|seat| sees_own_cards(&*hand, seat)));
    assert!(hand.position(Viewer::Referee).legal.iter().all(|offer| !offer.as_str().contains("look")));
    assert_eq!(make(&mut hand, 1, &json!({"action": "look"})).unwrap_err().code, Code::IllegalMove);
}

#[test]
fn a_record_needs_no_look_but_is_held_to_one() {
    let blinds = || from([0, 0, 0]).options(json!({"blind_bids": true}));
    blinds().record(None, "1 bid 110 true, 2 pass, 0 pass, 1 concede").totals([120, -220, 120]);
    blinds().record(None, "1 bid 150, 2 pass, 0 pass, 1 concede").totals([60, -150, 60]);
    blinds().refuses_record(None, "1 look, 1 bid 110 true", Code::IllegalBid, "/moves/1");
    from([0, 0, 0]).record(None, "1 look, 1 bid 150, 2 pass, 0 pass, 1 concede").totals([60, -150, 60]);

    let simulated = game("thousand").unwrap().simulate(&setup(3, true), 1, Some(20)).unwrap();
    assert!(!Json::of(&simulated).as_str().contains("look"));
}
