"""Recording a fight that the table played on paper."""

from collections.abc import Iterator

from campaign.rules.sheets import Location
from ledger.rules.outings import CharacterId
from sessions.rules.combat.bestiary import MOST_FOES
from sessions.rules.combat.corrections import set_damage
from sessions.rules.combat.injuries import count_kills
from sessions.rules.crawl.contagion import spread
from sessions.rules.crawl.experience import WITHOUT_CHECK_BOX, MarkChecks
from sessions.rules.engine.actions import action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Limit, Offer, Several
from sessions.rules.engine.records import Event, SkillKey
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Interlude, Procedure, Table
from sessions.rules.engine.viewers import Role

MOST_POINTS = 999


class ResultsRecorded(Event, frozen=True):
    character: CharacterId
    hit_points: int
    magic_points: int


@action
class CountKills(Interlude):
    character: CharacterId
    undead: int
    heads: int

    def perform(self, table: Table) -> None:
        count_kills(table, self.character, self.undead, self.heads)


@action
class StrikeFirst(Interlude):
    """§10: the first blow of an ambush shakes its victim."""

    character: CharacterId
    nearest: CharacterId | None = None

    def perform(self, table: Table) -> Procedure[None]:
        setattr(table.asking, "ambushed", False)  # noqa: B010 (either prompt that offers it)
        return spread(table, table.state.delver(self.character), self.nearest)


@action
class RecordResults(Interlude):
    """One character's row of the grid: the damage and the magic points as they now stand."""

    character: CharacterId
    head: int
    chest: int
    abdomen: int
    right_arm: int
    left_arm: int
    right_leg: int
    left_leg: int
    general_damage: int
    magic_points: int
    skills: tuple[SkillKey, ...] = ()
    pow_check: bool = False
    undead: int = 0
    heads: int = 0

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        for location in Location:
            set_damage(delver, location.value, getattr(self, location))
        delver.general_damage, delver.magic_points = self.general_damage, self.magic_points
        table.announce(ResultsRecorded(delver.id, delver.hit_points, delver.magic_points))
        if self.skills or self.pow_check:
            MarkChecks(delver.id, self.skills, self.pow_check).perform(table)
        if self.undead or self.heads:
            count_kills(table, delver.id, self.undead, self.heads)


def first_blow_offers(state: State) -> Iterator[Offer]:
    if present := [delver.id for delver in state.present]:
        yield Offer(StrikeFirst, Role.GM, {"character": present, "nearest": present})


def paper_offers(state: State) -> Iterator[Offer]:
    if present := [delver.id for delver in state.present]:
        kills = Between(0, MOST_FOES, 1)
        yield Offer(CountKills, Role.GM, {"character": present, "undead": kills, "heads": kills})
    for delver in state.present:
        yield Offer(RecordResults, delver.id, _row(delver))


def _row(delver: Delver) -> dict[str, Limit]:
    now = {location.value: delver.wounds.get(location, 0) for location in Location}
    now |= {"general_damage": delver.general_damage, "magic_points": delver.magic_points}
    row: dict[str, Limit] = {name: Between(0, max(MOST_POINTS, n), n) for name, n in now.items()}
    arms = (skill for w in delver.weapons for skill in (w.attack_skill, w.parry_skill) if skill)
    skills = dict.fromkeys([*arms, "dodge", "first_aid"])
    ticked = [s for s in skills if s in delver.explorer.skills and s not in WITHOUT_CHECK_BOX]
    kills = Between(0, MOST_FOES, 0)
    return row | {"skills": Several(ticked), "undead": kills, "heads": kills}
