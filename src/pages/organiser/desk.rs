//! What every page of one tournament begins with: the tournament, its heading and its tabs.

use std::collections::HashSet;

use maud::{Markup, html};

use super::parts::{self, day, progress, tournament_address};
use crate::model::{EntryId, EntryStatus, PlayerId, TournamentId, TournamentStatus};
use crate::pages::common::{Page, RoundNames, Section, Visit, all_pages, game_title};
use crate::rules::Rules;
use crate::service::games::rules_of;
use crate::service::tournaments::entries::{self, Entry};
use crate::service::tournaments::rounds::{self, Round};
use crate::service::tournaments::{self, Layout, Tournament};
use crate::service::{Action, Actor, Cx, Result, access, say, signups};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Entries,
    Tables,
    Standings,
    Print,
    Files,
    Settings,
}

const TABS: [(Tab, &str, &str, Action); 6] = [
    (Tab::Entries, "/entries", "desk-entries", Action::Organise),
    (Tab::Tables, "", "desk-tables", Action::ReadClub),
    (Tab::Standings, "/standings", "desk-standings", Action::ReadClub),
    (Tab::Print, "/print", "desk-print", Action::ReadClub),
    (Tab::Files, "/files", "desk-files", Action::ReadClub),
    (Tab::Settings, "/settings", "desk-settings", Action::Organise),
];

pub struct Desk {
    pub tournament: Tournament,
    pub game: &'static dyn Rules,
    pub entries: Vec<Entry>,
    pub rounds: RoundNames,
    withdrawn: HashSet<EntryId>,
    /// How many of its players are still to be accepted.
    applicants: usize,
    actor: Actor,
}

impl Desk {
    /// Loads the desk for the tournament in the address, if the page's action may be taken on it.
    pub fn open(cx: &mut Cx, visit: &Visit) -> Result<Desk> {
        let desk = Desk::of(cx, visit.request.id()?)?;
        access::check_branch(cx, visit.action.unwrap_or(Action::ReadClub), desk.tournament.branch_id).map(|()| desk)
    }

    pub fn of(cx: &mut Cx, id: TournamentId) -> Result<Desk> {
        let entries = all_pages(|paging| entries::list(cx, id, None, paging))?;
        let tournament = tournaments::get(cx, id)?;
        Ok(Desk {
            game: rules_of(&tournament.game)?,
            tournament,
            rounds: RoundNames::load(cx, id)?,
            withdrawn: entries.iter().filter(|it| it.status == EntryStatus::Withdrawn).map(|it| it.id).collect(),
            entries,
            applicants: signups::count(cx, id)?,
            actor: access::actor(cx, Action::ReadClub)?.clone(),
        })
    }

    /// Returns how many players a fixed team has, which is 1 in a game without partners.
    pub fn team_size(&self) -> Result<usize> {
        let settings = &self.tournament.settings;
        Ok(Layout::new(self.game, &settings.options, &settings.table_sizes)?.team_size())
    }

    /// Returns the entries in which one of a team's players is entered alone, as everyone is who signs up.
    pub fn singles_among(&self, team: &[PlayerId]) -> Vec<&Entry> {
        let is_among = |it: &&Entry| team.len() > 1 && it.players.len() == 1 && team.contains(&it.players[0]);
        self.entries.iter().filter(is_among).collect()
    }

    pub fn allows(&self, action: Action) -> bool {
        self.actor.may_in_branch(action, self.tournament.branch_id)
    }

    /// Returns whether this visitor may change who plays and where.
    pub fn may_seat(&self) -> bool {
        self.allows(Action::Organise) && self.tournament.status == TournamentStatus::Open
    }

    pub fn game_title(&self, visit: &Visit) -> String {
        game_title(visit, &self.tournament.game, &self.tournament.settings.options)
    }

    pub fn has_withdrawn(&self, entry: EntryId) -> bool {
        self.withdrawn.contains(&entry)
    }

    pub fn address(&self, tail: &str) -> String {
        tournament_address(self.tournament.id, tail)
    }

    /// Returns the address of the event stream that keeps a page current.
    pub fn stream(&self) -> String {
        format!("/tournaments/{}/events", self.tournament.id)
    }

    /// Returns the round that the query names, or else the latest, if there is one.
    pub fn round(&self, cx: &mut Cx, visit: &Visit) -> Result<Option<Round>> {
        let latest = Some(self.tournament.rounds_seated).filter(|&latest| latest > 0);
        visit.request.query("round")?.or(latest).map(|number| rounds::get(cx, self.tournament.id, number)).transpose()
    }

    pub fn names(&self, ids: &[EntryId]) -> String {
        let named = self.entries.iter().filter(|entry| ids.contains(&entry.id));
        Vec::from_iter(named.map(parts::entry_name)).join(", ")
    }

    /// Draws a link to this page for each round.
    pub fn round_links(&self, visit: &Visit, current: i32) -> Markup {
        html! {
            nav.pills aria-label=(visit.t("desk-rounds")) {
                span { (visit.t("desk-round-word")) }
                @for number in 1..=self.tournament.rounds_seated {
                    a href={ (visit.path()) "?round=" (number) } aria-current=[(number == current).then_some("true")] {
                        (number)
                        @if let Some(name) = self.rounds.name(visit, number) { " · " (name) }
                    }
                }
            }
        }
    }

    pub fn page(&self, visit: &Visit, tab: Tab, body: Markup) -> Page {
        let Tournament { id, name, played_at, .. } = &self.tournament;
        let body = html! {
            div.heading.screen-only {
                div {
                    p.eyebrow { (self.game_title(visit)) " · " (day(*played_at)) }
                    h1 { (name) " " span #progress data-live { (progress(visit, &self.tournament, &self.rounds)) } }
                }
                div.actions {
                    a.button.small href={ "/hall/" (id) } target="_blank" { (visit.t("desk-hall")) }
                    a.button.small href={ "/tournaments/" (id) } { (visit.t("desk-public-page")) }
                }
            }
            nav.tabs aria-label=(visit.t("desk-tabs")) {
                @for (each, tail, key, _) in TABS.into_iter().filter(|tab| self.allows(tab.3)) {
                    a href=(self.address(tail)) aria-current=[(each == tab).then_some("page")] { (visit.t(key)) }
                }
            }
            @if self.applicants > 0 && matches!(tab, Tab::Tables | Tab::Standings) && self.allows(Action::Organise) {
                p.notice.screen-only {
                    a href=(self.address("/entries")) { (visit.say(say!("desk-to-accept", count = self.applicants))) }
                }
            }
            (body)
        };
        let key = TABS.iter().find(|each| each.0 == tab).map_or("desk-tables", |each| each.2);
        parts::page(Section::Tournaments, format!("{} · {name}", visit.t(key)), body)
    }
}
