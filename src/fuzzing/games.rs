//! Cards, and every game's options, records and summaries.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Target, has_words, vary};
use crate::rules::tableau::Face;
use crate::rules::{self, Hand, Json, Refusal, Rng, Rules, ScoreRequest, Setup, Sheet, SheetHand};

pub const CARDS: Target = Target {
    check: |bytes| {
        let card = std::str::from_utf8(bytes).ok().and_then(Face::parse);
        card.inspect(|&card| assert_eq!(Face::parse(&card.to_string()), Some(card))).is_some()
    },
    example: |rng| ["TH", "10♥", "as", "2♣\u{fe0f}"][rng.below(4)].to_owned(),
    vary: vary::words,
};

/// The target which checks that a game can be played by whatever options it accepts.
pub const OPTIONS: Target = Target {
    check: |bytes| {
        let Some((game, request)) = read(bytes) else { return false };
        let Ok(setup) = game.open(&request.setup()).map(|_| request.setup()).inspect_err(is_worded) else {
            return false;
        };
        if game.refereed() {
            let played = game.simulate(&setup, 1, Some(2)).expect("a listed move is legal");
            check_sheet(game, &played, &game.score(&played).expect("simulated hands are legal"));
        }
        true
    },
    example: |rng| example(rng, 0),
    vary: vary::json,
};

pub const RECORDS: Target = Target {
    check: |bytes| {
        let Some((game, request)) = read(bytes) else { return false };
        let _ = game.position(&request).inspect_err(is_worded);
        game.score(&request).inspect_err(is_worded).inspect(|sheet| check_sheet(game, &request, sheet)).is_ok()
    },
    example: |rng| example(rng, 2),
    vary: vary::json,
};

#[derive(Serialize, Deserialize)]
struct Input {
    game: String,
    request: ScoreRequest,
}

fn read(bytes: &[u8]) -> Option<(&'static dyn Rules, ScoreRequest)> {
    let input: Input = rules::parse(std::str::from_utf8(bytes).ok()?).inspect_err(is_worded).ok()?;
    Some((rules::game(&input.game)?, input.request))
}

fn is_worded(refusal: &Refusal) {
    has_words(&refusal.message);
}

/// Checks that a sheet comes out the same when it is scored as a stored match is: from its summaries, and from a saved
/// sheet for each hand.
fn check_sheet(game: &dyn Rules, request: &ScoreRequest, sheet: &Sheet) {
    let mut scorer = game.open(&request.setup()).unwrap();
    for line in &sheet.hands {
        let mut totals = scorer.standing().totals;
        for entry in &line.entries {
            has_words(&entry.message());
            totals[entry.side.index()] += entry.points;
        }
        assert_eq!(totals, line.totals, "the entries add up");
        scorer = game.resume(request.seats, &sheet.options, &scorer.save()).unwrap();
        assert_eq!(scorer.score(&summarised(line)).unwrap().totals, line.totals);
    }
    assert_eq!(scorer.state(), sheet.state);
}

fn summarised(line: &SheetHand) -> Hand {
    Hand { dealer: Some(line.dealer), summary: line.summary.clone(), fine: line.fine.clone(), record: None }
}

/// Returns an input with every option and the starting totals written out, so that they are varied too.
fn example(rng: &mut Rng, hands: usize) -> String {
    let game = *rng.pick(rules::games()).unwrap();
    let preset = rng.pick(&game.presets()).map(|preset| preset.name);
    let options = with_choices(game, &game.options(preset, None).unwrap(), rng);
    let seats = *rng.pick(&game.table_sizes(&options).unwrap()).unwrap();
    let mut setup = Setup { seats, options: Some(options), ..Setup::default() };
    setup.start = Some(rules::Start { totals: game.open(&setup).unwrap().standing().totals });
    let mut request = match game.refereed() {
        true => game.simulate(&setup, rng.below(1 << 30) as u64, Some(hands)).unwrap(),
        false => ScoreRequest::new(setup.clone(), Vec::from_iter(plain_hand(game, &setup).filter(|_| hands > 0))),
    };
    if rng.below(2) == 0 {
        request.hands = game.score(&request).unwrap().hands.iter().map(summarised).collect();
    }
    Json::of(&Input { game: game.id().to_owned(), request }).to_string()
}

/// Makes a hand for a game that is only a score sheet, whose summary is one list of numbers or seats.
fn plain_hand(game: &dyn Rules, setup: &Setup) -> Option<Hand> {
    let schema: Value = game.schemas().summary.parse().unwrap();
    let mut scorer = game.open(setup).unwrap();
    let field = schema["required"][0].as_str()?;
    let hand = |length| Hand { summary: Some(Json::of(&json!({field: Vec::from_iter(0..length)}))), ..Hand::default() };
    for length in (0..=setup.seats).rev() {
        let candidate = hand(length);
        if scorer.score(&candidate).is_ok() {
            return Some(candidate);
        }
    }
    None
}

/// Takes other values for some of the options whose schemas list them.
fn with_choices(game: &dyn Rules, options: &Json, rng: &mut Rng) -> Json {
    let schema: Value = game.schemas().options.parse().unwrap();
    let mut fields: Map<String, Value> = options.parse().unwrap();
    for (name, value) in &mut fields {
        let listed = schema["properties"][name]["enum"].as_array().filter(|_| rng.below(3) == 0);
        *value = listed.and_then(|values| rng.pick(values)).unwrap_or(value).clone();
    }
    game.options(None, Some(&Json::of(&fields))).unwrap_or_else(|_| options.clone())
}
