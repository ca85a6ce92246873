//! What an import points out without stopping.

use serde::Serialize;
use utoipa::ToSchema;

/// The kind of a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, strum::AsRefStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WarningCode {
    UnknownId,
    FormerName,
    NumberOfAnother,
    OtherBranch,
    DeletedPlayer,
    OtherOrder,
    NearName,
    SimilarName,
    TableKept,
    ScoreKept,
    StatusKept,
    LotDiffers,
    AdjustmentKept,
    AdjustmentReworded,
    PlacesDiffer,
    EntryRemoved,
    UnlikelyTotal,
    DetailsKept,
    ProfileKept,
    AnswersRemembered,
    ColumnUnread,
    AdjustmentUnread,
    TableUnread,
    TablesJoined,
    WithoutTables,
    ByeScore,
    RunningTotals,
    MayBeRunningTotals,
    PlacesAsScores,
    TotalDiffers,
    RanksDiffer,
    CountsOtherwise,
    PairAsPlayer,
    NightRepeated,
    LeagueCountsOtherwise,
}
