"""One line of the table, and ways to measure it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Row:
    work: str
    measured: str
    result: float
    at_least: float | None = None
    at_most: float | None = None
    unit: str = ""

    def __str__(self) -> str:
        if self.at_least is not None:
            target, met = f"≥ {self.at_least:g}", self.result >= self.at_least
        else:
            target, met = f"≤ {self.at_most:g}", self.at_most is not None and self.result <= self.at_most
        cells = [self.work, self.measured, f"{self.result:.3g}{self.unit}", target + self.unit]
        return f"| {' | '.join(cells)} | {'met' if met else '**missed**'} |"


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def in_turn(times: int, first: Callable[[], float], second: Callable[[], float]) -> tuple[float, float]:
    """The median of each. Taking turns spreads the machine's noise over both."""
    pairs = [(first(), second()) for _ in range(times)]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


def milliseconds(taken: float) -> str:
    """Three significant digits, with no exponent."""
    return f"{float(f'{taken * 1000:.3g}'):,g} ms"


def slowdown(work: str, large: float, small: float, at_most: float) -> Row:
    return Row(work, f"{milliseconds(large)} against {milliseconds(small)}", large / small, at_most=at_most)
