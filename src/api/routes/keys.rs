use crate::http::{Access, Route, shown};
use crate::service::keys;

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/keys", Access::ORGANISER)
            .named("createKey", "Create a key")
            .described("The answer holds the secret in `key`, once.")
            .secret(&["key"])
            .write_json(|cx, _, new| {
                let key = keys::create(cx, new)?;
                let location = format!("/v1/keys/{}", key.id);
                Ok(shown(key).created(location))
            }),
        Route::at("GET /v1/keys", Access::ORGANISER)
            .named("listKeys", "List keys")
            .read(|cx, request| keys::list(cx, &request.paging()?)),
        Route::at("GET /v1/keys/{id}", Access::ORGANISER)
            .named("getKey", "Read a key")
            .read(|cx, request| keys::get(cx, request.id()?).map(shown)),
        Route::at("PATCH /v1/keys/{id}", Access::ORGANISER)
            .named("changeKey", "Change a key")
            .conditional()
            .write_json(|cx, request, change| keys::change(cx, request.id()?, change, &request.if_match()).map(shown)),
        Route::at("DELETE /v1/keys/{id}", Access::ORGANISER)
            .named("revokeKey", "Revoke a key")
            .conditional()
            .write(|cx, request| keys::revoke(cx, request.id()?, &request.if_match())),
    ]
}
