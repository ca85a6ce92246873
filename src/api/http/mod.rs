//! What every route shares: reading a request, finding its handler, and writing the answer.

mod answer;
mod body;
mod dispatch;
mod problem;
mod reply;
mod request;
mod route;

pub use answer::{Answer, Cached, CreatedOrShown, Shown, shown};
pub use dispatch::{App, dispatch};
pub use problem::ProblemDetails;
pub use reply::Reply;
pub use request::Request;
pub use route::{Access, Content, Doc, Outcome, Route, SchemaOf};
