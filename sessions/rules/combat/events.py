"""What is told of a fight. A public event holds no number of a foe's."""

from enum import StrEnum

from sessions.rules.combat.fighters import Fighter, Soundness
from sessions.rules.combat.state import Deed, Side
from sessions.rules.engine.records import CreatureKey, Event, FighterKey, SpellKey, Term, WeaponKey
from sessions.rules.engine.table import Table


class Happening(StrEnum):
    FALLS = "falls"
    COLLAPSES = "collapses"
    PERISHES = "perishes"
    BLEEDS = "bleeds"
    STOPS_BLEEDING = "stops_bleeding"
    RALLIES = "rallies"
    IS_HURT = "is_hurt"
    IS_HEALED = "is_healed"
    IS_STILL_IMPALED = "is_still_impaled"
    IS_POISONED = "is_poisoned"
    IS_PARALYSED = "is_paralysed"
    SHAKES_IT_OFF = "shakes_it_off"
    IS_HELD = "is_held"
    BREAKS_FREE = "breaks_free"
    STAYS_HELD = "stays_held"
    IS_STUNG = "is_stung"
    IS_DEMORALIZED = "is_demoralized"
    IS_WORN_DOWN = "is_worn_down"
    HOWLS = "howls"
    CLOSES_IN = "closes_in"
    DISENGAGES = "disengages"
    RUNS_AWAY = "runs_away"
    HOLDS_BACK = "holds_back"
    KEEPS_CASTING = "keeps_casting"
    LOSES_THE_SPELL = "loses_the_spell"
    IS_CORRECTED = "is_corrected"


class WeaponFate(StrEnum):
    STICKS = "sticks"
    COMES_FREE = "comes_free"
    IS_RECOVERED = "is_recovered"
    BREAKS = "breaks"
    IS_REPAIRED = "is_repaired"


class FightersJoined(Event, frozen=True):
    creature: CreatureKey
    count: int
    side: Side


class RoundBegan(Event, frozen=True):
    round: int


class DeedDeclared(Event, frozen=True):
    fighter: FighterKey
    deed: Deed


class AttackMissed(Event, frozen=True):
    fighter: FighterKey
    target: FighterKey
    weapon: WeaponKey


class AttackDeclared(AttackMissed, frozen=True):
    pass


class AttackParried(AttackMissed, frozen=True):
    pass


class AttackDodged(AttackMissed, frozen=True):
    pass


class AttackGlanced(AttackMissed, frozen=True):
    pass


class AttackHit(AttackMissed, frozen=True):
    grade: Term
    location: Term


class AttackWounded(AttackHit, frozen=True):
    """A hit on someone whose numbers are no secret."""

    amount: int


class DamageReckoned(Event, frozen=True):
    damage: int
    absorbed: int
    armour: int
    wound: int


class LocationLost(Event, frozen=True):
    fighter: FighterKey
    location: Term
    soundness: Soundness


class FighterHurt(Event, frozen=True):
    fighter: FighterKey
    amount: int


class FighterWounded(FighterHurt, frozen=True):
    location: Term


class FighterHealed(FighterHurt, frozen=True):
    pass


class FighterDrained(FighterHurt, frozen=True):
    pass


class KnockedBack(Event, frozen=True):
    fighter: FighterKey


class Befell(Event, frozen=True):
    fighter: FighterKey
    happening: Happening


class WeaponFared(Event, frozen=True):
    fighter: FighterKey
    weapon: WeaponKey
    fate: WeaponFate


class SpellEnded(Event, frozen=True):
    spell: SpellKey
    target: FighterKey


class SpellCast(SpellEnded, frozen=True):
    fighter: FighterKey


class SpellDeclared(SpellCast, frozen=True):
    pass


class SpellFailed(SpellCast, frozen=True):
    pass


class SpellResisted(SpellEnded, frozen=True):
    pass


class SpellStopped(SpellEnded, frozen=True):
    pass


class AidGiven(Event, frozen=True):
    fighter: FighterKey
    target: FighterKey
    grade: Term


# The rolls and sums that lead up to a line of the story, which a page may fold under it.
ARITHMETIC = frozenset({"checked", "rolled", DamageReckoned.code})


def befall(table: Table, fighter: Fighter, happening: Happening) -> None:
    table.announce(Befell(fighter.key, happening))


def tell_amount(table: Table, fighter: Fighter, event: Event, vaguely: Happening) -> None:
    """The players hear how much only if the fighter's numbers are no secret."""
    if fighter.secret:
        table.record(event)
        befall(table, fighter, vaguely)
    else:
        table.announce(event)
