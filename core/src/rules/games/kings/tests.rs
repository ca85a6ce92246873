use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

const RANKS: &str = "6789TJQKA";
const SUITS: [char; 4] = ['S', 'H', 'D', 'C'];
const ALL: [usize; 4] = [0, 1, 2, 3];

/// Returns hands in which each active seat holds one whole suit.
fn suits(active: &[usize]) -> Vec<Vec<String>> {
    let hand =
        |seat| RANKS.chars().filter(|_| active.contains(&seat)).map(|rank| format!("{rank}{}", SUITS[seat])).collect();
    ALL.map(hand).to_vec()
}

fn redeal(active: &[usize], turned: &str) -> Value {
    json!({"action": "redeal", "hands": suits(active), "turned": turned})
}

/// Returns the moves of a trick for each rank, in which the seats play that rank of their own suits in this order.
fn tricks(ranks: &str, order: &[usize]) -> String {
    ranks
        .chars()
        .flat_map(|rank| order.iter().map(move |&seat| format!("{seat} play {rank}{},", SUITS[seat])))
        .collect()
}

/// Returns the moves of a deal in which the seat on the dealer's left leads once, and the dealer takes all nine tricks.
fn sweep(dealer: usize) -> String {
    tricks("6", &ALL.map(|step| (dealer + 1 + step) % 4)) + &tricks(&RANKS[1..], &ALL.map(|step| (dealer + step) % 4))
}

fn dealt(sheet: Example, turned: &str) -> Example {
    sheet.deal(CardSet::pack(36), json!({"hands": suits(&ALL), "turned": turned}))
}

fn elected(options: Value) -> Example {
    Example::new("kings", 4).options(options).summary(json!({"order": [3, 0, 1, 2]}))
}

const TRIBUTE: &str = "2 give AD 3, 3 give 6C 2, 2 give KD 0, 0 give 6S 2";
const FIVE_TRICKS: &str = "3 play AD, 0 play KD, 1 play 6H, 2 play 6D, 3 play 7C, 0 play 7S, 1 play 7H, 2 play 6C, \
    3 play 8C, 0 play 8S, 1 play 8H, 2 play 7D, 3 play 9C, 0 play 9S, 1 play 9H, 2 play 8D, \
    3 play TC, 0 play TS, 1 play TH, 2 play 9D";

/// Plays a reign up to its third deal.
fn until_the_regency(options: Value) -> Example {
    dealt(elected(options).next_dealer(2), "6D")
        .moves(TRIBUTE)
        .moves(FIVE_TRICKS)
        .moves("3 play JC, 0 play JS, 1 play JH, 2 play TD, 3 play QC, 0 play QS, 1 play QH, 2 play JD")
        .moves("3 play KC, 0 play KS, 1 play KH, 2 play QD, 3 play AC, 0 play AS, 1 play AH, 2 play 6S")
        .view("/table/tricks", json!([0, 0, 6, 3]))
        .makes(redeal(&ALL, "6D"))
        .moves(TRIBUTE)
        .moves(FIVE_TRICKS)
        .view("/order", json!([2]))
        .moves(&tricks("JQKA", &[3, 0, 1]))
        .view("/order", json!([2, 3]))
}

#[test]
fn one_trick_can_settle_every_title_of_an_election() {
    let mut election = dealt(Example::new("kings", 4), "6C");
    for (dealer, next_turned) in [(3, "6S"), (0, "6H"), (1, "6D"), (2, "6C")] {
        election = election.moves(&sweep(dealer)).moves("!wrong_phase 0 play 6S").makes(redeal(&ALL, next_turned));
    }
    election.moves(&tricks("6", &ALL)).ends_in(json!({"order": [3, 0, 1, 2]})).totals([2, 1, 0, 3]).next_dealer(2);
}

#[test]
fn a_reign_opens_with_tribute_and_the_king_leads_every_trick() {
    dealt(elected(json!({})), "6D")
        .moves("!wrong_phase 3 play 6C, !illegal_card 2 give KD 3, !illegal_move 2 give AD 0, 2 give AD 3")
        .moves("!illegal_card 3 give AD 2, 3 give 6C 2, 2 give KD 0, 0 give 6S 2, !must_trump 3 play 7C")
        .moves(FIVE_TRICKS)
        .moves("!out_of_turn 2 play TD")
        .waits_for([3]);
    dealt(elected(json!({"trump_leads": 0})), "6D").moves(TRIBUTE).moves("3 play 7C");
}

#[test]
fn a_reign_ends_in_a_regency() {
    let reign = |options| {
        until_the_regency(options)
            .makes(redeal(&[0, 1], "6C"))
            .view("/table/dealer", json!(1))
            .moves(&tricks(RANKS, &[0, 1]))
            .ends_in(json!({"order": [2, 3, 0, 1]}))
            .totals([3, 1, 3, 5])
    };
    reign(json!({"hands": 2})).places([3, 4, 2, 1]).winners([3]);
    reign(json!({"hands": 2, "ranking": "last_hand"})).places([3, 4, 1, 2]).winners([2]);
}

#[test]
fn nobody_holds_the_turned_card_of_a_regency() {
    until_the_regency(json!({})).refuses_move(redeal(&[0, 1], "6H"), Code::BadDeal, "/turned").refuses_move(
        redeal(&ALL, "6H"),
        Code::BadDeal,
        "/hands/2",
    );
}

#[test]
fn in_a_regency_the_peasant_may_swap_and_the_prince_leads_trumps() {
    // Seat 3 is king, seat 0 prince, seat 1 soldier and seat 2 peasant. The king keeps all the diamonds but one.
    let hands = "6S 7S 8S 9S TS JS QS KS AS / 6H 7H 8H 9H TH JH QH KH AH / 6D 7C 8C 9C TC JC QC KC AC / 6C 7D 8D 9D TD JD QD KD AD";
    let trick = |rank| format!("3 play {rank}D, 0 play {rank}S, 1 play {rank}H, 2 play {rank}C,");
    let regency = json!({"action": "redeal", "turned": "9H", "hands": [
        ["7H", "8H", "AS", "KS", "QS", "JS", "TS", "9S", "8S"],
        ["AH", "KH", "6D", "7D", "8D", "9D", "TD", "JD", "QD"],
        suits(&[3])[3],
        [],
    ]});
    elected(json!({}))
        .deal(CardSet::pack(36), json!({"hands": hands, "turned": "6D"}))
        .moves("2 give 6D 3, 3 give 6C 2")
        .moves(&RANKS.chars().map(trick).collect::<String>())
        .makes(regency)
        .moves("!wrong_phase 0 play 7H, !out_of_turn 0 pass, !card_not_held 2 swap 9H, 2 swap 6C")
        .moves("!must_trump 0 play AS, 0 play 7H, 1 play AH, !must_follow_suit 2 play 7C, 2 play 9H")
        .moves("!must_trump 0 play AS, 0 play 8H, 1 play KH, 2 play 7C, 0 play AS");
}

#[test]
fn a_summary_names_every_seat_once() {
    elected(json!({}))
        .refuses(json!({"order": [0, 1, 2]}), Code::ImpossibleSummary, "/order")
        .refuses(json!({"order": [0, 1, 2, 1]}), Code::ImpossibleSummary, "/order/3")
        .refuses(json!({"order": [0, 1, 4, 2]}), Code::ImpossibleSummary, "/order/2");
}
