//! Everything that the club holds on one person, as a file to save.

use actix_web::http::header;

use crate::http::{JSON, Reply};
use crate::model::PlayerId;
use crate::service::{Cx, Error, Result, personal_data};

pub fn personal_file(cx: &mut Cx, player: PlayerId) -> Result<Reply> {
    let text = serde_json::to_vec_pretty(&personal_data::export(cx, player)?).map_err(Error::internal)?;
    Ok(Reply::bytes(JSON, text)
        .header(header::CONTENT_DISPOSITION, "attachment; filename=\"player.json\"")
        .header(header::CACHE_CONTROL, "no-store"))
}
