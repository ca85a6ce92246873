//! Any game, as the rest of a program sees it: JSON in and out.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Best, Hand, Json, Refusal, Rng, ScoreRequest, Scored, Seat, Setup, Sheet, Standing};
use crate::text::Message;

/// A game of the registry. A refusal's pointer is into the [`Setup`] or [`ScoreRequest`].
pub trait Rules: Send + Sync {
    fn id(&self) -> &'static str;

    fn name(&self) -> Message;

    /// Every number of players that some choice of options allows, ascending.
    fn seats(&self) -> Vec<u8>;

    /// How many usually play under these full options.
    fn usual_seats(&self, options: &Json) -> Result<u8, Refusal>;

    /// Every number of players that these full options allow, ascending.
    fn table_sizes(&self, options: &Json) -> Result<Vec<u8>, Refusal>;

    fn presets(&self) -> Vec<Preset>;

    /// Built afresh on each call.
    fn schemas(&self) -> Schemas;

    /// Whether hands can be recorded and played move by move, and not only summarised.
    fn refereed(&self) -> bool;

    /// Every option, filled in. They do not depend on the number of players.
    fn options(&self, preset: Option<&str>, overrides: Option<&Json>) -> Result<Json, Refusal>;

    /// An empty sheet.
    fn open(&self, setup: &Setup) -> Result<Box<dyn Scorer>, Refusal>;

    /// A sheet as [`Scorer::save`] left it, given its full options.
    fn resume(&self, seats: u8, options: &Json, saved: &Json) -> Result<Box<dyn Scorer>, Refusal>;

    /// Whether two hands say the same, however they are spelt: `10H` is `TH`. Dealers count only if both state one.
    fn same_hand(&self, a: &Hand, b: &Hand) -> bool;

    fn score(&self, request: &ScoreRequest) -> Result<Sheet, Refusal>;

    /// Where the last hand stands, which is a record that may stop early.
    fn position(&self, request: &ScoreRequest) -> Result<Position, Refusal>;

    /// Random legal hands, to the end of the match or `max_hands`, and within the limits of a request.
    fn simulate(&self, setup: &Setup, seed: u64, max_hands: Option<usize>) -> Result<ScoreRequest, Refusal>;
}

/// A sheet that takes one hand at a time. A refusal changes nothing, and its pointer is into the [`Hand`].
pub trait Scorer: Send + Sync {
    /// Every option, filled in.
    fn options(&self) -> Json;

    /// The seats of each side.
    fn sides(&self) -> Vec<Vec<Seat>>;

    fn best(&self) -> Best;

    fn standing(&self) -> Standing;

    /// What the game keeps besides totals.
    fn state(&self) -> Json;

    fn next_dealer(&self) -> Seat;

    /// What [`Rules::resume`] needs. It does not hold the hands, so it does not grow with them.
    fn save(&self) -> Json;

    /// Checks a new hand and writes it on the sheet.
    fn score(&mut self, hand: &Hand) -> Result<Scored, Refusal>;

    /// As [`score`](Scorer::score), for a hand that was accepted before, perhaps by an earlier release. It is spared
    /// the checks that have been added since.
    ///
    /// Given the summary and context that it gave with the same dealer, a record is replayed only if its context has
    /// changed. Without them it always is.
    fn score_again(&mut self, hand: &Hand, summary: Option<&Json>, context: Option<&Json>) -> Result<Scored, Refusal>;

    /// A random deal for the next hand.
    fn shuffle(&self, dealer: Seat, rng: &mut Rng) -> Result<Json, Refusal>;

    /// The next hand, before its first move. To score it, hand in the deal and the moves as a record.
    fn begin(&self, dealer: Seat, deal: &Json) -> Result<Box<dyn LiveHand>, Refusal>;
}

/// A hand in play. A refusal changes nothing, and its pointer is into the move.
pub trait LiveHand: Send + Sync {
    fn clone_box(&self) -> Box<dyn LiveHand>;

    fn is_over(&self) -> bool;

    /// A seat gets its own legal moves and a spectator none. Neither is shown a hidden card.
    fn position(&self, viewer: Viewer) -> Position;

    /// Every card that the viewer can see or has been shown, as it is spelt in JSON, once for each copy.
    fn cards_seen(&self, viewer: Viewer) -> Vec<String>;

    /// Makes a move as a record states it, chance included. A refusal lists everyone's legal moves.
    fn apply(&mut self, recorded: &Json) -> Result<Applied, Refusal>;

    /// Makes a seat's own move. `intent` may leave out `seat`, and whatever chance decides is taken from `rng`.
    /// A refusal lists that seat's legal moves only.
    fn choose(&mut self, by: Seat, intent: &Json, rng: &mut Rng) -> Result<Applied, Refusal>;

    /// As [`choose`](LiveHand::choose), by a referee, who sees the seat's cards even if they are face down.
    fn choose_as_referee(&mut self, by: Seat, intent: &Json, rng: &mut Rng) -> Result<Applied, Refusal> {
        self.choose(by, intent, rng)
    }

    /// The seats that have yet to see their own cards, and so may still bid blind.
    fn face_down(&self) -> Vec<Seat> {
        Vec::new()
    }

    /// Notes that a seat has seen its cards although no move says so, as when the move that showed them is taken back.
    fn turn_up(&mut self, _seat: Seat) {}

    /// Makes the move that is due and is left to chance, such as a reshuffle, if there is one.
    fn chance(&mut self, rng: &mut Rng) -> Option<Applied>;
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Applied {
    /// As the record has it.
    pub full: Json,
    /// As anyone may see it. The same as `full` if the move hides nothing.
    pub public: Json,
    /// The seats that see `full` where it differs from `public`.
    pub seen_by: Vec<Seat>,
}

/// Who is looking at a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Sees every card.
    Referee,
    Seat(Seat),
    Spectator,
}

impl Viewer {
    /// Whether this viewer sees what is private to `seat`.
    pub fn sees(self, seat: Seat) -> bool {
        self == Viewer::Referee || self == Viewer::Seat(seat)
    }
}

/// Where a hand stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Position {
    /// The seats that the hand is waiting for.
    pub to_move: Vec<Seat>,
    /// The legal moves. One with a `choose` field stands for many: it tells how to fill in the field that it lacks.
    pub legal: Vec<Json>,
    /// The table, in the game's own terms.
    pub view: Json,
}

/// A named set of options.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Preset {
    pub name: &'static str,
    /// Every option, filled in.
    pub options: Json,
}

/// JSON Schemas of a game's own types, each complete in itself, with defaults and descriptions.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = GameSchemas)]
pub struct Schemas {
    pub options: Json,
    pub summary: Json,
    pub state: Json,
    /// If the game has fines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fine: Option<Json>,
    /// If the game is refereed, like `move` and `view`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#move: Option<Json>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<Json>,
}
