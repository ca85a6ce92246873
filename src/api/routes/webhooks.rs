use crate::api::answer::shown;
use crate::api::operation::Operation;
use crate::service::{Action, webhooks};

pub fn operations() -> Vec<Operation> {
    vec![
        Operation::at("POST /v1/webhooks", Action::Govern)
            .named("createWebhook", "Create a webhook")
            .described("The answer holds the `secret` that verifies its deliveries, once.")
            .secret(&["secret"])
            .write_json(|cx, request, new| {
                let webhook = webhooks::create(cx, new, &request.site.webhook_networks)?;
                let location = format!("/v1/webhooks/{}", webhook.id);
                Ok(shown(webhook).created(location))
            }),
        Operation::at("GET /v1/webhooks", Action::Govern)
            .named("listWebhooks", "List webhooks")
            .read(|cx, request| webhooks::list(cx, &request.paging()?)),
        Operation::at("GET /v1/webhooks/{id}", Action::Govern)
            .named("getWebhook", "Read a webhook")
            .read(|cx, request| webhooks::get(cx, request.id()?).map(shown)),
        Operation::at("PATCH /v1/webhooks/{id}", Action::Govern)
            .named("changeWebhook", "Change a webhook")
            .conditional()
            .write_json(|cx, request, change, if_match| {
                webhooks::change(cx, request.id()?, change, &request.site.webhook_networks, if_match).map(shown)
            }),
        Operation::at("DELETE /v1/webhooks/{id}", Action::Govern)
            .named("deleteWebhook", "Delete a webhook")
            .conditional()
            .write(|cx, request, if_match| webhooks::delete(cx, request.id()?, if_match)),
        Operation::at("POST /v1/webhooks/{id}/secret", Action::Govern)
            .named("changeWebhookSecret", "Give a webhook a new secret")
            .described(
                "The answer holds the new `secret`, once. During the overlap a delivery has a signature by each.",
            )
            .secret(&["secret"])
            .optional_body()
            .conditional()
            .write_json(|cx, request, change, if_match| {
                webhooks::change_secret(cx, request.id()?, change, if_match).map(|view| shown(view).untagged())
            }),
        Operation::at("POST /v1/webhooks/{id}/test", Action::Govern)
            .named("testWebhook", "Send a test delivery")
            .described(
                "Sends a signed message of the type `test` at once, and waits up to 15 seconds for the receiver. It is \
                 not tried again, or kept among the deliveries.",
            )
            .handle(|app, request| async move {
                let networks = request.site.webhook_networks.clone();
                let sent = webhooks::send_test(&app.service, request.caller, request.id()?, networks).await?;
                Ok(shown(sent).untagged())
            }),
        Operation::at("GET /v1/webhooks/{id}/deliveries", Action::Govern)
            .named("listDeliveries", "List a webhook's deliveries of the last 30 days, the newest first")
            .read(|cx, request| webhooks::deliveries(cx, request.id()?, &request.paging()?)),
        Operation::at("POST /v1/webhooks/{id}/deliveries/{delivery_id}/resend", Action::Govern)
            .named("resendDelivery", "Send a delivery again")
            .write(|cx, request| webhooks::send_again(cx, request.id()?, request.param("delivery_id")?).map(shown)),
    ]
}
