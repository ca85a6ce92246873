//! What every table of standings shows alike: its ranks, its tie-breaks, and why it is in this order.

use maud::{Markup, html};

use super::{Visit, player_name, together};
use crate::service::Result;
use crate::service::games::rules_of;
use crate::service::tournaments::standings::Standing;
use crate::service::tournaments::{Layout, Tournament};
use crate::tournament::Score;
use crate::tournament::standings::{Scoring, Tiebreak};

pub struct Ranking<'a> {
    visit: &'a Visit,
    /// Whether anything has been scored. Until then all share the first rank, which is not worth showing.
    pub has_begun: bool,
    /// The entries' lots, best first.
    lots: Vec<&'a Score>,
    notes: Vec<&'static str>,
}

impl<'a> Ranking<'a> {
    pub fn new(visit: &'a Visit, tournament: &Tournament, rows: &'a [Standing]) -> Result<Ranking<'a>> {
        let has_begun = rows.iter().flat_map(|row| &row.rounds).any(|result| result.place.is_some());
        let values = rows.iter().flat_map(|row| &row.tiebreaks);
        let mut lots = Vec::from_iter(values.filter(|it| it.0 == Tiebreak::Lot).filter_map(|it| it.1.as_ref()));
        lots.sort_by(|a, b| b.cmp(a));
        let settings = &tournament.settings;
        let is_lowest_best = Layout::new(rules_of(&tournament.game)?, settings)?.fewest_is_best;
        let notes = [
            (rows.iter().any(|row| row.reached.is_some()), "page-ranked-by-knockout"),
            (has_begun && is_lowest_best && settings.scoring == Scoring::Total, "page-ranked-by-lowest"),
            (has_begun && rows.iter().any(|row| row.absent), "page-ranked-absent-last"),
        ];
        Ok(Ranking { visit, has_begun, lots, notes: notes.into_iter().filter(|it| it.0).map(|it| it.1).collect() })
    }

    pub fn name(&self, row: &Standing) -> String {
        together(row.players.iter().map(|player| player_name(self.visit, player)))
    }

    /// Draws a row's tie-breaks. A lot is shown as its place in the draw.
    pub fn tiebreaks(&self, row: &Standing) -> Markup {
        html! {
            @for (tiebreak, value) in &row.tiebreaks {
                td.num.muted {
                    @match value {
                        Some(lot) if *tiebreak == Tiebreak::Lot => (self.lots.partition_point(|&it| it > lot) + 1),
                        Some(value) => (self.visit.figure(value)),
                        None => "—",
                    }
                }
            }
        }
    }

    /// Draws whatever puts a lower score above a higher one.
    pub fn notes(&self) -> Markup {
        html! { @for &key in &self.notes { p.hint { (self.visit.t(key)) } } }
    }
}
