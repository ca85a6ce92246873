"""Runs the chosen groups of benchmarks, or all, and prints their table."""

import sys
from collections.abc import Callable, Iterator

from . import growth, imports, neighbours, people, pure, regulations, streams, tables, throughput
from .row import Row

GROUPS: dict[str, Callable[[], Iterator[Row]]] = {
    "rules": pure.rules,
    "seating": pure.seating,
    "requests": throughput.on_sqlite,
    "postgres": throughput.on_postgres,
    "growth": growth.within_a_match_or_tournament,
    "regulations": regulations.standings,
    "imports": imports.growth,
    "scale": growth.with_a_million_hands,
    "ratings": growth.of_ratings,
    "streams": streams.fan_out,
    "tables": tables.at_play,
    "people": people.all_rows,
    "cliffs": neighbours.cliffs,
    "neighbours": neighbours.on_sqlite,
    "postgres-neighbours": neighbours.on_postgres,
}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(GROUPS):
        sys.exit(f"no group {', '.join(unknown)}; the groups are {', '.join(GROUPS)}")
    rows = []
    for name in names or GROUPS:
        for row in GROUPS[name]():
            print(row, file=sys.stderr)
            rows.append(row)
    print("\n| Work | Measured | Result | Target | |\n|---|---|---|---|---|", *rows, sep="\n")


main(sys.argv[1:])
