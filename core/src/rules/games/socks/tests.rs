use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

const RANKS: &str = "6789TJQ";

/// Deals a hand with hearts as trumps, and has seat 0 lead the nine of spades.
fn after_the_lead(options: Value, second: &str, third: &str) -> Example {
    let hands = format!("9S AS KS QS JS 8S 7S / {second} / {third} / AH KH QH JH TH 9H 6D");
    let deal = json!({"hands": hands, "turned": "AH"});
    Example::new("socks", 4).options(options).deal(CardSet::pack(36), deal).moves("0 play 9S")
}

const SPADES: &str = "TS 6S 7H AC KC QC JC";
const NO_SPADES: &str = "7H 8D AC KC QC JC TC";
const TWO_TRUMPS: &str = "6H 8H 9D AD KD QD JD";

#[test]
fn a_player_must_follow_or_trump_and_beat_if_able() {
    let led = |second, third| after_the_lead(json!({}), second, third);
    led(SPADES, TWO_TRUMPS).moves("!must_overtake 1 play 6S, !must_follow_suit 1 play 7H, 1 play TS");
    led(NO_SPADES, TWO_TRUMPS)
        .moves("!must_trump 1 play 8D, 1 play 7H")
        .moves("!must_overtake 2 play 6H, !must_trump 2 play 9D, 2 play 8H");
    for card in ["TS", "6S"] {
        led(NO_SPADES, "TS 6S 9D AD KD QD JD").moves(&format!("1 play 7H, 2 play {card}"));
    }
}

#[test]
fn either_duty_can_be_lifted() {
    after_the_lead(json!({"must_beat": false}), SPADES, TWO_TRUMPS).moves("1 play 6S, !must_trump 2 play 9D");
    after_the_lead(json!({"must_trump": false}), SPADES, TWO_TRUMPS)
        .moves("!must_overtake 1 play 6S, 1 play TS, 2 play 9D");
}

#[test]
fn the_last_player_short_of_seven_tricks_loses() {
    let [spades, hearts, diamonds] =
        ['S', 'H', 'D'].map(|suit| RANKS.chars().map(|rank| format!("{rank}{suit}")).collect::<Vec<_>>());
    let tricks = |trick: &str| RANKS[1..].chars().map(|rank| trick.replace('#', &rank.to_string())).collect::<String>();
    let redeal = |turned| json!({"action": "redeal", "hands": [spades, hearts, []], "turned": turned});
    Example::new("socks", 3)
        .deal(CardSet::pack(36), json!({"hands": [spades, hearts, diamonds], "turned": "6D"}))
        .refuses_move(redeal("6S"), Code::WrongPhase, "")
        .moves("0 play 6S, 1 play 6H, 2 play 6D")
        .moves(&tricks("2 play #D, 0 play #S, 1 play #H,"))
        .view("/active", json!([0, 1]))
        .refuses_move(redeal("6H"), Code::BadDeal, "/turned")
        .makes(redeal("6S"))
        .moves("1 play 6H, 0 play 6S")
        .moves(&tricks("0 play #S, 1 play #H,"))
        .ends_in(json!({"losers": [1]}))
        .totals([0, 1, 0])
        .places([1, 3, 1]);
}

#[test]
fn every_hand_has_one_loser_and_a_match_a_hand_for_each_player() {
    Example::new("socks", 2)
        .refuses(json!({"losers": []}), Code::ImpossibleSummary, "/losers")
        .refuses(json!({"losers": [0, 1]}), Code::ImpossibleSummary, "/losers")
        .summary(json!({"losers": [0]}))
        .winners([])
        .summary(json!({"losers": [0]}))
        .winners([1]);
}
