use super::matches::versioned;
use crate::http::{Access, Route, shown};
use crate::service::matches::confirmation;
use crate::service::tokens;

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/matches/{id}/tokens", Access::ORGANISER)
            .named("createToken", "Create a token for a table or a seat")
            .described("The answer holds the secret and its QR code, once. Earlier tokens go on working.")
            .example("{}")
            .secret(&["key", "url", "qr_svg"])
            .write_json(|cx, request, new| {
                let token = tokens::create(cx, request.id()?, new)?.printed(&request.origin());
                let location = format!("/v1/matches/{}/tokens/{}", token.match_id, token.id);
                Ok(shown(token).created(location))
            }),
        Route::at("GET /v1/matches/{id}/tokens", Access::ORGANISER)
            .named("listTokens", "List a match's tokens")
            .read(|cx, request| tokens::list(cx, request.id()?, &request.paging()?)),
        Route::at("DELETE /v1/matches/{id}/tokens", Access::ORGANISER)
            .named("revokeTokens", "Revoke all of a match's tokens")
            .write(|cx, request| tokens::revoke_all(cx, request.id()?)),
        Route::at("GET /v1/matches/{id}/tokens/{token_id}", Access::ORGANISER)
            .named("getToken", "Read a token")
            .read(|cx, request| tokens::get(cx, request.id()?, request.param("token_id")?).map(shown)),
        Route::at("DELETE /v1/matches/{id}/tokens/{token_id}", Access::ORGANISER)
            .named("revokeToken", "Revoke a token")
            .write(|cx, request| tokens::revoke(cx, request.id()?, request.param("token_id")?)),
        Route::at("POST /v1/matches/{id}/confirm", Access::SCORER)
            .named("confirmResult", "Confirm the result of a finished match")
            .described(
                "The result then counts, and tokens can no longer change it. Send the match's `If-Match` to confirm \
                 exactly what was shown.",
            )
            .example(r#"{"seat": 1}"#)
            .conditional()
            .for_tokens()
            .write_json(|cx, request, by| {
                confirmation::confirm(cx, request.id()?, by, &request.if_match()).map(versioned)
            }),
        Route::at("GET /v1/me", Access::VIEWER)
            .named("getIdentity", "Read what the caller's own key or token reaches")
            .for_tokens()
            .read(|cx, _| tokens::identity(cx).map(shown)),
    ]
}
