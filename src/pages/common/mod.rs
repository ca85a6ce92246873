//! What every page shares: who is visiting, the layout, forms, and the way from a request to a page and back.

pub mod assets;
mod cookies;
mod field;
mod fields;
mod form;
mod game_fields;
mod hand_forms;
mod hand_words;
mod layout;
mod numbers;
mod origin;
mod pieces;
pub mod refusal;
mod screen;
mod shown;
mod stock_names;
mod submission;
mod values;
mod visit;

pub use cookies::{forget_key, remember_key};
pub use field::Chip;
pub use fields::Fields;
pub use form::{Choice, Form};
pub use game_fields::{draw_options, read_options};
pub use hand_forms::HandForms;
pub use layout::{Frame, Page, Section};
pub use numbers::{typed_score, typed_scores};
pub use pieces::{day, figure, scrolling, short_names, side_names, side_outcome, together};
pub use screen::{Screen, all_pages};
pub use stock_names::{player_name, stock_name};
pub use submission::{Deferred, Next};
pub use values::FieldValue;
pub use visit::Visit;
