//! A match's score sheet, as the phone and the public page both show it.

use maud::{Markup, html};

use super::parts::signed;
use crate::model::{MatchId, MatchStatus};
use crate::pages::common::{Visit, Wording, all_pages, figure, side_names};
use crate::rules::typed::Game;
use crate::rules::typed::thousand::{Bolts, Options, Thousand};
use crate::rules::{Json, Points, Rules, Schemas, Side};
use crate::service::hosts::Host;
use crate::service::matches::hands::{self, StoredHand};
use crate::service::matches::{self, Match};
use crate::service::players::PlayerName;
use crate::service::{Cx, Result, games, say};

const BOLTS_TO_A_FINE: u8 = 3;

/// A match with all that its public pages show.
pub struct LoadedMatch {
    pub table: Match,
    pub host: Host,
    pub game: &'static dyn Rules,
    pub schemas: Schemas,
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
        let seats = Vec::from_iter(players.iter().map(|player| player.name.clone()));
        let game = games::rules_of(&table.game)?;
        let sides = side_names(&table.sheet.sides, &seats);
        Ok(LoadedMatch { table, host, game, schemas: game.schemas(), players, seats, sides, hands })
    }

    /// Returns the match's title: its round and table, or else its game.
    pub fn title(&self, visit: &Visit) -> String {
        visit.say(match self.table.round.zip(self.table.table) {
            Some((round, table)) => say!("public-round-table", round = round, table = table),
            None => self.game.name(),
        })
    }

    /// Returns the totals before the first hand, by side.
    pub fn start(&self) -> Vec<Points> {
        match self.hands.iter().find_map(|hand| Some((hand, hand.totals.as_ref()?))) {
            Some((hand, totals)) => totals.iter().enumerate().map(|(side, total)| total - change(hand, side)).collect(),
            None => vec![0; self.sides.len()],
        }
    }

    /// Returns a hand's summary or fine in words, a line for each field.
    pub fn describe(&self, visit: &Visit, summary: Option<&Json>, fine: Option<&Json>) -> Vec<String> {
        let wording = Wording { visit, game: self.game.id(), seats: &self.seats, sides: &self.sides };
        let parts = [summary.map(|it| (&self.schemas.summary, it)), self.schemas.fine.as_ref().zip(fine)];
        parts.into_iter().flatten().flat_map(|(schema, value)| wording.lines(schema, value)).collect()
    }

    /// Draws each side's total, and what else the game keeps for it.
    pub fn scoreboard(&self, visit: &Visit) -> Markup {
        let sheet = &self.table.sheet;
        let is_over = self.table.status == MatchStatus::Finished;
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
                        @if let Some(marks) = self.thousand_marks(visit, side).filter(|_| !is_over) { (marks) }
                    }
                }
            }
            @if self.table.disagreement.is_some() { p.notice.warn { (visit.t("public-result-differs")) } }
        }
    }

    fn thousand_marks(&self, visit: &Visit, seat: usize) -> Option<Markup> {
        let sheet = Some(&self.table.sheet).filter(|sheet| sheet.game == Thousand::ID)?;
        let options: Options = sheet.options.parse().ok()?;
        let state = *sheet.state.parse::<Thousand>().ok()?.seats.get(seat)?;
        let tries = options.barrel_tries;
        let bolts = state.bolts;
        Some(html! {
            @if state.on_barrel {
                span.badge.warn { (visit.t("public-barrel")) }
                small { (visit.say(say!("public-barrel-try", number = state.barrel_tries_used + 1, tries = tries))) }
            }
            @if state.barrel_falls > 0 { small { (visit.say(say!("public-falls", count = state.barrel_falls))) } }
            @if state.bombed { small { (visit.t("public-bombed")) } }
            @if options.bolts != Bolts::Off && bolts > 0 {
                small.red { (visit.say(say!("public-bolts", count = bolts, most = BOLTS_TO_A_FINE))) }
            }
        })
    }

    /// Draws a line for each of these hands, which opens to its entries and to what `actions` returns for it.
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
        html! {
            div.scroll {
                table.sheet {
                    thead {
                        tr {
                            th.count { (visit.t("public-hand-column")) }
                            @for name in &self.sides { th.num { bdi { (name) } } }
                        }
                    }
                    @for hand in hands {
                        tbody.void[!hand.counted] {
                            tr {
                                th.count scope="rowgroup" rowspan="2" { (hand.number) }
                                @for side in 0..self.sides.len() { td.num { (cell(hand, side)) } }
                            }
                            tr { td colspan=(self.sides.len()) { (self.explanation(visit, hand, actions(hand))) } }
                        }
                    }
                }
            }
        }
    }

    fn explanation(&self, visit: &Visit, hand: &StoredHand, actions: Markup) -> Markup {
        let facts = self.describe(visit, hand.summary.as_ref(), hand.fine.as_ref());
        let chief = hand.entries.iter().find(|entry| entry.reason.starts_with("contract")).or(hand.entries.first());
        html! {
            details id={ "hand-" (hand.number) } {
                summary {
                    @match chief {
                        _ if hand.struck => (visit.t("public-struck")),
                        _ if !hand.counted => (visit.t("public-past-the-end")),
                        Some(entry) => { bdi { (self.sides[entry.side.index()]) } " · " (visit.say(entry.message())) },
                        None => (facts.first().cloned().unwrap_or_else(|| visit.t("public-no-score"))),
                    }
                }
                ul.entries {
                    @for entry in &hand.entries {
                        li {
                            span { bdi { (self.sides[entry.side.index()]) } " · " (visit.say(entry.message())) }
                            b { (signed(entry.points)) }
                        }
                    }
                }
                ul.facts {
                    li { (visit.t("public-dealer")) ": " bdi { (self.seats[hand.dealer.index()]) } }
                    @for fact in &facts { li { (fact) } }
                }
                (actions)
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
