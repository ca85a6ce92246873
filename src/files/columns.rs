//! The columns that are read, and the search for the header that names them.

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::raw_row::{RawRow, RawRows, Value};
use super::{Cause, FileError};
use crate::model::names::search_key;
use crate::text::Language;

/// How many rows that hold something are searched for the header.
const HEADER_DEPTH: usize = 100;
const LONGEST_WORD_BYTES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Column {
    Round,
    Table,
    Seat,
    Player,
    /// A whole name, or a first name beside a surname. It is read where there is no `Player` column.
    Name,
    Surname,
    Score,
    Place,
    Forfeit,
    Knockout,
    Reason,
    Entry,
    PlayerId,
    EntryPlayerId,
    TableStatus,
    Consolation,
    EntryStatus,
    LotNumber,
    LotSeed,
    Stage,
    Group,
    EntryName,
    EntryTeam,
    EntryRanked,
    AnySum,
    BirthYear,
    Tags,
}

impl Column {
    /// Returns the column's English title, its Russian title, and then others.
    /// Of two in one header, the earlier is read.
    fn titles(self) -> &'static [&'static str] {
        match self {
            Column::Round => &["round", "тур", "раунд", "round number", "round no", "номер тура", "№ тура"],
            Column::Table => &["table", "стол", "table number", "table no", "номер стола", "№ стола"],
            Column::Seat => &["seat", "место за столом", "seat number", "seat no"],
            Column::Player => &[
                "player",
                "игрок",
                "player name",
                "full name",
                "имя игрока",
                "фио",
                "фамилия имя",
                "фамилия и имя",
                "имя и фамилия",
                "participant",
                "участник",
                "players",
                "игроки",
                "участники",
            ],
            Column::Name => &["name", "имя", "first name", "names"],
            Column::Surname => &["surname", "фамилия", "last name"],
            Column::Score => &["score", "очки", "счёт", "total", "points", "баллы", "результат", "сумма"],
            Column::Place => &["place", "занятое место"],
            Column::Forfeit => &["forfeit", "неявка", "техническое поражение"],
            Column::Knockout => &["knockout", "на выбывание"],
            Column::Reason => &["reason", "причина"],
            Column::Entry => &["entry", "за кого"],
            Column::PlayerId => &["player_id", "id игрока"],
            Column::EntryPlayerId => &["entry_player_id", "id за кого"],
            Column::TableStatus => &["table_status", "состояние стола"],
            Column::Consolation => &["consolation", "утешительная партия"],
            Column::EntryStatus => &["entry_status", "состояние заявки"],
            Column::LotNumber => &["lot_number", "номер для жребия"],
            Column::LotSeed => &["lot_seed", "основа жребия"],
            // Clubs' own sheets have such columns as "Group" and "Team" for other things, and those are not read.
            Column::Stage => &["stage_number", "номер этапа"],
            Column::Group => &["group_number", "номер группы"],
            Column::EntryName => &["entry_name", "название заявки"],
            Column::EntryTeam => &["entry_team", "команда заявки"],
            Column::EntryRanked => &["entry_ranked", "в зачёте"],
            Column::AnySum => &["any_sum", "любая сумма"],
            Column::BirthYear => &["born", "год рождения", "birth year", "year of birth"],
            Column::Tags => &["tags", "метки"],
        }
    }

    pub fn title(self, language: Language) -> &'static str {
        self.titles()[usize::from(language == Language::Russian)]
    }
}

/// Returns a short text's letters and digits, the same in any case, spacing or punctuation.
/// A long text gives an empty string.
pub(super) fn word(text: &str) -> String {
    if text.len() > LONGEST_WORD_BYTES {
        return String::new();
    }
    search_key(text).chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Returns the column that a title stands for, and the title's rank among that column's titles.
pub(super) fn recognise(title: &str) -> Option<(Column, usize)> {
    static TITLES: LazyLock<HashMap<String, (Column, usize)>> = LazyLock::new(|| {
        let ranked =
            |column: Column| (0..).zip(column.titles()).map(move |(rank, title)| (word(title), (column, rank)));
        Column::iter().flat_map(ranked).collect()
    });
    TITLES.get(&word(title)).copied()
}

/// The columns of one kind of file.
pub(super) struct Layout {
    pub required: &'static [Column],
    pub optional: &'static [Column],
    /// Whether a single column of names needs no header.
    pub may_be_bare: bool,
}

#[derive(Default)]
pub(super) struct Header {
    /// The row that holds the titles. A bare list has an empty row numbered 0.
    pub line: RawRow,
    /// Each column's position in a row and the rank of its title, best first.
    found: Vec<(Column, usize, usize)>,
}

impl Header {
    /// Finds the header, or else the row that comes nearest to being one.
    pub fn find(lines: impl RawRows, layout: &Layout) -> Result<Header, FileError> {
        let mut best = Header::default();
        for line in lines.take(HEADER_DEPTH) {
            if best.is_complete(layout) {
                // A lone "Players" may be a title with the real header under it.
                let next = line.map(|line| Header::of(line, layout)).ok();
                return Ok(next.filter(|next| best.line.cells.len() == 1 && next.is_complete(layout)).unwrap_or(best));
            }
            let header = Header::of(line?, layout);
            if header.missing(layout).len() < best.missing(layout).len() {
                best = header;
            }
        }
        Ok(best)
    }

    pub fn bare(position: usize) -> Header {
        Header { line: RawRow { fields: usize::MAX, ..RawRow::default() }, found: vec![(Column::Name, position, 0)] }
    }

    fn of(line: RawRow, layout: &Layout) -> Header {
        let mut found = Vec::new();
        for (position, value) in &line.cells {
            if let Value::Text(title) = value
                && let Some((column, rank)) = recognise(title)
                && (layout.required.contains(&column) || layout.optional.contains(&column))
            {
                found.push((column, *position, rank));
            }
        }
        found.sort_by_key(|&(_, _, rank)| rank);
        Header { line, found }
    }

    pub fn position(&self, column: Column) -> Option<usize> {
        self.found.iter().find(|found| found.0 == column).map(|found| found.1)
    }

    /// Returns a column's title as the file spells it, or in English if the file has none for it.
    pub fn title(&self, column: Column) -> String {
        let spelled = self.position(column).and_then(|position| self.line.get(position));
        spelled.map_or_else(|| column.title(Language::English).to_owned(), Value::shown)
    }

    pub fn missing(&self, layout: &Layout) -> Vec<Column> {
        let has = |column| self.position(column).is_some();
        let stood_in_for = |column| column == Column::Player && (has(Column::Name) || has(Column::Surname));
        layout.required.iter().copied().filter(|&column| !has(column) && !stood_in_for(column)).collect()
    }

    pub fn is_complete(&self, layout: &Layout) -> bool {
        self.missing(layout).is_empty()
    }

    /// Refuses a header that lacks a column or can be read in two ways.
    pub fn check(&self, layout: &Layout) -> Result<(), FileError> {
        if !self.is_complete(layout) {
            let row = (self.line.number > 0).then_some(self.line.number);
            return Err(FileError { row, cause: Cause::NoHeader { missing: self.missing(layout) } });
        }
        for &(column, position, rank) in &self.found {
            let twin = self.found.iter().any(|other| (other.0, other.2) == (column, rank) && other.1 != position);
            if twin && self.position(column) == Some(position) {
                return Err(Cause::RepeatedColumn { title: self.title(column) }.at(self.line.number));
            }
        }
        // Russian has one word for a seat and a place, and taking one for the other would change who won.
        if layout.optional.contains(&Column::Place)
            && self.position(Column::Place).is_none()
            && let Some(title) = self.line.cells.iter().map(|(_, value)| value.shown()).find(|t| word(t) == "место")
        {
            return Err(Cause::UnclearColumn { title }.at(self.line.number));
        }
        Ok(())
    }
}
