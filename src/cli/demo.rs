//! A made-up club in mid-tournament, for a first look.

use std::time::Duration;

use crate::model::{LeagueId, MatchId, PlayerId, SignupSettings, TournamentId};
use crate::rules::{ScoreRequest, Setup};
use crate::service::etag::Precondition;
use crate::service::leagues::{self, NewLeague};
use crate::service::matches::hands::{self, NewHand};
use crate::service::matches::results::{self, NewResult, Remark};
use crate::service::paging::Paging;
use crate::service::players::{self, NewPlayer};
use crate::service::tournaments::adjustments::{self, NewAdjustment};
use crate::service::tournaments::entries::{self, NewEntry};
use crate::service::tournaments::rounds::{self, Round, RoundTable};
use crate::service::tournaments::{self, NewTournament, Tournament, seating};
use crate::service::{Action, Cx, Error, Result, access, clubs, games, links, tokens};

const NAMES: [&str; 18] = [
    "Anna Orlova",
    "Boris Lind",
    "Clara Weiss",
    "Dmitri Sokol",
    "Elena Marsh",
    "Felix Novak",
    "Greta Holm",
    "Hugo Laurent",
    "Irina Belova",
    "Jonas Petrauskas",
    "Katya Morozova",
    "Leo Fontaine",
    "Marta Zielińska",
    "Nikolai Reed",
    "Olga Tamm",
    "Pavel Dvořák",
    "Rosa Almeida",
    "Stefan Brandt",
];
/// The evenings that are over: name, game, weeks ago and players.
const PAST: [(&str, &str, u64, usize); 4] = [
    ("Opening night", "thousand", 4, 15),
    ("Lantern cup", "thousand", 3, 13),
    ("Partners' evening", "two-hundred", 2, 12),
    ("Samovar cup", "thousand", 1, 16),
];
const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const HANDS: usize = 8;
const ROUNDS: u32 = 4;

/// The parts of the demo club that its guide links to.
pub struct Demo {
    tonight: TournamentId,
    league: LeagueId,
    table: MatchId,
    token: String,
    link: String,
}

impl Demo {
    pub fn guide(&self, origin: &str) -> String {
        let Demo { tonight, league, table, token, link } = self;
        format!(
            "The demo club is ready. Its players are made up.\n  \
             Organiser (sign in with the admin key): {origin}/organiser/tournaments/{tonight}\n  \
             Hall screen: {origin}/hall/{tonight}\n  \
             A table's phone: {origin}/table/{table}#{token}\n  \
             A player's phone: {origin}/me#{link}\n  \
             League: {origin}/leagues/{league}"
        )
    }
}

/// Fills the club with the demo.
/// Returns `None` if the club has a player, a tournament or a league already, and then leaves it alone.
pub fn fill(cx: &mut Cx) -> Result<Option<Demo>> {
    let paging = Paging::default();
    if !players::list(cx, &Default::default(), &paging)?.items.is_empty()
        || !tournaments::list(cx, None, &Default::default(), &paging)?.items.is_empty()
        || !leagues::list(cx, None, None, &paging)?.items.is_empty()
    {
        return Ok(None);
    }
    let change = clubs::ClubChange {
        name: Some("Riverside Card Club".to_owned()),
        public_ratings: Some(true),
        public_site: None,
    };
    clubs::change(cx, access::club(cx, Action::Organise)?, change, &Precondition::NONE)?;
    let create = |name: &&str| players::create(cx, NewPlayer::named(*name)).map(|it| it.id);
    let mut people = NAMES.iter().map(create).collect::<Result<Vec<_>>>()?;
    let season =
        NewLeague { name: "Club championship".to_owned(), best: Some(3), public: true, ..NewLeague::default() };
    let league = leagues::create(cx, season)?.id;
    for (name, game, weeks_ago, count) in PAST {
        let evening = open(cx, league, name, game, weeks_ago, &people[..count])?;
        for _ in 0..ROUNDS {
            let round = seat(cx, &evening)?;
            for table in &round.tables {
                hand_in_totals(cx, &evening, &round, table)?;
            }
        }
        tournaments::finish(cx, evening.id, &Precondition::NONE)?;
        people.rotate_left(5);
    }
    let demo = tonight(cx, league, &people[..13])?;
    announce_next_week(cx).map(|()| Some(demo))
}

fn announce_next_week(cx: &mut Cx) -> Result<()> {
    let new = NewTournament {
        name: "Durak evening".to_owned(),
        game: "durak".to_owned(),
        played_at: Some(cx.now.plus(WEEK)),
        public: true,
        venue: Some("The boathouse".to_owned()),
        signup: Some(SignupSettings { capacity: Some(16), closes_at: None }),
        ..NewTournament::default()
    };
    tournaments::create(cx, new).map(drop)
}

/// Creates tonight's tournament. Two rounds are over, and in the third one table has finished.
fn tonight(cx: &mut Cx, league: LeagueId, people: &[PlayerId]) -> Result<Demo> {
    let evening = open(cx, league, "Riverside Thousand", "thousand", 0, people)?;
    let mut tables = Vec::new();
    for hands_played in [[HANDS; 4], [HANDS; 4], [5, HANDS, 3, 6]] {
        let round = seat(cx, &evening)?;
        for (table, count) in round.tables.iter().zip(hands_played) {
            for hand in simulated(&evening, &round, table, count)?.hands {
                hands::record(cx, table.match_id, None, &NewHand::from(hand))?;
            }
            // A redeal among them leaves the match short of its limit.
            if count == HANDS {
                results::finish(cx, table.match_id, Remark::default(), &Precondition::NONE)?;
            }
        }
        tables = round.tables;
    }
    let table = tables.first().ok_or_else(|| Error::internal("the demo seated nobody"))?;
    let reason = "Late for round 2".to_owned();
    adjustments::create(
        cx,
        evening.id,
        NewAdjustment { id: None, entry_id: table.entries[0], points: (-20).into(), reason, stage: None },
    )?;
    let token = tokens::create(cx, table.match_id, Default::default())?.key.unwrap_or_default();
    let link = links::create(cx, table.players[0], Default::default())?.key.unwrap_or_default();
    Ok(Demo { tonight: evening.id, league, table: table.match_id, token, link })
}

fn open(
    cx: &mut Cx,
    league: LeagueId,
    name: &str,
    game: &str,
    weeks_ago: u64,
    people: &[PlayerId],
) -> Result<Tournament> {
    let new = NewTournament {
        name: name.to_owned(),
        game: game.to_owned(),
        rounds: Some(ROUNDS),
        hand_limit: Some(HANDS as u32),
        round_minutes: Some(45),
        seed: Some(weeks_ago),
        played_at: Some(cx.now.minus(WEEK * weeks_ago as u32)),
        public: true,
        ..NewTournament::default()
    };
    let evening = tournaments::create(cx, new)?;
    leagues::holding::include(cx, league, evening.id, None)?;
    for &player in people {
        entries::create(cx, evening.id, NewEntry { players: vec![player], ..NewEntry::default() })?;
    }
    Ok(evening)
}

fn seat(cx: &mut Cx, evening: &Tournament) -> Result<Round> {
    let proposal = seating::propose(cx, evening.id, None, Default::default())?;
    rounds::seat(cx, evening.id, &proposal, &Precondition::NONE)
}

fn simulated(evening: &Tournament, round: &Round, table: &RoundTable, hands: usize) -> Result<ScoreRequest> {
    let options = Some(evening.settings.options.clone());
    let setup = Setup { seats: table.players.len() as u8, options, ..Setup::default() };
    let seed = evening.settings.seed * 10_000 + (round.number * 100 + table.number) as u64;
    Ok(games::rules_of(&evening.game)?.simulate(&setup, seed, Some(hands))?)
}

fn hand_in_totals(cx: &mut Cx, evening: &Tournament, round: &Round, table: &RoundTable) -> Result<()> {
    let sheet = games::rules_of(&evening.game)?.score(&simulated(evening, round, table, HANDS)?)?;
    results::post(
        cx,
        table.match_id,
        &NewResult { totals: Some(sheet.totals), ..NewResult::default() },
        &Precondition::NONE,
    )
    .map(drop)
}
