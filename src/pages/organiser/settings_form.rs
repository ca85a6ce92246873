//! The fields of a tournament's settings, for a new one and an existing one alike.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use maud::{Markup, html};
use strum::VariantArray;

use super::parts::{or_none, panel, terms};
use crate::model::{Pairing, Time};
use crate::pages::common::{Fields, Form, draw_options, read_options, typed_score};
use crate::rules::{Json, Rules};
use crate::service::input::listed;
use crate::service::tournaments::{NewTournament, Tournament, TournamentChange, default_sizes};
use crate::service::{Error, Result, say};
use crate::tournament::Score;
use crate::tournament::standings::{Scoring, Tiebreak};

const TIEBREAK_FIELDS: usize = 4;
const PLACE_POINTS: &str = "scoring/points";

pub fn pairings(form: &Form) -> Vec<(String, String)> {
    terms(form.visit, "pairing", Pairing::VARIANTS.iter().map(AsRef::as_ref))
}

pub fn draw(form: &Form, game: &dyn Rules, options: &Json, existing: Option<&Tournament>) -> Markup {
    let visit = form.visit;
    let field = |name, key| form.field(name, visit.t(key));
    let language = visit.language();
    let now = existing.map(|it| &it.settings);
    let sizes = match &game.table_sizes(options).unwrap_or_default()[..] {
        all @ [first, _, _, _, .., last] if usize::from(last - first) < all.len() => format!("{first}–{last}"),
        all => listed(all),
    };
    let (scored_by, place_points) = match now.map(|it| &it.scoring) {
        Some(Scoring::Place { points }) => {
            let spaced = |list: &Vec<Score>| Vec::from_iter(list.iter().map(|it| typed_score(it, language))).join(" ");
            ("place", Vec::from_iter(points.values().map(spaced)).join("; "))
        }
        Some(Scoring::Wins) => ("wins", String::new()),
        _ => ("total", String::new()),
    };
    let tiebreaks = now.map_or(&Tiebreak::DEFAULT[..], |it| &it.tiebreaks);
    let all_tiebreaks = or_none(terms(visit, "tiebreak", Tiebreak::VARIANTS.iter().map(|it| it.name())));
    let evening = html! {
        div.fields {
            div.wide {
                (field("name", "desk-title").value_if(existing.map(|it| &it.name)).required()
                    .focused(existing.is_none()).text())
            }
            (field("rounds", "desk-rounds").value_if(now.and_then(|it| it.rounds)).hint(visit.t("desk-rounds-hint"))
                .count())
            (field("hand_limit", "desk-hand-limit").value_if(now.and_then(|it| it.hand_limit))
                .hint(visit.t("desk-hand-limit-hint")).count())
            (field("round_minutes", "desk-minutes").value_if(now.and_then(|it| it.round_minutes))
                .hint(visit.t("desk-minutes-hint")).count())
            @match existing.and_then(given_day) {
                Some(day) => (field("played_at", "desk-date").value(day).required().date()),
                None => (field("played_at", "desk-date").hint(visit.t("desk-date-hint")).date()),
            }
            (field("public", "desk-public").hint(visit.t("desk-public-hint"))
                .tick(existing.is_some_and(|it| it.public)))
            (field("confirm_results", "desk-confirm-results").hint(visit.t("desk-confirm-results-hint"))
                .tick(now.is_some_and(|it| it.confirm_results)))
        }
    };
    let seating = html! {
        div.fields {
            (field("pairing", "desk-pairing").value_if(now.map(|it| it.pairing.as_ref())).select(&pairings(form)))
            (field("table_sizes", "desk-table-sizes").value_if(now.map(|it| listed(&it.table_sizes)))
                .hint(visit.say(say!("desk-table-sizes-hint", sizes = sizes))).text())
            (field("top", "desk-top").value_if(now.and_then(|it| it.top)).hint(visit.t("desk-top-hint")).count())
            (field("advance", "desk-advance").value_if(now.and_then(|it| it.advance)).hint(visit.t("desk-advance-hint"))
                .count())
        }
    };
    let bye_score = now.and_then(|it| it.bye_score.as_ref()).map(|score| typed_score(score, language));
    let ranking = html! {
        div.fields {
            (field("scoring/by", "desk-scoring").value(scored_by)
                .select(&terms(visit, "scoring", ["total", "place", "wins"])))
            (field(PLACE_POINTS, "desk-place-points").value(place_points).hint(visit.t("desk-place-points-hint"))
                .text())
            (field("bye_score", "desk-bye-score").value_if(bye_score).hint(visit.t("desk-bye-score-hint")).number())
            (form.group("tiebreaks", &visit.t("desk-tiebreaks"), html! {
                @for index in 0..TIEBREAK_FIELDS.max(tiebreaks.len() + 1).min(Tiebreak::VARIANTS.len()) {
                    (form.field(format!("tiebreaks/{index}"), (index + 1).to_string())
                        .value_if(tiebreaks.get(index).map(|it| it.name())).select(&all_tiebreaks))
                }
            }))
        }
    };
    let rules = draw_options(form, game, options);
    html! {
        (panel(&visit.t("desk-evening"), None, evening))
        (panel(&visit.t("desk-house-rules"), existing.map(|_| visit.t("desk-house-rules-about")), rules))
        (panel(&visit.t("desk-seating"), None, seating))
        (panel(&visit.t("desk-ranking"), None, ranking))
    }
}

pub fn read_new(fields: &Fields, game: &dyn Rules, options: &Json) -> Result<NewTournament> {
    Ok(NewTournament {
        name: fields.required_text("name")?,
        game: game.id().to_owned(),
        options: Some(read_options(fields, game, options)?),
        table_sizes: Some(fields.list("table_sizes")?).filter(|sizes| !sizes.is_empty()),
        pairing: fields.optional("pairing")?,
        rounds: fields.optional("rounds")?,
        scoring: Some(scoring(fields)?),
        tiebreaks: Some(fields.numbered("tiebreaks")?),
        hand_limit: fields.optional("hand_limit")?,
        bye_score: fields.optional("bye_score")?,
        top: fields.optional("top")?,
        advance: fields.optional("advance")?,
        confirm_results: fields.is_ticked("confirm_results"),
        round_minutes: fields.optional("round_minutes")?,
        played_at: date(fields)?,
        public: fields.is_ticked("public"),
        ..NewTournament::default()
    })
}

pub fn read_change(fields: &Fields, game: &dyn Rules, before: &Tournament) -> Result<TournamentChange> {
    let new = read_new(fields, game, &before.settings.options)?;
    if before.dated {
        fields.required_text("played_at")?;
    }
    let usual_sizes = || {
        let options = game.options(None, new.options.as_ref())?;
        default_sizes(game, &options, new.pairing.unwrap_or_default(), &new.scoring.clone().unwrap_or_default())
    };
    let table_sizes = new.table_sizes.clone().map_or_else(usual_sizes, Ok)?;
    Ok(TournamentChange {
        name: Some(new.name),
        options: new.options,
        table_sizes: Some(table_sizes),
        pairing: new.pairing,
        rounds: Some(new.rounds),
        scoring: new.scoring,
        tiebreaks: new.tiebreaks,
        hand_limit: Some(new.hand_limit),
        bye_score: Some(new.bye_score),
        top: Some(new.top),
        advance: Some(new.advance),
        confirm_results: Some(new.confirm_results),
        round_minutes: Some(new.round_minutes),
        // The form has no time of day, which orders the tournaments of one date.
        played_at: new.played_at.filter(|time| time.as_day() != given_day(before)),
        public: Some(new.public),
        ..TournamentChange::default()
    })
}

fn given_day(tournament: &Tournament) -> Option<NaiveDate> {
    tournament.dated.then(|| tournament.played_at.utc().date_naive())
}

fn date(fields: &Fields) -> Result<Option<Time>> {
    let read = |day: String| Time::of_day(&day).ok_or_else(|| Error::invalid("/played_at", say!("desk-date-form")));
    fields.filled("played_at").map(read).transpose()
}

fn scoring(fields: &Fields) -> Result<Scoring> {
    match fields.text("scoring/by") {
        "place" => Ok(Scoring::Place { points: place_points(fields)? }),
        _ if fields.is_ticked(PLACE_POINTS) && fields.is_changed(PLACE_POINTS) => {
            Err(Error::invalid(format!("/{PLACE_POINTS}"), say!("desk-place-points-unused")))
        }
        "wins" => Ok(Scoring::Wins),
        _ => Ok(Scoring::Total),
    }
}

/// Reads a list for each size of table, between semicolons. No table has one seat, so `10; 7,5; 5` is one list.
fn place_points(fields: &Fields) -> Result<BTreeMap<usize, Vec<Score>>> {
    let text = fields.text(PLACE_POINTS);
    let lists = match fields.list(PLACE_POINTS) {
        Ok(only) => vec![only],
        Err(error) if !text.contains(';') => return Err(error),
        Err(_) => text.split(';').map(|list| fields.split(PLACE_POINTS, list)).collect::<Result<_>>()?,
    };
    let mut points = BTreeMap::new();
    for list in lists.into_iter().filter(|list: &Vec<Score>| !list.is_empty()) {
        if points.insert(list.len(), list).is_some() {
            return Err(Error::invalid(format!("/{PLACE_POINTS}"), say!("desk-place-points-twice")));
        }
    }
    Ok(points)
}
