//! Webhooks and their deliveries.

use diesel::dsl::exists;
use diesel::prelude::*;

use super::schema::{changes, deliveries, webhooks};
use super::{Db, Lock, Result, Stored};
use crate::model::{Attempt, ClubId, DeliveryId, DeliveryStatus, OldSecret, Time, WebhookId, WebhookSettings};

#[derive(Clone, Debug, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = webhooks)]
pub struct WebhookRow {
    pub id: WebhookId,
    pub club_id: ClubId,
    /// The secret that signs deliveries. It is not hashed, since signing needs it.
    pub secret: Vec<u8>,
    pub active: bool,
    /// The last change of the log that has been put in a delivery or passed over.
    pub gathered: i64,
    /// The time until which one instance is sending, and no other may.
    pub claimed_until: Time,
    pub retry_at: Time,
    pub created_at: Time,
    pub settings: Stored<WebhookSettings>,
    pub old_secrets: Stored<Vec<OldSecret>>,
}

#[derive(Clone, Debug, Queryable, Insertable, AsChangeset)]
#[diesel(table_name = deliveries)]
pub struct DeliveryRow {
    pub id: DeliveryId,
    pub webhook_id: WebhookId,
    pub status: DeliveryStatus,
    /// The first of the delivery's changes in the log. A delivery only refers to its changes, so that it holds no name
    /// that a player may have removed.
    pub first_change: i64,
    pub last_change: i64,
    /// How many tries have failed since the delivery last became pending.
    pub failures: i32,
    pub created_at: Time,
    pub attempts: Stored<Vec<Attempt>>,
}

/// Inserts the row, and returns false if its id is taken.
pub fn insert(db: &mut Db, row: &WebhookRow) -> Result<bool> {
    Ok(execute!(db, |c| diesel::insert_into(webhooks::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
}

/// Finds a webhook of any club, since the sender serves them all. Any other caller checks `club_id`.
pub fn find(db: &mut Db, id: WebhookId, lock: Lock) -> Result<Option<WebhookRow>> {
    Ok(load_locked!(db, lock, webhooks::table.find(id))?.pop())
}

pub fn list(db: &mut Db, club: ClubId, from: WebhookId, limit: i64) -> Result<Vec<WebhookRow>> {
    let wanted = webhooks::club_id.eq(club).and(webhooks::id.ge(from));
    query!(db, |c| webhooks::table.filter(wanted).order(webhooks::id).limit(limit).load(c))
}

/// Returns the webhooks that nobody is sending and that have something to send, the longest idle first.
pub fn due(db: &mut Db, now: Time) -> Result<Vec<(ClubId, WebhookId)>> {
    let news = changes::table.filter(changes::club_id.eq(webhooks::club_id).and(changes::seq.gt(webhooks::gathered)));
    let own = deliveries::webhook_id.eq(webhooks::id);
    let pending = deliveries::table.filter(own.and(deliveries::status.eq(DeliveryStatus::Pending)));
    query!(db, |c| webhooks::table
        .filter(webhooks::active.and(webhooks::claimed_until.le(now)).and(webhooks::retry_at.le(now)))
        .filter(exists(news).or(exists(pending)))
        .order(webhooks::claimed_until)
        .select((webhooks::club_id, webhooks::id))
        .load(c))
}

pub fn update(db: &mut Db, row: &WebhookRow) -> Result<()> {
    execute!(db, |c| diesel::update(webhooks::table.find(row.id)).set(row).execute(c)).map(drop)
}

pub fn delete(db: &mut Db, row: &WebhookRow) -> Result<()> {
    execute!(db, |c| diesel::delete(webhooks::table.find(row.id)).execute(c)).map(drop)
}

pub fn save_delivery(db: &mut Db, row: &DeliveryRow) -> Result<()> {
    let insert = diesel::insert_into(deliveries::table).values(row);
    execute!(db, |c| insert.on_conflict(deliveries::id).do_update().set(row).execute(c)).map(drop)
}

pub fn find_delivery(db: &mut Db, webhook: WebhookId, id: DeliveryId) -> Result<Option<DeliveryRow>> {
    query!(db, |c| deliveries::table.find(id).filter(deliveries::webhook_id.eq(webhook)).get_result(c).optional())
}

/// Returns the pending delivery with the earliest changes.
pub fn oldest_pending(db: &mut Db, webhook: WebhookId) -> Result<Option<DeliveryRow>> {
    let wanted = deliveries::webhook_id.eq(webhook).and(deliveries::status.eq(DeliveryStatus::Pending));
    query!(db, |c| deliveries::table.filter(wanted).order(deliveries::first_change).first(c).optional())
}

/// Returns a webhook's deliveries from `from` back, the newest first.
pub fn list_deliveries(db: &mut Db, webhook: WebhookId, from: DeliveryId, limit: i64) -> Result<Vec<DeliveryRow>> {
    let wanted = deliveries::webhook_id.eq(webhook).and(deliveries::id.le(from));
    query!(db, |c| deliveries::table.filter(wanted).order(deliveries::id.desc()).limit(limit).load(c))
}

/// Deletes some of the deliveries from before `time`. Returns whether there were any.
pub fn delete_deliveries_before(db: &mut Db, time: Time) -> Result<bool> {
    let expired = deliveries::table.filter(deliveries::created_at.lt(time)).select(deliveries::id);
    let some: Vec<DeliveryId> = query!(db, |c| expired.limit(super::EXPIRED_AT_ONCE).load(c))?;
    Ok(execute!(db, |c| diesel::delete(deliveries::table.filter(deliveries::id.eq_any(&some))).execute(c))? > 0)
}
