//! A sheet as a table for the terminal: a column of running totals for each side, and the reasons beside it.

use crate::rules::{Rules, Sheet, SheetHand, Side};
use crate::text::Language;

pub fn table(game: &dyn Rules, sheet: &Sheet) -> String {
    let names: Vec<_> = Side::all(sheet.sides.len() as u8).map(|side| side_name(sheet, side)).collect();
    let row = |first: String, second: String, cells: Vec<String>| [vec![first, second], cells].concat();
    let footer = |title: &str, cells| (row(title.to_owned(), String::new(), cells), String::new());
    let mut rows = vec![(row("Hand".to_owned(), "Dealer".to_owned(), names.clone()), String::new())];
    for hand in &sheet.hands {
        rows.push((
            row(hand.number.to_string(), hand.dealer.0.to_string(), texts(&hand.totals)),
            reasons(hand, &names),
        ));
    }
    rows.extend([footer("Total", texts(&sheet.totals)), footer("Place", texts(&sheet.places))]);

    let width = |column: usize| rows.iter().map(|(cells, _)| cells[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..names.len() + 2).map(width).collect();
    let line = |(cells, note): &(Vec<String>, String)| {
        let cells: Vec<_> = cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")).collect();
        format!("{}  {note}", cells.join("  ")).trim_end().to_owned()
    };
    let mut lines: Vec<_> = rows.iter().map(line).collect();
    let rule = "-".repeat(lines[0].chars().count());
    lines.insert(lines.len() - 2, rule.clone());
    lines.insert(1, rule);
    let winners: Vec<_> = sheet.winners.iter().map(|side| names[side.index()].as_str()).collect();
    let end = match (sheet.finished, winners.is_empty()) {
        (false, _) => format!("Seat {} deals next.", sheet.next_dealer.0),
        (true, true) => "The match is over.".to_owned(),
        (true, false) => format!("Won by: {}.", winners.join(", ")),
    };
    format!(
        "{}\n\n{}\n\n{end}",
        game.own_name(&sheet.options).unwrap_or_else(|| game.name().words(Language::English)),
        lines.join("\n")
    )
}

fn side_name(sheet: &Sheet, side: Side) -> String {
    let seats: Vec<_> = sheet.sides[side.index()].iter().map(|seat| seat.0.to_string()).collect();
    format!("{} {}", if seats.len() == 1 { "Seat" } else { "Seats" }, seats.join("+"))
}

fn texts(numbers: &[impl ToString]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}

fn reasons(hand: &SheetHand, names: &[String]) -> String {
    let of_side = |(side, name): (usize, &String)| {
        let entries = hand.entries.iter().filter(|entry| entry.side.index() == side).map(|entry| {
            let words = entry.message().words(Language::English);
            if entry.points == 0 { words } else { format!("{words} {:+}", entry.points) }
        });
        Some(entries.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty()).map(|it| format!("{name}: {it}"))
    };
    names.iter().enumerate().filter_map(of_side).collect::<Vec<_>>().join("; ")
}
