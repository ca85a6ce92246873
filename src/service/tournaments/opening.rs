//! Who is in a stage when it begins, and in which group.

use std::collections::{BTreeSet, HashSet};

use super::seeding;
use super::upcoming::{NewRound, Upcoming, takes_scores};
use crate::model::{Draw, EntryId, MAX_GROUPS, Pairing, Seeding, TournamentId};
use crate::service::competition::qualifying::{self, Qualifying};
use crate::service::competition::snapshot::{Snapshot, refuse_open_tables};
use crate::service::competition::{course, membership, places};
use crate::service::players::Names;
use crate::service::{Action, Code, Cx, Error, Result, access, input};
use crate::store::{Lock, matches, rounds};
use crate::tournament::seating::{self, Seed};

/// The most entries that the message of a tie names.
const TIED_NAMED: usize = 12;

/// The round that begins a stage.
pub(super) struct Opening<'a> {
    pub snapshot: &'a Snapshot,
    pub names: &'a Names,
    pub upcoming: Upcoming,
    pub new: &'a NewRound,
    /// The draw of the round that this one replaces, and the entries that it had.
    pub old: Option<(&'a Draw, BTreeSet<usize>)>,
}

/// The entries with which a stage begins.
#[derive(Default)]
pub(super) struct Entrants {
    /// The entries of each group, best seed first.
    pub groups: Vec<Vec<usize>>,
    pub is_by_hand: bool,
    /// The entries that are level on both sides of the cut.
    pub tied: Vec<usize>,
}

impl Opening<'_> {
    /// Returns the stage's entries, and refuses a stage that cannot begin.
    pub fn entrants(&self, cx: &mut Cx) -> Result<Entrants> {
        let Opening { snapshot, names, upcoming, new, .. } = *self;
        if upcoming.stage > 0 {
            refuse_open_tables(&snapshot.tables)?;
        }
        let entrants = match &new.groups {
            Some(groups) => Entrants { groups: self.checked(groups)?, is_by_hand: true, tied: Vec::new() },
            None => self.by_the_rules(cx, true)?,
        };
        if !entrants.tied.is_empty() {
            let named = Vec::from_iter(entrants.tied.iter().map(|&it| snapshot.name_of(names, it)));
            let named = input::listed_up_to(&named, TIED_NAMED);
            let refusal = Code::TieAtCut.because(say!("tie-at-cut", names = named));
            return Err(refusal.showing("entries", &snapshot.ids(&entrants.tied)));
        }
        self.check_sizes(&entrants.groups).map(|()| entrants)
    }

    /// Notes in the round's draw how the stage began.
    pub fn note(&self, entrants: &Entrants, draw: &mut Draw) {
        let snapshot = self.snapshot;
        let is_first = self.upcoming.stage == 0;
        let is_plain = is_first && entrants.groups.len() == 1 && snapshot.tournament.settings.seeding == Seeding::Entry;
        // Of a later knockout, only those who play are members, and its seeds are kept with it.
        if entrants.is_by_hand || !is_plain {
            draw.groups = entrants
                .groups
                .iter()
                .filter(|_| is_first || draw.knockout.is_none())
                .map(|it| snapshot.ids(it))
                .collect();
        }
        draw.groups_by_hand = entrants.is_by_hand;
        if is_first && entrants.is_by_hand {
            let members = HashSet::<_>::from_iter(entrants.groups.iter().flatten().copied());
            draw.left_out = snapshot
                .ids(&Vec::from_iter(self.snapshot.active(self.names).into_iter().filter(|it| !members.contains(it))));
        }
    }

    fn checked(&self, groups: &[Vec<EntryId>]) -> Result<Vec<Vec<usize>>> {
        let settings = &self.snapshot.tournament.settings;
        input::at_most(groups.len(), "/groups", MAX_GROUPS as usize)?;
        let stated = self.upcoming.stage.checked_sub(1).map_or(settings.groups, |index| settings.stages[index].groups);
        let wanted = if self.upcoming.pairing == Pairing::Knockout { Some(1) } else { stated };
        if groups.is_empty() || wanted.is_some_and(|wanted| wanted as usize != groups.len()) {
            return Err(Error::invalid("/groups", say!("groups-count", count = wanted.unwrap_or(1))));
        }
        let mut seen = HashSet::new();
        let mut all = Vec::new();
        for (number, group) in groups.iter().enumerate() {
            let mut index = |(at, &id): (usize, &EntryId)| match self.snapshot.index(id) {
                None => Err(Error::no_such("entry").at(format!("/groups/{number}/{at}"))),
                Some(_) if !seen.insert(id) => {
                    Err(Error::invalid(format!("/groups/{number}/{at}"), say!("entry-twice")))
                }
                Some(index) => Ok(index),
            };
            all.push(group.iter().enumerate().map(&mut index).collect::<Result<Vec<_>>>()?);
        }
        Ok(all)
    }

    fn by_the_rules(&self, cx: &mut Cx, must_be_full: bool) -> Result<Entrants> {
        let snapshot = self.snapshot;
        let kept = self.old.as_ref().filter(|old| old.0.groups_by_hand).map(|(draw, _)| {
            let lists = match &draw.knockout {
                Some(stage) if draw.groups.is_empty() => std::slice::from_ref(&stage.seeds),
                _ => &draw.groups,
            };
            Entrants {
                groups: lists.iter().map(|it| snapshot.indexes(it)).collect(),
                is_by_hand: true,
                tied: Vec::new(),
            }
        });
        let kept = kept.filter(|it| it.groups.len() == 1 || self.upcoming.pairing != Pairing::Knockout);
        if self.upcoming.stage == 0 {
            return kept.map_or_else(|| self.by_seeding(cx), Ok);
        }
        let given = self.given();
        let favoured = if given.is_empty() {
            self.old.as_ref().map(|old| old.1.clone()).unwrap_or_default()
        } else {
            given.clone()
        };
        let qualifying = qualifying::of(snapshot, self.names, self.upcoming.stage, &favoured, None);
        let qualifying = qualifying.ok_or_else(|| Error::internal("a tournament has no first stage"))?;
        let earned = BTreeSet::from_iter(qualifying.going_on.seeds.iter().map(|seed| seed.entry));
        if let Some(kept) = kept.filter(|it| BTreeSet::from_iter(it.groups.concat()) == earned) {
            return Ok(kept);
        } else if self.new.tables.is_some()
            && !given.is_subset(&earned)
            && snapshot.rules(self.upcoming.stage).groups == 1
        {
            // Seating by hand makes a cut of its own.
            return Ok(Entrants { groups: vec![Vec::from_iter(given)], ..Entrants::default() });
        } else if must_be_full && given.is_empty() {
            self.check_enough(&qualifying)?;
        }
        // A tie is settled if the organiser has chosen just those of it who go on.
        let tied = &qualifying.going_on.tied;
        let is_settled = tied.iter().all(|entry| favoured.contains(entry) == earned.contains(entry));
        let tied = if is_settled { Vec::new() } else { tied.clone() };
        Ok(Entrants { groups: self.dealt(qualifying)?, is_by_hand: false, tied })
    }

    /// Returns the entries to which the request gives a seat, a bye or a score.
    fn given(&self) -> BTreeSet<usize> {
        let NewRound { tables, byes, scores, .. } = self.new;
        let players = HashSet::<_>::from_iter(tables.iter().flatten().flat_map(|table| &table.players));
        let entries = self.snapshot.entries.iter().filter(|entry| entry.players.iter().any(|it| players.contains(it)));
        let named = byes.iter().flatten().chain(scores.iter().flatten().map(|score| &score.entry_id));
        self.snapshot.indexes(entries.map(|entry| &entry.id).chain(named)).into_iter().collect()
    }

    fn by_seeding(&self, cx: &mut Cx) -> Result<Entrants> {
        let order = seeding::order(cx, self.snapshot, self.new.seed)?;
        let count = self.snapshot.rules(0).groups;
        if count == 1 {
            return Ok(Entrants { groups: vec![order], ..Entrants::default() });
        }
        let teams = course::teams_apart(self.snapshot);
        let mut taking_part = self.given();
        taking_part.extend(self.snapshot.active(self.names));
        let seeded = order.into_iter().filter(|entry| taking_part.contains(entry)).enumerate();
        let seeds =
            seeded.map(|(at, entry)| Seed { entry, origin: teams.get(entry).copied().flatten(), tier: at / count });
        Ok(Entrants { groups: seating::snake_groups(&Vec::from_iter(seeds), count), ..Entrants::default() })
    }

    /// Refuses a cut that asks for more entries than the stage before has had.
    fn check_enough(&self, Qualifying { table, .. }: &Qualifying) -> Result<()> {
        let groups = table.rows.iter().filter_map(|row| row.group).max().map_or(1, |last| last + 1);
        let entries =
            table.rows.iter().filter(|row| row.standing.ranked && (groups == 1 || row.group.is_some())).count();
        match self.snapshot.rules(self.upcoming.stage).cut.size(groups) {
            Some(wanted) if wanted > entries => {
                Err(Code::CannotSeat.because(say!("stage-too-few-before", wanted = wanted, entries = entries)))
            }
            _ => Ok(()),
        }
    }

    /// Deals those who go on into the stage's groups, or puts them in the order of its bracket.
    fn dealt(&self, Qualifying { going_on, table }: Qualifying) -> Result<Vec<Vec<usize>>> {
        let Opening { snapshot, upcoming, .. } = *self;
        let rules = snapshot.rules(upcoming.stage);
        if upcoming.pairing == Pairing::Knockout {
            let entries = going_on.seeds.iter().map(|seed| &snapshot.entries[seed.entry]);
            return Ok(vec![seating::bracket_order(
                &going_on.seeds,
                &snapshot.layout(upcoming.stage).shapes(entries)?,
            )]);
        }
        let mut groups = seating::snake_groups(&going_on.seeds, rules.groups);
        if rules.carry && going_on.seeds.iter().any(|seed| seed.origin.is_some()) {
            // The stage starts in the order of the scores that are carried, which places in groups do not follow.
            let mut scores = vec![None; snapshot.entries.len()];
            table.rows.iter().for_each(|row| scores[row.standing.entry] = Some(&row.standing.score));
            let best_first = |a: usize, b: usize| {
                if table.lowest_leads() { scores[a].cmp(&scores[b]) } else { scores[b].cmp(&scores[a]) }
            };
            groups.iter_mut().for_each(|group| group.sort_by(|&a, &b| best_first(a, b)));
        }
        Ok(groups)
    }

    /// Refuses groups of which one cannot fill a table.
    fn check_sizes(&self, groups: &[Vec<usize>]) -> Result<()> {
        let team = groups.iter().flatten().next().map_or(1, |&entry| self.snapshot.entries[entry].players.len());
        let shapes = self.snapshot.layout(self.upcoming.stage).shapes_for(team);
        let usable = if self.upcoming.pairing == Pairing::RoundRobin { 1 } else { shapes.len() };
        let is_given = self.new.scores.is_some() || self.new.tables.is_some();
        let needed = shapes.iter().take(usable).map(|shape| shape.size()).min().filter(|_| !is_given).unwrap_or(1);
        match groups.iter().enumerate().find(|(_, group)| groups.len() > 1 && group.len() < needed) {
            Some((index, group)) => {
                let message = say!("group-too-small", group = index + 1, entries = group.len(), needed = needed);
                Err(Code::CannotSeat.because(message))
            }
            None => Ok(()),
        }
    }
}

/// Returns the entries that a stored round has in its stage.
pub(super) fn entries_of(cx: &mut Cx, snapshot: &Snapshot, round: &rounds::RoundRow) -> Result<BTreeSet<usize>> {
    let tables = matches::tables(cx.db, round.tournament_id, round.number..=round.number)?;
    let seated =
        places::effective_tables(&tables, &round.draw.byes).into_iter().flat_map(|table| &table.lineup.entries);
    Ok(snapshot.indexes(seated.chain(&round.draw.byes).chain(round.draw.groups.iter().flatten())).into_iter().collect())
}

/// Who is in the stage of a round.
pub struct Outlook {
    /// The index of the stage in the settings.
    pub stage: usize,
    /// Whether the round begins a stage that has groups or a cut, and so may be given its entries by hand.
    pub is_open: bool,
    /// The entries of each group, best seed first.
    pub groups: Vec<Vec<EntryId>>,
    /// The entries that are level on both sides of the cut.
    pub tied: Vec<EntryId>,
    /// Whether the round is new, and may be one without tables.
    pub takes_scores: bool,
}

/// Returns who is in the stage of round `number`, or who would be if that round were seated now.
pub fn outlook(cx: &mut Cx, id: TournamentId, number: i32) -> Result<Outlook> {
    let tournament = access::tournament_row(cx, id, Action::Organise, Lock::None)?;
    let replaced = rounds::find(cx.db, id, number)?;
    let is_fixed = replaced.as_ref().is_some_and(|round| round.has_scores());
    let snapshot = &Snapshot::load(cx, &tournament, if is_fixed { tournament.rounds_seated } else { number - 1 })?;
    let names = &snapshot.names(cx)?;
    let present = snapshot.present(names, number);
    let stage = replaced.as_ref().map_or_else(|| course::next_stage(snapshot, &present), |round| round.draw.stage);
    let new = &NewRound::default();
    let upcoming = Upcoming::of(snapshot, stage, new).ok();
    let upcoming = upcoming.filter(|it| it.begins && (stage > 0 || snapshot.rules(0).groups > 1));
    let old =
        replaced.as_ref().map(|round| entries_of(cx, snapshot, round).map(|it| (&*round.draw, it))).transpose()?;
    let entrants = match upcoming
        .map(|upcoming| Opening { snapshot, names, upcoming, new, old }.by_the_rules(cx, false))
    {
        None => {
            Entrants { groups: membership::groups_with_latecomers(snapshot, stage, &present), ..Entrants::default() }
        }
        Some(Err(error)) if error.code() == Some(Code::CannotSeat) => Entrants::default(),
        Some(outcome) => outcome?,
    };
    let groups = entrants.groups.iter().map(|group| snapshot.ids(group)).collect();
    let takes_scores = replaced.is_none() && takes_scores(snapshot, stage);
    Ok(Outlook { stage, is_open: upcoming.is_some(), groups, tied: snapshot.ids(&entrants.tied), takes_scores })
}
