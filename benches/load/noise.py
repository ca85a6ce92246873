"""The heavy work of one club. Each function sets it up, and returns what does it."""

import itertools
import socket
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from . import seed
from .server import Client, Server
from .streams import open_streams

Work = Callable[[], object]
Task = Callable[[Client], object]


@dataclass(frozen=True)
class Club:
    server: Server
    key: str

    @staticmethod
    def new(server: Server) -> "Club":
        return Club(server, server.client().send("POST", "/v1/clubs", {"name": "Bench"})["key"])

    def client(self) -> Client:
        return self.server.client(self.key)

    def side_by_side(self, lines: list[list[Task]]) -> None:
        """Runs each line of tasks on a connection of its own."""

        def run(tasks: list[Task]) -> None:
            api = self.client()
            for task in tasks:
                task(api)

        with ThreadPoolExecutor(len(lines)) as threads:
            list(threads.map(run, lines))


@contextmanager
def meanwhile(club: Club, tasks: list[Task], pause: float = 0) -> Iterator[None]:
    """Repeats each task on a connection of its own."""
    stop = threading.Event()

    def repeat(task: Task) -> None:
        api = club.client()
        while not stop.wait(pause):
            task(api)

    with ThreadPoolExecutor(len(tasks)) as threads:
        running = [threads.submit(repeat, task) for task in tasks]
        try:
            yield
        finally:
            stop.set()
        for each in running:
            each.result()


def correction(match: str) -> Task:
    """Gives a table of three another result each time."""
    totals = itertools.count(1)
    tags: list[str] = []

    def correct(api: Client) -> None:
        if not tags:
            api.raw("GET", match)
            tags.append(api.tag)
        api.send("PUT", f"{match}/result", {"totals": [next(totals) % 900, 450, 100]}, tags.pop())
        tags.append(api.tag)

    return correct


def first_tables(api: Client, night: str, count: int) -> list[str]:
    return [f"/v1/matches/{it['match_id']}" for it in api.send("GET", f"{night}/rounds/1")["tables"][:count]]


def results(entries: int, rounds: range) -> bytes:
    rows = (f"{n},{(p + n) % entries // 3 + 1},Player {p},{p * n % 997}" for n in rounds for p in range(entries))
    return "\n".join(["round,table,player,score", *rows]).encode()


def import_beside_results(club: Club) -> Work:
    api = club.client()
    night = seed.tournament(api, 990, rounds=1)
    tables = [correction(match) for match in first_tables(api, night, 8)]

    def work() -> None:
        with meanwhile(club, tables, 0.02):
            club.client().raw("POST", f"{night}/import", results(990, range(2, 12)))

    return work


def largest_import(club: Club) -> Work:
    """It is previewed, stored and deleted."""

    def work() -> None:
        api, file = club.client(), results(9999, range(1, 6))
        night = f"/v1/tournaments/{api.send('POST', '/v1/tournaments', {'name': 'Bench', 'game': 'thousand'})['id']}"
        api.raw("POST", f"{night}/import?dry_run=true", file)
        api.raw("POST", f"{night}/import", file)
        api.raw("DELETE", night)

    return work


def corrections(club: Club, *, knockout: bool = True, at_once: int = 20) -> Work:
    api = club.client()
    night = seed.tournament(api, 999, rounds=4)
    if knockout:
        api.send("POST", f"{night}/rounds", {"pairing": "knockout", "top": 27})
    tables = [correction(match) for match in first_tables(api, night, at_once)]
    return lambda: club.side_by_side([[table] * (300 // at_once) for table in tables])


def long_match(club: Club) -> Work:
    """The first hundred of a thousand hands are corrected, half of them in one batch."""
    table = seed.empty_matches(club.client(), 1)[0]
    seed.play(club.client(), [table], 1000)
    hand = {"summary": seed.SUMMARY | {"contract": 120}}

    def work() -> None:
        api = club.client()
        stored = api.send("GET", f"{table.path}/hands?limit=100")["items"]
        for it in stored[:50]:
            api.send("PUT", f"{table.path}/hands/{it['number']}", hand, f'"{it["version"]}"')
        common = {"match_id": table.id, "players": table.players, "hand": hand}
        items = [common | {"id": str(uuid.uuid4()), "number": it["number"], "replaces": it["version"]} for it in stored]
        if any(it["status"] != "applied" for it in api.send("POST", "/v1/batch", {"items": items[50:]})["items"]):
            raise RuntimeError("a correction was refused")

    return work


def seating_beside_results(club: Club) -> Work:
    api = club.client()
    night = seed.tournament(api, 9999, rounds=1)
    table = correction(first_tables(api, night, 1)[0])

    def work() -> None:
        api = club.client()
        with meanwhile(club, [table], 0.05):
            for _ in range(2):
                api.send("POST", f"{night}/rounds", {"pairing": "swiss"})
                api.raw("DELETE", f"{night}/rounds/2")

    return work


def league(api: Client, players: int, nights: int) -> str:
    path = f"/v1/leagues/{api.send('POST', '/v1/leagues', {'name': 'Bench', 'public': True})['id']}"
    header = ",".join(["player", *(f"2026-01-{night + 1:02}" for night in range(nights))])
    rows = (",".join([f"Player {p}", *(str(p * (n + 3) % 997) for n in range(nights))]) for p in range(players))
    api.raw("POST", f"{path}/import", "\n".join([header, *rows]).encode())
    return path


def league_views(club: Club) -> Work:
    """Twenty strangers read it, and a change of name has it rebuilt twice a second."""
    api = club.client()
    path = league(api, 3000, 20)
    player = f"/v1/players/{api.send('GET', '/v1/players?limit=1')['items'][0]['id']}"
    strangers = Club(club.server, "")

    def work() -> None:
        api = club.client()
        with meanwhile(strangers, [lambda stranger: stranger.raw("GET", f"{path}/standings")] * 20, 0.02):
            for turn in range(8):
                api.send("PATCH", player, {"name": f"Renamed {turn}"})
                time.sleep(0.5)

    return work


def stalled_readers(club: Club) -> Work:
    api = club.client()
    night = seed.tournament(api, 300)
    tables = seed.seat(api, night)

    def work() -> None:
        with ExitStack() as stack:
            open_streams(stack, club.server, f"{night}/events", [club.key] * 3000)
            seed.play(club.client(), tables, 20)
            time.sleep(4)

    return work


def silent_receivers(club: Club) -> Work:
    """A club may have only 20 webhooks, so two share them."""
    clubs = [club, Club.new(club.server)]

    def work() -> None:
        with socket.create_server(("127.0.0.1", 0), backlog=128) as silent, ExitStack() as stack:
            url = f"http://127.0.0.1:{silent.getsockname()[1]}/"
            for api in map(Club.client, clubs):
                for _ in range(16):
                    stack.callback(
                        api.raw, "DELETE", f"/v1/webhooks/{api.send('POST', '/v1/webhooks', {'url': url})['id']}"
                    )
                api.send("POST", "/v1/players", {"name": "News"})
            time.sleep(5)

    return work
