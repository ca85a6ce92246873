//! Reads an XLSX workbook cell by cell, so that the range that a sheet claims costs nothing.

use std::io::Cursor;

use calamine::Reader;

use super::package::{self, MAX_UNPACKED};
use super::workbook::{self, Take, Workbook};
use crate::files::grid::Grid;
use crate::files::{Cause, FileError};

pub struct Xlsx<'a> {
    reader: calamine::Xlsx<Cursor<&'a [u8]>>,
    sheets: Vec<String>,
}

impl<'a> Xlsx<'a> {
    pub fn open(body: &'a [u8]) -> Result<Xlsx<'a>, FileError> {
        let largest_part = package::weigh(body)?;
        let reader = calamine::Xlsx::new(Cursor::new(body)).map_err(|_| Cause::DamagedWorkbook)?;
        let sheets = workbook::visible(reader.sheets_metadata())?;
        // Every sheet may point at the same large part.
        if sheets.len() as u64 * largest_part > 4 * MAX_UNPACKED {
            return Err(Cause::UnpacksTooLarge.into());
        }
        Ok(Xlsx { reader, sheets })
    }
}

impl Workbook for Xlsx<'_> {
    fn each(&mut self, wanted: &dyn Fn(&str) -> bool, depth: usize, take: Take) -> Result<(), FileError> {
        let mut read = |sheet: &str| {
            let mut grid = Grid::default();
            let mut cells = self.reader.worksheet_cells_reader(sheet).map_err(|_| Cause::DamagedWorkbook)?;
            while grid.height() <= depth
                && let Some(cell) = cells.next_cell().map_err(|_| Cause::DamagedWorkbook)?
            {
                workbook::push(&mut grid, cell.get_position(), cell.get_value())?;
            }
            Ok(grid)
        };
        self.sheets.iter().filter(|sheet| wanted(sheet)).try_for_each(|sheet| take(sheet, read(sheet)))
    }
}
