//! Valid input with a list in place of one of its objects, which must be refused.

use serde_json::{Value, json};

use super::{setups, value};
use crate::rules::adapter::Registered;
use crate::rules::{Hand, Json, Rules, ScoreRequest, parse};

pub(super) fn check(game: &Registered) {
    let setup = &setups(game)[0];
    let mut requests = vec![ScoreRequest::new(setup.clone(), Vec::new())];
    if game.refereed() {
        let played = game.simulate(setup, 1, Some(1)).unwrap();
        let summary = game.score(&played).unwrap().hands.remove(0).summary;
        requests.extend([played, ScoreRequest::new(setup.clone(), vec![Hand { summary, ..Hand::default() }])]);
    }
    for request in requests.iter().map(|request| value(&Json::of(request))) {
        for pointer in objects(&request, String::new()) {
            let mut listed = request.clone();
            let object = listed.pointer_mut(&pointer).unwrap();
            *object = json!(Vec::from_iter(object.as_object().unwrap().values()));
            let refusal = parse(&listed.to_string()).and_then(|request| game.score(&request)).expect_err(&pointer);
            assert_eq!(refusal.pointer, pointer, "{refusal}");
            // A list that is only too short would be refused in other words.
            assert!(refusal.message.key() == "json-needs-object" || refusal.to_string().contains("expected a move"));
        }
    }
}

/// Returns the pointers of the objects in a value. The first item of a list stands for the rest.
fn objects(value: &Value, pointer: String) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().take(1).flat_map(|item| objects(item, format!("{pointer}/0"))).collect(),
        Value::Object(fields) => {
            let inner = fields.iter().flat_map(|(name, field)| objects(field, format!("{pointer}/{name}")));
            inner.chain([pointer.clone()]).collect()
        }
        _ => Vec::new(),
    }
}
