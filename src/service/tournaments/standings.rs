//! A tournament's standings, cached until its results change.

use std::ops::Deref;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Serialize, Serializer};
use utoipa::ToSchema;

use super::adjustments::Adjustment;
use super::team_standings::{self, TeamStanding};
use crate::model::{BranchId, ClubId, EntryId, EntryStatus, TournamentId};
use crate::service::access::Sight;
use crate::service::cache::{self, Cacheable};
use crate::service::competition::ranking::{self, Wanted};
use crate::service::competition::snapshot::Snapshot;
use crate::service::paging::Ranked;
use crate::service::players::{Names, PlayerName};
use crate::service::{Code, Cx, Result, access, branches, regulations};
use crate::store::Lane;
use crate::store::versions::{self, Topic};
use crate::tournament::category::Category;
use crate::tournament::stages::Placed;
use crate::tournament::standings::{CountedRound, Criterion};
use crate::tournament::{Score, among_themselves};

pub struct Standings {
    /// Every entry, by the stage that it reached.
    ranked: Ranked<Standing>,
    /// The rows of each stage that has begun. It is empty while there is only one, which is then the whole.
    stages: Vec<Vec<Standing>>,
    pub teams: Ranked<TeamStanding>,
    /// The number of groups in each stage of the settings, whether or not it has begun.
    planned_groups: Vec<usize>,
    categories: Vec<Category>,
    /// What live standings were computed from. The rebuild that replaces them takes it.
    basis: Mutex<Option<Basis>>,
}

impl Deref for Standings {
    type Target = Ranked<Standing>;

    fn deref(&self) -> &Ranked<Standing> {
        &self.ranked
    }
}

/// An entry's row in the standings, with all that is needed to check it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Standing {
    /// The entry's rank, from 1. Entries that no tie-break parts share a rank: 1, 2, 2, 4.
    #[schema(example = 1)]
    pub rank: u32,
    pub entry_id: EntryId,
    pub players: Vec<PlayerName>,
    /// The entry's own name, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<String>,
    pub status: EntryStatus,
    /// Whether the entry competes. A host who only fills a table is listed last.
    pub ranked: bool,
    /// The number of the last stage that the entry is in, from 1. The rest of the row is about that stage.
    #[schema(example = 1)]
    pub stage: usize,
    /// The number of the entry's group, from 1, or null if the stage has none.
    pub group: Option<usize>,
    /// The entry's rank in its group, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group_rank: Option<u32>,
    /// The entry's rank among all, in the standings of a category or a branch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overall_rank: Option<u32>,
    /// The indexes of the categories that the entry is in.
    #[serde(skip)]
    pub categories: Vec<usize>,
    /// What the entry's rounds count as, with what it `carried` and its adjustments.
    pub score: Score,
    /// The score on which the entry started the stage, if that carries scores.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub carried: Option<Score>,
    /// Whether the entry has played as many rounds as the count's `minimum`. If not, it ranks below all that have.
    pub qualified: bool,
    /// How many matches the entry has played.
    pub played: u32,
    /// The value of each tie-break, in the tournament's order.
    #[serde(serialize_with = "as_object")]
    #[schema(value_type = std::collections::BTreeMap<String, TiebreakValue>)]
    pub tiebreaks: Vec<(Criterion, Option<Score>)>,
    /// Whether the entry missed or forfeited every round, and so ranks below all others.
    pub absent: bool,
    /// The number of the last knockout round that the entry was in.
    pub reached: Option<u32>,
    pub rounds: Vec<CountedRound>,
    pub adjustments: Vec<Adjustment>,
}

/// The value of a tie-break. It is null only for the `best_match` or `last_round` of an entry that has no such result.
#[derive(ToSchema)]
#[allow(dead_code, reason = "it only describes")]
struct TiebreakValue(Option<f64>);

fn as_object<S: Serializer>(values: &[(Criterion, Option<Score>)], out: S) -> std::result::Result<S::Ok, S::Error> {
    out.collect_map(values.iter().map(|(tiebreak, value)| (tiebreak.name(), value)))
}

impl Cacheable for Standings {
    /// The tournament, whether open matches count, and whose names are shown.
    type Key = (TournamentId, bool, Sight);
    const MEBIBYTES: u64 = 32;
    const LANE: Lane = Lane::Standings;

    fn bytes(&self) -> usize {
        let teams = self.teams.rows.iter().map(|team| 160 * (1 + team.members.len() + team.vacancies.len()));
        let rows = self.stages.iter().chain([&self.rows]).map(|rows| bytes_of(rows));
        rows.chain(teams).sum::<usize>() + self.basis.lock().as_ref().map_or(0, |basis| basis.snapshot.bytes())
    }
}

fn bytes_of(rows: &[Standing]) -> usize {
    let parts = |row: &Standing| row.players.len() + row.tiebreaks.len() + row.rounds.len() + row.adjustments.len();
    // The first hundred rows count three times, to allow for the rendered first page.
    let bytes = |(index, row)| (size_of::<Standing>() + 64 * parts(row)) * if index < 100 { 3 } else { 1 };
    rows.iter().enumerate().map(bytes).sum()
}

/// What live standings were computed from, so that the next hand costs the loading of open rounds only.
struct Basis {
    /// The versions of the club's names and of the tournament's results.
    versions: [i64; 2],
    snapshot: Snapshot,
    names: Names,
}

/// Returns the versions of the club's names, of the tournament's results and, with `live`, of its open sheets.
fn versions_of(cx: &mut Cx, club: ClubId, id: TournamentId, live: bool) -> Result<Vec<i64>> {
    let mut all = vec![versions::get(cx.db, &Topic::Names(club))?, versions::get(cx.db, &Topic::Results(id))?];
    all.extend(live.then(|| versions::of_open_sheets(cx.db, id)).transpose()?);
    Ok(all)
}

/// Returns the standings from finished matches and, with `live`, from open ones too as they stand.
pub fn get(cx: &mut Cx, id: TournamentId, live: bool) -> Result<Arc<Standings>> {
    let club = access::tournament_club(cx, id)?;
    let all = versions_of(cx, club, id, live)?;
    let versions = [all[0], all[1]];
    cache::get::<Standings>(cx, (id, live, access::sight(cx, club)), all, |cx, stale| {
        let basis = match stale.and_then(|it| it.basis.lock().take()).filter(|it| it.versions == versions) {
            Some(mut basis) => basis.snapshot.reload_open_rounds(cx).map(|()| basis)?,
            None => {
                let tournament = access::visible_tournament(cx, id)?;
                let mut snapshot = Snapshot::load(cx, &tournament, tournament.rounds_seated)?;
                snapshot.drop_waiting();
                let names = snapshot.names(cx)?;
                snapshot.withhold_hidden(&names);
                Basis { versions, names, snapshot }
            }
        };
        let standings = basis.rank(live);
        *standings.basis.lock() = Some(basis).filter(|_| live);
        Ok(standings)
    })
}

impl Basis {
    fn rank(&self, live: bool) -> Standings {
        let settings = &self.snapshot.tournament.settings;
        let tables = ranking::rank(&self.snapshot, Wanted { live, sums: false });
        let teams = Ranked::new(team_standings::rows(&self.snapshot, &self.names, &tables));
        let rows = |rows: Vec<Placed>| Vec::from_iter(rows.into_iter().map(|row| self.row(row)));
        let mut stages = Vec::from_iter(tables.stages.into_iter().map(|table| rows(table.rows)));
        let overall = match stages.len() {
            1 => stages.remove(0),
            _ => {
                let all = tables.overall.iter();
                all.map(|it| Standing { rank: it.rank, absent: it.absent, ..stages[it.table][it.row].clone() })
                    .collect()
            }
        };
        Standings {
            ranked: Ranked::new(overall),
            stages,
            teams,
            planned_groups: settings.all_rules().iter().map(|rules| rules.groups).collect(),
            categories: settings.categories.clone(),
            basis: Mutex::default(),
        }
    }

    fn row(&self, Placed { standing: row, stage, group, place, .. }: Placed) -> Standing {
        let Basis { snapshot, names, .. } = self;
        let entry = &snapshot.entries[row.entry];
        Standing {
            rank: row.rank,
            entry_id: entry.id,
            players: names.of(&entry.players),
            name: entry.profile.name.clone(),
            team: entry.profile.team.clone(),
            status: entry.status,
            ranked: row.ranked,
            stage: stage + 1,
            group: group.map(|index| index + 1),
            group_rank: group.map(|_| place),
            overall_rank: None,
            categories: names.categories(&entry.players, &snapshot.tournament.settings.categories),
            score: row.score,
            carried: row.carried,
            qualified: row.qualified,
            played: row.played,
            tiebreaks: row.tiebreaks,
            absent: row.absent,
            reached: row.reached,
            rounds: row.rounds,
            adjustments: row.adjustments.iter().map(|&index| snapshot.adjustments[index].clone().into()).collect(),
        }
    }
}

/// A part of the standings. Stages and groups are numbered from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Filter {
    pub stage: Option<usize>,
    pub group: Option<usize>,
    pub category: Option<String>,
    /// The branch of one of the entry's players.
    pub branch: Option<BranchId>,
}

impl Standings {
    /// Returns how many stages have begun, or 1 before the first has.
    pub fn stages_begun(&self) -> usize {
        self.stages.len().max(1)
    }

    /// Returns the rows of the stage with this number, which are none before it has begun.
    pub fn of_stage(&self, stage: usize) -> impl Iterator<Item = &Standing> {
        let rows = if self.stages.is_empty() { Some(&self.rows) } else { self.stages.get(stage.wrapping_sub(1)) };
        rows.into_iter().flatten().filter(move |row| row.stage == stage)
    }

    /// Returns the rows that a filter leaves, ranked among themselves.
    pub fn select(&self, filter: &Filter) -> Result<Vec<Standing>> {
        let within = |value: usize, name: &'static str, most: usize| match (1..=most).contains(&value) {
            true => Ok(()),
            false => Err(Code::INVALID.because(say!("out-of-range", name = name, least = 1, most = most))),
        };
        let with_groups = || (1..=self.stages_begun()).rfind(|&it| self.of_stage(it).any(|row| row.group.is_some()));
        let mut rows = match filter.stage.or(filter.group.map(|_| with_groups().unwrap_or(1))) {
            None => Vec::from_iter(&self.rows),
            Some(stage) => {
                within(stage, "stage", self.stages_begun().max(self.planned_groups.len()))?;
                let mut rows = Vec::from_iter(self.of_stage(stage));
                if let Some(group) = filter.group {
                    let planned = self.planned_groups.get(stage - 1).copied();
                    let groups = rows.iter().filter_map(|row| row.group).chain(planned).max().unwrap_or(1);
                    within(group, "group", groups)?;
                    rows.retain(|row| groups == 1 || row.group == Some(group));
                }
                rows
            }
        };
        let rank_of = |row: &&Standing| row.group_rank.filter(|_| filter.group.is_some()).unwrap_or(row.rank);
        rows.sort_by_key(rank_of);
        let ranks = among_themselves(rows.iter().map(rank_of));
        if filter.category.is_none() && filter.branch.is_none() {
            return Ok(rows.into_iter().zip(ranks).map(|(row, rank)| Standing { rank, ..row.clone() }).collect());
        }
        let category =
            filter.category.as_ref().map(|it| regulations::find_category(&self.categories, it)).transpose()?;
        let is_wanted = |row: &Standing| {
            category.is_none_or(|category| row.categories.contains(&category))
                && (filter.branch.is_none() || row.players.iter().any(|player| player.branch == filter.branch))
        };
        let rows = Vec::from_iter(rows.into_iter().zip(ranks).filter(|(row, _)| is_wanted(row)));
        let own = among_themselves(rows.iter().map(|it| it.1));
        let row = |((row, overall), rank): ((&Standing, u32), u32)| Standing {
            rank,
            overall_rank: Some(overall),
            ..row.clone()
        };
        Ok(rows.into_iter().zip(own).map(row).collect())
    }
}

/// The rows that a filter leaves.
pub struct Selection(pub Ranked<Standing>);

impl Cacheable for Selection {
    type Key = (TournamentId, bool, Sight, Filter);
    const MEBIBYTES: u64 = 16;
    const LANE: Lane = Lane::Standings;

    fn bytes(&self) -> usize {
        bytes_of(&self.0.rows)
    }
}

pub fn select(cx: &mut Cx, id: TournamentId, live: bool, filter: &Filter) -> Result<Arc<Selection>> {
    let club = access::tournament_club(cx, id)?;
    branches::check_filter(cx, club, filter.branch)?;
    let versions = versions_of(cx, club, id, live)?;
    // A key is not weighed, so it must not be as long as a query can be.
    let key = Filter { category: filter.category.as_deref().map(crate::model::names::name_key), ..filter.clone() };
    cache::get(cx, (id, live, access::sight(cx, club), key), versions, |cx, _| {
        Ok(Selection(Ranked::new(get(cx, id, live)?.select(filter)?)))
    })
}
