//! Valid input with one thing changed. It may be refused, but nothing may panic.

use serde_json::{Value, json};

use super::{schemas, setups, value, words};
use crate::rules::adapter::Registered;
use crate::rules::{Hand, Json, MAX_TOTAL, Rng, Rules, Scorer, Setup, Start};

/// A record is cut to this many moves, to keep the test quick.
const LONGEST_RECORD: usize = 80;

pub(super) fn check(game: &Registered) {
    let mut rng = Rng::seeded(1);
    let summary_schema = value(&game.schemas().summary);
    let setups = setups(game);
    for setup in setups.iter().step_by(setups.len().div_ceil(10)) {
        for mut hand in samples(game, setup, &summary_schema, &mut rng) {
            for _ in 0..12 {
                let mut mutant = hand.clone();
                mutate(&mut mutant, &mut rng);
                try_hand(game, setup, &mutant);
            }
            let mut options = value(setup.options.as_ref().unwrap());
            mutate(&mut options, &mut rng);
            try_hand(game, &Setup { options: Some(Json::of(&options)), ..setup.clone() }, &hand);
            let sides = game.sheet(setup).unwrap().sides();
            let totals = sides.iter().map(|_| *rng.pick(&[MAX_TOTAL, -MAX_TOTAL, 0, 1]).unwrap()).collect();
            try_hand(game, &Setup { start: Some(Start { totals }), ..setup.clone() }, &hand);
            hand["dealer"] = json!(rng.below(usize::from(setup.seats) + 1));
            try_hand(game, setup, &hand);
        }
    }
}

fn samples(game: &Registered, setup: &Setup, summary_schema: &Value, rng: &mut Rng) -> Vec<Value> {
    let mut samples = vec![json!({"summary": schemas::sample(summary_schema, setup.seats, rng)})];
    if game.refereed() {
        let request = game.simulate(setup, rng.below(1000) as u64, Some(1)).unwrap();
        let summary = json!({"summary": game.score(&request).unwrap().hands[0].summary});
        let mut record = value(request.hands[0].record.as_ref().unwrap());
        record["moves"].as_array_mut().unwrap().truncate(LONGEST_RECORD);
        samples.extend([
            summary.clone(),
            summary,
            json!({"record": {"moves": record["moves"]}}),
            json!({"record": record}),
        ]);
    }
    samples
}

fn try_hand(game: &Registered, setup: &Setup, hand: &Value) {
    let Ok(hand) = Json::of(hand).parse::<Hand>() else { return };
    let attempt = std::panic::AssertUnwindSafe(|| {
        let mut sheet = game.sheet(setup)?;
        let before = sheet.save();
        sheet.score(&hand).inspect_err(|_| assert_eq!(sheet.save(), before, "a refusal changed the sheet"))
    });
    match std::panic::catch_unwind(attempt) {
        Ok(Ok(scored)) => scored.entries.iter().for_each(|entry| words::assert_worded(&entry.message())),
        Ok(Err(refusal)) => words::assert_worded(&refusal.message),
        Err(_) => panic!("on {setup:?} {hand:?}"),
    }
}

pub(super) fn mutate(value: &mut Value, rng: &mut Rng) {
    let deeper = rng.below(8) > 0;
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(rng.below(fields.len())).unwrap().clone();
            if deeper { mutate(&mut fields[&key], rng) } else { drop(fields.shift_remove(&key)) }
        }
        Value::Array(items) if !items.is_empty() => {
            let index = rng.below(items.len());
            let other = rng.below(items.len());
            match rng.below(10) {
                0 => drop(items.remove(index)),
                1 => items.insert(other, items[index].clone()),
                2 => items.swap(index, other),
                3 => items.clear(),
                4 => items.extend(vec![items[index].clone(); 70]),
                _ => mutate(&mut items[index], rng),
            }
        }
        Value::Number(number) if deeper => {
            let near = number.as_i64().unwrap_or(0);
            let edges = [0, -1, 64, 255, 65_535, MAX_TOTAL, u32::MAX.into(), i64::MAX, i64::MIN];
            *value = json!(if rng.below(3) == 0 { near.saturating_add(1) } else { *rng.pick(&edges).unwrap() });
        }
        Value::String(_) if deeper => *value = json!(rng.pick(&["AS", "2C", "9H", "QD", "H", "pass", "", "♥"])),
        Value::Bool(flag) => *flag = !*flag,
        _ => {
            *value = rng.pick(&[json!(null), json!(0), json!(255), json!([]), json!({}), json!(true)]).unwrap().clone()
        }
    }
}
