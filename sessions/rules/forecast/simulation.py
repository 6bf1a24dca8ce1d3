"""What a forecast plays, in batches that come out the same wherever they are played."""

from random import Random

from msgspec import Struct

from campaign.rules.sheets import divide_up
from sessions.rules.forecast.expeditions import Departure, Position, Run
from sessions.rules.forecast.fights import Bout, Skirmish, Standoff, Survey, Sweep

Venture = Departure | Position | Skirmish | Standoff | Survey
Played = Run | Bout | Sweep

# Runs of each venture: a few seconds' worth, or at a table a moment's.
BATCH: dict[type[Venture], int] = {
    Departure: 100,
    Position: 100,
    Skirmish: 100,
    Standoff: 20,
    Survey: 1,
}


class Plan(Struct, frozen=True):
    ventures: tuple[Venture, ...]  # one, or two of a kind to compare
    runs: int
    seed: int

    @property
    def batch_size(self) -> int:
        return BATCH[type(self.ventures[0])]

    @property
    def batches(self) -> range:
        return range(divide_up(self.runs, self.batch_size))


def play_batch(plan: Plan, batch: int) -> list[tuple[Played, ...]]:
    """Each run's luck comes from the seed and its own number, so it is the same anywhere."""
    return [
        tuple(each.play(Random(f"{plan.seed} {number}")) for each in plan.ventures)
        for number in range(plan.runs)[batch * plan.batch_size :][: plan.batch_size]
    ]
