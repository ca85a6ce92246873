"""How the cost of an import grows with its rows, in each shape and format."""

import io
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from .row import Row, in_turn, seconds, slowdown
from .server import Client, Server

Cells = list[Sequence[object]]
ROUNDS = 5


def row_per_result(rows: int) -> Cells:
    players = rows // ROUNDS
    results = ([1 + it // players, 1 + it % players // 4, f"Player {it % players}", it % 97] for it in range(rows))
    return [["round", "table", "player", "score"], *results]


def column_per_round(rows: int) -> Cells:
    def line(player: int) -> list[object]:
        scores = [player * number % 97 for number in range(1, ROUNDS + 1)]
        return [f"Player {player}", *scores, sum(scores)]

    return [["Name", *(f"Round {it}" for it in range(1, ROUNDS + 1)), "Total"], *map(line, range(rows))]


def column_per_player(rows: int) -> Cells:
    players = range(100)
    return [
        ["Round", *(f"Player {it}" for it in players)],
        *([1 + row, *(row * it % 97 for it in players)] for row in range(rows)),
    ]


def row_per_table(rows: int) -> Cells:
    tables = rows // ROUNDS
    results = (
        [1 + it // tables, f"North {it % tables}", it % 97, f"South {it % tables}", it % 89] for it in range(rows)
    )
    return [["Round", "Player 1", "Score 1", "Player 2", "Score 2"], *results]


def csv(cells: Cells) -> bytes:
    return "\n".join(",".join(map(str, row)) for row in cells).encode()


def ods(cells: Cells) -> bytes:
    def cell(value: object) -> str:
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        return f"<table:table-cell><text:p>{value}</text:p></table:table-cell>"

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in cells)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>")
    return file.getvalue()


def previewing(api: Client, kind: str, file: bytes) -> Callable[[], float]:
    """A dry run does all that an import does, and leaves the club as it was for the next."""
    settings = {"name": "Cup", "game": "custom"} if kind == "tournaments" else {"name": "Season"}
    path = f"/v1/{kind}/{api.send('POST', f'/v1/{kind}', settings)['id']}/import?dry_run=true"
    return partial(seconds, partial(api.raw, "POST", path, file))


def growth() -> Iterator[Row]:
    cases = [
        ("a row for each result", "tournaments", row_per_result, csv, 50_000),
        ("the same as ODS", "tournaments", row_per_result, ods, 50_000),
        ("a column for each round", "tournaments", column_per_round, csv, 10_000),
        ("the same into a league", "leagues", column_per_round, csv, 10_000),
        ("a column for each of 100 players", "tournaments", column_per_player, csv, 200),
        ("a row for each table", "tournaments", row_per_table, csv, 10_000),
    ]
    with Server() as server:
        api = server.client()
        for words, kind, shape, save, rows in cases:
            large, small = (previewing(api, kind, save(shape(count))) for count in (rows, rows // 10))
            yield slowdown(f"Importing {rows:,} rows against {rows // 10:,}: {words}", *in_turn(5, large, small), 12)
        yield Row("Memory through these", "peak resident", server.megabytes(peak=True), at_most=150, unit=" MB")
