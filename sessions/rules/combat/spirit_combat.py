"""One round of spirit combat, with a tear spirit or with a ghost."""

from collections.abc import Sequence

from campaign.rules.checks import resistance
from campaign.rules.dice import D3, D100
from ledger.rules.outings import CharacterId
from ledger.rules.spells import EffectKind
from sessions.rules.combat.dice import throw, tired
from sessions.rules.combat.fighters import Fighter
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import cast, roll
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import Throw

TOO_EASY_TO_LEARN_FROM = 95


class Possessed(Event, frozen=True):
    character: CharacterId


def attacks(fighter: Fighter, spirit: int, *, secret: bool = False) -> tuple[Throw, Throw]:
    """RQ3: each side's magic points against the other's. A screen adds to the defence only."""
    own = tuple(tired(fighter, [("resistance", resistance(fighter.magic_points, spirit))]))
    theirs = (("resistance", resistance(spirit, _defence(fighter))),)
    return (
        Throw("spirit_combat", D100, None if secret else fighter.player, own, secret=secret),
        Throw("spirit_attack", parts=theirs, secret=secret),
    )


def is_losing(fighter: Fighter, spirit: int) -> bool:
    """§10: the spirit's chance has reached 50%."""
    return spirit >= _defence(fighter)


def clash(
    table: Table, fighter: Fighter, spirit: int, typed: Sequence[int] = (), *, secret: bool = False
) -> Procedure[int]:
    """Drains the fighter, and gives the magic points that the spirit loses."""
    checks, faces, in_melee = (
        attacks(fighter, spirit, secret=secret),
        iter(typed),
        table.state.melee,
    )
    if in_melee:
        results = yield from throw(table, checks)
    else:
        results = [cast(table, check, faces) for check in checks]
    hits, is_hit = (result.grade.succeeded for result in results)
    drains = [Throw("drain", D3, fighter.player)] * hits + [Throw("drain", D3)] * is_hit
    if in_melee and drains:
        results = yield from throw(table, drains)
    else:
        results = yield from roll(table, drains, at_once=not typed)
    if is_hit:
        fighter.magic_points = max(0, fighter.magic_points - results[-1].total)
    if hits:
        learn_from(table, fighter, checks[0])
    return min(spirit, results[0].total) if hits else 0


def learn_from(table: Table, fighter: Fighter, overcome: Throw) -> None:
    """RQ3: overcoming magic points at a chance under 95% earns a POW check."""
    if fighter.player and (overcome.chance or 0) < TOO_EASY_TO_LEARN_FROM:
        table.state.delver(fighter.player).pow_check = True


def _defence(fighter: Fighter) -> int:
    return fighter.magic_points + fighter.magic(EffectKind.SPIRIT_DEFENCE)
