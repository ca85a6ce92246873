use super::matches::versioned;
use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::service::matches::confirmation;
use crate::service::{Action, tokens};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/matches/{id}/tokens", Action::Host)
            .named("createToken", "Create a token for a table or a seat")
            .described("The answer holds the secret and its QR code, once. Earlier tokens go on working.")
            .example("{}")
            .secret(&["key", "url", "qr_svg"])
            .write_json(|cx, request, new| {
                let token = tokens::create(cx, request.id()?, new)?.printed(&request.origin());
                let location = format!("/v1/matches/{}/tokens/{}", token.match_id, token.id);
                Ok(shown(token).created(location))
            }),
        Operation::at("GET /v1/matches/{id}/tokens", Action::Host)
            .named("listTokens", "List a match's tokens")
            .read(|cx, request| tokens::list(cx, request.id()?, &request.paging()?)),
        Operation::at("DELETE /v1/matches/{id}/tokens", Action::Host)
            .named("revokeTokens", "Revoke all of a match's tokens")
            .write(|cx, request| tokens::revoke_all(cx, request.id()?)),
        Operation::at("GET /v1/matches/{id}/tokens/{token_id}", Action::Host)
            .named("getToken", "Read a token")
            .read(|cx, request| tokens::get(cx, request.id()?, request.param("token_id")?).map(shown)),
        Operation::at("DELETE /v1/matches/{id}/tokens/{token_id}", Action::Host)
            .named("revokeToken", "Revoke a token")
            .write(|cx, request| tokens::revoke(cx, request.id()?, request.param("token_id")?)),
        Operation::at("POST /v1/matches/{id}/confirm", Action::Play)
            .named("confirmResult", "Confirm the result of a finished match")
            .described(
                "The result then counts, and tokens can no longer change it. Send the match's `If-Match` to confirm \
                 exactly what was shown.",
            )
            .example(r#"{"seat": 1}"#)
            .conditional()
            .write_json(|cx, request, by, if_match| {
                confirmation::confirm(cx, request.id()?, by, if_match).map(versioned)
            }),
        Operation::at("GET /v1/me", Action::Identify)
            .named("getIdentity", "Read what the caller's own key or token reaches")
            .read(|cx, _| tokens::identity(cx).map(shown)),
    ]
}
