//! Follows the change log, and hands each change to the streams that carry it.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use super::Subject;
use super::echoes::{Listeners, with_echoes};
use super::frames::Frame;
use super::hub::{Hub, Reader};
use super::subject::{Audience, Subscription};
use crate::model::{ChangeKind, MatchId, Seq};
use crate::service::{Caller, Cx, Result, Service, changes};
use crate::store::changes::{self as log, Logged};
use crate::store::listener;

/// The most changes in one pass. It is half of what a mailbox holds, so that a reader who keeps up is never dropped.
const CHANGES_AT_ONCE: i64 = 256;
/// After each pass the relay rests twice as long as it worked, up to this. Under steady writes one pass then serves many
/// of them, and under light ones no move waits for a rest.
const LONGEST_REST: Duration = Duration::from_millis(10);
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// How often the relay looks for changes that nothing announces: a command's, or those of an instance that died just
/// after its commit.
const LOOK_EVERY: Duration = Duration::from_secs(5);
const HEARTBEAT_EVERY: Duration = Duration::from_secs(15);

/// Follows the change log and feeds the hub's streams, for as long as the service runs.
pub async fn relay(service: &Service, hub: &Hub) {
    if let Err(error) = listener::listen(service.store.location(), &hub.wake) {
        tracing::warn!(%error, "events from other instances will be late");
    }
    let mut relay = Relay::default();
    let mut unsettled = true;
    let mut looks = tokio::time::interval(LOOK_EVERY);
    let mut heartbeat = Instant::now() + HEARTBEAT_EVERY;
    loop {
        let began = Instant::now();
        let outcome = relay.advance(service, hub, unsettled).await;
        if Instant::now() >= heartbeat {
            relay.beat();
            heartbeat = Instant::now() + HEARTBEAT_EVERY - LOOK_EVERY / 2;
        }
        tokio::time::sleep(if outcome.is_ok() { LONGEST_REST.min(began.elapsed() * 2) } else { RETRY_AFTER }).await;
        unsettled = match outcome {
            Ok(Backlog::None) => tokio::select! {
                () = service.store.changed() => true,
                _ = looks.tick() => true,
                () = hub.wake.notified() => false,
            },
            Ok(Backlog::Some) => false,
            Err(error) => {
                tracing::debug!(%error, "could not follow the change log");
                true
            }
        };
    }
}

enum Backlog {
    None,
    Some,
}

#[derive(Default)]
struct Relay {
    /// The last change that was handed out.
    position: Seq,
    readers: HashMap<Subject, Vec<Reader>>,
    /// The subscriptions that must be checked again before anything more is sent.
    doubted: HashSet<Subscription>,
}

/// What a stretch of the log comes to, in one state of the database.
struct Delivery {
    /// The rendered events, by position in the stretch and audience.
    frames: HashMap<(usize, Audience), Frame>,
    lapsed: HashSet<Subscription>,
}

impl Relay {
    /// Hands out the next stretch of the log. After a failure it can be called again, and nothing is lost or repeated.
    async fn advance(&mut self, service: &Service, hub: &Hub, unsettled: bool) -> Result<Backlog> {
        if unsettled {
            changes::settle(service).await?;
        }
        self.admit(service, hub).await?;
        if self.readers.is_empty() {
            return Ok(Backlog::None);
        }
        let after = self.position;
        let listeners = Listeners::of(self.readers.keys());
        let read = move |cx: &mut Cx| {
            if log::bounds(cx.db)?.0 > after {
                return Ok(None);
            }
            let rows = log::after(cx.db, after, CHANGES_AT_ONCE)?;
            with_echoes(cx, rows, listeners).map(Some)
        };
        let Some(rows) = service.read(Caller::Anonymous, read).await? else {
            // The database was restored. Readers who come back are told that their cursors have expired.
            self.readers.clear();
            return Ok(Backlog::None);
        };
        self.doubt(&rows);
        let wanted = self.wanted(&rows);
        let doubted = self.doubted.clone();
        if wanted.iter().any(|(_, audiences)| !audiences.is_empty()) || !doubted.is_empty() {
            let delivery = service.read(Caller::Anonymous, move |cx| prepare(cx, &wanted, &doubted)).await?;
            self.deliver(&rows, &delivery);
        }
        self.position = rows.last().map_or(after, |row| row.seq);
        Ok(if rows.len() as i64 >= CHANGES_AT_ONCE { Backlog::Some } else { Backlog::None })
    }

    async fn admit(&mut self, service: &Service, hub: &Hub) -> Result<()> {
        if hub.joining.lock().is_empty() {
            return Ok(());
        }
        if self.readers.is_empty() {
            (_, self.position) = service.read(Caller::Anonymous, |cx| Ok(log::bounds(cx.db)?)).await?;
        }
        for reader in std::mem::take(&mut *hub.joining.lock()) {
            reader.mailbox.start_after(self.position);
            // Its key may have been revoked by a change that has been passed already.
            self.doubted.insert(reader.subscription);
            self.readers.entry(reader.subscription.subject).or_default().push(reader);
        }
        Ok(())
    }

    fn doubt(&mut self, rows: &[Logged]) {
        // A match may have been made private, or a player who follows it may have lost their seat.
        for row in rows.iter().filter(|row| row.change.kind == ChangeKind::Match) {
            let readers = self.readers.get(&Subject::Match(MatchId(row.change.resource_id.0))).into_iter().flatten();
            self.doubted.extend(readers.map(|reader| reader.subscription));
        }
        for row in rows.iter().filter(|row| Subscription::may_need_recheck_after(&row.change)) {
            let subscriptions = self.readers.values().flatten().map(|reader| reader.subscription);
            self.doubted.extend(subscriptions.filter(|subscription| subscription.needs_recheck_after(&row.change)));
        }
    }

    fn readers_of<'a>(&'a self, row: &'a Logged) -> impl Iterator<Item = &'a Reader> {
        let readers = Subject::of(&row.change).filter_map(|subject| self.readers.get(&subject)).flatten();
        readers.filter(|reader| reader.subscription.club == row.change.club_id)
    }

    fn wanted(&self, rows: &[Logged]) -> Vec<(Logged, Vec<Audience>)> {
        let with_audiences = |row: &Logged| {
            let mut audiences = Vec::new();
            for reader in self.readers_of(row) {
                if !audiences.contains(&reader.subscription.audience) {
                    audiences.push(reader.subscription.audience);
                }
            }
            (row.clone(), audiences)
        };
        rows.iter().map(with_audiences).collect()
    }

    fn deliver(&mut self, rows: &[Logged], Delivery { frames, lapsed }: &Delivery) {
        for (index, row) in rows.iter().enumerate() {
            for Reader { subscription, mailbox } in self.readers_of(row) {
                // The one thing that a reader whose subscription has lapsed still hears is that its subject is gone.
                let heard =
                    !lapsed.contains(subscription) || (row.change.deleted && subscription.subject.is(&row.change));
                if let Some(frame) = frames.get(&(index, subscription.audience)).filter(|_| heard) {
                    mailbox.put(frame);
                }
            }
        }
        self.doubted.clear();
        if !lapsed.is_empty() {
            self.keep(|reader| !lapsed.contains(&reader.subscription));
        }
    }

    /// Drops the closed streams, and sends the rest a heartbeat. Writing is also how a connection is found to be gone.
    fn beat(&mut self) {
        self.keep(|reader| !reader.mailbox.is_closed());
        let heartbeat = Frame::heartbeat(self.position);
        self.readers.values().flatten().for_each(|reader| reader.mailbox.put(&heartbeat));
    }

    fn keep(&mut self, kept: impl Fn(&Reader) -> bool) {
        self.readers.retain(|_, readers| {
            readers.retain(&kept);
            !readers.is_empty()
        });
    }
}

fn prepare(cx: &mut Cx, wanted: &[(Logged, Vec<Audience>)], doubted: &HashSet<Subscription>) -> Result<Delivery> {
    let mut delivery = Delivery { frames: HashMap::new(), lapsed: HashSet::new() };
    for subscription in doubted {
        if !subscription.still_holds(cx)? {
            delivery.lapsed.insert(*subscription);
        }
    }
    for (index, (row, audiences)) in wanted.iter().enumerate() {
        for &audience in audiences {
            let frame = Frame::render(cx, audience, row)?;
            delivery.frames.extend(frame.map(|frame| ((index, audience), frame)));
        }
    }
    Ok(delivery)
}
