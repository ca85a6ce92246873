//! What all requests share.

use std::collections::BTreeMap;
use std::sync::Arc;

use ipnet::IpNet;
use tokio::sync::watch;

use super::compression::Compressor;
use super::cors::Origins;
use super::limits::{Limits, Rates};
use super::metrics::Metrics;
use super::{Request, Route, Site};
use crate::service::events::Hub;
use crate::service::{Result, Service};

/// How the service meets the network.
pub struct NetworkSettings {
    pub site: Site,
    pub origins: Origins,
    pub rates: Rates,
    pub proxies: Vec<IpNet>,
}

/// The service, its routes, and the state of this instance.
pub struct App {
    pub service: Service,
    pub site: Arc<Site>,
    pub hub: Hub,
    pub(super) router: matchit::Router<Vec<Route>>,
    pub(super) origins: Origins,
    pub(super) limits: Limits,
    pub(super) compressor: Compressor,
    pub(super) metrics: Metrics,
    pub(super) stopping: watch::Sender<bool>,
}

impl App {
    /// Counts a sign-up without a key against the limit of its address.
    pub fn admit_signup(&self, request: &Request) -> Result<()> {
        self.limits.admit_signup(request.client)
    }

    pub fn new(service: Service, routes: Vec<Route>, exposure: NetworkSettings) -> App {
        let mut by_path = BTreeMap::<_, Vec<_>>::new();
        routes.into_iter().for_each(|route| by_path.entry(route.path).or_default().push(route));
        let mut router = matchit::Router::new();
        for (path, routes) in by_path {
            router.insert(path, routes).expect("no two routes clash");
        }
        App {
            service,
            router,
            hub: Hub::default(),
            site: Arc::new(exposure.site),
            origins: exposure.origins,
            limits: Limits::new(exposure.rates, exposure.proxies),
            compressor: Compressor::new(),
            metrics: Metrics::new(),
            stopping: watch::Sender::new(false),
        }
    }
}
