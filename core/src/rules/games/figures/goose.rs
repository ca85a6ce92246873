//! The chances of two players, from the Markov chain of the race.

use std::collections::HashMap;

use super::{after, legal, table};
use crate::rules::Play;
use crate::rules::games::goose::{Action, Collision, Hand, Options};
use crate::rules::parts::{FACES, NoDeal};

/// Returns the chances that the first player wins, that the second does, and of a draw.
fn chances(options: Options) -> [String; 3] {
    let mut positions = vec![Hand::begin(table(2, &options), &(), &NoDeal {}).unwrap()];
    let mut numbers = HashMap::from([(positions[0].clone(), 0)]);
    let mut successors: Vec<Vec<(usize, f64)>> = Vec::new();
    while let Some(hand) = positions.get(successors.len()).cloned() {
        let seat = legal(&hand).first().and_then(|roll| roll.seat);
        let rolls = FACES.flat_map(|a| (1..=a).filter_map(move |b| Some((seat?, a, b))));
        let follow = |(seat, a, b)| {
            let number =
                *numbers.entry(after(&hand, seat, Action::Roll { a, b }).without_roll()).or_insert_with_key(|new| {
                    positions.push(new.clone());
                    positions.len() - 1
                });
            (number, if a == b { 1.0 / 36.0 } else { 2.0 / 36.0 })
        };
        successors.push(rolls.map(follow).collect());
    }

    let (mut arriving, mut ends) = (vec![0.0; positions.len()], [0.0; 3]);
    arriving[0] = 1.0;
    while ends.iter().sum::<f64>() < 1.0 - 1e-7 {
        for (number, next) in successors.iter().enumerate() {
            let chance = std::mem::take(&mut arriving[number]);
            for &(to, share) in next {
                arriving[to] += chance * share;
            }
            if next.is_empty() {
                let squares = positions[number].summary().unwrap().squares;
                ends[squares.iter().position(|&square| square == 63).unwrap_or(2)] += chance;
            }
        }
    }
    ends.map(|chance| format!("{chance:.4}"))
}

#[test]
fn the_chances_of_two_players() {
    assert_eq!(chances(Options::default()), ["0.3895", "0.3822", "0.2283"]);
    let staying = Options { collision: Collision::Stay, inn_turns: 1, ..Options::default() };
    assert_eq!(chances(staying), ["0.3928", "0.3792", "0.2280"]);
}
