//! A small club in memory, for inputs that reach the database.

use std::cell::RefCell;

use super::has_words;
use crate::model::{ClubId, TournamentId};
use crate::service::imports::{self, Destination, ImportMode};
use crate::service::tournaments::{self, NewTournament};
use crate::service::{Caller, Cx, Result, Service, clubs};
use crate::store::{Db, Location};

/// A file of results with a row of every kind that a file can have.
pub const RESULTS: &str = "round,table,player,score,seat,place,forfeit,knockout,reason,entry,player_id,\
table_status,consolation,entry_status,lot_number,lot_seed
1,1,Anna,1200,0,,,,,,a
1,1,Boris,-120,1,,,,,,b
1,1,Clara,0,2,,yes,,,,c
1,bye,Dmitri,,,,,,,,d
1,2,Hugo,,0,,,,,,h,cancelled
1,2,Irina,,1,,,,,,i,cancelled
2,1,Elena,30,0,1,,yes,,Felix,e,,no
2,1,Anna,40,1,2,,yes,,,a,,no
2,1,Dmitri,50,2,3,,yes,,,d,,no
2,2,Hugo,,0,,,yes,,,h,open,yes
2,2,Irina,,1,,,yes,,,i,open,yes
,adjustment,Boris,-5,,,,,Late,,b
,entry,Greta,,,,,,,,g,,,withdrawn,3,17
2,member,Elena,,,,,,,Felix,e
";

pub fn empty_database() -> Db {
    let mut db = Db::connect(&Location::Sqlite(":memory:".into())).unwrap();
    db.migrate().unwrap();
    db
}

pub fn new_tournament(cx: &mut Cx, game: &str) -> Result<TournamentId> {
    let new = NewTournament { name: "Cup".to_owned(), game: game.to_owned(), ..NewTournament::default() };
    Ok(tournaments::create(cx, new)?.id)
}

pub struct Club {
    pub db: Db,
    id: ClubId,
    tournament: TournamentId,
}

impl Club {
    pub fn new() -> Club {
        let mut db = empty_database();
        let id =
            Service::write_directly(&mut db, Caller::Anonymous, |cx| clubs::ensure_first_club(cx, None)).unwrap().club;
        let tournament = Service::write_directly(&mut db, Caller::Operator(id), |cx| {
            let tournament = new_tournament(cx, "thousand")?;
            let file = imports::read(cx, Destination::Tournament(tournament), RESULTS.as_bytes(), &Default::default())?;
            imports::store(cx, &file, ImportMode::default()).map(|_| tournament)
        });
        Club { db, id, tournament: tournament.unwrap() }
    }

    /// Runs the work and returns whether it was accepted.
    /// It is undone either way, and a refusal must be the client's fault.
    pub fn attempt(work: impl FnOnce(&mut Cx, TournamentId) -> Result<()>) -> bool {
        thread_local!(static CLUB: RefCell<Club> = RefCell::new(Club::new()));
        let outcome = CLUB.with_borrow_mut(|Club { db, id, tournament }| {
            Service::write_directly(db, Caller::Operator(*id), |cx| cx.attempt(false, |cx| work(cx, *tournament)))
        });
        let Err(problem) = outcome.unwrap().map_err(|error| error.into_problem()) else { return true };
        assert!(problem.status < 500, "{problem:?}");
        has_words(&problem.message);
        false
    }
}
