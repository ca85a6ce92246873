//! Writes the formats that are only ever read, so that tests and the fuzzer need no files.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

#[cfg(test)]
pub use super::biff::FORMULA;
use super::biff::{BOF, BOUND_SHEET, EOF, LABEL_SST, NUMBER, SST};
use super::{ODS, xls};

pub fn zip<'a>(parts: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Option<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        writer.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).ok()?;
        writer.write_all(bytes).ok()?;
    }
    Some(writer.finish().ok()?.into_inner())
}

pub fn ods(content: &[u8]) -> Vec<u8> {
    zip([("mimetype", ODS.as_bytes()), ("content.xml", content)]).unwrap()
}

/// Returns the `content.xml` of an ODS workbook with one sheet.
pub fn ods_content(rows: &[Vec<String>]) -> String {
    let cell = |text: &String| match text.parse::<f64>() {
        _ if text.is_empty() => "<table:table-cell/>".to_owned(),
        Ok(_) => format!(r#"<table:table-cell office:value-type="float" office:value="{text}"/>"#),
        Err(_) => format!("<table:table-cell><text:p>{}</text:p></table:table-cell>", quick_xml::escape::escape(text)),
    };
    let row = |cells: &Vec<String>| {
        format!("<table:table-row>{}</table:table-row>", String::from_iter(cells.iter().map(cell)))
    };
    let rows = String::from_iter(rows.iter().map(row));
    format!(r#"<office:spreadsheet><table:table table:name="One">{rows}</table:table></office:spreadsheet>"#)
}

pub fn xls(records: &[u8]) -> Vec<u8> {
    xls::contain(records).unwrap()
}

pub fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
}

/// Returns the records of an XLS workbook with one sheet. Its different texts must fit in one record.
pub fn xls_records(rows: &[Vec<String>]) -> Vec<u8> {
    let mut texts = Vec::new();
    let mut cells = Vec::new();
    for (row, line) in (0_u16..).zip(rows) {
        for (column, text) in (0_u16..).zip(line).filter(|(_, text)| !text.is_empty()) {
            let at = [row.to_le_bytes(), column.to_le_bytes(), [0, 0]].concat();
            if let Ok(number) = text.parse::<f64>() {
                cells.extend(record(NUMBER, &[&at[..], &number.to_le_bytes()].concat()));
                continue;
            }
            let index = texts.iter().position(|known| *known == text).unwrap_or(texts.len());
            texts.extend((index == texts.len()).then_some(text));
            cells.extend(record(LABEL_SST, &[&at[..], &(index as u32).to_le_bytes()].concat()));
        }
    }
    let mut shared = vec![0; 8];
    for text in texts {
        shared.extend((text.encode_utf16().count() as u16).to_le_bytes());
        shared.push(1);
        shared.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    }
    let begin = |kind| record(BOF, &[0, 6, kind, 0, 0, 0, 0, 0]);
    let globals = |sheet_at: usize| {
        let sheet = [&(sheet_at as u32).to_le_bytes()[..], b"\0\0\x03\0One"].concat();
        [begin(5), record(BOUND_SHEET, &sheet), record(SST, &shared), record(EOF, &[])].concat()
    };
    [globals(globals(0).len()), begin(16), cells, record(EOF, &[])].concat()
}
