use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::service::{Action, links};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/players/{id}/tokens", Action::Organise)
            .named("createPersonalLink", "Create a personal link")
            .described("The answer holds the secret and its QR code, once. With `replace`, earlier links stop working.")
            .example("{}")
            .secret(&["key", "url", "qr_svg"])
            .write_json(|cx, request, new| {
                let link = links::create(cx, request.id()?, new)?.printed(&request.origin());
                let location = format!("/v1/players/{}/tokens/{}", link.player_id, link.id);
                Ok(shown(link).created(location))
            }),
        Operation::at("GET /v1/players/{id}/tokens", Action::Organise)
            .named("listPersonalLinks", "List a player's links")
            .read(|cx, request| links::list(cx, request.id()?, &request.paging()?)),
        Operation::at("DELETE /v1/players/{id}/tokens", Action::Organise)
            .named("revokePersonalLinks", "Revoke all of a player's links")
            .write(|cx, request| links::revoke_all(cx, request.id()?)),
        Operation::at("GET /v1/players/{id}/tokens/{token_id}", Action::Organise)
            .named("getPersonalLink", "Read a personal link")
            .read(|cx, request| links::get(cx, request.id()?, request.param("token_id")?).map(shown)),
        Operation::at("DELETE /v1/players/{id}/tokens/{token_id}", Action::Organise)
            .named("revokePersonalLink", "Revoke a personal link")
            .write(|cx, request| links::revoke(cx, request.id()?, request.param("token_id")?)),
    ]
}
