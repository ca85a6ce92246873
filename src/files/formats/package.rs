//! Weighs a workbook's archive before it is opened, because the workbook reader sets no limits of its own.

use std::io::{Cursor, Read};

use quick_xml::events::Event;
use zip::ZipArchive;

use crate::files::Cause;

/// The most bytes that a workbook may unpack to: about twice what the most rows take with every column filled.
pub const MAX_UNPACKED: u64 = 64 << 20;
const MAX_PARTS: usize = 2_000;
/// About what a style or a sheet takes in memory, its texts aside.
const DEFINITION_BYTES: u64 = 512;

/// Checks that the archive is within the limits, and returns the unpacked size of its largest part.
pub fn weigh(body: &[u8]) -> Result<u64, Cause> {
    let mut archive = ZipArchive::new(Cursor::new(body)).map_err(|_| Cause::DamagedWorkbook)?;
    if archive.len() > MAX_PARTS {
        return Err(Cause::UnpacksTooLarge);
    }
    if archive.index_for_name("[Content_Types].xml").is_none() {
        return Err(Cause::UnsupportedFormat);
    }
    let mut left = MAX_UNPACKED;
    let mut largest = 0;
    let mut definitions = Definitions::default();
    let mut bytes = Vec::new();
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| Cause::DamagedWorkbook)?;
        if part.size() > left {
            return Err(Cause::UnpacksTooLarge);
        }
        // The size that an archive states may be false.
        bytes.clear();
        let size = part.take(left + 1).read_to_end(&mut bytes).map_err(|_| Cause::DamagedWorkbook)? as u64;
        left = left.checked_sub(size).ok_or(Cause::UnpacksTooLarge)?;
        largest = largest.max(size);
        definitions.add(&bytes)?;
    }
    Ok(largest)
}

/// A count of a workbook's styles and sheets.
/// A few bytes define one, and each gets its own copy of a font's name, a format or a path.
#[derive(Default)]
struct Definitions {
    count: u64,
    longest_copied: u64,
}

impl Definitions {
    fn add(&mut self, part: &[u8]) -> Result<(), Cause> {
        let mut reader = quick_xml::Reader::from_reader(part);
        reader.config_mut().check_end_names = false;
        reader.config_mut().allow_unmatched_ends = true;
        loop {
            match reader.read_event() {
                Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                    "xf" | "font" | "fill" | "border" | "sheet" => self.count += 1,
                    "name" | "numFmt" | "Relationship" => {
                        self.longest_copied = self.longest_copied.max(tag.len() as u64)
                    }
                    _ => continue,
                },
                // Pictures are parts too.
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(_) => continue,
            }
            if self.count * (DEFINITION_BYTES + self.longest_copied) > 2 * MAX_UNPACKED {
                return Err(Cause::UnpacksTooLarge);
            }
        }
    }
}
