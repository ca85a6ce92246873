//! A PostgreSQL server of the test's own, which it may stop.

use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use tempfile::TempDir;

use crate::support::{Database, output};

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

pub struct Cluster {
    folder: TempDir,
    port: u16,
}

impl Cluster {
    /// None unless this run tests PostgreSQL.
    pub fn start() -> Option<Cluster> {
        std::env::var_os("CARDROOM_TEST_POSTGRES")?;
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let cluster = Cluster { folder: TempDir::new().unwrap(), port };
        if geteuid().is_root() {
            std::os::unix::fs::chown(cluster.folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        output(cluster.program("initdb").args(["--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync"]));
        cluster.resume();
        Some(cluster)
    }

    pub fn database(&self) -> Database {
        Database::at(format!("postgres://postgres@127.0.0.1:{}/postgres", self.port))
    }

    /// `mode` is `fast`, or `immediate` for a crash.
    pub fn stop(&self, mode: &str) {
        output(self.program("pg_ctl").args(["stop", "--mode", mode]));
    }

    /// With commits that do not wait for the disk, unless a connection asks for it.
    pub fn resume(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k '' -c synchronous_commit=off", self.port);
        output(self.program("pg_ctl").args(["start", "--log", "log", "-o", &options]));
    }

    /// Runs `meanwhile` while the server and the service's connections to it say nothing.
    pub fn frozen(&self, meanwhile: impl FnOnce()) {
        let pid_file = std::fs::read_to_string(self.folder.path().join("data/postmaster.pid")).unwrap();
        let mut pids = self
            .database()
            .connect()
            .texts("SELECT pid::text FROM pg_stat_activity WHERE application_name = 'cardroom'");
        pids.extend(pid_file.lines().next().map(str::to_owned));
        let frozen = Frozen(pids.iter().map(|pid| Pid::from_raw(pid.parse().unwrap()).unwrap()).collect());
        frozen.0.iter().for_each(|&pid| kill_process(pid, Signal::STOP).unwrap());
        meanwhile();
    }

    fn program(&self, name: &str) -> Command {
        let mut command = Command::new(installed(name));
        command.env("PGDATA", self.folder.path().join("data")).env("LC_ALL", "C").current_dir(self.folder.path());
        if geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

/// Debian keeps the server's programs off the path.
fn installed(name: &str) -> PathBuf {
    let versions = Path::new("/usr/lib/postgresql").read_dir().into_iter().flatten().flatten();
    versions.map(|version| version.path().join("bin").join(name)).filter(|it| it.exists()).max().unwrap_or(name.into())
}

struct Frozen(Vec<Pid>);

impl Drop for Frozen {
    fn drop(&mut self) {
        for &pid in &self.0 {
            let _ = kill_process(pid, Signal::CONT);
        }
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self.program("pg_ctl").args(["stop", "--mode", "immediate"]).stdout(Stdio::null()).status();
    }
}
