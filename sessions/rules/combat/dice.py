"""A fighter's rolls: made by the server, unless their owner is using real dice."""

from collections.abc import Sequence

from campaign.rules.checks import Grade, resistance
from campaign.rules.dice import D100, Dice
from sessions.rules.combat.fighters import Fighter
from sessions.rules.engine.records import Term
from sessions.rules.engine.rolls import Result, Rolling, cast, gather_rolls
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import Part, Throw
from sessions.rules.engine.viewers import Audience, Role


class Throwing(Rolling):
    """A foe's dice and chances are secret, so only the offers tell what is to be rolled."""

    withheld = ("waiting",)


def owner(fighter: Fighter) -> Audience:
    return fighter.player or Role.GM


def told(*fighters: Fighter) -> Audience:
    """Who may hear a number that these fighters have a part in."""
    return Role.GM if any(fighter.secret for fighter in fighters) else Role.PUBLIC


def dice_of(fighter: Fighter, purpose: str, dice: Dice) -> Throw:
    return Throw(purpose, dice, fighter.player, secret=fighter.secret, fighter=fighter.key)


def check_of(
    fighter: Fighter, purpose: str, parts: Sequence[Part], skill: str = "", basis: str = ""
) -> Throw:
    skilled = skill if skill and fighter.player else None
    secret, who, key = fighter.secret, fighter.player, fighter.key
    return Throw(
        purpose, D100, who, tuple(parts), skilled, True, secret=secret, basis=basis, fighter=key
    )


def times_check(fighter: Fighter, purpose: str, characteristic: str, times: int) -> Throw:
    chance = getattr(fighter.characteristics, characteristic) * times
    parts = tired(fighter, [("characteristic", chance)])
    return check_of(fighter, purpose, parts, basis=f"{characteristic}×{times}")


def contest(fighter: Fighter, other: Fighter, purpose: str, active: int, passive: int) -> Throw:
    """The chance would give a foe's number away, so against one the GM rolls in secret."""
    parts = tuple(tired(fighter, [("resistance", resistance(active, passive))]))
    secret = fighter.secret or other.secret
    who = None if secret else fighter.player
    return Throw(purpose, D100, who, parts, secret=secret, fighter=fighter.key)


def tired(fighter: Fighter, parts: list[Part]) -> list[Part]:
    """RQ3: each fatigue point below 0 takes 1% off every check."""
    if (left := fighter.felt_stamina) < 0:
        parts.append(("fatigue", left))
    return parts


def throw(table: Table, throws: Sequence[Throw]) -> Procedure[list[Result]]:
    fight = table.state.melee
    if not fight or not (fight.real_dice or fight.typing):
        return [cast(table, each) for each in throws]
    asked = {
        place: each
        for place, each in enumerate(throws)
        if fight.real_dice or (each.character or Role.GM) in fight.typing
    }
    typed = yield from gather_rolls(table, Throwing(Term(throws[0].purpose), asked))
    return [typed.get(place) or cast(table, each) for place, each in enumerate(throws)]


def throw_one(table: Table, one: Throw, faces: Sequence[int] = ()) -> Procedure[Result]:
    """`faces` were typed into the action that carried the roll."""
    if not faces:
        return (yield from throw(table, (one,)))[0]
    if fight := table.state.melee:
        fight.typing.append(one.character or Role.GM)
    return cast(table, one, faces)


def attempt(table: Table, check: Throw, faces: Sequence[int] = ()) -> Procedure[Grade]:
    return (yield from throw_one(table, check, faces)).grade


def total(table: Table, fighter: Fighter, purpose: str, dice: Dice) -> Procedure[int]:
    if not dice.count:
        return dice.bonus
    return (yield from throw_one(table, dice_of(fighter, purpose, dice))).total
