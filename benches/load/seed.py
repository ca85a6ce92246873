"""Fills a database through the API."""

import json
import random
import uuid
from dataclasses import dataclass

from .server import Client

SUMMARY = {"declarer": 0, "contract": 100, "points": [60, 40, 20], "marriages": [["H"], [], []]}
HAND = json.dumps({"summary": SUMMARY}).encode()
# A match that takes its full thousand hands.
ENDLESS = {"barrel": "none", "target": 1_000_000}
HANDS_A_MATCH = 20


@dataclass(frozen=True)
class Table:
    id: str
    players: list[str]

    @property
    def path(self) -> str:
        return f"/v1/matches/{self.id}"


def tournament(api: Client, entries: int, rounds: int = 0, first_player: int = 0, **settings: object) -> str:
    """The path of a tournament whose first rounds have their results."""
    body = {"name": "Bench", "game": "thousand", "options": ENDLESS} | settings
    path = f"/v1/tournaments/{api.send('POST', '/v1/tournaments', body)['id']}"
    rng, players = random.Random(1), list(range(first_player, first_player + entries))
    lines = ["round,table,player,score", *(f",entry,Player {player}," for player in players)]
    for number in range(1, rounds + 1):
        rng.shuffle(players)
        tables = (min(seat // 3 + 1, entries // 3) for seat in range(entries))
        lines += (f"{number},{t},Player {p},{rng.randrange(1000)}" for t, p in zip(tables, players, strict=True))
    api.raw("POST", f"{path}/import", "\n".join(lines).encode())
    return path


def seat(api: Client, path: str) -> list[Table]:
    """The tables of three in a new round."""
    tables = api.send("POST", f"{path}/rounds", {})["tables"]
    return [Table(table["match_id"], table["players"]) for table in tables if len(table["players"]) == 3]


def empty_matches(api: Client, count: int) -> list[Table]:
    """In tournaments of a hundred tables and ten rounds."""
    tables: list[Table] = []
    while len(tables) < count:
        path = tournament(api, 300, rounds=0)
        for _ in range(10):
            tables += seat(api, path) if len(tables) < count else []
    return tables[:count]


def play(api: Client, tables: list[Table], hands: int) -> None:
    plays = [(table, number) for table in tables for number in range(1, hands + 1)]
    for start in range(0, len(plays), 1000):
        items = [
            {"id": str(uuid.uuid4()), "match_id": t.id, "players": t.players, "number": n, "hand": {"summary": SUMMARY}}
            for t, n in plays[start : start + 1000]
        ]
        answer = api.send("POST", "/v1/batch", {"items": items})
        if any(item["status"] != "applied" for item in answer["items"]):
            raise RuntimeError(f"a batch was refused: {answer['items'][0]}")


def stored_hands(api: Client, count: int) -> list[Table]:
    tables = empty_matches(api, count // HANDS_A_MATCH)
    play(api, tables, HANDS_A_MATCH)
    return tables
