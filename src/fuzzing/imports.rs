//! Files of players and results, from their bytes to the standings.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::club::{Club, RESULTS, new_tournament};
use super::{Target, vary};
use crate::files::{self, Format};
use crate::service::imports::{self, ImportMode};
use crate::service::tournaments::standings;
use crate::text::Language;

pub const CSV: Target = Target { check: import, example: |_| RESULTS.to_owned(), vary: vary::words };

/// The target for workbooks.
/// Its input is a workbook's parts, each as its name, a line break and its text, so that no checksum guards them.
pub const XLSX: Target = Target {
    check: |parts| pack(parts).is_some_and(|workbook| import(&workbook)),
    example: |_| {
        let rows = files::read_results(RESULTS.as_bytes(), &Default::default()).unwrap().rows;
        let table = files::results_table(&Vec::from_iter(rows.into_iter().map(|row| row.value)), Language::English);
        unpack(&table.write(Format::Xlsx).unwrap())
    },
    vary: vary::words,
};

const BETWEEN_PARTS: u8 = b'\x0c';

/// Imports the file as players, and then as results into the tournament that has results already, a new one, and a new
/// one for partners. Returns whether any tournament accepted it.
fn import(file: &[u8]) -> bool {
    let options = Default::default();
    let mode = ImportMode { replace: true, ..ImportMode::default() };
    Club::attempt(|cx, _| {
        let players = imports::read_players(cx, file, &options)?;
        imports::players(cx, &players, mode).map(drop)
    });
    let into = |game: Option<&str>| {
        Club::attempt(|cx, own| {
            let results = imports::read_results(cx, file, &options)?;
            let id = game.map_or(Ok(own), |game| new_tournament(cx, game))?;
            imports::results(cx, id, &results, mode)?;
            standings::get(cx, id, true).map(drop)
        })
    };
    [None, Some("thousand"), Some("two-hundred")].map(into).contains(&true)
}

fn pack(parts: &[u8]) -> Option<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for part in parts.split(|&byte| byte == BETWEEN_PARTS) {
        let (name, text) = part.split_at(part.iter().position(|&byte| byte == b'\n')?);
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        writer.start_file(String::from_utf8_lossy(name), stored).ok()?;
        writer.write_all(&text[1..]).ok()?;
    }
    Some(writer.finish().ok()?.into_inner())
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
