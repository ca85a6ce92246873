//! Weighs the records of an XLS workbook, and leaves only its values for the workbook reader.
//!
//! That reader loads all sheets at once. It copies a shared text into every cell that has it, and spells out every
//! formula, so a small file could fill any memory.

use std::collections::BTreeSet;

use super::workbook::MAX_SHEETS;
use crate::files::Cause;

/// The most cells that all sheets may span together, which is 20 columns of the most rows.
pub const MAX_CELLS: usize = 1 << 20;
const MAX_TEXT_BYTES: usize = 32 << 20;
/// The most parts that the shared texts may come in. Programs write parts of 8 KiB.
const MAX_PARTS: usize = 10_000;

pub const BOF: u16 = 0x0809;
pub const EOF: u16 = 0x000a;
pub const BOUND_SHEET: u16 = 0x0085;
pub const SST: u16 = 0x00fc;
pub const LABEL_SST: u16 = 0x00fd;
pub const NUMBER: u16 = 0x0203;
pub const FORMULA: u16 = 0x0006;
const CONTINUE: u16 = 0x003c;
const FILE_PASS: u16 = 0x002f;
const MUL_RK: u16 = 0x00bd;
/// The other records of one cell: Label, RString, BoolErr, String and RK.
const CELLS: [u16; 5] = [0x0204, 0x00d6, 0x0205, 0x0207, 0x027e];
/// The records that say how cells are read: CodePage, Date1904, Format and XF.
const SETTINGS: [u16; 4] = [0x0042, 0x0022, 0x041e, 0x00e0];
/// A kind of record that the reader passes over.
const UNREAD: u16 = 0xffff;

pub fn keep_values(stream: &mut [u8]) -> Result<(), Cause> {
    let mut sheets = Vec::new();
    let mut beginnings = BTreeSet::new();
    let mut text_lengths = None;
    let mut cells = 0;
    let mut text_bytes = 0;
    let mut depth = 0_usize;
    let mut at = 0;
    while let Some((kind, data)) = record(stream, at) {
        let next = at + 4 + data.len();
        let mut read_as = kind;
        match kind {
            FILE_PASS => return Err(Cause::UnsupportedFormat),
            BOF => {
                beginnings.extend((depth == 0 && at > 0 && beginnings.len() < 4 * MAX_SHEETS).then_some(at));
                depth += 1;
            }
            EOF => depth = depth.saturating_sub(1),
            BOUND_SHEET => sheets.push(number::<4>(data, 0)?),
            SST if text_lengths.is_some() => return Err(Cause::DamagedWorkbook),
            SST => {
                let (lengths, end) = shared_texts(stream, data, next)?;
                cells += lengths.len();
                text_lengths = Some(lengths);
                at = end;
                continue;
            }
            LABEL_SST => {
                let index = number::<4>(data, 6)?;
                text_bytes += text_lengths.as_ref().and_then(|all| all.get(index)).map_or(0, |length| 2 * length);
                cells += 1;
            }
            MUL_RK => cells += data.len() / 6,
            // A formula starts as a number does, unless its value is of another type.
            FORMULA if number::<2>(data, 12)? != 0xffff => {
                read_as = NUMBER;
                cells += 1;
            }
            FORMULA => {
                number::<2>(data, 20)?;
                stream[at + 24..next].fill(0);
                cells += 4;
            }
            _ if kind == NUMBER || CELLS.contains(&kind) => cells += 1,
            _ if SETTINGS.contains(&kind) => {}
            _ => read_as = UNREAD,
        }
        if cells > MAX_CELLS || text_bytes > MAX_TEXT_BYTES || sheets.len() > MAX_SHEETS {
            return Err(Cause::UnpacksTooLarge);
        }
        stream[at..at + 2].copy_from_slice(&read_as.to_le_bytes());
        at = next;
    }
    // A sheet that began anywhere else would have records that were not weighed, or be read twice.
    if sheets.iter().all(|sheet| beginnings.remove(sheet)) { Ok(()) } else { Err(Cause::DamagedWorkbook) }
}

fn record(stream: &[u8], at: usize) -> Option<(u16, &[u8])> {
    let length = number::<2>(stream, at + 2).ok()?;
    Some((number::<2>(stream, at).ok()? as u16, stream.get(at + 4..at + 4 + length)?))
}

fn number<const BYTES: usize>(data: &[u8], at: usize) -> Result<usize, Cause> {
    let bytes = data.get(at..at + BYTES).ok_or(Cause::DamagedWorkbook)?;
    Ok(bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// Returns the length of each shared text, and where the records that continue them end.
fn shared_texts(stream: &[u8], first: &[u8], mut end: usize) -> Result<(Vec<usize>, usize), Cause> {
    let mut parts = Vec::new();
    while let Some((CONTINUE, data)) = record(stream, end) {
        if data.is_empty() || parts.len() == MAX_PARTS {
            return Err(Cause::DamagedWorkbook);
        }
        parts.push(data);
        end += 4 + data.len();
    }
    let mut parts = parts.into_iter();
    let mut data = first.get(8..).ok_or(Cause::DamagedWorkbook)?;
    let mut lengths = Vec::new();
    while let Some(start) = Some(data).filter(|data| !data.is_empty()).or_else(|| parts.next()) {
        let length = number::<2>(start, 0)?;
        let flags = number::<1>(start, 2)?;
        let runs_bytes = if flags & 8 == 0 { 0 } else { 2 };
        let phonetics_bytes = flags & 4;
        let runs = if runs_bytes == 0 { 0 } else { number::<2>(start, 3)? };
        let phonetics = if phonetics_bytes == 0 { 0 } else { number::<4>(start, 3 + runs_bytes)? };
        data = &start[3 + runs_bytes + phonetics_bytes..];
        // Each part of a text says again whether its characters take one byte or two.
        let mut width = 1 + (flags & 1);
        let mut left = length;
        while left > data.len() / width {
            left -= data.len() / width;
            let part = parts.next().ok_or(Cause::DamagedWorkbook)?;
            width = 1 + usize::from(part[0] & 1);
            data = &part[1..];
        }
        let mut to_pass = left * width + 4 * runs + phonetics;
        while to_pass > data.len() {
            to_pass -= data.len();
            data = parts.next().ok_or(Cause::DamagedWorkbook)?;
        }
        data = &data[to_pass..];
        lengths.push(length);
        if lengths.len() > MAX_CELLS {
            return Err(Cause::UnpacksTooLarge);
        }
    }
    Ok((lengths, end))
}
