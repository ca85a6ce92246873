//! The club behind something that a reader may see, and what else of that club is open to the reader.

use std::collections::BTreeMap;

use super::games::NamedGame;
use super::{Action, Cx, Result, access};
use crate::model::{ClubId, LeagueId, MatchId, PlayerId, TournamentId};
use crate::rules;
use crate::store::{clubs, results};

#[derive(Clone, Copy, Debug)]
pub struct Host {
    pub club: ClubId,
    /// Whether the reader may see the club's ratings and its players' statistics.
    pub shows_players: bool,
}

impl Host {
    pub fn of_tournament(cx: &mut Cx, id: TournamentId) -> Result<Host> {
        access::tournament_club(cx, id).and_then(|club| Host::of(cx, club))
    }

    pub fn of_match(cx: &mut Cx, id: MatchId) -> Result<Host> {
        access::visible_match(cx, id).and_then(|row| Host::of(cx, row.club_id))
    }

    pub fn of_league(cx: &mut Cx, id: LeagueId) -> Result<Host> {
        access::visible_league(cx, id).and_then(|row| Host::of(cx, row.club_id))
    }

    /// Returns the club that is named, or the reader's own, or else the first, if its ratings are open to the reader.
    pub fn of_ratings(cx: &mut Cx, named: Option<ClubId>) -> Result<Host> {
        let club = match named.or(access::club(cx, Action::ReadClub).ok()) {
            None => clubs::list(cx.db, ClubId::default(), 1)?.pop().map(|club| club.id),
            known => known,
        };
        Ok(Host { club: access::ratings_club(cx, club)?, shows_players: true })
    }

    fn of(cx: &mut Cx, club: ClubId) -> Result<Host> {
        Ok(Host { club, shows_players: access::shows_ratings(cx, club)? })
    }

    pub fn of_player(cx: &mut Cx, id: PlayerId) -> Result<Host> {
        access::visible_player(cx, id).and_then(|(row, _)| Host::of(cx, row.club_id))
    }

    /// Returns the games in which the club has finished matches, the most played first.
    pub fn rated_games(self, cx: &mut Cx) -> Result<Vec<NamedGame>> {
        access::ratings_club(cx, Some(self.club))?;
        let mut counts = BTreeMap::new();
        let mut count = |game: NamedGame, matches| counts.entry(game.key()).or_insert((0, game)).0 += matches;
        for (id, matches) in results::finished_by_game(cx.db, self.club)? {
            let Some(rules) = rules::game(&id) else { continue };
            let names = if id == NamedGame::OWN { results::own_names(cx.db, self.club, &id)? } else { Vec::new() };
            count(NamedGame { rules, name: None }, matches - names.len() as i64);
            names.into_iter().for_each(|name| count(NamedGame { rules, name: Some(name) }, 1));
        }
        let mut games = Vec::from_iter(counts.into_values().filter(|it| it.0 > 0));
        games.sort_by_key(|it| std::cmp::Reverse(it.0));
        Ok(games.into_iter().map(|it| it.1).collect())
    }
}
