"""Plays a match, imports a file and follows the change feed, with a client generated from the portable document."""

import io
import os
from typing import TypeVar
from uuid import UUID

from cardroom import AuthenticatedClient
from cardroom.api.events import list_changes
from cardroom.api.files import export_results, import_results
from cardroom.api.hands import put_hand
from cardroom.api.matches import create_match, get_match
from cardroom.api.moves import deal_hand, make_move
from cardroom.api.players import create_player
from cardroom.api.tournaments import create_tournament, list_standings
from cardroom.models import (
    Change,
    ChangeKind,
    GameSummary,
    Match,
    MatchStatus,
    NewHand,
    NewMatch,
    NewPlay,
    NewPlayer,
    NewTournament,
    Play,
    Problem,
    ScoredHand,
)
from cardroom.types import File

client = AuthenticatedClient(os.environ["CARDROOM_URL"], os.environ["CARDROOM_KEY"])
T = TypeVar("T")


def ok(answer: T | Problem | None) -> T:
    if answer is None or isinstance(answer, Problem):
        raise RuntimeError(answer)
    return answer


def thousand(declarer: int, contract: int, points: list[int]) -> NewHand:
    return NewHand(summary=GameSummary.from_dict({"declarer": declarer, "contract": contract, "points": points}))


def play_thousand(players: list[UUID]) -> Match:
    match = ok(create_match.sync(client=client, body=NewMatch(game="thousand", players=players, hand_limit=2)))
    refusal = put_hand.sync(match.id, 1, client=client, body=thousand(0, 100, [100, 1, 19]))
    assert isinstance(refusal, Problem) and refusal.code == "impossible_summary", refusal
    ok(put_hand.sync(match.id, 1, client=client, body=thousand(0, 100, [100, 10, 10])))
    ok(put_hand.sync(match.id, 2, client=client, body=thousand(2, 120, [30, 30, 60])))
    match = ok(get_match.sync(match.id, client=client))
    assert (match.status, match.sheet.totals) == (MatchStatus.FINISHED, [130, 40, -110]), match
    return match


def play_durak(players: list[UUID]) -> None:
    """Plays one hand by taking the first of the legal moves, with no rules in the app."""
    match = ok(create_match.sync(client=client, body=NewMatch(game="durak", players=players)))
    turn = ok(deal_hand.sync(match.id, 1, client=client, body=NewPlay(referee=True)))
    while isinstance(turn.play, Play):
        move = next(move for move in turn.play.legal if not move.choose)
        turn = ok(make_move.sync(match.id, 1, turn.play.next_move, client=client, body=move))
    assert isinstance(turn.scored, ScoredHand) and turn.scored.hand.counted, turn


def import_a_night() -> None:
    cup = ok(create_tournament.sync(client=client, body=NewTournament(name="Cup", game="custom")))
    sheet = File(io.BytesIO("round,table,player,score\n1,1,Zoë,30\n1,1,Юрий,20\n1,1,Max,10\n".encode()))
    assert ok(import_results.sync(cup.id, client=client, body=sheet)).entries_created == 3
    standings = ok(list_standings.sync(cup.id, client=client))
    assert [row.players[0].name for row in standings.items] == ["Zoë", "Юрий", "Max"], standings
    assert "Юрий".encode() in ok(export_results.sync(cup.id, client=client)).payload.read()


def changes_since(cursor: str) -> list[Change]:
    changes: list[Change] = []
    while True:
        page = ok(list_changes.sync(client=client, cursor=cursor, limit=50))
        changes += page.items
        cursor = page.next_cursor
        if not page.more:
            return changes


def main() -> None:
    cursor = ok(list_changes.sync(client=client, cursor="now")).next_cursor
    players = [ok(create_player.sync(client=client, body=NewPlayer(name=name))).id for name in ["Anna", "Boris", "Cem"]]
    match = play_thousand(players)
    play_durak(players)
    import_a_night()
    changes = changes_since(cursor)
    assert [it.number for it in changes if it.kind == ChangeKind.HAND and it.id == match.id] == [1, 2]
    print(f"The match ended {match.sheet.totals}, and the feed has {len(changes)} changes")


if __name__ == "__main__":
    main()
