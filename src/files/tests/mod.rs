mod exports;
mod mutations;
mod text;
mod workbooks;

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::*;
use crate::text::Language;

const CLEAN: &str = "round,table,player,score\n1,1,Анна,1200\n1,1,Пётр Ильин,-120\n2,1,Анна,0\n";

fn results(body: impl AsRef<[u8]>) -> Result<Contents<ResultRecord>, FileError> {
    read_results(body.as_ref(), &ReadOptions::default())
}

fn records(body: impl AsRef<[u8]>) -> Vec<ResultRecord> {
    results(body).unwrap().rows.into_iter().map(|row| row.value).collect()
}

fn names_with(body: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<String>, FileError> {
    Ok(read_players(body.as_ref(), options)?.rows.into_iter().map(|row| row.value.person.name).collect())
}

fn names(body: impl AsRef<[u8]>) -> Result<Vec<String>, FileError> {
    names_with(body, &ReadOptions::default())
}

fn person(name: &str) -> Person {
    Person { name: name.into(), id: None }
}

fn played(round: u32, name: &str, total: i64) -> Played {
    Played {
        round,
        table: 1,
        seat: None,
        player: person(name),
        entry: None,
        total: Some(total),
        place: None,
        forfeit: false,
        progress: ResultStatus::Finished,
        knockout: false,
        consolation: None,
        any_sum: false,
    }
}

fn clean() -> Vec<ResultRecord> {
    [played(1, "Анна", 1200), played(1, "Пётр Ильин", -120), played(2, "Анна", 0)].map(ResultRecord::Played).into()
}

fn clean_workbook() -> Vec<u8> {
    results_table(&clean(), Language::English).write(Format::Xlsx).unwrap()
}

/// Returns the row and code of a refusal, which must have words in every language.
#[track_caller]
fn refusal<T: std::fmt::Debug>(outcome: Result<T, FileError>) -> (Option<u32>, &'static str) {
    let error = outcome.unwrap_err();
    for &language in Language::ALL {
        assert!(error.message().try_words(language).is_some(), "{error:?} in {language:?}");
    }
    (error.row, error.cause.code())
}

type Parts = Vec<(String, String)>;

fn unpack(workbook: &[u8]) -> Parts {
    let mut archive = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let names: Vec<String> = archive.file_names().map(|name| name.unwrap().into_owned()).collect();
    let with_text = |name: String| {
        let mut text = String::new();
        archive.by_name(&name).unwrap().read_to_string(&mut text).unwrap();
        (name, text)
    };
    names.into_iter().map(with_text).collect()
}

fn pack(parts: &Parts) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        writer
            .start_file(name.as_str(), SimpleFileOptions::default().compression_method(CompressionMethod::Stored))
            .unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn part<'a>(parts: &'a mut Parts, end: &str) -> &'a mut String {
    &mut parts.iter_mut().find(|(name, _)| name.ends_with(end)).unwrap().1
}
