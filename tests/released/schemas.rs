//! The traits of `utoipa` and `strum`, which a test can name only with the `server` feature.

use cardroom::rules::{
    Best, Code, Contract, Detail, Entry, Hand, Json, Position, Preset, Schemas, ScoreRequest, Seat, Sheet, SheetHand,
    Side, Standing, Start,
};
use cardroom::tournament::Score;
use cardroom::tournament::standings::{RoundKind, RoundResult, Scoring, Tiebreak};
use utoipa::ToSchema;

use crate::shapes::Plain;

#[test]
fn schemas_and_lists_of_variants() {
    traits!(Hand, Json, Position, Preset, Schemas, ScoreRequest, Seat, Side, Start: ToSchema);
    traits!(Best, Contract, Detail, Entry, Sheet, SheetHand, Standing: ToSchema);
    traits!(RoundKind, RoundResult, Score, Scoring, Tiebreak: ToSchema);
    traits!(Code: strum::IntoEnumIterator);
    traits!(Tiebreak: strum::VariantArray);
}
