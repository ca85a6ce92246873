//! A league's standings. A tournament is ranked again only when its own results have changed.

use std::collections::HashMap;
use std::sync::Arc;

use super::nights::{self, Ending, Needs};
use super::rows::{Counted, LeagueLine, LeagueStanding, LeagueTeamStanding};
use crate::model::names::name_key;
use crate::model::{BranchId, LeagueId, Terms, TournamentId};
use crate::service::cache::{self, Cacheable};
use crate::service::competition::ranking::Wanted;
use crate::service::paging::Ranked;
use crate::service::players::Names;
use crate::service::{Cx, Result, access, branches, regulations};
use crate::store::Lane;
use crate::store::leagues::{self, LeagueRow};
use crate::store::versions::{self, Topic};
use crate::tournament::category::Category;
use crate::tournament::season::{Night, SeasonTiebreak, Value};
use crate::tournament::{Score, among_themselves};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    league: LeagueId,
    live: bool,
    for_members: bool,
}

pub struct LeagueTable {
    pub standings: Ranked<LeagueStanding>,
    pub teams: Ranked<LeagueTeamStanding>,
    /// The tournaments that count, in order.
    pub tournaments: Vec<Counted>,
    /// Whether the lowest score leads.
    pub lowest_wins: bool,
    categories: Vec<Category>,
    /// How each tournament ended.
    endings: HashMap<TournamentId, (Basis, Option<Arc<Ending>>)>,
}

/// The version of the tournament that an ending rests on, and what was asked of it.
type Basis = (i64, Needs);

impl Cacheable for LeagueTable {
    type Key = Key;
    const MEBIBYTES: u64 = 16;
    const LANE: Lane = Lane::Long;

    fn bytes(&self) -> usize {
        let lines = self.standings.rows.iter().map(|row| &row.line).chain(self.teams.rows.iter().map(|row| &row.line));
        lines.map(LeagueLine::bytes).sum::<usize>() + 1024 * self.tournaments.len()
    }
}

/// The league, and the versions that its table rests on.
struct Inputs {
    league: LeagueRow,
    key: Key,
    all: Vec<i64>,
}

fn inputs(cx: &mut Cx, id: LeagueId, live: bool) -> Result<Inputs> {
    let league = access::visible_league(cx, id)?;
    let key = Key { league: id, live, for_members: access::is_member(cx, league.club_id) };
    let mut all = vec![versions::get(cx.db, &Topic::League(id))?, versions::get(cx.db, &Topic::Names(league.club_id))?];
    all.extend(versions::sum_of_league(cx.db, id, live)?);
    Ok(Inputs { league, key, all })
}

/// Returns a league's table of its finished tournaments and, with `live`, of the others as they stand.
pub fn get(cx: &mut Cx, id: LeagueId, live: bool) -> Result<Arc<LeagueTable>> {
    let inputs = inputs(cx, id, live)?;
    cache::get::<LeagueTable>(cx, inputs.key, inputs.all.clone(), |cx, stale| build(cx, &inputs, stale))
}

fn build(cx: &mut Cx, inputs: &Inputs, stale: Option<&LeagueTable>) -> Result<LeagueTable> {
    let Inputs { league, key, .. } = inputs;
    let season = &league.settings.season;
    let sums = season.tiebreaks.iter().any(|it| matches!(it, SeasonTiebreak::Wins | SeasonTiebreak::Total));
    let needs = Needs { wanted: Wanted { live: key.live, sums }, rounds: season.value == Value::Rounds };
    let of_tournaments = versions::of_league(cx.db, league.id, key.live)?;
    let mut endings = HashMap::new();
    let mut counted = Vec::new();
    for (tournament, terms) in
        leagues::tournaments(cx.db, league.id)?.into_iter().filter(|it| it.0.finished || key.live)
    {
        let basis = (of_tournaments.get(&tournament.id).copied().unwrap_or(0), needs);
        let ending = match stale.and_then(|table| table.endings.get(&tournament.id)) {
            Some((known, ending)) if *known == basis => ending.clone(),
            _ => nights::ending(cx, &tournament, needs)?.map(Arc::new),
        };
        endings.insert(tournament.id, (basis, ending.clone()));
        let is_visible = key.for_members || tournament.public;
        let heading = Counted {
            number: counted.len() + 1,
            id: is_visible.then_some(tournament.id),
            shown: (is_visible || league.settings.name_tournaments).then_some((tournament.name, tournament.played_at)),
            weight: terms.weight.clone().unwrap_or(Score::ONE),
        };
        counted.extend(ending.map(|ending| (heading, ending, terms.0)));
    }

    let nights = Vec::from_iter(counted.iter().map(|(_, ending, terms)| on_terms(&ending.players, terms)));
    let rows = season.table(&nights);
    let names = Names::load(cx, league.club_id, rows.iter().map(|row| row.player))?;
    let headings = Vec::from_iter(counted.iter().map(|it| &it.0));
    let categories = league.settings.categories.clone();
    let players = rows.into_iter().map(|row| LeagueLine::of(row, &headings)).map(|(player, line)| LeagueStanding {
        player: names.get(player),
        overall_rank: None,
        categories: names.categories(&[player], &categories),
        line,
    });
    Ok(LeagueTable {
        standings: Ranked::new(players.collect()),
        teams: Ranked::new(teams(league, &counted)),
        lowest_wins: season.lowest_wins(&nights),
        tournaments: counted.into_iter().map(|it| it.0).collect(),
        categories,
        endings,
    })
}

fn on_terms<Player: Clone>(night: &Night<Player>, terms: &Terms) -> Night<Player> {
    let mut night = night.clone();
    night.weight = terms.weight.clone().unwrap_or(Score::ONE);
    night.points.clone_from(&terms.points);
    night
}

/// Ranks the teams by the tournaments that have any.
fn teams(league: &LeagueRow, counted: &[(Counted, Arc<Ending>, Terms)]) -> Vec<LeagueTeamStanding> {
    let counted = || counted.iter().filter(|(_, ending, _)| !ending.team_names.is_empty());
    let nights = Vec::from_iter(counted().map(|(_, ending, terms)| on_terms(&ending.teams, terms)));
    let headings = Vec::from_iter(counted().map(|it| &it.0));
    let names = HashMap::<_, _>::from_iter(counted().flat_map(|it| &it.1.team_names).map(|(key, name)| (key, name)));
    let lines = league.settings.season.table(&nights).into_iter().map(|row| LeagueLine::of(row, &headings));
    let row = |(key, mut line): (String, LeagueLine)| {
        line.results.iter_mut().for_each(|result| result.round = None);
        LeagueTeamStanding { team: names[&key].clone(), line }
    };
    lines.map(row).collect()
}

/// The rows of one category or branch, ranked among themselves.
pub struct Selection(pub Ranked<LeagueStanding>);

impl Cacheable for Selection {
    type Key = (Key, Option<String>, Option<BranchId>);
    const MEBIBYTES: u64 = 8;
    const LANE: Lane = Lane::Long;

    fn bytes(&self) -> usize {
        self.0.rows.iter().map(|row| row.line.bytes()).sum()
    }
}

pub fn select(
    cx: &mut Cx,
    id: LeagueId,
    live: bool,
    category: Option<&str>,
    branch: Option<BranchId>,
) -> Result<Arc<Selection>> {
    let Inputs { league, key, all, .. } = inputs(cx, id, live)?;
    branches::check_filter(cx, league.club_id, branch)?;
    cache::get(cx, (key, category.map(name_key), branch), all, |cx, _| {
        let table = get(cx, id, live)?;
        let category = category.map(|name| regulations::find_category(&table.categories, name)).transpose()?;
        let is_wanted = |row: &&LeagueStanding| {
            category.is_none_or(|it| row.categories.contains(&it)) && (branch.is_none() || row.player.branch == branch)
        };
        let mut rows = Vec::from_iter(table.standings.rows.iter().filter(is_wanted).cloned());
        let ranks = among_themselves(rows.iter().map(|row| row.line.rank));
        for (row, rank) in rows.iter_mut().zip(ranks) {
            row.overall_rank = Some(std::mem::replace(&mut row.line.rank, rank));
        }
        Ok(Selection(Ranked::new(rows)))
    })
}
