//! The kit that every competition passes: random nights, with all that must hold checked after each step.
//!
//! `CARDROOM_TEST_NIGHTS` names the seeds to run, such as `0..2000` or `17..18`.
//! A failure is shrunk to the fewest steps
//! that still fail, and reported with their requests.

mod club;
mod counting;
mod facts;
mod files;
mod leagues;
mod next_round;
mod plan;
mod ratings;
mod regulations;
mod scores;
mod seating;
mod stages;
mod standings;
mod steps;
mod teams;

use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

use self::club::Club;
use self::plan::plans;
use self::steps::ACTIONS;
use crate::support::{Server, output};

const SHORT_FORM: Range<u64> = 0..12;
const CLUBS_AT_ONCE: usize = 3;
const WRITERS: usize = 6;

fn seeds() -> Range<u64> {
    let Ok(range) = std::env::var("CARDROOM_TEST_NIGHTS") else { return SHORT_FORM };
    let (first, end) = range.split_once("..").expect("a range such as 0..2000");
    first.parse().unwrap()..end.parse().unwrap()
}

fn runner(seed: u64) -> TestRunner {
    let rng_seed = RngSeed::Fixed(seed);
    TestRunner::new(Config {
        cases: 1,
        rng_seed,
        max_shrink_iters: 150,
        failure_persistence: None,
        ..Config::default()
    })
}

/// Follows one seed's plan, and returns what the service took of it.
fn follow(server: &Server, seed: u64) -> BTreeSet<&'static str> {
    let taken = std::cell::RefCell::new(BTreeSet::new());
    let outcome = runner(seed).run(&plans(), |plan| {
        let club = Club::found(server, &plan);
        club.follow_plan(server);
        taken.replace(club.log.into_inner().unwrap().taken);
        Ok(())
    });
    match outcome {
        Ok(()) => taken.into_inner(),
        Err(TestError::Fail(why, smallest)) => {
            let club = Club::found(server, &smallest);
            let _ = catch_unwind(AssertUnwindSafe(|| club.follow_plan(server)));
            let [first, second] = smallest.nights.map(|it| format!("{} entries in {}", it.entries, it.settings));
            let requests = club.log.lock().unwrap().requests.join("\n");
            panic!("seed {seed} fails: {why}\n{first}\n{second}\n{requests}");
        }
        Err(error) => panic!("seed {seed}: {error}"),
    }
}

#[test]
fn all_holds_after_every_step_of_a_random_night() {
    let server = &Server::start();
    // This is the longest test by far, and alone it would keep only one core busy.
    let taken = std::thread::scope(|scope| {
        let share = |first| seeds().skip(first).step_by(CLUBS_AT_ONCE).flat_map(|seed| follow(server, seed));
        let shares = Vec::from_iter((0..CLUBS_AT_ONCE).map(|first| scope.spawn(move || Vec::from_iter(share(first)))));
        BTreeSet::from_iter(shares.into_iter().flat_map(|share| share.join().unwrap()))
    });
    let names = ACTIONS.iter().map(|it| it.name).chain(regulations::regulations().into_iter().map(|it| it.0));
    let never = Vec::from_iter(names.chain([club::LATER_STAGE]).filter(|name| !taken.contains(name)));
    // The short form is known to hold each of them, so one that is never taken has been broken.
    let has_short_form = SHORT_FORM.clone().all(|seed| seeds().contains(&seed));
    assert!(never.is_empty() || !has_short_form, "always refused: {never:?}");
    output(&mut server.database.command(&["check"]));
}

/// Several steps are sent at once, each to one of two instances, and the checks follow when all have been answered.
#[test]
fn all_holds_when_two_instances_take_the_steps_at_once() {
    let first = Server::start();
    let servers = [Server::on(first.database.clone(), |_| {}), first];
    // It looks for races and not for every step, so a third of the short form will do.
    for seed in seeds().step_by(if seeds() == SHORT_FORM { 3 } else { 1 }) {
        let plan = plans().new_tree(&mut runner(seed)).unwrap().current();
        let club = Club::found(&servers[0], &plan);
        let desks = servers.each_ref().map(|server| club.organiser(server));
        let followed = catch_unwind(AssertUnwindSafe(|| {
            for (turn, steps) in plan.steps.chunks(WRITERS).enumerate() {
                let nights = club.read(&desks[0]);
                std::thread::scope(|scope| {
                    for (&step, desk) in steps.iter().zip(desks.iter().cycle()) {
                        let (club, night) = (&club, &nights[step.night]);
                        scope.spawn(move || club.take(desk, night, step));
                    }
                });
                let desk = &desks[turn % 2];
                club.check(&servers[turn % 2], desk, &club.read(desk), |_| true, steps[0].dice);
            }
        }));
        assert!(followed.is_ok(), "seed {seed} fails:\n{}", club.log.lock().unwrap().requests.join("\n"));
    }
    output(&mut servers[0].database.command(&["check"]));
}
