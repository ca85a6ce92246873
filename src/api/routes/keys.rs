use super::OF_BRANCH;
use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::model::BranchId;
use crate::service::{Action, keys};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/keys", Action::Organise)
            .named("createKey", "Create a key")
            .described("The answer holds the secret in `key`, once.")
            .secret(&["key"])
            .write_json(|cx, _, new| {
                let key = keys::create(cx, new)?;
                let location = format!("/v1/keys/{}", key.id);
                Ok(shown(key).created(location))
            }),
        Operation::at("GET /v1/keys", Action::Organise)
            .named("listKeys", "List keys")
            .query::<BranchId>("branch_id", OF_BRANCH)
            .read(|cx, request| keys::list(cx, request.query("branch_id")?, &request.paging()?)),
        Operation::at("GET /v1/keys/{id}", Action::Organise)
            .named("getKey", "Read a key")
            .read(|cx, request| keys::get(cx, request.id()?).map(shown)),
        Operation::at("PATCH /v1/keys/{id}", Action::Organise)
            .named("changeKey", "Change a key")
            .conditional()
            .write_json(|cx, request, change, if_match| keys::change(cx, request.id()?, change, if_match).map(shown)),
        Operation::at("DELETE /v1/keys/{id}", Action::Organise)
            .named("revokeKey", "Revoke a key")
            .conditional()
            .write(|cx, request, if_match| keys::revoke(cx, request.id()?, if_match)),
    ]
}
