//! A type for each kind of id, so that one cannot be passed for another.

use std::fmt;
use std::str::FromStr;

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Binary;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
        #[diesel(sql_type = Binary)]
        pub struct $name(pub Uuid);

        impl $name {
            /// Makes a new id. Ids made here sort by time of creation.
            #[allow(dead_code, reason = "some kinds of id are only ever made by clients")]
            pub fn fresh() -> $name {
                $name(Uuid::now_v7())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<$name, uuid::Error> {
                text.parse().map($name)
            }
        }
    )*};
}

ids! {
    /// The id of an adjustment.
    AdjustmentId,
    /// The id of a federation's branch.
    BranchId,
    /// The id of a club.
    ClubId,
    /// The id of a webhook's delivery.
    DeliveryId,
    /// The id of a tournament's entry.
    EntryId,
    /// A client's own id for a hand.
    HandId,
    /// The id of a key or token.
    KeyId,
    /// The id of a league.
    LeagueId,
    /// The id of a match.
    MatchId,
    /// The id of a player.
    PlayerId,
    /// The id of a resource of any kind.
    ResourceId,
    /// The id of one state of a hand in play.
    Stamp,
    /// The id of a tournament.
    TournamentId,
    /// The id of a webhook.
    WebhookId,
}
