//! The one way to count, written out from `docs/regulations.md`, and the ranking of rows by their keys.

use serde_json::Value;

use super::scores::{Number, whole};

#[derive(Clone, Copy)]
pub struct Item {
    /// The result, times its weight.
    pub value: Number,
    pub weight: Number,
    pub is_played: bool,
}

impl Item {
    pub fn new(value: Number, is_played: bool) -> Item {
        Item { value, weight: whole(1), is_played }
    }
}

pub struct Counted {
    pub score: Number,
    pub dropped: Vec<bool>,
    pub qualified: bool,
}

/// What a figure is multiplied by, so that the lower is the better.
pub fn sign(lowest_leads: bool) -> Number {
    if lowest_leads { whole(1) } else { -whole(1) }
}

/// A figure that may be missing, as part of a key. A missing one is the worst.
pub fn or_last(value: Option<Number>, lowest_leads: bool) -> [Number; 2] {
    [whole(usize::from(value.is_none())), value.unwrap_or_default() * sign(lowest_leads)]
}

/// The rank of a key among all, of which the lower is the better.
pub fn rank<K: PartialOrd>(own: K, all: impl IntoIterator<Item = K>) -> usize {
    1 + all.into_iter().filter(|other| *other < own).count()
}

pub fn count(count: &Value, items: &[Item], lowest_leads: bool) -> Counted {
    let number = |name: &str| count[name].as_u64().map(|it| it as usize);
    let mut kept = Vec::from_iter(0..items.len());
    // Of equal results `max_by_key` takes the last, which is the one to drop.
    let mut drop_one = |direction: Number, leaving: usize| {
        let at = (0..kept.len()).max_by_key(|&at| items[kept[at]].value * direction).filter(|_| kept.len() > leaving);
        at.map(|at| kept.remove(at))
    };
    let worst = sign(lowest_leads);
    (0..number("drop_worst").unwrap_or(0)).for_each(|_| _ = drop_one(worst, 1));
    (0..number("drop_best").unwrap_or(0)).for_each(|_| _ = drop_one(-worst, 1));
    while drop_one(worst, number("best").unwrap_or(usize::MAX)).is_some() {}
    let sum: Number = kept.iter().map(|&at| items[at].value).sum();
    let weight: Number = kept.iter().map(|&at| items[at].weight).sum();
    Counted {
        score: if count["by"] == "mean" && !kept.is_empty() { sum / weight } else { sum },
        dropped: (0..items.len()).map(|at| !kept.contains(&at)).collect(),
        qualified: items.iter().filter(|it| it.is_played).count() >= number("minimum").unwrap_or(0),
    }
}
