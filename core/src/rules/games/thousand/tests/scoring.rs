use serde_json::{Value, json};

use super::{conceded, from, hand, with};
use crate::rules::kit::Example;
use crate::rules::{Code, Json, Setup, game};

/// Returns a summary in which seat 2 fails 100, and the others take 30 each.
fn quiet() -> Value {
    hand(2, 100, [30, 30, 60], "")
}

fn thrice(sheet: Example, summary: Value) -> Example {
    sheet.summary(summary.clone()).summary(summary.clone()).summary(summary)
}

#[test]
fn the_declarer_scores_the_contract_and_the_others_what_they_took() {
    from([0, 0, 0])
        .summary(hand(1, 170, [23, 80, 17], "HS"))
        .totals([23, 170, 17])
        .entries("0 points_taken 23, 1 contract_made 170, 1 marriage 0, 1 marriage 0, 2 points_taken 17")
        .places([2, 1, 3])
        .next_dealer(0);
    from([0, 0, 0]).summary(hand(1, 120, [4, 116, 0], "")).totals([4, -120, 0]).state("/seats/2/bolts", json!(1));
}

#[test]
fn rounding_spares_the_declarer_unless_asked() {
    let short = with(hand(1, 100, [15, 98, 7], ""), "marriages", json!([["C"], [], []]));
    let rounded = |options| from([0, 0, 0]).options(options).summary(short.clone());
    rounded(json!({"rounding": "five"})).totals([75, -100, 5]);
    rounded(json!({"rounding": "five", "round_declarer": true})).totals([75, 100, 5]);
    rounded(json!({"rounding": "ten"})).entries(
        "0 points_taken 15, 0 marriage 60, 0 rounding 5, 1 contract_failed -100, 2 points_taken 7, 2 rounding 3",
    );
}

#[test]
fn the_barrel_is_mounted_and_won_from() {
    let mounted = || from([850, 300, 300]).summary(hand(1, 100, [60, 40, 20], "C")).totals([880, 400, 320]);
    mounted().state("/seats/0", json!({"on_barrel": true, "barrel_tries_used": 0, "barrel_falls": 0, "bolts": 0}));
    mounted()
        .summary(hand(0, 120, [80, 20, 20], "S"))
        .totals([880, 420, 340])
        .state("/seats/0/barrel_tries_used", json!(1));
    let won = mounted().summary(hand(0, 125, [85, 20, 15], "S")).totals([1005, 420, 335]).winners([0]);
    won.refuses(quiet(), Code::MatchFinished, "");
}

#[test]
fn a_contract_short_of_the_target_uses_a_try() {
    let far = || from([880, 0, 0]).preset("russian").options(json!({"target": 1001}));
    let made = |contract| hand(0, contract, [100, 10, 10], "H");
    far()
        .summary(made(120))
        .entries("0 contract_made 0, 0 marriage 0, 0 barrel_try 0, 1 points_taken 10, 2 points_taken 10")
        .totals([880, 10, 10])
        .winners([])
        .summary(made(125))
        .totals([1005, 20, 20])
        .winners([0]);
    thrice(far(), made(120)).totals([760, 30, 30]).state("/seats/0/barrel_falls", json!(1));
    let on_paper = json!({"declarer": 0, "contract": 120, "made": true, "taken": [null, 10, 10]});
    far().summary(on_paper).totals([880, 10, 10]).winners([]);

    let low = || from([800, 0, 0]).options(json!({"barrel_at": 800}));
    low().summary(made(125)).totals([800, 10, 10]).winners([]).state("/seats/0/barrel_tries_used", json!(1));
    low().summary(made(195)).winners([]).summary(made(200)).totals([1000, 20, 20]).winners([0]);
}

#[test]
fn doubling_counts_towards_the_target() {
    let made = || hand(0, 120, [100, 10, 10], "H");
    for (doubling, summary) in [("blind_bids", with(made(), "blind", json!(true))), ("golden_hands", made())] {
        let to = |target: i64| from([880, 0, 0]).preset("russian").options(json!({doubling: true, "target": target}));
        to(1120).summary(summary.clone()).totals([1120, 20, 20]).winners([0]);
        to(1121).summary(summary).totals([880, 20, 20]).winners([]);
    }
}

#[test]
fn a_simulated_match_is_won_at_the_target_from_a_low_barrel() {
    let thousand = game("thousand").unwrap();
    let setup = Setup { seats: 3, options: Some(Json::of(&json!({"barrel_at": 800}))), ..Setup::default() };
    for seed in 2..4 {
        let sheet = thousand.score(&thousand.simulate(&setup, seed, None).unwrap()).unwrap();
        assert!(sheet.finished && sheet.totals[sheet.winners[0].index()] >= 1000, "{:?}", sheet.totals);
    }
}

#[test]
fn a_newcomer_knocks_a_seat_off_the_barrel() {
    let climb = || hand(2, 100, [0, 20, 100], "");
    from([880, 860, 100]).summary(climb()).totals([760, 880, 200]).state("/seats/0/barrel_falls", json!(0));
    from([880, 860, 100])
        .options(json!({"knock_off_counts": true}))
        .summary(climb())
        .state("/seats/0/barrel_falls", json!(1));
    from([880, 860, 100]).options(json!({"barrel_shared": true})).summary(climb()).totals([880, 880, 200]);
    from([870, 860, 100]).summary(quiet()).totals([760, 760, 0]);
    from([880, 870, 870]).summary(hand(0, 125, [85, 20, 15], "S")).totals([1005, 880, 880]).places([1, 2, 2]);
}

#[test]
fn three_tries_are_a_fall_and_three_falls_are_zero() {
    let fall = |sheet| thrice(sheet, quiet());
    let climb = |sheet: Example| sheet.summary(hand(0, 120, [80, 20, 20], "S"));
    let once = fall(from([880, 0, 0])).totals([760, 90, -300]).state("/seats/0/barrel_falls", json!(1));
    fall(climb(fall(climb(once)))).totals([0, 310, -860]).state("/seats/0/barrel_falls", json!(0));
}

#[test]
fn a_contract_lost_on_the_barrel() {
    let lost = || hand(0, 130, [60, 60, 0], "");
    from([880, 0, 0]).summary(lost()).entries("0 contract_failed 0, 0 barrel_try 0, 1 points_taken 60, 2 bolt 0");
    from([880, 0, 0]).preset("russian").summary(lost()).totals([750, 60, 0]).state("/seats/0/barrel_falls", json!(1));
    let bombs = json!({"barrel_failure": "fall", "concession": "bomb"});
    from([880, 0, 0]).options(bombs).summary(conceded(0, 130)).state("/seats/0/barrel_tries_used", json!(1));
}

#[test]
fn only_a_declarer_skips_the_barrel() {
    let big = || hand(0, 200, [100, 10, 10], "H");
    from([800, 0, 0]).summary(big()).totals([880, 10, 10]).winners([]);
    from([800, 0, 0]).preset("russian").summary(big()).totals([1000, 10, 10]).winners([0]);
    let defended = with(hand(1, 100, [100, 10, 10], ""), "marriages", json!([["H"], [], []]));
    from([800, 0, 0]).preset("russian").summary(defended).totals([880, -100, 10]).winners([]);
}

#[test]
fn without_a_barrel_the_target_wins() {
    from([800, 900, 0]).preset("polish").summary(hand(1, 100, [13, 100, 7], "")).totals([800, 1000, 10]).winners([1]);
    let short = from([490, 0, 0]).preset("polish").options(json!({"target": 500}));
    short.summary(hand(1, 100, [13, 100, 7], "")).totals([500, 100, 10]).winners([0]);
    let open = |totals: [i64; 3]| from(totals).options(json!({"barrel": "none"}));
    open([995, 900, 0]).summary(hand(1, 100, [20, 100, 0], "")).totals([1015, 1000, 0]).winners([1]).places([2, 1, 3]);
    open([980, 980, 0]).summary(quiet()).winners([0, 1]);
}

#[test]
fn every_third_bolt_is_fined() {
    let bolt = || hand(1, 100, [20, 100, 0], "");
    thrice(from([0, 0, 0]), bolt()).totals([60, 300, -120]).state("/seats/2/bolts", json!(0));
    from([0, 0, 0]).summary(with(bolt(), "tricks", json!([1, 6, 1]))).state("/seats/2/bolts", json!(0));
    from([0, 0, 880]).summary(bolt()).state("/seats/2/bolts", json!(0));
    for (bolts, left) in [("total", 1), ("consecutive", 0), ("off", 0)] {
        from([0, 0, 0])
            .options(json!({"bolts": bolts}))
            .summary(bolt())
            .summary(quiet())
            .state("/seats/2/bolts", json!(left));
    }
}

#[test]
fn concessions_and_bombs() {
    from([0, 0, 0]).summary(conceded(1, 130)).totals([60, -130, 60]).state("/seats/0/bolts", json!(0));
    let bombed = from([0, 0, 0]).preset("polish").summary(conceded(1, 130)).totals([0, 0, 0]);
    bombed.summary(conceded(2, 100)).totals([0, 0, 0]).summary(conceded(1, 100)).totals([60, 0, 60]);
}

#[test]
fn the_fourth_player_scores_the_talon() {
    let played = |talon| with(hand(0, 100, [100, 10, 10, 0], ""), "talon", talon);
    from([0; 4])
        .summary(played(json!(["KH", "q♥", "10S"])))
        .totals([100, 10, 10, 117])
        .state("/seats/3/bolts", json!(0));
    from([0; 4]).preset("polish").summary(played(json!(["AH", "AS", "TS"]))).totals([100, 10, 10, 100]);
    from([0; 4]).summary(with(conceded(0, 100), "talon", json!(["AH", "9S", "JS"]))).totals([-100, 60, 60, 13]);
    from([0, 0, 0, 880]).summary(played(json!(["AH", "AS", "TS"]))).state("/seats/3/barrel_tries_used", json!(0));
}

#[test]
fn doubling_leaves_fines_and_the_barrel_contract_alone() {
    let blind = || with(hand(0, 120, [100, 20, 0], "S"), "blind", json!(true));
    let blinds = |totals: [i64; 3]| from(totals).options(json!({"blind_bids": true}));
    thrice(blinds([0, 0, 0]), blind()).totals([720, 120, -120]);
    blinds([880, 0, 0]).summary(blind()).totals([880, 40, 0]).winners([]);
    let golden = from([0, 0, 0]).options(json!({"golden_hands": true})).refuses(quiet(), Code::ImpossibleSummary, "");
    let golden = (0..3).fold(golden, |sheet, declarer| sheet.summary(hand(declarer, 120, [40, 40, 40], "")));
    golden.totals([-80, -80, -80]).summary(quiet()).totals([-50, -50, -180]);
}

#[test]
fn fines_and_555() {
    from([880, 0, 0]).fine(0, "misdeal").totals([760, 0, 0]).next_dealer(0).state("/seats/0/barrel_falls", json!(0));
    from([0, 675, 0]).preset("russian").fine(1, "nine_at_cut").totals([0, 0, 0]).next_dealer(2);
    from([540, 0, 0]).preset("russian").summary(hand(1, 100, [13, 100, 7], "")).totals([0, 100, 5]);
    let low_barrel = json!({"dump_at_555": true, "barrel_at": 555, "target": 675});
    from([555, 0, 0]).options(low_barrel).summary(quiet()).totals([555, 30, -100]);
    from([880, 0, 0]).summary(json!({"redeal": "four_nines"})).entries("").next_dealer(2);
}
