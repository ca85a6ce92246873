//! The service is killed, or its disk fills.

use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::repeats;
use super::writers::{Writers, verify_database};
use crate::support::Server;

#[test]
fn a_kill_at_a_random_moment_loses_and_doubles_nothing() {
    let (mut server, mut random) = (Server::start(), ChaCha8Rng::seed_from_u64(8));
    for _ in 0..repeats() {
        let writers = Writers::new(&server.admin());
        writers.during(&server.admin(), || {
            writers.await_accepted();
            std::thread::sleep(Duration::from_micros(random.random_range(0..100_000)));
            server.process.kill().unwrap();
            server.process.wait().unwrap();
        });
        server = Server::on(Arc::clone(&server.database), |_| {});
        writers.verify(&server);
    }
    verify_database(&server);
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_writes_are_refused_reads_go_on_and_writes_resume() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    let server = Server::on(Arc::new(crate::support::Database::sqlite()), |_| {});
    let limit_files = |current| {
        let limit = Rlimit { current, maximum: getrlimit(Resource::Fsize).maximum };
        prlimit(Some(Pid::from_child(&server.process)), Resource::Fsize, limit).unwrap();
    };
    for round in 0..repeats() as u64 {
        let api = server.admin();
        let mut writers = Writers::new(&api);
        writers.disk_is_full = true;
        writers.during(&api, || {
            writers.await_accepted();
            // The log of writes grows to about 4 MB before it is reused, so it meets this limit, often in mid-page.
            limit_files(Some(200_000 + round % 50 * 12_345));
            writers.await_unavailable();
            api.get(writers.path());
            api.get("/readyz");
            limit_files(None);
            writers.await_accepted();
        });
        writers.verify(&server);
    }
    assert!(server.log().contains("disk"), "the log names the cause");
    verify_database(&server);
    assert_eq!(server.database.connect().texts("PRAGMA integrity_check"), ["ok"]);
}
