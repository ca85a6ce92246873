"""Many event streams on one match."""

import resource
import selectors
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from . import seed
from .row import Row, seconds
from .server import Server

STREAMS = 5000


def await_all(streams: list[socket.socket], text: bytes) -> None:
    with selectors.DefaultSelector() as waiting:
        for stream in streams:
            waiting.register(stream, selectors.EVENT_READ, (stream, bytearray()))
        # Heartbeats go on whether or not the text comes.
        deadline = time.monotonic() + 30
        while waiting.get_map():
            ready = waiting.select(30)
            if time.monotonic() > deadline:
                raise RuntimeError(f"{len(waiting.get_map())} streams did not get {text!r}")
            for stream, read in (key.data for key, _ in ready):
                if not (chunk := stream.recv(65536)):
                    raise RuntimeError(f"a stream ended after {read[:300]!r}")
                read += chunk
                if text in read:
                    waiting.unregister(stream)


def drain(streams: list[socket.socket]) -> None:
    """Reads until all have been quiet for half a second, so that no late event passes for the next."""
    with selectors.DefaultSelector() as waiting:
        for stream in streams:
            waiting.register(stream, selectors.EVENT_READ, stream)
        while ready := waiting.select(0.5):
            if not all(key.data.recv(65536) for key, _ in ready):
                raise RuntimeError("a stream ended")


def open_streams(stack: ExitStack, server: Server, path: str, keys: list[str]) -> list[socket.socket]:
    """One for each key."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    host, port = server.address.split(":")
    streams: list[socket.socket] = []
    for first in range(0, len(keys), 250):
        for key in keys[first : first + 250]:
            streams.append(stack.enter_context(socket.create_connection((host, int(port)))))
            streams[-1].sendall(f"GET {path} HTTP/1.1\r\nHost: {host}\r\nAuthorization: Bearer {key}\r\n\r\n".encode())
        await_all(streams[first:], b"200 OK")
    return streams


def fan_out() -> Iterator[Row]:
    with Server() as server, ExitStack() as stack:
        api = server.client()
        path = seed.empty_matches(api, 1)[0].path
        streams = open_streams(stack, server, f"{path}/events", [server.key] * STREAMS)

        def one_hand() -> None:
            number = api.send("POST", f"{path}/hands", {"summary": seed.SUMMARY})["hand"]["number"]
            await_all(streams, f'"number":{number},'.encode())

        delay = median(seconds(one_hand) for _ in range(5))
        yield Row("One hand reaching 5,000 event streams", "from request to last reader", delay, at_most=1, unit=" s")
        yield Row("Memory with those streams", "peak resident", server.megabytes(peak=True), at_most=100, unit=" MB")
