//! Files of players and results, from their bytes to the standings.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::club::{Club, RESULTS, new_tournament};
use super::{Target, has_words, vary};
use crate::files::{self, Format, samples};
use crate::rules::Rng;
use crate::service::imports::{self, Destination, ImportMode, NightRules};
use crate::service::leagues::{self, NewLeague};
use crate::service::{Cx, Result};
use crate::text::Language;

/// A sheet in each of the other shapes.
const SHEETS: [&str; 6] = [
    "Cup\n\nPlace,Name,Round 1,Round 2,Bonus,Total,,Note\n1,Ann Lee,5,-,2,7\n2,Bob Fox,1,2.5,,3.5\n,Total,6,2.5,2,10.5",
    "Date,Ann,Bob,Cy\n9.1.2026,5,3,1\n16.1.2026,6,7,2\nTotal,6,7,2",
    "Round,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\nRound 1,Ann,5,Bob,3,Cy,1\n,Di,1,Eve,2,Fay,3",
    "Pair,Round 1,,Round 2,\n,Table,Points,Table,Points\nAnn & Bob,1,5,1,3\nCy & Di,1,2,1,4",
    "Place,Surname,Forename,,Place,Surname,Forename\n1st,Lee,Ann,,1st,Lee,Ann\n2nd,Fox,Bob,,2nd,Fox,Bob",
    "Round 1\nTable,Player,Points,Total\nA,Ann,1,1\n,Bob,2,2\n,Cy,3,3\n\nRound 2\nTable,Player,Points,Total\nA,Ann,1,2\n,Bob,2,4\n,Cy,3,6",
];

pub const CSV: Target = Target { check: import, example: sheet, vary: vary::words };

/// The target for XLSX.
/// Its input is a workbook's parts, each as its name, a line break and its text, so that no checksum guards them.
pub const XLSX: Target = Target {
    check: |parts| pack(parts).is_some_and(|workbook| import(&workbook)),
    example: |_| {
        let mut results =
            files::read_results(RESULTS.as_bytes(), &Default::default(), &Default::default()).outcome.unwrap().value;
        let records = Vec::from_iter(results.nights.remove(0).rows.into_iter().map(|row| row.value));
        unpack(&files::results_table(&records, Language::English).write(Format::Xlsx).unwrap())
    },
    vary: vary::words,
};

/// The target for ODS. Its input is the part that has the cells.
pub const ODS: Target = Target {
    check: |content| import(&samples::ods(content)),
    example: |rng| samples::ods_content(&cells(rng)),
    vary: vary::words,
};

/// The target for XLS. Its input is a workbook's records, with a character for each byte, or else a whole file.
pub const XLS: Target = Target {
    check: |input| {
        let bytes = Vec::from_iter(String::from_utf8_lossy(input).chars().map(|c| c as u8));
        import(&if bytes.starts_with(b"\xd0\xcf") { bytes } else { samples::xls(&bytes) })
    },
    example: |rng| {
        let records = samples::xls_records(&cells(rng));
        let bytes = if rng.below(4) == 0 { samples::xls(&records) } else { records };
        bytes.into_iter().map(char::from).collect()
    },
    vary: |input, rng| {
        let mut bytes = Vec::from_iter(input.chars());
        let at = rng.below(bytes.len().max(1));
        *bytes.get_mut(at)? = char::from(rng.below(256) as u8);
        Some(bytes.into_iter().collect())
    },
};

const BETWEEN_PARTS: u8 = b'\x0c';

fn sheet(rng: &mut Rng) -> String {
    SHEETS.get(rng.below(SHEETS.len() + 2)).unwrap_or(&RESULTS).to_string()
}

fn cells(rng: &mut Rng) -> Vec<Vec<String>> {
    sheet(rng).lines().map(|line| line.split(',').map(str::to_owned).collect()).collect()
}

/// Imports the file as players and as a season, and then as results into the tournament that has results already, a new
/// one, and a new one for partners. Returns whether any tournament accepted it.
fn import(file: &[u8]) -> bool {
    Club::attempt(|cx, _| import_into(cx, Destination::Players, file));
    Club::attempt(|cx, _| {
        let league = leagues::create(cx, NewLeague { name: "Season".to_owned(), ..NewLeague::default() })?;
        import_into(cx, Destination::League(league.id, NightRules::default()), file)
    });
    let into = |game: Option<&str>| {
        Club::attempt(|cx, own| {
            let id = game.map_or(Ok(own), |game| new_tournament(cx, game))?;
            import_into(cx, Destination::Tournament(id), file)
        })
    };
    [None, Some("thousand"), Some("two-hundred")].map(into).contains(&true)
}

fn import_into(cx: &mut Cx, destination: Destination, file: &[u8]) -> Result<()> {
    let file = imports::read(cx, destination, file, &Default::default())?;
    for choice in file.error().and_then(|error| error.question.as_ref()).into_iter().flat_map(|it| &it.choices) {
        has_words(&choice.label);
    }
    imports::store(cx, &file, ImportMode { replace: true, with_standings: true, ..ImportMode::default() }).map(drop)
}

fn pack(parts: &[u8]) -> Option<Vec<u8>> {
    let named = parts.split(|&byte| byte == BETWEEN_PARTS).map(|part| {
        let (name, text) = part.split_at(part.iter().position(|&byte| byte == b'\n')?);
        Some((str::from_utf8(name).ok()?, &text[1..]))
    });
    samples::zip(named.collect::<Option<Vec<_>>>()?)
}

fn unpack(workbook: &[u8]) -> String {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let names = Vec::from_iter(archive.file_names().map(|name| name.unwrap().into_owned()));
    let parts = names.iter().filter(|name| !name.contains("theme") && !name.starts_with("docProps")).map(|name| {
        let mut part = format!("{name}\n");
        archive.by_name(name).unwrap().read_to_string(&mut part).unwrap();
        part
    });
    Vec::from_iter(parts).join(&char::from(BETWEEN_PARTS).to_string())
}
