//! What every route shares: reading a request, finding its handler, and writing the answer.

mod answer;
mod body;
mod compression;
mod cors;
mod dispatch;
mod events;
mod limits;
mod metrics;
mod problem;
mod reply;
mod request;
mod request_id;
mod route;
mod stopping;

pub use answer::{Answer, Cached, CreatedOrShown, Shown, shown};
pub use cors::Origins;
pub use dispatch::{App, Exposure, NO_SUCH_PAGE, dispatch};
pub use events::{EVENT_STREAM, event_stream};
pub use limits::Rates;
pub use metrics::unguarded_metrics;
pub use problem::ProblemDetails;
pub use reply::Reply;
pub use request::{Request, Site};
pub use route::{Access, Content, Doc, Draft, Outcome, Route, SchemaOf};
