//! Each recipe of `docs/recipes.md` is run from its settings alone, against standings worked out on paper.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Club, Night, jass_cup};
use crate::support::{match_at, texts};

fn recipe<const BLOCKS: usize>(title: &str) -> [Value; BLOCKS] {
    let mut sections = include_str!("../../../docs/recipes.md").split("\n## ");
    let section = sections.find(|it| it.lines().next() == Some(title)).unwrap();
    let block = |rest: &str| serde_json::from_str(rest.split("```").next().unwrap()).unwrap();
    Vec::from_iter(section.split("```json").skip(1).map(block)).try_into().unwrap()
}

fn play_all<const PLAYERS: usize>(night: &Night, rounds: &[[i64; PLAYERS]]) {
    rounds.iter().for_each(|totals| _ = night.play(|player| totals[player]));
}

fn sets<const TABLES: usize>(tables: [[usize; 3]; TABLES]) -> [BTreeSet<usize>; TABLES] {
    tables.map(BTreeSet::from)
}

#[test]
fn kop_in_wolsztyn() {
    let [settings] = recipe("Kop, Wolsztyn");
    let club = Club::of(4);
    let night = club.night(4, &settings);
    play_all(&night, &[[30, 20, 10, 0], [5, 40, 20, 10], [25, 2, 15, -5]]);
    // P0 has 4 + 1 + 4 with 60 small points, and P1 has 3 + 4 + 2 with 62.
    assert_eq!(night.ranking(""), "1 P1 9, 2 P0 9, 3 P2 8, 4 P3 4");
}

#[test]
fn a_zole_night() {
    let [settings, _] = recipe("Zole league");
    let club = Club::of(4);
    let night = club.night(4, &settings);
    play_all(&night, &[[20, 10, -10, -20], [10, 20, -25, -5]]);
    // The first two have 30 small points each, and P1 won the last round. P3 has -25, and P2 has -35.
    assert_eq!(night.ranking(""), "1 P1 5, 2 P0 5, 3 P3 2, 4 P2 2");
}

#[test]
fn a_zole_season() {
    let [settings, season] = recipe("Zole league");
    let club = Club::of(4);
    let league = club.league(&season);
    let play = |totals: &[i64]| {
        let night = club.night(totals.len(), &settings);
        night.join(&league, Value::Null);
        night.play(|player| totals[player]);
        night.finish();
        club.api.ranking(&format!("{league}/standings"))
    };
    play(&[5, 10, 0, -15]);
    // The first two have won a night each, so their small points decide. P3 missed a night of three, which counts 4.
    assert_eq!(play(&[50, 0, -50]), "1 P0 3, 2 P1 3, 3 P2 6, 4 P3 8");
    let (second_first, first_second, third_first) = ([0, 10, -10], [10, 0, -10], [-10, 0, 10]);
    for totals in [second_first, second_first, second_first, first_second, first_second, third_first, third_first] {
        play(&totals);
    }
    // P0 ranks 2 1 2 2 2 1 1 3 3 1, P1 ranks 1 2 1 1 1 2 2 2 2 3, and P2 ranks 3 3 3 3 3 3 3 1 1 2.
    // Both have four nights won, and P0 has 65 small points to the 30 of P1.
    assert_eq!(play(&[10, -10, 0]), "1 P0 12, 2 P1 12, 3 P2 19, 4 P3 32");
}

#[test]
fn nights_won_come_before_small_points_in_a_zole_season() {
    let [settings, season] = recipe("Zole league");
    let club = Club::of(3);
    let league = club.league(&season);
    for totals in [[499, 500, -999], [0, -1, 1]] {
        let night = club.night(3, &settings);
        night.join(&league, Value::Null);
        night.play(|player| totals[player]);
        night.finish();
    }
    assert_eq!(club.api.ranking(&format!("{league}/standings")), "1 P1 4, 2 P2 4, 3 P0 4");
}

#[test]
fn jass_in_stallikon() {
    let [settings] = recipe("Jass, Stallikon");
    let club = Club::of(4);
    let night = club.night(4, &settings);
    let by_partner = |seats: &[usize]| {
        let own = seats.iter().position(|&player| player == 0).unwrap();
        let total = [0, 1000, 900, 1100][seats[(own + 2) % 4]];
        if own % 2 == 0 { vec![total, 1884 - total] } else { vec![1884 - total, total] }
    };
    (0..3).for_each(|_| _ = night.play_tables(by_partner));
    let last = match_at(&club.api.create(&night.at("rounds"), json!({})), 0);
    let wrong = club.api.matching(&last).send("PUT", &format!("{last}/result"), json!({"totals": [942, 924]}));
    assert_eq!(wrong.expect(422)["detail"], "The totals add up to 1866, but a result has 1884.");
    club.api.send("POST", &format!("{last}/hands"), json!({"summary": {"points": [100, 75]}})).expect(422);
    for points in [[100, 57], [57, 100]].repeat(6) {
        club.api.create(&format!("{last}/hands"), json!({"summary": {"points": points}}));
    }
    // The twelve deals end the match at 942 each. P0 drops 900, P3 drops 884, and the others drop 784.
    assert_eq!(night.ranking(""), "1 P0 3042, 2 P3 3026, 3 P1 2926, 4 P2 2726");

    let from_a_hat = night.next_week(0..2);
    for totals in [[1000.0, 990.0], [1000.0, 1010.0], [1000.0, 1000.0], [999.0, 500.0]] {
        club.api.create(&from_a_hat.at("rounds"), from_a_hat.scores(&totals));
    }
    assert!(from_a_hat.ranking("").starts_with("1 P1 3000, 2 P0 3000, "));
}

#[test]
fn the_jass_cup() {
    let [settings] = recipe("Jass cup");
    let club = Club::of(72);
    let night = club.night_of_pairs(0..36, &settings);
    let play = |round| night.play_tables(|seats| jass_cup::totals(round, [seats[0] % 36, seats[1] % 36]).into());
    let rounds = Vec::from_iter((1..=10).map(play));
    let shapes = rounds.iter().map(|it| (it["stage"].as_u64().unwrap(), it["tables"].as_array().unwrap().len()));
    assert_eq!(Vec::from_iter(shapes), [&[(1, 18); 5][..], &[(2, 6); 3], &[(3, 2); 2]].concat());
    assert_eq!(night.ranking("?stage=1&group=1"), jass_cup::FIRST_GROUP);
    for group in rounds[5]["groups"].as_array().unwrap().iter().map(texts) {
        let first_groups = rounds[0]["groups"].as_array().unwrap().iter().map(texts);
        assert_eq!(first_groups.filter(|first| first.iter().any(|entry| group.contains(entry))).count(), 4);
    }
    assert!(night.ranking("").starts_with(jass_cup::FIRST_SIX), "{}", night.ranking(""));
    club.api.send("POST", &night.at("rounds"), json!({})).refused(409, "no_more_rounds");
}

#[test]
fn marias_in_vysocina() {
    let [settings] = recipe("Mariáš, Vysočina");
    let club = Club::of(6);
    let night = club.night(6, &settings);
    let by_player = [
        [50, 30, 30, 30, -10],
        [30, 30, 30, 0, 50],
        [10, 20, 30, 90, 40],
        [200, 0, 0, 0, 0],
        [-5, -5, -5, -5, -5],
        [-100, 35, 35, 35, 35],
    ];
    (0..5).for_each(|round| _ = night.play(|player| by_player[player][round]));
    // Of the three on 90, P2 has the best round. The other two have 50, and P1 had it last.
    assert_eq!(night.ranking(""), "1 P5 105, 2 P2 90, 3 P1 90, 4 P0 90, 5 P3 0, 6 P4 -15");
}

#[test]
fn a_marias_play_off() {
    let [settings] = recipe("Mariáš play-off");
    let club = Club::of(9);
    let night = club.night(9, &settings);
    play_all(&night, &[[0, 40, 80, 30, 70, 20, 60, 10, 50]; 4]);
    let last = night.play(|player| [0, 0, 0, 0, 0, 0, 100, 0, 150][player]);
    assert_eq!(club.tables(&last), sets([[2, 4, 6], [8, 1, 3], [5, 7, 0]]));
    let expected = "1 P8 350, 2 P6 340, 3 P2 320, 4 P4 280, 5 P1 160, 6 P3 120, 7 P5 80, 8 P7 40, 9 P0 0";
    assert_eq!(night.ranking(""), expected);
}

#[test]
fn the_prague_league() {
    let [mut settings, season] = recipe("Prague league");
    let club = Club::of(6);
    let league = club.league(&season);
    settings["seeding_league_id"] = json!(league.rsplit('/').next());
    let play = |night: &Night, totals: [i64; 6]| {
        let round = night.play(|player| totals[player]);
        night.finish();
        club.tables(&round)
    };
    let first = club.night(6, &settings);
    first.join(&league, Value::Null);
    play(&first, [10, 20, 30, 40, 50, 60]);
    assert_eq!(play(&first.next_week(0..6), [100, 0, 5, 1, 2, 3]), sets([[5, 4, 3], [2, 1, 0]]));
    // The last result left is never dropped, so each now has their better night.
    assert_eq!(play(&first.next_week(0..6), [-30, 70, 81, 10, 10, 11]), sets([[0, 5, 4], [3, 2, 1]]));
    play(&first.next_week([1, 2, 4, 5]), [0, 45, 5, 0, 20, -10]);
    // P0 drops -30 and the night that they missed.
    let expected = "1 P1 115, 2 P2 111, 3 P0 110, 4 P5 71, 5 P4 70, 6 P3 50";
    assert_eq!(club.api.ranking(&format!("{league}/standings")), expected);
}

#[test]
fn baska_in_gorzow() {
    let [settings] = recipe("Baśka, Gorzów");
    let club = Club::of(8);
    let night = club.night(8, &settings);
    play_all(&night, &[[0, 10, 20, 30, 40, 50, 60, 70]; 3]);
    for _ in 0..5 {
        assert_eq!(club.tables(&night.play(|player| 10 - player as i64)), [BTreeSet::from([4, 5, 6, 7])]);
    }
    assert_eq!(night.ranking(""), "1 P4 30, 2 P5 25, 3 P6 20, 4 P7 15, 5 P3 90, 6 P2 60, 7 P1 30, 8 P0 0");
    club.api.send("POST", &night.at("rounds"), json!({})).refused(409, "no_more_rounds");
}

#[test]
fn a_durak_club() {
    let [settings] = recipe("Durak club");
    let club = Club::of(16);
    let night = club.night(16, &settings);
    let groups = [[0, 7, 8, 15], [1, 6, 9, 14], [2, 5, 10, 13], [3, 4, 11, 12]].map(BTreeSet::from);
    assert_eq!(club.tables(&night.play(|player| player as i64)), groups);
    // The winners go by snake, and each second goes where their group's winner is not.
    assert_eq!(club.tables(&night.play(|player| player as i64)), [[0, 3, 5, 6], [1, 2, 4, 7]].map(BTreeSet::from));
    night.play(|player| 3 - player as i64);
    let rest = Vec::from_iter((4..16).map(|player| format!("{} P{player} {player}", player + 1))).join(", ");
    assert_eq!(night.ranking(""), format!("1 P3 0, 2 P2 1, 3 P1 2, 4 P0 3, {rest}"));
}

#[test]
fn a_skat_clubs_season() {
    let [settings, season] = recipe("Skat club season");
    let club = Club::of(7);
    let league = club.league(&season);
    let play = |night: &Night, first_players: i64| {
        let usual = |player: usize| if player == 0 { first_players } else { 1000 + 100 * player as i64 };
        let round = night.play(usual);
        night.play(|player| usual(player) + 51);
        night.finish();
        round
    };
    let first = club.night(7, &settings);
    first.join(&league, Value::Null);
    let round = play(&first, 1000);
    let tables = [0, 1].map(|table| club.api.get(&match_at(&round, table)));
    let limits = tables.map(|it| (texts(&it["players"]).len(), it["hand_limit"].as_u64().unwrap()));
    assert_eq!(BTreeSet::from(limits), BTreeSet::from([(3, 36), (4, 48)]));
    (2..=12).for_each(|week| _ = play(&first.next_week(0..if week == 7 { 6 } else { 7 }), 1000));
    play(&first.next_week(0..3), 2950);
    // P0 has (24 × 1025.5 + 2950 + 3001) / 26. P6 has the best mean, but only 22 rounds.
    let expected = "1 P5 1525.5, 2 P4 1425.5, 3 P3 1325.5, 4 P2 1225.5, 5 P0 1175.5, 6 P1 1125.5, 7 P6 1625.5";
    assert_eq!(club.api.ranking(&format!("{league}/standings")), expected);
}

#[test]
fn skat_teams() {
    let [settings, season] = recipe("Skat teams");
    let club = Club::of(16);
    let league = club.league(&season);
    let first = club.night(16, &settings);
    first.join(&league, Value::Null);
    for (player, id) in club.players.iter().enumerate() {
        first.change(player, json!({"team": (["A", "B", "C", "D"][player / 4])}));
        let born = if [1, 6, 14].contains(&player) { 2006 } else { 2005 };
        club.api.send("PATCH", &format!("/v1/players/{id}"), json!({"born": born})).expect(200);
    }
    let play = |night: &Night, total: fn(usize) -> i64| {
        for table in [night.play(total), night.play(total)].iter().flat_map(|round| club.tables(round)) {
            assert_eq!(Vec::from_iter(table.iter().map(|player| player / 4)), [0, 1, 2, 3], "one of each team");
        }
        night.finish();
        club.teams(&night.path)
    };
    assert_eq!(play(&first, |player| 100 * player as i64), "1 D 10800, 2 C 7600, 3 B 4400, 4 A 1200");
    assert_eq!(first.ranking("?category=Juniors"), "1 P14 2800, 2 P6 1200, 3 P1 200");
    let second = play(&first.next_week(0..16), |player| [400, 200, 300, 100][player / 4]);
    assert_eq!(second, "1 A 3200, 2 C 2400, 3 B 1600, 4 D 800");
    assert_eq!(club.teams(&league), "1 C 4, 2 A 3, 2 D 3, 4 B 2");
}

#[test]
fn a_belote_season() {
    let [settings, season] = recipe("Belote season");
    let club = Club::of(6);
    let league = club.league(&season);
    let play = |night: Night, rounds: usize, [stronger, weaker]: [i64; 2]| {
        night.join(&league, Value::Null);
        let totals =
            |seats: &[usize]| if seats[0] < seats[1] { vec![stronger, weaker] } else { vec![weaker, stronger] };
        (0..rounds).for_each(|_| _ = night.play_tables(totals));
        night.finish();
        night.ranking("")
    };
    assert_eq!(play(club.night_of_pairs(0..3, &settings), 3, [1001, 500]), "1 P0 11, 2 P1 9, 3 P2 7");
    assert_eq!(play(club.night_of_pairs(1..3, &settings), 1, [100, 1500]), "1 P2 4, 2 P1 2");
    // The first pair has one win more. With a bye at its mean, the third has 3000 small points and the second 2351.5.
    let expected = "1 P0 11, 1 P3 11, 3 P2 11, 3 P5 11, 5 P1 11, 5 P4 11";
    assert_eq!(club.api.ranking(&format!("{league}/standings")), expected);
}

#[test]
fn the_czech_superliga() {
    let [settings, season, terms] = recipe("Czech Superliga");
    let club = Club::of(3);
    let league = club.league(&season);
    for (terms, totals) in [(Value::Null, [3, 2, 1]), (json!({"weight": 1.5}), [1, 2, 3]), (terms, [2, 3, 1])] {
        let night = club.night(3, &settings);
        night.join(&league, terms);
        night.play(|player| totals[player]);
        night.finish();
    }
    // P1 has 7 + 1.5 × 7 + 2 × 30.
    assert_eq!(club.api.ranking(&format!("{league}/standings")), "1 P1 77.5, 2 P0 57.5, 3 P2 40");
}
