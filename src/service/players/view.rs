//! A player as each reader sees them.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{BranchId, MemberNumber, Membership, Metadata, PlayerId, PlayerProfile, Time};
use crate::service::{Action, Cx, access};
use crate::store::players::PlayerRow;

/// A person who plays at the club.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    #[schema(example = "Anna")]
    pub name: String,
    pub branch_id: Option<BranchId>,
    /// Whether the public, and players at other tables, see only the initials.
    pub hidden: bool,
    /// Whether the player is a guest, and not a member.
    pub guest: bool,
    /// Whether the player signed up without a key. A merge then revokes their links, unless it keeps them.
    pub self_made: bool,
    /// It is false for a self-made player until an organiser accepts or merges them.
    pub accepted: bool,
    pub created_at: Time,
    #[serde(flatten)]
    #[schema(value_type = PersonalDetails, inline)]
    pub details: Option<PersonalDetails>,
}

/// What only the player and their own organisers get.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct PersonalDetails {
    /// Other spellings that an import takes for this player, if there are any. A merge adds the duplicate's name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub aliases: Vec<String>,
    /// The year of birth, for categories such as juniors. Like `aliases`, `tags`, `number`, `external_id` and
    /// `metadata`, it is present only for the player and their own organisers.
    #[schema(example = 2008)]
    pub born: Option<u32>,
    /// Words that put the player in categories.
    #[schema(required = false)]
    pub tags: Vec<String>,
    pub number: Option<MemberNumber>,
    /// The player's id in another system.
    pub external_id: Option<String>,
    pub metadata: Option<Metadata>,
}

impl Player {
    pub(in crate::service) fn new(cx: &Cx, row: PlayerRow) -> Player {
        let PlayerProfile { born, tags, number, external_id, metadata } = row.profile.0;
        let details = PersonalDetails { aliases: row.other_names.0.aliases, born, tags, number, external_id, metadata };
        Player {
            id: row.id,
            name: row.name,
            branch_id: row.branch_id,
            hidden: row.hidden,
            guest: row.membership == Membership::Guest,
            self_made: row.self_made,
            accepted: row.membership != Membership::Applicant,
            created_at: row.created_at,
            details: access::allows_on_player(cx, Action::ReadDetails, row.id, row.branch_id).then_some(details),
        }
    }
}
