//! Serves the OpenAPI documents, and Swagger UI to read them with.

use std::sync::{Arc, LazyLock};

use actix_web::http::header;
use actix_web::web::Bytes;
use utoipa_swagger_ui::Config;

use super::openapi;
use crate::http::{Reply, Route};
use crate::service::etag::Rendered;
use crate::service::{Error, Result};

static EXACT: LazyLock<Rendered> = LazyLock::new(|| Rendered::of(&openapi::document()));
static PORTABLE: LazyLock<Rendered> = LazyLock::new(|| Rendered::of(&openapi::portable()));

pub fn routes() -> [Route; 5] {
    [
        Route::open("GET /openapi.json", |_, _| document(&EXACT)),
        Route::open("GET /openapi-portable.json", |_, _| document(&PORTABLE)),
        Route::open("GET /docs", |_, _| async { swagger_page() }),
        Route::open("GET /docs/", |_, _| async { swagger_page() }),
        Route::open("GET /docs/{file}", |_, request| async move { swagger_file(&request.param::<String>("file")?) }),
    ]
}

async fn document(document: &'static LazyLock<Rendered>) -> Result<Reply> {
    actix_web::web::block(|| Reply::from(Rendered::clone(document))).await.map_err(Error::internal)
}

/// Returns our own page for Swagger UI. The stock one names its files relative to `/docs/`, which `/docs` is not under.
fn swagger_page() -> Result<Reply> {
    let page = r#"<!doctype html><html lang="en"><meta charset="utf-8"><title>cardroom API</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="/docs/favicon-32x32.png">
<link rel="stylesheet" href="/docs/swagger-ui.css"><link rel="stylesheet" href="/docs/index.css">
<div id="swagger-ui"></div><script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/swagger-ui-standalone-preset.js"></script><script src="/docs/swagger-initializer.js"></script>"#;
    Ok(Reply::bytes("text/html; charset=utf-8", page))
}

fn swagger_file(name: &str) -> Result<Reply> {
    // The default validator is a site on the internet.
    let config = Config::from("/openapi.json").validator_url("none").use_base_layout().default_models_expand_depth(0);
    let file = utoipa_swagger_ui::serve(name, Arc::new(config)).map_err(Error::internal)?;
    let file = file.ok_or_else(|| Error::no_such("file"))?;
    let reply =
        Reply::bytes(file.content_type, Bytes::from_owner(file.bytes)).header(header::CACHE_CONTROL, "max-age=3600");
    Ok(if file.gzpipped { reply.header(header::CONTENT_ENCODING, "gzip") } else { reply })
}
