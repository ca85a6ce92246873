//! Any table's rows as JSON arrays, with bytes in hexadecimal.

use diesel::RunQueryDsl;
use diesel::sql_types::Text;

use super::Result;
use super::catalogue::{Column, Kind, TableSchema};
use crate::store::Db;

fn quoted<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    Vec::from_iter(names.into_iter().map(|name| format!("\"{name}\""))).join(", ")
}

/// Passes each of the table's rows to `take`, holding one row at a time.
pub fn each(db: &mut Db, table: &TableSchema, take: &mut dyn FnMut(&str) -> Result<()>) -> Result<()> {
    let sqlite = db.is_sqlite();
    let value = |Column { name, kind }: &Column| match (kind, sqlite) {
        (Kind::Blob, true) => format!("iif(\"{name}\" IS NULL, NULL, lower(hex(\"{name}\")))"),
        (Kind::Blob, false) => format!("encode(\"{name}\", 'hex')"),
        (Kind::Boolean, true) => format!("json(CASE \"{name}\" WHEN 1 THEN 'true' WHEN 0 THEN 'false' END)"),
        _ => format!("\"{name}\""),
    };
    let values = Vec::from_iter(table.columns.iter().map(value)).join(", ");
    let order = if table.key.is_empty() { String::new() } else { format!("ORDER BY {}", quoted(&table.key)) };
    let array = if sqlite { "json_array" } else { "json_build_array" };
    let sql = format!("SELECT CAST({array}({values}) AS TEXT) FROM \"{}\" {order}", table.name);
    for_each_row!(db, diesel::dsl::sql::<Text>(&sql), |row: String| take(&row))
}

/// Inserts `rows`, which are JSON arrays with commas between them.
pub fn insert(db: &mut Db, table: &TableSchema, rows: &str) -> Result<()> {
    let sqlite = db.is_sqlite();
    let value = |(at, column): (usize, &Column)| match (column.kind, sqlite) {
        (Kind::Blob, true) => format!("unhex(value ->> {at})"),
        (Kind::Blob, false) => format!("decode(value ->> {at}, 'hex')"),
        (Kind::Boolean, false) => format!("(value ->> {at})::boolean"),
        (Kind::Integer, false) => format!("(value ->> {at})::bigint"),
        _ => format!("value ->> {at}"),
    };
    let values = Vec::from_iter(table.columns.iter().enumerate().map(value)).join(", ");
    let source = match sqlite {
        true => format!("SELECT {values} FROM json_each(?)"),
        false => format!("OVERRIDING SYSTEM VALUE SELECT {values} FROM jsonb_array_elements($1::jsonb)"),
    };
    let sql = format!("INSERT INTO \"{}\" ({}) {source}", table.name, quoted(&table.column_names()));
    Ok(execute!(db, |c| diesel::sql_query(&sql).bind::<Text, _>(format!("[{rows}]")).execute(c)).map(drop)?)
}

/// Deletes all of the table's rows. `TRUNCATE` would show a running server's readers an empty table.
pub fn clear(db: &mut Db, table: &TableSchema) -> Result<()> {
    Ok(db.run(&format!("DELETE FROM \"{}\"", table.name))?)
}

/// Moves a key that PostgreSQL counts out past the restored rows, as SQLite does by itself.
pub fn resume_numbering(db: &mut Db, table: &TableSchema) -> Result<()> {
    let name = &table.name;
    for column in table.columns.iter().filter(|it| !db.is_sqlite() && it.kind == Kind::Integer).collect::<Vec<_>>() {
        let column = &column.name;
        db.run(&format!(
            "SELECT setval(counter, greatest(nextval(counter), (SELECT max(\"{column}\") FROM \"{name}\")))
             FROM pg_get_serial_sequence('{name}', '{column}') AS counter WHERE counter IS NOT NULL"
        ))?;
    }
    Ok(())
}
