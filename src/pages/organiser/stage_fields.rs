//! The fields that every stage has. The names of a later stage's begin with `at`, such as `stages/0/`.

use std::collections::BTreeMap;

use maud::{Markup, html};
use strum::VariantArray;

use super::count_fields;
use super::parts::terms;
use crate::model::{HandLimits, Pairing, StageSettings};
use crate::pages::common::{Choice, Fields, Form, Visit, typed_score};
use crate::service::input::listed;
use crate::service::{Error, Result, say};
use crate::tournament::Score;
use crate::tournament::standings::{Criterion, Scoring};

pub fn pairings(visit: &Visit) -> Vec<Choice> {
    terms(visit, "pairing", Pairing::VARIANTS.iter().map(AsRef::as_ref))
}

/// Puts the choice of the tournament's own setting before those of a later stage.
fn or_inherited(visit: &Visit, at: &str, choices: Vec<Choice>) -> Vec<Choice> {
    (!at.is_empty()).then(|| (String::new(), visit.t("desk-as-first-stage"))).into_iter().chain(choices).collect()
}

pub fn scoring(form: &Form, at: &str, scoring: Option<&Scoring>) -> Markup {
    let visit = form.visit;
    let spaced = |list: &Vec<Score>| Vec::from_iter(list.iter().map(|it| typed_score(it, visit.language()))).join(" ");
    let (by, points) = match scoring {
        Some(Scoring::Place { points }) => ("place", Vec::from_iter(points.values().map(spaced)).join("; ")),
        Some(Scoring::Wins) => ("wins", String::new()),
        Some(Scoring::Total) => ("total", String::new()),
        None => ("", String::new()),
    };
    html! {
        (form.field(format!("{at}scoring/by"), visit.t("desk-scoring")).value(by)
            .select(&or_inherited(visit, at, terms(visit, "scoring", ["total", "place", "wins"]))))
        (form.field(format!("{at}scoring/points"), visit.t("desk-place-points")).value(points)
            .hint(visit.t("desk-place-points-hint")).text())
    }
}

pub fn tiebreaks(form: &Form, at: &str, chosen: &[Criterion]) -> Markup {
    let all = terms(form.visit, "tiebreak", Criterion::all().map(Criterion::name));
    let legend = if at.is_empty() { "desk-tiebreaks" } else { "desk-stage-tiebreaks" };
    count_fields::tiebreaks(
        form,
        &format!("{at}tiebreaks"),
        legend,
        &Vec::from_iter(chosen.iter().map(|it| it.name())),
        all,
    )
}

pub fn hand_limits(form: &Form, at: &str, limits: Option<&HandLimits>) -> Markup {
    let typed =
        Vec::from_iter(limits.into_iter().flatten().map(|(seats, hands)| format!("{seats}: {hands}"))).join("; ");
    let visit = form.visit;
    form.field(format!("{at}hand_limits"), visit.t("desk-hand-limits"))
        .value(typed)
        .hint(visit.t("desk-hand-limits-hint"))
        .text()
}

/// Reads limits such as `3: 12; 4: 16`.
pub fn read_hand_limits(fields: &Fields, at: &str) -> Result<Option<HandLimits>> {
    let name = format!("{at}hand_limits");
    let refuse = || Error::invalid(format!("/{name}"), say!("desk-hand-limits-form"));
    let mut limits = HandLimits::new();
    for part in fields.text(&name).split([';', ',']).filter(|part| !part.trim().is_empty()) {
        let (seats, hands) = part.split_once([':', '=']).ok_or_else(refuse)?;
        match (&fields.split(&name, seats)?[..], &fields.split(&name, hands)?[..]) {
            (&[seats], &[hands]) if !limits.contains_key(&seats) => limits.insert(seats, hands),
            _ => return Err(refuse()),
        };
    }
    Ok(Some(limits).filter(|limits| !limits.is_empty()))
}

/// Draws the fields for groups, legs and third place.
pub fn shape(form: &Form, at: &str, groups: Option<u32>, legs: Option<u32>, third_place: bool) -> Markup {
    let visit = form.visit;
    let field = |name: &str, key| form.field(format!("{at}{name}"), visit.t(key));
    html! {
        (field("groups", "desk-groups").value_if(groups).hint(visit.t("desk-groups-hint")).count())
        (field("legs", "desk-legs").value_if(legs).hint(visit.t("desk-legs-hint")).count())
        (field("third_place", "desk-third-place").hint(visit.t("desk-third-place-hint")).tick(third_place))
    }
}

/// Draws the stage at this index of the later ones. What is seldom changed is folded away until it is in use.
pub fn later_stage(form: &Form, index: usize, stage: &StageSettings) -> Markup {
    let visit = form.visit;
    let at = &format!("stages/{index}/");
    let field = |name: &str, key| form.field(format!("{at}{name}"), visit.t(key));
    let inherited = || visit.t("desk-blank-inherited");
    let StageSettings {
        count, table_sizes, scoring: own_scoring, tiebreaks: own_tiebreaks, hand_limit, advance, ..
    } = stage;
    let is_in_use = count.is_some() || table_sizes.is_some() || own_scoring.is_some() || own_tiebreaks.is_some();
    let is_open = is_in_use || hand_limit.or(*advance).is_some() || stage.hand_limits.is_some() || form.is_refused();
    html! {
        div.stage-fields {
            div.fields {
                (field("name", "desk-title").value_if(stage.name.as_ref()).text())
                (field("per_group", "desk-per-group").value_if(stage.per_group).hint(visit.t("desk-per-group-hint"))
                    .count())
                (field("top", "desk-stage-top").value_if(stage.top).hint(visit.t("desk-stage-top-hint")).count())
                (field("pairing", "desk-pairing").value_if(stage.pairing.as_ref().map(AsRef::<str>::as_ref))
                    .select(&or_inherited(visit, at, pairings(visit))))
                (field("rounds", "desk-rounds").value_if(stage.rounds).hint(visit.t("desk-stage-rounds-hint")).count())
                (shape(form, at, stage.groups, stage.legs, stage.third_place))
                (field("carry", "desk-carry").hint(visit.t("desk-carry-hint")).tick(stage.carry))
            }
            details open[is_open] {
                summary { (visit.t("desk-stage-more")) }
                div.fields {
                    (field("table_sizes", "desk-table-sizes").value_if(table_sizes.as_deref().map(listed))
                        .hint(inherited()).text())
                    (field("hand_limit", "desk-hand-limit").value_if(*hand_limit).hint(inherited()).count())
                    (hand_limits(form, at, stage.hand_limits.as_ref()))
                    (field("advance", "desk-advance").value_if(*advance).hint(inherited()).count())
                    (scoring(form, at, own_scoring.as_ref()))
                    (count_fields::count(form, &format!("{at}count"), "desk-count-rounds", count.unwrap_or_default(),
                        true))
                    (tiebreaks(form, at, own_tiebreaks.as_deref().unwrap_or_default()))
                }
            }
        }
    }
}

/// Reads a later stage. What the fields cannot tell from a blank is kept as it is `stored`.
pub fn read_later_stage(fields: &Fields, index: usize, stored: Option<&StageSettings>) -> Result<StageSettings> {
    let at = &format!("stages/{index}/");
    let name = |name| format!("{at}{name}");
    let tiebreaks = fields.numbered(&name("tiebreaks"))?;
    let has_none = stored.is_some_and(|it| it.tiebreaks.as_ref().is_some_and(Vec::is_empty));
    let count = count_fields::read_count(fields, &name("count"))?;
    let is_same = |kept: &_| count_fields::as_read(kept) == count;
    Ok(StageSettings {
        name: fields.filled(&name("name")),
        per_group: fields.optional(&name("per_group"))?,
        top: fields.optional(&name("top"))?,
        groups: fields.optional(&name("groups"))?,
        carry: fields.is_ticked(&name("carry")),
        rounds: fields.optional(&name("rounds"))?,
        count: stored.and_then(|it| it.count).filter(is_same).or(count),
        legs: fields.optional(&name("legs"))?,
        third_place: fields.is_ticked(&name("third_place")),
        pairing: fields.optional(&name("pairing"))?,
        table_sizes: Some(fields.list(&name("table_sizes"))?).filter(|sizes| !sizes.is_empty()),
        scoring: read_scoring(fields, at)?,
        tiebreaks: Some(tiebreaks).filter(|it| has_none || !it.is_empty()),
        hand_limit: fields.optional(&name("hand_limit"))?,
        hand_limits: read_hand_limits(fields, at)?
            .or(stored.and_then(|it| it.hand_limits.clone()).filter(BTreeMap::is_empty)),
        advance: fields.optional(&name("advance"))?,
    })
}

pub fn read_scoring(fields: &Fields, at: &str) -> Result<Option<Scoring>> {
    let name = &format!("{at}scoring/points");
    Ok(Some(match fields.text(&format!("{at}scoring/by")) {
        "place" => Scoring::Place { points: place_points(fields, name)? },
        _ if fields.is_ticked(name) && fields.is_changed(name) => {
            return Err(Error::invalid(format!("/{name}"), say!("desk-place-points-unused")));
        }
        "wins" => Scoring::Wins,
        "total" => Scoring::Total,
        _ => return Ok(None),
    }))
}

/// Reads a list for each size of table, between semicolons. No table has one seat, so `10; 7,5; 5` is one list.
fn place_points(fields: &Fields, name: &str) -> Result<BTreeMap<usize, Vec<Score>>> {
    let text = fields.text(name);
    let lists = match fields.list(name) {
        Ok(only) => vec![only],
        Err(error) if !text.contains(';') => return Err(error),
        Err(_) => text.split(';').map(|list| fields.split(name, list)).collect::<Result<_>>()?,
    };
    let mut points = BTreeMap::new();
    for list in lists.into_iter().filter(|list: &Vec<Score>| !list.is_empty()) {
        if points.insert(list.len(), list).is_some() {
            return Err(Error::invalid(format!("/{name}"), say!("desk-place-points-twice")));
        }
    }
    Ok(points)
}
