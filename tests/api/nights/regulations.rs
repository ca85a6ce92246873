//! The regulations that a random club has. A new setting joins the kit with a line in [`others`] or [`leagues`].

use serde_json::{Value, json};

/// The settings that regulations change, which a copy of a night must therefore be given.
pub const FIELDS: [&str; 11] =
    ["scoring", "count", "rounds", "top", "groups", "stages", "legs", "third_place", "teams", "categories", "rated"];

fn categories() -> Value {
    json!([{"name": "Juniors", "born_from": 2006}, {"name": "Old", "born_to": 1990, "tag": "women"}])
}

/// Changes of a tournament's settings, by name. One that does not suit the game or the others is refused, and left out.
pub fn regulations() -> Vec<(&'static str, Value)> {
    [shapes(), others()].concat()
}

/// The groups and stages, of which a night has one set.
pub fn shapes() -> Vec<(&'static str, Value)> {
    let knockout = json!({"per_group": 2, "pairing": "knockout"});
    let with_third = json!({"top": 4, "pairing": "knockout", "third_place": true});
    let last_rounds = json!({"top": 4, "rounds": 2, "pairing": "by_rank", "carry": true, "count": {"drop_worst": 1}});
    let again = json!({"groups": 2, "rounds": 1, "pairing": "swiss", "scoring": {"by": "wins"}, "tiebreaks": ["lot"]});
    let staged = |groups: Option<u32>, rounds: u32, stages: &[&Value]| json!({"groups": groups, "rounds": rounds, "top": null, "stages": stages});
    vec![
        ("groups", json!({"groups": 2})),
        ("play-off", staged(Some(2), 1, &[&knockout])),
        ("third place in a play-off", staged(None, 2, &[&with_third])),
        ("carried scores", staged(None, 2, &[&last_rounds])),
        ("three stages", staged(Some(2), 1, &[&again, &knockout])),
    ]
}

pub fn others() -> Vec<(&'static str, Value)> {
    vec![
        ("drop the worst", json!({"count": {"drop_worst": 1}})),
        ("best two", json!({"count": {"best": 2, "drop_best": 1}})),
        ("mean", json!({"count": {"by": "mean", "minimum": 2}})),
        ("legs", json!({"legs": 2})),
        ("third place", json!({"third_place": true})),
        ("teams", json!({"teams": {"apart": true}})),
        ("best of a team", json!({"teams": {"count": {"best": 2}}})),
        ("categories", json!({"categories": categories()})),
        ("unrated", json!({"rated": false})),
        ("hand limits", json!({"hand_limits": {"3": 2, "4": 1}})),
        ("by lot", json!({"seeding": "lot", "seeding_league_id": null})),
        ("by rating", json!({"seeding": "rating", "seeding_league_id": null})),
        ("by the league", json!({"seeding": "league", "seeding_league_id": "the club's"})),
    ]
}

/// A league's settings, and the terms on which it holds the first night.
pub fn leagues() -> Vec<(Value, Value)> {
    let double = || json!({"weight": 2});
    vec![
        (json!({}), Value::Null),
        (json!({"points": [10, 7, 5], "attendance": 0.5, "tiebreaks": ["wins", "firsts"]}), json!({"points": [3, 1]})),
        (json!({"points": [4, 2, 1, 1], "best": 1}), Value::Null),
        (json!({"count": {"drop_worst": 1}, "absent": 0, "tiebreaks": ["last_result"]}), double()),
        (
            json!({"value": "rank", "attendance": 1, "tiebreaks": ["firsts", "total"], "categories": categories()}),
            double(),
        ),
        (json!({"value": "score", "count": {"by": "mean"}, "tiebreaks": ["played", "best_result"]}), double()),
        (json!({"value": "score", "categories": categories()}), json!({"weight": 0.5})),
        (json!({"value": "rounds", "count": {"by": "mean", "minimum": 2}}), Value::Null),
        (json!({"value": "rounds", "count": {"best": 3}, "tiebreaks": ["last_result"]}), double()),
    ]
}
