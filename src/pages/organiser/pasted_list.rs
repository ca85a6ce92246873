//! Entering a pasted list of names, after showing what was understood.

use std::collections::{BTreeSet, HashMap};

use maud::{Markup, html};

use super::desk::Desk;
use super::entries::{change_status, enter, team_field, team_up};
use super::parts::or_none;
use crate::files::{Listed, NameList};
use crate::model::names::{name_key, search_key};
use crate::model::{EntryStatus, PlayerId};
use crate::pages::common::picker;
use crate::pages::common::{Form, Next, Visit};
use crate::service::namesakes::{self, Candidates};
use crate::service::players::{self, NewPlayer};
use crate::service::tournaments::entries::Entry;
use crate::service::{Cx, Error, Result, say};

/// The most names in one list. Each may have a field in the preview, and a form has only so many.
const MOST_NAMES: usize = 2_000;
/// The choice that a name is of a player whom the club does not have yet.
const NEW: &str = "new";
/// The choice that a name that stands twice is the same person both times.
const SAME: &str = "same";

/// A pasted list, with the players whom each name may mean.
struct Plan {
    /// Each entry's line and people.
    entries: Vec<(usize, Vec<Person>)>,
    skipped: Vec<(usize, String)>,
}

struct Person {
    name: String,
    /// The field in which the organiser says who is meant. It keeps its name when other lines are changed.
    field: String,
    candidates: Candidates,
    is_repeat: bool,
    /// Who is meant unless the organiser says otherwise. It is empty where that would be a guess.
    usual: String,
}

impl Plan {
    fn of(cx: &mut Cx, visit: &Visit, desk: &Desk) -> Result<Plan> {
        let mut list = NameList::read(visit.fields.all("names").next().unwrap_or_default());
        if desk.team_size()? == 1 {
            let alone = |it: Listed| it.names.into_iter().map(move |name| Listed { line: it.line, names: vec![name] });
            list.entries = list.entries.into_iter().flat_map(alone).collect();
        }
        let names = Vec::from_iter(list.entries.iter().flat_map(|entry| &entry.names).map(String::as_str));
        if names.is_empty() || names.len() > MOST_NAMES {
            let key = if names.is_empty() { "desk-no-names" } else { "desk-too-many-names" };
            return Err(Error::invalid("/names", say!(key, most = MOST_NAMES)));
        }
        let entered = BTreeSet::from_iter(desk.entries.iter().flat_map(|entry| entry.players.iter().copied()));
        let mut found = namesakes::find(cx, &names, &entered)?.into_iter();
        let mut earlier = HashMap::<_, Vec<String>>::new();
        let mut person = |name: &String| {
            let candidates = found.next().unwrap_or_default();
            let alike = earlier.entry(search_key(name)).or_default();
            let is_spelt_alike = alike.last() == Some(&name_key(name));
            alike.push(name_key(name));
            let time = alike.len();
            let taking_part = Vec::from_iter(candidates.same.iter().filter(|it| entered.contains(&it.id)));
            let usual = match (&candidates.same[..], &taking_part[..]) {
                ([] | [_], _) if is_spelt_alike => SAME.to_owned(),
                ([], _) if time == 1 && candidates.similar.is_empty() => NEW.to_owned(),
                ([only], _) | (_, &[only]) if time == 1 => only.id.to_string(),
                _ => String::new(),
            };
            let field = format!("who/{time}/{}", name_key(name));
            Person { name: name.clone(), field, candidates, is_repeat: time > 1, usual }
        };
        let entries = list.entries.iter().map(|entry| (entry.line, entry.names.iter().map(&mut person).collect()));
        Ok(Plan { entries: entries.collect(), skipped: list.skipped })
    }

    /// Returns all that the preview says, so that a yes to it holds for no other list.
    fn summary(&self, visit: &Visit) -> String {
        let people = self.entries.iter().map(|(_, people)| people.iter().map(|it| (&it.name, &it.usual)));
        format!("{:?}", (Vec::from_iter(people.map(Vec::from_iter)), visit.fields.filled("team")))
    }
}

impl Person {
    fn meant<'a>(&'a self, visit: &'a Visit) -> &'a str {
        visit.fields.all(&self.field).next().unwrap_or(&self.usual)
    }
}

fn by_players(desk: &Desk) -> HashMap<BTreeSet<PlayerId>, &Entry> {
    desk.entries.iter().map(|entry| (entry.players.iter().copied().collect(), entry)).collect()
}

/// Returns the status that the list gives an entry that is there already, if it changes it.
fn new_status(visit: &Visit, entry: &Entry) -> Option<EntryStatus> {
    match (entry.status, visit.fields.is_ticked("here")) {
        (EntryStatus::Active, _) | (EntryStatus::Away | EntryStatus::Waiting, false) => None,
        (_, true) => Some(EntryStatus::Active),
        (_, false) => Some(EntryStatus::Away),
    }
}

pub fn draw(cx: &mut Cx, visit: &Visit, desk: &Desk) -> Result<Markup> {
    let form = visit.form("paste");
    let plan = form.is_returned().then(|| Plan::of(cx, visit, desk).ok()).flatten();
    let fields = html! {
        (form.field("names", visit.t("desk-names")).hint(visit.t("desk-names-hint")).required()
            .focused(desk.entries.is_empty()).lines(7))
        (team_field(&form, desk))
        (form.field("here", visit.t("desk-already-here")).tick(true))
        @match &plan {
            Some(plan) => (preview(cx, &form, desk, plan)?),
            None => button.primary { (visit.t("desk-enter")) },
        }
    };
    Ok(form.around("stack", fields))
}

fn preview(cx: &mut Cx, form: &Form, desk: &Desk, plan: &Plan) -> Result<Markup> {
    let visit = form.visit;
    let stored = by_players(desk);
    let sizes = plan.entries.iter().map(|it| it.1.len()).chain(desk.entries.iter().map(|it| it.players.len()));
    let has_teams = sizes.max() > Some(1);
    Ok(html! {
        div.understood role="group" aria-labelledby="understood" tabindex="-1" autofocus[form.is_asking()] {
            h3 #understood { (visit.t("desk-understood")) }
            ol.rows {
                @for (_, people) in &plan.entries {
                    @let ids = people.iter().map(|it| it.meant(visit).parse().ok()).collect::<Option<BTreeSet<_>>>();
                    li {
                        div.grow { @for person in people { (who(cx, form, person)?) } }
                        @if has_teams && people.len() == 1 { span.badge.warn { (visit.t("desk-without-partner")) } }
                        @if let Some(entry) = ids.and_then(|ids| stored.get(&ids)) {
                            span.badge {
                                (visit.t(match new_status(visit, entry) {
                                    Some(EntryStatus::Active) => "desk-will-check-in",
                                    Some(_) => "desk-will-come-back",
                                    None => "desk-entered-already",
                                }))
                            }
                            @if let Some(team) = visit.fields.filled("team")
                                .filter(|it| entry.team.as_ref() != Some(it)) {
                                span.badge.warn { (visit.say(say!("desk-will-change-team", team = team))) }
                            }
                        }
                    }
                }
            }
            @for (line, text) in &plan.skipped {
                p.hint { (visit.say(say!("desk-line-skipped", line = *line, text = text.clone()))) }
            }
        }
        (form.consent(&plan.summary(visit), &visit.t("desk-enter-these")))
    })
}

/// Draws one name of the list, with a choice of who is meant if the club or the list has it already.
fn who(cx: &mut Cx, form: &Form, person: &Person) -> Result<Markup> {
    let visit = form.visit;
    let Candidates { same, similar } = &person.candidates;
    if person.usual == NEW {
        return Ok(html! { p { bdi { (person.name) } " " span.badge.good { (visit.t("desk-new-player")) } } });
    }
    let mut choices = Vec::from_iter(person.is_repeat.then(|| (SAME.to_owned(), visit.t("desk-same-person"))));
    for player in same.iter().chain(similar) {
        choices.push((player.id.to_string(), picker::in_full(cx, visit, player)?));
    }
    choices.push((NEW.to_owned(), visit.t("desk-another-person")));
    let hint = match same.len() {
        0 | 1 if person.is_repeat => "desk-name-repeated",
        0 => "desk-name-similar",
        1 => "desk-name-known",
        _ => "desk-name-shared",
    };
    let choices = if person.usual.is_empty() { or_none(choices) } else { choices };
    Ok(form.field(&person.field, &person.name).value(&person.usual).hint(visit.t(hint)).select(&choices))
}

/// Enters the list. Whoever is entered already stays one entry, so a longer list can be pasted again.
pub fn enter_all(cx: &mut Cx, visit: &Visit) -> Result<Next> {
    let desk = Desk::open(cx, visit)?;
    let plan = Plan::of(cx, visit, &desk)?;
    visit.show_first(&plan.summary(visit))?;
    let status = if visit.fields.is_ticked("here") { EntryStatus::Active } else { EntryStatus::Away };
    let stored = by_players(&desk);
    let mut last_of_name = HashMap::new();
    let mut done = BTreeSet::new();
    for (line, people) in &plan.entries {
        let mut ids = Vec::new();
        for person in people {
            let earlier = last_of_name.get(&search_key(&person.name)).copied();
            let id = match person.meant(visit) {
                NEW => players::create(cx, NewPlayer::named(&person.name)).map_err(at_line(*line))?.id,
                meant => earlier
                    .filter(|_| meant == SAME)
                    .or(meant.parse().ok())
                    .ok_or_else(|| Error::invalid(format!("/{}", person.field), say!("desk-say-who")))?,
            };
            last_of_name.insert(search_key(&person.name), id);
            ids.push(id);
        }
        let key = BTreeSet::from_iter(ids.iter().copied());
        if !done.insert(key.clone()) {
            continue;
        }
        let single = desk.singles_among(&ids).first().copied();
        let kept = single.map(|single| team_up(cx, &desk, single, ids.clone())).transpose().map_err(at_line(*line))?;
        match kept.or(stored.get(&key).copied()) {
            Some(entry) => match new_status(visit, entry) {
                None if !visit.fields.is_ticked("team") => Ok(()),
                status => change_status(cx, visit, entry.id, status.unwrap_or(entry.status)),
            },
            None => enter(cx, visit, ids, status),
        }
        .map_err(at_line(*line))?;
    }
    Next::back(visit, "entered")
}

fn at_line(line: usize) -> impl Fn(Error) -> Error {
    move |error| {
        let mut problem = error.at("/names").into_problem();
        problem.message = say!("desk-at-line", line = line, why = problem.message);
        Error::Refused(problem.into())
    }
}
