//! `cardroom check`.

use clap::Args;

use super::progress::Progress;
use super::{Database, Failure, print};
use crate::model::{ClubId, MatchId};
use crate::service::competition::places::{self, Clash};
use crate::service::matches::audit::{self, Difference};
use crate::service::{Caller, Result, Service};
use crate::store::{Db, matches, tournaments};

const MATCHES_AT_ONCE: i64 = 1000;

#[derive(Args)]
#[command(
    after_help = "The exit status is 1 if any match is left different, or anyone has two places in a round. The server may be running."
)]
pub struct Check {
    /// Store each replay that differs, and note that in the match's history
    #[arg(long)]
    rescore: bool,
    #[command(flatten)]
    database: Database,
}

impl Check {
    pub fn run(self) -> std::result::Result<(), Failure> {
        let mut db = self.database.open_current()?;
        let mut progress = Progress::new();
        let mut checked = 0;
        let mut different = 0;
        let mut broken = 0;
        let mut after = None;
        loop {
            let page = matches::ids_after(&mut db, after, MATCHES_AT_ONCE)?;
            let Some(&(last, _)) = page.last() else { break };
            after = Some(last);
            for (id, club) in page {
                checked += 1;
                progress.tell(format_args!("{checked} matches checked"));
                let finding = match self.examine(&mut db, club, id) {
                    Ok(None) => continue,
                    Ok(Some(difference)) => {
                        different += 1;
                        describe(&difference)
                    }
                    Err(error) => {
                        broken += 1;
                        format!("cannot be replayed: {error}")
                    }
                };
                progress.clear();
                print(format_args!("Match {id}: {finding}"))?;
            }
        }
        progress.clear();
        let clashes = report_clashes(&mut db)?;
        let verb = if self.rescore { "rescored" } else { "different" };
        print(format_args!("Matches checked: {checked}, {verb}: {different}, not replayable: {broken}"))?;
        match (different, broken) {
            (1.., _) if !self.rescore => {
                Err("some sheets differ from their replays; --rescore stores the replays".into())
            }
            (_, 1..) => Err("some matches cannot be replayed; correct or strike out the hands named".into()),
            _ if clashes > 0 => Err("some players have two places in a round; cancel one of their matches".into()),
            _ => Ok(()),
        }
    }

    /// Returns how a match differs from its replay, if it does, and stores the replay under `--rescore`.
    /// Only a match that differs takes a write, so that a running server is not held up.
    fn examine(&self, db: &mut Db, club: ClubId, id: MatchId) -> Result<Option<Difference>> {
        match Service::read_directly(db, Caller::Operator(club), |cx| audit::compare(cx, id))? {
            Some(_) if self.rescore => Service::write_directly(db, Caller::Operator(club), |cx| audit::rescore(cx, id)),
            difference => Ok(difference),
        }
    }
}

/// Prints each case of a player with two places in a round, and returns how many there are.
fn report_clashes(db: &mut Db) -> std::result::Result<usize, Failure> {
    let mut count = 0;
    for (id, club) in tournaments::all_ids(db)? {
        for clash in Service::read_directly(db, Caller::Operator(club), |cx| places::audit(cx, id))? {
            let Clash { round, table, player, other_table, .. } = clash;
            let other = other_table.map_or("a bye".to_owned(), |other| format!("table {other}"));
            print(format_args!("Tournament {id}: in round {round}, player {player} has table {table} and {other}"))?;
            count += 1;
        }
    }
    Ok(count)
}

fn describe(Difference { game, tournament, stored_totals, replayed_totals }: &Difference) -> String {
    let what = match stored_totals == replayed_totals {
        true => format!("the sheet of {game} differs in its details, with the same totals {stored_totals:?}"),
        false => format!("{game} is stored as {stored_totals:?} and replays as {replayed_totals:?}"),
    };
    tournament.iter().fold(what, |what, id| format!("{what}; it counts in the standings of tournament {id}"))
}
