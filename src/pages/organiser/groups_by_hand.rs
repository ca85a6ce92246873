//! Saying by hand who is in a stage, and in which group.

use std::collections::HashMap;

use maud::{Markup, html};

use super::desk::Desk;
use super::parts::entry_name;
use crate::model::{EntryId, MAX_GROUPS};
use crate::pages::common::{Fields, Form};
use crate::service::etag::{etag_of, to_json};
use crate::service::tournaments::entries::Entry;
use crate::service::tournaments::opening::Outlook;
use crate::service::{Code, Error, Result, say};

/// Returns the entries to choose from: those whom the rules would take, best seed first, and then the others.
fn candidates<'a>(desk: &'a Desk, outlook: &Outlook) -> Vec<&'a Entry> {
    let mut order = HashMap::new();
    for (index, entry) in outlook.groups.iter().flatten().chain(&outlook.tied).enumerate() {
        order.entry(entry).or_insert(index);
    }
    let mut all = Vec::from_iter(desk.entries.iter().filter(|entry| entry.status.holds_place()));
    all.sort_by_key(|entry| order.get(&entry.id).copied().unwrap_or(usize::MAX));
    all
}

fn has_groups(desk: &Desk, outlook: &Outlook) -> bool {
    desk.tournament.settings.rules(outlook.stage).groups.max(outlook.groups.len()) > 1
}

/// Returns what tells one outlook from another, so that a choice holds only for the one that the organiser saw.
fn tag(outlook: &Outlook) -> String {
    etag_of(&to_json(&(&outlook.groups, &outlook.tied)))
}

/// Draws a field for each entry, filled in as the rules would have it.
pub fn draw(form: &Form, desk: &Desk, outlook: &Outlook) -> Markup {
    let visit = form.visit;
    let group_of =
        (1_usize..).zip(&outlook.groups).flat_map(|(number, all)| all.iter().map(move |entry| (entry, number)));
    let group_of = HashMap::<_, _>::from_iter(group_of);
    let has_groups = has_groups(desk, outlook);
    html! {
        @if !outlook.tied.is_empty() {
            p.notice.warn { (visit.say(say!("desk-tied", names = desk.names(&outlook.tied)))) }
        }
        div.down-list {
            @for entry in candidates(desk, outlook) {
                @let name = format!("group/{}", entry.id);
                @let group = group_of.get(&entry.id);
                @let tied = html! {
                    @if outlook.tied.contains(&entry.id) { " " span.badge.warn { (visit.t("desk-level")) } }
                };
                @if has_groups {
                    div.side {
                        span.grow { (entry_name(entry)) (tied) }
                        (form.field(name, format!("{}: {}", visit.t("column-group"), entry_name(entry))).bare()
                            .value_if(group).count())
                    }
                } @else {
                    div.actions { (form.field(name, entry_name(entry)).tick(group.is_some())) (tied) }
                }
            }
        }
        input type="hidden" name="by_groups" value=(tag(outlook));
    }
}

pub fn read(fields: &Fields, desk: &Desk, outlook: &Outlook) -> Result<Vec<Vec<EntryId>>> {
    if fields.text("by_groups") != tag(outlook) {
        return Err(Code::StaleTag.because(say!("desk-cut-changed")));
    }
    let planned = desk.tournament.settings.rules(outlook.stage).groups;
    let most = if planned > 1 { planned } else { MAX_GROUPS as usize };
    let mut groups = vec![Vec::new(); planned];
    for entry in candidates(desk, outlook) {
        let name = format!("group/{}", entry.id);
        let number =
            if has_groups(desk, outlook) { fields.optional(&name)? } else { fields.is_ticked(&name).then_some(1) };
        match number {
            None => {}
            Some(number) if (1..=most).contains(&number) => {
                groups.resize(groups.len().max(number), Vec::new());
                groups[number - 1].push(entry.id);
            }
            Some(_) => {
                return Err(Error::invalid(
                    format!("/{name}"),
                    say!("out-of-range", name = "group", least = 1, most = most),
                ));
            }
        }
    }
    Ok(groups)
}
