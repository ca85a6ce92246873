"""What dropped rounds, teams and categories add to the cost of standings."""

from collections.abc import Callable, Iterator
from functools import partial

from . import seed
from .row import Row, in_turn, seconds, slowdown
from .server import Client, Server

ROUNDS = 7
REGULATIONS: dict[str, object] = {
    "count": {"drop_worst": 2},
    "teams": {"count": {"best": 3}},
    "categories": [{"name": "Juniors", "born_from": 2006}, {"name": "Women", "tag": "women"}],
}


def with_regulations(api: Client, entries: int) -> str:
    """Teams have four players. A fifth of the players are juniors, and a third have the tag."""
    night = seed.tournament(api, entries, ROUNDS, first_player=0, **REGULATIONS)
    teams = (f",entry,Player {player},,Team {player // 4}" for player in range(entries))
    api.raw("POST", f"{night}/import?replace=true", "\n".join(["round,table,player,score,entry_team", *teams]).encode())
    people = (f"Player {it},{1990 if it % 5 else 2010},{'' if it % 3 else 'women'}" for it in range(entries))
    api.raw("POST", "/v1/players/import", "\n".join(["name,born,tags", *people]).encode())
    return night


def correct_then_read(api: Client, night: str, tails: list[str]) -> Callable[[], float]:
    """The correction makes the standings stale, and only the reads are timed."""
    table = api.send("GET", f"{night}/rounds/1")["tables"][0]["match_id"]
    totals = [1, 2, 3]
    reads = [partial(api.raw, "GET", f"{night}/{tail}") for tail in tails]
    if not all(api.send("GET", f"{night}/{tail}")["items"] for tail in tails):
        raise RuntimeError(f"one of {tails} has no rows")

    def work() -> float:
        totals.reverse()
        api.send("PUT", f"/v1/matches/{table}/result", {"totals": totals}, if_match="*")
        return sum(map(seconds, reads))

    return work


def standings() -> Iterator[Row]:
    with Server() as server:
        apis = [server.client(server.client().send("POST", "/v1/clubs", {"name": name})["key"]) for name in "ABC"]
        tails = ["standings", "team-standings", "standings?category=Juniors"]
        plain = correct_then_read(apis[0], seed.tournament(apis[0], 600, ROUNDS), tails[:1])
        small = correct_then_read(apis[1], with_regulations(apis[1], 600), tails)
        large = correct_then_read(apis[2], with_regulations(apis[2], 6000), tails)
        work = "Standings of 600 with dropped rounds, teams and a category, against plain ones"
        yield slowdown(work, *in_turn(41, small, plain), 2)
        yield slowdown("The same for 6,000 entries, against 600", *in_turn(21, large, small), 15)
