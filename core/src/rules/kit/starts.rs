//! A sheet that is copied part-way goes on as the first does, and a copy with a slip is refused or harmless.

use serde_json::{Value, json};

use super::mutants::mutate;
use super::{schemas, setups, value, words};
use crate::rules::adapter::Registered;
use crate::rules::{Code, Hand, Json, Refusal, Rng, Rules, Scorer, Setup};

pub(super) fn check(game: &Registered) {
    let mut rng = Rng::seeded(1);
    let setups = setups(game);
    for (seed, setup) in (0..).zip(setups.iter().step_by(setups.len().div_ceil(6))) {
        let mut sheet = game.sheet(setup).unwrap();
        for hand in hands(game, setup, seed, &mut rng) {
            let start = json!({
                "totals": sheet.standing().totals,
                "state": sheet.state(),
                "next_dealer": sheet.next_dealer(),
                "hands_played": sheet.played(),
            });
            let copy = open(game, setup, &start);
            let mut copy = copy.unwrap_or_else(|refusal| panic!("{setup:?} came to {start}, but: {refusal}"));
            assert_eq!(copy.standing(), sheet.standing(), "{setup:?} {start}");
            assert_eq!(copy.score(&hand), sheet.score(&hand), "{setup:?} {start}");
            assert_eq!((copy.standing(), copy.state()), (sheet.standing(), sheet.state()), "{setup:?} {start}");
            try_slips(game, setup, &start, &mut rng, &hand);
            if sheet.standing().finished {
                break;
            }
        }
    }
}

fn hands(game: &Registered, setup: &Setup, seed: u64, rng: &mut Rng) -> Vec<Hand> {
    let is_stateless = game.sheet(setup).unwrap().state().as_str() == "{}";
    let count = if is_stateless { 2 } else { 12 };
    if game.refereed() {
        return game.simulate(setup, seed, Some(count)).unwrap().hands;
    }
    let schema = value(&game.schemas().summary);
    let summaries = (0..count).map(|_| Json::of(&schemas::sample(&schema, setup.seats, rng)));
    summaries.map(|summary| Hand { summary: Some(summary), ..Hand::default() }).collect()
}

fn open(game: &Registered, setup: &Setup, start: &Value) -> Result<Box<dyn Scorer>, Refusal> {
    game.open_at(setup.seats, setup.options.as_ref().unwrap(), Some(&Json::of(start).parse()?))
}

fn try_slips(game: &Registered, setup: &Setup, start: &Value, rng: &mut Rng, hand: &Hand) {
    let mut misspelt = start.clone();
    misspelt["state"]["blots"] = json!(1);
    let refusal = open(game, setup, &misspelt).err().expect("an unknown field was ignored");
    assert_eq!((refusal.code, refusal.pointer.as_str()), (Code::InvalidRequest, "/start/state/blots"));
    for part in ["state", "state", "state", "next_dealer", "hands_played"] {
        let mut mutant = start.clone();
        mutate(&mut mutant[part], rng);
        println!("{setup:?} from {mutant}");
        let outcome = open(game, setup, &mutant).and_then(|mut sheet| {
            sheet.marks().iter().for_each(|mark| words::assert_worded(&mark.message));
            sheet.score(hand)
        });
        if let Err(refusal) = outcome {
            words::assert_worded(&refusal.message);
        }
    }
}
