"""A diamond's event: bones before the turning, tears after it (§19-2, §19-5, §20)."""

from collections.abc import Iterator

from ledger.rules.outings import CharacterId
from sessions.rules.crawl.bones import Searching, search_for_bones
from sessions.rules.crawl.calls import requiem_check
from sessions.rules.crawl.cards import ACE, SPADES, Card, number
from sessions.rules.crawl.effects import Effect, effect_offers
from sessions.rules.crawl.fatigue import tire
from sessions.rules.crawl.gathering import gather_tears, take_tears
from sessions.rules.crawl.tear_shares import deflect_tears
from sessions.rules.crawl.verdicts import Verdict
from sessions.rules.engine.actions import CarryOn, action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.rolls import Rolling, gather_rolls
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Extension, Procedure, Table
from sessions.rules.engine.throws import Throw
from sessions.rules.engine.viewers import Role

KIN_REQUIEM = 5


class TearsRose(Event, frozen=True):
    points: int


class TearsPassed(Event, frozen=True):
    pass


class KinSensed(Event, frozen=True):
    character: CharacterId


class KinFound(Event, frozen=True):
    character: CharacterId
    amount: int


@action
class SnareOfGrudges(Effect):
    """怨嗟の罠."""

    def perform(self, table: Table) -> None:
        self.spend(table)
        raise _Snared(self)


class _Snared(Exception):
    def __init__(self, snare: SnareOfGrudges) -> None:
        self.snare = snare


class Enduring(Rolling):
    section, rulings = "19-5", (90, 91)

    adjustable = ("points",)

    points: int

    def offers(self, state: State) -> Iterator[Offer]:
        yield from super().offers(state)
        yield Offer(CarryOn, Role.PARTY)


def walk_among_the_dead(
    table: Table, card: Card, played_by: CharacterId | None
) -> Procedure[Verdict]:
    """§19-2, §19-5. Ruling 96: the ace is one bone, or 20 tears, of somebody's kin."""
    state, before, kin = table.state, table.state.bones, None
    if number(card) == ACE and state.present:
        lowest = min(state.present, key=lambda delver: delver.requiem)
        kin = lowest if played_by is None else state.delver(played_by)
        table.announce(KinSensed(kin.id))
    verdict = Verdict.CLEARED
    if state.turned:
        yield from weep(table, number(card))
    else:
        try:
            if not (yield from search_for_bones(table, card, 1 if kin else number(card))):
                verdict = Verdict.STAYS
        except _Snared as snared:
            yield from weep(table, number(snared.snare.card), snared.snare.character)
    if kin and state.bones > before:
        kin.requiem += KIN_REQUIEM
        table.announce(KinFound(kin.id, KIN_REQUIEM))
    return verdict


def weep(table: Table, points: int, first: CharacterId | None = None) -> Procedure[None]:
    """§19-5, rulings 90 to 92: what nobody gathers seeps into the party as call."""
    state = table.state
    table.announce(TearsRose(points))
    for delver in state.present:
        if delver.guarded:  # ruling 127: the cause would teach the others the secret
            tire(table, [delver], 1, "tears", told=delver.id)
    if not (left := (yield from gather_tears(table, points, first))):
        return
    spared = not state.house_rules.leader_takes_tears
    bearers = [delver for delver in state.present if not (spared and delver.explorer.leader)]
    checks: dict[int, Throw] = {m.id: requiem_check(m, "tears") for m in bearers if m.able}
    burdens = [delver.burden for delver in bearers]
    prompt = Enduring(Term("tears"), checks, left)
    results = yield from gather_rolls(table, prompt)
    levels = [results[m.id].grade.level if m.id in results else 0 for m in bearers]
    shares = deflect_tears(prompt.points, burdens, levels)
    for delver, share in zip(bearers, shares, strict=True):
        take_tears(table, delver, share)
    if not any(shares):
        table.announce(TearsPassed())


def _snares(state: State, prompt: Searching) -> Iterator[Offer]:
    return effect_offers(state, SnareOfGrudges, SPADES)


RULES = Extension(beside=[(Searching, _snares)])
