//! `cardroom serve`.

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_web::{HttpServer, web};
use clap::Args;

use super::{Database, Failure, print};
use crate::api::http::{App, dispatch};
use crate::service::{Caller, Cx, Service, clubs, idempotency};
use crate::store::Store;

const ADMIN_KEY: &str = "CARDROOM_ADMIN_KEY";
const TIDY_EVERY: Duration = Duration::from_secs(60 * 60);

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
    /// How many requests may wait for the database before more are answered 503
    #[arg(long, env = "CARDROOM_QUEUE", default_value_t = 2048, value_parser = clap::value_parser!(u16).range(1..))]
    queue: u16,
    /// The least severe messages to log; debug logs every request
    #[arg(long, env = "CARDROOM_LOG", default_value = "info")]
    log: tracing::Level,
}

impl Serve {
    pub fn run(self) -> Result<(), Failure> {
        tracing_subscriber::fmt().with_max_level(self.log).with_writer(std::io::stderr).init();
        // Before the database, since a first start shows its admin key once and must not then fail.
        let listener =
            TcpListener::bind(&self.listen).map_err(|error| format!("cannot listen on {}: {error}", self.listen))?;
        let chosen = std::env::var(ADMIN_KEY).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        let prepare = |cx: &mut Cx| clubs::prepare_home(cx, chosen.as_deref());
        let home = Service::write_directly(&mut self.database.open()?, Caller::Anonymous, prepare)?;
        if let Some(key) = home.new_admin_key {
            print(format_args!("Admin key (shown only this once): {key}"))?;
        }
        let service = Service::new(Store::start(self.database.location(), self.queue.into())?);
        let routes = crate::api::routes().into_iter().chain(crate::pages::routes()).collect();
        let app = web::Data::new(App::new(service, routes).reached_at(self.public_url));
        actix_web::rt::System::new().block_on(serve(app, listener))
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

async fn serve(app: web::Data<App>, listener: TcpListener) -> Result<(), Failure> {
    let address = listener.local_addr()?;
    actix_web::rt::spawn(tidy(app.clone().into_inner()));
    let server =
        HttpServer::new(move || actix_web::App::new().app_data(app.clone()).default_service(web::to(dispatch)));
    let cores = std::thread::available_parallelism().map_or(2, usize::from);
    let server = server.worker_max_blocking_threads(cores.min(2)).tcp_nodelay(true).listen(listener)?.run();
    print(format_args!("Listening on http://{address}"))?;
    Ok(server.await?)
}

async fn tidy(app: Arc<App>) {
    let mut ticks = tokio::time::interval(TIDY_EVERY);
    loop {
        ticks.tick().await;
        if let Err(error) = app.service.write(Caller::Anonymous, idempotency::forget_expired).await {
            tracing::warn!(%error, "could not remove expired records");
        }
    }
}
