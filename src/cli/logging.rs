//! The server's log, on standard error.

use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct Logging {
    /// The least severe messages to log; debug logs every request
    #[arg(long, env = "CARDROOM_LOG", default_value = "info", value_name = "LEVEL")]
    log: tracing::Level,
    /// How to write each line of the log
    #[arg(long, env = "CARDROOM_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    log_format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Logging {
    pub fn start(&self) {
        use tracing_subscriber::prelude::*;
        // Libraries log what they like at the finer levels, request heads included.
        let ours = tracing_subscriber::filter::Targets::new().with_target("cardroom", self.log);
        let log = tracing_subscriber::registry().with(ours.with_default(self.log.min(tracing::Level::WARN)));
        // A log that cannot be written, on a full disk, must not fail the request.
        let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
        match self.log_format {
            Format::Text => log.with(lines.with_target(false)).init(),
            Format::Json => log.with(lines.with_target(false).json().flatten_event(true)).init(),
        }
    }
}
