use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use super::{Api, Database};

pub const ADMIN_KEY: &str = "admin-key-of-the-tests";

/// The program, with none of the caller's own settings.
pub fn cardroom() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardroom"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("CARDROOM_") || name == "DATABASE_URL") {
        command.env_remove(name);
    }
    command
}

/// A running server, killed when this is dropped.
pub struct Server {
    pub process: Child,
    /// Such as `http://127.0.0.1:40123`.
    pub origin: String,
    pub database: Arc<Database>,
    log: PathBuf,
}

impl Server {
    pub fn start() -> Server {
        Server::on(Arc::new(Database::new()), |_| {})
    }

    /// `adjust` may add flags or change the environment.
    pub fn on(database: Arc<Database>, adjust: impl FnOnce(&mut Command)) -> Server {
        let log = database.folder.path().join(format!("{}.log", uuid::Uuid::now_v7()));
        let mut command = cardroom();
        command.arg("serve").envs([
            ("DATABASE_URL", database.url.as_str()),
            ("CARDROOM_LISTEN", "127.0.0.1:0"),
            ("CARDROOM_ADMIN_KEY", ADMIN_KEY),
            ("CARDROOM_RATE_LIMIT", "off"),
        ]);
        adjust(&mut command);
        let mut process = command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
        let origin = lines.find_map(|line| Some(line.strip_prefix("Listening on ")?.to_owned()));
        let server = Server { process, origin: origin.unwrap_or_default(), database, log };
        assert!(!server.origin.is_empty(), "the server did not start");
        server
    }

    /// The first club's organiser.
    pub fn admin(&self) -> Api {
        self.anonymous().with_key(ADMIN_KEY)
    }

    pub fn anonymous(&self) -> Api {
        Api::new(&self.origin)
    }

    /// The organiser of a new club.
    pub fn new_club(&self) -> Api {
        self.admin().with_key_of(&self.admin().create("/v1/clubs", serde_json::json!({"name": "Another club"})))
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: rustix::process::Signal) {
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.process), signal).unwrap();
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        if std::thread::panicking() {
            eprintln!("The server's log:\n{}", self.log());
        }
    }
}
