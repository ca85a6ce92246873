//! Wakes the relay of each club that has news, so that no club's events wait behind another's.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use super::club_relay::{self, Inbox, LOOK_EVERY, RETRY_AFTER, rest_after};
use super::hub::Hub;
use crate::model::ClubId;
use crate::service::{Service, changes};
use crate::store::news::News;
use crate::store::{Location, listener};

/// Follows the change log and feeds the hub's streams, for as long as the service runs.
pub async fn relay(service: &Service, hub: &Hub) {
    if let Location::Sqlite(_) = service.store.location() {
        return wake_clubs(service, hub, &service.store.news).await;
    }
    let numbered = Arc::new(News::default());
    if let Err(error) = listener::listen(service.store.location(), &numbered) {
        tracing::warn!(%error, "events from other instances will be late");
    }
    tokio::join!(number(service, &numbered), wake_clubs(service, hub, &numbered));
}

/// Gives the changes that are committed on PostgreSQL their places in the log.
async fn number(service: &Service, numbered: &News) {
    loop {
        service.store.news.take();
        let began = Instant::now();
        match changes::number_some(service).await {
            Ok(pass) => {
                numbered.add(pass.clubs);
                rest_after(began).await;
                if pass.unfinished.is_empty() {
                    let _ = tokio::time::timeout(LOOK_EVERY, service.store.news.arrival()).await;
                }
            }
            Err(error) => {
                tracing::debug!(%error, "could not number the change log");
                tokio::time::sleep(RETRY_AFTER).await;
            }
        }
    }
}

/// Keeps a relay running for each club that has streams.
async fn wake_clubs(service: &Service, hub: &Hub, news: &News) {
    let mut inboxes = HashMap::<ClubId, Arc<Inbox>>::new();
    let mut relays = FuturesUnordered::new();
    loop {
        tokio::select! {
            () = news.arrival() => {
                news.take().iter().filter_map(|club| inboxes.get(club)).for_each(|inbox| inbox.wake.notify_one());
            }
            () = hub.joined.notified() => {
                for reader in std::mem::take(&mut *hub.joining.lock()) {
                    let club = reader.subscription.club;
                    let inbox = inboxes.entry(club).or_insert_with(|| {
                        let inbox = Arc::new(Inbox::default());
                        relays.push(club_relay::run(service, club, inbox.clone()));
                        inbox
                    });
                    inbox.joining.lock().push(reader);
                    inbox.wake.notify_one();
                }
            }
            // A relay ends only with an empty inbox, and nothing else runs in this task meanwhile.
            Some(club) = relays.next() => drop(inboxes.remove(&club)),
        }
    }
}
