//! Parts of a field that are also ranked among themselves, such as juniors.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The players who meet all of the conditions that are given. A pair belongs if both do.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Category {
    #[schema(example = "Juniors", min_length = 1, max_length = 200)]
    pub name: String,
    /// The earliest year of birth.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 2006, minimum = 1850, maximum = 2200)]
    pub born_from: Option<u32>,
    /// The latest year of birth.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1850, maximum = 2200)]
    pub born_to: Option<u32>,
    /// One of the player's `tags`, in any case.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(min_length = 1, max_length = 50)]
    pub tag: Option<String>,
}

impl Category {
    /// Returns whether a player belongs. One whose year of birth is unknown is in no category that asks for it.
    ///
    /// ```
    /// use cardroom_core::tournament::category::Category;
    ///
    /// let juniors: Category = serde_json::from_str(r#"{"name": "Juniors", "born_from": 2006}"#)?;
    /// assert!(juniors.admits(Some(2006), |_| false));
    /// assert!(!juniors.admits(None, |_| true));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn admits(&self, born: Option<u32>, has_tag: impl FnOnce(&str) -> bool) -> bool {
        self.born_from.is_none_or(|from| born.is_some_and(|born| born >= from))
            && self.born_to.is_none_or(|to| born.is_some_and(|born| born <= to))
            && self.tag.as_deref().is_none_or(has_tag)
    }
}
