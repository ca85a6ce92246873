use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection};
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

    /// None unless this run has a PostgreSQL server.
    pub fn postgres() -> Option<Database> {
        let server = std::env::var("CARDROOM_TEST_POSTGRES").ok()?;
        let name = format!("cardroom_test_{}", uuid::Uuid::now_v7().simple());
        PgConnection::establish(&server).unwrap().batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
        let url = format!("{server}{}dbname={name}", if server.contains('?') { '&' } else { '?' });
        Some(Database { url, folder: TempDir::new().unwrap(), postgres: Some((server, name)) })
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
