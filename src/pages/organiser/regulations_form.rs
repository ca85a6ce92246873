//! The settings that a simple night does without.
//! Each panel is drawn only once it is in use, or when all are asked for.

use maud::{Markup, html};

use super::parts::{or_none, panel, terms};
use super::{count_fields, stage_fields};
use crate::model::{MAX_STAGES, Pairing, Seeding, StageSettings, Teams};
use crate::pages::common::{Fields, Form, Visit, all_pages};
use crate::service::tournaments::NewTournament;
use crate::service::{Cx, Result, leagues, say};

/// Returns whether the query asks for every panel.
pub fn wants_all(visit: &Visit) -> bool {
    visit.request.flag("more").unwrap_or(false)
}

pub fn more_button(form: &Form, key: &'static str) -> Markup {
    html! {
        @if !wants_all(form.visit) {
            div.actions { (form.redraw_with(&[("more", "true")], &form.visit.t(key), false)) }
        }
    }
}

/// Returns the number of later stages that the form has: as many as the query says, or else as there are.
fn stage_count(visit: &Visit, stages: &[StageSettings]) -> Result<usize> {
    Ok(visit.request.query("stages")?.unwrap_or(stages.len()).min(MAX_STAGES))
}

pub fn draw(cx: &mut Cx, form: &Form, now: &NewTournament) -> Result<Markup> {
    let visit = form.visit;
    let all = wants_all(visit);
    let field = |name, key| form.field(name, visit.t(key));
    let stages = now.stages.as_deref().unwrap_or_default();
    let count = stage_count(visit, stages)?;
    let is_seeded =
        matches!(now.seeding, Some(Seeding::Rating | Seeding::League)) || now.pairing == Some(Pairing::Knockout);
    let has_shape = all || count > 0 || is_seeded || now.groups.or(now.legs).is_some() || now.third_place;
    let leagues = if has_shape { all_pages(|paging| leagues::list(cx, None, None, paging))? } else { Vec::new() };
    let leagues = or_none(leagues.into_iter().map(|league| (league.id.to_string(), league.name)));
    let with_stages =
        |count: usize, key| form.redraw_with(&[("stages", &count.to_string()), ("more", "true")], &visit.t(key), false);
    let categories = now.categories.as_deref().unwrap_or_default();
    let teams = now.teams.unwrap_or_default();
    Ok(html! {
        @if all || now.count.is_some() {
            (panel(&visit.t("desk-counting"), Some(visit.t("desk-counting-about")),
                count_fields::count(form, "count", "desk-count-rounds", now.count.unwrap_or_default(), true)))
        }
        @if has_shape {
            (panel(&visit.t("desk-first-stage"), None, html! {
                div.fields {
                    (stage_fields::shape(form, "", now.groups, now.legs, now.third_place))
                    (field("seeding", "desk-seeding").value(now.seeding.unwrap_or(Seeding::Lot).as_ref())
                        .hint(visit.t("desk-seeding-hint"))
                        .select(&terms(visit, "seeding", ["lot", "entry", "rating", "league"])))
                    (field("seeding_league_id", "desk-seeding-which").value_if(now.seeding_league_id).select(&leagues))
                }
            }))
            @for index in 0..count {
                (panel(&visit.say(say!("page-stage", number = index + 2)), None,
                    stage_fields::later_stage(form, index, &stages.get(index).cloned().unwrap_or_default())))
            }
            div.actions #stages {
                @if count < MAX_STAGES { (with_stages(count + 1, "desk-add-stage")) }
                @if count > 0 { (with_stages(count - 1, "desk-remove-stage")) }
            }
        }
        @if all || now.teams.is_some() {
            (panel(&visit.t("sheet-teams"), Some(visit.t("desk-teams-about")), html! {
                div.fields {
                    (field("teams/ranked", "desk-teams-ranked").tick(now.teams.is_some()))
                    (field("teams/apart", "desk-teams-apart").tick(teams.apart))
                    @if teams.by_branch || !super::branch_fields::choices(cx)?.is_empty() {
                        (field("teams/by_branch", "desk-teams-by-branch").tick(teams.by_branch))
                    }
                    (count_fields::count(form, "teams/count", "desk-count-members", teams.count.unwrap_or_default(),
                        true))
                }
            }))
        }
        @if all || !categories.is_empty() {
            (panel(&visit.t("desk-categories"), Some(visit.t("desk-categories-about")),
                count_fields::categories(form, categories)))
        }
        @if all || now.hand_limits.is_some() || now.rated == Some(false) || now.without_tables {
            (panel(&visit.t("desk-other-settings"), None, html! {
                div.fields {
                    (field("without_tables", "desk-without-tables").hint(visit.t("desk-without-tables-hint"))
                        .tick(now.without_tables))
                    (field("unrated", "desk-unrated").tick(now.rated == Some(false)))
                    (stage_fields::hand_limits(form, "", now.hand_limits.as_ref()))
                }
            }))
        }
        (more_button(form, "desk-more-settings"))
    })
}

/// Reads what [`draw`] drew for these settings. A panel that was not drawn has its defaults.
pub fn read(visit: &Visit, now: &NewTournament) -> Result<NewTournament> {
    let fields = &visit.fields;
    let stored = now.stages.as_deref().unwrap_or_default();
    let stages =
        (0..stage_count(visit, stored)?).map(|index| stage_fields::read_later_stage(fields, index, stored.get(index)));
    let seeding = fields.optional("seeding")?.or(now.seeding).unwrap_or(Seeding::Lot);
    let keeps_league = seeding == Seeding::League || fields.is_changed("seeding_league_id");
    Ok(NewTournament {
        count: count_fields::read_count(fields, "count")?,
        groups: fields.optional("groups")?,
        legs: fields.optional("legs")?,
        third_place: fields.is_ticked("third_place"),
        seeding: Some(seeding),
        seeding_league_id: fields.optional("seeding_league_id")?.filter(|_| keeps_league),
        stages: Some(stages.collect::<Result<_>>()?),
        teams: read_teams(fields, now.teams)?,
        categories: Some(count_fields::read_categories(fields)?),
        without_tables: fields.is_ticked("without_tables"),
        rated: Some(!fields.is_ticked("unrated")),
        hand_limits: stage_fields::read_hand_limits(fields, "")?,
        ..NewTournament::default()
    })
}

/// Reads the teams' settings. Whoever fills in any of them for the first time means to have teams.
fn read_teams(fields: &Fields, stored: Option<Teams>) -> Result<Option<Teams>> {
    let teams = Teams {
        count: count_fields::read_count(fields, "teams/count")?,
        apart: fields.is_ticked("teams/apart"),
        by_branch: fields.is_ticked("teams/by_branch"),
    };
    Ok((fields.is_ticked("teams/ranked") || (stored.is_none() && teams != Teams::default())).then_some(teams))
}
