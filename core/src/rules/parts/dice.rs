//! Six-sided dice.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{Code, Refusal, Rng};

pub const FACES: std::ops::RangeInclusive<u8> = 1..=6;

/// The deal of a game in which nothing is dealt. A record may leave it out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoDeal {}

pub fn roll_die(rng: &mut Rng) -> u8 {
    1 + rng.below(6) as u8
}

/// Checks a recorded roll of `count` dice.
pub fn check_roll(faces: &[u8], count: std::ops::RangeInclusive<usize>) -> Result<(), Refusal> {
    if !count.contains(&faces.len()) {
        let nearest = faces.len().clamp(*count.start(), *count.end());
        return Err(Code::IllegalMove.because("dice-wrong-count").with("expected", nearest).with("found", faces.len()));
    }
    match faces.iter().find(|face| !FACES.contains(face)) {
        Some(&face) => Err(Code::IllegalMove.because("dice-no-such-face").with("face", face)),
        None => Ok(()),
    }
}
