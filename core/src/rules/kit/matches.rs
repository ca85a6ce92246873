//! Random matches, scored by every route.

use serde_json::Value;

use super::{schemas, setups, value, words};
use crate::rules::adapter::Registered;
use crate::rules::{Hand, Json, Points, Rules, Scored, Scorer, Setup, game};

pub(super) fn check(game: &Registered) {
    let schemas = game.schemas();
    let summary_schema = value(&schemas.summary);
    let state_schema = value(&schemas.state);
    for (seed, setup) in (0..).zip(setups(game)) {
        println!("{} {setup:?}, seed {seed}", game.id());
        let mut sheet = game.sheet(&setup).unwrap();
        let resume = |sheet: &dyn Scorer| game.resume(setup.seats, &sheet.options(), &sheet.save()).unwrap();
        assert_eq!(resume(&sheet).save(), sheet.save());
        if !game.refereed() {
            continue;
        }
        let hands = game.simulate(&setup, seed, Some(if seed == 0 { 12 } else { 3 })).unwrap().hands;
        assert!(!hands.is_empty(), "nothing was simulated");
        for hand in &hands {
            let before = sheet.standing().totals;
            let mut from_summary = resume(&sheet);
            let mut again = resume(&sheet);
            let scored = sheet.score(hand).unwrap();
            assert_explained(before, &scored);

            let summary = Hand { summary: scored.summary.clone(), ..Hand::default() };
            // As new input, the summary meets every check that the game has.
            let accepted = from_summary.score(&summary);
            let accepted = accepted.unwrap_or_else(|refusal| panic!("{summary:?} was played, but: {refusal}"));
            assert_eq!(accepted, Scored { context: None, ..scored.clone() });
            assert_eq!(from_summary.save(), sheet.save(), "a resumed sheet went another way");
            assert_eq!(again.score_again(hand, scored.summary.as_ref(), scored.context.as_ref()).unwrap(), scored);

            schemas::assert_fits(&summary_schema, &value(scored.summary.as_ref().unwrap()));
            schemas::assert_fits(&state_schema, &value(&sheet.state()));
            assert!(sheet.next_dealer().0 < setup.seats);
            assert_eq!(sheet.standing().finished, !sheet.standing().winners.is_empty());
            if let Some(on_table) = sheet.game_sheet.counters() {
                assert_eq!(scored.totals.iter().sum::<Points>() + on_table, 0, "counters appeared or vanished");
            }
        }
    }
}

/// Asserts that the entries add up to the change in totals, and that each has words.
pub(super) fn assert_explained(mut totals: Vec<Points>, scored: &Scored) {
    for entry in &scored.entries {
        totals[entry.side.index()] += entry.points;
        words::assert_worded(&entry.message());
    }
    assert_eq!(totals, scored.totals);
}

/// Asserts that random records score the same when their deals are cut down to the fields in `keep`, or left out if
/// there are none.
#[track_caller]
pub(in crate::rules) fn records_score_without_their_deals(id: &str, seats: u8, options: Value, keep: &[&str]) {
    let game = game(id).unwrap();
    let setup = Setup { seats, options: Some(Json::of(&options)), ..Setup::default() };
    let mut request = game.simulate(&setup, 1, Some(25)).unwrap();
    let totals = |sheet: crate::rules::Sheet| sheet.hands.into_iter().map(|hand| hand.totals).collect::<Vec<_>>();
    let with_deals = totals(game.score(&request).unwrap());
    for record in request.hands.iter_mut().filter_map(|hand| hand.record.as_mut()) {
        let mut cut = value(record);
        cut["deal"].as_object_mut().unwrap().retain(|field, _| keep.contains(&field.as_str()));
        if keep.is_empty() {
            cut["deal"] = Value::Null;
        }
        *record = Json::of(&cut);
    }
    assert_eq!(totals(game.score(&request).unwrap()), with_deals);
}
