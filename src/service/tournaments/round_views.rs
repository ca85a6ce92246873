//! Reading rounds.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{
    Draw, EntryId, MatchId, MatchStatus, Outcome, Pairing, PlayerId, PostedResult, RoundScore, Time, TournamentId,
};
use crate::rules::Points;
use crate::service::competition::advancement::Advancement;
use crate::service::competition::grouping::Grouping;
use crate::service::competition::knockout::RoundName;
use crate::service::competition::layout::Layout;
use crate::service::competition::membership;
use crate::service::etag::{etag_of, to_json};
use crate::service::paging::{MAX_PAGE_BYTES, Page, Paging};
use crate::service::players::Names;
use crate::service::{Cx, Error, Result, access};
use crate::store::entries::{self, EntryRow};
use crate::store::matches::{self, TableRow};
use crate::store::rounds::{self, RoundRow};
use crate::store::tournaments::TournamentRow;
use crate::tournament::Score;
use crate::tournament::seating::Knockout;

/// Roughly how many bytes one entry adds to a round's JSON.
const ENTRY_BYTES: usize = 200;

/// One round of a tournament.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Round {
    pub tournament_id: TournamentId,
    /// The round's number, from 1.
    #[schema(example = 1)]
    pub number: i32,
    /// The number of the round's stage, from 1.
    #[schema(example = 1)]
    pub stage: usize,
    /// The pairing that seated the round, or null if it was seated by hand or has no tables.
    pub pairing: Option<Pairing>,
    /// Whether it is a round of a knockout.
    pub knockout: bool,
    /// What the round is called, if it is one of a knockout's last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<RoundName>,
    /// When the round was seated, which starts its clock.
    pub seated_at: Time,
    pub tables: Vec<RoundTable>,
    /// The entries that were there but got no table.
    pub byes: Vec<EntryId>,
    /// The entries of each group, if the stage has several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub groups: Vec<Vec<EntryId>>,
    /// The entries' totals, if the round has no tables.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub scores: Vec<ScoreLine>,
    /// The seeds of the round's knockout, as the pages draw its bracket.
    #[serde(skip)]
    pub bracket: Vec<EntryId>,
    /// Who should now be in a later stage. It is present only in the response to a correction that alters this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advancement: Option<Advancement>,
}

impl Round {
    /// Returns the round's `ETag`, which leaves out what a correction did to a later stage.
    pub fn tag(&self) -> String {
        etag_of(&to_json(&Round { advancement: None, ..self.clone() }))
    }

    /// Returns what tells one version of the round's scores from another, however its names are worded.
    pub fn scores_tag(&self) -> String {
        etag_of(&to_json(&Vec::from_iter(self.scores.iter().map(|line| (line.entry_id, &line.total)))))
    }
}

/// An entry's total in a round without tables.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ScoreLine {
    pub entry_id: EntryId,
    pub players: Vec<PlayerId>,
    /// The players' names, in the order of `players`.
    pub names: Vec<String>,
    /// The entry's own name, for the pages.
    #[serde(skip)]
    pub own_name: Option<String>,
    pub total: Score,
}

/// A table of a round, and how its match stands.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Table)]
pub struct RoundTable {
    /// The table's number in its round, from 1.
    #[schema(example = 1)]
    pub number: i32,
    pub match_id: MatchId,
    /// The number of the table's group, from 1, if the stage has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<usize>,
    /// Whether this is a knockout table at which the beaten play for the lower places, as in a match for third place.
    pub consolation: bool,
    /// Whether it is the match for third place that the settings ask for, as the pages call it.
    #[serde(skip)]
    pub is_for_third: bool,
    /// The players, by seat.
    pub players: Vec<PlayerId>,
    /// The players' names, by seat.
    pub names: Vec<String>,
    /// The entry that each seat plays for.
    pub entries: Vec<EntryId>,
    pub status: MatchStatus,
    /// Whether the match is finished but does not count until its result is confirmed.
    pub awaits_confirmation: bool,
    /// The highest hand number, counted or not.
    pub hand_count: i32,
    /// Whether a hand is being played move by move, which the hall's screen then leads to.
    #[serde(skip)]
    pub is_in_play: bool,
    /// The side that gave up, which the pages mark.
    #[serde(skip)]
    pub resigned: Option<crate::rules::Side>,
    /// The seats of each side.
    pub sides: Vec<Vec<crate::rules::Seat>>,
    /// The match's totals, by side.
    #[schema(value_type = Vec<i64>)]
    pub totals: Vec<Points>,
    /// The places by side, from which the desk tells a tie.
    #[serde(skip)]
    pub places: Vec<u8>,
    /// The own name of each side's entry, for the pages.
    #[serde(skip)]
    pub own_names: Vec<Option<String>>,
    /// The result that was handed in, which tells of forfeits and of places that the totals do not.
    pub result: Option<PostedResult>,
}

impl RoundTable {
    fn new(row: TableRow, (draw, grouping): (&Draw, &Grouping), known: &Known) -> RoundTable {
        let names = &known.names;
        let own_name =
            |seats: &Vec<crate::rules::Seat>| known.own_name(*row.lineup.entries.get(seats.first()?.index())?);
        let group = row.lineup.entries.iter().find_map(|&entry| grouping.group_of(entry));
        let Outcome { totals, places } = Outcome::of(&row.tally, &row.decisions);
        RoundTable {
            number: row.number(),
            match_id: row.id,
            group: group.map(|index| index + 1),
            own_names: row.tally.sides.iter().map(own_name).collect(),
            consolation: draw.consolation.contains(&row.number()),
            is_for_third: false,
            names: names.plain(&row.lineup.players),
            status: row.status,
            awaits_confirmation: row.status == MatchStatus::Finished && !row.counts(),
            hand_count: row.hand_count,
            is_in_play: row.decisions.in_play && row.status == MatchStatus::Open,
            resigned: row.decisions.resigned,
            totals,
            places,
            result: row.decisions.0.result,
            sides: row.tally.0.sides,
            players: row.lineup.0.players,
            entries: row.lineup.0.entries,
        }
    }
}

pub fn list(cx: &mut Cx, id: TournamentId, paging: &Paging) -> Result<Page<Round>> {
    let tournament = access::visible_tournament(cx, id)?;
    let from = paging.from::<i32>()?.max(1);
    let fitting = (MAX_PAGE_BYTES / (ENTRY_BYTES * (entries::count(cx.db, id)? as usize + 1))).clamp(1, paging.limit);
    let last = from.saturating_add(fitting as i32 - 1).min(tournament.rounds_seated);
    let mut page = paging.fill(load(cx, &tournament, from, last)?.into_iter().map(|round| (round.number, round)));
    page.next_cursor = page.next_cursor.or((last < tournament.rounds_seated).then(|| (last + 1).to_string()));
    Ok(page)
}

pub fn get(cx: &mut Cx, id: TournamentId, number: i32) -> Result<Round> {
    let tournament = access::visible_tournament(cx, id)?;
    one(cx, &tournament, number)
}

pub(in crate::service) fn one(cx: &mut Cx, tournament: &TournamentRow, number: i32) -> Result<Round> {
    load(cx, tournament, number, number)?.pop().ok_or_else(|| Error::no_such("round"))
}

/// The names in some rounds.
struct Known {
    names: Names,
    /// All entries if any round has scores, and else those with names of their own.
    entries: HashMap<EntryId, EntryRow>,
}

impl Known {
    fn load(cx: &mut Cx, tournament: &TournamentRow, rounds: &[RoundRow], tables: &[TableRow]) -> Result<Known> {
        let load = if rounds.iter().any(RoundRow::has_scores) { entries::all } else { entries::with_names };
        let entries = load(cx.db, tournament.id)?;
        let players = tables.iter().flat_map(|it| &it.lineup.players).chain(entries.iter().flat_map(|it| &*it.players));
        let names = Names::load(cx, tournament.club_id, players.copied())?;
        Ok(Known { names, entries: entries.into_iter().map(|entry| (entry.id, entry)).collect() })
    }

    fn own_name(&self, entry: EntryId) -> Option<String> {
        self.entries.get(&entry)?.profile.name.clone().filter(|name| !self.names.is_betrayed_by(name))
    }

    fn line(&self, RoundScore { entry_id, total }: RoundScore) -> ScoreLine {
        let players = self.entries.get(&entry_id).map(|entry| entry.players.to_vec()).unwrap_or_default();
        ScoreLine { entry_id, names: self.names.plain(&players), players, own_name: self.own_name(entry_id), total }
    }
}

fn load(cx: &mut Cx, tournament: &TournamentRow, first: i32, last: i32) -> Result<Vec<Round>> {
    let tables = matches::tables(cx.db, tournament.id, first..=last)?;
    let rows = rounds::range(cx.db, tournament.id, first..=last)?;
    let known = Known::load(cx, tournament, &rows, &tables)?;
    let earlier = if first > 1 { rounds::draws(cx.db, tournament.id, first - 1)? } else { Vec::new() };
    let stages = membership::stages(&tournament.settings, earlier.iter().chain(rows.iter().map(|row| &*row.draw)));
    let mut tables = tables.into_iter().peekable();
    let rounds = rows.into_iter().zip(&stages[earlier.len()..]).map(|(row, stage)| {
        let own = Vec::from_iter(std::iter::from_fn(|| tables.next_if(|table| table.round == Some(row.number))));
        let grouping = Grouping::of(row.draw.has_groups().then_some(&*row.draw));
        let name = name_of(tournament, &row.draw, &own)?;
        let third_place = third_place_table(tournament, &row.draw, name);
        let table = |table: TableRow| RoundTable {
            is_for_third: third_place == Some(table.number()),
            ..RoundTable::new(table, (&row.draw, &grouping), &known)
        };
        Ok(Round {
            tournament_id: row.tournament_id,
            number: row.number,
            stage: stage + 1,
            pairing: row.draw.pairing,
            knockout: row.draw.knockout.is_some(),
            name,
            seated_at: row.seated_at,
            tables: own.into_iter().map(table).collect(),
            groups: grouping.groups().to_vec(),
            bracket: row.draw.knockout.as_ref().map(|it| Knockout::as_drawn(&it.seeds)).unwrap_or_default(),
            byes: row.draw.0.byes,
            scores: row.scores.0.into_iter().map(|score| known.line(score)).collect(),
            advancement: None,
        })
    });
    rounds.collect()
}

fn name_of(tournament: &TournamentRow, draw: &Draw, tables: &[TableRow]) -> Result<Option<RoundName>> {
    let layout = draw.knockout.as_ref().map(|_| Layout::of(tournament, draw.stage)).transpose()?;
    Ok(layout.and_then(|layout| RoundName::of(&layout, draw, tables)))
}

/// Returns the number of the table that plays for third place, if the round is a final whose settings ask for one.
fn third_place_table(tournament: &TournamentRow, draw: &Draw, name: Option<RoundName>) -> Option<i32> {
    let is_asked_for = name == Some(RoundName::Final) && tournament.settings.rules(draw.stage).third_place;
    draw.consolation.first().copied().filter(|_| is_asked_for)
}

/// What a round is called, and where it stands in the tournament.
#[derive(Clone, Debug)]
pub struct Heading {
    /// The number of the round's stage, from 1.
    pub stage: usize,
    pub name: Option<RoundName>,
    pub is_knockout: bool,
    /// The numbers of the tables at which the beaten play, and which the round's name therefore does not fit.
    pub consolation: Vec<i32>,
    pub third_place: Option<i32>,
}

/// Returns the headings of a tournament's rounds, by number.
pub fn headings(cx: &mut Cx, id: TournamentId) -> Result<BTreeMap<i32, Heading>> {
    let tournament = access::visible_tournament(cx, id)?;
    let draws = rounds::draws(cx.db, id, tournament.rounds_seated)?;
    let mut headings = BTreeMap::new();
    for ((number, draw), stage) in (1..).zip(&draws).zip(membership::stages(&tournament.settings, &draws)) {
        let is_knockout = draw.knockout.is_some();
        let tables = if is_knockout { matches::tables(cx.db, id, number..=number)? } else { Vec::new() };
        let name = name_of(&tournament, draw, &tables)?;
        let third_place = third_place_table(&tournament, draw, name);
        let consolation = draw.consolation.clone();
        headings.insert(number, Heading { stage: stage + 1, name, is_knockout, consolation, third_place });
    }
    Ok(headings)
}
