use serde_json::{Value, json};

use crate::rules::kit::Example;
use crate::rules::parts::CardSet;
use crate::rules::{Code, Json, Setup, game};

fn cards() -> Value {
    json!({"cards": [
        [[[4, 23, 41, 67, 85], [12, 35, 56, 71, 90], [7, 28, 49, 60, 78]]],
        [[[9, 23, 44, 67, 88], [15, 30, 52, 74, 81], [2, 19, 38, 58, 63]]],
    ]})
}

fn calls(numbers: &[u8]) -> String {
    numbers.iter().map(|number| format!("call {number},")).collect()
}

fn called(options: Value, numbers: &[u8]) -> Example {
    Example::new("lotto", 2).options(options).deal(CardSet::EMPTY, cards()).moves(&calls(numbers))
}

#[test]
fn the_first_full_row_wins() {
    called(json!({}), &[23, 67, 4, 9, 44, 41, 85]).totals([1, 0]).winners([0]).moves("!wrong_phase call 88");
    called(json!({}), &[4, 41, 85, 9, 44, 88, 23, 67]).totals([1, 1]);
    called(json!({"stake": 3}), &[23, 67, 4, 41, 85]).totals([3, -3]);
}

#[test]
fn winners_share_the_stakes_of_every_card() {
    Example::new("lotto", 5)
        .options(json!({"stake": 1, "cards_each": 3}))
        .dealer(1)
        .summary(json!({"winners": [0, 3]}))
        .totals([4, -3, -3, 5, -3]);
}

#[test]
fn stakes_are_conserved() {
    let lotto = game("lotto").unwrap();
    for seats in 2..=12 {
        let options = json!({"stake": seats + 1, "cards_each": 1 + seats % 3, "hands": 8});
        let setup = Setup { seats, options: Some(Json::of(&options)), ..Setup::default() };
        let sheet = lotto.score(&lotto.simulate(&setup, seats.into(), None).unwrap()).unwrap();
        assert_eq!(sheet.hands.iter().map(|hand| hand.totals.iter().sum()).collect::<Vec<i64>>(), [0; 8]);
    }
}

#[test]
fn a_number_is_called_once() {
    called(json!({}), &[23, 67]).moves("!illegal_move call 23, ! call 0, ! call 91, !out_of_turn 0 call 5, 1 call 5");
}

#[test]
fn a_whole_card_takes_all_fifteen() {
    called(json!({"win": "card"}), &[4, 23, 41, 67, 85, 12, 35, 56, 71, 90, 7, 28, 49, 60])
        .winners([])
        .moves("call 78")
        .totals([1, 0]);
}

#[test]
fn a_faulty_card_is_located() {
    let with = |number| {
        let mut deal = cards();
        deal["cards"][0][0][1][3] = json!(number);
        Some(deal)
    };
    for (number, place) in [(91, 3), (4, 3), (80, 4)] {
        let pointer = format!("/deal/cards/0/0/1/{place}");
        Example::new("lotto", 2).refuses_record(with(number), "", Code::BadDeal, &pointer);
    }
    let home_made = Example::new("lotto", 2).options(json!({"check_columns": false}));
    home_made.record(with(80), &calls(&[12, 35, 56, 80, 90])).totals([1, 0]);
}
