//! What surrounds every write of the API, in the same transaction: the check of access, and idempotency.

use std::sync::Arc;

use actix_web::http::header;

use crate::http::{App, Reply, Request};
use crate::service::competition::advancement;
use crate::service::idempotency::Holder;
use crate::service::{Action, Cx, Result, access, idempotency};

/// About how many bytes of a body take as long to parse or hash as an item of other work.
const BYTES_AN_ITEM: usize = 256;

pub type Write = Box<dyn Fn(&mut Cx, &Request) -> Result<Reply> + Send + Sync>;

#[derive(Clone, Copy)]
pub struct WritePolicy {
    pub action: Option<Action>,
    pub takes_idempotency_key: bool,
    /// Whether the answer gets its `advancement` from a read after the commit.
    pub corrects: bool,
    /// The fields of the answer that neither a cache nor the stored response may have.
    pub secrets: &'static [&'static str],
}

impl WritePolicy {
    pub async fn run(self, app: Arc<App>, request: Arc<Request>, work: Write) -> Result<Reply> {
        let caller = request.caller;
        let write = app.service.write(caller, move |cx| {
            self.action.map_or(Ok(()), |action| access::admit(cx, action))?;
            cx.make_way_for(request.body.len() / BYTES_AN_ITEM)?;
            let Some(key) = request.header("idempotency-key").filter(|_| self.takes_idempotency_key) else {
                if self.corrects {
                    cx.check_advancement_afterwards();
                }
                return work(cx, &request).map(|reply| (reply, cx.unchecked_advancement()));
            };
            let key = &idempotency::scoped(cx, key, &request.address, &request.body)?;
            if let Some(stored) = Holder::caller(cx).claim(cx, key, &request.address, &request.body)? {
                return Ok((stored.into(), None));
            }
            let reply = work(cx, &request)?;
            Holder::caller(cx).keep(cx, key, reply.to_stored_response(self.secrets)).map(|()| (reply, None))
        });
        let (mut reply, changed) = write.await?;
        if let Some((tournament, round)) = changed {
            // The write has happened, so it is answered as a success whatever becomes of this.
            let found = app.service.read(caller, move |cx| advancement::after_commit(cx, tournament, round)).await;
            if let Ok(Some(advancement)) = found {
                reply = reply.with_field("advancement", &advancement);
            }
        }
        Ok(if self.secrets.is_empty() { reply } else { reply.header(header::CACHE_CONTROL, "no-store") })
    }
}
