//! What is to be sent: deliveries gathered from the change log, one at a time and in order for each webhook.

use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{Attempt, ChangeKind, ClubId, DeliveryId, DeliveryStatus, Seq, Time, WebhookId};
use crate::service::changes::{self as change_service, Change};
use crate::service::etag::to_json;
use crate::service::{Action, access};
use crate::service::{Cx, Result};
use crate::store::changes::{self, Logged};
use crate::store::webhooks::{self, DeliveryRow, WebhookRow};
use crate::store::{Lock, Stored, changed, leagues};

const CHANGES_AT_ONCE: i64 = 100;
/// The most bytes in a body of several changes. Common receivers refuse 100 kB, and the specification advises this.
const MAX_BODY: usize = 20_000;
const ATTEMPTS_KEPT: usize = 20;
/// How long a claim lasts, which is well over the time that sending may take. An instance that dies holds up its
/// webhook for this long.
const CLAIM: Duration = Duration::from_secs(30);
/// The wait after each failure: a little under two days in all.
const RETRY_SECONDS: [u64; 9] = [2, 10, 60, 300, 1800, 7200, 18_000, 36_000, 86_400];

/// The body of a delivery.
#[derive(Debug, Serialize, ToSchema)]
pub struct WebhookMessage {
    /// It is `changes`, or `test` for a test delivery, which has none.
    #[schema(example = "changes")]
    r#type: &'static str,
    /// When the delivery was made up.
    timestamp: Time,
    #[schema(inline)]
    data: Data,
}

#[derive(Debug, Serialize, ToSchema)]
struct Data {
    /// The changes in order: as many as fit in 20 kB, and at least one. Each shows its resource as it is when it is
    /// sent.
    changes: Vec<Change>,
}

impl WebhookMessage {
    pub fn test(timestamp: Time) -> WebhookMessage {
        WebhookMessage { r#type: "test", timestamp, data: Data { changes: Vec::new() } }
    }

    /// Cuts the message down to the changes that fit in one body, and returns the first change of each further body.
    pub fn cut(&mut self) -> Vec<Seq> {
        let changes = std::mem::take(&mut self.data.changes);
        let envelope = to_json(self).len();
        let mut size = envelope;
        let mut starts = Vec::new();
        for change in changes {
            let bytes = to_json(&change).len() + ",".len();
            if size > envelope && size + bytes > MAX_BODY {
                starts.push(change.cursor);
                size = envelope;
            }
            size += bytes;
            if starts.is_empty() {
                self.data.changes.push(change);
            }
        }
        starts
    }
}

/// A delivery that this instance alone may send for now.
#[derive(Clone)]
pub struct Claim {
    pub webhook: WebhookRow,
    pub delivery: DeliveryRow,
}

pub enum Next {
    Send(Box<Claim>),
    /// A stretch of the log held nothing for the webhook, and there is more.
    LookAgain,
    Rest,
}

pub fn due(cx: &mut Cx) -> Result<Vec<(ClubId, WebhookId)>> {
    let mut due = webhooks::due(cx.db, cx.now)?;
    due.retain(|&(club, _)| !cx.db.is_unsettled(club));
    Ok(due)
}

pub fn claim(cx: &mut Cx, id: WebhookId) -> Result<Next> {
    let is_free = |row: &WebhookRow| row.active && row.claimed_until <= cx.now && row.retry_at <= cx.now;
    let Some(mut webhook) = webhooks::find(cx.db, id, Lock::Exclusive)?.filter(is_free) else { return Ok(Next::Rest) };
    let delivery = match webhooks::oldest_pending(cx.db, id)? {
        Some(delivery) => delivery,
        None => {
            let stretch = changes::of_club(cx.db, webhook.club_id, Seq(webhook.gathered), CHANGES_AT_ONCE)?;
            let (Some(first), Some(last)) = (stretch.first(), stretch.last()) else { return Ok(Next::Rest) };
            let first_change = first.seq.0;
            let last_change = last.seq.0;
            let is_full = stretch.len() as i64 == CHANGES_AT_ONCE;
            webhook.gathered = last_change;
            if wanted(cx, &webhook, stretch)?.is_empty() {
                webhooks::update(cx.db, &webhook)?;
                return Ok(if is_full { Next::LookAgain } else { Next::Rest });
            }
            let delivery = pending(cx, id, first_change, last_change);
            webhooks::save_delivery(cx.db, &delivery).map(|()| delivery)?
        }
    };
    webhook.claimed_until = cx.now.plus(CLAIM);
    webhooks::update(cx.db, &webhook)?;
    Ok(Next::Send(Box::new(Claim { webhook, delivery })))
}

fn pending(cx: &Cx, webhook_id: WebhookId, first_change: i64, last_change: i64) -> DeliveryRow {
    DeliveryRow {
        id: DeliveryId::fresh(),
        webhook_id,
        status: DeliveryStatus::Pending,
        first_change,
        last_change,
        failures: 0,
        created_at: cx.now,
        attempts: Stored::default(),
    }
}

/// Ends a claimed delivery before the first of these changes, and begins a further delivery at each. Returns false if
/// the claim has lapsed.
///
/// It comes before the sending, so that an id which a receiver has seen never stands for changes that it has not.
pub fn split(cx: &mut Cx, claim: &Claim, starts: &[Seq]) -> Result<bool> {
    let Some((_, delivery)) = still_claimed(cx, claim)? else { return Ok(false) };
    let mut ends = starts.iter().map(|start| start.before().0).chain([delivery.last_change]);
    let last_change = ends.next().unwrap_or(delivery.last_change);
    webhooks::save_delivery(cx.db, &DeliveryRow { last_change, ..delivery })?;
    for (start, end) in starts.iter().zip(ends) {
        webhooks::save_delivery(cx.db, &pending(cx, claim.webhook.id, start.0, end))?;
    }
    Ok(true)
}

/// Locks a claim's webhook, and returns it with its delivery unless the claim has passed to another instance.
fn still_claimed(cx: &mut Cx, claim: &Claim) -> Result<Option<(WebhookRow, DeliveryRow)>> {
    let webhook = webhooks::find(cx.db, claim.webhook.id, Lock::Exclusive)?;
    let webhook = webhook.filter(|now| now.claimed_until == claim.webhook.claimed_until);
    Ok(webhook.zip(webhooks::find_delivery(cx.db, claim.webhook.id, claim.delivery.id)?))
}

/// Returns the changes that the webhook wants. Of several to one thing only the last is kept, as all show the same.
fn wanted(cx: &mut Cx, webhook: &WebhookRow, mut stretch: Vec<Logged>) -> Result<Vec<Logged>> {
    let settings = &webhook.settings;
    let in_league = settings.league_id.map(|league| leagues::tournaments(cx.db, league)).transpose()?;
    let is_watched = |id| settings.tournament_id == Some(id) || in_league.iter().flatten().any(|it| it.0.id == id);
    let mut seen = std::collections::HashSet::new();
    stretch.reverse();
    stretch.retain(|Logged { change, .. }| {
        let in_scope = (settings.tournament_id.is_none() && settings.league_id.is_none())
            || change.kind == ChangeKind::Player
            || change.tournament_id.is_some_and(is_watched)
            || settings.league_id.is_some_and(|league| league.0 == change.resource_id.0);
        in_scope
            && settings.kinds.contains(&change.kind)
            && seen.insert((change.kind, change.resource_id, change.number))
    });
    stretch.reverse();
    Ok(stretch)
}

/// Renders the body of a delivery. The actor must be of the webhook's club.
pub fn message(cx: &mut Cx, Claim { webhook, delivery }: &Claim) -> Result<WebhookMessage> {
    cx.assert_off_quick_lane();
    let mut stretch = changes::of_club(cx.db, webhook.club_id, Seq(delivery.first_change).before(), CHANGES_AT_ONCE)?;
    stretch.retain(|logged| logged.seq.0 <= delivery.last_change);
    let stretch = wanted(cx, webhook, stretch)?;
    let loaded = changed::load(cx.db, &stretch)?;
    // The receiver is often another's site, so it gets what a viewer would, and no personal details.
    let changes = access::as_club(cx, Action::Govern, |cx| {
        stretch.iter().filter_map(|logged| change_service::render(cx, logged, &loaded).transpose()).collect()
    })?;
    Ok(WebhookMessage { r#type: "changes", timestamp: delivery.created_at, data: Data { changes } })
}

/// Notes what came of a try, and gives up the claim.
pub fn record(cx: &mut Cx, claim: &Claim, attempt: Attempt) -> Result<()> {
    let Some((mut webhook, mut delivery)) = still_claimed(cx, claim)? else { return Ok(()) };
    if attempt.is_accepted() {
        delivery.status = DeliveryStatus::Delivered;
    } else if attempt.status == Some(410) {
        webhook.active = false;
    } else {
        let scheduled = RETRY_SECONDS.get(delivery.failures as usize).copied();
        match scheduled {
            Some(_) => delivery.failures += 1,
            None => delivery.status = DeliveryStatus::Failed,
        }
        // A receiver only lengthens the wait. A shorter one would use up the tries before it has recovered.
        let seconds = scheduled.max(attempt.retry_after.map(u64::from)).unwrap_or(0);
        webhook.retry_at = cx.now.plus(Duration::from_secs(seconds));
    }
    delivery.attempts.push(attempt);
    let surplus = delivery.attempts.len().saturating_sub(ATTEMPTS_KEPT);
    delivery.attempts.drain(..surplus);
    webhooks::save_delivery(cx.db, &delivery)?;
    Ok(webhooks::update(cx.db, &WebhookRow { claimed_until: cx.now, ..webhook })?)
}

/// Deletes some of the deliveries that have outlived their changes. Returns whether there were any.
pub fn forget_expired(cx: &mut Cx) -> Result<bool> {
    Ok(webhooks::delete_deliveries_before(cx.db, cx.now.minus(change_service::KEPT_FOR))?)
}
