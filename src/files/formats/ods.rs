//! Reads an ODS workbook as a stream of cells.
//!
//! calamine's reader builds every sheet in full, with repeated cells and the empty ones between, up to a limit that
//! cannot be lowered. A file of one kilobyte would take gigabytes.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::package::MAX_UNPACKED;
use super::workbook::{MAX_SHEETS, Take, Workbook, written};
use crate::files::formula_guard::is_formula_error;
use crate::files::grid::{Grid, KEPT_BYTES};
use crate::files::value::Kind;
use crate::files::{Cause, FileError};
use crate::model::MAX_COLUMNS;
use crate::model::names::is_invisible;

pub const MEDIA_TYPE: &str = "application/vnd.oasis.opendocument.spreadsheet";
/// The longest tag or text, and the deepest nesting. The XML reader keeps each in memory, and has no limits.
const MAX_EVENT_BYTES: u64 = 1 << 20;
const MAX_DEPTH: usize = 256;

pub struct Ods<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Ods<'a> {
    /// Opens the archive, if it is an OpenDocument of any kind.
    pub fn open(body: &'a [u8]) -> Result<Option<Ods<'a>>, FileError> {
        let mut archive = ZipArchive::new(Cursor::new(body)).map_err(|_| Cause::DamagedWorkbook)?;
        let mut start_of = |name| {
            let mut bytes = Vec::new();
            archive.by_name(name).ok()?.take(1 << 16).read_to_end(&mut bytes).ok()?;
            Some(String::from_utf8_lossy(&bytes).into_owned())
        };
        let Some(media_type) = start_of("mimetype") else { return Ok(None) };
        let has_password = start_of("META-INF/manifest.xml").is_some_and(|it| it.contains(":encryption-data"));
        if has_password || !media_type.starts_with(MEDIA_TYPE) {
            return Err(Cause::UnsupportedFormat.into());
        }
        Ok(Some(Ods(archive)))
    }
}

impl Workbook for Ods<'_> {
    fn each(&mut self, wanted: &dyn Fn(&str) -> bool, depth: usize, take: Take) -> Result<(), FileError> {
        let part = self.0.by_name("content.xml").map_err(|_| Cause::DamagedWorkbook)?;
        if part.size() > MAX_UNPACKED {
            return Err(Cause::UnpacksTooLarge.into());
        }
        // The size that an archive states may be false.
        let mut content = Content::new(BufReader::new(part.take(MAX_UNPACKED)));
        let mut hidden_styles = HashSet::new();
        let mut style = None;
        let mut sheets = 0;
        let mut buffer = Vec::new();
        loop {
            let tag = match content.next(&mut buffer)? {
                Event::Start(tag) => tag,
                Event::End(tag) if tag.local_name().as_ref() == "spreadsheet" => return Ok(()),
                _ => continue,
            };
            match tag.local_name().as_ref() {
                "style" => style = attribute(&tag, "style:name"),
                "table-properties" if attribute(&tag, "table:display").is_some_and(|it| it == "false") => {
                    hidden_styles.extend(style.take());
                }
                "table" => {
                    sheets += 1;
                    let name = attribute(&tag, "table:name").unwrap_or_default();
                    let is_hidden = attribute(&tag, "table:style-name").is_some_and(|it| hidden_styles.contains(&it));
                    if !is_hidden && wanted(&name) {
                        take(&name, content.sheet(depth))?;
                    }
                }
                _ => {}
            }
            if sheets.max(hidden_styles.len()) > MAX_SHEETS {
                return Err(Cause::UnpacksTooLarge.into());
            }
        }
    }
}

struct Content<R> {
    reader: Reader<io::Take<R>>,
    depth: usize,
    /// The text of all the cells so far, with their repeats.
    text_bytes: u64,
}

impl<R: BufRead> Content<R> {
    fn new(source: R) -> Content<R> {
        let mut reader = Reader::from_reader(source.take(0));
        reader.config_mut().expand_empty_elements = true;
        Content { reader, depth: 0, text_bytes: 0 }
    }

    /// Returns the next event. A whole document never ends where one is asked for.
    fn next<'b>(&mut self, buffer: &'b mut Vec<u8>) -> Result<Event<'b>, FileError> {
        buffer.clear();
        self.reader.get_mut().set_limit(MAX_EVENT_BYTES);
        let event = self.reader.read_event_into(buffer);
        match event {
            Ok(Event::Start(_)) => self.depth += 1,
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        match event {
            _ if self.reader.get_ref().limit() == 0 || self.depth > MAX_DEPTH => Err(Cause::UnpacksTooLarge.into()),
            Ok(Event::Eof) | Err(_) => Err(Cause::DamagedWorkbook.into()),
            Ok(event) => Ok(event),
        }
    }

    fn sheet(&mut self, depth: usize) -> Result<Grid, FileError> {
        let mut grid = Grid::default();
        let mut row = 1_u32;
        let mut buffer = Vec::new();
        while grid.height() <= depth {
            match self.next(&mut buffer)? {
                Event::Start(tag) if tag.local_name().as_ref() == "table-row" => {
                    let end = row.saturating_add(repeats(&tag, "table:number-rows-repeated")?);
                    let cells = self.row(row)?;
                    while row < end && !cells.is_empty() && grid.height() <= depth {
                        self.text_bytes += cells.iter().map(|cell| cell.2.len() as u64).sum::<u64>();
                        if self.text_bytes > MAX_UNPACKED {
                            return Err(Cause::UnpacksTooLarge.into());
                        }
                        cells.iter().try_for_each(|(column, kind, text)| grid.push(row, *column, *kind, text))?;
                        row += 1;
                    }
                    row = end;
                }
                Event::End(tag) if tag.local_name().as_ref() == "table" => break,
                _ => {}
            }
        }
        Ok(grid)
    }

    fn row(&mut self, number: u32) -> Result<Vec<(usize, Kind, String)>, FileError> {
        let mut cells = Vec::new();
        let mut column = 0_usize;
        let mut buffer = Vec::new();
        loop {
            match self.next(&mut buffer)? {
                Event::Start(tag) => {
                    let end = column.saturating_add(repeats(&tag, "table:number-columns-repeated")? as usize);
                    if let Some((kind, text)) = value(&tag, self.text()?)? {
                        if end > MAX_COLUMNS {
                            return Err(Cause::TooManyColumns.at(number));
                        }
                        cells.extend((column..end).map(|column| (column, kind, text.clone())));
                    }
                    column = end;
                }
                Event::End(_) => return Ok(cells),
                _ => {}
            }
        }
    }

    /// Returns the text of a cell's paragraphs. Its comments and drawings have paragraphs of their own.
    fn text(&mut self) -> Result<String, FileError> {
        let mut text = String::new();
        let mut depth = 0_usize;
        let mut is_in_paragraph = false;
        let mut buffer = Vec::new();
        loop {
            let event = self.next(&mut buffer)?;
            let is_kept = is_in_paragraph && text.len() <= KEPT_BYTES;
            match event {
                Event::Start(tag) => {
                    let name = tag.local_name();
                    is_in_paragraph = if depth == 0 { name.as_ref() == "p" } else { is_in_paragraph };
                    if is_kept && ["p", "s", "tab", "line-break"].contains(&name.as_ref()) {
                        text.push(' ');
                    }
                    depth += 1;
                }
                Event::End(_) if depth == 0 => return Ok(text),
                Event::End(_) => depth -= 1,
                Event::Text(part) if is_kept && depth > 0 => text.push_str(&part.xml10_content()),
                Event::GeneralRef(entity) if is_kept => match entity.resolve_char_ref() {
                    Ok(Some(letter)) => text.push(letter),
                    _ => {
                        text.push_str(resolve_predefined_entity(&entity.xml10_content()).ok_or(Cause::DamagedWorkbook)?)
                    }
                },
                _ => {}
            }
        }
    }
}

fn value(tag: &BytesStart, shown: String) -> Result<Option<(Kind, String)>, Cause> {
    let stated = |name| attribute(tag, name).unwrap_or_default();
    Ok(match stated("office:value-type").as_str() {
        _ if stated("calcext:value-type") == "error" || is_formula_error(&shown) => Some((Kind::Error, shown)),
        "float" | "percentage" | "currency" => {
            Some((Kind::Number, written(stated("office:value").parse().map_err(|_| Cause::DamagedWorkbook)?)))
        }
        "date" => Some((Kind::Date, stated("office:date-value").chars().take(10).collect())),
        "time" => Some((Kind::Date, String::new())),
        "boolean" => Some((Kind::Text, stated("office:boolean-value"))),
        _ => Some((Kind::Text, attribute(tag, "office:string-value").unwrap_or(shown))),
    }
    .map(|(kind, text)| (kind, text[..text.ceil_char_boundary(KEPT_BYTES + 1)].to_owned()))
    .filter(|(kind, text)| *kind != Kind::Text || !text.chars().all(|c| c.is_whitespace() || is_invisible(c))))
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().with_checks(false).map_while(Result::ok).find(|it| it.key.as_ref() == name)?;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(String::from)
}

fn repeats(tag: &BytesStart, name: &str) -> Result<u32, Cause> {
    attribute(tag, name).map_or(Ok(1), |count| count.parse().map_err(|_| Cause::DamagedWorkbook))
}
