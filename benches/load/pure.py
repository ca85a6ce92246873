"""The pure code, by criterion."""

import json
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pyspiel

from .row import Row, slowdown


@dataclass(frozen=True)
class Timing:
    seconds: float
    elements: int | None


def criterion(bench: str, names: str) -> dict[str, Timing]:
    """The median of each benchmark whose name matches."""
    started = time.time()
    command = ["cargo", "bench", "--quiet", "--locked", "--no-default-features", "--bench", bench, "--", names]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    timings = {}
    for path in Path("target/criterion").glob("**/new/estimates.json"):
        if path.stat().st_mtime >= started:
            about = json.loads(path.with_name("benchmark.json").read_text())
            nanoseconds = json.loads(path.read_text())["median"]["point_estimate"]
            timings[about["function_id"]] = Timing(nanoseconds / 1e9, (about["throughput"] or {}).get("Elements"))
    return timings


def skat_decisions_a_second() -> float:
    """OpenSpiel's skat between its own random bots, in C++, with the deal left out of the time and the count."""
    game, decisions, elapsed = pyspiel.load_game("skat"), 0, 0.0
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(3)]
    for seed in range(20_000):
        state = game.new_initial_state()
        while state.is_chance_node():
            cards = state.legal_actions()
            state.apply_action(cards[seed % len(cards)])
        dealt, started = len(state.history()), time.perf_counter()
        pyspiel.evaluate_bots(state, bots, seed)
        elapsed += time.perf_counter() - started
        decisions += len(state.history()) - dealt
    return decisions / elapsed


def rules() -> Iterator[Row]:
    timing = criterion("rules", "random decisions")["random decisions"]
    ours, theirs = (timing.elements or 0) / timing.seconds, skat_decisions_a_second()
    measured = f"{ours / 1e6:.3g} against {theirs / 1e6:.3g} million a second"
    yield Row("Random Thousand decisions, against OpenSpiel's skat", measured, ours / theirs, 10)


def seating() -> Iterator[Row]:
    timings = {name: it.seconds for name, it in criterion("seating", r"\[3, 4\], 8 rounds|entries by").items()}
    plan = {size: timings[f"{size} players by [3, 4], 8 rounds"] for size in (100, 1000, 10_000)}
    yield Row("A plan for 100 players over 8 rounds", "tables of 3 and 4", plan[100] * 1000, at_most=100, unit=" ms")
    yield slowdown("A plan for 10,000 players, against 1,000", plan[10_000], plan[1000], 20)
    for seats in (2, 4):
        small, large = (timings[f"{size} entries by {seats}"] for size in (1000, 10_000))
        yield Row("A Swiss round for 1,000 entries", f"tables of {seats}", small * 1000, at_most=100, unit=" ms")
        yield slowdown("The same for 10,000, against 1,000", large, small, 20)
