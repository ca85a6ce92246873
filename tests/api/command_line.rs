//! The commands that need no server.

use std::io::Write;
use std::process::{Output, Stdio};

use serde_json::{Value, json};

use crate::support::{cardroom, thousand};

fn score(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = cardroom();
    command.arg("score").args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    process.stdin.take().unwrap().write_all(input).unwrap();
    process.wait_with_output().unwrap()
}

#[test]
fn a_sheet_is_printed_with_running_totals_and_reasons() {
    let body = json!({"seats": 3, "hands": [thousand(1, 170, [23, 80, 17], &["H", "S"]), thousand(0, 120, [60, 30, 30], &[])]});
    let sheet = String::from_utf8(score(&["thousand"], body.to_string().as_bytes()).stdout).unwrap();
    let lines: Vec<_> = sheet.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert!(
        lines.iter().any(|line| line.starts_with("1 2 23 170 17 ") && line.contains("Marriage in hearts")),
        "{sheet}"
    );
    assert!(lines.contains(&"Total -97 200 47".to_owned()), "{sheet}");
}

#[test]
fn a_refusal_fails_and_says_where() {
    let body = json!({"seats": 3, "hands": [thousand(1, 170, [1, 2, 3], &[])]});
    let output = score(&["thousand", "--json"], body.to_string().as_bytes());
    let problem: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &problem["code"]), (Some(1), &json!("impossible_summary")));
    assert!(String::from_utf8(output.stderr).unwrap().contains("/hands/0/summary"));
}

#[test]
fn a_simulation_repeats_from_its_seed_and_plays_to_the_end() {
    let simulate = |seed| cardroom().args(["simulate", "two-hundred", "--seed", seed]).output().unwrap().stdout;
    assert_eq!(simulate("1"), simulate("1"));
    assert_ne!(simulate("1"), simulate("2"));
    let sheet: Value = serde_json::from_slice(&score(&["two-hundred", "--json"], &simulate("1")).stdout).unwrap();
    assert_eq!(sheet["finished"], true);
}
