//! The fields of a tournament's settings, for a new one and an existing one alike.

use maud::{Markup, html};

use super::parts::panel;
use super::{branch_fields, dates, regulations_form, signup_form, stage_fields};
use crate::model::TournamentSettings;
use crate::pages::common::new_match::move_seconds_field;
use crate::pages::common::{Form, Visit, describe, draw_options, read_options, typed_score};
use crate::rules::{Json, Rules};
use crate::service::input::listed;
use crate::service::tournaments::{self, NewTournament, Tournament, TournamentChange, default_sizes};
use crate::service::{Cx, Result, say};
use crate::tournament::standings::{Criterion, Scoring, Tiebreak};

/// What the form starts with.
pub struct Draft<'a> {
    pub game: &'static dyn Rules,
    /// Every option of the game.
    pub options: Json,
    /// The settings of a format, or of the tournament.
    pub settings: NewTournament,
    pub existing: Option<&'a Tournament>,
}

impl<'a> Draft<'a> {
    pub fn of(game: &'static dyn Rules, tournament: &'a Tournament) -> Draft<'a> {
        let TournamentSettings { options, table_sizes, pairing, scoring, tiebreaks, stages, categories, .. } =
            tournament.settings.clone();
        let it = &tournament.settings;
        let settings = NewTournament {
            table_sizes: Some(table_sizes),
            pairing: Some(pairing),
            scoring: Some(scoring),
            tiebreaks: Some(tiebreaks),
            stages: Some(stages),
            categories: Some(categories),
            rounds: it.rounds,
            hand_limit: it.hand_limit,
            bye_score: it.bye_score.clone(),
            top: it.top,
            advance: it.advance,
            confirm_results: it.confirm_results,
            round_minutes: it.round_minutes,
            move_seconds: it.move_seconds,
            count: it.count,
            hand_limits: it.hand_limits.clone(),
            seeding: Some(it.seeding),
            seeding_league_id: it.seeding_league_id,
            legs: it.legs,
            third_place: it.third_place,
            rated: Some(it.rated),
            without_tables: it.without_tables,
            groups: it.groups,
            teams: it.teams,
            venue: it.venue.clone(),
            description: it.description.clone(),
            signup: it.signup,
            ..NewTournament::default()
        };
        Draft { game, options, settings, existing: Some(tournament) }
    }
}

/// Says back what will happen under the settings as they are typed, or why they cannot work.
/// It reads the fields that have been drawn, so it is called last.
fn plan(form: &Form, draft: &Draft) -> Markup {
    let visit = form.visit;
    let untouched = || {
        let seeding = draft.settings.seeding.or(Some(crate::model::Seeding::Lot));
        Ok(NewTournament {
            game: draft.game.id().to_owned(),
            options: Some(draft.options.clone()),
            seeding,
            ..draft.settings.clone()
        })
    };
    let settings =
        if form.is_returned() { read(&form.as_drawn(), draft) } else { untouched() }.and_then(tournaments::preview);
    let words = match &settings {
        Ok(settings) => describe(visit, settings),
        Err(error) => {
            visit.say(say!("desk-plan-cannot", why = error.clone().into_problem().message.for_page(&[], &[])))
        }
    };
    html! {
        div.notice.plan.warn[settings.is_err()] #plan {
            p role="status" { strong { (visit.t("desk-plan")) } " " span { (words) } }
            (form.redraw(&visit.t("desk-plan-again")))
        }
    }
}

pub fn draw(cx: &mut Cx, form: &Form, draft: &Draft) -> Result<Markup> {
    let Draft { game, ref options, settings: ref now, existing } = *draft;
    let visit = form.visit;
    let field = |name, key| form.field(name, visit.t(key));
    let sizes = match &game.table_sizes(options).unwrap_or_default()[..] {
        all @ [first, _, _, _, .., last] if usize::from(last - first) < all.len() => format!("{first}–{last}"),
        all => listed(all),
    };
    let usual_tiebreaks = Tiebreak::DEFAULT.map(Criterion::from);
    let has_start = existing.is_some_and(dates::shows_start);
    let evening = html! {
        div.fields {
            div.wide {
                (field("name", "desk-title").value_if(existing.map(|it| &it.name)).required()
                    .focused(existing.is_none()).text())
            }
            (field("rounds", "desk-rounds").value_if(now.rounds).hint(visit.t("desk-rounds-hint"))
                .count())
            (field("hand_limit", "desk-hand-limit").value_if(now.hand_limit)
                .hint(visit.t("desk-hand-limit-hint")).count())
            (field("round_minutes", "desk-minutes").value_if(now.round_minutes)
                .hint(visit.t("desk-minutes-hint")).count())
            @match existing.and_then(dates::given_day) {
                Some(_) if has_start => (dates::start_field(form, existing.and_then(dates::start))),
                Some(day) => (field("played_at", "desk-date").value(day).required().date()),
                None => (field("played_at", "desk-date").hint(visit.t("desk-date-hint")).date()),
            }
            (field("public", "desk-public").hint(visit.t("desk-public-hint"))
                .tick(existing.is_some_and(|it| it.public)))
            (field("confirm_results", "desk-confirm-results").hint(visit.t("desk-confirm-results-hint"))
                .tick(now.confirm_results))
            (branch_fields::field(cx, form, existing.and_then(|it| it.branch_id))?)
        }
    };
    let seating = html! {
        div.fields {
            (field("pairing", "desk-pairing").value(now.pairing.unwrap_or_default().as_ref())
                .select(&stage_fields::pairings(visit)))
            (field("table_sizes", "desk-table-sizes").value_if(now.table_sizes.as_deref().map(listed))
                .hint(visit.say(say!("desk-table-sizes-hint", sizes = sizes))).text())
            (field("top", "desk-top").value_if(now.top).hint(visit.t("desk-top-hint")).count())
            (field("advance", "desk-advance").value_if(now.advance).hint(visit.t("desk-advance-hint"))
                .count())
            @if game.refereed() || now.move_seconds.is_some() { (move_seconds_field(form, now.move_seconds)) }
        }
    };
    let bye_score = now.bye_score.as_ref().map(|score| typed_score(score, visit.language()));
    let ranking = html! {
        div.fields {
            (stage_fields::scoring(form, "", now.scoring.as_ref().or(Some(&Scoring::Total))))
            (field("bye_score", "desk-bye-score").value_if(bye_score).hint(visit.t("desk-bye-score-hint")).number())
            (stage_fields::tiebreaks(form, "", now.tiebreaks.as_deref().unwrap_or(&usual_tiebreaks)))
        }
    };
    let announcement = signup_form::draw(form, now, !has_start && existing.is_none_or(|it| it.rounds_seated == 0));
    let rules = draw_options(form, game, options, None);
    let regulations = regulations_form::draw(cx, form, now)?;
    Ok(html! {
        (plan(form, draft))
        (panel(&visit.t("desk-evening"), None, evening))
        (announcement)
        (panel(&visit.t("desk-house-rules"), existing.map(|_| visit.t("desk-house-rules-about")), rules))
        (panel(&visit.t("desk-seating"), None, seating))
        (panel(&visit.t("desk-ranking"), None, ranking))
        (regulations)
    })
}

/// Reads all but the name, which is not needed to say what will happen.
fn read(visit: &Visit, draft: &Draft) -> Result<NewTournament> {
    let fields = &visit.fields;
    Ok(NewTournament {
        game: draft.game.id().to_owned(),
        options: Some(read_options(fields, draft.game, &draft.options)?),
        table_sizes: Some(fields.list("table_sizes")?).filter(|sizes| !sizes.is_empty()),
        pairing: fields.optional("pairing")?,
        rounds: fields.optional("rounds")?,
        scoring: Some(stage_fields::read_scoring(fields, "")?.unwrap_or_default()),
        tiebreaks: Some(fields.numbered("tiebreaks")?),
        hand_limit: fields.optional("hand_limit")?,
        bye_score: fields.optional("bye_score")?,
        top: fields.optional("top")?,
        advance: fields.optional("advance")?,
        confirm_results: fields.is_ticked("confirm_results"),
        round_minutes: fields.optional("round_minutes")?,
        move_seconds: fields.optional("move_seconds")?,
        public: fields.is_ticked("public"),
        venue: fields.filled("venue"),
        description: fields.filled("description"),
        signup: signup_form::read(fields, draft.settings.signup)?,
        branch_id: fields.optional("branch_id")?,
        ..regulations_form::read(visit, &draft.settings)?
    })
}

pub fn read_new(visit: &Visit, draft: &Draft) -> Result<NewTournament> {
    Ok(NewTournament { name: visit.fields.required_text("name")?, ..read(visit, draft)? })
}

pub fn read_change(visit: &Visit, game: &'static dyn Rules, before: &Tournament) -> Result<TournamentChange> {
    let fields = &visit.fields;
    let new = read_new(visit, &Draft::of(game, before))?;
    if before.dated {
        fields.required_text(if dates::shows_start(before) { "starts_at" } else { "played_at" })?;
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
        move_seconds: Some(new.move_seconds),
        played_at: dates::read(fields, Some(before))?,
        public: Some(new.public),
        count: Some(new.count),
        hand_limits: Some(new.hand_limits),
        seeding_league_id: Some(new.seeding_league_id),
        legs: Some(new.legs),
        third_place: Some(new.third_place),
        without_tables: Some(new.without_tables),
        groups: Some(new.groups),
        stages: Some(new.stages),
        teams: Some(new.teams),
        categories: Some(new.categories),
        seeding: new.seeding,
        rated: new.rated,
        venue: Some(new.venue),
        description: Some(new.description),
        signup: Some(new.signup),
        branch_id: fields.if_sent("branch_id")?,
        ..TournamentChange::default()
    })
}
