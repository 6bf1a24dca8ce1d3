"""A blow late in a large fight, beside an ordinary action at the same table."""

from collections.abc import Iterator
from statistics import median
from typing import Any

from benchmarks.bench import Bench
from benchmarks.databases import Database
from benchmarks.playing import Table
from benchmarks.rows import Row, Target, ms

COMBATANTS, FOES, ROUND, WARM_UP, SAMPLES = 28, 20, 20, 20, 60
FAR_AWAY = 999  # metres, so that the early rounds pass in closing


def a_late_blow(bench: Bench, database: Database) -> Iterator[Row]:
    with bench.young(database) as site:
        table = Table(site)
        ordinary: list[float] = []
        picture = table.step().json
        while len(ordinary) < WARM_UP + bench.many(SAMPLES) or not _can_fight(picture):
            in_a_fight, reply = picture["fight"], table.step()
            picture = reply.json
            ordinary += [] if in_a_fight or picture["fight"] else [reply.seconds]
        blows = list(_blows(table, _late_in_a_fight(table), bench.many(SAMPLES)))
    blow, usual = median(blows), median(ordinary[WARM_UP:])
    name = f"A blow among {COMBATANTS} from round {ROUND} on, over a table action ({database.name})"
    yield Row(name, blow / usual, "×", Target("at most", 1.5), f"{ms(blow)} and {ms(usual)}")


def _can_fight(picture: dict[str, Any]) -> bool:
    return any(offer["type"] == "start_fight" for offer in picture["offers"])


def _late_in_a_fight(table: Table) -> Any:
    def act(kind: str, **fields: object) -> Any:
        return table.act({"type": kind, **fields}).json

    def place(fighters: list[dict[str, Any]], position: int) -> None:
        for fighter in fighters:
            act("set_figure", fighter=fighter["key"], figure="position", value=position)

    act("start_fight", creature="armed_zombie", count=FOES)
    allies = COMBATANTS - len(act("begin_fight")["fight"]["fighters"])
    picture = act("add_fighters", creature="sartarite_warband", count=allies, side="party")
    fighters = picture["fight"]["fighters"]
    place([each for each in fighters if each["side"] == "foe"], FAR_AWAY)
    for _ in range(ROUND - 1):
        act("begin_round", pace="all_play")
    place(fighters, 0)
    return act("begin_round", pace="blow_by_blow")


def _blows(table: Table, picture: Any, most: int) -> Iterator[float]:
    while picture["fight"] and most:
        offers = picture["offers"]
        strike = next((offer for offer in offers if offer["type"] == "strike"), None)
        reply = table.act((strike or offers[0])["action"])
        picture = reply.json
        if strike:
            most -= 1
            yield reply.seconds
