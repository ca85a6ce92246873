//! Writes a table as CSV or XLSX.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, FormatAlign, Workbook, XlsxError};

use super::formula_guard::guard;
use crate::tournament::Score;

/// The mark that starts a CSV. Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMN_WIDTHS: (u32, u32) = (8, 50);
const SHEET_NAME_CHARS: usize = 31;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spreadsheet {
    /// The name for the workbook's sheet. Any text will do.
    pub name: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Text(String),
    Integer(i64),
    /// A number that is written to four decimals, and left empty if it is not finite.
    Decimal(f64),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        Cell::Text(text.to_owned())
    }
}

impl From<&Score> for Cell {
    fn from(score: &Score) -> Cell {
        score.to_whole().map_or_else(|| Cell::Decimal(score.to_f64()), Cell::Integer)
    }
}

/// `semicolon_csv` has semicolons and decimal commas, as Excel expects in Russia and most of Europe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::EnumString, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Format {
    Csv,
    SemicolonCsv,
    Xlsx,
}

impl Format {
    pub const fn media_type(self) -> &'static str {
        match self {
            Format::Csv | Format::SemicolonCsv => "text/csv; charset=utf-8",
            Format::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Format::Csv | Format::SemicolonCsv => "csv",
            Format::Xlsx => "xlsx",
        }
    }
}

/// The error for a table that is past what the format holds.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Csv(#[from] csv::Error),
    #[error(transparent)]
    Xlsx(#[from] XlsxError),
}

impl Spreadsheet {
    pub fn write(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        Ok(match format {
            Format::Csv => self.csv(b',', ".")?,
            Format::SemicolonCsv => self.csv(b';', ",")?,
            Format::Xlsx => self.xlsx()?,
        })
    }

    fn csv(&self, separator: u8, decimal_mark: &str) -> Result<Vec<u8>, csv::Error> {
        let mut bytes = BYTE_ORDER_MARK.as_bytes().to_vec();
        let mut builder = WriterBuilder::new();
        builder.delimiter(separator).terminator(Terminator::CRLF).flexible(true);
        builder.from_writer(&mut bytes).write_record(self.header.iter().map(|title| guard(title)))?;
        // LibreOffice splits unquoted text at commas, semicolons and tabs alike.
        let mut writer = builder.quote_style(QuoteStyle::NonNumeric).from_writer(&mut bytes);
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| match cell {
                Cell::Text(text) => guard(text),
                number => number.shown().replace('.', decimal_mark),
            }))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(bytes)
    }

    fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        // With the present time in it, the same table would never have the same bytes, or the same ETag.
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        let sheet = workbook.add_worksheet();
        let name: String = self.name.chars().filter(|&c| c.is_alphanumeric() || " -_.,()".contains(c)).collect();
        let name: String = name.trim().chars().take(SHEET_NAME_CHARS).collect();
        if rust_xlsxwriter::check_sheet_name(&name).is_ok() {
            sheet.set_name(name)?;
        }
        sheet.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
        for (column, title) in (0..=u16::MAX).zip(&self.header) {
            let cells = self.rows.iter().filter_map(|row| row.get(usize::from(column)));
            let is_numeric = cells.clone().any(|cell| matches!(cell, Cell::Integer(_) | Cell::Decimal(_)));
            let align = if is_numeric { FormatAlign::Right } else { FormatAlign::Left };
            sheet.write_string_with_format(
                0,
                column,
                title,
                &rust_xlsxwriter::Format::new().set_bold().set_align(align),
            )?;
            let longest = cells.map(|cell| cell.shown().chars().count()).fold(title.chars().count(), usize::max);
            // Bold and Cyrillic letters are wider than the digit that widths are measured in.
            let width = u32::try_from(longest + longest / 8 + 2).unwrap_or(u32::MAX);
            sheet.set_column_width(column, width.clamp(COLUMN_WIDTHS.0, COLUMN_WIDTHS.1))?;
        }
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, cell) in (0..=u16::MAX).zip(cells) {
                if let Cell::Text(text) = cell {
                    sheet.write_string(row, column, text)?;
                } else if let Ok(number) = cell.shown().parse::<f64>() {
                    sheet.write_number(row, column, number)?;
                }
            }
        }
        workbook.save_to_buffer()
    }
}

impl Cell {
    fn shown(&self) -> String {
        match self {
            Cell::Text(text) => text.clone(),
            Cell::Integer(number) => number.to_string(),
            Cell::Decimal(number) if number.is_finite() => {
                let full = format!("{number:.4}");
                match full.trim_end_matches('0').trim_end_matches('.') {
                    "-0" => "0".to_owned(),
                    // Three decimals could be taken for a thousand: 1.125 is written 1.1250.
                    short if short.len() + 1 == full.len() => full,
                    short => short.to_owned(),
                }
            }
            Cell::Decimal(_) | Cell::Empty => String::new(),
        }
    }
}
