//! The command line.

mod backup;
mod check;
mod database;
mod demo;
mod key;
mod logging;
mod process;
mod progress;
mod score;
mod serve;
mod sheet;
mod simulate;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::database::Database;
use crate::api::openapi;
use crate::rules::{self, Rules};

/// What stops a command, as one line for its user.
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Scoring and tournaments for card clubs. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the API and the pages
    Serve(serve::Serve),
    /// Print the sheet for a /score body, with no server or database
    Score(score::Score),
    /// Print a /score body of random legal hands
    Simulate(simulate::Simulate),
    /// Print the OpenAPI document
    Openapi {
        /// Print the portable one, from which clients are generated
        #[arg(long)]
        portable: bool,
    },
    /// Copy a live database to an archive
    Backup(backup::Backup),
    /// Fill a database from an archive
    Restore(backup::Restore),
    /// Replace a lost admin key
    Key(key::Key),
    /// Replay every match, and report those whose stored sheets differ
    Check(check::Check),
}

/// Runs the `cardroom` program with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    process::survive_file_size_limit();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(command) => command.run(),
        Command::Score(command) => command.run(),
        Command::Simulate(command) => command.run(),
        Command::Backup(command) => command.run(),
        Command::Restore(command) => command.run(),
        Command::Key(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Openapi { portable: false } => print(format_args!("{:#}", openapi::document())),
        Command::Openapi { portable: true } => print(format_args!("{:#}", openapi::portable())),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("cardroom: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// Prints a line. A reader that stops early, such as `head`, is no failure.
fn print(text: impl std::fmt::Display) -> Result<(), Failure> {
    match std::io::stdout().write_all(format!("{text}\n").as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn game(id: &str) -> Result<&'static dyn Rules, Failure> {
    let known = || Vec::from_iter(rules::games().iter().map(|game| game.id())).join(", ");
    rules::game(id).ok_or_else(|| format!("there is no game {id:?}; the games are {}", known()).into())
}
