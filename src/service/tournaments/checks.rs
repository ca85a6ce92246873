//! Refuses settings that cannot work when they are saved, so that they do not fail on the night.

use crate::model::{MAX_GROUPS, MAX_STAGES, Pairing, Seeding, StageRules, StageSettings, TournamentSettings};
use crate::rules::{MAX_HANDS, Rules};
use crate::service::competition::layout::{self, Layout};
use crate::service::{Error, Result, games, input, regulations};
use crate::tournament::seating::{MAX_ENTRIES, MAX_ROUNDS};
use crate::tournament::standings::Scoring;

const MAX_LEGS: u32 = 20;
const MAX_TEAM_SIZE: u32 = 100;
const MAX_DESCRIPTION: usize = 5000;
const MINUTES_IN_A_DAY: u32 = 24 * 60;

/// Returns the settings with their texts trimmed.
pub(super) fn checked(game: &dyn Rules, mut settings: TournamentSettings) -> Result<TournamentSettings> {
    input::within(settings.round_minutes, "/round_minutes", 1..=MINUTES_IN_A_DAY)?;
    games::check_move_seconds(settings.move_seconds)?;
    input::at_most(settings.stages.len(), "/stages", MAX_STAGES)?;
    settings.categories = regulations::checked_categories(settings.categories)?;
    settings.venue = settings.venue.map(|venue| input::line(&venue, "/venue", input::MAX_NAME)).transpose()?;
    settings.description =
        settings.description.map(|text| input::lines(&text, "/description", MAX_DESCRIPTION)).transpose()?;
    let capacity = settings.signup.and_then(|signup| signup.capacity);
    input::within(capacity, "/capacity", 1..=MAX_ENTRIES as u32).map_err(|error| error.under("/signup"))?;
    if let Some(count) = settings.teams.and_then(|teams| teams.count) {
        let size = input::within(count.best, "/best", 1..=MAX_TEAM_SIZE).map_err(|error| error.under("/count"));
        size.and_then(|()| regulations::check_count(&count, None)).map_err(|error| error.under("/teams"))?;
    }
    if (settings.seeding == Seeding::League) != settings.seeding_league_id.is_some() {
        return Err(Error::invalid("/seeding_league_id", say!("seeding-league-goes-with")));
    }
    let first = check_stage(game, &settings, 0)?;
    check_knockout(settings.top, settings.advance, &settings.table_sizes)?;
    if !settings.stages.is_empty() && settings.pairing != Pairing::Knockout && settings.top.is_some() {
        return Err(Error::invalid("/top", say!("knockout-is-last")));
    } else if settings.without_tables && (settings.scoring != Scoring::Total || settings.pairing == Pairing::Knockout) {
        return Err(Error::invalid("/without_tables", say!("scores-need-total")));
    }
    let mut before = Earlier { size: settings.top.map(|top| top as usize), rules: first.0, rounds: 0 };
    for stage in 1..=settings.last_stage() {
        let under = |error: Error| error.under(&format!("/stages/{}", stage - 1));
        let name = &mut settings.stages[stage - 1].name;
        *name = name.as_deref().map(input::name).transpose().map_err(under)?;
        let (rules, layout) = check_stage(game, &settings, stage).map_err(under)?;
        before = before.followed_by(&settings.stages[stage - 1], rules, &layout).map_err(under)?;
    }
    Ok(settings)
}

/// Checks what the first stage and the later ones have alike.
fn check_stage(game: &dyn Rules, settings: &TournamentSettings, stage: usize) -> Result<(StageRules, Layout)> {
    let rules = settings.rules(stage);
    let is_last = stage == settings.last_stage();
    let is_knockout = rules.pairing == Pairing::Knockout;
    input::within(rules.rounds, "/rounds", 1..=MAX_ROUNDS as u32)?;
    input::within(Some(rules.groups as u32), "/groups", 1..=MAX_GROUPS)?;
    input::within(Some(rules.legs), "/legs", 1..=MAX_LEGS)?;
    games::check_hand_limit(rules.hand_limit)?;
    let layout = Layout::new(game, &settings.options, &rules.table_sizes)?;
    let allowed = layout::shared_tables(game, &settings.options)?;
    for (size, &limit) in &rules.hand_limits {
        let pointer = format!("/hand_limits/{size}");
        if !allowed.contains(size) {
            return Err(Error::invalid(
                pointer,
                say!("hand-limits-size", size = *size, sizes = input::listed(&allowed)),
            ));
        }
        input::within(Some(limit), "/hand_limits", 1..=MAX_HANDS as u32).map_err(|error| error.at(pointer))?;
    }
    layout.check_pairing(rules.pairing)?;
    check_scoring(&rules.scoring, &layout.side_counts())?;
    regulations::check_tiebreaks(&rules.tiebreaks, |it| it.name())?;
    regulations::check_count(&rules.count, rules.rounds)?;
    // Only the last stage may be followed by a knockout that the settings do not list.
    let may_have_knockout = is_knockout || (is_last && stage == 0);
    let has_end = is_knockout || rules.pairing == Pairing::RoundRobin || rules.rounds.is_some();
    let faults = [
        (rules.legs > 1 && rules.pairing != Pairing::RoundRobin, "/legs", "legs-need-round-robin"),
        (rules.groups > 1 && is_knockout, "/groups", "knockout-has-no-groups"),
        (
            rules.third_place && !(may_have_knockout && layout.side_counts()[0] == 2),
            "/third_place",
            "third-place-needs",
        ),
        (!is_last && !has_end, "/rounds", "stage-without-end"),
    ];
    match faults.into_iter().find(|fault| fault.0) {
        Some((_, pointer, key)) => Err(Error::invalid(pointer, say!(key))),
        None => Ok((rules, layout)),
    }
}

/// What is known of a stage when the next one is checked.
struct Earlier {
    rules: StageRules,
    /// The most entries that the stage can have, if the settings say.
    size: Option<usize>,
    /// The fewest rounds that the stages before it have.
    rounds: usize,
}

impl Earlier {
    /// Checks how the next stage takes its entries and their scores from this one.
    fn followed_by(self, own: &StageSettings, rules: StageRules, layout: &Layout) -> Result<Earlier> {
        input::within(own.per_group, "/per_group", 1..=MAX_ENTRIES as u32)?;
        let is_knockout = rules.pairing == Pairing::Knockout;
        check_knockout(own.top, rules.advance.filter(|_| is_knockout), &rules.table_sizes)?;
        let taken = rules.cut.size(self.rules.groups);
        let size = taken.or(self.size);
        let cut = if own.top.is_some() { "/top" } else { "/per_group" };
        let direct = rules.cut.per_group.unwrap_or(0) * self.rules.groups;
        let needed = rules.groups * layout.side_counts().into_iter().min().unwrap_or(2);
        let lowest_leads = |rules: &StageRules| layout.fewest_is_best && rules.scoring == Scoring::Total;
        let rounds = self.rounds + self.rules.rounds.unwrap_or(1) as usize;
        let bracket_rounds = size.filter(|_| layout.side_counts() == [2]).map(|it| it.next_power_of_two().ilog2());
        let (pointer, message) = if rules.cut.top.is_some_and(|top| top < direct) {
            ("/top", say!("stage-top-too-low", least = direct))
        } else if let Some(most) = self.size.or(Some(MAX_ENTRIES)).filter(|&most| taken > Some(most)) {
            (cut, say!("stage-takes-too-many", wanted = taken.unwrap_or(0), most = most))
        } else if let Some(size) = size.filter(|&size| size < needed) {
            (if rules.groups > 1 { "/groups" } else { cut }, say!("stage-too-small", entries = size, needed = needed))
        } else if rules.carry && lowest_leads(&rules) != lowest_leads(&self.rules) {
            ("/carry", say!("carry-opposite"))
        } else if own.advance.is_some() && !is_knockout {
            ("/advance", say!("knockout-only"))
        } else if is_knockout && own.rounds.is_some() && own.rounds != bracket_rounds {
            ("/rounds", say!("knockout-knows-rounds"))
        } else if rounds + rules.rounds.unwrap_or(1) as usize > MAX_ROUNDS {
            ("/rounds", say!("stages-too-long", most = MAX_ROUNDS))
        } else {
            return Ok(Earlier { rules, size, rounds });
        };
        Err(Error::invalid(pointer, message))
    }
}

pub(super) fn check_scoring(scoring: &Scoring, side_counts: &[usize]) -> Result<()> {
    scoring.validate(side_counts).map_err(|error| Error::invalid(error.pointer(), error.message()))
}

pub(super) fn check_knockout(top: Option<u32>, advance: Option<u32>, table_sizes: &[u8]) -> Result<()> {
    input::within(top, "/top", 2..=MAX_ENTRIES as u32)?;
    input::within(advance, "/advance", 1..=u32::from(table_sizes[0]) - 1)
}
