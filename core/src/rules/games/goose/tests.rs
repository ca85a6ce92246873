use serde_json::json;

use super::board::{INN, WELL};
use super::{Collision, Hand, Options};
use crate::rules::kit::Example;
use crate::rules::{Code, Json, Rng, Seat, Setup, game};

fn board<const N: usize>(options: Options, squares: [u8; N]) -> Example {
    Example::new("goose", N as u8).options(json!(options)).position(Hand::on(options, &squares))
}

fn piece(square: u8, trapped: bool) -> serde_json::Value {
    json!({"square": square, "waits": 0, "trapped": trapped})
}

#[test]
fn a_roll_follows_the_geese_and_bounces_off_the_goal() {
    let from_start = [(0, 2, 3, 10), (0, 2, 4, 12), (0, 4, 5, 53), (0, 6, 3, 26)];
    let later = [(10, 2, 2, 22), (55, 2, 2, 63), (60, 3, 4, 52), (60, 6, 6, 30), (60, 4, 4, 0)];
    for (from, a, b, to) in from_start.into_iter().chain(later) {
        assert_eq!(Options::default().destination(from, a, b), to, "{a}+{b} from {from}");
    }
    assert_eq!(Options { maze_to: 39.try_into().unwrap(), ..Options::default() }.destination(60, 6, 6), 39);
}

#[test]
fn the_goal_wins_and_the_others_rank_by_square() {
    board(Options::default(), [55, 0, 20, 0]).moves("! 0 roll 7 1, 0 roll 2 2").places([1, 3, 2, 3]).winners([0]);
}

#[test]
fn a_newcomer_frees_the_piece_in_the_well() {
    let landed = |collision| board(Options { collision, ..Options::default() }, [25, WELL]).moves("0 roll 2 4");
    landed(Collision::Swap).view("/pieces", json!([piece(31, true), piece(25, false)])).waits_for([1]);
    landed(Collision::Stay).view("/pieces", json!([piece(31, true), piece(31, false)])).waits_for([1]);
}

#[test]
fn a_roller_who_must_stay_suffers_no_effect() {
    board(Options { collision: Collision::Stay, ..Options::default() }, [15, INN])
        .moves("0 roll 1 3")
        .view("/pieces/0", piece(15, false));
}

#[test]
fn the_inn_costs_turns() {
    board(Options::default(), [15, 0])
        .moves("0 roll 1 3, 1 roll 1 1, !out_of_turn 0 roll 1 1, 1 roll 1 1, 1 roll 1 2")
        .waits_for([0]);
}

#[test]
fn two_trapped_players_draw() {
    board(Options::default(), [60, WELL]).moves("0 roll 3 4").places([1, 1]).winners([0, 1]);
}

#[test]
fn a_live_seat_states_neither_die() {
    let sheet = game("goose").unwrap().open(&Setup { seats: 2, ..Setup::default() }).unwrap();
    let mut live = sheet.begin(Seat(1), &Json::of(&json!({}))).unwrap();
    let mut roll = |intent| live.choose(Seat(0), &Json::of(&intent), &mut Rng::seeded(1)).is_ok();
    assert!(!roll(json!({"action": "roll", "b": 1})));
    assert!(roll(json!({"action": "roll"})));
}

#[test]
fn impossible_boards_are_located() {
    for (squares, pointer) in [([63, 63], "/squares/1"), ([63, 9], "/squares/1"), ([31, 60], "/squares")] {
        Example::new("goose", 2).refuses(json!({"squares": squares}), Code::ImpossibleSummary, pointer);
    }
}
