"""Requests a second, as a share of what the same server answers on a route that touches no database."""

import itertools
import os
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median

from . import seed, wrk
from .row import Row
from .server import BINARY, Client, Server

TURNS = 5
STORED_HANDS = 100_000


def share(server: Server, work: str, load: Callable[[], wrk.Load], at_least: float) -> tuple[Row, list[wrk.Outcome]]:
    pairs = [(wrk.run(server, wrk.BARE), wrk.run(server, load())) for _ in range(TURNS)]
    bare, own = median(pair[0].rate for pair in pairs), median(pair[1].rate for pair in pairs)
    return Row(work, f"{own:,.0f}/s against {bare:,.0f}/s", own / bare, at_least), [pair[1] for pair in pairs]


def new_hands(api: Client) -> wrk.Load:
    return wrk.Load([f"{table.path}/hands/#" for table in seed.empty_matches(api, 2000)], "PUT", seed.HAND)


@contextmanager
def hands_arriving(api: Client, tables: list[seed.Table], a_second: int) -> Iterator[None]:
    stop, started = threading.Event(), time.monotonic()

    def write() -> None:
        for count, table in enumerate(itertools.cycle(tables)):
            if stop.wait(max(0, started + count / a_second - time.monotonic())):
                return
            api.raw("POST", f"{table.path}/hands", seed.HAND)

    writer = threading.Thread(target=write)
    writer.start()
    try:
        yield
        if not writer.is_alive():
            raise RuntimeError("the hands stopped arriving")
    finally:
        stop.set()
        writer.join()


def on_sqlite() -> Iterator[Row]:
    with Server() as server:
        api = server.client()
        api.raw("GET", "/v1/players")
        yield Row("Memory, idle", "resident", server.megabytes(), at_most=30, unit=" MB")
        matches = [table.path for table in seed.stored_hands(api, STORED_HANDS)]

        simulate = [BINARY, "simulate", "thousand", "--seed", "1", "--hands", "1"]
        record = wrk.Load(["/v1/games/thousand/score"], "POST", subprocess.check_output(simulate))
        yield share(server, "`POST /score` with one full Thousand record", lambda: record, 0.6)[0]
        yield share(server, "`GET` a match of 20 hands, each of 500 in turn", lambda: wrk.Load(matches[:500]), 0.3)[0]
        yield share(server, "The same for 5,000, more than the cache holds", lambda: wrk.Load(matches), 0.35)[0]
        yield from standings(server)

        row, outcomes = share(server, "`PUT` a hand, on SQLite", lambda: new_hands(server.client()), 0.17)
        yield row
        p99, middle = median(it.p99 for it in outcomes), median(it.median for it in outcomes)
        yield Row(
            "Its p99 against its median", f"{p99 * 1e3:.3g} ms against {middle * 1e3:.3g} ms", p99 / middle, at_most=5
        )
        yield Row("Memory through these", "peak resident", server.megabytes(peak=True), at_most=150, unit=" MB")


def standings(server: Server) -> Iterator[Row]:
    api = server.client()
    night = seed.tournament(api, 1000, rounds=4)
    final, live = f"{night}/standings", f"{night}/standings?live=true"
    with hands_arriving(server.client(), seed.seat(api, night), 20):
        api.raw("GET", final)
        known = wrk.Load([final], headers={"If-None-Match": api.tag})
        yield share(
            server, "`GET` standings, 100 of 1,000 entries, 20 hands a second", lambda: wrk.Load([final]), 0.25
        )[0]
        yield share(server, "The same, answered 304", lambda: known, 0.4)[0]
        yield share(server, "The same, live, which each hand changes", lambda: wrk.Load([live]), 0.35)[0]


def on_postgres() -> Iterator[Row]:
    with Server(os.environ["CARDROOM_TEST_POSTGRES"]) as server:
        seed.stored_hands(server.client(), STORED_HANDS)
        yield share(server, "`PUT` a hand, on PostgreSQL", lambda: new_hands(server.client()), 0.04)[0]
