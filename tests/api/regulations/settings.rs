//! Settings that cannot work are refused when they are saved, and those that can are copied and kept.

use serde_json::{Value, json};

use super::Club;
use crate::support::id;

#[test]
fn settings_that_cannot_work_are_refused_by_name() {
    let club = Club::of(0);
    let base = json!({"game": "durak", "table_sizes": [2], "rounds": 3});
    let night = club.night(0, &base);
    let before = club.api.get(&night.path);
    let category = |number| json!({"name": format!("C{number}"), "tag": "a"});
    let cases = [
        (json!({"count": {"drop_worst": 2, "drop_best": 1}}), "/count/drop_worst"),
        (json!({"count": {"minimum": 4}}), "/count/minimum"),
        (json!({"count": {"best": 0}}), "/count/best"),
        (json!({"rounds": null, "stages": [{"top": 2}]}), "/rounds"),
        (json!({"stages": [{"top": 4}, {"top": 2}]}), "/stages/0/rounds"),
        (json!({"stages": [{"top": 4, "rounds": 1}, {"top": 8}]}), "/stages/1/top"),
        (json!({"stages": [{"top": 4, "rounds": 1, "groups": 2}, {"per_group": 3}]}), "/stages/1/per_group"),
        (json!({"groups": 4, "stages": [{"per_group": 2, "top": 6}]}), "/stages/0/top"),
        (json!({"stages": [{"top": 4, "groups": 3}]}), "/stages/0/groups"),
        (json!({"stages": [{"carry": true, "scoring": {"by": "wins"}}]}), "/stages/0/carry"),
        (json!({"stages": [{"top": 8, "pairing": "knockout", "rounds": 2}]}), "/stages/0/rounds"),
        (json!({"stages": [{"table_sizes": [9]}]}), "/stages/0/table_sizes/0"),
        (json!({"stages": vec![json!({"rounds": 1}); 21]}), "/stages"),
        (json!({"top": 4, "stages": [{"top": 2}]}), "/top"),
        (json!({"groups": 501}), "/groups"),
        (json!({"groups": 2, "pairing": "knockout"}), "/groups"),
        (json!({"legs": 2}), "/legs"),
        (json!({"third_place": true, "table_sizes": [4]}), "/third_place"),
        (json!({"hand_limits": {"9": 4}}), "/hand_limits/9"),
        (json!({"seeding": "league"}), "/seeding_league_id"),
        (json!({"teams": {"count": {"best": 101}}}), "/teams/count/best"),
        (json!({"categories": [{"name": "All"}]}), "/categories/0"),
        (json!({"categories": [category(1), category(1)]}), "/categories/1/name"),
        (json!({"categories": Vec::from_iter((0..51).map(category))}), "/categories"),
        (json!({"without_tables": true, "scoring": {"by": "wins"}}), "/without_tables"),
    ];
    let mut pointers = Vec::new();
    for (change, _) in &cases {
        let mut new = base.clone();
        new.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        new["name"] = json!("Cup");
        let problem = club.api.send("POST", "/v1/tournaments", new).expect(422);
        assert_eq!(club.api.send("PATCH", &night.path, change.clone()).expect(422), problem);
        pointers.push(problem["pointer"].clone());
    }
    assert_eq!(pointers, cases.map(|case| case.1));
    assert_eq!(club.api.items("/v1/tournaments"), [before]);
}

#[test]
fn scores_of_opposite_directions_cannot_share_a_league_whichever_comes_last() {
    let club = Club::of(0);
    let (by_score, by_points) = (club.league(&json!({"value": "score"})), club.league(&json!({})));
    let highest = club.night(0, &json!({"game": "thousand"}));
    let lowest = club.night(0, &json!({"game": "durak"}));
    let by_wins = club.night(0, &json!({"game": "durak", "scoring": {"by": "wins"}}));
    [&highest, &by_wins].iter().for_each(|night| night.join(&by_score, Value::Null));
    [&highest, &lowest].iter().for_each(|night| night.join(&by_points, Value::Null));
    let changes = [
        ("PUT", format!("{by_score}{}", &lowest.path["/v1".len()..]), Value::Null),
        ("PATCH", by_wins.path.clone(), json!({"scoring": {"by": "total"}})),
        ("PATCH", by_score.clone(), json!({"tiebreaks": ["total"]})),
        ("PATCH", by_points, json!({"value": "rounds"})),
    ];
    for (method, path, body) in changes {
        let problem = club.api.send(method, &path, body).expect(422);
        assert!(problem["detail"].as_str().unwrap().contains("cannot add them up"), "{problem}");
    }
}

#[test]
fn a_copy_has_the_settings_the_leagues_and_the_entries_but_no_results() {
    let club = Club::of(4);
    let settings = json!({"game": "custom", "table_sizes": [2], "rounds": 1, "rated": false, "stages": [{"top": 2}]});
    let night = club.night(4, &settings);
    let league = club.league(&json!({}));
    night.join(&league, json!({"weight": 2}));
    night.change(0, json!({"team": "North", "name": "Ace", "ranked": false, "sits_out": [2]}));
    night.play(|player| player as i64);
    let copy = night.next_week([]);
    let [old, new] = [&night, &copy].map(|it| club.api.get(&it.path));
    for field in ["game", "options", "table_sizes", "rounds", "rated", "stages"] {
        assert_eq!(new[field], old[field], "{field}");
    }
    assert_ne!(new["seed"], old["seed"], "or every week would be seated alike");
    let entry = club.api.get(&copy.entry(0));
    let fields = ["status", "team", "name", "ranked", "sits_out"].map(|field| &entry[field]);
    assert_eq!(json!(fields), json!(["away", "North", "Ace", false, []]));
    assert!(club.api.items(&copy.at("rounds")).is_empty());
    let held = club.api.items(&format!("{league}/tournaments"));
    assert_eq!(json!([held.len(), held[0]["weight"], held[1]["weight"]]), json!([2, 2, 2]));
    let bare = club.api.create(&night.at("copy"), json!({"name": "Bare"}));
    assert!(club.api.items(&format!("/v1/tournaments/{}/entries", id(&bare))).is_empty());
}

#[test]
fn a_clubs_own_game_has_its_own_ratings_and_an_unrated_night_has_none() {
    let club = Club::of(2);
    let play = |options: Value, rated: bool| {
        let night = club.night(2, &json!({"game": "custom", "options": options, "table_sizes": [2], "rated": rated}));
        night.play(|player| player as i64);
        night
    };
    play(json!({"name": "Jass"}), true);
    play(json!({}), true);
    let friendly = play(json!({"name": "jass"}), false);
    let played = |query| {
        Vec::from_iter(
            club.api.items(&format!("/v1/ratings?game=custom{query}")).into_iter().map(|it| it["played"].clone()),
        )
    };
    assert_eq!(json!([played("&name=Jass"), played(""), played("&name=Skat")]), json!([[1, 1], [1, 1], []]));
    club.api.send("PATCH", &friendly.path, json!({"rated": true})).expect(200);
    assert_eq!(json!([played("&name=Jass"), played("")]), json!([[2, 2], [1, 1]]));
}

#[test]
fn a_year_of_birth_and_tags_stay_in_the_club() {
    let club = Club::of(2);
    let categories = json!([{"name": "Old", "born_to": 1950, "tag": "Veterans"}]);
    let night = club.night(2, &json!({"game": "custom", "table_sizes": [2], "public": true, "categories": categories}));
    let player = format!("/v1/players/{}", club.players[1]);
    club.api.send("PATCH", &player, json!({"born": 1947, "tags": ["veterans"]})).expect(200);
    night.play(|player| player as i64);
    let anyone = club.server.anonymous();
    assert_eq!(anyone.ranking(&night.at("standings?category=old")), "1 P1 1");
    anyone.send("GET", &night.at("standings?category=Young"), Value::Null).expect(422);
    for tail in ["standings?category=Old", "standings?format=csv", "export", "rounds"] {
        assert!(!anyone.send("GET", &night.at(tail), Value::Null).text().contains("veterans"), "{tail}");
    }
    club.api.send("DELETE", &player, Value::Null).expect(204);
    assert_eq!(anyone.ranking(&night.at("standings?category=Old")), "");
}
