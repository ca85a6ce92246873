use serde_json::{Value, json};

use crate::rules::Code;
use crate::rules::kit::Example;
use crate::rules::parts::CardSet;

const HAND: &str = "QS 7C 9H AS KS JS TS 8S 6S 5S 4S 3S 2S /";

fn dealt(options: Value, talon: &str) -> Example {
    Example::new("basset", 2).options(options).deal(CardSet::pack(52), json!({"hands": HAND, "talon": talon}))
}

/// Plays two turns, after which the queen has lost and the seven has won once.
fn after_two_turns(options: Value, last_pair: &str) -> Example {
    dealt(options, &format!("QD 4C 7H 9S 9D {last_pair} …"))
        .moves("0 stake QS 2, 0 stake 7C 3, !illegal_card 0 stake 7C 1, !card_not_held 0 stake 7D 1, 0 stake 9H 1")
        .moves("1 turn, !wrong_phase 0 stake AS 1, 1 turn, !wrong_phase 1 turn, !illegal_move 0 collect 9H")
}

#[test]
fn a_win_is_collected_or_ridden() {
    after_two_turns(json!({}), "2C 7S")
        .moves("0 ride 7C, 1 turn, 1 turn, 0 collect 7C")
        .entries("0 bet_lost -2, 0 bet_won 21, 0 bet_lost -1, 1 bank_result -18");
    after_two_turns(json!({}), "2C 7S").moves("0 collect 7C, 1 turn").totals([0, 0]).winners([0, 1]);
    after_two_turns(json!({}), "7S 2C").moves("0 ride 7C, 1 turn, 1 turn").totals([-6, 6]);
}

#[test]
fn options_change_the_price() {
    after_two_turns(json!({"first_card": "half", "ladder": [2]}), "2C 7S")
        .moves("!illegal_move 0 ride 7C, 0 collect 7C, 1 turn")
        .totals([4, -4]);
    dealt(json!({"max_stake": 5}), "…").moves("!illegal_bid 0 stake QS 6, !illegal_bid 0 stake QS 0, 0 stake QS 5");
    Example::new("basset", 2).options(json!({"ladder": []})).does_not_open(Code::InvalidOptions, "/options/ladder");
}

#[test]
fn the_end_of_the_talon_returns_live_bets_and_stops_a_ride() {
    let hands = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H AC \
                 / AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D /";
    let deal = json!({"hands": hands, "talon": "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2H 2C"});
    let sixes = json!({"hands": hands, "talon": "KC QC JC TC 9C 8C 7C 2C 5C 4C 3C 2H 6C"});
    let turns = "3 turn, ".repeat(5) + "3 turn";
    Example::new("basset", 4)
        .deal(CardSet::pack(52), deal)
        .moves(&format!("0 stake AS 5, 1 stake JH 2, 3 turn, 3 turn, 1 ride JH, {}3 turn", "3 turn, ".repeat(4)))
        .entries("0 bet_returned 0, 1 bet_returned 0, 3 bank_result 0");
    Example::new("basset", 4)
        .deal(CardSet::pack(52), sixes)
        .moves(&format!("2 stake 6D 4, 3 turn, {turns}, !illegal_move 2 ride 6D, 2 collect 6D"))
        .totals([0, 0, 4, -4]);
}

#[test]
fn a_lone_last_card_is_the_bankers() {
    let others = CardSet::pack(52).iter().map(|card| card.to_string()).filter(|card| !card.starts_with('A'));
    let mut talon: Vec<_> = others.collect();
    for (place, ace) in [(2, "AS"), (4, "AH"), (6, "AD"), (51, "AC")] {
        talon.insert(place, ace.into());
    }
    let moves = format!("0 stake AH 3, 1 turn, {}{}1 turn", "1 turn, 0 ride AH, ".repeat(3), "1 turn, ".repeat(22));
    Example::new("basset", 2)
        .options(json!({"layout": "book"}))
        .record(Some(json!({"talon": talon})), &moves)
        .ends_in(json!({"bets": [{"seat": 0, "amount": 3, "outcome": "lost", "wins": 3}]}));
}

#[test]
fn a_book_that_is_left_out_has_each_rank_once_in_any_suit() {
    Example::new("basset", 2)
        .options(json!({"layout": "book"}))
        .deal(CardSet::pack(52), json!({"talon": "QD 4C 7H …"}))
        .moves("0 stake 7C 3, !illegal_card 0 stake 7C 1, !card_not_held 0 stake 7S 1, 0 stake QH 1")
        .moves("1 turn, 1 turn, 0 collect 7C")
        .totals([2, -2]);
}

#[test]
fn a_deal_holds_no_more_copies_than_there_are_packs() {
    let deal = json!({"hands": [CardSet::pack(52).to_vec()[..13], []], "talon": ["AH", "AS"]});
    Example::new("basset", 2).refuses_record(Some(deal), "1 turn", Code::BadDeal, "/deal/talon/1");
}

#[test]
fn impossible_bets_are_located() {
    let bet = |seat, outcome, wins| json!({"seat": seat, "amount": 1, "outcome": outcome, "wins": wins});
    for (bets, pointer) in [
        (vec![bet(1, "lost", 0)], "/bets/0/seat"),
        (vec![bet(0, "collected", 0)], "/bets/0/wins"),
        (vec![bet(0, "collected", 4)], "/bets/0/wins"),
        (vec![bet(0, "lost", 3)], "/bets/0/wins"),
        (vec![bet(0, "first_card", 0); 4], "/bets/3/outcome"),
        (vec![bet(0, "first_card", 1)], "/bets/0/wins"),
        (vec![bet(0, "lost", 0); 14], "/bets/13"),
    ] {
        Example::new("basset", 2).refuses(json!({"bets": bets}), Code::ImpossibleSummary, pointer);
    }
    Example::new("basset", 3)
        .options(json!({"layout": "book"}))
        .refuses(json!({"bets": [bet(0, "lost", 4)]}), Code::ImpossibleSummary, "/bets/0/wins")
        .refuses(json!({"bets": vec![bet(0, "first_card", 0); 2]}), Code::ImpossibleSummary, "/bets/1/outcome")
        .summary(json!({"bets": [bet(0, "first_card", 0), bet(1, "first_card", 0), bet(1, "returned", 4)]}))
        .totals([-1, -1, 2]);
    // Seven punters leave a talon of 13, which the sixth pair empties.
    Example::new("basset", 8)
        .options(json!({"ladder": vec![1; 7]}))
        .refuses(json!({"bets": [bet(0, "returned", 6)]}), Code::ImpossibleSummary, "/bets/0/wins")
        .summary(json!({"bets": [bet(0, "collected", 6), bet(1, "returned", 5)]}));
    Example::new("basset", 5).summary(json!({"bets": [bet(0, "collected", 5)]})).totals([60, 0, 0, 0, -60]);
}
