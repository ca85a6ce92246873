//! PostgreSQL goes away and comes back, while the service keeps running.

use std::sync::Arc;

use serde_json::Value;

use super::cluster::Cluster;
use super::repeats;
use super::writers::{Writers, verify_database};
use crate::support::{Server, eventually};

fn readiness(server: &Server) -> u16 {
    server.anonymous().send("GET", "/readyz", Value::Null).status
}

/// Each of the service's connections finds out on its own that the database is back.
fn await_recovery(server: &Server, writers: &Writers) {
    writers.await_accepted();
    eventually("the service to be ready", || (0..16).all(|_| readiness(server) == 200));
    std::thread::sleep(std::time::Duration::from_millis(100));
}

#[test]
fn a_restart_or_crash_of_postgresql_is_503_and_then_recovery() {
    let Some(cluster) = Cluster::start() else { return };
    let server = Server::on(Arc::new(cluster.database()), |_| {});
    for mode in ["immediate", "fast"].into_iter().cycle().take(repeats()) {
        let (api, writers) = (server.admin(), Writers::new(&server.admin()));
        writers.during(&api, || {
            writers.await_accepted();
            cluster.stop(mode);
            writers.await_unavailable();
            api.send("GET", writers.path(), Value::Null).refused(503, "unavailable");
            assert_eq!(readiness(&server), 503);
            api.get("/healthz");
            cluster.resume();
            await_recovery(&server, &writers);
        });
        writers.verify(&server);
    }
    verify_database(&server);
}

#[test]
fn cut_connections_are_replaced() {
    let Some(cluster) = Cluster::start() else { return };
    let server = Server::on(Arc::new(cluster.database()), |_| {});
    let mut administrator = server.database.connect();
    for _ in 0..repeats() {
        let writers = Writers::new(&server.admin());
        writers.during(&server.admin(), || {
            for _ in 0..3 {
                writers.await_accepted();
                let cut = "SELECT pg_terminate_backend(pid, 10000)::text FROM pg_stat_activity WHERE application_name = 'cardroom'";
                assert!(!administrator.texts(cut).is_empty());
            }
            await_recovery(&server, &writers);
        });
        writers.verify(&server);
    }
    verify_database(&server);
}

#[test]
fn readiness_does_not_hang_on_a_frozen_database() {
    let Some(cluster) = Cluster::start() else { return };
    let server = Server::on(Arc::new(cluster.database()), |_| {});
    eventually("the service to be ready", || readiness(&server) == 200);
    cluster.frozen(|| {
        assert_eq!(readiness(&server), 503);
        server.anonymous().get("/healthz");
    });
    eventually("the service to be ready again", || readiness(&server) == 200);
}
