//! All that a tournament's standings show: its stages and groups, its bracket, its teams and its categories.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use maud::{Markup, html};

use super::{RoundNames, Visit, bracket, describe, group_label, player_name, stage_title, together};
use crate::model::{EntryId, TournamentStatus};
use crate::service::games::rules_of;
use crate::service::players::PlayerName;
use crate::service::tournaments::rounds::{self, Round};
use crate::service::tournaments::standings::{self, Standing, Standings};
use crate::service::tournaments::{Layout, Tournament};
use crate::service::{Cx, Result, say};
use crate::tournament::among_themselves;
use crate::tournament::standings::{RoundKind, Scoring};

pub struct Board<'a> {
    pub(super) visit: &'a Visit,
    pub(super) tournament: &'a Tournament,
    pub(super) rounds: &'a RoundNames,
    pub standings: Arc<Standings>,
    /// Whether anything has been scored. Until then all share the first rank, which is not worth showing.
    pub has_begun: bool,
    /// The rounds of each knockout.
    knockouts: Vec<Vec<Round>>,
    fewest_is_best: bool,
}

/// One table of standings.
pub struct Part<'a> {
    /// The table's heading. A tournament that has only one table needs none.
    pub title: Option<String>,
    /// Each row with its rank in this table.
    pub rows: Vec<(u32, &'a Standing)>,
    /// The number of the stage whose rounds the table shows, or `None` if it only gives the order.
    pub stage: Option<usize>,
}

impl Part<'_> {
    pub fn has_begun(&self) -> bool {
        self.stage.is_none()
            || has_begun(self.rows.iter().map(|it| it.1))
            || self.rows.iter().any(|it| it.1.carried.is_some())
    }

    pub fn rounds(&self) -> BTreeSet<u32> {
        self.rows
            .iter()
            .filter(|_| self.stage.is_some())
            .flat_map(|it| &it.1.rounds)
            .map(|result| result.round)
            .collect()
    }
}

fn has_begun<'a>(rows: impl Iterator<Item = &'a Standing>) -> bool {
    rows.flat_map(|row| &row.rounds).any(|result| result.place.is_some() || result.kind == RoundKind::Match)
}

impl<'a> Board<'a> {
    pub fn load(
        cx: &mut Cx,
        visit: &'a Visit,
        tournament: &'a Tournament,
        rounds: &'a RoundNames,
        live: bool,
    ) -> Result<Board<'a>> {
        let standings = standings::get(cx, tournament.id, live)?;
        let played = rounds.knockout_rounds().map(|number| rounds::get(cx, tournament.id, number));
        let played = played.collect::<Result<Vec<_>>>()?;
        let knockouts = played.chunk_by(|a, b| (a.stage, &a.bracket) == (b.stage, &b.bracket)).map(Vec::from).collect();
        let settings = &tournament.settings;
        let layout = Layout::new(rules_of(&tournament.game)?, &settings.options, &settings.table_sizes)?;
        let has_begun = standings.stages_begun() > 1 || has_begun(standings.rows.iter());
        Ok(Board { visit, tournament, rounds, standings, has_begun, knockouts, fewest_is_best: layout.fewest_is_best })
    }

    /// Returns whether one table tells all: there are no groups, and no stage that starts a table of its own.
    pub fn is_simple(&self) -> bool {
        let has_later_stage = self.standings.stages_begun() > 1 && !self.tournament.settings.stages.is_empty();
        !has_later_stage && self.standings.of_stage(1).all(|row| row.group.is_none())
    }

    /// Returns the order of all entries.
    pub fn whole(&self) -> Part<'_> {
        let rows = self.standings.rows.iter().map(|row| (row.rank, row)).collect();
        match self.is_simple() {
            true => Part { title: None, rows, stage: Some(1) },
            false => Part { title: Some(self.visit.t("page-overall")), rows, stage: None },
        }
    }

    /// Returns the table of each of a stage's groups. Those who are in none yet are only in the whole.
    pub fn groups(&self, stage: usize) -> Vec<Part<'_>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        self.standings.of_stage(stage).for_each(|row| groups.entry(row.group).or_default().push(row));
        if groups.len() > 1 {
            groups.remove(&None);
        }
        let settings = &self.tournament.settings;
        let has_stages = !settings.stages.is_empty() || self.standings.stages_begun() > 1;
        let part = |(group, mut rows): (Option<usize>, Vec<_>)| {
            let place = |row: &&Standing| row.group_rank.unwrap_or(row.rank);
            rows.sort_by_key(place);
            let title = has_stages.then(|| stage_title(self.visit, settings, stage));
            let title =
                Vec::from_iter(title.into_iter().chain(group.map(|it| group_label(self.visit, it)))).join(" · ");
            let ranks = among_themselves(rows.iter().map(place));
            Part { title: Some(title), rows: ranks.into_iter().zip(rows).collect(), stage: Some(stage) }
        };
        groups.into_iter().map(part).collect()
    }

    /// Returns each category that has anyone in it.
    pub fn categories(&self) -> Vec<Part<'_>> {
        let part = |(index, name): (usize, &String)| {
            let rows = Vec::from_iter(self.standings.rows.iter().filter(|row| row.categories.contains(&index)));
            let ranks = among_themselves(rows.iter().map(|row| row.rank));
            Part { title: Some(name.clone()), rows: ranks.into_iter().zip(rows).collect(), stage: None }
        };
        let names = self.tournament.settings.categories.iter().map(|category| &category.name);
        names.enumerate().map(part).filter(|part| self.has_begun && !part.rows.is_empty()).collect()
    }

    pub fn is_finished(&self) -> bool {
        self.tournament.status == TournamentStatus::Finished
    }

    /// Draws the brackets of a stage's knockouts, or of all.
    pub fn brackets(&self, stage: Option<usize>) -> Vec<Markup> {
        let names = BTreeMap::<EntryId, _>::from_iter(self.standings.rows.iter().map(|row| (row.entry_id, row)));
        let name = |entry| names.get(&entry).map(|row| self.name(row)).unwrap_or_default();
        let wanted = self.knockouts.iter().filter(|rounds| stage.is_none_or(|stage| rounds[0].stage == stage));
        wanted.map(|rounds| bracket::draw(self.visit, rounds, self.rounds, &name)).collect()
    }

    /// Returns an entry's own name, or else its players' names.
    pub fn name(&self, row: &Standing) -> String {
        row.name.clone().unwrap_or_else(|| self.players(&row.players))
    }

    pub fn players(&self, players: &[PlayerName]) -> String {
        together(players.iter().map(|player| player_name(self.visit, player)))
    }

    /// Draws whatever puts a lower score above a higher one.
    pub fn notes(&self) -> Markup {
        let rows = &self.standings.rows;
        let is_by_total = |stage| self.tournament.settings.rules(stage).scoring == Scoring::Total;
        let notes = [
            (!self.is_simple(), "page-ranked-by-stage"),
            (rows.iter().any(|row| row.reached.is_some()), "page-ranked-by-knockout"),
            (
                self.has_begun && self.fewest_is_best && (0..self.standings.stages_begun()).any(is_by_total),
                "page-ranked-by-lowest",
            ),
            (self.has_begun && rows.iter().any(|row| !row.qualified), "page-ranked-unqualified"),
            (self.has_begun && rows.iter().any(|row| row.absent), "page-ranked-absent-last"),
        ];
        html! { @for (_, key) in notes.into_iter().filter(|it| it.0) { p.hint { (self.visit.t(key)) } } }
    }

    /// Draws the rules by which a player can check their row, unless all rounds are simply added up.
    pub(super) fn regulations(&self) -> Markup {
        let settings = &self.tournament.settings;
        let is_plain = settings.count.is_none()
            && settings.stages.is_empty()
            && settings.teams.is_none()
            && settings.groups.is_none();
        html! { @if !is_plain { p.hint { (describe(self.visit, settings)) } } }
    }

    /// Returns how far an entry got, such as "Stage 2 · Group 1".
    pub(super) fn reached(&self, row: &Standing) -> String {
        let stage =
            (self.standings.stages_begun() > 1).then(|| stage_title(self.visit, &self.tournament.settings, row.stage));
        let group = row
            .group
            .zip(row.group_rank)
            .map(|(group, place)| say!("page-place-in-group", group = group, place = place));
        Vec::from_iter(stage.into_iter().chain(group.map(|it| self.visit.say(it)))).join(" · ")
    }
}
