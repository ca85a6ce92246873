use serde_json::{Value, json};

use super::PlainWinner::{self, AnySuit, LedSuit};
use super::hand::{pack, winner};
use crate::rules::kit::{Example, records_score_without_their_deals};
use crate::rules::parts::{Card, Played, Suit};
use crate::rules::{Code, Seat};

fn table(options: Value) -> Example {
    Example::new("karnoeffel", 4).options(options)
}

/// Deals a hand whose upcards are `9S 4H 4C KD`.
fn dealt(table: Example) -> Example {
    table.deal(pack(), json!({"hands": "9S 7H JH 6H 2H / 4H 2S 3S 4S 5S / 4C 2C 3C 5C 6C / KD 2D 3D 4D 5D"}))
}

/// Returns the card that wins a trick when hearts are trumps.
fn best(trick: &str, plain_winner: PlainWinner) -> String {
    let played = |(seat, card)| Played { seat: Seat(seat), card: Card::parse(card).unwrap() };
    winner(&(0..).zip(trick.split(' ')).map(played).collect::<Vec<_>>(), Suit::Hearts, plain_winner).card.to_string()
}

#[test]
fn the_earliest_of_the_lowest_upcards_sets_trumps() {
    dealt(table(json!({}))).view("/trump", json!("H"));
    dealt(table(json!({})).dealer(1)).view("/trump", json!("C"));
}

#[test]
fn the_devil_is_kept_from_the_first_trick() {
    let with = |rule: &str| table(json!({"devil_first_trick": rule}));
    dealt(with("no_lead")).moves("!illegal_card 0 play 7H, 0 play JH, 1 play 2S, 2 play 2C, 3 play 2D, 0 play 7H");
    dealt(with("free")).moves("0 play 7H");
    dealt(with("no_lead").dealer(2)).moves("3 play 2D, 0 play 7H");
    dealt(with("no_play").dealer(2)).moves("3 play 2D, !illegal_card 0 play 7H, 0 play 9S");
}

#[test]
fn tricks_go_to_the_card_with_most_power() {
    for (trick, plain_winner, card) in [
        ("KS 3H QS 4H", LedSuit, "KS"),
        ("QS 4H 3H KD", LedSuit, "3H"),
        ("9C KH 5H TC", LedSuit, "5H"),
        ("7H 6H 2H KH", LedSuit, "7H"),
        ("7H 6H JH 2H", LedSuit, "JH"),
        ("8D 7H 9D KS", LedSuit, "9D"),
        ("8D 7H 9D KS", AnySuit, "KS"),
        ("8D KC 3H KD", AnySuit, "KC"),
        ("5H JS 8H 2S", LedSuit, "5H"),
    ] {
        assert_eq!(best(trick, plain_winner), card, "{trick}");
    }
}

#[test]
fn every_card_beats_the_next_in_order() {
    for (lead, order) in [("8H", "JH 6H 2H KH 3H QH 4H 5H TH 9H"), ("2S", "2H KS 3H QS 4H JS 5H TS 7S 3S KH")] {
        for pair in order.split(' ').collect::<Vec<_>>().windows(2) {
            assert_eq!(best(&format!("{lead} {} {}", pair[1], pair[0]), LedSuit), pair[0]);
        }
    }
    assert_eq!(best("8H 7H", LedSuit), "8H");
}

#[test]
fn three_tricks_win_the_hand() {
    let three_tricks = "0 play JH, 1 play 2S, 2 play 2C, 3 play 2D, 0 play 7H, 1 play 3S, 2 play 3C, 3 play 3D, \
                        0 play 6H, 1 play 4S, 2 play 4C, 3 play 4D";
    dealt(table(json!({"stop_at_three": true}))).moves(three_tricks).ends_in(json!({"tricks": [3, 0]})).totals([1, 0]);
    dealt(table(json!({})).start([4, 4]))
        .moves(three_tricks)
        .moves("0 play 9S, 1 play 4H, 2 play 5C, 3 play KD, 1 play 5S, 2 play 6C, 3 play 5D, 0 play 2H")
        .ends_in(json!({"tricks": [4, 1]}))
        .winners([0]);
}

#[test]
fn a_summary_has_all_the_tricks_that_were_played() {
    table(json!({}))
        .refuses(json!({"tricks": [3, 1]}), Code::ImpossibleSummary, "/tricks")
        .summary(json!({"tricks": [2, 3]}))
        .entries("1 most_tricks_taken 1")
        .next_dealer(0);
    for tricks in [[4, 1], [3, 3], [2, 1]] {
        table(json!({"stop_at_three": true})).refuses(json!({"tricks": tricks}), Code::ImpossibleSummary, "/tricks");
    }
}

#[test]
fn a_record_needs_the_hands_or_the_upcards() {
    for kept in ["hands", "upcards"] {
        records_score_without_their_deals("karnoeffel", 4, json!({"stop_at_three": true}), &[kept]);
    }
    let upcards = json!({"upcards": ["9S", "4H", "4C", "KD"]});
    table(json!({})).refuses_record(Some(json!({})), "0 play 9S", Code::MissingDetail, "/deal/upcards").refuses_record(
        Some(upcards),
        "0 play KD",
        Code::CardNotHeld,
        "/moves/0",
    );
}

#[test]
fn an_upcard_is_one_of_its_seats_cards() {
    let hands = ["S", "H", "D", "C"].map(|suit| ["2", "3", "4", "5", "6"].map(|rank| format!("{rank}{suit}")));
    let deal = json!({"hands": hands, "upcards": ["2S", "2D", "2H", "2C"]});
    table(json!({})).refuses_record(Some(deal), "", Code::BadDeal, "/deal/upcards/1");
}
