//! Scorers who go on entering hands whatever happens, and remember what was acknowledged.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use serde_json::{Value, json};

use crate::support::{Api, Server, eventually, output, thousand};

const SCORERS: usize = 4;
const MOST_HANDS: usize = 1000;

#[derive(Default)]
pub struct Writers {
    scorers: Vec<Scorer>,
    /// Answers so far, by outcome.
    accepted: AtomicUsize,
    unavailable: AtomicUsize,
    /// Whether the fault is one for which a refusal may blame the disk.
    pub disk_is_full: bool,
}

struct Scorer {
    path: String,
    acknowledged: AtomicUsize,
}

/// Stops the scorers even if the fault panics, so that the test ends.
struct Whistle<'a>(&'a AtomicBool);

impl Drop for Whistle<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Writers {
    pub fn new(api: &Api) -> Writers {
        let endless = json!({"options": {"barrel": "none", "target": 100_000}});
        let scorer = |_| Scorer { path: api.new_match(3, endless.clone()), acknowledged: 0.into() };
        Writers { scorers: (0..SCORERS).map(scorer).collect(), ..Writers::default() }
    }

    pub fn path(&self) -> &str {
        &self.scorers[0].path
    }

    /// Writes for as long as `fault` runs.
    pub fn during(&self, api: &Api, fault: impl FnOnce()) {
        let over = AtomicBool::new(false);
        std::thread::scope(|scope| {
            let _whistle = Whistle(&over);
            for (index, scorer) in self.scorers.iter().enumerate() {
                let over = &over;
                scope.spawn(move || {
                    while !over.load(Relaxed) && scorer.acknowledged.load(Relaxed) < MOST_HANDS {
                        if self.send_next(api, index) != Some(true) {
                            std::thread::sleep(std::time::Duration::from_millis(5));
                        }
                    }
                });
            }
            fault();
        });
    }

    /// Whether it was acknowledged, if an answer came. Half the scorers number their hands, and half append with an
    /// idempotency key.
    fn send_next(&self, api: &Api, index: usize) -> Option<bool> {
        let Scorer { path, acknowledged } = &self.scorers[index];
        let number = acknowledged.load(Relaxed) + 1;
        let hand = thousand(0, 100, [100, 10, 10], &[]).to_string();
        let reply = match index % 2 {
            0 => api.try_bytes("PUT", &format!("{path}/hands/{number}"), hand.as_bytes()),
            _ => api.with("Idempotency-Key", &format!("{path}/{number}")).try_bytes(
                "POST",
                &format!("{path}/hands"),
                hand.as_bytes(),
            ),
        };
        let reply = reply.ok()?;
        if reply.status >= 300 {
            let blames_the_disk = reply.refused(503, "unavailable")["detail"].as_str().unwrap().contains("disk");
            assert_eq!(blames_the_disk, self.disk_is_full, "{}", reply.text());
            assert_eq!(reply.header("Retry-After"), "1");
            self.unavailable.fetch_add(1, Relaxed);
            return Some(false);
        }
        acknowledged.store(number, Relaxed);
        self.accepted.fetch_add(1, Relaxed);
        Some(true)
    }

    #[track_caller]
    pub fn await_accepted(&self) {
        await_more(&self.accepted, "writes to be accepted");
    }

    #[track_caller]
    pub fn await_unavailable(&self) {
        await_more(&self.unavailable, "writes to be refused");
    }

    /// Each match has its acknowledged hands and at most the one whose answer was lost, which a retry does not double.
    pub fn verify(&self, server: &Server) {
        let api = server.admin();
        for (index, Scorer { path, acknowledged }) in self.scorers.iter().enumerate() {
            let stored = || {
                let sheet: Value = api.get(path)["sheet"].take();
                let hands = sheet["hands"].as_array().unwrap().len();
                assert_eq!(sheet["totals"], json!([100 * hands, 10 * hands, 10 * hands]));
                assert_eq!(api.items(&format!("{path}/history")).len(), hands);
                hands
            };
            let (known, found) = (acknowledged.load(Relaxed), stored());
            assert!(found == known || found == known + 1, "{known} hands acknowledged, {found} stored");
            if known < MOST_HANDS {
                assert_eq!((self.send_next(&api, index), stored()), (Some(true), known + 1));
            }
        }
    }
}

/// More than can have been in flight, so that some were sent after this call.
#[track_caller]
fn await_more(answers: &AtomicUsize, what: &str) {
    let before = answers.load(Relaxed);
    eventually(what, || answers.load(Relaxed) > before + SCORERS);
}

/// Every sheet equals its replay, and the change log has each hand once.
pub fn verify_database(server: &Server) {
    output(&mut server.database.command(&["check"]));
    let count = |rows| server.database.connect().texts(&format!("SELECT CAST(count(*) AS TEXT) FROM {rows}"));
    assert_eq!(count("changes WHERE kind = 'hand'"), count("hands"));
}
