//! What a random club will do: two tournaments of one league, and the steps that befall them.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use super::regulations::{leagues, others, shapes};
use super::steps::ACTIONS;

const STEPS: usize = 40;
const TIEBREAKS: [&str; 12] = [
    "wins",
    "total",
    "place_points",
    "difference",
    "head_to_head",
    "buchholz",
    "buchholz_cut1",
    "sonneborn_berger",
    "best_match",
    "played",
    "last_round",
    "lot",
];

#[derive(Clone, Debug)]
pub struct Plan {
    pub nights: [Format; 2],
    /// The league's settings, and the terms on which it holds the first night.
    pub league: (Value, Value),
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub struct Format {
    /// The body that creates the tournament.
    pub settings: Value,
    /// The changes that are then made to its settings, by name.
    pub regulations: Vec<(&'static str, Value)>,
    pub entries: usize,
    pub players_an_entry: usize,
}

/// A step names no table or player, so it still means something when a shrinking plan loses the steps before it.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The name of one of the [`ACTIONS`].
    pub action: &'static str,
    pub night: usize,
    /// The seed from which the action makes its choices.
    pub dice: u64,
}

pub fn plans() -> impl Strategy<Value = Plan> {
    // Shrinking takes a step out by making it `None`.
    let steps = prop::collection::vec(prop::option::weighted(0.9, steps()), STEPS);
    ([formats(), formats()], select(leagues()), steps).prop_map(|(nights, league, steps)| Plan {
        nights,
        league,
        steps: steps.into_iter().flatten().collect(),
    })
}

fn steps() -> impl Strategy<Value = Step> {
    let actions = Vec::from_iter(ACTIONS.iter().flat_map(|action| vec![action.name; action.weight]));
    // Most steps go to one night, so that it gets as far as a final.
    let step = (select(actions), select(vec![0, 0, 0, 1]), any::<u64>());
    step.prop_map(|(action, night, dice)| Step { action, night, dice }).no_shrink()
}

/// Each game and size of entry with every pairing that suits it.
fn games() -> Vec<(Value, usize)> {
    let custom = |best, sizes: &[u8]| json!({"game": "custom", "options": {"best": best}, "table_sizes": sizes});
    let games = [
        (json!({"game": "thousand"}), 1, None),
        (json!({"game": "one-o-one"}), 1, None),
        (json!({"game": "durak"}), 1, None),
        (json!({"game": "goat"}), 1, None),
        (custom("highest", &[2]), 1, Some("round_robin")),
        (custom("lowest", &[2]), 1, Some("round_robin")),
        (custom("lowest", &[8, 7, 3]), 1, Some("by_rank")),
        (json!({"game": "custom", "options": {"name": "Jass"}, "table_sizes": [2]}), 1, Some("by_rank")),
        (json!({"game": "two-hundred"}), 1, Some("mixer")),
        (json!({"game": "two-hundred"}), 2, Some("round_robin")),
        (json!({"game": "custom", "options": {"sides": 2}, "table_sizes": [6]}), 3, None),
    ];
    let mut all = Vec::new();
    for (mut settings, players_an_entry, also) in games {
        for pairing in ["rotation", "swiss", "knockout"].into_iter().chain(also) {
            settings["pairing"] = json!(pairing);
            all.push((settings.clone(), players_an_entry));
        }
    }
    all
}

pub fn scorings() -> Vec<Value> {
    // The last place is worth more at some tables than at others.
    let list = |sides: usize| Vec::from_iter((0..sides).rev().map(|above_last| 2 * above_last + sides % 2));
    let points = serde_json::Map::from_iter((2..=8).map(|sides| (sides.to_string(), json!(list(sides)))));
    let total = json!({"by": "total"});
    vec![total.clone(), total, json!({"by": "wins"}), json!({"by": "place"}), json!({"by": "place", "points": points})]
}

fn formats() -> impl Strategy<Value = Format> {
    let extras = vec![
        json!({"bye_score": 2.5}),
        json!({"rounds": 3}),
        json!({"confirm_results": true}),
        json!({"top": 4}),
        json!({"played_at": "2020-01-01T19:00:00Z"}),
    ];
    let tiebreaks = subsequence(TIEBREAKS.to_vec(), 0..=4).prop_shuffle();
    // A third of the nights stay plain.
    let regulations = (prop::option::weighted(0.8, select(shapes())), subsequence(others(), 2..=6).prop_shuffle());
    let regulations = prop::option::weighted(0.67, regulations);
    let choices = (select(games()), select(scorings()), tiebreaks, subsequence(extras, 0..=2));
    (choices, regulations, 4..=10usize, (0..1000u64).no_shrink()).prop_map(|(choices, regulations, entries, seed)| {
        let ((mut settings, players_an_entry), scoring, tiebreaks, extras) = choices;
        let usual = json!({"name": "Night", "public": true, "scoring": scoring, "tiebreaks": tiebreaks, "seed": seed});
        for fields in extras.into_iter().chain([usual]) {
            settings.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        }
        let (shape, others) = regulations.unwrap_or_default();
        let regulations = Vec::from_iter(shape.into_iter().chain(others));
        // Groups need more entries.
        let entries = entries + if regulations.is_empty() { 0 } else { 3 };
        Format { settings, regulations, entries: entries.min(16 / players_an_entry), players_an_entry }
    })
}
