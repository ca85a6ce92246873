//! What every page shares: who is visiting, the layout, forms, and the way from a request to a page and back.

pub mod assets;
mod board;
mod bracket;
mod cookies;
mod description;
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
mod round_names;
mod screen;
mod shown;
mod standings_table;
mod stock_names;
mod submission;
mod values;
mod visit;

pub use board::{Board, Part};
pub use bracket::consolation_label;
pub use cookies::{forget_key, remember_key};
pub use description::{describe, describe_league};
pub use field::Chip;
pub use fields::Fields;
pub use form::{Choice, Form};
pub use game_fields::{draw_options, read_options};
pub use hand_forms::HandForms;
pub use layout::{Frame, Page, Section};
pub use numbers::{typed_score, typed_scores};
pub use pieces::{
    day, figure, game_title, group_label, named_sides, names_at, scrolling, short_names, side_names, side_outcome,
    together,
};
pub use round_names::{RoundNames, stage_title};
pub use screen::{Screen, all_pages};
pub use standings_table::{Style, struck};
pub use stock_names::{player_name, stock_name};
pub use submission::{Deferred, Next};
pub use values::FieldValue;
pub use visit::Visit;
