//! What a round of a knockout is called, by how many rounds would follow it.

use serde::Serialize;
use utoipa::ToSchema;

use super::bracket::main_tables;
use crate::model::{Draw, KnockoutStage, Lineup};
use crate::service::competition::layout::Layout;
use crate::service::competition::places;
use crate::store::matches::TableRow;
use crate::tournament::seating::{Knockout, Round};

/// The name of one of a knockout's last rounds. A `consolation` round has only tables for the lower places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoundName {
    QuarterFinal,
    SemiFinal,
    Final,
    Consolation,
}

impl RoundName {
    /// Returns the name of a round that is seated at these tables, if it has one.
    pub(in crate::service) fn of(layout: &Layout, draw: &Draw, tables: &[TableRow]) -> Option<RoundName> {
        let stage = draw.knockout.as_ref()?;
        let main = main_tables(places::effective_tables(tables, &draw.byes), draw);
        if main.is_empty() && draw.byes.is_empty() {
            return (!tables.is_empty()).then_some(RoundName::Consolation);
        }
        RoundName::of_lineups(layout, stage, &Vec::from_iter(main.iter().map(|it| &*it.lineup)), draw.byes.len())
    }

    /// Plays the knockout on from a round with these main tables, as if the better seeds always won.
    pub(in crate::service) fn of_lineups(
        layout: &Layout,
        stage: &KnockoutStage,
        tables: &[&Lineup],
        byes: usize,
    ) -> Option<RoundName> {
        let first = tables.first()?;
        let team = first.entries.iter().filter(|&entry| Some(entry) == first.entries.first()).count().max(1);
        let mut entries = byes..;
        let seated = tables.iter().map(|table| entries.by_ref().take(table.entries.len() / team).collect());
        let mut round = Round { tables: seated.collect(), byes: (0..byes).collect() };
        let advance = stage.advance.map(|advance| advance as usize);
        let knockout =
            Knockout::new(&Vec::from_iter(0..entries.start), None, advance, &layout.shapes_for(team)).ok()?;
        let mut played = Vec::new();
        for name in [RoundName::Final, RoundName::SemiFinal, RoundName::QuarterFinal] {
            if Knockout::is_final(&round) {
                return Some(name);
            }
            let level = Vec::from_iter(round.tables.iter().map(|table| vec![1; table.len()]));
            let through = knockout.advancing(&round, &level).ok()?;
            played.push(round);
            round = knockout.next_round(&played, &through).ok()?;
        }
        None
    }
}
