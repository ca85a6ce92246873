//! Diesel has the database parse each `UPDATE` and upsert anew, which costs more than running it. Those that every hand
//! needs are written out instead, and stay prepared.

use diesel::backend::Backend;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::serialize::ToSql;
use diesel::sql_types::{Binary, HasSqlType, Integer, Text};
use diesel::{QueryResult, RunQueryDsl};

use super::{Db, Result};

pub(super) enum Bind<'a> {
    Bytes(&'a [u8]),
    Integer(i32),
    Text(&'a str),
}

struct Prepared<'a> {
    sql: &'static str,
    binds: &'a [Bind<'a>],
}

impl Db {
    /// Runs one statement that changes rows. Each `?` in it takes the next of `binds`.
    pub(super) fn execute_prepared(&mut self, sql: &'static str, binds: &[Bind]) -> Result<()> {
        execute!(self, |c| Prepared { sql, binds }.execute(c)).map(drop)
    }

    /// Runs one statement that gives no rows, whatever the connection's pace.
    pub(super) fn run_prepared(&mut self, sql: &'static str) -> Result<()> {
        on_backend!(self, |c| Prepared { sql, binds: &[] }.execute(c)).map(drop)
    }
}

impl<Connection> RunQueryDsl<Connection> for Prepared<'_> {}

/// Without an id, a prepared statement is found by its text.
impl QueryId for Prepared<'_> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<D> QueryFragment<D> for Prepared<'_>
where
    D: Backend + HasSqlType<Binary> + HasSqlType<Integer> + HasSqlType<Text>,
    [u8]: ToSql<Binary, D>,
    i32: ToSql<Integer, D>,
    str: ToSql<Text, D>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, D>) -> QueryResult<()> {
        let mut binds = self.binds.iter();
        for piece in self.sql.split('?') {
            out.push_sql(piece);
            match binds.next() {
                Some(Bind::Bytes(bytes)) => out.push_bind_param::<Binary, [u8]>(bytes)?,
                Some(Bind::Integer(number)) => out.push_bind_param::<Integer, i32>(number)?,
                Some(Bind::Text(text)) => out.push_bind_param::<Text, str>(text)?,
                None => {}
            }
        }
        Ok(())
    }
}
