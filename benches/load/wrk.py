"""Load from wrk."""

import json
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from .server import Server

CONNECTIONS = 64


@dataclass(frozen=True)
class Load:
    paths: list[str]
    method: str = "GET"
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    """Requests a second, and their latency in seconds."""

    rate: float
    median: float
    p99: float
    failures: int


BARE = Load(["/healthz"])


def run(server: Server, load: Load, duration: int = 2) -> Outcome:
    body, paths = Path(server.folder.name, "body"), Path(server.folder.name, "paths")
    body.write_bytes(load.body)
    paths.write_text("\n".join(load.paths))
    headers = {"Authorization": f"Bearer {server.key}"} | load.headers
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{duration}", "--timeout", "30s"]
    command += [f"-H{name}: {value}" for name, value in headers.items()]
    command += ["-s", str(Path(__file__).with_name("request.lua")), f"http://{server.address}"]
    output = subprocess.run([*command, "--", load.method, body, paths], capture_output=True, check=True, text=True)
    outcome = Outcome(**json.loads(output.stdout.splitlines()[-1]))
    if outcome.failures:
        raise RuntimeError(f"{outcome.failures} requests failed: {load.method} {load.paths[0]}")
    return outcome
