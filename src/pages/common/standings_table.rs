//! Draws a board as tables, in which a player can check their row by hand.

use maud::{Markup, html};

use super::{Board, Part, Visit, scrolling};
use crate::model::EntryStatus;
use crate::service::players::PlayerName;
use crate::service::tournaments::standings::Standing;
use crate::service::tournaments::team_standings::TeamStanding;
use crate::text::Message;
use crate::tournament::Score;
use crate::tournament::standings::{CountedRound, Criterion, Tiebreak};

/// What the desk's tables and the public ones draw differently.
pub struct Style<'a> {
    pub class: &'static str,
    pub rank: &'a dyn Fn(u32) -> Markup,
    pub players: &'a dyn Fn(&[PlayerName]) -> Markup,
    pub round: &'a dyn Fn(&CountedRound) -> Markup,
    /// Returns which of so many rows are on the page.
    pub page: &'a dyn Fn(usize) -> std::ops::Range<usize>,
}

/// Draws a result, struck out if it does not count.
pub fn struck(visit: &Visit, is_dropped: bool, result: Markup) -> Markup {
    html! {
        @if is_dropped { s.dropped { (result) } span.unseen { " " (visit.t("page-dropped")) } } @else { (result) }
    }
}

impl Board<'_> {
    /// Draws every table. While a tournament in stages runs, its latest stage comes first.
    pub fn draw(&self, style: &Style) -> Markup {
        let teams = &self.standings.teams.rows;
        let mut whole = self.whole();
        whole.title = whole.title.or_else(|| teams.first().map(|_| self.visit.t("hall-players")));
        let whole = self.table(&whole, style);
        let mut sections = Vec::new();
        if self.is_simple() {
            sections.extend(self.brackets(None));
            sections.push(whole);
        } else {
            for stage in (1..=self.standings.stages_begun()).rev() {
                sections.extend(self.brackets(Some(stage)));
                sections.extend(self.groups(stage).iter().map(|part| self.table(part, style)));
            }
            sections.insert(if self.is_finished() { 0 } else { sections.len() }, whole);
        }
        if !teams.is_empty() {
            sections.insert(0, self.teams(teams, style));
        }
        sections.extend(self.categories().iter().map(|part| self.table(part, style)));
        html! { div.board { @for section in sections { (section) } div { (self.regulations()) (self.notes()) } } }
    }

    fn table(&self, part: &Part, style: &Style) -> Markup {
        let visit = self.visit;
        let all = || part.rows.iter().map(|it| it.1);
        let rounds = part.rounds();
        let is_detailed = part.stage.is_some();
        let has_reach = !is_detailed && !self.is_simple();
        let is_carried = is_detailed && all().any(|row| row.carried.is_some());
        let is_adjusted = is_detailed && all().any(|row| !row.adjustments.is_empty());
        let tiebreaks = all().next().filter(|_| is_detailed).map_or(&[][..], |row| &row.tiebreaks);
        let lot = Criterion::from(Tiebreak::Lot);
        let mut lots =
            Vec::from_iter(all().flat_map(|row| &row.tiebreaks).filter(|it| it.0 == lot).flat_map(|it| &it.1));
        lots.sort_by(|a, b| b.cmp(a));
        let has_begun = self.has_begun && part.has_begun();
        let table = html! {
            table class=(style.class) {
                thead {
                    tr {
                        th.num { (visit.t("public-rank")) }
                        th { (visit.t("public-player")) }
                        th.num { (visit.t("public-score")) }
                        @if is_carried { th.num { (visit.t("column-carried")) } }
                        @for &number in &rounds { th.num { (self.rounds.title(visit, number as i32)) } }
                        @if is_adjusted { th.num { (visit.t("public-adjusted")) } }
                        @for (tiebreak, _) in tiebreaks {
                            th.num { (visit.say(Message::new(format!("desk-tiebreak-{}", tiebreak.name())))) }
                        }
                    }
                }
                tbody {
                    @for &(rank, row) in &part.rows[(style.page)(part.rows.len())] {
                        tr {
                            td.num.rank { @if has_begun { ((style.rank)(rank)) } }
                            th scope="row" {
                                (self.who(row, style))
                                @if has_reach { " " small.aside { (self.reached(row)) } }
                            }
                            td.num.score { (visit.figure(&row.score)) }
                            @if is_carried { td.num { @if let Some(it) = &row.carried { (visit.figure(it)) } } }
                            @for &number in &rounds {
                                td.num {
                                    @match row.rounds.iter().find(|it| it.round == number) {
                                        Some(it) => (struck(visit, it.dropped, (style.round)(it))),
                                        None => span.muted { "—" },
                                    }
                                }
                            }
                            @if is_adjusted { td.num { (adjusted(visit, row)) } }
                            @for (tiebreak, value) in row.tiebreaks.iter().filter(|_| is_detailed) {
                                td.num.muted {
                                    @match value {
                                        // A lot is shown as its place in the draw.
                                        Some(own) if *tiebreak == lot => (lots.partition_point(|&it| it > own) + 1),
                                        Some(value) => (visit.figure(value)),
                                        None => "—",
                                    }
                                }
                            }
                        }
                    }
                }
            }
        };
        section(visit, part.title.as_deref(), table)
    }

    fn who(&self, row: &Standing, style: &Style) -> Markup {
        let badges = [
            (row.status == EntryStatus::Withdrawn, "public-withdrawn"),
            (!row.ranked, "note-unranked"),
            (self.has_begun && !row.qualified, "note-unqualified"),
        ];
        html! {
            @match &row.name {
                Some(name) => { bdi { (name) } " " small.aside { ((style.players)(&row.players)) } },
                None => ((style.players)(&row.players)),
            }
            @if let Some(team) = &row.team { " " small.aside { bdi { (team) } } }
            @for (_, key) in badges.into_iter().filter(|it| it.0) { " " span.badge { (self.visit.t(key)) } }
        }
    }

    fn teams(&self, rows: &[TeamStanding], style: &Style) -> Markup {
        let visit = self.visit;
        let place = |who: Markup, score: &Score, is_dropped| {
            html! { li { (who) " " (struck(visit, is_dropped, html! { b { (visit.figure(score)) } })) } }
        };
        let table = html! {
            table class={ "teams " (style.class) } {
                thead {
                    tr {
                        th.num { (visit.t("public-rank")) }
                        th { (visit.t("column-team")) }
                        th.num { (visit.t("public-score")) }
                        th { (visit.t("hall-players")) }
                    }
                }
                tbody {
                    @for row in &rows[(style.page)(rows.len())] {
                        tr {
                            td.num.rank { @if self.has_begun { ((style.rank)(row.rank)) } }
                            th scope="row" {
                                bdi { (row.team) }
                                @if self.has_begun && !row.qualified {
                                    " " span.badge { (visit.t("note-unqualified")) }
                                }
                            }
                            td.num.score { (visit.figure(&row.score)) }
                            td {
                                ul.members {
                                    @for it in &row.members {
                                        @let own = it.name.as_ref().map(|name| html! { bdi { (name) } });
                                        (place(own.unwrap_or_else(|| (style.players)(&it.players)), &it.score,
                                            it.dropped))
                                    }
                                    @for it in &row.vacancies {
                                        (place(html! { em { (visit.t("note-vacancy")) } }, &it.score, it.dropped))
                                    }
                                }
                            }
                        }
                    }
                }
            }
        };
        section(visit, Some(&visit.t("sheet-teams")), table)
    }
}

fn adjusted(visit: &Visit, row: &Standing) -> String {
    let sum = row.adjustments.iter().map(|it| &it.points).sum::<Score>();
    if row.adjustments.is_empty() { String::new() } else { visit.figure(sum) }
}

fn section(visit: &Visit, title: Option<&str>, table: Markup) -> Markup {
    let label = title.map_or_else(|| visit.t("public-standings"), str::to_owned);
    html! { div.part { @if let Some(title) = title { h2 { bdi { (title) } } } (scrolling(&label, table)) } }
}
