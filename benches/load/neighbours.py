"""What a quiet club sees while another does its heaviest work."""

import itertools
import json
import multiprocessing
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

from . import noise, seed
from .noise import Club, Work
from .row import Row, in_turn, milliseconds, seconds, slowdown
from .server import Server
from .streams import await_all, open_streams

NOISES: dict[str, Callable[[Club], Work]] = {
    "9,900 rows are imported while 8 tables hand in results": noise.import_beside_results,
    "50,000 rows are previewed, imported and deleted": noise.largest_import,
    "300 results are corrected under a knockout": noise.corrections,
    "100 hands of 1,000 are corrected": noise.long_match,
    "10,000 entries are seated while results arrive": noise.seating_beside_results,
    "a league of 60,000 results is read and rebuilt": noise.league_views,
    "3,000 readers stall": noise.stalled_readers,
    "32 webhook receivers are silent": noise.silent_receivers,
}

Times = dict[str, list[float]]


class Receiver(HTTPServer):
    """Notes when each delivery arrives."""

    def __init__(self) -> None:
        arrivals: list[float] = []
        self.arrivals = arrivals

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                self.rfile.read(int(self.headers["Content-Length"]))
                arrivals.append(time.perf_counter())
                self.send_response(204)
                self.end_headers()

            def log_message(self, *_: object, **__: object) -> None:
                pass

        super().__init__(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.serve_forever, daemon=True).start()


class QuietClub:
    """An evening of 24 players."""

    def __init__(self, server: Server, stack: ExitStack) -> None:
        club = Club.new(server)
        self.api = club.client()
        self.night = seed.tournament(self.api, 24, rounds=2)
        playing = seed.tournament(self.api, 24)
        self.tables = itertools.cycle(seed.seat(self.api, playing))
        self.stream = open_streams(stack, server, f"{playing}/events", [club.key])
        self.receiver = stack.enter_context(Receiver())
        stack.callback(self.receiver.shutdown)
        hook = {"url": f"http://127.0.0.1:{self.receiver.server_port}/", "kinds": ["hand"]}
        self.api.send("POST", "/v1/webhooks", hook)

    def times(self, goes_on: Callable[[], bool]) -> Times:
        times: Times = {"hand": [], "event": [], "read": [], "seating": []}
        written = []
        while goes_on():
            table, started = next(self.tables), time.perf_counter()
            number = json.loads(self.api.raw("POST", f"{table.path}/hands", seed.HAND))["hand"]["number"]
            written.append(time.perf_counter())
            times["hand"].append(written[-1] - started)
            await_all(self.stream, f'"id":"{table.id}","number":{number},'.encode())
            times["event"].append(time.perf_counter() - started)
            times["read"].append(seconds(lambda: self.api.raw("GET", f"{self.night}/standings")))
            times["seating"].append(
                seconds(lambda: self.api.send("POST", f"{self.night}/rounds", {"pairing": "swiss"}))
            )
            self.api.raw("DELETE", f"{self.night}/rounds/3")
            time.sleep(0.01)
        deadline = time.perf_counter() + 30
        while max(self.receiver.arrivals, default=0) < written[-1] and time.perf_counter() < deadline:
            time.sleep(0.01)
        arrivals = [*self.receiver.arrivals, deadline]
        return times | {"webhook": [next(it for it in arrivals if it > at) - at for at in written]}


def p99(times: list[float]) -> float:
    return sorted(times)[len(times) * 99 // 100]


def beside(name: str, database: str | None) -> Iterator[Row]:
    for what, prepare in NOISES.items():
        with Server(database) as server, ExitStack() as stack:
            # In a process of its own, the noise takes no turns with the measuring in this one.
            working = multiprocessing.get_context("fork").Process(target=prepare(Club.new(server)))
            quiet = QuietClub(server, stack)
            idle = quiet.times(partial(next, itertools.repeat(True, 150), False))
            working.start()
            busy = quiet.times(working.is_alive)
            if working.exitcode:
                raise RuntimeError(f"it failed while {what}")
            share = max(p99(busy[kind]) / max(5 * p99(idle[kind]), 0.05) for kind in busy)
            measured = ", ".join(f"{kind} {milliseconds(p99(taken))}" for kind, taken in busy.items())
            yield Row(f"{name}, while {what}", f"{measured}; {server.megabytes(peak=True):.0f} MB", share, at_most=1)


def on_sqlite() -> Iterator[Row]:
    yield from beside("On SQLite", None)


def on_postgres() -> Iterator[Row]:
    yield from beside("On PostgreSQL", os.environ["CARDROOM_TEST_POSTGRES"])


def cliffs() -> Iterator[Row]:
    with Server() as server:
        club = Club.new(server)
        for how, at_once in {"20 at a time": 20, "one by one": 1}.items():
            under, plain = (noise.corrections(club, knockout=it, at_once=at_once) for it in (True, False))
            taken = in_turn(3, partial(seconds, under), partial(seconds, plain))
            yield slowdown(f"300 corrections {how}, under a knockout against none", *taken, 3)

        api = club.client()
        leagues = (noise.league(api, players, 20) for players in (4000, 2000))
        yield repeat_reads(club, "a league of 80,000 results against 40,000", *leagues)
        nights = (seed.tournament(api, entries, rounds=4) for entries in (9999, 4998))
        yield repeat_reads(club, "standings of 10,000 entries against 5,000", *nights)


def repeat_reads(club: Club, what: str, large: str, small: str) -> Row:
    api = club.client()
    reads = [partial(seconds, partial(api.raw, "GET", f"{path}/standings")) for path in (large, small)]
    return slowdown(f"Repeat reads: {what}", *in_turn(21, *reads), 3)
