"""How the cost of one piece of work grows with what is stored."""

import itertools
import json
import random
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from . import seed, wrk
from .row import Row, in_turn, seconds, slowdown
from .server import Client, Server
from .throughput import new_hands


def append(api: Client, tables: Iterator[seed.Table]) -> float:
    path = next(tables).path
    return seconds(lambda: api.raw("POST", f"{path}/hands", seed.HAND))


def within_a_match_or_tournament() -> Iterator[Row]:
    with Server() as server:
        api = server.client()
        tables = seed.empty_matches(api, 200)
        seed.play(api, tables[:100], 899)
        seed.play(api, tables[100:], 9)
        late, early = (partial(append, api, itertools.cycle(half)) for half in (tables[:100], tables[100:]))
        yield slowdown("Appending hand 900, against hand 10", *in_turn(300, late, early), 1.3)
        yield moves(api)
        large, small = (hand_then_standings(api, entries) for entries in (10_000, 1000))
        yield slowdown("A hand and then live standings, 10,000 entries against 1,000", *in_turn(21, large, small), 10)
        yield Row("Memory through these", "peak resident", server.megabytes(peak=True), at_most=150, unit=" MB")


def hand_then_standings(api: Client, entries: int) -> Callable[[], float]:
    night = seed.tournament(api, entries, rounds=3)
    tables = itertools.cycle(seed.seat(api, night))
    return lambda: append(api, tables) + seconds(lambda: api.raw("GET", f"{night}/standings?live=true"))


def moves(api: Client) -> Row:
    """Durak, whose hands are among the longest."""
    rng, early, late = random.Random(1), [], []
    players = [api.send("POST", "/v1/players", {"name": name})["id"] for name in "ABCD"]
    for _ in range(20):
        hand = f"/v1/matches/{api.send('POST', '/v1/matches', {'game': 'durak', 'players': players})['id']}/hands/1"
        play, costs = api.send("PUT", f"{hand}/play", {"referee": True})["play"], []
        while play:
            move = json.dumps(rng.choice([it for it in play["legal"] if "choose" not in it])).encode()
            started = time.perf_counter()
            answer = api.raw("PUT", f"{hand}/moves/{play['next_move']}", move)
            costs.append(time.perf_counter() - started)
            play = json.loads(answer).get("play")
        early += costs[:10]
        late += costs[-10:]
    return slowdown("The last ten moves of a hand of Durak, against the first ten", median(late), median(early), 1.3)


def loads(server: Server, tables: list[seed.Table]) -> dict[str, Callable[[], wrk.Load]]:
    api, sample = server.client(), random.Random(1).sample(tables, 5000)
    # Someone who has played the same matches however many are stored.
    regulars = [api.send("POST", "/v1/players", {"name": name})["id"] for name in "ABC"]
    for _ in range(20):
        api.send("POST", "/v1/matches", {"game": "durak", "players": regulars})
    paths = {
        "read a match": [table.path for table in sample],
        "read a hand": [f"{table.path}/hands/7" for table in sample],
        "list hands": [f"{table.path}/hands" for table in sample],
        "list a history": [f"{table.path}/history" for table in sample],
        "list matches": [f"/v1/matches?limit=20&cursor={table.id}" for table in sample],
        "list by game": ["/v1/matches?game=durak"],
        "list by status": ["/v1/matches?status=cancelled"],
        "list by player": [f"/v1/matches?player_id={regulars[0]}"],
        "list players": ["/v1/players"],
        "list changes": ["/v1/changes?limit=20"],
    }
    reads: dict[str, Callable[[], wrk.Load]] = {name: partial(wrk.Load, own) for name, own in paths.items()}
    return reads | {"write a hand": lambda: new_hands(server.client())}


def cost(server: Server, load: Callable[[], wrk.Load]) -> float:
    return 1 / wrk.run(server, load(), 1).rate


def with_a_million_hands() -> Iterator[Row]:
    with Server() as large, Server() as small:
        stored = [seed.stored_hands(it.client(), count) for it, count in ((large, 1_000_000), (small, 100_000))]
        many, few = loads(large, stored[0]), loads(small, stored[1])
        costs = {name: in_turn(5, partial(cost, large, many[name]), partial(cost, small, few[name])) for name in many}
        worst = max(costs, key=lambda name: costs[name][0] / costs[name][1])
        work = f"A million hands against 100,000: the worst of {len(costs)} requests ({worst})"
        yield slowdown(work, *costs[worst], 1.3)
        yield Row("Memory with a million hands", "peak resident", large.megabytes(peak=True), at_most=150, unit=" MB")


def correct_and_read(api: Client, tournaments: int) -> Callable[[], float]:
    """Each tournament has 10,000 matches. The correction is to the first match of all."""
    for _ in range(tournaments):
        seed.tournament(api, 3000, rounds=10)
    path, totals = f"/v1/matches/{api.send('GET', '/v1/matches?limit=1')['items'][0]['id']}", [1, 2, 3]

    def work() -> None:
        totals.reverse()
        api.send("PUT", f"{path}/result", {"totals": totals}, if_match="*")
        api.raw("GET", "/v1/ratings?game=thousand")

    work()
    return partial(seconds, work)


def of_ratings() -> Iterator[Row]:
    with Server() as server:
        clubs = [server.client().send("POST", "/v1/clubs", {"name": name})["key"] for name in "AB"]
        large, small = correct_and_read(server.client(clubs[0]), 10), correct_and_read(server.client(clubs[1]), 1)
        work = "Correcting the oldest result and reading ratings, 100,000 matches against 10,000"
        yield slowdown(work, *in_turn(9, large, small), 11)

        api = server.client(clubs[0])
        tables, waits = itertools.cycle(seed.empty_matches(api, 100)), []
        replays: list[float] = []
        replay = threading.Thread(target=lambda: replays.extend(large() for _ in range(5)))
        replay.start()
        while replay.is_alive():
            waits.append(append(api, tables))
        p99, whole = sorted(waits)[len(waits) * 99 // 100], median(replays)
        yield slowdown("Another table's hand meanwhile: its p99 against that replay", p99, whole, 0.1)
        yield Row("Memory through these", "peak resident", server.megabytes(peak=True), at_most=150, unit=" MB")
