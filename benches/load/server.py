"""A release build on a database of its own, and a client for it."""

import http.client
import json
import os
import secrets
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

BINARY = os.environ.get("CARDROOM_BIN", "target/release/cardroom")


class Client:
    """Keeps one connection. Any answer but a success stops the benchmark."""

    def __init__(self, address: str, key: str) -> None:
        self.address, self.key = address, key
        self.connection = http.client.HTTPConnection(address, timeout=600)
        self.tag = ""

    def raw(self, method: str, path: str, body: bytes | None = None, if_match: str | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        headers |= {"If-Match": if_match} if if_match else {}
        self.connection.request(method, path, body, headers)
        response = self.connection.getresponse()
        answer = response.read()
        if response.status >= 300:
            raise RuntimeError(f"{method} {path}: {response.status} {answer[:500]!r}")
        self.tag = response.headers.get("ETag", "")
        return answer

    def send(self, method: str, path: str, body: object = None, if_match: str | None = None) -> Any:
        return json.loads(self.raw(method, path, None if body is None else json.dumps(body).encode(), if_match) or "0")


class Server:
    def __init__(self, database: str | None = None) -> None:
        # Beside the build, since a temporary folder may be in memory, where a commit costs nothing.
        self.folder = tempfile.TemporaryDirectory(dir="target")
        self.key = secrets.token_hex(24)
        # The limiter does its work, with limits that no load reaches.
        settings = {"CARDROOM_ADMIN_KEY": self.key, "CARDROOM_RATE_LIMIT": "1000000000", "CARDROOM_LOG": "warn"}
        settings["CARDROOM_WEBHOOK_NETWORKS"] = "127.0.0.1"
        command = [BINARY, "--listen", "127.0.0.1:0", "--database", database or f"{self.folder.name}/bench.db"]
        self.process = subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE, text=True)
        lines: Iterable[str] = self.process.stdout or []
        self.address: str = next(line for line in lines if line.startswith("Listening on")).split("//")[1].strip()

    def client(self, key: str | None = None) -> Client:
        return Client(self.address, self.key if key is None else key)

    def megabytes(self, *, peak: bool = False) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) * 1024 / 1e6

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.folder.cleanup()
