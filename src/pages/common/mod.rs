//! What every page shares: who is visiting, the layout, forms, and the way from a request to a page and back.

pub mod assets;
mod cookies;
mod fields;
mod form;
mod layout;
mod origin;
mod pieces;
mod schema_form;
mod screen;
mod shape;
mod visit;
mod wording;

pub use cookies::{forget_key, remember_key};
pub use fields::Fields;
pub use form::{Choice, Form};
pub use layout::{Frame, Page, Section};
pub use pieces::{day, figure, scrolling, side_names, side_outcome, together};
pub use schema_form::SchemaForm;
pub use screen::{Deferred, Next, Screen, all_pages};
pub use visit::Visit;
pub use wording::{Wording, card_face};
