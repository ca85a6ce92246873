//! Finds the night of a league that a sheet has under another title, by its scores.

use std::collections::{BTreeMap, HashMap};

use super::people::People;
use crate::files::{Night, Played, ResultRecord};
use crate::model::PlayerId;
use crate::service::tournaments::standings;
use crate::service::{Cx, Result};
use crate::store::tournaments::TournamentRow;
use crate::tournament::Score;

/// Two players often repeat a result.
const LEAST_PLAYERS: usize = 3;

type Totals = BTreeMap<PlayerId, Score>;

/// The names of some tournaments, by their players' totals.
pub(super) struct Originals<'t>(HashMap<Totals, &'t str>);

impl<'t> Originals<'t> {
    pub(super) fn load(cx: &mut Cx, tournaments: &'t [TournamentRow]) -> Result<Originals<'t>> {
        let mut names = HashMap::new();
        for tournament in tournaments {
            let standings = standings::get(cx, tournament.id, false)?;
            let scores = standings.rows.iter().flat_map(|row| row.players.iter().map(|it| (it.id, row.score.clone())));
            names.extend(telling(scores).map(|totals| (totals, tournament.name.as_str())));
        }
        Ok(Originals(names))
    }

    /// Returns the name of the tournament in which everyone has the total that they have in this night.
    pub(super) fn of(&self, night: &Night, people: &People) -> Option<&'t str> {
        let scores = night.rows.iter().filter_map(|row| match &row.value {
            ResultRecord::Score { player, total, .. } => Some((people.id(player), total.clone())),
            ResultRecord::Played(Played { player, total, .. }) => Some((people.id(player), Score::from((*total)?))),
            _ => None,
        });
        self.0.get(&Some(scores).filter(|_| !self.0.is_empty()).and_then(telling)?).copied()
    }
}

/// Adds up each player's scores, if enough have any. A nought may stand for someone who did not come.
fn telling(scores: impl Iterator<Item = (PlayerId, Score)>) -> Option<Totals> {
    let mut totals = Totals::new();
    for (player, score) in scores {
        *totals.entry(player).or_default() += &score;
    }
    totals.retain(|_, total| *total != Score::ZERO);
    Some(totals).filter(|totals| totals.len() >= LEAST_PLAYERS)
}
