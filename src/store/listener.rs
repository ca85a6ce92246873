//! Hears, on PostgreSQL, that another instance has added to the change log.

use std::sync::{Arc, Weak};
use std::time::Duration;

use super::connection::Backend;
use super::news::News;
use super::{Db, Location, Result};
use crate::model::ClubId;

pub(super) const CHANNEL: &str = "cardroom_changes";

/// How often to look for a notification, since Diesel cannot block on one. A look costs one system call and no query.
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// How many looks pass between pings. A connection that died without a word is found only by using it.
const LOOKS_BETWEEN_PINGS: usize = 500;
const RECONNECT_AFTER: Duration = Duration::from_millis(500);

/// Starts a thread that adds each notification's club to `heard`, until that is dropped. Does nothing on SQLite.
pub fn listen(location: &Location, heard: &Arc<News>) -> std::io::Result<()> {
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

fn relay(location: &Location, heard: &Weak<News>) -> Result<()> {
    let mut db = Db::connect(location)?;
    db.run(&format!("LISTEN {CHANNEL}"))?;
    for look in 0_usize.. {
        let (Some(heard), Backend::Postgres(connection)) = (heard.upgrade(), &mut db.backend) else { break };
        for notification in connection.notifications_iter() {
            heard.add(notification?.payload.parse().ok().map(ClubId));
        }
        if look % LOOKS_BETWEEN_PINGS == LOOKS_BETWEEN_PINGS - 1 {
            db.run("SELECT 1")?;
        }
        std::thread::sleep(LOOK_EVERY);
    }
    Ok(())
}
