//! The fields of a league's settings, and of the terms on which it holds each tournament.

use maud::{Markup, html};
use strum::VariantArray;

use super::count_fields;
use super::parts::terms;
use super::regulations_form::wants_all;
use crate::model::{Terms, TournamentId};
use crate::pages::common::{Fields, Form, typed_score, typed_scores};
use crate::service::leagues::holding::LeagueTournament;
use crate::service::leagues::{League, NewLeague};
use crate::service::{Cx, Result};
use crate::tournament::Score;
use crate::tournament::season::{SeasonTiebreak, Value};

/// Draws the settings that every league has.
pub fn basics(cx: &mut Cx, form: &Form, league: Option<&League>) -> Result<Markup> {
    let visit = form.visit;
    let field = |name, key| form.field(name, visit.t(key));
    let points = league.and_then(|it| it.points.as_deref()).map(|points| typed_scores(points, visit.language()));
    Ok(html! {
        (field("name", "desk-title").value_if(league.map(|it| &it.name)).required().text())
        (field("points", "desk-league-points").value_if(points).hint(visit.t("desk-league-points-hint")).text())
        (field("best", "desk-league-best").value_if(league.and_then(|it| it.best))
            .hint(visit.t("desk-league-best-hint")).count())
        (field("public", "desk-league-public").hint(visit.t("desk-league-public-hint"))
            .tick(league.is_some_and(|it| it.public)))
        (field("name_tournaments", "desk-name-tournaments").tick(league.is_some_and(|it| it.name_tournaments)))
        (super::branch_fields::field(cx, form, league.and_then(|it| it.branch_id))?)
    })
}

/// Returns whether the form has the rest of the settings: once any is in use, or when they are asked for.
pub fn has_more(form: &Form, league: &League, held: &[LeagueTournament]) -> bool {
    let mut count = league.count;
    count.best = None;
    let is_plain = league.value == Value::Points
        && count_fields::as_read(&count).is_none()
        && league.absent.is_none()
        && league.attendance.is_none()
        && league.tiebreaks.is_empty()
        && league.categories.is_empty()
        && held.iter().all(|it| it.weight == Score::ONE && it.points.is_none());
    wants_all(form.visit) || !is_plain
}

pub fn counting(form: &Form, league: &League) -> Markup {
    let visit = form.visit;
    let field = |name, key| form.field(name, visit.t(key));
    let typed = |score: &Option<Score>| score.as_ref().map(|it| typed_score(it, visit.language()));
    let tiebreaks = terms(visit, "season", SeasonTiebreak::VARIANTS.iter().map(AsRef::as_ref));
    html! {
        div.fields {
            (field("value", "desk-league-value").value(league.value.as_ref())
                .select(&terms(visit, "value", Value::VARIANTS.iter().map(AsRef::as_ref))))
            (field("absent", "desk-league-absent").value_if(typed(&league.absent))
                .hint(visit.t("desk-league-absent-hint")).number())
            (field("attendance", "desk-league-attendance").value_if(typed(&league.attendance))
                .hint(visit.t("desk-league-attendance-hint")).number())
            (count_fields::count(form, "count", "desk-count-results", league.count, false))
            (count_fields::tiebreaks(form, "tiebreaks", "desk-tiebreaks",
                &Vec::from_iter(league.tiebreaks.iter().map(AsRef::as_ref)), tiebreaks))
        }
    }
}

pub fn read(fields: &Fields) -> Result<NewLeague> {
    Ok(NewLeague {
        id: None,
        name: fields.required_text("name")?,
        points: Some(fields.list("points")?).filter(|it| !it.is_empty()),
        best: fields.optional("best")?,
        value: fields.optional("value")?,
        count: count_fields::read_count(fields, "count")?,
        absent: fields.optional("absent")?,
        attendance: fields.optional("attendance")?,
        tiebreaks: Some(fields.numbered("tiebreaks")?),
        categories: Some(count_fields::read_categories(fields)?),
        public: fields.is_ticked("public"),
        name_tournaments: fields.is_ticked("name_tournaments"),
        branch_id: fields.optional("branch_id")?,
    })
}

pub fn draw_terms(form: &Form, held: &LeagueTournament) -> Markup {
    let visit = form.visit;
    let field = |name: &str, key| form.field(format!("terms/{}/{name}", held.tournament.id), visit.t(key));
    let points = held.points.as_deref().map(|points| typed_scores(points, visit.language()));
    html! {
        div.terms {
            (field("weight", "desk-league-weight").value(typed_score(&held.weight, visit.language())).number())
            (field("points", "desk-league-own-points").value_if(points).text())
        }
    }
}

pub fn read_terms(fields: &Fields, id: TournamentId) -> Result<Terms> {
    let points = fields.list(&format!("terms/{id}/points"))?;
    Ok(Terms {
        weight: fields.optional(&format!("terms/{id}/weight"))?,
        points: Some(points).filter(|it| !it.is_empty()),
    })
}
