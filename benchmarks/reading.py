"""Timing one GET route on a small site and on a large one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from benchmarks.atlas import Atlas
from benchmarks.cast import Caller
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import in_turn, medians
from benchmarks.visitor import Reply

CLOSE_LOOK = 41, 1.5  # rounds, and seconds after which none starts
SUSPECT = 0.9  # of the target
SLOW_SECONDS = 0.3


@dataclass(frozen=True)
class Reader:
    """One member of one campaign on one site."""

    caller: Caller
    addresses: Atlas

    def ask(self, route: str) -> Reply:
        return self.caller.visitor(route).send("GET", str(self.addresses[route]))

    def seconds(self, route: str) -> float:
        return self.caller.visitor(route).get(str(self.addresses[route])).seconds


def compare(name: str, route: str, readers: Sequence[Reader], target: Target) -> Iterator[Row]:
    """No row if it has nothing to show, redirects or refuses."""
    if not (firsts := _first_answers(route, readers)):
        return
    samplers = [partial(reader.seconds, route) for reader in readers]
    # Most reads are far from the target, and the best of two tries is enough to show that.
    small, large = map(min, in_turn(samplers, 1 if sum(firsts) > SLOW_SECONDS else 2))
    if target.strain(large / small) > SUSPECT:
        small, large = medians(samplers, *CLOSE_LOOK)
    yield Row(name, large / small, "×", target, f"{ms(large)} and {ms(small)}", detail=True)


def _first_answers(route: str, readers: Sequence[Reader]) -> list[float]:
    """Their seconds, if each is a 200. This also warms the route up."""
    seconds = []
    for reader in readers:
        if not reader.addresses[route]:
            return []
        response = (reply := reader.ask(route)).response
        if response.is_server_error:
            response.raise_for_status()
        if not response.is_success:
            return []
        seconds.append(reply.seconds)
    return seconds
