//! Runs the service, from opening its database to the last backup.

use std::net::TcpListener;
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix_web::dev::Server;
use actix_web::{HttpServer, web};

use super::settings::ServerSettings;
use super::{Database, Failure, process};
use crate::http::{App, NetworkSettings, Site, dispatch, unguarded_metrics};
use crate::laptop::Laptop;
use crate::service::backups::{self, Backups};
use crate::service::clubs::FirstClub;
use crate::service::webhooks::{self, AllowedNetworks};
use crate::service::{Caller, Service, changes, clubs, events, idempotency};
use crate::store::{Db, Location, Store};

const ADMIN_KEY: &str = "CARDROOM_ADMIN_KEY";
const TIDY_EVERY: Duration = Duration::from_secs(60 * 60);
const LONGEST_HEAD: Duration = Duration::from_secs(10);
/// How long an idle connection is kept.
/// It is longer than proxies keep one, so that they never send a request on one that is closing.
const LONGEST_IDLE: Duration = Duration::from_secs(75);
const LONGEST_STOP: Duration = Duration::from_secs(20);
/// How long a stop waits for a backup. A stick that hangs must not keep the program from ending.
const LONGEST_LAST_BACKUP: Duration = Duration::from_secs(15);

/// Brings the database up to date, clears what deletions have left in it, and makes the first club if there is none.
pub fn prepare(database: &Database) -> Result<FirstClub, Failure> {
    let mut db = database.open()?;
    // A full disk may prevent the clearing, which is no reason not to serve.
    if let Err(error) = db.clear_remnants() {
        tracing::warn!(%error, "could not rewrite the database after a deletion");
    }
    let chosen = std::env::var(ADMIN_KEY).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
    Ok(Service::write_directly(&mut db, Caller::Anonymous, |cx| clubs::ensure_first_club(cx, chosen.as_deref()))?)
}

/// Starts the store's threads and the backups, and returns what answers requests.
pub fn app(
    database: &Database,
    settings: ServerSettings,
    laptop: Option<Arc<Laptop>>,
) -> Result<web::Data<App>, Failure> {
    let location = database.location()?;
    let folder = settings.backup_folder.map(std::path::absolute).transpose()?;
    // A folder that cannot be made is reported by the first backup. One that was chosen on the page is never made
    // again, since its stick may be out.
    let _ = folder.as_deref().map(backups::create_folder);
    let folder = folder.or(laptop.as_ref().map(|laptop| laptop.backup_folder()));
    let backups = Backups::start(location.clone(), folder, laptop.as_ref().map(|laptop| laptop.home.backups()))?;
    let service = Service::new(Store::start(location, settings.queue.into())?, backups.clone());
    let webhook_networks = AllowedNetworks(settings.webhook_networks.into());
    let exposure = NetworkSettings {
        site: Site { public_url: settings.public_url, webhook_networks, backups, laptop },
        origins: settings.cors_origins,
        rates: settings.rate_limit,
        proxies: settings.trusted_proxies,
    };
    let routes = crate::api::routes().into_iter().chain(crate::pages::routes()).collect();
    Ok(web::Data::new(App::new(service, routes, exposure)))
}

/// Returns a server that answers on a socket until `stop` resolves.
pub fn answering(
    app: web::Data<App>,
    listener: TcpListener,
    stop: impl Future<Output = ()> + Send + 'static,
) -> std::io::Result<Server> {
    let cores = std::thread::available_parallelism().map_or(2, usize::from);
    let server =
        HttpServer::new(move || actix_web::App::new().app_data(app.clone()).default_service(web::to(dispatch)))
            .worker_max_blocking_threads(cores.min(2))
            // Each stream that stalls holds this much.
            .h1_write_buffer_size(4 << 10)
            .tcp_nodelay(true)
            .client_request_timeout(LONGEST_HEAD)
            .keep_alive(LONGEST_IDLE)
            .shutdown_signal(stop)
            .shutdown_timeout(LONGEST_STOP.as_secs());
    Ok(server.listen(listener)?.run())
}

/// Serves until the system asks for a stop. `beside` runs once requests are taken, and is waited for at the end.
pub fn run(
    app: web::Data<App>,
    listener: TcpListener,
    metrics: Option<TcpListener>,
    beside: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
    let outcome = actix_web::rt::System::new().block_on(serve(app.clone(), listener, metrics, beside));
    secure(&app);
    if app.service.backups.is_failing() {
        tracing::warn!("the folder for backups lacks the latest writes");
    }
    close(app.into_inner());
    outcome
}

/// Closes the database, so that no `-wal` file is left to spoil a copy that someone puts in its place.
/// SQLite removes that with the last connection, and of several that close at once none is the last.
fn close(app: Arc<App>) {
    let location = app.service.store.location().clone();
    let started = Instant::now();
    while Arc::strong_count(&app) > 1 && started.elapsed() < Duration::from_secs(2) {
        std::thread::sleep(Duration::from_millis(5));
    }
    drop(app);
    checkpoint(&location);
}

async fn serve(
    app: web::Data<App>,
    listener: TcpListener,
    metrics: Option<TcpListener>,
    beside: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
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
    let server = answering(app.clone(), listener, stop(app, process::stop_request()?))?;
    tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "started");
    if !crate::pages::has_module() {
        tracing::info!(
            "this build's phones show no totals without a signal; run `rustup target add wasm32-unknown-unknown` and \
             build again"
        );
    }
    tokio::try_join!(async { Ok(server.await?) }, beside).map(drop)
}

/// Puts all that has been written into SQLite's own file, and into a backup.
fn secure(app: &App) {
    checkpoint(app.service.store.location());
    app.service.backups.flush(LONGEST_LAST_BACKUP);
}

fn checkpoint(location: &Location) {
    if matches!(location, Location::Sqlite(path) if path.exists())
        && let Err(error) = Db::connect(location).and_then(|mut db| db.checkpoint())
    {
        tracing::warn!(%error, "the latest writes are still in the -wal file beside the database");
    }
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
    // Windows ends a process five seconds after its console is closed, so this cannot wait for the last request.
    std::thread::spawn(move || secure(&app));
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
        for forget_some in [idempotency::forget_expired, webhooks::forget_expired, changes::forget_expired] {
            let mut outcome = Ok(true);
            while let Ok(true) = outcome {
                outcome = app.service.write(Caller::Anonymous, forget_some).await;
            }
            if let Err(error) = outcome {
                tracing::warn!(%error, "could not remove expired records");
            }
        }
    }
}
