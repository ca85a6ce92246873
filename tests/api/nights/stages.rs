//! The standings of each stage, of each group and of the whole equal a second computation, and absence never pays.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::counting::rank;
use super::facts::{Id, Night, Round};
use super::scores::Number;
use super::standings::{self, Part, Row};
use crate::support::Api;

/// An entry's row in one stage.
#[derive(Clone)]
pub struct Placed {
    pub row: Row,
    pub group: Option<usize>,
    /// The rank in the whole stage.
    pub rank: usize,
}

pub struct Stage {
    pub rows: Vec<Placed>,
    /// The entries that are in it. A knockout that goes on from the stage before has rows for the others too.
    pub members: BTreeSet<Id>,
    pub lowest_leads: bool,
    /// Whether the next stage's rows hold all that these do.
    pub is_continued: bool,
}

/// The tables of the stages that have begun.
pub struct Tables(pub Vec<Stage>);

pub fn entry_id(row: &Value) -> Id {
    row["entry_id"].as_str().unwrap().to_owned()
}

/// The entries of each group of a stage, as its rounds list them. There are none if it has no groups.
pub fn groups_of(night: &Night, stage: usize) -> Vec<BTreeSet<Id>> {
    let mut groups = Vec::<BTreeSet<Id>>::new();
    for round in night.rounds.iter().filter(|round| round.stage == stage) {
        groups.resize(groups.len().max(round.groups.len()), BTreeSet::new());
        groups.iter_mut().zip(&round.groups).for_each(|(all, listed)| all.extend(listed.iter().cloned()));
    }
    assert!(groups.iter().flatten().count() == BTreeSet::from_iter(groups.iter().flatten()).len(), "in two groups");
    groups
}

/// The rounds as far as they concern these entries. A group has no part in a round in which none of it was placed.
fn rounds_among<'a>(rounds: impl Iterator<Item = &'a Round>, own: &BTreeSet<Id>, is_group: bool) -> Vec<Round> {
    let share = |round: &Round| {
        let mut share = round.clone();
        share.tables = round.standing_tables().into_iter().filter(|it| own.contains(&it.entries[0])).cloned().collect();
        share.byes.retain(|entry| own.contains(entry));
        share.scores.retain(|it| own.contains(&it.entry_id));
        Some(share).filter(|share| !is_group || !share.placed().is_empty())
    };
    rounds.filter_map(share).collect()
}

impl Tables {
    pub fn new(api: &Api, night: &Night, live: bool) -> Tables {
        let of_stage = |stage| api.items(&format!("{}/standings?live={live}&stage={stage}", night.path));
        let by_stage = Vec::from_iter((1..=night.latest_stage()).map(of_stage));
        let shown = by_stage.concat();
        let mut tables = Tables(Vec::new());
        for stage in 1..=night.latest_stage() {
            // Someone who has qualified and stepped out is in a stage, though none of its rounds names them.
            let members = match stage {
                1 => night.entries.iter().map(|entry| entry.id.clone()).collect(),
                _ => by_stage[stage - 1].iter().map(entry_id).collect(),
            };
            tables.add(night, stage, members, |part| standings::rows(part, live, &shown));
        }
        tables
    }

    fn add(&mut self, night: &Night, stage: usize, members: BTreeSet<Id>, rows_of: impl Fn(&Part) -> Vec<Row>) {
        let is_extra = stage > night.planned_stages();
        let goes_on = is_extra && groups_of(night, stage - 1).is_empty();
        let first = stage - usize::from(goes_on);
        let mut settings = night.settings_of(stage);
        settings.regulations.count = if is_extra && !goes_on { Value::Null } else { settings.regulations.count };
        let carries = first > night.planned_stages() || night.stated(first)["carry"] == true;
        let before = self.0.get(first.wrapping_sub(2)).filter(|_| carries).into_iter().flat_map(|it| &it.rows);
        let carried = BTreeMap::from_iter(before.map(|it| (it.row.entry.clone(), it.row.score)));
        let mut everyone = members.clone();
        if goes_on {
            self.0[first - 1].is_continued = true;
            everyone.extend(self.0[first - 1].members.iter().cloned());
        }
        let rounds = || night.rounds.iter().filter(|round| (first..=stage).contains(&round.stage));
        assert!(rounds().flat_map(Round::placed).all(|it| everyone.contains(it)), "placed, and not in the stage");
        let mut groups = groups_of(night, stage);
        let numbered = groups.len();
        groups.push(everyone.into_iter().filter(|it| groups.iter().all(|group| !group.contains(it))).collect());
        let last = night.latest_stage().max(night.planned_stages());
        let mut rows = Vec::new();
        for (index, own) in groups.iter().enumerate() {
            let mut part = Night { rounds: rounds_among(rounds(), own, numbered > 0), ..night.clone() };
            part.tournament = settings.clone();
            part.entries.retain(|entry| own.contains(&entry.id));
            part.adjustments.retain(|it| (first..=stage).contains(&it.stage.min(last)));
            let group = (index < numbered).then_some(index + 1);
            let own_rows = rows_of(&Part { night: part, stage: first, carried: carried.clone() });
            rows.extend(own_rows.into_iter().map(|row| Placed { rank: row.place, row, group }));
        }
        if numbered > 0 {
            let keys = Vec::from_iter(rows.iter().map(|it| it.key(it.row.place)));
            rows.iter_mut().zip(&keys).for_each(|(row, key)| row.rank = rank(key, &keys));
        }
        let lowest_leads = night.rules().0 == cardroom::rules::Best::Lowest && settings.scoring["by"] == "total";
        self.0.push(Stage { rows, members, lowest_leads, is_continued: false });
    }

    /// An entry's rows, each with the number of its stage.
    pub fn rows_of(&self, entry: &Id) -> impl Iterator<Item = (usize, &Placed)> {
        (1..).zip(&self.0).filter_map(move |(number, it)| Some((number, it.row(entry)?)))
    }

    pub fn last_row(&self, entry: &Id) -> (usize, &Placed) {
        self.rows_of(entry).last().unwrap()
    }

    pub fn is_absent(&self, entry: &Id) -> bool {
        self.rows_of(entry).all(|(_, it)| it.row.absent)
    }

    pub fn rank(&self, entry: &Id) -> usize {
        let key = |entry: &Id| {
            let (stage, last) = self.last_row(entry);
            (!last.row.ranked, self.is_absent(entry), Reverse(stage), last.rank)
        };
        rank(key(entry), self.0[0].members.iter().map(key))
    }
}

impl Stage {
    pub fn row(&self, entry: &Id) -> Option<&Placed> {
        self.rows.iter().find(|it| it.row.entry == *entry)
    }
}

impl Placed {
    /// What orders the rows of several groups, given this one's place in its own.
    pub fn key(&self, place: usize) -> ([bool; 4], usize, Vec<Number>) {
        let Row { ranked, absent, qualified, ref across, .. } = self.row;
        ([!ranked, absent, !qualified, self.group.is_none()], place, across.clone())
    }
}

pub fn check(api: &Api, night: &Night, tables: &Tables, live: bool) {
    let standings = |query: String| api.items(&format!("{}/standings?live={live}{query}", night.path));
    let shown = standings(String::new());
    assert_eq!(shown.len(), night.entries.len());
    assert!(shown.is_sorted_by_key(|row| row["rank"].as_u64()));
    for row in &shown {
        let entry = &entry_id(row);
        let (_, last) = tables.last_row(entry);
        last.row.check(row);
        let reached = tables.0.iter().rposition(|stage| stage.members.contains(entry)).unwrap() + 1;
        let expected = json!([tables.rank(entry), tables.is_absent(entry), reached, last.group]);
        assert_eq!(json!([row["rank"], row["absent"], row["stage"], row["group"]]), expected, "{row}");
    }
    for (number, stage) in (1..).zip(&tables.0).take(night.planned_stages()) {
        for group in BTreeSet::from_iter(stage.rows.iter().map(|it| it.group)) {
            let shown =
                standings(format!("&stage={number}{}", group.map_or(String::new(), |it| format!("&group={it}"))));
            assert_eq!(shown.len(), stage.rows.iter().filter(|it| group.is_none() || it.group == group).count());
            for row in &shown {
                let own = stage.row(&entry_id(row)).unwrap();
                own.row.check(row);
                assert_eq!(row["rank"], if group.is_some() { own.row.place } else { own.rank }, "{row}");
            }
            if group.is_some() || stage.rows.iter().all(|it| it.group.is_none()) {
                check_absence_never_pays(&shown, stage.lowest_leads);
            }
        }
    }
    if tables.0.len() == 2 && tables.0[0].is_continued {
        check_absence_never_pays(&shown, tables.0[0].lowest_leads);
    }
}

/// This reads the answer alone, so it also guards against a mistake that both computations share.
fn check_absence_never_pays(rows: &[Value], lowest_leads: bool) {
    let rounds = |row: &Value| row["rounds"].as_array().unwrap().clone();
    let all = Vec::from_iter(rows.iter().flat_map(rounds));
    for forfeit in all.iter().filter(|it| it["kind"] == "forfeit") {
        for played in all.iter().filter(|it| it["kind"] == "match" && it["round"] == forfeit["round"]) {
            let lead = forfeit["score"].as_f64().unwrap() - played["score"].as_f64().unwrap();
            assert!(if lowest_leads { lead >= 0.0 } else { lead <= 0.0 }, "{forfeit} outscores {played}");
        }
    }
    let never_played = |row: &&Value| rounds(row).iter().all(|it| it["kind"] == "forfeit" || it["kind"] == "missed");
    for absent in rows.iter().filter(never_played) {
        for other in rows.iter().filter(|row| !never_played(row) && row["ranked"] == true) {
            assert!(absent["rank"].as_u64() > other["rank"].as_u64(), "{absent} never played, and is not last");
        }
    }
}
