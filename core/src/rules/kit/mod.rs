//! The tests that every game of the registry passes, and the tools for a game's own tests.

mod combinations;
mod example;
mod forms;
mod hands;
mod lists;
mod matches;
mod mutants;
mod notation;
mod pages;
pub(super) mod piles;
mod schemas;
mod starts;
mod tables;
mod words;

pub(super) use example::Example;
pub(super) use matches::records_score_without_their_deals;

use serde_json::{Value, json};

use super::adapter::Registered;
use super::games::REGISTRY;
use super::{Json, Rules, Setup};

/// Runs a check on each game, or on those that `GAMES` lists with commas, and names all that fail.
fn each_game(check: fn(&'static Registered)) {
    let chosen = std::env::var("GAMES").ok();
    let is_chosen = |game: &&Registered| chosen.as_ref().is_none_or(|ids| ids.split(',').any(|id| id == game.id()));
    let games: Vec<_> = REGISTRY.iter().filter(is_chosen).collect();
    assert!(!games.is_empty(), "GAMES names no game of the registry");
    let fails = |game: &&'static Registered| {
        let game = *game;
        std::thread::Builder::new().name(game.id().into()).spawn(move || check(game)).unwrap().join().is_err()
    };
    let failed: Vec<_> = games.into_iter().filter(fails).map(Rules::id).collect();
    assert!(failed.is_empty(), "failed for {failed:?}");
}

fn value(json: &Json) -> Value {
    json.parse().unwrap()
}

/// Returns the setups to test: the defaults and each preset at several numbers of players, then each other value of
/// each option, then random combinations.
fn setups(game: &Registered) -> Vec<Setup> {
    let defaults = game.options(None, None).unwrap();
    let mut setups = Vec::new();
    let presets = game.presets().into_iter().map(|preset| preset.options).filter(|options| *options != defaults);
    for options in [defaults.clone()].into_iter().chain(presets) {
        let mut sizes = game.table_sizes(&options).unwrap();
        // The defaults are tried with up to ten players and a preset with up to four, and both at the largest table.
        let (most, largest) = (if options == defaults { 10 } else { 4 }, *sizes.last().unwrap());
        sizes.retain(|&seats| seats <= most || seats == largest);
        setups.extend(sizes.into_iter().map(|seats| Setup {
            seats,
            options: Some(options.clone()),
            ..Setup::default()
        }));
    }
    for (name, option) in schemas::properties(&value(&game.schemas().options)) {
        let others = option["enum"].as_array().cloned().unwrap_or_else(|| match &option["default"] {
            Value::Bool(default) => vec![json!(!default)],
            _ => option["minimum"].as_f64().map(|least| json!(least as i64)).into_iter().collect(),
        });
        for other in others.iter().filter(|&other| *other != option["default"]) {
            let Ok(options) = game.options(None, Some(&Json::of(&json!({name: other})))) else { continue };
            let sizes: Vec<_> = game.table_sizes(&options).unwrap().into_iter().take(8).collect();
            setups.push(Setup { seats: sizes[setups.len() % sizes.len()], options: Some(options), ..Setup::default() });
        }
    }
    setups.extend(combinations::random(game));
    setups
}

#[test]
fn every_game_keeps_the_rules_of_play() {
    each_game(hands::check);
}

#[test]
fn every_game_scores_a_match_the_same_by_every_route() {
    each_game(matches::check);
}

#[test]
fn every_game_can_be_played_at_a_table() {
    each_game(tables::check);
}

#[test]
fn every_game_is_taken_up_from_its_sheet() {
    each_game(starts::check);
}

#[test]
fn every_game_survives_mutated_input() {
    each_game(mutants::check);
}

#[test]
fn every_game_refuses_a_list_for_an_object() {
    each_game(lists::check);
}

#[test]
fn every_game_describes_its_schemas() {
    each_game(schemas::check);
}

#[test]
fn every_hand_goes_through_a_form_and_back() {
    each_game(forms::check);
}

#[test]
fn every_game_has_labels_in_every_language() {
    each_game(words::check_labels);
}

#[test]
fn every_game_has_a_current_page() {
    each_game(pages::check);
}

#[test]
fn an_option_that_is_hidden_has_no_effect() {
    each_game(combinations::check_hidden);
}

#[test]
fn every_option_is_a_sentence_in_every_language() {
    each_game(words::check_house_rules);
}
