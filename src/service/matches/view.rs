//! A match as its readers see it.

use serde::Serialize;
use utoipa::ToSchema;

use super::warnings::Warning;
use crate::model::{
    BranchId, ConfirmationStatus, Decisions, EntryId, MatchId, MatchStatus, Metadata, Outcome, PlayerId, PostedResult,
    Time, TournamentId,
};
use crate::rules::{Json, MatchSheet, SheetStart, Side};
use crate::service::competition::advancement::Advancement;
use crate::service::etag::to_json;
use crate::service::{Cx, Error, Result, access};
use crate::store;
use crate::store::matches::MatchRow;

/// A match of one game between the same players.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Match {
    pub id: MatchId,
    #[schema(example = "thousand")]
    pub game: String,
    pub name: Option<String>,
    /// The match's id in another system. Like `metadata`, it is null for those who read the match only as the public.
    pub external_id: Option<String>,
    pub metadata: Option<Metadata>,
    pub status: MatchStatus,
    /// Whether anyone may read the match. They also may if its tournament is public.
    pub public: bool,
    /// Whether the result goes into the ratings once it counts.
    pub rated: bool,
    pub branch_id: Option<BranchId>,
    /// The player who started the match with their personal link.
    pub started_by: Option<PlayerId>,
    /// The players, by seat.
    pub players: Vec<PlayerId>,
    pub tournament_id: Option<TournamentId>,
    pub round: Option<i32>,
    pub table: Option<i32>,
    /// In a tournament, the entry that each seat plays for.
    pub entries: Vec<EntryId>,
    /// Where the sheet began, if the match was taken up part-way.
    pub start: Option<SheetStart>,
    pub hand_limit: Option<u32>,
    /// The seconds that a seat has for a move, in a hand that is played move by move.
    pub move_seconds: Option<u32>,
    /// The highest hand number, counted or not. The next hand has this number plus one.
    pub hand_count: i32,
    /// The number of the hand that is being played move by move.
    pub hand_in_play: Option<i32>,
    /// The number of the next hand, if it was put back to paper. Its table cannot deal it.
    pub hand_on_paper: Option<i32>,
    /// The side that gave up, and so places last.
    pub resigned: Option<Side>,
    /// The result that was handed in, which overrides the hands.
    pub result: Option<PostedResult>,
    /// What the hands give, where there are hands and the result says otherwise.
    pub disagreement: Option<Outcome>,
    /// Whether the result places a side above one with a better total, which the pages point out.
    #[serde(skip)]
    pub places_defy_totals: bool,
    /// Whether the match is finished but does not count until its result is confirmed.
    pub awaits_confirmation: bool,
    /// Whether the result has been confirmed, or is the organiser's own. Tokens can then no longer change it.
    pub confirmed: bool,
    pub played_at: Time,
    pub created_at: Time,
    /// A number that rises with every change. In quotes, it is the match's `ETag`.
    pub version: i32,
    pub sheet: MatchSheet,
    /// Who should now be in a later round of a knockout.
    /// It is present only in the response to a change to a result, if that round has other entries.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advancement: Option<Advancement>,
    /// The totals that the game could hardly give. They are stored all the same.
    /// It is present only in the response to a result, if there are any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub warnings: Vec<Warning>,
}

impl Match {
    pub(in crate::service) fn new(cx: &Cx, row: MatchRow, hands: Option<Vec<Json>>) -> Match {
        let is_insider = access::reads_row_by_right(cx, &row);
        let sheet = sheet_of(&row, hands);
        let of_hands = Outcome::of(&row.tally, &Decisions { resigned: row.decisions.resigned, ..Decisions::default() });
        let disagrees = row.tally.counted > 0 && (sheet.totals != of_hands.totals || sheet.places != of_hands.places);
        Match {
            id: row.id,
            name: row.name,
            external_id: row.external_id.filter(|_| is_insider),
            metadata: row.metadata.filter(|_| is_insider).map(|stored| stored.0),
            status: row.status,
            public: row.public,
            rated: !row.decisions.unrated,
            branch_id: row.branch_id,
            started_by: row.started_by,
            tournament_id: row.tournament_id,
            round: row.round,
            table: row.table_number,
            start: row.setup.start.clone(),
            hand_limit: row.setup.hand_limit,
            move_seconds: row.setup.move_seconds,
            hand_count: row.hand_count,
            hand_in_play: (row.decisions.in_play && row.status == MatchStatus::Open).then_some(row.hand_count + 1),
            hand_on_paper: row
                .decisions
                .on_paper
                .filter(|&number| number > row.hand_count && row.status == MatchStatus::Open),
            resigned: row.decisions.resigned,
            disagreement: disagrees.then_some(of_hands),
            places_defy_totals: row
                .decisions
                .result
                .as_ref()
                .is_some_and(|it| it.places_defy_totals(row.tally.fewest_is_best)),
            awaits_confirmation: row.status == MatchStatus::Finished
                && row.decisions.confirmation == ConfirmationStatus::Pending,
            confirmed: row.decisions.confirmation == ConfirmationStatus::Confirmed,
            result: row.decisions.0.result,
            played_at: row.played_at,
            created_at: row.created_at,
            version: row.version,
            game: row.game,
            players: row.lineup.0.players,
            entries: row.lineup.0.entries,
            sheet,
            advancement: None,
            warnings: Vec::new(),
        }
    }
}

pub(super) fn whole(cx: &mut Cx, row: MatchRow) -> Result<Match> {
    let lines = store::hands::lines(cx.db, row.id)?;
    Ok(Match::new(cx, row, Some(lines)))
}

/// Returns [`whole`] as JSON. The stored lines are most of it, and are copied in without being read.
pub(super) fn whole_as_json(cx: &mut Cx, row: MatchRow) -> Result<Vec<u8>> {
    const END: &[u8] = b"]}}";
    let lines = store::hands::line_texts(cx.db, row.id)?.join(",");
    let empty = to_json(&Match::new(cx, row, Some(Vec::new())));
    let start = empty.strip_suffix(END).ok_or_else(|| Error::internal("a match does not end with its hands"))?;
    Ok([start, lines.as_bytes(), END].concat())
}

pub(super) fn sheet_of(row: &MatchRow, hands: Option<Vec<Json>>) -> MatchSheet {
    let Outcome { totals, places } = Outcome::of(&row.tally, &row.decisions);
    let has_won = |side: &Side| places[side.index()] == 1 && !row.decisions.forfeits(side.index());
    let winners = match row.decisions.sets_places() {
        true => Side::all(places.len() as u8).filter(has_won).collect(),
        false => row.tally.winners.clone(),
    };
    MatchSheet {
        game: row.game.clone(),
        options: row.setup.options.clone(),
        sides: row.tally.sides.clone(),
        totals,
        places,
        finished: row.tally.finished || row.decisions.sets_places(),
        winners,
        next_dealer: row.tally.next_dealer,
        state: row.state.0.clone(),
        hands,
    }
}
