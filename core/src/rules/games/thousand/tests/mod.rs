mod blind;
mod play;
mod scoring;
mod summaries;

use serde_json::{Value, json};

use crate::rules::kit::Example;

fn from<const SEATS: usize>(totals: [i64; SEATS]) -> Example {
    Example::new("thousand", SEATS as u8).start(totals)
}

/// Returns a summary with card points. The marriages are the declarer's, one letter each.
fn hand<const SEATS: usize>(declarer: usize, contract: u16, points: [u16; SEATS], married: &str) -> Value {
    let mut marriages = vec![vec![]; SEATS];
    marriages[declarer] = married.chars().collect();
    json!({"declarer": declarer, "contract": contract, "points": points.to_vec(), "marriages": marriages})
}

fn conceded(declarer: u8, contract: u16) -> Value {
    json!({"declarer": declarer, "contract": contract, "conceded": true})
}

fn with(mut summary: Value, field: &str, value: Value) -> Value {
    summary[field] = value;
    summary
}
