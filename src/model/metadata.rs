//! What an app keeps beside a player or a match.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::Json;

/// An object of an app's own, which is stored and given back unread. It has at most 2,048 bytes and 8 levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
#[schema(value_type = std::collections::HashMap<String, serde_json::Value>, example = json!({"colour": "green"}))]
pub struct Metadata(pub Json);
