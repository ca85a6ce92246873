//! Standings, results and sheets as tables for a spreadsheet.

mod layout;
mod league;
mod results;
mod standings;

use self::layout::{PARTNERS, table, titles, whole};
pub use self::league::{league, league_teams};
pub use self::results::results;
pub use self::standings::{standings, teams};
use super::players::Names;
use super::ratings::Rating;
use super::{Cx, Error, Result, access};
use crate::files::{Cell, Spreadsheet};
use crate::model::{MatchId, Outcome};
use crate::rules::SheetHand;
use crate::store;
use crate::text::Language;

pub fn ratings(rows: &[Rating], language: Language) -> Spreadsheet {
    let header =
        titles(&["column-rank", "column-player", "column-played", "column-rating", "column-mu", "column-sigma"]);
    let cells = |row: &Rating| {
        let figures = [row.rating, row.mu, row.sigma].map(Cell::Decimal);
        [[whole(row.rank), row.player.name.as_str().into(), whole(row.played)], figures].concat()
    };
    table("sheet-ratings", header, rows.iter().map(cells).collect(), language)
}

/// Lays out a match's running totals after each hand that counts, and the result if one was handed in.
pub fn sheet(cx: &mut Cx, id: MatchId, language: Language) -> Result<Spreadsheet> {
    let row = access::visible_match(cx, id)?;
    cx.assert_off_quick_lane();
    let names = Names::at_table(cx, &row)?.plain(&row.lineup.players);
    let sides = row
        .tally
        .sides
        .iter()
        .map(|seats| Vec::from_iter(seats.iter().map(|seat| &*names[seat.index()])).join(PARTNERS));
    let sides: Vec<_> = sides.collect();
    let mut rows = Vec::new();
    for line in store::hands::lines(cx.db, id)? {
        let hand: SheetHand = line.parse().map_err(Error::internal)?;
        let entries = hand.entries.iter().map(|entry| {
            format!("{}: {} ({:+})", sides[entry.side.index()], entry.message().words(language), entry.points)
        });
        let mut cells = vec![whole(hand.number), names[hand.dealer.index()].as_str().into()];
        cells.extend(hand.totals.iter().map(|&total| Cell::Integer(total)));
        cells.push(Cell::Text(Vec::from_iter(entries).join("; ")));
        rows.push(cells);
    }
    let totals = Outcome::of(&row.tally, &row.decisions).totals.into_iter().map(Cell::Integer);
    rows.push(
        [Cell::Text(say!("row-total").words(language)), Cell::Empty]
            .into_iter()
            .chain(totals)
            .chain([Cell::Empty])
            .collect(),
    );
    let mut sheet = table("sheet-match", titles(&["column-hand", "column-dealer", "column-entries"]), rows, language);
    sheet.header.splice(2..2, sides);
    Ok(sheet)
}
