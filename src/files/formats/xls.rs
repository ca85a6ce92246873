//! Reads an XLS workbook.

use std::io::{Cursor, Read, Write};

use calamine::{Data, DataRef, Reader, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::biff::{self, MAX_CELLS};
use super::workbook::{self, Take, Workbook};
use crate::files::grid::Grid;
use crate::files::{Cause, FileError, MAX_BYTES};

pub struct Xls {
    reader: calamine::Xls<Cursor<Vec<u8>>>,
    sheets: Vec<String>,
}

impl Xls {
    pub fn open(body: &[u8]) -> Result<Xls, FileError> {
        let mut records = records(body)?;
        biff::keep_values(&mut records)?;
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS;
        let file = contain(&records).map_err(|_| Cause::DamagedWorkbook)?;
        let reader = calamine::Xls::new_with_options(Cursor::new(file), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => Cause::UnpacksTooLarge,
            _ => Cause::DamagedWorkbook,
        })?;
        Ok(Xls { sheets: workbook::visible(reader.sheets_metadata())?, reader })
    }
}

fn records(body: &[u8]) -> Result<Vec<u8>, Cause> {
    let mut file = CompoundFile::open(Cursor::new(body)).map_err(|_| Cause::DamagedWorkbook)?;
    // A text document and an XLSX with a password come in the same container, with other streams.
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name)).ok_or(Cause::UnsupportedFormat)?;
    let mut records = Vec::new();
    let read = file.open_stream(name).and_then(|stream| stream.take(MAX_BYTES as u64).read_to_end(&mut records));
    read.map(|_| records).map_err(|_| Cause::DamagedWorkbook)
}

/// Returns the XLS file that holds these records.
pub fn contain(records: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut stream = file.create_stream("Workbook")?;
    stream.write_all(records)?;
    stream.flush()?;
    drop(stream);
    Ok(file.into_inner().into_inner())
}

impl Workbook for Xls {
    fn each(&mut self, wanted: &dyn Fn(&str) -> bool, depth: usize, take: Take) -> Result<(), FileError> {
        let mut read = |sheet: &str| {
            let mut grid = Grid::default();
            let range = self.reader.worksheet_range(sheet).map_err(|_| Cause::DamagedWorkbook)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                if grid.height() > depth {
                    break;
                }
                workbook::push(&mut grid, (top + row as u32, left + column as u32), &borrowed(data))?;
            }
            Ok(grid)
        };
        self.sheets.iter().filter(|sheet| wanted(sheet)).try_for_each(|sheet| take(sheet, read(sheet)))
    }
}

fn borrowed(data: &Data) -> DataRef<'_> {
    match data {
        Data::Empty => DataRef::Empty,
        Data::String(text) => DataRef::SharedString(text),
        Data::Int(number) => DataRef::Int(*number),
        Data::Float(number) => DataRef::Float(*number),
        Data::Bool(flag) => DataRef::Bool(*flag),
        Data::DateTime(time) => DataRef::DateTime(*time),
        Data::DateTimeIso(time) => DataRef::DateTimeIso(time.clone()),
        Data::DurationIso(time) => DataRef::DurationIso(time.clone()),
        Data::Error(error) => DataRef::Error(error.clone()),
    }
}
