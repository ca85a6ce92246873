mod properties;
mod scoring;
mod worked_example;

use super::*;

/// A tournament from rounds written like `A 500, B+C 300, D forfeit | E open, F open | bye G`.
/// A round that begins with `knockout` is one.
fn tournament(entries: u64, fewest_is_best: bool, rounds: &[&str]) -> Tournament {
    let entry = |name: &str| usize::from(name.as_bytes()[0] - b'A');
    let mut tournament =
        Tournament { entries: (0..entries).collect(), preferred_sides: 3, fewest_is_best, ..Tournament::default() };
    for (number, text) in (1..).zip(rounds) {
        let mut round = Round { number, knockout: text.starts_with("knockout"), ..Round::default() };
        for (number, text) in (1..).zip(text.trim_start_matches("knockout ").split(" | ")) {
            if let Some(name) = text.strip_prefix("bye ") {
                round.byes.push(entry(name));
                continue;
            }
            let written: Vec<_> = text.split(", ").map(|side| side.split_once(' ').unwrap()).collect();
            let totals: Vec<_> = written.iter().map(|(_, total)| total.parse().unwrap_or(0)).collect();
            let places = places(&totals, fewest_is_best);
            let sides = written.iter().zip(totals).zip(places).map(|((&(names, word), total), place)| Side {
                entries: names.split('+').map(entry).collect(),
                total,
                place,
                forfeit: word == "forfeit",
            });
            let status = match written[0].1 {
                "open" => TableStatus::Open,
                "cancelled" => TableStatus::Cancelled,
                _ => TableStatus::Counted,
            };
            round.tables.push(Table { number, status, sides: sides.collect() });
        }
        tournament.rounds.push(round);
    }
    tournament
}

/// Each row as its rank, letter, score and tie-breaks.
fn shown(tournament: &Tournament) -> String {
    let show = |row: Row| {
        let values = row.tiebreaks.iter().map(|(_, value)| value.as_ref().map_or(" -".into(), |v| format!(" {v}")));
        format!("{} {} {}{}", row.rank, char::from(b'A' + row.entry as u8), row.score, values.collect::<String>())
    };
    standings(tournament).into_iter().map(show).collect::<Vec<_>>().join(", ")
}

fn by_place(lists: &[&[i64]]) -> Scoring {
    Scoring::Place { points: lists.iter().map(|list| (list.len(), list.iter().map(|&p| p.into()).collect())).collect() }
}
