//! The response that is kept for a repeated request.

use serde::{Deserialize, Serialize};

use crate::rules::Json;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredResponse {
    pub status: u16,
    pub location: Option<String>,
    pub tag: Option<String>,
    pub body: Option<Json>,
}
