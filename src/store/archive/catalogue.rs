//! The tables of a format, as its migrations make them, so that a new table needs no code here.
//!
//! They are read from an empty SQLite database even when PostgreSQL is copied. That leaves out what only PostgreSQL
//! needs, and the tables of other programs.

use crate::store::{Db, Error, Format, Location, Result};

pub struct TableSchema {
    pub name: String,
    pub columns: Vec<Column>,
    /// The columns of the table's primary key.
    pub key: Vec<String>,
    refers_to: Vec<String>,
}

pub struct Column {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum Kind {
    Blob,
    Boolean,
    #[strum(serialize = "INTEGER", serialize = "BIGINT", serialize = "SMALLINT")]
    Integer,
    Text,
}

impl TableSchema {
    pub fn column_names(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }
}

/// Returns the format's tables, each after those that it refers to. Archives keep this order, so it must not change for
/// a released format.
pub fn tables(format: &Format) -> Result<Vec<TableSchema>> {
    let mut model = Db::connect(&Location::Sqlite(":memory:".into()))?;
    model.create_in(format)?;
    tables_in(&mut model)
}

/// Returns the tables of a SQLite database in that order. The undo log is not among them, since it holds no data.
pub fn tables_in(model: &mut Db) -> Result<Vec<TableSchema>> {
    let names = model.texts(
        "SELECT name FROM sqlite_schema WHERE type = 'table'
         AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '__diesel*' AND name NOT GLOB 'undo_*' ORDER BY name",
    )?;
    let mut waiting = names.into_iter().map(|name| describe(model, name)).collect::<Result<Vec<_>>>()?;
    let mut ordered: Vec<TableSchema> = Vec::new();
    while !waiting.is_empty() {
        let placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let next = waiting.iter().position(|table| table.refers_to.iter().all(placed));
        let next = next.ok_or_else(|| Error::Internal("the tables refer to each other in a circle".to_owned()))?;
        ordered.push(waiting.remove(next));
    }
    Ok(ordered)
}

fn describe(model: &mut Db, name: String) -> Result<TableSchema> {
    let mut of_columns =
        |what: &str, rest: &str| model.texts(&format!("SELECT {what} FROM pragma_table_info('{name}') {rest}"));
    let names = of_columns("name", "ORDER BY cid")?;
    let kinds = of_columns("type", "ORDER BY cid")?;
    let key = of_columns("name", "WHERE pk > 0 ORDER BY pk")?;
    let column = |(column, kind): (String, String)| match kind.parse() {
        Ok(kind) => Ok(Column { name: column, kind }),
        Err(_) => Err(Error::Internal(format!("an archive cannot hold {name}.{column}, whose type is {kind}"))),
    };
    let columns = names.into_iter().zip(kinds).map(column).collect::<Result<_>>()?;
    let mut refers_to = model.texts(&format!("SELECT \"table\" FROM pragma_foreign_key_list('{name}')"))?;
    refers_to.retain(|other| *other != name);
    Ok(TableSchema { name, columns, key, refers_to })
}
