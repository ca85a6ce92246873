//! Hears, on PostgreSQL, that another instance has added to the change log.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::Notify;

use super::connection::Backend;
use super::{Db, Location, Result};

pub(super) const CHANNEL: &str = "cardroom_changes";

/// How often to look for a notification, since Diesel cannot block on one. A look costs one system call and no query.
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// How many looks pass between pings. A connection that died without a word is found only by using it.
const LOOKS_BETWEEN_PINGS: usize = 500;
const RECONNECT_AFTER: Duration = Duration::from_millis(500);

/// Starts a thread that wakes `heard` on each notification, until `heard` is dropped. It also wakes it after every new
/// connection, since notifications are not kept. Does nothing on SQLite.
pub fn listen(location: &Location, heard: &Arc<Notify>) -> std::io::Result<()> {
    if matches!(location, Location::Sqlite(_)) {
        return Ok(());
    }
    let location = location.clone();
    let heard = Arc::downgrade(heard);
    let thread = std::thread::Builder::new().name("listen".to_owned()).spawn(move || {
        while let Err(error) = relay(&location, &heard) {
            tracing::debug!(%error, "not listening for other instances");
            std::thread::sleep(RECONNECT_AFTER);
        }
    });
    thread.map(drop)
}

fn relay(location: &Location, heard: &Weak<Notify>) -> Result<()> {
    let mut db = Db::connect(location)?;
    db.run(&format!("LISTEN {CHANNEL}"))?;
    for look in 0_usize.. {
        let (Some(heard), Backend::Postgres(connection)) = (heard.upgrade(), &mut db.backend) else { break };
        let news = connection.notifications_iter().try_fold(false, |_, notification| notification.map(|_| true))?;
        if news || look == 0 {
            heard.notify_one();
        }
        if look % LOOKS_BETWEEN_PINGS == LOOKS_BETWEEN_PINGS - 1 {
            db.run("SELECT 1")?;
        }
        std::thread::sleep(LOOK_EVERY);
    }
    Ok(())
}
