//! What every page shares: who is visiting, the layout, forms, and the way from a request to a page and back.

pub mod alarms;
pub mod assets;
mod board;
mod bracket;
pub mod cards;
mod cookies;
mod description;
pub mod felt;
mod field;
mod fields;
mod form;
mod game_fields;
mod hand_forms;
mod hand_words;
mod layout;
mod link_card;
mod move_words;
pub mod new_match;
mod numbers;
mod option_fields;
mod origin;
mod personal_file;
pub mod picker;
mod pieces;
pub mod refusal;
mod round_names;
mod screen;
pub mod script;
pub mod seat_links;
mod shown;
mod standings_table;
mod stock_names;
mod submission;
mod values;
mod visit;

pub use board::{Board, Part};
pub use bracket::consolation_label;
pub use cookies::{forget_key, forget_link, remember_key, remember_language, remember_link};
pub use description::{describe, describe_league};
pub use field::Chip;
pub use fields::Fields;
pub use form::{Choice, Form};
pub use hand_forms::HandForms;
pub use layout::{Frame, Page, Section, notices, site_address};
pub use link_card::link_card;
pub use move_words::{move_words, with_red_suits};
pub use numbers::{typed_score, typed_scores};
pub use option_fields::{draw_options, read_options};
pub use personal_file::personal_file;
pub use pieces::{
    back, day, figure, game_tiles, game_title, group_label, match_title, moment, named_sides, names_at, or_none, panel,
    scrolling, short_names, side_names, side_outcome, together,
};
pub use round_names::{RoundNames, stage_title};
pub use screen::{Screen, all_pages};
pub use standings_table::{Style, struck};
pub use stock_names::{player_name, stock_name};
pub use submission::{Deferred, Next};
pub use values::FieldValue;
pub use visit::Visit;
