//! Connects to PostgreSQL so that a server which has gone silent is an error, not a wait.

use diesel::{Connection, PgConnection};

use super::{Error, Result};

/// The default parameters of a connection. libpq lets a later parameter replace an earlier one, so the URL's own come
/// after these and win.
const DEFAULTS: &str = "connect_timeout=5&keepalives_idle=10&keepalives_interval=5&keepalives_count=3\
                        &tcp_user_timeout=25000&fallback_application_name=cardroom";

/// The settings of a session, with which the server frees the locks of an instance that vanished, and acknowledges no
/// commit before it is on disk.
pub(super) const SETTINGS: &str = "SET client_min_messages = warning;
    SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub(super) fn connect(url: &str) -> Result<PgConnection> {
    PgConnection::establish(&with_defaults(url)).map_err(|error| explain(url, Error::from(error).to_string()))
}

/// Returns a URL's user and password, and the place where the rest begins. As in libpq, a password may hold a `?`.
fn credentials(url: &str) -> (&str, usize) {
    let start = url.find("://").map_or(0, |at| at + 3);
    let authority = url[start..].split('/').next().unwrap_or_default();
    authority.split_once('@').map_or(("", start), |(credentials, _)| (credentials, start + credentials.len()))
}

fn with_defaults(url: &str) -> String {
    let (head, rest) = url.split_at(credentials(url).1);
    match rest.split_once('?').unwrap_or((rest, "")) {
        (address, "") => format!("{head}{address}?{DEFAULTS}"),
        (address, own) => format!("{head}{address}?{DEFAULTS}&{own}"),
    }
}

fn explain(url: &str, mut message: String) -> Error {
    let wants_tls = ["SSL support is not compiled in", "no encryption"].iter().any(|sign| message.contains(sign));
    if wants_tls && !cfg!(feature = "postgres-tls") {
        message += "; this build of cardroom has no TLS for PostgreSQL: install it with `--features postgres-tls`";
    }
    // libpq quotes what it cannot parse.
    let in_query = url.split(['?', '&']).filter_map(|pair| pair.strip_prefix("password="));
    let passwords = credentials(url).0.split_once(':').map(|(_, password)| password).into_iter().chain(in_query);
    let message = message.replace(&with_defaults(url), "…");
    Error::Unavailable(
        passwords.fold(message, |message, password| message.replace(&format!("\"{password}\""), "\"…\"")),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_urls_own_parameters_come_last() {
        assert_eq!(with_defaults("postgres://u:p?w@h/db"), format!("postgres://u:p?w@h/db?{DEFAULTS}"));
        assert_eq!(with_defaults("postgres://h?port=1"), format!("postgres://h?{DEFAULTS}&port=1"));
    }
}
