"""Encounters: what a spade brings, and whether the party stands or retreats (§19-1, §20)."""

from collections.abc import Iterator
from contextlib import suppress

from campaign.rules.dice import D6, Dice
from ledger.rules.outings import CharacterId
from sessions.rules.combat.bestiary import MOST_FOES, UNNAMED_FOE, creature_at, creature_keys
from sessions.rules.combat.melee import fight
from sessions.rules.combat.muster import Opening
from sessions.rules.combat.state import Side
from sessions.rules.crawl.approach import approach
from sessions.rules.crawl.cards import ACE, Card, number
from sessions.rules.crawl.encounter_tables import Ranks, rank_encounter, watched
from sessions.rules.crawl.treasure import win_treasure
from sessions.rules.crawl.verdicts import Verdict
from sessions.rules.engine.actions import Action, action
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import CreatureKey, Event, SkillKey, Term
from sessions.rules.engine.rolls import roll, roll_one
from sessions.rules.engine.state import Foe, MapCard, State
from sessions.rules.engine.table import Procedure, Prompt, Skipped, Table
from sessions.rules.engine.throws import Throw, skill_check
from sessions.rules.engine.viewers import Role

UNNOTICED, FAR_OFF, AMBUSHED = 1, 2, 6  # ranks of the situation table
SITUATIONS = ("unnoticed", "far_off", "three_rounds", "two_rounds", "one_round", "ambushed")
_ROUNDS_TO_CONTACT = (0, 5, 3, 2, 1, 0)  # a minute is five rounds
_SURPRISED = {UNNOTICED: Side.FOE, AMBUSHED: Side.PARTY}
_GAZE_SITUATION = 3
_TABLES = [Throw(purpose, D6) for purpose in ("situation", "foe_rank", "creature")]


class WardedOff(Event, frozen=True):
    card: Card


class Encountered(Event, frozen=True):
    creature: CreatureKey
    count: int
    situation: Term


class CaughtAsleep(Event, frozen=True):
    characters: tuple[CharacterId, ...]


class Retreated(Event, frozen=True):
    creature: CreatureKey


@action
class Engage(Action):
    pass


@action
class Retreat(Action):
    pass


@action
class RollToRetreat(Action):
    """Ruling 61: the GM names the roll."""

    character: CharacterId
    skill: SkillKey


@action
class ChangeFoe(Action):
    creature: CreatureKey
    count: int
    situation: Term
    treasure_cap: int


class Confronting(Prompt):
    section, rulings = "19-1", (57, 58, 59, 60, 61, 62)

    creature: CreatureKey
    count: int
    situation: Term
    treasure_cap: int

    def offers(self, state: State) -> Iterator[Offer]:
        rank = _rank(self.situation)
        yield Offer(Engage, Role.PARTY if rank == UNNOTICED else Role.GM)
        if state.way_back and rank <= FAR_OFF:
            # At rank 2 the GM may also have had the roll made at the table.
            yield Offer(Retreat, Role.PARTY if rank == UNNOTICED else Role.GM)
            if rank == FAR_OFF and (able := [delver.id for delver in state.able]):
                skills = list(dict.fromkeys(["sneak", *state.skills]))
                yield Offer(RollToRetreat, Role.GM, {"character": able, "skill": skills})
        creatures = [self.creature, *creature_keys(state.bestiary), UNNAMED_FOE]
        yield Offer(
            ChangeFoe,
            Role.GM,
            {
                "creature": list(dict.fromkeys(creatures)),
                "count": Between(1, MOST_FOES, self.count),
                "situation": list(dict.fromkeys([self.situation, *SITUATIONS])),
                "treasure_cap": Between(0, ACE, self.treasure_cap),
            },
        )


def encounter(table: Table, laid: MapCard) -> Procedure[Verdict]:
    """§19-1. Ruling 61: a spade that is not beaten keeps its monsters."""
    state = table.state
    if number(laid.card) <= state.help.defence:
        table.announce(WardedOff(laid.card))
        return Verdict.CLEARED
    yield from approach(table, laid.card)
    foe, rank = yield from _muster(table, laid)
    watch = [skill_check(m, "watch", "scan") for m in state.able if m.id in state.watchers]
    rank = watched(rank, [result.grade for result in (yield from roll(table, watch))])
    prompt = Confronting(foe.creature, foe.count, Term(SITUATIONS[rank - 1]), foe.treasure_cap)
    if not (yield from _stand(table, foe, prompt)):
        table.announce(Retreated(foe.creature))
        return Verdict.DRIVEN_BACK
    if asleep := tuple(delver.id for delver in state.present if delver.id in state.sleepers):
        table.announce(CaughtAsleep(asleep))
    state.sleepers = []
    rank = _rank(prompt.situation)
    opening = Opening(_ROUNDS_TO_CONTACT[rank - 1], _SURPRISED.get(rank), asleep)
    if not (yield from fight(table, foe.creature, foe.count, opening)):
        return Verdict.DRIVEN_BACK
    with suppress(Skipped):  # the foe is beaten, whatever becomes of its treasure
        yield from win_treasure(table, foe.treasure_cap)
    return Verdict.CLEARED


def _rank(situation: str) -> int:
    return SITUATIONS.index(situation) + 1


def _muster(table: Table, laid: MapCard) -> Procedure[tuple[Foe, int]]:
    """The foe, and the situation's rank. Ruling 52: death's gaze is the GM's to choose."""
    if number(laid.card) == ACE:
        laid.foe = laid.foe or Foe(UNNAMED_FOE, 1, ACE)
        return laid.foe, _GAZE_SITUATION
    if foe := laid.foe:
        face = (yield from roll_one(table, _TABLES[0])).total
        ranks = Ranks(rank_encounter(laid.card, face, 1).situation, foe.target, foe.column)
        creature = foe.creature
    else:
        situation, target, kind = (result.total for result in (yield from roll(table, _TABLES)))
        ranks = rank_encounter(laid.card, situation, target)
        creature = CreatureKey(creature_at(table.state.bestiary, ranks.target, kind).key)
    ranks = ranks.thinned(laid.thinned)
    if not foe or ranks.column != foe.column:
        count = ranks.count
        if isinstance(count, Dice):
            count = (yield from roll_one(table, Throw("foe_count", count))).total
        foe = Foe(creature, count, ranks.treasure_cap, ranks.target, ranks.column)
    laid.foe, laid.thinned = foe, 0
    return foe, ranks.situation


def _stand(table: Table, foe: Foe, prompt: Confronting) -> Procedure[bool]:
    """Whether it comes to blows."""
    while True:
        table.announce(Encountered(foe.creature, foe.count, prompt.situation))
        answer = yield from table.ask(prompt)
        if isinstance(answer, RollToRetreat):
            check = skill_check(table.state.delver(answer.character), "retreat", answer.skill)
            return not (yield from roll_one(table, check)).grade.succeeded
        if not isinstance(answer, ChangeFoe):
            return isinstance(answer, Engage)
        foe.creature = prompt.creature = answer.creature
        foe.count = prompt.count = answer.count
        foe.treasure_cap = prompt.treasure_cap = answer.treasure_cap
        prompt.situation = answer.situation
