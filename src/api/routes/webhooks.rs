use crate::http::{Access, Route, shown};
use crate::service::webhooks;

pub fn routes() -> Vec<Route> {
    vec![
        Route::at("POST /v1/webhooks", Access::ORGANISER)
            .named("createWebhook", "Create a webhook")
            .described("The answer holds the `secret` that verifies its deliveries, once.")
            .secret(&["secret"])
            .write_json(|cx, request, new| {
                let webhook = webhooks::create(cx, new, &request.site.webhook_networks)?;
                let location = format!("/v1/webhooks/{}", webhook.id);
                Ok(shown(webhook).created(location))
            }),
        Route::at("GET /v1/webhooks", Access::ORGANISER)
            .named("listWebhooks", "List webhooks")
            .read(|cx, request| webhooks::list(cx, &request.paging()?)),
        Route::at("GET /v1/webhooks/{id}", Access::ORGANISER)
            .named("getWebhook", "Read a webhook")
            .read(|cx, request| webhooks::get(cx, request.id()?).map(shown)),
        Route::at("PATCH /v1/webhooks/{id}", Access::ORGANISER)
            .named("changeWebhook", "Change a webhook")
            .conditional()
            .write_json(|cx, request, change| {
                webhooks::change(cx, request.id()?, change, &request.site.webhook_networks, &request.if_match())
                    .map(shown)
            }),
        Route::at("DELETE /v1/webhooks/{id}", Access::ORGANISER)
            .named("deleteWebhook", "Delete a webhook")
            .conditional()
            .write(|cx, request| webhooks::delete(cx, request.id()?, &request.if_match())),
        Route::at("GET /v1/webhooks/{id}/deliveries", Access::ORGANISER)
            .named("listDeliveries", "List a webhook's deliveries of the last 30 days, the newest first")
            .read(|cx, request| webhooks::deliveries(cx, request.id()?, &request.paging()?)),
        Route::at("POST /v1/webhooks/{id}/deliveries/{delivery_id}/resend", Access::ORGANISER)
            .named("resendDelivery", "Send a delivery again")
            .write(|cx, request| webhooks::send_again(cx, request.id()?, request.param("delivery_id")?).map(shown)),
    ]
}
