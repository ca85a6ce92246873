//! Best play, by trying every roll and every legal answer to it.

use std::collections::{BTreeSet, HashMap};

use num_rational::Ratio;

use super::{after, legal, table};
use crate::rules::games::shut_the_box::{Action, Hand, OneDie, Options, Removal, ShutTheBox, Summary};
use crate::rules::parts::{FACES, NoDeal};
use crate::rules::{Best, Game, Play, Seat, Tally, Viewer};

/// The parts that make up a certainty. A turn has at most nine rolls, so every chance is a whole number of them.
const CERTAIN: u64 = 36u64.pow(9);

/// The chance to shut the box and the mean result, each under its own best strategy, in parts of `CERTAIN`.
#[derive(Clone, Copy)]
struct Prospects {
    shut: u64,
    result: u64,
}

#[derive(Default)]
struct Solver {
    by_open_tiles: HashMap<Vec<u8>, Prospects>,
    results: BTreeSet<u8>,
}

impl Solver {
    fn best(&mut self, hand: &Hand) -> Prospects {
        if hand.is_over() {
            let result = hand.summary().unwrap().results[0];
            self.results.insert(result);
            return Prospects { shut: CERTAIN * u64::from(result == 0), result: CERTAIN * u64::from(result) };
        }
        let view = hand.view(Viewer::Spectator);
        if let Some(&known) = self.by_open_tiles.get(&view.open).filter(|_| view.roll.is_empty()) {
            return known;
        }
        let choices = legal(hand).into_iter().map(|listed| match listed.action {
            Action::Roll { faces } => self.roll(hand, faces.len()),
            shut => self.best(&after(hand, Seat(0), shut)),
        });
        let best =
            choices.reduce(|a, b| Prospects { shut: a.shut.max(b.shut), result: a.result.min(b.result) }).unwrap();
        if view.roll.is_empty() {
            self.by_open_tiles.insert(view.open, best);
        }
        best
    }

    fn roll(&mut self, hand: &Hand, dice: usize) -> Prospects {
        let mut sum = Prospects { shut: 0, result: 0 };
        for (a, b) in FACES.flat_map(|a| (1..=a).map(move |b| (a, b))).filter(|(a, b)| dice == 2 || a == b) {
            let next = self.best(&after(hand, Seat(0), Action::Roll { faces: [a, b][..dice].to_vec() }));
            let ways = if dice == 1 { 6 } else { 1 + u64::from(a != b) };
            sum = Prospects { shut: sum.shut + ways * next.shut, result: sum.result + ways * next.result };
        }
        Prospects { shut: sum.shut / 36, result: sum.result / 36 }
    }
}

#[track_caller]
fn check(removal: Removal, one_die: OneDie, chance: (u64, u64), percent_and_mean: &str) {
    let (options, mut solver) = (Options { removal, one_die, ..Options::default() }, Solver::default());
    let best = solver.best(&Hand::begin(table(1, &options), &(), &NoDeal {}).unwrap());
    assert_eq!(Ratio::new(best.shut, CERTAIN), chance.into());
    let [shut, result] = [best.shut, best.result].map(|parts| parts as f64 / CERTAIN as f64);
    assert_eq!(format!("{:.4}% {result:.6}", 100.0 * shut), percent_and_mean);

    let is_accepted = |&result: &u8| {
        let mut tally = Tally::new(vec![0], Best::Highest, Seat(0));
        let mut sheet = ShutTheBox::open(table(1, &options), &mut tally).unwrap();
        sheet.score(table(1, &options), &Summary { results: vec![result] }, &mut tally).is_ok()
    };
    assert_eq!((0..=u8::MAX).filter(is_accepted).collect::<BTreeSet<_>>(), solver.results, "the possible results");
}

#[test]
fn the_published_chances() {
    check(Removal::AnySum, OneDie::Never, (466_473_281, 6_530_347_008), "7.1432% 11.157508");
    check(Removal::AnySum, OneDie::TotalSix, (956_177_159, 9_795_520_512), "9.7614% 11.021121");
    check(Removal::MaxTwo, OneDie::TotalSix, (8_721_267_025, 117_546_246_144), "7.4194% 11.839351");
}

#[test]
fn the_chances_by_default_and_in_the_pub() {
    check(Removal::FacesOrSum, OneDie::Forced, (939_561_295, 176_319_369_216), "0.5329% 24.630406");
    check(Removal::AnySum, OneDie::Optional, (956_177_159, 9_795_520_512), "9.7614% 11.009209");
}
