//! What is a player's own, for their personal link: their matches, their entries and their places in leagues.

use serde::Serialize;
use utoipa::ToSchema;

use super::matches::{Match, confirmation, lists};
use super::paging::{Page, Paging};
use super::players::{Names, Player};
use super::signups::Places;
use super::tournaments::entries::{self, Entry};
use super::{Action, Code, Cx, Result, access, seasons};
use crate::model::{
    ClubId, ConfirmationStatus, EntryStatus, LeagueId, MatchFilter, MatchStatus, PlayerId, Time, TournamentId,
};
use crate::rules::Seat;
use crate::store::{self, Lock, leagues, tournaments};
use crate::tournament::Score;

/// The most leagues in which a player's place is looked up, from the newest.
const MOST_LEAGUES: usize = 20;

/// Returns the actor's club and player, and refuses any actor but a personal link.
pub fn player(cx: &Cx) -> Result<(ClubId, PlayerId)> {
    let club = access::club(cx, Action::ReadOwn)?;
    Ok((club, access::own_player(cx).ok_or_else(|| Code::Forbidden.because(say!("link-only")))?))
}

/// Returns the actor's own player, even one who is not yet accepted.
pub fn get(cx: &mut Cx) -> Result<Player> {
    let (_, own) = player(cx)?;
    let row = access::player_row(cx, own, Action::ReadOwn, Lock::None)?;
    Ok(Player::new(cx, row))
}

/// One of the caller's own matches, without its hands.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct OwnMatch {
    #[serde(flatten)]
    pub table: Match,
    /// The players' names, by seat.
    pub names: Vec<String>,
    /// The caller's seat.
    pub seat: Seat,
    pub tournament_name: Option<String>,
    /// Whether the result awaits a confirmation that the caller can give.
    pub awaits_you: bool,
}

pub fn matches(cx: &mut Cx, filter: MatchFilter, paging: &Paging) -> Result<Page<OwnMatch>> {
    let (club, own) = player(cx)?;
    let mut items = Vec::new();
    let mut tournament_names = std::collections::HashMap::new();
    for (cursor, row) in lists::rows(cx, club, &MatchFilter { player: Some(own), ..filter }, paging)? {
        if let Some(id) = row.tournament_id.filter(|id| !tournament_names.contains_key(id)) {
            tournament_names.insert(id, tournaments::name(cx.db, id)?);
        }
        let is_pending =
            row.status == MatchStatus::Finished && row.decisions.confirmation == ConfirmationStatus::Pending;
        let item = OwnMatch {
            awaits_you: is_pending && !confirmation::is_for_others(cx, &row),
            names: Names::at_table(cx, &row)?.plain(&row.lineup.players),
            seat: row.lineup.seat_of(own).unwrap_or(Seat(0)),
            tournament_name: row.tournament_id.and_then(|id| tournament_names[&id].clone()),
            table: Match::new(cx, row, None),
        };
        items.push((cursor, item));
    }
    Ok(paging.fill(items))
}

/// One of the caller's own entries in a tournament that is not finished.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct OwnEntry {
    pub entry: Entry,
    pub tournament: EnteredTournament,
    /// The entry's place on the waiting list, from 1, while it is on it.
    pub place_in_line: Option<usize>,
    /// Whether the entry has a bye in the latest round.
    pub has_bye: bool,
    pub places: Places,
}

/// What a player is told of a tournament that they are entered in, even a private one.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct EnteredTournament {
    pub id: TournamentId,
    #[schema(example = "Friday Thousand")]
    pub name: String,
    #[schema(example = "thousand")]
    pub game: String,
    pub public: bool,
    pub rounds_seated: i32,
    /// When the tournament is played, if that is known.
    pub played_at: Option<Time>,
    pub venue: Option<String>,
}

/// Lists the actor's entries in unfinished tournaments, in the order of play.
pub fn entries(cx: &mut Cx, paging: &Paging) -> Result<Page<OwnEntry>> {
    let (_, own) = player(cx)?;
    let mut items = Vec::new();
    let open = tournaments::open_for(cx.db, own)?.into_iter().enumerate();
    for (index, row) in open.skip(paging.from()?).take(paging.rows() as usize) {
        let Some(entry) = store::entries::holding(cx.db, row.id, own)? else { continue };
        let line =
            if entry.status == EntryStatus::Waiting { store::entries::waiting(cx.db, row.id)? } else { Vec::new() };
        let latest = store::rounds::find(cx.db, row.id, row.rounds_seated)?;
        let item = OwnEntry {
            place_in_line: line.iter().position(|waiting| waiting.id == entry.id).map(|at| at + 1),
            has_bye: latest.is_some_and(|round| round.draw.byes.contains(&entry.id)),
            places: Places::of(cx, &row)?,
            entry: entries::view(cx, &row, entry)?,
            tournament: EnteredTournament {
                id: row.id,
                played_at: (row.dated || row.rounds_seated > 0).then_some(row.played_at),
                name: row.name,
                game: row.game,
                public: row.public,
                rounds_seated: row.rounds_seated,
                venue: row.settings.0.venue,
            },
        };
        items.push((index, item));
    }
    Ok(paging.fill(items))
}

/// Returns the status of the actor's entry in a tournament, if they have one.
pub fn status_in(cx: &mut Cx, tournament: TournamentId) -> Result<Option<EntryStatus>> {
    let (_, own) = player(cx)?;
    Ok(store::entries::holding(cx.db, tournament, own)?.map(|entry| entry.status))
}

/// A player's own row in a league.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LeaguePlace {
    pub league_id: LeagueId,
    #[schema(example = "Winter season")]
    pub name: String,
    pub public: bool,
    #[schema(example = 1)]
    pub rank: u32,
    /// How many players the league ranks.
    pub of: usize,
    pub score: Score,
    /// How many tournaments were played.
    pub played: u32,
}

/// Returns a player's places in their latest leagues, to them or their organisers.
pub fn leagues(cx: &mut Cx, player: PlayerId) -> Result<Vec<LeaguePlace>> {
    access::player_row(cx, player, Action::ReadDetails, Lock::None)?;
    let mut places = Vec::new();
    for id in leagues::of_player(cx.db, player)?.into_iter().take(MOST_LEAGUES) {
        let Some(league) = leagues::find(cx.db, id, Lock::None)? else { continue };
        let table = access::as_club(cx, Action::ReadDetails, |cx| seasons::table::get(cx, id, false))?;
        let rows = &table.standings.rows;
        places.extend(rows.iter().find(|row| row.player.id == player).map(|row| LeaguePlace {
            league_id: id,
            name: league.name,
            public: league.public,
            rank: row.line.rank,
            of: rows.len(),
            score: row.line.score.clone(),
            played: row.line.played,
        }));
    }
    Ok(places)
}
