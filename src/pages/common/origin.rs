//! Refuses forms that another site made a browser send.

use actix_web::http::header;

use crate::http::Request;
use crate::service::{Code, Result, say};

/// Checks that a form came from this site.
/// Browsers send `Sec-Fetch-Site` only over HTTPS and to the local machine, but `Origin` with every form.
pub(super) fn check(request: &Request) -> Result<()> {
    let is_ours = match request.header("sec-fetch-site") {
        Some(site) => site == "same-origin",
        None => {
            let sender = request.header(header::ORIGIN).and_then(|origin| origin.split_once("://"));
            sender
                .zip(request.header(header::HOST))
                .is_some_and(|((_, sender), host)| sender.eq_ignore_ascii_case(host))
        }
    };
    if is_ours { Ok(()) } else { Err(Code::Forbidden.because(say!("page-cross-site"))) }
}
