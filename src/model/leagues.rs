//! How a league counts.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::tournament::Score;
use crate::tournament::category::Category;
use crate::tournament::season::Season;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "StoredLeagueSettings")]
pub struct LeagueSettings {
    #[serde(flatten)]
    pub season: Season,
    pub categories: Vec<Category>,
    pub name_tournaments: bool,
}

/// The settings as any release stored them. The first had `best` in place of a count.
#[derive(Deserialize)]
struct StoredLeagueSettings {
    #[serde(flatten)]
    season: Season,
    #[serde(default)]
    categories: Vec<Category>,
    #[serde(default)]
    name_tournaments: bool,
    best: Option<u32>,
}

impl From<StoredLeagueSettings> for LeagueSettings {
    fn from(stored: StoredLeagueSettings) -> LeagueSettings {
        let StoredLeagueSettings { mut season, categories, name_tournaments, best } = stored;
        season.count.best = season.count.best.or(best);
        LeagueSettings { season, categories, name_tournaments }
    }
}

/// How one tournament counts in a league.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = LeagueTerms)]
pub struct Terms {
    /// What the tournament's results are multiplied by: more than 0, and at most 1,000. The default is 1.
    #[schema(example = 2)]
    pub weight: Option<Score>,
    /// What each rank in the tournament earns, in place of the league's `points`.
    #[schema(min_items = 1, max_items = 10000)]
    pub points: Option<Vec<Score>>,
}
