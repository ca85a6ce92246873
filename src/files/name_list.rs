//! A list of names as people paste it: from a chat, a numbered note or a column of a spreadsheet.

use super::Column;
use super::columns::recognise;
use crate::model::names::is_invisible;

const BULLETS: [char; 12] = ['-', '–', '—', '*', '•', '·', '▪', '◦', '●', '>', '✓', '✔'];
const PARTNERS: [char; 2] = ['&', '+'];

/// What a pasted text was understood to say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NameList {
    pub entries: Vec<Listed>,
    /// The lines that were taken for headings or held no name, each with its number from 1.
    pub skipped: Vec<(usize, String)>,
}

/// One player, or partners.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    /// The number of the line, from 1.
    pub line: usize,
    pub names: Vec<String>,
}

/// The row of titles above some rows of a spreadsheet.
struct Header {
    separator: char,
    /// The positions of the cells that make up a name.
    names: Vec<usize>,
}

impl NameList {
    pub fn read(text: &str) -> NameList {
        let text: String = text.replace("\r\n", "\n").chars().filter(|&c| !is_invisible(c)).collect();
        let lines = Vec::from_iter(text.split(['\n', '\r', '\u{2028}']));
        // A number alone before a name may be a part of it, unless other lines have one too.
        let is_numbered =
            lines.iter().filter(|it| it.trim_start().starts_with(|c: char| c.is_ascii_digit())).count() > 1;
        let mut list = NameList::default();
        let mut header = None;
        for (line, text) in (1..).zip(lines).filter(|(_, text)| !text.trim().is_empty()) {
            let found = match Header::read(text) {
                Some(titles) => {
                    header = Some(titles);
                    Vec::new()
                }
                None => entries_in(without_marker(&name_cells(text, header.as_ref()), is_numbered), is_numbered),
            };
            if found.is_empty() {
                list.skipped.push((line, text.trim().to_owned()));
            }
            list.entries.extend(found.into_iter().map(|names| Listed { line, names }));
        }
        list
    }
}

impl Header {
    fn read(line: &str) -> Option<Header> {
        let separator = ['\t', ';', ','].into_iter().find(|&it| line.contains(it)).unwrap_or('\t');
        let columns = Vec::from_iter(line.split(separator).map(|title| recognise(title).map(|it| it.0)));
        let positions = |wanted: &[Column]| {
            Vec::from_iter((0..columns.len()).filter(|&at| columns[at].is_some_and(|it| wanted.contains(&it))))
        };
        let mut names = positions(&[Column::Player]);
        names.truncate(1);
        if names.is_empty() {
            names = positions(&[Column::Name, Column::Surname]);
        }
        // "Player 1" is a name, so a title has no digits.
        (!names.is_empty() && !line.contains(|c: char| c.is_ascii_digit())).then_some(Header { separator, names })
    }
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Returns the part of a line that holds names, which in a spreadsheet's row is only some of its cells.
fn name_cells(line: &str, header: Option<&Header>) -> String {
    let cells: Vec<_> = match header.filter(|header| line.contains(header.separator)) {
        Some(header) => header.names.iter().filter_map(|&at| line.split(header.separator).nth(at)).collect(),
        None => line.split('\t').collect(),
    };
    let is_name = |cell: &&str| has_letters(cell) && !cell.contains('@');
    let alone = cells.len() == 1;
    Vec::from_iter(cells.into_iter().filter(|cell| alone || is_name(cell)).map(|it| it.trim().trim_matches('"')))
        .join(" ")
}

/// Returns a line without the bullet or the number before it.
fn without_marker(line: &str, is_numbered: bool) -> &str {
    let line = line.trim().trim_start_matches(BULLETS).trim_start();
    let number = line.trim_start_matches(['№', '#', '(']).trim_start();
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = rest.trim_start().strip_prefix(['.', ')', ':', '-', '–', '—']);
    match name {
        _ if rest.len() == number.len() => line,
        Some(name) => name.trim_start_matches(')').trim_start(),
        None if rest.starts_with(char::is_whitespace) && (is_numbered || number != line) => rest.trim_start(),
        None => line,
    }
}

/// Cuts a line into entries. One comma is that of "Ivanov, Ivan", and more stand between names.
fn entries_in(line: &str, is_numbered: bool) -> Vec<Vec<String>> {
    if line.ends_with(':') {
        return Vec::new();
    }
    let line = line.trim_end_matches([',', ';', ' ']);
    let has_list_commas = line.split(PARTNERS).any(|name| name.matches(',').count() > 1);
    let separator = if has_list_commas && !line.contains(';') { ',' } else { ';' };
    let names = |entry| {
        let names = without_marker(entry, is_numbered).split(PARTNERS).filter(|name| has_letters(name));
        Vec::from_iter(names.map(|name| Vec::from_iter(name.split_whitespace()).join(" ")))
    };
    line.split(separator).map(names).filter(|names| !names.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        Vec::from_iter(NameList::read(text).entries.iter().map(|it| it.names.join("&"))).join("|")
    }

    #[test]
    fn numbers_and_bullets_are_no_part_of_a_name() {
        assert_eq!(
            read("1. Anna\r\n2) Boris\n3.Clara\n4 Dan\n№5 Eve\n• Fay\n- Gus,\n(8) Hal"),
            "Anna|Boris|Clara|Dan|Eve|Fay|Gus|Hal"
        );
        assert_eq!(read("50 Cent\nP1\nPlayer 2\nAnne-Marie"), "50 Cent|P1|Player 2|Anne-Marie");
    }

    #[test]
    fn one_comma_is_part_of_a_name() {
        assert_eq!(read("Ivanov, Ivan\nPetrov, Petr & Lis, Anna"), "Ivanov, Ivan|Petrov, Petr&Lis, Anna");
        assert_eq!(read("Anna, Boris, Clara\nIvanov, Ivan; Dan + Eve"), "Anna|Boris|Clara|Ivanov, Ivan|Dan&Eve");
    }

    #[test]
    fn a_heading_anywhere_costs_only_its_own_line() {
        let list = NameList::read("Anna\nName\nBoris\n\nЕщё придут:\n---\nClara +7 900 000");
        assert_eq!(Vec::from_iter(list.entries.iter().map(|it| it.line)), [1, 3, 7]);
        assert_eq!(Vec::from_iter(list.skipped.iter().map(|it| it.0)), [2, 5, 6]);
        assert_eq!(list.entries[2].names, ["Clara"]);
    }

    #[test]
    fn a_spreadsheet_gives_its_names() {
        assert_eq!(read("1\tIvanov\tIvan\tivan@example.org\n2\tLis\tAnna\t1500"), "Ivanov Ivan|Lis Anna");
        assert_eq!(read("№\tФамилия\tИмя\tГород\n1\tИванов\tИван\tТверь"), "Иванов Иван");
        assert_eq!(read("club;player\nNorth;Anna\nBoris"), "Anna|Boris");
    }
}
