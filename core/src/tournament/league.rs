//! A league's table by points for ranks, which is the simplest kind of [season](super::season).

use super::Score;
use super::count::Count;
use super::season::{Finish, Night, Season, SeasonResult};

/// The rules by which a league turns ranks in tournaments into points.
#[derive(Clone, Debug, Default)]
pub struct League {
    /// The points for each rank from the first, with 0 past the list. Entries that share a rank share the mean.
    ///
    /// Without a list an entry earns 1, plus 1 for each entry that took part and ranks below it.
    pub points: Option<Vec<Score>>,
    /// The number of a player's best results that count. By default all do.
    pub best: Option<usize>,
}

/// Where one entry stands in one tournament.
#[derive(Clone, Debug)]
pub struct Placing<Player> {
    /// The players who each earn the entry's points in full.
    pub players: Vec<Player>,
    /// The entry's rank in the tournament, counted from 1.
    pub rank: u32,
    /// Whether the entry missed or forfeited every round. It then earns nothing, and nobody earns for beating it.
    pub absent: bool,
}

/// One player's line in a league's table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row<Player> {
    /// The player's rank in the league, counted from 1. Equal scores share a rank.
    pub rank: u32,
    pub player: Player,
    /// The sum of the results that are not dropped.
    pub score: Score,
    /// The player's results, in the order of the tournaments.
    pub results: Vec<Earned>,
}

/// What a player earned in one tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Earned {
    /// An index into the tournaments given.
    pub tournament: usize,
    /// The rank of the player's entry in that tournament.
    pub rank: u32,
    pub points: Score,
    /// Whether the result is left out of the score, because it is not among the player's best.
    pub dropped: bool,
}

impl League {
    /// Returns a row for everyone who took part in a tournament, best first. Those who are level share a rank.
    ///
    /// ```
    /// use cardroom_core::tournament::league::{League, Placing};
    ///
    /// let placing = |player, rank| Placing { players: vec![player], rank, absent: false };
    /// let league = League { points: Some(vec![10.into(), 7.into()]), best: None };
    /// let january = vec![placing("Anna", 1), placing("Boris", 2)];
    /// let february = vec![placing("Boris", 1), placing("Clara", 2), placing("Anna", 3)];
    /// let rows = league.table(&[january, february]);
    /// let scores: Vec<_> = rows.iter().map(|row| (row.player, row.score.to_whole())).collect();
    /// assert_eq!(scores, [("Boris", Some(17)), ("Anna", Some(10)), ("Clara", Some(7))]);
    /// ```
    pub fn table<Player: Ord + Clone>(&self, tournaments: &[Vec<Placing<Player>>]) -> Vec<Row<Player>> {
        let best = self.best.map(|best| u32::try_from(best).unwrap_or(u32::MAX));
        let season =
            Season { points: self.points.clone(), count: Count { best, ..Count::default() }, ..Season::default() };
        let night = |placings: &Vec<Placing<Player>>| {
            let present = placings.iter().filter(|placing| !placing.absent);
            Night::new(present.map(|placing| Finish::new(placing.players.clone(), placing.rank)).collect())
        };
        let earned =
            |it: SeasonResult| Earned { tournament: it.night, rank: it.rank, points: it.value, dropped: it.dropped };
        let rows = season.table(&Vec::from_iter(tournaments.iter().map(night))).into_iter().map(|row| Row {
            rank: row.rank,
            player: row.player,
            score: row.score,
            results: row.results.into_iter().map(earned).collect(),
        });
        rows.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is a player.
    fn tournament(entries: &[(u32, &str)]) -> Vec<Placing<char>> {
        entries
            .iter()
            .map(|&(rank, players)| Placing { players: players.chars().collect(), rank, absent: false })
            .collect()
    }

    fn shown(rows: &[Row<char>]) -> String {
        rows.iter().map(|row| format!("{} {} {}", row.rank, row.player, row.score)).collect::<Vec<_>>().join(", ")
    }

    fn ten_seven_five(best: Option<usize>) -> League {
        League { points: Some(vec![10.into(), 7.into(), 5.into()]), best }
    }

    #[test]
    fn the_best_results_count_and_shared_ranks_share_the_mean() {
        let rows = ten_seven_five(Some(2)).table(&[
            tournament(&[(1, "A"), (2, "B"), (3, "C"), (3, "D")]),
            tournament(&[(1, "B"), (1, "C"), (3, "A"), (4, "D")]),
            tournament(&[(1, "D"), (2, "A"), (3, "B")]),
        ]);
        assert_eq!(shown(&rows), "1 A 17, 2 B 15.5, 3 D 12.5, 4 C 11");
        assert_eq!(rows[0].results.iter().map(|result| result.dropped).collect::<Vec<_>>(), [false, true, false]);
    }

    #[test]
    fn each_of_a_pair_earns_it_all_but_only_once() {
        let rows = ten_seven_five(None).table(&[tournament(&[(2, "CA"), (1, "AB")])]);
        assert_eq!(shown(&rows), "1 A 10, 1 B 10, 3 C 7");
    }

    #[test]
    fn the_absent_earn_nothing_and_are_not_beaten() {
        let mut placings = tournament(&[(1, "A"), (2, "B"), (2, "C"), (4, "D"), (5, "E")]);
        placings[4].absent = true;
        assert_eq!(shown(&League::default().table(&[placings])), "1 A 4, 2 B 2, 2 C 2, 4 D 1");
    }
}
