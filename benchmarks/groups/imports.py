"""Reading a GM's file: one that is costly by its shape, over an ordinary one of the same size."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import count
from random import Random

from openpyxl import Workbook
from openpyxl.styles import Font

from benchmarks.bench import Bench
from benchmarks.databases import Database
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import timed, warm_medians
from yobigoe.files.importing.limits import TooLarge
from yobigoe.files.importing.sources.formats import read_file

ABOUT_AS_LONG = Target("at most", 2)
LAST_COLUMN, ROWS, WIDTH = 16_384, 10_000, 60


def measure(bench: Bench, database: Database) -> Iterator[Row]:
    dice = Random(bench.seed)
    formatted, huge = _formatted_far_out(), (b"1," * 997 + b"1\n") * 999
    notes = (b"name," + b"a long note " * 170 + b"\n") * (len(huge) // 2046)
    for name, odd, ordinary in (
        ("A workbook formatted in its last column", formatted, _filled(len(formatted), dice)),
        ("Refusing a CSV of 999 × 998 cells", huge, notes),
    ):
        samplers = [partial(timed, _reading(content)) for content in (odd, ordinary)]
        slow, usual = warm_medians(samplers, 1 if bench.quick else 5)
        note = f"{ms(slow)} and {ms(usual)}"
        yield Row(
            f"{name}, over an ordinary one of its size", slow / usual, "×", ABOUT_AS_LONG, note
        )


def _reading(content: bytes) -> Callable[[], None]:
    def read() -> None:
        with suppress(TooLarge):
            read_file(content, str.isalpha)

    return read


def _formatted_far_out() -> bytes:
    workbook, bold = Workbook(), Font(bold=True)
    sheet = workbook.worksheets[0]
    sheet.append(["Name", "STR"])
    for row in range(1, ROWS + 1):
        sheet.cell(row, LAST_COLUMN).font = bold
    return _saved(workbook)


def _filled(size: int, dice: Random) -> bytes:
    workbook = Workbook()
    for rows in count(1):
        workbook.worksheets[0].append([dice.randint(1, 99) for _ in range(WIDTH)])
        if rows % 25 == 0 and len(content := _saved(workbook)) >= size:
            break
    return content


def _saved(workbook: Workbook) -> bytes:
    file = BytesIO()
    workbook.save(file)
    return file.getvalue()
