"""What people do from a sheet at any time, and the GM's call for a roll."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import structs

from campaign.rules.checks import Grade
from campaign.rules.dice import D100, MOST_DICE, Dice
from campaign.rules.sheets import CHARACTERISTICS
from ledger.rules.formulas import Formula
from ledger.rules.outings import CharacterId
from ledger.rules.spells import casting_chance
from sessions.rules.combat.harm import Heal, Wound
from sessions.rules.combat.spellcraft import most_points, pay, spell_of
from sessions.rules.combat.state import Deed, Plan
from sessions.rules.engine.actions import Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Limit, Offer
from sessions.rules.engine.records import Event, SkillKey, Term
from sessions.rules.engine.refusals import Malformed, Reason
from sessions.rules.engine.rolls import cast, roll
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw, characteristic_check, made_up, skill_check
from sessions.rules.engine.viewers import Role

LARGEST_MODIFIER = 200
LARGEST_MULTIPLE = 10
USUAL_MULTIPLE = 5
LARGEST_CHANGE = 999
_MODIFIERS = Between(-LARGEST_MODIFIER, LARGEST_MODIFIER, 0)
_PURPOSE = "own_check"


class Trial(StrEnum):
    """What on a sheet is rolled against."""

    SKILL = "skill"
    CHARACTERISTIC = "characteristic"
    ATTACK = "attack"
    PARRY = "parry"
    SPELL = "spell"


class FreelyRolled(Event, frozen=True):
    character: CharacterId | None
    purpose: Term
    dice: str
    faces: tuple[int, ...]
    total: int


class MagicPointsMarked(Event, frozen=True):
    character: CharacterId
    before: int
    value: int


@action
class TryCheck(Interlude):
    character: CharacterId
    trial: Term
    subject: Term
    multiple: int = USUAL_MULTIPLE
    adjustment: int = 0
    points: int = 1  # of a variable spell
    faces: Faces = ()

    def perform(self, table: Table) -> None:
        delver, trial = table.state.delver(self.character), Trial(self.trial)
        throw = throw_for(delver, trial, self.subject, self.multiple, self.adjustment)
        result, before = cast(table, throw, self.faces), delver.magic_points
        if trial is Trial.SPELL:
            pay_for_spell(delver, self.subject, self.points, result.grade)
        if delver.magic_points != before:
            table.announce(MagicPointsMarked(delver.id, before, delver.magic_points))


@action
class RollFreely(Interlude):
    """The GM's."""

    dice_count: int
    dice_sides: int
    in_secret: bool = False

    def perform(self, table: Table) -> None:
        rolled = _roll(table, str(Dice(self.dice_count, self.dice_sides)), None)
        table.record(rolled, Role.GM if self.in_secret else Role.PUBLIC)


@action
class RollOwnDice(Interlude):
    character: CharacterId
    formula: str

    def vet(self) -> None:
        _formula(self.formula)

    def perform(self, table: Table) -> None:
        table.announce(_roll(table, self.formula, self.character))


@action
class CallForRoll(Interlude):
    """In secret, the server rolls for everyone. It ticks no check, which would give it away."""

    skill: SkillKey
    adjustment: int = 0
    in_secret: bool = False

    def perform(self, table: Table) -> Procedure[None]:
        throws = [
            throw_for(delver, Trial.SKILL, self.skill, adjustment=self.adjustment)
            for delver in table.state.present
            if delver.able
        ]
        if self.in_secret:
            throws = [structs.replace(one, secret=True, earns_check=False) for one in throws]
        yield from roll(table, throws, at_once=self.in_secret)


@action
class MarkMagicPoints(Interlude):
    character: CharacterId
    amount: int  # negative spends

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        before, most = delver.magic_points, delver.characteristics.magic_points
        delver.magic_points = min(max(most, before), before + self.amount)
        table.announce(MagicPointsMarked(delver.id, before, delver.magic_points))


def _formula(text: str) -> Formula:
    try:
        return Formula.parse(text)
    except ValueError:
        raise Malformed(Reason.WRONG_TYPE, "formula") from None


def _roll(table: Table, text: str, character: CharacterId | None) -> FreelyRolled:
    formula = _formula(text)
    faces, total = formula.throw(table.luck.throw)
    return FreelyRolled(character, Term("free_dice"), formula.text, faces, total)


def pay_for_spell(caster: Delver, key: str, points: int, grade: Grade) -> None:
    """As in a fight. A spell is cast with no more points than they have left for it."""
    spell = spell_of(caster, key)
    points = min(points, most_points(caster, spell)) if spell.variable else spell.step
    pay(caster, spell, Plan(Deed.CAST, spell=key, points=points), grade)


def castable(caster: Delver) -> dict[str, int]:
    """The most points that they can put into each spell now."""
    return {s.key: most for s in caster.known_spells if (most := most_points(caster, s))}


def subjects(delver: Delver, trial: Trial) -> list[str]:
    explorer = delver.explorer
    match trial:
        case Trial.SKILL:
            return list(explorer.skills)
        case Trial.CHARACTERISTIC:
            return list(CHARACTERISTICS)
        case Trial.ATTACK:
            return [weapon.key for weapon in explorer.weapons]
        case Trial.PARRY:
            return [weapon.key for weapon in explorer.weapons if weapon.parry_skill]
        case Trial.SPELL:
            return [spell.key for spell in explorer.spells]


def throw_for(
    delver: Delver, trial: Trial, subject: str, multiple: int = USUAL_MULTIPLE, adjustment: int = 0
) -> Throw:
    throw = _unadjusted(delver, trial, subject, multiple)
    parts = (*throw.parts, ("adjustment", adjustment)) if adjustment else throw.parts
    return structs.replace(throw, parts=parts)


def _unadjusted(delver: Delver, trial: Trial, subject: str, multiple: int) -> Throw:
    if trial is Trial.SKILL:
        return skill_check(delver, _PURPOSE, subject)
    if trial is Trial.CHARACTERISTIC:
        return characteristic_check(delver, subject.lower(), subject, multiple)
    if trial is Trial.SPELL:
        divine = next(spell.divine for spell in delver.explorer.spells if spell.key == subject)
        chance = casting_chance(delver.characteristics, delver.load.combat, 0, divine=divine)
        parts = made_up(delver, ("own_casting", chance), fighting=True)
        return Throw("own_casting", D100, delver.id, parts)
    weapon = next(weapon for weapon in delver.explorer.weapons if weapon.key == subject)
    attacking = trial is Trial.ATTACK
    parts = made_up(delver, ("skill", weapon.attack if attacking else weapon.parry), fighting=True)
    skill = weapon.attack_skill if attacking else weapon.parry_skill
    return Throw(_PURPOSE, D100, delver.id, parts, skill, earns_check=True)


def sheet_offers(state: State) -> Iterator[Offer]:
    """These are legal at any time, but sheets make them: the table's picture leaves them out."""
    if state.stage not in (Stage.MARSH, Stage.SUSPENDED):
        return
    amounts = {"amount": Between(1, LARGEST_CHANGE, 1)}
    for delver in state.present:
        who = delver.id
        for trial in Trial:
            limits: dict[str, Limit] = {
                "trial": [trial],
                "subject": [*castable(delver)] if trial is Trial.SPELL else subjects(delver, trial),
                "points": Between(1, LARGEST_CHANGE, 1),
                "multiple": Between(1, LARGEST_MULTIPLE, USUAL_MULTIPLE),
                "adjustment": _MODIFIERS,
            }
            yield Offer(TryCheck, who, limits, throws=[Throw(_PURPOSE)])
        yield Offer(RollOwnDice, who)
        yield Offer(Wound, who, amounts)
        yield Offer(Heal, who, amounts | {"wound": amounts["amount"]})
        change = Between(-delver.magic_points, LARGEST_CHANGE, 0)
        yield Offer(MarkMagicPoints, who, {"amount": change})


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if state.stage in (Stage.MARSH, Stage.SUSPENDED):
        yield Offer(CallForRoll, Role.GM, {"skill": state.skills, "adjustment": _MODIFIERS})
        dice = {"dice_count": Between(1, MOST_DICE, 1), "dice_sides": Between(2, 100, 100)}
        yield Offer(RollFreely, Role.GM, dice)


RULES = Extension(any_time=[_offers])
