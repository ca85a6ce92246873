//! Stores a season's sheet in a league, as a finished tournament for each night.

use std::time::Duration;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::copies::Originals;
use super::{ImportReport, refusal, results};
use crate::files::{Copies, FileError, Night, Purpose, ResultRecord, Results, Target};
use crate::model::names::name_key;
use crate::model::{LeagueId, Time, TournamentId, Values, WarningCode};
use crate::rules::{Best, Json};
use crate::service::competition::layout::Layout;
use crate::service::etag::Precondition;
use crate::service::tournaments::{self, NewTournament};
use crate::service::{Action, Code, Cx, Error, Result, access, games, input, leagues, seasons};
use crate::store::leagues::LeagueRow;
use crate::store::tournaments::TournamentRow;
use crate::store::{self, Lock};
use crate::text::Message;
use crate::tournament::season::Value;

const CUSTOM: &str = "custom";

/// What the caller says of a league's new nights. By default they are in the game of its latest, or else `custom`.
#[derive(Clone, Debug, Default)]
pub struct NightRules {
    pub game: Option<String>,
    /// Which total wins, in `custom`.
    pub best: Option<Best>,
}

impl NightRules {
    pub fn of(game: Option<String>, best: Option<&str>) -> Result<NightRules> {
        let best = best.map(|best| serde_json::from_value(best.into())).transpose();
        Ok(NightRules { game, best: best.map_err(|_| Code::INVALID.because(say!("query-value", name = "best")))? })
    }

    /// Returns what the nights start from, and whether the sheet itself may still say who wins and who are partners.
    fn template(&self, held: &[TournamentRow]) -> Result<(NewTournament, bool)> {
        let game = self.game.as_deref().map(|game| input::game(game).map(|rules| rules.id())).transpose()?;
        let like = held.iter().rfind(|it| self.best.is_none() && game.is_none_or(|game| game == it.game));
        let game = game.or(like.map(|it| it.game.as_str())).unwrap_or(CUSTOM).to_owned();
        if self.best.is_some() && game != CUSTOM {
            return Err(Error::invalid("/best", say!("import-best-is-the-games")));
        }
        let is_open = like.is_none() && game == CUSTOM;
        let options = like.map(|it| it.settings.options.clone());
        let table_sizes = like.map(|it| it.settings.table_sizes.clone());
        Ok((NewTournament { game, options, table_sizes, ..NewTournament::default() }, is_open))
    }
}

fn held(cx: &mut Cx, id: LeagueId) -> Result<Vec<TournamentRow>> {
    Ok(store::leagues::tournaments(cx.db, id)?.into_iter().map(|(row, _)| row).collect())
}

/// Returns what a league tells of how its files are read.
pub(super) fn target(cx: &mut Cx, id: LeagueId, rules: &NightRules) -> Result<Target> {
    let league = access::league_row(cx, id, Action::Organise, Lock::None)?;
    let (template, is_open) = rules.template(&held(cx, id)?)?;
    let game = games::rules_of(&template.game)?;
    let settings = tournaments::preview(template)?;
    let layout = Layout::new(game, &settings.options, &settings.table_sizes)?;
    Ok(Target {
        purpose: Purpose::League,
        side_size: if is_open { 2 } else { layout.team_size() },
        lowest_wins: layout.fewest_is_best || rules.best == Some(Best::Lowest),
        takes_any_direction: is_open && rules.best.is_none(),
        count: league.settings.season.count,
        ..Target::default()
    })
}

pub(super) fn import(
    cx: &mut Cx,
    id: LeagueId,
    rules: &NightRules,
    copies: Option<Copies>,
    file: &Results,
    report: &mut ImportReport,
) -> Result<()> {
    let league = access::league_row(cx, id, Action::Organise, Lock::Exclusive)?;
    let mut others = held(cx, id)?;
    let (mut template, is_open) = rules.template(&others)?;
    if is_open {
        let records = file.nights.iter().flat_map(|night| &night.rows);
        let has_pairs =
            records.into_iter().any(|row| matches!(&row.value, ResultRecord::Entry(it) if it.partner.is_some()));
        let best = rules.best.unwrap_or(if file.lowest_wins { Best::Lowest } else { Best::Highest });
        template.options = Some(Json::of(&json!({"best": best, "sides": has_pairs.then_some(2)})));
    }
    let own_ids = Vec::from_iter(file.nights.iter().map(|night| night_id(id, night)));
    others.retain(|it| !own_ids.contains(&it.id));
    let mut stored = Vec::new();
    for (night, &own) in file.nights.iter().zip(&own_ids) {
        let known = store::tournaments::find(cx.db, own, Lock::None)?.map(|it| it.id);
        let known = known.or_else(|| take_same(&mut others, night));
        stored.push(known.map(|known| include(cx, id, known)).transpose()?);
    }
    let people = results::people(cx, file, stored.iter().flatten(), report)?;
    let may_have_copies = copies != Some(Copies::Add) && stored.iter().any(Option::is_none);
    let originals = Originals::load(cx, if may_have_copies { &others } else { &[] })?;
    for (index, (night, stored)) in file.nights.iter().zip(stored).enumerate() {
        let tournament = match (stored, originals.of(night, &people), copies) {
            (Some(stored), ..) => stored,
            (None, Some(other), None) => {
                return Err(refusal(&FileError::of_copied_night(night, other), report.mode.language));
            }
            (None, Some(other), Some(_)) => {
                let details = |it: Message| it.with("name", night.title.clone()).with("other", other.to_owned());
                report.warn(night.rows[0].number, WarningCode::NightRepeated, details);
                continue;
            }
            (None, None, _) => {
                // Nights without a day are put in the order of their columns.
                let played_at = day_of(night).unwrap_or(cx.now.plus(Duration::from_micros(index as u64)));
                let new = NewTournament {
                    id: Some(own_ids[index]),
                    name: night_name(&league, night),
                    played_at: Some(played_at),
                    branch_id: league.branch_id,
                    without_tables: !night.rows.iter().any(|row| matches!(row.value, ResultRecord::Played(_))),
                    ..template.clone()
                };
                tournaments::create(cx, new)?;
                tournaments::finish(cx, own_ids[index], &Precondition::NONE)?;
                report.tournaments_created += 1;
                report.nights_created.push(night.title.clone());
                include(cx, id, own_ids[index])?
            }
        };
        results::store_night(cx, &tournament, &night.rows, file.states_absence, &people, report)
            .map_err(in_night(&tournament))?;
    }
    if league.settings.season.value == Value::Points && file.values != Values::Places {
        report.warn(report.reading.header_row.max(1), WarningCode::LeagueCountsOtherwise, |message| message);
    }
    if report.mode.with_standings {
        let table = seasons::table::get(cx, id, false)?;
        report.standings = table
            .standings
            .rows
            .iter()
            .map(|row| (row.line.rank, row.player.name.clone(), row.line.score.clone()))
            .collect();
    }
    Ok(())
}

/// Puts a tournament in the league, and returns it locked.
fn include(cx: &mut Cx, league: LeagueId, tournament: TournamentId) -> Result<TournamentRow> {
    leagues::holding::include(cx, league, tournament, None)?;
    access::tournament_row(cx, tournament, Action::Organise, Lock::Exclusive)
}

fn day_of(night: &Night) -> Option<Time> {
    Time::of_day(&night.day?.to_string())
}

/// Derives a night's id, so that the next import finds it again though it or its league has been renamed.
fn night_id(league: LeagueId, night: &Night) -> TournamentId {
    let (key, turn) = &night.key;
    let digest = Sha256::digest(format!("{league}\0{key}\0{turn}"));
    let bytes = std::array::from_fn(|at| digest[at]);
    TournamentId(uuid::Builder::from_custom_bytes(bytes).into_uuid())
}

fn night_name(league: &LeagueRow, night: &Night) -> String {
    let part = |text: &str| String::from_iter(text.chars().filter(|c| !c.is_control()).take(input::MAX_NAME / 2 - 5));
    let repeat = if night.key.1 > 0 { format!(" ({})", night.key.1 + 1) } else { String::new() };
    format!("{}: {}{repeat}", part(&league.name), part(&night.title))
}

/// Takes out the league's tournament that a night is, by its name or its day. Without that it would count twice.
fn take_same(others: &mut Vec<TournamentRow>, night: &Night) -> Option<TournamentId> {
    let title = name_key(&night.title);
    let has_name = |it: &TournamentRow| name_key(&it.name).rsplit(": ").next() == Some(&title);
    let has_day = |it: &TournamentRow| Some(it.played_at.utc().date_naive()) == night.day && it.rounds_seated > 0;
    let index = others.iter().position(has_name).or_else(|| others.iter().position(has_day))?;
    Some(others.remove(index).id)
}

/// Makes a clash with what is stored name its night.
fn in_night(tournament: &TournamentRow) -> impl Fn(Error) -> Error {
    move |error| match error {
        Error::Refused(mut problem) if matches!(problem.code, Code::ImportConflict | Code::BadFile) => {
            problem.message = say!(
                "import-in-night",
                name = tournament.name.clone(),
                why = problem.message,
                code = problem.code.as_str()
            );
            Error::Refused(problem)
        }
        other => other,
    }
}
