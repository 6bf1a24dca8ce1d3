"""Rolling from a sheet. At the table a roll is a step of the game; elsewhere it is not logged."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.chance import server_dice
from campaign.errors import Invalid, Refused
from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from campaign.rules.checks import grade
from campaign.rules.dice import D100
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.books.posting import gain, post
from ledger.books.units import MAGIC_SPENT
from ledger.books.vocabulary import Cause
from ledger.outings.tolls import Toll
from ledger.rules.formulas import Formula
from sessions.rules.crawl import own_rolls
from sessions.rules.crawl.own_rolls import Trial
from sessions.services.play import act
from yobigoe.sheet.live import LiveSheet, live_sheet

CAST = Cause("cast_from_sheet", _("Cast from the sheet"))
PART_IS_OVER = _("This character's part in the marsh is over. The GM settles the rest.")


@dataclass(frozen=True)
class RollCheck:
    kind: Trial = ask(_("Kind of roll"), Trial.SKILL)
    subject: str = ask(_("What is rolled"), help_text=_("A skill's name, or any key."))
    times: int = ask(
        _("Times"), own_rolls.USUAL_MULTIPLE, min_value=1, max_value=own_rolls.LARGEST_MULTIPLE
    )
    modifier: int = ask(
        _("Modifier (%)"),
        0,
        min_value=-own_rolls.LARGEST_MODIFIER,
        max_value=own_rolls.LARGEST_MODIFIER,
    )
    roll: int | None = ask(_("Your own D100"), None, min_value=1, max_value=100)
    points: int = ask(_("Points of the spell"), 1, min_value=1, max_value=own_rolls.LARGEST_CHANGE)


@dataclass(frozen=True)
class CheckResult:
    chance: int
    roll: int
    result: str  # critical, special, success, failure or fumble
    logged: bool  # at the table, where a success also ticks its check


@service(owner_or_gm)
def roll_check(actor: Member, character: Character, action: RollCheck) -> CheckResult:
    """Rolls a skill, a characteristic, a weapon or a spell, with the server's dice or one's own.

    A spell costs what it would in a fight.
    """
    live = live_sheet(character)
    subject = subject_named(live, action.kind, action.subject)
    throw = own_rolls.throw_for(live.delver, action.kind, subject, action.times, action.modifier)
    chance, casting = throw.chance or 0, action.kind is Trial.SPELL
    if casting:
        _check_the_means(live, subject, action.points)
    if live.at_the_table:
        step: dict[str, Any] = {
            "trial": action.kind.value,
            "subject": subject,
            "multiple": action.times,
            "points": action.points,
        }
        step |= {"adjustment": action.modifier, "faces": [action.roll] if action.roll else []}
        roll = take_step(actor, live, "try_check", step)["roll"]
    else:
        roll = action.roll or D100.throw(server_dice())[0]
        if casting:
            own_rolls.pay_for_spell(live.delver, subject, action.points, grade(chance, roll))
            _post_the_cost(actor, live)
    return CheckResult(chance, roll, grade(chance, roll).name.lower(), live.at_the_table)


def _check_the_means(live: LiveSheet, spell: str, points: int) -> None:
    if live.expedition and not live.at_the_table:
        raise Refused(PART_IS_OVER)
    if points > own_rolls.castable(live.delver).get(spell, 0):
        raise Refused(_("This spell cannot be cast with that many points now."), "points")


def _post_the_cost(actor: Member, live: LiveSheet) -> None:
    caster, sheet = live.delver, live.sheet
    spent = caster.characteristics.magic_points - caster.magic_points
    toll = Toll(max(spent, sheet.balances[MAGIC_SPENT]), caster.spell_uses, {}, {})
    if moves := [gain(live.character, unit, by) for unit, by in toll.changes(sheet) if by]:
        post(actor, CAST, moves)


def subject_named(live: LiveSheet, kind: Trial, name: str) -> str:
    key = Index(live.sheet.catalogue).find(name, "subject").key if kind is Trial.SKILL else name
    if key not in own_rolls.subjects(live.delver, kind):
        raise Invalid(_("This sheet has nothing of that name to roll."), "subject")
    return key


@dataclass(frozen=True)
class RollDice:
    dice: str = ask(_("Dice"), max_length=40)


@dataclass(frozen=True)
class DiceResult:
    dice: str
    faces: list[int]
    total: int
    logged: bool


@service(owner_or_gm)
def roll_dice(actor: Member, character: Character, action: RollDice) -> DiceResult:
    """Rolls any dice, such as a weapon's damage."""
    try:
        formula = Formula.parse(action.dice)
    except ValueError as error:
        raise Invalid(_("Write dice such as 1D8+1."), "dice") from error
    live = live_sheet(character)
    if live.at_the_table:
        rolled = take_step(actor, live, "roll_own_dice", {"formula": formula.text})
        return DiceResult(formula.text, rolled["faces"], rolled["total"], logged=True)
    faces, total = formula.throw(lambda dice: dice.throw(server_dice()))
    return DiceResult(formula.text, list(faces), total, logged=False)


def take_step(actor: Member, live: LiveSheet, kind: str, fields: dict[str, Any]) -> Any:
    """Gives the data of the first event that the step caused."""
    assert live.expedition
    position = act(actor, live.expedition, {"type": kind, "character": live.delver.id, **fields})
    return position.cycle.last.events[0]["data"]
