//! The README's `curl` calls, run as they stand.

use std::process::Command;

use crate::support::{ADMIN_KEY, Server};

#[test]
#[cfg(unix)]
fn the_readme_leads_to_the_standings_that_it_shows() {
    let section = include_str!("../../README.md").split("## From nothing to standings").nth(1).unwrap();
    let block = |language| section.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap();
    let server = Server::start();
    let script = block("sh").replace("http://127.0.0.1:8080", &server.origin).replace("crk_…", ADMIN_KEY);
    let output =
        Command::new("sh").args(["-ec", &script]).env("no_proxy", "127.0.0.1").output().expect("sh is installed");
    let printed = String::from_utf8(output.stdout).unwrap().replace('\r', "");
    assert!(printed.ends_with(block("csv")), "{printed}{}", String::from_utf8_lossy(&output.stderr));
}
