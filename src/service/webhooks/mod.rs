//! Webhooks, signed as in the Standard Webhooks specification.
//!
//! Their outbox is the change log, which every write appends to in its own transaction.

mod address;
mod outbox;
mod places;
mod secrets;
mod sender;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::address::{AllowedNetworks, network};
pub use self::outbox::{WebhookMessage, forget_expired};
use self::secrets::SecretChange;
pub use self::sender::{deliver, send_test};
use super::etag::Precondition;
use super::paging::{Page, Paging};
use super::{Action, Code, Cx, Error, Result, access, clubs, input};
use crate::model::{
    Attempt, ChangeKind, DeliveryId, DeliveryStatus, LeagueId, Time, TournamentId, WebhookId, WebhookSettings,
};
use crate::store::webhooks::{self, DeliveryRow, WebhookRow};
use crate::store::{Lock, Stored, changes};

const MAX_WEBHOOKS: usize = 20;

/// The kinds of change that can move a leaderboard of finished matches.
const DEFAULT_KINDS: [ChangeKind; 7] = {
    use ChangeKind::*;
    [Adjustment, Entry, League, Match, Player, Round, Tournament]
};

/// An address that is told of the club's changes.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Webhook {
    pub id: WebhookId,
    #[serde(flatten)]
    pub settings: WebhookSettings,
    /// Whether deliveries are sent. While they are not, changes wait. A receiver's 410 turns the webhook off.
    pub active: bool,
    pub created_at: Time,
    /// The secret that verifies deliveries. It is shown once, when it is made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
}

impl From<WebhookRow> for Webhook {
    fn from(row: WebhookRow) -> Webhook {
        Webhook { id: row.id, settings: row.settings.0, active: row.active, created_at: row.created_at, secret: None }
    }
}

/// A webhook to create. It is told of what happens from now on.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhook {
    pub id: Option<WebhookId>,
    /// A public address, unless the operator allows others.
    #[schema(example = "https://league.example/cardroom", max_length = 2000)]
    pub url: String,
    /// The kinds of change to send, by default all that can move final standings. Add `hand` for live standings. Keys
    /// and tokens are never sent.
    pub kinds: Option<Vec<ChangeKind>>,
    /// A tournament that limits the webhook to what happens in it, and to changes to players.
    pub tournament_id: Option<TournamentId>,
    /// A league that limits the webhook to what happens in it and its tournaments, and to changes to players.
    pub league_id: Option<LeagueId>,
}

/// What to change in a webhook. Any change has a waiting delivery tried at once.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookChange {
    #[schema(example = "https://league.example/cardroom", max_length = 2000)]
    pub url: Option<String>,
    pub kinds: Option<Vec<ChangeKind>>,
    pub active: Option<bool>,
}

/// One message to a webhook, with what came of it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Delivery {
    /// The delivery's `webhook-id`, which is the same on every try.
    pub id: DeliveryId,
    pub webhook_id: WebhookId,
    pub status: DeliveryStatus,
    pub created_at: Time,
    /// The last 20 attempts, oldest first.
    pub attempts: Vec<Attempt>,
}

impl From<DeliveryRow> for Delivery {
    fn from(DeliveryRow { id, webhook_id, status, created_at, attempts, .. }: DeliveryRow) -> Delivery {
        Delivery { id, webhook_id, status, created_at, attempts: attempts.0 }
    }
}

fn checked_kinds(kinds: Vec<ChangeKind>) -> Result<Vec<ChangeKind>> {
    let secret = kinds.iter().position(|kind| matches!(kind, ChangeKind::Key | ChangeKind::Token));
    match secret.or(input::first_repeat(&kinds)) {
        None if !kinds.is_empty() => Ok(kinds),
        index => {
            Err(Error::invalid(index.map_or("/kinds".to_owned(), |it| format!("/kinds/{it}")), say!("webhook-kinds")))
        }
    }
}

pub fn create(cx: &mut Cx, new: NewWebhook, networks: &AllowedNetworks) -> Result<Webhook> {
    access::admit(cx, Action::Govern)?;
    let club_id = clubs::lock(cx)?;
    if let Some(id) = new.tournament_id {
        access::tournament_row(cx, id, Action::Organise, Lock::None).map_err(|error| error.at("/tournament_id"))?;
    }
    if let Some(id) = new.league_id {
        access::league_row(cx, id, Action::Organise, Lock::None).map_err(|error| error.at("/league_id"))?;
    }
    if webhooks::list(cx.db, club_id, WebhookId::default(), MAX_WEBHOOKS as i64)?.len() >= MAX_WEBHOOKS {
        return Err(Code::TOO_LARGE.because(say!("too-many-webhooks", most = MAX_WEBHOOKS)));
    }
    let (secret, shown) = secrets::fresh()?;
    let row = WebhookRow {
        id: new.id.unwrap_or_else(WebhookId::fresh),
        club_id,
        secret,
        active: true,
        gathered: changes::bounds(cx.db)?.1.0,
        claimed_until: cx.now,
        retry_at: cx.now,
        created_at: cx.now,
        settings: Stored(WebhookSettings {
            url: networks.checked_url(&new.url)?,
            kinds: checked_kinds(new.kinds.unwrap_or(DEFAULT_KINDS.to_vec()))?,
            tournament_id: new.tournament_id,
            league_id: new.league_id,
        }),
        old_secrets: Stored::default(),
    };
    input::id_is_free(webhooks::insert(cx.db, &row)?)?;
    Ok(Webhook { secret: Some(shown), ..row.into() })
}

pub fn list(cx: &mut Cx, paging: &Paging) -> Result<Page<Webhook>> {
    let club = access::club(cx, Action::Govern)?;
    let rows = webhooks::list(cx.db, club, paging.from()?, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, row.into()))))
}

pub fn get(cx: &mut Cx, id: WebhookId) -> Result<Webhook> {
    own(cx, id, Lock::None, &Precondition::NONE).map(Webhook::from)
}

pub fn change(
    cx: &mut Cx,
    id: WebhookId,
    change: WebhookChange,
    networks: &AllowedNetworks,
    if_match: &Precondition,
) -> Result<Webhook> {
    let mut row = own(cx, id, Lock::Exclusive, if_match)?;
    if let Some(url) = change.url {
        row.settings.url = networks.checked_url(&url)?;
    }
    if let Some(kinds) = change.kinds {
        row.settings.kinds = checked_kinds(kinds)?;
    }
    row.active = change.active.unwrap_or(row.active);
    row.retry_at = cx.now;
    webhooks::update(cx.db, &row)?;
    Ok(row.into())
}

/// Gives a webhook a new secret, which the answer shows once.
pub fn change_secret(cx: &mut Cx, id: WebhookId, change: SecretChange, if_match: &Precondition) -> Result<Webhook> {
    let mut row = own(cx, id, Lock::Exclusive, if_match)?;
    let shown = secrets::replace(&mut row, change, cx.now)?;
    webhooks::update(cx.db, &row)?;
    Ok(Webhook { secret: Some(shown), ..row.into() })
}

pub fn delete(cx: &mut Cx, id: WebhookId, if_match: &Precondition) -> Result<()> {
    let row = own(cx, id, Lock::Exclusive, if_match)?;
    Ok(webhooks::delete(cx.db, &row)?)
}

/// Lists a webhook's deliveries, the newest first.
pub fn deliveries(cx: &mut Cx, id: WebhookId, paging: &Paging) -> Result<Page<Delivery>> {
    own(cx, id, Lock::None, &Precondition::NONE)?;
    let from = if paging.cursor.is_some() { paging.from()? } else { DeliveryId(uuid::Uuid::max()) };
    let rows = webhooks::list_deliveries(cx.db, id, from, paging.rows())?;
    Ok(paging.fill(rows.into_iter().map(|row| (row.id, row.into()))))
}

/// Has a delivery sent at once, whatever came of it before.
pub fn send_again(cx: &mut Cx, id: WebhookId, delivery: DeliveryId) -> Result<Delivery> {
    let webhook = own(cx, id, Lock::Exclusive, &Precondition::NONE)?;
    let row = webhooks::find_delivery(cx.db, id, delivery)?.ok_or_else(|| Error::no_such("delivery"))?;
    let row = DeliveryRow { status: DeliveryStatus::Pending, failures: 0, ..row };
    webhooks::save_delivery(cx.db, &row)?;
    webhooks::update(cx.db, &WebhookRow { retry_at: cx.now, ..webhook })?;
    Ok(row.into())
}

fn own(cx: &mut Cx, id: WebhookId, lock: Lock, if_match: &Precondition) -> Result<WebhookRow> {
    let row = access::webhook_row(cx, id, lock)?;
    if_match.check_view(&Webhook::from(row.clone())).map(|()| row)
}
