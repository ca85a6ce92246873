//! Absence never pays.

use serde_json::{Value, json};

use super::{Club, duels};
use crate::support::{Server, id, match_at};

#[test]
fn a_forfeit_ranks_last_and_earns_no_league_points() {
    let club = Club::new(3, json!({}));
    let round = club.seat(&[&[0, 1, 2]]);
    club.post(&round, 0, json!({"totals": [250, 120, 900], "forfeit": [2]}));
    assert_eq!(club.standings(), "1 P0 250, 2 P1 120, 3 P2 120");
    club.post(&round, 0, json!({"totals": [250, -120, 0], "forfeit": [2]}));
    assert_eq!(club.standings(), "1 P0 250, 2 P1 -120, 3 P2 -120");
    assert_eq!(club.league(), "1 P0 2, 2 P1 1");
}

#[test]
fn where_fewest_is_best_a_result_without_totals_is_no_perfect_round() {
    let club = Club::new(3, json!({"game": "one-o-one"}));
    club.play(&[(&[0, 1, 2], &[30, 60, 110])]);
    let round = club.seat(&[&[0, 1, 2]]);
    club.decide(&round, 0, "finish").expect(200);
    assert_eq!(club.standings(), "1 P0 60, 2 P1 120, 3 P2 220");
    club.post(&round, 0, json!({"places": [3, 2, 1]}));
    assert_eq!(club.standings(), "1 P0 60, 2 P1 120, 3 P2 220");
    club.post(&round, 0, json!({"forfeit": [0]}));
    assert_eq!(club.standings(), "1 P1 120, 2 P0 140, 3 P2 220");
}

#[test]
fn a_result_without_totals_does_not_score_the_lives_that_a_game_starts_on() {
    let club = Club::new(3, json!({"game": "thirty-one", "options": {"scoring": "lives"}}));
    club.post(&club.seat(&[&[0, 1, 2]]), 0, json!({"places": [1, 2, 3]}));
    assert_eq!(club.standings(), "1 P0 0, 2 P1 0, 3 P2 0");
}

#[test]
fn league_points_go_to_those_who_played_as_members() {
    let club = Club::new(0, json!({"game": "two-hundred"}));
    let entries = [[0, 2], [1, 3]].map(|pair| club.send("POST", "entries", json!({"players": club.ids(&pair)})));
    let change = |numbers: [usize; 2]| {
        club.api.send("PATCH", entries[0].header("Location"), json!({"players": club.ids(&numbers)})).expect(200)
    };
    club.play(&[(&[0, 1, 2, 3], &[200, 100])]);
    club.play(&[(&[0, 1, 2, 3], &[200, 100])]);
    let substitution = json!({"player": club.players[2], "substitute": club.players[4]});
    club.send("POST", "rounds/2/substitute", substitution).expect(200);
    assert_eq!(change([0, 4])["members"][2], json!({"player_id": club.players[4], "from_round": 3}));
    assert_eq!(club.league(), "1 P0 2, 1 P2 2, 3 P1 1, 3 P3 1");
    club.play(&[(&[0, 1, 4, 3], &[200, 100])]);
    change([5, 4]);
    assert_eq!(club.league(), "1 P0 2, 1 P2 2, 1 P4 2, 4 P1 1, 4 P3 1");
}

#[test]
fn a_reserve_who_is_seated_in_an_earlier_round_plays_it_as_a_member() {
    let club = Club::new(2, duels(json!({})));
    let round = club.play(&[(&[0, 1], &[2, 1])]);
    club.send("PATCH", &format!("entries/{}", club.entry(0)), json!({"players": club.ids(&[2])})).expect(200);
    assert_eq!(club.league(), "1 P0 2, 2 P1 1");
    club.api.send("DELETE", &format!("{}/result", match_at(&round, 0)), Value::Null).expect(200);
    let again = club.send("PUT", "rounds/1", json!({"tables": [{"players": club.ids(&[2, 1])}]})).expect(200);
    club.post(&again, 0, json!({"totals": [2, 1]}));
    club.send("PATCH", &format!("entries/{}", club.entry(2)), json!({"players": club.ids(&[3])})).expect(200);
    assert_eq!(club.league(), "1 P2 2, 2 P1 1");
}

#[test]
fn tables_of_four_and_five_also_take_three_by_default() {
    let server = Server::start();
    let api = server.admin();
    let night = api.tournament(&api.players(7), json!({"game": "durak"}));
    let round = api.create(&format!("{night}/rounds"), json!({}));
    assert_eq!((round["tables"].as_array().unwrap().len(), &round["byes"]), (2, &json!([])));
    let for_fours_and_fives = json!({"by": "place", "points": {"4": [3, 2, 1, 0], "5": [4, 3, 2, 1, 0]}});
    for (game, scoring, sizes) in [
        ("durak", Value::Null, json!([4, 5, 3])),
        ("durak", for_fours_and_fives, json!([4, 5])),
        ("thousand", Value::Null, json!([3, 4])),
        ("two-hundred", Value::Null, json!([4])),
    ] {
        let made = api.create("/v1/tournaments", json!({"name": "Cup", "game": game, "scoring": scoring}));
        assert_eq!(api.get(&format!("/v1/tournaments/{}", id(&made)))["table_sizes"], sizes, "{game}");
    }
}
