//! What games share.

mod auction;
mod beating;
mod card;
mod card_set;
mod checks;
mod deal;
mod dice;
mod fools;
mod going_out;
mod listed_number;
mod per_seat;
pub mod piling;
mod pot;
mod seat_set;
mod shedding;
mod sight;
mod trick;
pub mod volley;

pub use auction::{Auction, Bid};
pub use beating::{Attack, Beating, Bout};
pub use card::{Card, Rank, Suit};
pub use card_set::CardSet;
pub use checks::{check_held, check_length, check_seat, check_turn, impossible, required, wrong_phase};
pub use deal::{DealCheck, Shuffled};
pub use dice::{FACES, check_roll, roll_die};
pub use fools::{FoolMatch, FoolSummary, NextDealer, check_seat_list};
pub(crate) use fools::{fool_game, fool_options};
pub use going_out::StillIn;
pub(crate) use listed_number::listed_number;
pub use per_seat::PerSeat;
pub use pot::{Pot, share, strongest};
pub use seat_set::SeatSet;
pub use shedding::{Hands, Shedding, TrumpDeal};
pub use sight::{SeenCards, Whereabouts};
pub use trick::{Duty, Played, Ranking, Trick};
