"""Leaving the marsh, and what each character takes home (§21)."""

from collections.abc import Iterator
from typing import NoReturn

from campaign.rules.sheets import Location
from campaign.rules.skill_sets import POW_TIMES_THREE
from ledger.rules.outings import Haul, Outcome
from sessions.rules.crawl import piles
from sessions.rules.crawl.gear import gear_gone
from sessions.rules.crawl.moves import shake_off_ghosts
from sessions.rules.engine.actions import Action, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Halted, Interlude, Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role


class CameHome(Event, frozen=True):
    cycle: int


class Settled(Event, frozen=True):
    pass


@action
class EndExpedition(Interlude):
    def perform(self, table: Table) -> None:
        come_home(table)


@action
class Settle(Action):
    posts = True


class Settling(Prompt):
    section, rulings = "21", (99, 100, 101, 102, 103, 104, 105)

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(Settle, Role.GM)


def come_home(table: Table) -> NoReturn:
    shake_off_ghosts(table)
    table.announce(CameHome(table.state.cycle))
    halt(table.state, Stage.HOMECOMING)


def halt(state: State, stage: Stage) -> NoReturn:
    """Ends the cycle wherever it has got to."""
    piles.discard_aside(state)
    state.stage = stage
    raise Halted


def settle(table: Table) -> Procedure[None]:
    """§21, §22: the books do the arithmetic from the `outcome`."""
    yield from table.ask(Settling())
    table.state.stage = Stage.SETTLED
    table.announce(Settled())


def outcome(state: State) -> Outcome:
    gone = gear_gone(state)
    carried = [treasure for delver in state.delvers for treasure in delver.treasures]
    return Outcome(
        hauls=tuple(_haul(state, delver, gone[delver.id]) for delver in state.delvers),
        squares=len(set(state.trail)),
        relic_recovered=state.relic.recovered,
        treasures=(*carried, *state.treasures),
        resonator=state.resonator,
        target_skill=state.target_skill or None,
    )


def _haul(state: State, delver: Delver, gone: dict[str, int]) -> Haul:
    squares, items = state.squares_walked(delver), {weapon.item for weapon in delver.weapons}
    return Haul(
        character=delver.id,
        hand=tuple(delver.hand),
        call_change=delver.call - delver.explorer.call,
        requiem_change=delver.requiem - delver.explorer.requiem,
        pow_change=delver.pow_change,
        money_change=delver.money - delver.explorer.money,
        bones=delver.bones,
        heads=delver.heads,
        undead_slain=delver.undead_slain,
        call_shots=delver.call_shots,
        checks=frozenset(delver.checks),
        set_checks={
            each.value: tuple(skill for skill in delver.fives[each] if skill != POW_TIMES_THREE)
            for each in delver.set_checks
        },
        pow_check=delver.pow_check,
        gear_gone=gone,
        wounds={Location(at): damage for at, damage in delver.wounds.items()},
        separate_wounds={Location(at): _separate(delver, at) for at in delver.wounds},
        magic_points_spent=max(0, delver.characteristics.magic_points - delver.magic_points),
        spell_uses=dict(delver.spell_uses),
        weapon_wear={thing: lost for thing, lost in delver.wear.items() if thing in items and lost},
        general_damage=delver.general_damage,
        dead=delver.dead,
        squares=None if squares == len(set(state.trail)) else squares,
    )


def _separate(delver: Delver, location: str) -> tuple[int, ...]:
    """What First Aid has left of the wounds that it was tried on goes home as one."""
    untreated = delver.untreated.get(location, [])
    return tuple(filter(None, (*untreated, delver.wounds[location] - sum(untreated))))
