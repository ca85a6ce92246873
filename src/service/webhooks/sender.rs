//! Signs deliveries and sends them.

use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use ureq::Agent;
use ureq::config::Config;
use ureq::http::Uri;
use ureq::tls::TlsConfig;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};

use super::AllowedNetworks;
use super::outbox::{self, Claim, Next};
use crate::model::{Attempt, Time, WebhookId};
use crate::service::etag::to_json;
use crate::service::{Caller, Error, Result, Service};
use crate::store::Lane;

/// How often the sender looks for work. Changes gather for this long, so that a busy hall makes few deliveries.
const LOOK_EVERY: Duration = Duration::from_millis(500);
const LONGEST_TRY: Duration = Duration::from_secs(15);
/// The most webhooks that are served at once. Slow receivers hold up others only once there are this many of them.
const AT_ONCE: usize = 32;
/// The number of steps after which a webhook with a backlog waits its turn again.
const STEPS_IN_A_TURN: usize = 50;

/// Sends the deliveries that are due, for as long as the service runs.
pub async fn deliver(service: &Service, networks: AllowedNetworks) {
    let agent = agent(networks);
    let mut turns = FuturesUnordered::new();
    let mut ticks = tokio::time::interval(LOOK_EVERY);
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            Some(outcome) = turns.next() => {
                if let Err(error) = outcome {
                    tracing::warn!(%error, "could not serve a webhook");
                }
            }
            _ = ticks.tick() => {
                // While the database is out of reach nothing is due, and requests report the cause.
                let room = AT_ONCE - turns.len();
                let due = service.read(Caller::Anonymous, move |cx| outbox::due(cx, room)).await.unwrap_or_default();
                turns.extend(due.into_iter().map(|id| take_turn(service, &agent, id)));
            }
        }
    }
}

async fn take_turn(service: &Service, agent: &Agent, id: WebhookId) -> Result<()> {
    for _ in 0..STEPS_IN_A_TURN {
        let claim: Arc<Claim> = match service.write(Caller::Anonymous, move |cx| outbox::claim(cx, id)).await? {
            Next::Send(claim) => claim.into(),
            Next::LookAgain => continue,
            Next::Rest => break,
        };
        let to_render = claim.clone();
        let to_send = claim.clone();
        let agent = agent.clone();
        let club = Caller::Operator(claim.webhook.club_id);
        let body = service
            .read_on(Lane::Standings, club, None, move |cx| Ok(to_json(&outbox::message(cx, &to_render)?)))
            .await?;
        let attempt =
            tokio::task::spawn_blocking(move || send(&agent, &to_send, &body)).await.map_err(Error::internal)?;
        service.write(Caller::Anonymous, move |cx| outbox::record(cx, &claim, attempt.clone())).await?;
    }
    Ok(())
}

/// Signs and sends a delivery. The response's body is never read, so only a receiver's status is stored or shown.
fn send(agent: &Agent, Claim { webhook, delivery }: &Claim, body: &[u8]) -> Attempt {
    let at = Time::now();
    let id = delivery.id.to_string();
    let timestamp = at.utc().timestamp().to_string();
    let mut mac = Hmac::<Sha256>::new_from_slice(&webhook.secret).expect("HMAC takes a key of any length");
    mac.update(format!("{id}.{timestamp}.").as_bytes());
    mac.update(body);
    let request = agent.post(&webhook.settings.url).content_type("application/json");
    let request = request.header("webhook-id", id).header("webhook-timestamp", timestamp);
    match request.header("webhook-signature", format!("v1,{}", STANDARD.encode(mac.finalize().into_bytes()))).send(body)
    {
        Ok(answer) => Attempt { at, status: Some(answer.status().as_u16()), error: None },
        Err(error) => Attempt { at, status: None, error: Some(error.to_string()) },
    }
}

/// Builds the HTTP client. A proxy or a redirect would lead past the check of addresses, so it uses neither.
#[expect(deprecated, reason = "ring has no post-quantum key exchange, but builds in a fraction of the time")]
fn agent(networks: AllowedNetworks) -> Agent {
    let tls =
        TlsConfig::builder().unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = Agent::config_builder()
        .proxy(None)
        .max_redirects(0)
        .max_idle_connections(0)
        .http_status_as_error(false)
        .timeout_global(Some(LONGEST_TRY))
        .user_agent(concat!("cardroom/", env!("CARGO_PKG_VERSION")))
        .tls_config(tls.build());
    Agent::with_parts(config.build(), DefaultConnector::new(), Guarded(networks))
}

/// A resolver that gives only allowed addresses.
///
/// The agent connects only to what its resolver gives, so a name cannot change between the check and the connection.
#[derive(Debug)]
struct Guarded(AllowedNetworks);

impl Resolver for Guarded {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> std::result::Result<ResolvedSocketAddrs, ureq::Error> {
        let mut allowed = self.empty();
        let found = DefaultResolver::default().resolve(uri, config, timeout)?;
        found.iter().filter(|address| self.0.includes(address.ip())).for_each(|&address| allowed.push(address));
        if allowed.is_empty() { Err(std::io::Error::other("the address is not public").into()) } else { Ok(allowed) }
    }
}
