"""Many tables that play card by card, each seat with a stream of its own."""

import json
import selectors
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from statistics import quantiles
from typing import Any

from .row import Row, slowdown
from .server import BINARY, Client, Server
from .streams import drain, open_streams

TABLES = 500
SEATS = 3
SECONDS = 20
# Far enough apart that each move finds the server idle.
IDLE_GAP = 0.03


@dataclass
class Table:
    path: str
    keys: list[str]
    moves: list[dict[str, Any]]
    streams: list[socket.socket] = field(default_factory=list)
    made: int = 0
    # When each move was sent, by its number, and how many seats have yet to hear of it.
    unheard: dict[int, tuple[float, int]] = field(default_factory=dict)

    def request(self) -> bytes:
        move = self.moves[self.made]
        self.made += 1
        body = json.dumps(move)
        head = f"PUT {self.path}/hands/1/moves/{self.made} HTTP/1.1\r\nHost: bench\r\nContent-Length: {len(body)}"
        return f"{head}\r\nAuthorization: Bearer {self.keys[move['seat']]}\r\n\r\n{body}".encode()


def long_hands() -> list[dict[str, Any]]:
    """Hands of Thousand that outlast the run."""
    command = [BINARY, "simulate", "thousand", "--seats", str(SEATS), "--hands", "1", "--seed"]
    hands = [json.loads(subprocess.check_output([*command, str(seed)]))["hands"][0] for seed in range(40)]
    return [hand for hand in hands if len(hand["record"]["moves"]) > SECONDS + 2]


def seat_table(stack: ExitStack, server: Server, api: Client, hand: dict[str, Any]) -> Table:
    players = [api.send("POST", "/v1/players", {"name": f"P{seat}"})["id"] for seat in range(SEATS)]
    path = "/v1/matches/" + api.send("POST", "/v1/matches", {"game": "thousand", "players": players})["id"]
    keys = [api.send("POST", f"{path}/tokens", {"seat": seat})["key"] for seat in range(SEATS)]
    api.send("PUT", f"{path}/hands/1/play", {"deal": hand["record"]["deal"]})
    return Table(path, keys, hand["record"]["moves"], open_streams(stack, server, f"{path}/events", keys))


def delays(server: Server, tables: list[Table], rounds: int, gap: float) -> list[float]:
    """Has the tables move in turn, `gap` apart. A move is timed from its request until every seat has it."""
    host, port = server.address.split(":")
    turns = tables * rounds
    taken: list[float] = []
    free: list[socket.socket] = []
    heard: dict[socket.socket, int] = {}
    with selectors.DefaultSelector() as waiting, ExitStack() as stack:
        for table in tables:
            for stream in table.streams:
                waiting.register(stream, selectors.EVENT_READ, table)
                heard[stream] = table.made
        start, sent = time.perf_counter(), 0
        while len(taken) < len(turns):
            now = time.perf_counter()
            if now > start + len(turns) * gap + 30:
                raise RuntimeError(f"{len(turns) - len(taken)} moves were not heard")
            if sent < len(turns) and now >= start + sent * gap:
                if not free:
                    free.append(stack.enter_context(socket.create_connection((host, int(port)))))
                    waiting.register(free[-1], selectors.EVENT_READ, None)
                table = turns[sent]
                free.pop().sendall(table.request())
                table.unheard[table.made] = (now, SEATS)
                sent += 1
            for key, _ in waiting.select(max(0, start + sent * gap - now) if sent < len(turns) else 1):
                source, table = key.fileobj, key.data
                assert isinstance(source, socket.socket)
                chunk = source.recv(1 << 16)
                if table is None:
                    if not chunk:
                        waiting.unregister(source)
                        free.remove(source)
                    elif chunk.startswith(b"HTTP/1.1 201"):
                        free.append(source)
                    elif chunk.startswith(b"HTTP/"):
                        raise RuntimeError(f"a move was refused: {chunk[:600]!r}")
                elif (at := chunk.rfind(b'"next_move":')) >= 0:
                    made = int(chunk[at + 12 :].split(b",", 1)[0]) - 1
                    for number in range(heard[source] + 1, made + 1):
                        since, left = table.unheard.pop(number)
                        if left > 1:
                            table.unheard[number] = (since, left - 1)
                        else:
                            taken.append(time.perf_counter() - since)
                    heard[source] = made
    return taken


def at_play() -> Iterator[Row]:
    hands = long_hands()
    with Server() as server, ExitStack() as stack:
        api = server.client()
        tables = [seat_table(stack, server, api, hands[index % len(hands)]) for index in range(TABLES)]
        drain([stream for table in tables for stream in table.streams])
        idle = delays(server, tables, 1, IDLE_GAP)
        busy = delays(server, tables, SECONDS, 1 / TABLES)
        [busy_p99, idle_p99] = [quantiles(times, n=100)[98] for times in (busy, idle)]
        yield slowdown("A move reaching the other seats (p99), 500 tables at play against one", busy_p99, idle_p99, 5)
        yield Row("Memory with those tables", "peak resident", server.megabytes(peak=True), at_most=150, unit=" MB")
