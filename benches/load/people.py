"""What a federation's size adds to a player's and a branch's requests, and how soon players hear of their tables."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from statistics import median

from . import seed
from .row import Row, in_turn, seconds, slowdown
from .server import Client, Server
from .streams import await_all, drain, open_streams

PLAYERS_A_BRANCH = 500
PAGES = 1000


@dataclass(frozen=True)
class Branch:
    id: str
    night: str
    league: str


def found_branch(server: Server, number: int, season: str) -> Branch:
    """Its players have played one round, which counts in its own league and in the federation's."""
    admin = server.client()
    branch = admin.send("POST", "/v1/branches", {"name": f"Branch {number}"})["id"]
    api = server.client(
        admin.send("POST", "/v1/keys", {"name": "Desk", "role": "organiser", "branch_id": branch})["key"]
    )
    first = number * PLAYERS_A_BRANCH
    night = seed.tournament(api, PLAYERS_A_BRANCH, rounds=1, first_player=first, game="custom", options={})
    league = f"/v1/leagues/{api.send('POST', '/v1/leagues', {'name': 'Own'})['id']}"
    api.raw("PUT", league + night.removeprefix("/v1"))
    admin.raw("PUT", season + night.removeprefix("/v1"))
    return Branch(branch, night, league)


def requests(server: Server, branches: int) -> dict[str, Callable[[], float]]:
    """Each piece of work, by its name. They are all of the first branch."""
    season = f"/v1/leagues/{server.client().send('POST', '/v1/leagues', {'name': 'Federation'})['id']}"
    own, *_ = [found_branch(server, number, season) for number in range(branches)]
    api = server.client()
    table = api.send("GET", f"{own.night}/rounds/1")["tables"][0]
    for _ in range(19):
        api.send("POST", "/v1/matches", {"game": "durak", "players": table["players"]})
    phone = server.client(api.send("POST", f"/v1/players/{table['players'][0]}/tokens", {})["key"])
    totals = list(range(len(table["players"])))

    def read(client: Client, path: str) -> Callable[[], float]:
        if not client.send("GET", path)["items"]:
            raise RuntimeError(f"{path} has no rows")
        return partial(seconds, partial(client.raw, "GET", path))

    def after_a_correction(work: Callable[[], float]) -> float:
        totals.reverse()
        api.send("PUT", f"/v1/matches/{table['match_id']}/result", {"totals": totals}, if_match="*")
        return work()

    narrowed = read(api, f"{season}/standings?live=true&branch_id={own.id}")
    return {
        "a player's matches": read(phone, "/v1/me/matches"),
        "a branch's tournament, after a result": partial(after_a_correction, read(api, f"{own.night}/standings")),
        "a branch's league, after a result": partial(
            after_a_correction, read(api, f"{own.league}/standings?live=true")
        ),
        "a branch's rows of the federation's league": narrowed,
        "the same, after a result": partial(after_a_correction, narrowed),
    }


def federation() -> Iterator[Row]:
    with Server() as large, Server() as small:
        few, many = requests(small, 2), requests(large, 200)
        for name in many:
            # The federation's whole table takes seconds to rebuild.
            times = 7 if name.startswith("the same") else 201
            yield slowdown(f"100,000 players against 1,000: {name}", *in_turn(times, many[name], few[name]), 1.3)


def personal_pages() -> Iterator[Row]:
    with Server() as server, ExitStack() as stack:
        api = server.client()
        night = seed.tournament(api, PAGES)
        players = [it["id"] for it in api.send("GET", f"/v1/players?limit={PAGES}")["items"]]
        keys = [api.send("POST", f"/v1/players/{player}/tokens", {})["key"] for player in players]
        streams = open_streams(stack, server, "/v1/me/events", keys)

        def one_round() -> None:
            api.send("POST", f"{night}/rounds", {})
            await_all(streams, b"event: player")

        delays = []
        for _ in range(5):
            delays.append(seconds(one_round))
            drain(streams)
        delay = median(delays)
        yield Row(
            "Seating a round reaching 1,000 players' streams",
            "from request to last reader",
            delay,
            at_most=1,
            unit=" s",
        )


def all_rows() -> Iterator[Row]:
    yield from personal_pages()
    yield from federation()
