//! `cardroom score`.

use std::io::Read;
use std::path::PathBuf;

use clap::Args;

use super::{Failure, game, print, sheet};
use crate::http::ProblemDetails;
use crate::rules::routes::ScoreRequest;
use crate::rules::{self, Json};
use crate::service::Error;
use crate::text::Language;

#[derive(Args)]
pub struct Score {
    /// The game's id, such as thousand
    game: String,
    /// The body as JSON; standard input if it is left out or is -
    file: Option<PathBuf>,
    /// Print the sheet, or the problem, as JSON
    #[arg(long)]
    json: bool,
}

impl Score {
    pub fn run(self) -> Result<(), Failure> {
        let game = game(&self.game)?;
        let text = self.read()?;
        match rules::parse(text.trim_start_matches('\u{feff}')).and_then(|request: ScoreRequest| request.score(game)) {
            Ok(sheet) if self.json => print(Json::of(&sheet)),
            Ok(sheet) => print(sheet::table(game, &sheet)),
            Err(refusal) => {
                let legal = refusal.legal.iter().flatten().map(|legal| format!("\n  legal: {legal}"));
                let words = format!("{}: {refusal}{}", refusal.code.as_str(), legal.collect::<String>());
                if self.json {
                    print(Json::of(&ProblemDetails::new(Error::from(refusal).into_problem(), Language::English)))?;
                }
                Err(words.into())
            }
        }
    }

    fn read(&self) -> Result<String, Failure> {
        let Some(path) = self.file.as_ref().filter(|path| path.as_os_str() != "-") else {
            let mut text = String::new();
            std::io::stdin().read_to_string(&mut text).map_err(|error| format!("cannot read the input: {error}"))?;
            return Ok(text);
        };
        Ok(std::fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?)
    }
}
