"""What the two measurements of a tap's journey share."""

from collections.abc import Callable
from statistics import median

from benchmarks.bare.writing import bare_write
from benchmarks.bench import Bench
from benchmarks.playing import Table
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import in_turn, p95

DEFAULT_BUTTON = ".prompt button.primary[name=action]"
WARM_UP, TAPS = 5, 60
WRITES_A_TAP = 5


def time_taps(
    bench: Bench,
    table: Table,
    open_page: Callable[[], object],
    tap: Callable[[], float | None],
    name: str,
    target: Target | None = None,
) -> Row:
    """`tap` presses the default button and gives the seconds until all six show the result.

    It gives None if there is no such button, and the built-in player then takes the step.
    """
    write = bare_write(table.site, table.api)

    def sample() -> float:
        while (seconds := tap()) is None:
            if action := table.choice():
                table.act(action)
            else:
                table.set_out()
            open_page()
        return seconds

    open_page()
    samplers = [sample, lambda: median(write() for _ in range(WRITES_A_TAP))]
    in_turn(samplers, bench.many(WARM_UP))
    taps, writes = in_turn(samplers, bench.many(TAPS))
    note = f"{ms(p95(taps))} and {ms(median(writes))}; the median tap takes {ms(median(taps))}"
    return Row(name, p95(taps) / median(writes), "×", target, note)
