//! A match's score sheet, as the phone and the public page both show it.

use maud::{Markup, html};

use super::parts::signed;
use crate::model::{MatchId, MatchStatus};
use crate::pages::common::{HandForms, RoundNames, Visit, all_pages, figure, match_title, short_names, side_names};
use crate::rules::{Best, Entry, Points, Rules, Scorer, Side, Tone};
use crate::service::hosts::Host;
use crate::service::matches::hands::{self, StoredHand};
use crate::service::matches::{self, Match};
use crate::service::players::PlayerName;
use crate::service::{Cx, Result, games, say};

/// A match with all that its public pages show.
pub struct LoadedMatch {
    pub table: Match,
    pub host: Host,
    pub game: &'static dyn Rules,
    pub scorer: Box<dyn Scorer>,
    pub forms: HandForms,
    rounds: RoundNames,
    /// The players, by seat. `seats` has their names in the same order.
    pub players: Vec<PlayerName>,
    pub seats: Vec<String>,
    pub sides: Vec<String>,
    pub hands: Vec<StoredHand>,
}

impl LoadedMatch {
    pub fn load(cx: &mut Cx, id: MatchId) -> Result<LoadedMatch> {
        let table = matches::get(cx, id)?;
        let host = Host::of_match(cx, id)?;
        let players = all_pages(|paging| matches::seated(cx, id, paging))?;
        let hands = all_pages(|paging| hands::list(cx, id, paging))?;
        let seats = Vec::from_iter(players.iter().map(PlayerName::told_apart));
        let game = games::rules_of(&table.game)?;
        let sides = side_names(&table.sheet.sides, &seats);
        let scorer = matches::sheet(cx, id)?;
        let forms = HandForms::new(game, &*scorer, &seats, &sides);
        Ok(LoadedMatch {
            rounds: RoundNames::of_match(cx, &table),
            table,
            host,
            game,
            scorer,
            forms,
            players,
            seats,
            sides,
            hands,
        })
    }

    /// Returns the match's title: its round and table, or else its name or its game.
    pub fn title(&self, visit: &Visit) -> String {
        match self.table.round.zip(self.table.table) {
            Some((round, table)) => {
                let round = self.rounds.title_at(visit, round, table);
                format!("{round} · {}", visit.say(say!("public-table", number = table)))
            }
            None => match_title(visit, &self.table),
        }
    }

    /// Returns the totals before the first hand, by side.
    pub fn start(&self) -> Vec<Points> {
        match self.hands.iter().find_map(|hand| Some((hand, hand.totals.as_ref()?))) {
            Some((hand, totals)) => totals.iter().enumerate().map(|(side, total)| total - change(hand, side)).collect(),
            None => vec![0; self.sides.len()],
        }
    }

    /// Draws each side's total, and what else the game keeps for it.
    pub fn scoreboard(&self, visit: &Visit) -> Markup {
        let sheet = &self.table.sheet;
        let is_over = self.table.status == MatchStatus::Finished;
        let marks = if is_over { Vec::new() } else { self.scorer.marks() };
        let of = |side: Option<Side>| marks.iter().filter(move |mark| mark.side == side);
        html! {
            ul.scoreboard {
                @for (side, name) in self.sides.iter().enumerate() {
                    @let has_won = is_over && sheet.places[side] == 1;
                    li.won[has_won] {
                        bdi.who { (name) }
                        strong.total { (figure(sheet.totals[side])) }
                        @if has_won { span.badge.good { (visit.t("public-winner")) } }
                        @if self.table.result.as_ref().is_some_and(|it| it.forfeit.contains(&Side(side as u8))) {
                            span.badge.bad { (visit.t("public-kind-forfeit")) }
                        }
                        @if self.table.resigned == Some(Side(side as u8)) {
                            span.badge.bad { (visit.t("play-resigned")) }
                        }
                        @for mark in of(Some(Side(side as u8))) {
                            @let words = visit.say(mark.message.clone());
                            @match mark.tone {
                                Tone::Notable => span.badge.warn { (words) },
                                tone => small.red[tone == Tone::Adverse] { (words) },
                            }
                        }
                    }
                }
            }
            @for mark in of(None) { p.pot { (visit.say(mark.message.clone())) } }
            @if self.table.disagreement.is_some() { p.notice.warn { (visit.t("public-result-differs")) } }
        }
    }

    /// Draws a line for each of these hands, which opens to its entries. What `actions` returns stands beside it.
    pub fn lines<'a>(
        &self,
        visit: &Visit,
        hands: impl Iterator<Item = &'a StoredHand>,
        actions: impl Fn(&StoredHand) -> Markup,
    ) -> Markup {
        if self.hands.is_empty() {
            let key = if self.table.result.is_some() { "public-totals-only" } else { "public-no-hands" };
            return html! { p.empty { (visit.t(key)) } };
        }
        let short = side_names(&self.table.sheet.sides, &short_names(&self.seats));
        html! {
            div.scroll {
                table.sheet {
                    thead {
                        tr {
                            th.count { (visit.t("public-hand-column")) }
                            @for (name, short) in self.sides.iter().zip(&short) {
                                th.num title=(name) { bdi.full { (name) } bdi.short aria-hidden="true" { (short) } }
                            }
                        }
                    }
                    @for hand in hands {
                        tbody.void[!hand.counted] {
                            tr {
                                th.count scope="rowgroup" rowspan="2" { (hand.number) }
                                @for side in 0..self.sides.len() { td.num { (cell(hand, side)) } }
                            }
                            tr {
                                td colspan=(self.sides.len()) {
                                    div.about-hand { (self.explanation(visit, hand)) (actions(hand)) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    /// Returns the entry that a line is headed by: its contract, or else the most that the best-off side scored.
    fn chief_entry<'a>(&self, hand: &'a StoredHand) -> Option<&'a Entry> {
        let merit = |points: Points| if self.scorer.best() == Best::Highest { points } else { -points };
        let declarer =
            hand.contract.and_then(|it| self.scorer.sides().iter().position(|seats| seats.contains(&it.seat)));
        let best = || (0..self.sides.len()).rev().max_by_key(|&side| merit(change(hand, side)));
        let side = declarer.or_else(best);
        let mut own = hand.entries.iter().filter(|entry| Some(entry.side.index()) == side);
        match hand.fine {
            Some(_) => hand.entries.first(),
            None if declarer.is_some() => own.next(),
            None => own.rev().max_by_key(|entry| merit(entry.points)),
        }
    }

    /// Lists the reasons for which a hand changed the totals, each with its points.
    pub fn entries(&self, visit: &Visit, hand: &StoredHand) -> Markup {
        html! {
            ul.entries {
                @for entry in &hand.entries {
                    li { span { (self.worded(visit, entry)) } " " b { (signed(entry.points)) } }
                }
            }
        }
    }

    fn worded(&self, visit: &Visit, entry: &Entry) -> Markup {
        html! { bdi { (self.sides[entry.side.index()]) } " · " (visit.say(entry.message())) }
    }

    fn explanation(&self, visit: &Visit, hand: &StoredHand) -> Markup {
        let facts = self.forms.describe(visit, &hand.hand());
        let verdict = if hand.contract.is_none() { self.forms.verdict(visit, &hand.hand()) } else { None };
        html! {
            details id={ "hand-" (hand.number) } {
                summary {
                    @match (verdict, self.chief_entry(hand)) {
                        _ if hand.struck => (visit.t("public-struck")),
                        _ if !hand.counted => (visit.t("public-past-the-end")),
                        (Some(verdict), _) => (verdict),
                        (None, Some(entry)) => (self.worded(visit, entry)),
                        (None, None) => (facts.first().cloned().unwrap_or_default()),
                    }
                }
                (self.entries(visit, hand))
                ul.facts { @for fact in &facts { li { (fact) } } }
            }
        }
    }
}

fn change(hand: &StoredHand, side: usize) -> Points {
    hand.entries.iter().filter(|entry| entry.side.index() == side).map(|entry| entry.points).sum()
}

fn cell(hand: &StoredHand, side: usize) -> Markup {
    let change = change(hand, side);
    html! {
        @match &hand.totals {
            Some(totals) => {
                small.red[change < 0] { @if change != 0 { (signed(change)) } } " " b { (figure(totals[side])) }
            },
            None => "—",
        }
    }
}
