//! What the release answered.

use cardroom::rules::{Code, Refusal, Sheet, game, parse};
use cardroom::text::Language;
use cardroom::tournament::seating::{PlanRequest, Wishes, plan};
use cardroom::tournament::standings::{Adjustment, Round, Side, Table, TableStatus, Tournament, standings};
use serde_json::json;

fn thousand(points: [u8; 3]) -> Result<Sheet, Refusal> {
    let summary = json!({"declarer": 1, "contract": 170, "points": points, "marriages": [[], ["H", "S"], []]});
    let request = json!({"seats": 3, "hands": [{"summary": summary}]});
    game("thousand").unwrap().score(&parse(&request.to_string())?)
}

#[test]
fn a_hand_is_scored() {
    let sheet = thousand([23, 80, 17]).unwrap();
    assert_eq!((sheet.totals, sheet.places, sheet.finished), (vec![23, 170, 17], vec![2, 1, 3], false));
}

#[test]
fn a_refusal_is_worded_in_russian() {
    let refusal = thousand([23, 80, 18]).unwrap_err();
    assert_eq!((refusal.code, refusal.pointer.as_str()), (Code::ImpossibleSummary, "/hands/0/summary/points"));
    assert_eq!(refusal.message.words(Language::Russian), "Сумма очков — 121, а в игре их 120.");
}

#[test]
fn nine_players_meet_each_other_once_in_four_rounds() {
    let request = PlanRequest { players: 9, table_sizes: vec![3], rounds: 4, seed: 1, wishes: Wishes::default() };
    let night = plan(&request).unwrap();
    assert_eq!((night.rounds.len(), night.repeats), (4, 0));
    for player in 0..9 {
        let tables = night.rounds.iter().flat_map(|round| &round.tables).filter(|table| table.contains(&player));
        let mut met: Vec<_> = tables.flatten().copied().filter(|&other| other != player).collect();
        met.sort();
        assert_eq!(met, (0..9).filter(|&other| other != player).collect::<Vec<_>>());
    }
}

#[test]
fn standings_count_a_match_a_bye_and_an_adjustment() {
    let side = |entry, total, place| Side { entries: vec![entry], total, place, forfeit: false };
    let table = Table { number: 1, status: TableStatus::Counted, sides: vec![side(0, 400, 2), side(1, 1000, 1)] };
    let rows = standings(&Tournament {
        entries: vec![10, 11, 12],
        rounds: vec![Round { number: 1, tables: vec![table], byes: vec![2], knockout: false }],
        adjustments: vec![Adjustment { entry: 0, points: "-0.5".parse().unwrap() }],
        ..Tournament::default()
    });
    let shown: Vec<_> = rows.iter().map(|row| (row.rank, row.entry, row.score.to_f64())).collect();
    assert_eq!(shown, [(1, 1, 1000.0), (2, 2, 700.0), (3, 0, 399.5)]);
}
