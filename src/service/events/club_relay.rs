//! Follows one club's changes, and hands each to the streams that carry it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::Subject;
use super::echoes::{Listeners, with_echoes};
use super::frames::Frame;
use super::hub::Reader;
use super::subject::{Audience, Subscription};
use crate::model::{ChangeKind, ClubId, MatchId, Seq};
use crate::service::{Caller, Cx, Result, Service};
use crate::store::changes::{self as log, Logged};

/// The most changes in one pass. It is half of what a mailbox holds, so that a reader who keeps up is never dropped.
const CHANGES_AT_ONCE: i64 = 256;
const LONGEST_REST: Duration = Duration::from_millis(10);
pub(super) const RETRY_AFTER: Duration = Duration::from_millis(500);
/// How often to look for changes that nothing announces: a command's, or those of an instance that died just after its
/// commit.
pub(super) const LOOK_EVERY: Duration = Duration::from_secs(5);
const HEARTBEAT_EVERY: Duration = Duration::from_secs(15);
/// How many bytes are handed out before a pause. The threads that send them also answer every club's requests.
const BURST: usize = 512 << 10;
/// What it costs to wake a stream and write to its socket, as a number of bytes.
const COST_OF_WAKING: usize = 4 << 10;
const PAUSE: Duration = Duration::from_millis(1);

#[derive(Default)]
pub(super) struct Inbox {
    /// Streams that the relay has yet to take up.
    pub joining: Mutex<Vec<Reader>>,
    pub wake: Notify,
}

/// Rests twice as long as a pass has taken, up to a bound. Under steady writes one pass then serves many of them, and
/// under light ones no move waits for a rest.
pub(super) async fn rest_after(began: Instant) {
    tokio::time::sleep(LONGEST_REST.min(began.elapsed() * 2)).await;
}

/// Feeds a club's streams until it has none, and returns the club.
pub(super) async fn run(service: &Service, club: ClubId, inbox: Arc<Inbox>) -> ClubId {
    let mut relay = Relay { club, position: Seq::default(), readers: HashMap::new(), doubted: HashSet::new() };
    let mut heartbeat = Instant::now() + HEARTBEAT_EVERY;
    while !(relay.readers.is_empty() && inbox.joining.lock().is_empty()) {
        let began = Instant::now();
        let outcome = relay.advance(service, &inbox).await;
        if Instant::now() >= heartbeat {
            relay.beat().await;
            heartbeat = Instant::now() + HEARTBEAT_EVERY - LOOK_EVERY / 2;
        }
        rest_after(began).await;
        match outcome {
            Ok(Backlog::None) => drop(tokio::time::timeout(LOOK_EVERY, inbox.wake.notified()).await),
            Ok(Backlog::Some) => {}
            Err(error) => {
                tracing::debug!(%error, "could not follow the change log");
                tokio::time::sleep(RETRY_AFTER).await;
            }
        }
    }
    club
}

enum Backlog {
    None,
    Some,
}

struct Relay {
    club: ClubId,
    /// The place in the log up to which the club's changes have been handed out.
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

/// The positions in a stretch of the changes that each subject's streams carry.
type Carried = HashMap<Subject, Vec<usize>>;

impl Relay {
    /// Hands out the next stretch of the log. After a failure it can be called again, and nothing is lost or repeated.
    async fn advance(&mut self, service: &Service, inbox: &Inbox) -> Result<Backlog> {
        let Relay { club, .. } = *self;
        let caller = Caller::Operator(club);
        if self.readers.is_empty() {
            (_, self.position) = service.read(caller, |cx| Ok(log::bounds(cx.db)?)).await?;
        }
        self.admit(inbox);
        let after = self.position;
        let listeners = Listeners::of(self.readers.keys());
        let read = move |cx: &mut Cx| {
            let (horizon, head) = log::bounds(cx.db)?;
            if horizon > after {
                return Ok(None);
            }
            let rows = log::of_club(cx.db, club, after, CHANGES_AT_ONCE)?;
            let cut = rows.get(CHANGES_AT_ONCE as usize - 1).map(|last| last.seq);
            Ok(Some((with_echoes(cx, rows, listeners)?, cut, head)))
        };
        let Some((rows, cut, head)) = service.read(caller, read).await? else {
            // The database was restored. Readers who come back are told that their cursors have expired.
            self.readers.clear();
            return Ok(Backlog::None);
        };
        self.doubt(&rows);
        let carried = self.carried(&rows);
        if !carried.is_empty() || !self.doubted.is_empty() {
            let wanted = self.wanted(&rows, &carried);
            let doubted = self.doubted.clone();
            let delivery = service.read(caller, move |cx| prepare(cx, &wanted, &doubted)).await?;
            self.deliver(&rows, &carried, &delivery).await;
        }
        self.position = cut.unwrap_or(head).max(after);
        Ok(if cut.is_some() { Backlog::Some } else { Backlog::None })
    }

    fn admit(&mut self, inbox: &Inbox) {
        for reader in std::mem::take(&mut *inbox.joining.lock()) {
            reader.mailbox.start_after(self.position);
            // Its key may have been revoked by a change that has been passed already.
            self.doubted.insert(reader.subscription);
            self.readers.entry(reader.subscription.subject).or_default().push(reader);
        }
    }

    fn doubt(&mut self, rows: &[Logged]) {
        // A match may have been made private, or a player who follows it may have lost their seat.
        let tables = rows.iter().filter(|row| row.change.kind == ChangeKind::Match);
        for table in HashSet::<_>::from_iter(tables.map(|row| Subject::Match(MatchId(row.change.resource_id.0)))) {
            self.doubted.extend(self.readers.get(&table).into_iter().flatten().map(|reader| reader.subscription));
        }
        for row in rows.iter().filter(|row| Subscription::may_need_recheck_after(&row.change)) {
            let subscriptions = self.readers.values().flatten().map(|reader| reader.subscription);
            self.doubted.extend(subscriptions.filter(|subscription| subscription.needs_recheck_after(&row.change)));
        }
    }

    fn carried(&self, rows: &[Logged]) -> Carried {
        let mut carried = Carried::new();
        for (index, row) in rows.iter().enumerate() {
            for subject in Subject::of(&row.change).filter(|subject| self.readers.contains_key(subject)) {
                carried.entry(subject).or_default().push(index);
            }
        }
        carried
    }

    fn wanted(&self, rows: &[Logged], carried: &Carried) -> Vec<(Logged, HashSet<Audience>)> {
        let mut wanted = Vec::from_iter(rows.iter().map(|row| (row.clone(), HashSet::new())));
        for (subject, indexes) in carried {
            let audiences = HashSet::<_>::from_iter(self.readers[subject].iter().map(|it| it.subscription.audience));
            indexes.iter().for_each(|&index| wanted[index].1.extend(&audiences));
        }
        wanted
    }

    async fn deliver(&mut self, rows: &[Logged], carried: &Carried, Delivery { frames, lapsed }: &Delivery) {
        let mut pacer = Pacer::default();
        for (subject, indexes) in carried {
            let mut heard = HashMap::new();
            for reader in &self.readers[subject] {
                let audience = reader.subscription.audience;
                let has_lapsed = lapsed.contains(&reader.subscription);
                // The one thing that a reader whose subscription has lapsed still hears is that its subject is gone.
                let hears = |&&at: &&usize| !has_lapsed || (rows[at].change.deleted && subject.is(&rows[at].change));
                let own: &mut Vec<_> = heard.entry((audience, has_lapsed)).or_insert_with(|| {
                    indexes.iter().filter(hears).filter_map(|&at| frames.get(&(at, audience)).cloned()).collect()
                });
                pacer.hand(reader, own).await;
            }
        }
        self.doubted.clear();
        if !lapsed.is_empty() {
            self.keep(|reader| !lapsed.contains(&reader.subscription));
        }
    }

    /// Drops the closed streams, and sends the rest a heartbeat. Writing is also how a connection is found to be gone.
    async fn beat(&mut self) {
        self.keep(|reader| !reader.mailbox.is_closed());
        let heartbeat = [Frame::heartbeat(self.position)];
        let mut pacer = Pacer::default();
        for reader in self.readers.values().flatten() {
            pacer.hand(reader, &heartbeat).await;
        }
    }

    fn keep(&mut self, kept: impl Fn(&Reader) -> bool) {
        self.readers.retain(|_, readers| {
            readers.retain(&kept);
            !readers.is_empty()
        });
    }
}

/// Hands out frames in bursts, with a pause after each.
#[derive(Default)]
struct Pacer(usize);

impl Pacer {
    async fn hand(&mut self, reader: &Reader, frames: &[Frame]) {
        if frames.is_empty() || reader.mailbox.is_closed() {
            return;
        }
        reader.mailbox.put(frames);
        self.0 += COST_OF_WAKING + frames.iter().map(|frame| frame.bytes.len()).sum::<usize>();
        if self.0 >= BURST {
            self.0 = 0;
            tokio::time::sleep(PAUSE).await;
        }
    }
}

fn prepare(cx: &mut Cx, wanted: &[(Logged, HashSet<Audience>)], doubted: &HashSet<Subscription>) -> Result<Delivery> {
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
