//! Tournaments and their settings.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::schema::tournaments;
use super::{ClubId, Db, Lock, Result, Stored, Time, TournamentId};
use crate::rules::Json;
use crate::tournament::Score;
use crate::tournament::standings::{Scoring, Tiebreak};

/// How a round is seated.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::AsRefStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Pairing {
    /// A plan for all rounds with the fewest repeated meetings.
    #[default]
    Rotation,
    /// Neighbours in the standings.
    Swiss,
    /// Two sides a table; everyone meets once.
    RoundRobin,
    /// A new partner every round.
    Mixer,
    /// The best of each table go on.
    Knockout,
}

/// How a tournament is played and ranked.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TournamentSettings {
    /// Every option of the game.
    pub options: Json,
    /// Seats at a table, in order of preference.
    #[schema(value_type = Vec<u32>)]
    pub table_sizes: Vec<u8>,
    pub pairing: Pairing,
    /// How many rounds there will be, if that is fixed.
    pub rounds: Option<u32>,
    pub scoring: Scoring,
    pub tiebreaks: Vec<Tiebreak>,
    /// A match ends after this many counted hands, fines and redeals aside.
    pub hand_limit: Option<u32>,
    /// What a bye scores, in place of the usual.
    pub bye_score: Option<Score>,
    /// Decides seating and lots.
    pub seed: u64,
    /// How many entries a knockout starts with; all if null.
    pub top: Option<u32>,
    /// How many entries go on from each table of a knockout; half if null.
    pub advance: Option<u32>,
    /// Whether a table's own result counts only once a second seat or the organiser confirms it.
    pub confirm_results: bool,
    /// The length of a round on the hall's clock.
    pub round_minutes: Option<u32>,
}

#[derive(Clone, Debug, Queryable, Insertable)]
#[diesel(table_name = tournaments)]
pub struct TournamentRow {
    pub id: TournamentId,
    pub club_id: ClubId,
    pub name: String,
    pub game: String,
    pub public: bool,
    pub finished: bool,
    pub rounds_seated: i32,
    pub played_at: Time,
    pub created_at: Time,
    pub settings: Stored<TournamentSettings>,
    /// Whether `played_at` was given. If not, seating the first round sets it.
    pub dated: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub game: Option<String>,
    pub finished: Option<bool>,
}

/// False if the id is taken.
pub fn insert(db: &mut Db, row: &TournamentRow) -> Result<bool> {
    Ok(query!(db, |c| diesel::insert_into(tournaments::table).values(row).on_conflict_do_nothing().execute(c))? == 1)
}

/// Not scoped by club, since a public tournament is read without one: the caller checks `club_id`.
pub fn find(db: &mut Db, id: TournamentId, lock: Lock) -> Result<Option<TournamentRow>> {
    Ok(load_locked!(db, lock, tournaments::table.find(id))?.pop())
}

/// Whose a tournament is, and whether it is public.
pub fn ownership(db: &mut Db, id: TournamentId) -> Result<Option<(ClubId, bool)>> {
    let columns = (tournaments::club_id, tournaments::public);
    query!(db, |c| tournaments::table.find(id).select(columns).get_result(c).optional())
}

pub fn list(db: &mut Db, club: ClubId, filter: &Filter, from: TournamentId, limit: i64) -> Result<Vec<TournamentRow>> {
    query!(db, |c| {
        let wanted = tournaments::club_id.eq(club).and(tournaments::id.ge(from));
        let mut select = tournaments::table.filter(wanted).into_boxed();
        if let Some(game) = &filter.game {
            select = select.filter(tournaments::game.eq(game));
        }
        if let Some(finished) = filter.finished {
            select = select.filter(tournaments::finished.eq(finished));
        }
        select.order(tournaments::id).limit(limit).load(c)
    })
}

/// The tournaments of all clubs in order, each with its club.
pub fn all_ids(db: &mut Db) -> Result<Vec<(TournamentId, ClubId)>> {
    query!(db, |c| tournaments::table.select((tournaments::id, tournaments::club_id)).order(tournaments::id).load(c))
}

pub fn update(db: &mut Db, row: &TournamentRow) -> Result<()> {
    let values = (
        tournaments::name.eq(&row.name),
        tournaments::public.eq(row.public),
        tournaments::finished.eq(row.finished),
        tournaments::rounds_seated.eq(row.rounds_seated),
        tournaments::played_at.eq(row.played_at),
        tournaments::settings.eq(&row.settings),
        tournaments::dated.eq(row.dated),
    );
    query!(db, |c| diesel::update(tournaments::table.find(row.id)).set(values).execute(c)).map(drop)
}

/// Takes its entries, rounds and matches with it.
pub fn delete(db: &mut Db, row: &TournamentRow) -> Result<()> {
    query!(db, |c| diesel::delete(tournaments::table.find(row.id)).execute(c)).map(drop)
}
