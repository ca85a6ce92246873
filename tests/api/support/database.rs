use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection, SqliteConnection};
use tempfile::TempDir;

/// An empty database, removed when this is dropped.
pub struct Database {
    pub url: String,
    pub folder: TempDir,
    /// The server's URL and the database's name.
    postgres: Option<(String, String)>,
}

impl Database {
    /// Of the kind that this run tests.
    pub fn new() -> Database {
        Database::postgres().unwrap_or_else(Database::sqlite)
    }

    pub fn sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        Database { url: folder.path().join("test.db").display().to_string(), folder, postgres: None }
    }

    /// One on a server that the test looks after itself.
    pub fn at(url: String) -> Database {
        Database { url, folder: TempDir::new().unwrap(), postgres: None }
    }

    /// The program with these arguments, on this database.
    pub fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = super::cardroom();
        command.args(arguments).env("DATABASE_URL", &self.url).current_dir(self.folder.path());
        command
    }

    pub fn is_sqlite(&self) -> bool {
        !self.url.starts_with("postgres")
    }

    /// A connection behind the service's back.
    pub fn connect(&self) -> Backdoor {
        if !self.is_sqlite() {
            return Backdoor::Postgres(PgConnection::establish(&self.url).unwrap());
        }
        let mut backdoor = Backdoor::Sqlite(SqliteConnection::establish(&self.url).unwrap());
        backdoor.run("PRAGMA busy_timeout = 30000");
        backdoor
    }

    /// None unless this run has a PostgreSQL server.
    pub fn postgres() -> Option<Database> {
        let server = std::env::var("CARDROOM_TEST_POSTGRES").ok()?;
        let name = format!("cardroom_test_{}", uuid::Uuid::now_v7().simple());
        PgConnection::establish(&server).unwrap().batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
        let url = format!("{server}{}dbname={name}", if server.contains('?') { '&' } else { '?' });
        Some(Database { url, folder: TempDir::new().unwrap(), postgres: Some((server, name)) })
    }
}

pub enum Backdoor {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Backdoor {
    #[track_caller]
    pub fn run(&mut self, sql: &str) {
        match self {
            Backdoor::Sqlite(connection) => connection.batch_execute(sql).unwrap(),
            Backdoor::Postgres(connection) => connection.batch_execute(sql).unwrap(),
        }
    }

    /// The rows of a query for one column of text.
    #[track_caller]
    pub fn texts(&mut self, query: &str) -> Vec<String> {
        use diesel::RunQueryDsl;
        let query = diesel::dsl::sql::<diesel::sql_types::Text>(query);
        match self {
            Backdoor::Sqlite(connection) => query.load(connection).unwrap(),
            Backdoor::Postgres(connection) => query.load(connection).unwrap(),
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some((server, name)) = &self.postgres
            && let Ok(mut connection) = PgConnection::establish(server)
        {
            let _ = connection.batch_execute(&format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}
