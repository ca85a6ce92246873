//! Sends deliveries.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use chrono::DateTime;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use serde::Serialize;

use ureq::Agent;
use ureq::config::Config;
use ureq::http::Uri;
use ureq::tls::TlsConfig;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};
use utoipa::ToSchema;

use super::outbox::{self, Claim, Next, WebhookMessage};
use super::places::Places;
use super::{AllowedNetworks, secrets};
use crate::model::{Attempt, ClubId, DeliveryId, Time, WebhookId};
use crate::service::etag::to_json;
use crate::service::{Caller, Code, Cx, Error, Result, Service, access};
use crate::store::webhooks::WebhookRow;
use crate::store::{Lane, Lock};

/// How often the sender looks for work. Changes gather for this long, so that a busy hall makes few deliveries.
const LOOK_EVERY: Duration = Duration::from_millis(500);
const LONGEST_TRY: Duration = Duration::from_secs(15);
/// The number of steps after which a webhook with a backlog waits its turn again.
const STEPS_IN_A_TURN: usize = 50;
/// Sends the deliveries that are due, for as long as the service runs.
pub async fn deliver(service: &Service, networks: AllowedNetworks) {
    let agent = agent(networks);
    let places = Places::for_deliveries();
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
                for (club, id) in service.read(Caller::Anonymous, outbox::due).await.unwrap_or_default() {
                    if let Some(place) = places.take(club) {
                        turns.push(take_turn(service, &agent, club, id).inspect(|_| drop(place)));
                    }
                }
            }
        }
    }
}

async fn take_turn(service: &Service, agent: &Agent, club: ClubId, id: WebhookId) -> Result<()> {
    let club = Caller::Operator(club);
    for _ in 0..STEPS_IN_A_TURN {
        let claim: Arc<Claim> = match service.write(club, move |cx| outbox::claim(cx, id)).await? {
            Next::Send(claim) => claim.into(),
            Next::LookAgain => continue,
            Next::Rest => break,
        };
        let to_render = claim.clone();

        let render = move |cx: &mut Cx| {
            let mut message = outbox::message(cx, &to_render)?;
            let starts = message.cut();
            Ok((to_json(&message), starts))
        };
        let (body, starts) = service.read_on(Lane::Standings, club, None, render).await?;
        let to_split = claim.clone();
        if !starts.is_empty() && !service.write(club, move |cx| outbox::split(cx, &to_split, &starts)).await? {
            break;
        }
        let attempt = send(agent.clone(), &claim.webhook, claim.delivery.id, body).await?;
        service.write(club, move |cx| outbox::record(cx, &claim, attempt.clone())).await?;
    }
    Ok(())
}

/// What came of a test delivery.
#[derive(Debug, Serialize, ToSchema)]
pub struct TestDelivery {
    /// The `webhook-id` that it was sent with.
    id: DeliveryId,
    /// Whether the receiver's answer would accept a real delivery.
    accepted: bool,
    attempt: Attempt,
}

/// Sends a signed message without changes at once, past any that wait. It is tried once, and changes nothing.
pub async fn send_test(
    service: &Service,
    caller: Caller,
    id: WebhookId,
    networks: AllowedNetworks,
) -> Result<TestDelivery> {
    static PLACES: LazyLock<Places> = LazyLock::new(Places::for_tests);
    let webhook = service.read(caller, move |cx| access::webhook_row(cx, id, Lock::None)).await?;
    let _place = PLACES.take(webhook.club_id).ok_or_else(|| Code::RateLimited.because(say!("tests-busy")))?;
    let id = DeliveryId::fresh();
    let attempt = send(agent(networks), &webhook, id, to_json(&WebhookMessage::test(Time::now()))).await?;
    Ok(TestDelivery { id, accepted: attempt.is_accepted(), attempt })
}

/// Signs and sends a delivery. The response's body is never read, so nothing that a receiver says is stored or shown.
async fn send(agent: Agent, webhook: &WebhookRow, id: DeliveryId, body: Vec<u8>) -> Result<Attempt> {
    let at = Time::now();
    let id = id.to_string();
    let request = agent
        .post(&webhook.settings.url)
        .content_type("application/json")
        .header("webhook-signature", secrets::signatures(webhook, &id, at, &body))
        .header("webhook-timestamp", at.utc().timestamp())
        .header("webhook-id", id);
    Ok(match tokio::task::spawn_blocking(move || request.send(body)).await.map_err(Error::internal)? {
        Ok(answer) => {
            let asked = answer.headers().get("retry-after").and_then(|value| value.to_str().ok());
            let retry_after = asked.and_then(|text| seconds_to_wait(text, Time::now()));
            Attempt { at, status: Some(answer.status().as_u16()), error: None, retry_after }
        }
        Err(error) => Attempt { at, status: None, error: Some(error.to_string()), retry_after: None },
    })
}

/// Reads a `Retry-After`, which is a number of seconds or a date. No receiver holds its queue up for more than a day.
fn seconds_to_wait(text: &str, now: Time) -> Option<u32> {
    let seconds = match text.trim().parse::<u64>() {
        Ok(seconds) => seconds,
        Err(_) => (DateTime::parse_from_rfc2822(text).ok()?.timestamp() - now.utc().timestamp()).try_into().ok()?,
    };
    seconds.min(Time::DAY.as_secs()).try_into().ok()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_a_number_or_a_date_and_at_most_a_day() {
        let now = Time::parse("2026-01-09T19:00:00Z").unwrap();
        let asked =
            ["120", "Fri, 09 Jan 2026 19:05:00 GMT", "99999999999", "Thu, 08 Jan 2026 19:00:00 GMT", "-1", "soon"];
        assert_eq!(
            asked.map(|text| seconds_to_wait(text, now)),
            [Some(120), Some(300), Some(86_400), None, None, None]
        );
    }
}
