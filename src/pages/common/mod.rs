//! What every page shares: who is visiting, the layout, forms, and the way from a request to a page and back.

pub mod assets;
mod cookies;
mod field;
mod fields;
mod form;
mod layout;
mod numbers;
mod origin;
mod pieces;
pub mod refusal;
mod schema_form;
mod screen;
mod shape;
mod shown;
mod stock_names;
mod submission;
mod values;
mod visit;
mod wording;

pub use cookies::{forget_key, remember_key};
pub use fields::Fields;
pub use form::{Choice, Form};
pub use layout::{Frame, Page, Section};
pub use numbers::{typed_score, typed_scores};
pub use pieces::{day, figure, scrolling, side_names, side_outcome, together};
pub use schema_form::SchemaForm;
pub use screen::{Screen, all_pages};
pub use stock_names::{player_name, stock_name};
pub use submission::{Deferred, Next};
pub use values::FieldValue;
pub use visit::Visit;
pub use wording::{Wording, card_face};
