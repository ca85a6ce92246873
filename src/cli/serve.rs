//! `cardroom serve`.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use actix_web::{HttpServer, web};
use clap::Args;
use ipnet::IpNet;

use super::logging::Logging;
use super::{Database, Failure, print, process};
use crate::http::{App, NetworkSettings, Origins, Rates, Site, dispatch, unguarded_metrics};
use crate::model::ClubId;
use crate::service::webhooks::{self, AllowedNetworks, network};
use crate::service::{Caller, Cx, Service, changes, clubs, events, idempotency};
use crate::store::{Db, Store};

const ADMIN_KEY: &str = "CARDROOM_ADMIN_KEY";
const TIDY_EVERY: Duration = Duration::from_secs(60 * 60);
const LONGEST_HEAD: Duration = Duration::from_secs(10);
/// How long an idle connection is kept.
/// It is longer than proxies keep one, so that they never send a request on one that is closing.
const LONGEST_IDLE: Duration = Duration::from_secs(75);
const LONGEST_STOP: Duration = Duration::from_secs(20);

#[derive(Args)]
#[command(after_help = "If CARDROOM_ADMIN_KEY is set, it is the admin key. Otherwise the first start prints one.")]
pub struct Serve {
    /// The address and port to listen on
    #[arg(long, env = "CARDROOM_LISTEN", default_value = "127.0.0.1:8080")]
    listen: String,
    /// Where phones reach the service, for QR codes, such as https://club.example [default: as the organiser does]
    #[arg(long, env = "CARDROOM_PUBLIC_URL", value_parser = origin)]
    public_url: Option<String>,
    #[command(flatten)]
    database: Database,
    /// First fill an empty database with a made-up club in mid-tournament
    #[arg(long)]
    demo: bool,
    /// How many requests may wait for the database before more are answered 503
    #[arg(long, env = "CARDROOM_QUEUE", default_value_t = 2048, value_parser = clap::value_parser!(u16).range(1..))]
    queue: u16,
    /// Requests a minute for each key and each address, and sign-ups an hour for each address, or off
    #[arg(long, env = "CARDROOM_RATE_LIMIT", default_value = Rates::DEFAULT, value_name = "RATES")]
    rate_limit: Rates,
    /// Addresses or networks of the proxies whose X-Forwarded-For is believed, with commas between
    #[arg(long, env = "CARDROOM_TRUSTED_PROXIES", value_delimiter = ',', value_name = "NETWORKS", value_parser = network)]
    trusted_proxies: Vec<IpNet>,
    /// Addresses or networks that webhooks may be sent to besides public ones, with commas between
    #[arg(long, env = "CARDROOM_WEBHOOK_NETWORKS", value_delimiter = ',', value_name = "NETWORKS", value_parser = network)]
    webhook_networks: Vec<IpNet>,
    /// The origins whose pages may call the API, with commas between, or * or off
    #[arg(long, env = "CARDROOM_CORS_ORIGINS", default_value = "*", value_name = "ORIGINS")]
    cors_origins: Origins,
    /// A private address and port on which to serve /metrics without a key
    #[arg(long, env = "CARDROOM_METRICS_LISTEN", value_name = "ADDRESS")]
    metrics_listen: Option<String>,
    #[command(flatten)]
    logging: Logging,
}

impl Serve {
    pub fn run(self) -> Result<(), Failure> {
        self.logging.start();
        process::allow_many_sockets();
        // The sockets are bound before the database is opened, since a first start shows its admin key once and must
        // not then fail.
        let listener = process::listen(&self.listen)?;
        let metrics = self.metrics_listen.as_deref().map(process::listen).transpose()?;
        let chosen = std::env::var(ADMIN_KEY).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        let prepare = |cx: &mut Cx| clubs::ensure_first_club(cx, chosen.as_deref());
        let home = Service::write_directly(&mut self.open_database()?, Caller::Anonymous, prepare)?;
        if let Some(key) = home.new_admin_key {
            print(format_args!("Admin key (shown only this once): {key}"))?;
        }
        if self.demo {
            self.fill_demo(home.club, listener.local_addr()?)?;
        }
        let service = Service::new(Store::start(self.database.location(), self.queue.into())?);
        let exposure = NetworkSettings {
            site: Site { public_url: self.public_url, webhook_networks: AllowedNetworks(self.webhook_networks.into()) },
            origins: self.cors_origins,
            rates: self.rate_limit,
            proxies: self.trusted_proxies,
        };
        let routes = crate::api::routes().into_iter().chain(crate::pages::routes()).collect();
        let app = web::Data::new(App::new(service, routes, exposure));
        actix_web::rt::System::new().block_on(serve(app, listener, metrics))
    }

    /// Opens the database, and clears what deletions have left in it.
    /// A full disk may prevent the clearing, which is no reason not to serve.
    fn open_database(&self) -> Result<Db, Failure> {
        let mut db = self.database.open()?;
        if let Err(error) = db.clear_remnants() {
            tracing::warn!(%error, "could not rewrite the database after a deletion");
        }
        Ok(db)
    }

    fn fill_demo(&self, club: ClubId, address: SocketAddr) -> Result<(), Failure> {
        let host =
            if address.ip().is_unspecified() { format!("localhost:{}", address.port()) } else { address.to_string() };
        let origin = self.public_url.clone().unwrap_or(format!("http://{host}"));
        match Service::write_directly(&mut self.database.open()?, Caller::Operator(club), super::demo::fill)? {
            Some(demo) => print(demo.guide(&origin)),
            None => print(format_args!("The database is not empty, so no demo was added. See {origin}/organiser")),
        }
    }
}

fn origin(url: &str) -> Result<String, &'static str> {
    let url = url.trim_end_matches('/');
    let host = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    if host.is_empty() || host.contains(['/', '?', '#', '@', ' ']) {
        return Err("expected a scheme and a host without a path, such as https://club.example");
    }
    Ok(url.to_owned())
}

async fn serve(app: web::Data<App>, listener: TcpListener, metrics: Option<TcpListener>) -> Result<(), Failure> {
    let address = listener.local_addr()?;
    let sending = app.clone();
    actix_web::rt::spawn(
        async move { webhooks::deliver(&sending.service, sending.site.webhook_networks.clone()).await },
    );
    actix_web::rt::spawn(tidy(app.clone().into_inner()));
    let relaying = app.clone();
    actix_web::rt::spawn(async move { events::relay(&relaying.service, &relaying.hub).await });
    if let Some(listener) = metrics {
        serve_metrics(app.clone(), listener)?;
    }
    let stop = stop(app.clone(), process::stop_request()?);
    let cores = std::thread::available_parallelism().map_or(2, usize::from);
    let server =
        HttpServer::new(move || actix_web::App::new().app_data(app.clone()).default_service(web::to(dispatch)))
            .worker_max_blocking_threads(cores.min(2))
            .tcp_nodelay(true)
            .client_request_timeout(LONGEST_HEAD)
            .keep_alive(LONGEST_IDLE)
            .shutdown_signal(stop)
            .shutdown_timeout(LONGEST_STOP.as_secs())
            .listen(listener)?
            .run();
    tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "started");
    if !crate::pages::has_module() {
        tracing::info!(
            "this build's phones show no totals without a signal; run `rustup target add wasm32-unknown-unknown` and \
             build again"
        );
    }
    print(format_args!("Listening on http://{address}"))?;
    Ok(server.await?)
}

fn serve_metrics(app: web::Data<App>, listener: TcpListener) -> Result<(), Failure> {
    tracing::info!(metrics_address = %listener.local_addr()?, "serving metrics");
    let routes =
        move || actix_web::App::new().app_data(app.clone()).route("/metrics", web::get().to(unguarded_metrics));
    actix_web::rt::spawn(HttpServer::new(routes).workers(1).disable_signals().listen(listener)?.run());
    Ok(())
}

/// Resolves when the server is to take no more requests. Those that it has are still answered.
async fn stop(app: web::Data<App>, request: impl Future<Output = ()>) {
    request.await;
    tracing::info!("stopping once the requests in flight are answered");
    app.begin_stopping();
    // Leaving at any moment is safe, since nothing is acknowledged before its commit.
    fn give_up() {
        tracing::warn!("stopped with requests unanswered");
        std::process::exit(1);
    }
    std::thread::spawn(|| {
        std::thread::sleep(LONGEST_STOP + Duration::from_secs(5));
        give_up();
    });
    tokio::spawn(async {
        // A wrapper such as `timeout` or `sudo` delivers one signal twice, which is not a second request.
        tokio::time::sleep(Duration::from_secs(1)).await;
        if let Ok(second_request) = process::stop_request() {
            second_request.await;
            give_up();
        }
    });
}

async fn tidy(app: Arc<App>) {
    let mut ticks = tokio::time::interval(TIDY_EVERY);
    loop {
        ticks.tick().await;
        let forget = |cx: &mut Cx| idempotency::forget_expired(cx).and_then(|()| webhooks::forget_expired(cx));
        if let Err(error) = app.service.write(Caller::Anonymous, forget).await {
            tracing::warn!(%error, "could not remove expired records");
        }
        if let Err(error) = changes::forget_expired(&app.service).await {
            tracing::warn!(%error, "could not remove expired changes");
        }
    }
}
