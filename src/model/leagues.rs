//! How a league counts.

use serde::{Deserialize, Serialize};

use crate::tournament::Score;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LeagueSettings {
    pub points: Option<Vec<Score>>,
    pub best: Option<u32>,
}
