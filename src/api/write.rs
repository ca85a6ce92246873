//! What surrounds every write of the API, in the same transaction: the check of access, and idempotency.

use std::sync::Arc;

use actix_web::http::header;

use crate::http::{App, Reply, Request};
use crate::service::idempotency::Holder;
use crate::service::{Action, Cx, Result, access, idempotency};

pub type Write = Box<dyn Fn(&mut Cx, &Request) -> Result<Reply> + Send + Sync>;

#[derive(Clone, Copy)]
pub struct WritePolicy {
    pub action: Option<Action>,
    pub takes_idempotency_key: bool,
    /// The fields of the answer that neither a cache nor the stored response may have.
    pub secrets: &'static [&'static str],
}

impl WritePolicy {
    pub async fn run(self, app: Arc<App>, request: Arc<Request>, work: Write) -> Result<Reply> {
        let write = app.service.write(request.caller, move |cx| {
            self.action.map_or(Ok(()), |action| access::admit(cx, action))?;
            let Some(key) = request.header("idempotency-key").filter(|_| self.takes_idempotency_key) else {
                return work(cx, &request);
            };
            let key = &idempotency::scoped(cx, key, &request.address, &request.body)?;
            if let Some(stored) = Holder::caller(cx).claim(cx, key, &request.address, &request.body)? {
                return Ok(stored.into());
            }
            let reply = work(cx, &request)?;
            Holder::caller(cx).keep(cx, key, reply.to_stored_response(self.secrets)).map(|()| reply)
        });
        let reply = write.await?;
        Ok(if self.secrets.is_empty() { reply } else { reply.header(header::CACHE_CONTROL, "no-store") })
    }
}
