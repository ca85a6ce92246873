use std::sync::{Arc, LazyLock};
use std::time::Duration;

use actix_web::http::header;
use actix_web::web::Bytes;
use serde::Serialize;
use tokio::time::timeout;
use utoipa::ToSchema;
use utoipa_swagger_ui::Config;

use crate::api::openapi;
use crate::http::{Access, Reply, Route, shown};
use crate::service::etag::Rendered;
use crate::service::{Caller, Code, Error, Result, clubs};

const LONGEST_PROBE: Duration = Duration::from_secs(2);

/// The service is up.
#[derive(Serialize, ToSchema)]
struct Health {
    #[schema(example = "ok")]
    status: &'static str,
}

/// What a problem's `code` means.
#[derive(Serialize, ToSchema)]
struct ProblemType {
    #[schema(example = "hand_gap")]
    code: &'static str,
    title: String,
    about: String,
}

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("GET /healthz", Access::Anyone)
            .named("getHealth", "Tell that the process is up")
            .handle(|_, _| async { Ok(shown(Health { status: "ok" }).untagged()) }),
        Route::at("GET /readyz", Access::Anyone).named("getReadiness", "Tell that the database answers").handle(
            |app, _| async move {
                let probe = timeout(LONGEST_PROBE, app.service.read(Caller::Anonymous, clubs::probe));
                probe.await.map_err(|_| Code::Unavailable.error())??;
                Ok(shown(Health { status: "ok" }).untagged())
            },
        ),
        Route::at("GET /problems/{code}", Access::Anyone).named("getProblemType", "Explain a problem's code").handle(
            |_, request| async move {
                let name: String = request.param("code")?;
                let code = Code::all().find(|code| code.as_str() == name).ok_or_else(|| Error::no_such("code"))?;
                let [title, about] = [code.title(), code.about()].map(|message| message.words(request.language));
                Ok(shown(ProblemType { code: code.as_str(), title, about }))
            },
        ),
        Route::at("GET /metrics", Access::ORGANISER).handle(|app, request| async move {
            app.service.read(request.caller, |cx| cx.require_admin()).await?;
            Ok(app.metrics())
        }),
        Route::at("GET /openapi.json", Access::Anyone).handle(|_, _| async {
            static DOCUMENT: LazyLock<Rendered> = LazyLock::new(|| Rendered::of(&openapi::document()));
            actix_web::web::block(|| Reply::from(DOCUMENT.clone())).await.map_err(Error::internal)
        }),
        Route::at("GET /docs", Access::Anyone).handle(|_, _| async { swagger_page() }),
        Route::at("GET /docs/", Access::Anyone).handle(|_, _| async { swagger_page() }),
        Route::at("GET /docs/{file}", Access::Anyone)
            .handle(|_, request| async move { swagger_file(&request.param::<String>("file")?) }),
    ]
}

/// Swagger UI's own page names its files relative to `/docs/`, which `/docs` is not under.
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
