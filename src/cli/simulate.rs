//! `cardroom simulate`.

use clap::Args;

use super::{Failure, game, print};
use crate::rules::{Json, Setup};

#[derive(Args)]
pub struct Simulate {
    /// The game's id, such as thousand
    game: String,
    /// How many play [default: the game's usual number]
    #[arg(long)]
    seats: Option<u8>,
    /// A named set of options
    #[arg(long)]
    preset: Option<String>,
    /// Options as JSON, which override the preset
    #[arg(long, value_name = "JSON")]
    options: Option<String>,
    /// The same seed gives the same hands [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// The most hands to play [default: to the end of the match, within the limits of a request]
    #[arg(long, value_name = "N")]
    hands: Option<usize>,
}

impl Simulate {
    pub fn run(self) -> Result<(), Failure> {
        let game = game(&self.game)?;
        let options =
            self.options.map(Json::from_text).transpose().map_err(|refusal| format!("--options: {refusal}"))?;
        let usual = game.usual_seats(&game.options(self.preset.as_deref(), options.as_ref())?)?;
        let setup = Setup { seats: self.seats.unwrap_or(usual), preset: self.preset, options, start: None };
        let seed = self.seed.map_or_else(getrandom::u64, Ok).map_err(|error| error.to_string())?;
        print(Json::of(&game.simulate(&setup, seed, self.hands)?))
    }
}
