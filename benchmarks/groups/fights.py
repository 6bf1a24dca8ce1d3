"""A blow in a large fight that has gone on for long."""

from collections.abc import Iterator
from statistics import median

from benchmarks.bench import Bench
from benchmarks.databases import Database
from benchmarks.groups.followers import byte_rows
from benchmarks.onlookers import Onlookers
from benchmarks.playing import Table
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import in_turn
from benchmarks.visitor import Reply
from sessions.rules.engine.records import Data

FOES, ALLIES, ROUND = 20, 3, 20  # with the five characters, 28 combatants
WARM_UP, BLOWS = 50, 24
TITLE = f"blow among {FOES + ALLIES + 5} in round {ROUND}"


class Melee:
    """Everyone only defends until the round that is measured, so that all are standing in it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.act({"type": "depart"})
        self.act({"type": "start_fight", "creature": "zombie", "count": FOES})
        self.act({"type": "begin_fight"})
        self.act({"type": "add_fighters", "creature": "bandit", "count": ALLIES, "side": "party"})
        self.for_everyone("choose_guard", guard="best_defence")
        self.for_everyone("declare_deed", deed="defend")
        self.act({"type": "begin_round", "pace": "blow_by_blow"})
        while self.picture["fight"]["round"] < ROUND:
            self.act(self.picture["offers"][0]["action"])
        self.for_everyone("declare_attack")

    def act(self, action: Data) -> Reply:
        reply = self.table.act(action)
        self.picture = reply.json
        return reply

    def for_everyone(self, kind: str, **chosen: str) -> None:
        for offer in [one for one in self.picture["offers"] if one["type"] == kind]:
            fields = {field["name"]: field for field in offer["fields"]}
            targets = fields["target"]["choices"] if "target" in fields else []
            for place, fighter in enumerate(fields["fighter"]["choices"]):
                aim = {"target": targets[place % len(targets)]} if targets else {}
                self.act(offer["action"] | chosen | aim | {"fighter": fighter})

    def next_blow(self) -> Data:
        """Takes whatever other steps come first."""
        while not (strikes := [one for one in self.picture["offers"] if one["type"] == "strike"]):
            self.act(self.picture["offers"][0]["action"])
        return dict(strikes[0]["action"])


def time_a_blow(bench: Bench, database: Database) -> Iterator[Row]:
    with bench.young(database) as site, bench.young(database) as other:
        melee, table = Melee(Table(site)), Table(other)
        in_turn([lambda: table.step().seconds], bench.many(WARM_UP))
        blows, actions = in_turn(
            [lambda: melee.act(melee.next_blow()).seconds, lambda: table.step().seconds],
            bench.many(BLOWS),
        )
    name = f"A {TITLE}, over a table action ({database.name})"
    note = f"{ms(median(blows))} and {ms(median(actions))}"
    yield Row(name, median(blows) / median(actions), "×", Target("at most", 1.5), note)


def bytes_a_blow(bench: Bench, database: Database) -> Iterator[Row]:
    """In Japanese."""
    with bench.young(database) as site:
        melee, steps = Melee(table := Table(site)), []
        six = Onlookers(table)
        for _ in range(bench.many(BLOWS)):
            blow = melee.next_blow()
            six.catch_up()
            before = [socket.bytes_heard for socket in six.sockets]
            melee.act(blow)
            six.catch_up()
            steps.append([s.bytes_heard - n for s, n in zip(six.sockets, before, strict=True)])
    yield from byte_rows(f"a {TITLE}", steps)
