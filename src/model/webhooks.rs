//! A webhook's settings, and how its deliveries went.

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ChangeKind, LeagueId, Time, TournamentId};

/// Where a webhook goes, and what it tells of.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct WebhookSettings {
    #[schema(example = "https://league.example/cardroom")]
    pub url: String,
    pub kinds: Vec<ChangeKind>,
    /// If set, the webhook tells only of what happens in this tournament.
    pub tournament_id: Option<TournamentId>,
    /// If set, the webhook tells only of what happens in this league and its tournaments.
    pub league_id: Option<LeagueId>,
}

/// A `failed` delivery has used up its tries, and is sent again only when asked.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::AsRefStr, strum::EnumString, AsExpression, FromSqlRow,
)]
#[diesel(sql_type = Text)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum DeliveryStatus {
    Pending,
    Delivered,
    Failed,
}

/// One try at a delivery.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Attempt {
    pub at: Time,
    /// The HTTP status of the receiver's answer, if there was one.
    #[schema(example = 204)]
    pub status: Option<u16>,
    /// Why the receiver gave no answer.
    pub error: Option<String>,
    /// The seconds that the receiver's `Retry-After` asked to wait, up to a day.
    #[serde(default)]
    pub retry_after: Option<u32>,
}

impl Attempt {
    pub fn is_accepted(&self) -> bool {
        matches!(self.status, Some(200..300))
    }
}

/// A secret that has been replaced, and signs beside the new one for a while.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OldSecret {
    pub secret: Vec<u8>,
    pub until: Time,
}
