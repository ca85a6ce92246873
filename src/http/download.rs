//! A spreadsheet as an answer.

use actix_web::http::header;

use super::{Reply, Request};
use crate::files::{Format, Spreadsheet};
use crate::service::etag::etag_of;
use crate::service::{Error, Result};

/// Returns a reply with a file in the request's `format`. `name` has no extension, and is never a user's text.
pub fn download(request: &Request, name: &'static str, sheet: &Spreadsheet) -> Result<Reply> {
    let format = request.query("format")?.unwrap_or(Format::Csv);
    let bytes = sheet.write(format).map_err(Error::internal)?;
    let tag = etag_of(&bytes);
    let reply = Reply::bytes(format.media_type(), bytes).tagged(tag);
    let disposition = format!("attachment; filename=\"{name}.{}\"", format.extension());
    Ok(reply.header(header::CONTENT_DISPOSITION, disposition))
}
