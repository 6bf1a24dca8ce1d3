"""Makes one character's sheet agree with what a file gives, and says what changed."""

from dataclasses import dataclass, fields
from typing import Any

from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.interfaces.serializers import read_action
from campaign.models import Character, Member
from campaign.rules.sheets import CHARACTERISTICS, SocialClass
from campaign.services.profiles import Profile, edit_profile
from ledger.books import units
from ledger.books.posting import gain, post
from ledger.sheets.services import (
    CORRECTION,
    CorrectSheet,
    NewCharacter,
    correct_sheet,
    create_character,
)
from ledger.sheets.sheet import Sheet, sheet_of
from yobigoe.files.columns import BALANCES, values_of, written

_PROFILE = [one.name for one in fields(Profile)]


@dataclass(frozen=True)
class Difference:
    heading: str
    before: str | int | None  # None for a new character
    after: str | int


@dataclass(frozen=True)
class Imported:
    character: Character
    is_new: bool
    differences: list[Difference]


def enter(actor: Member, given: dict[str, Any], sheet: Sheet | None) -> Imported:
    held, before = (values_of(sheet), written(sheet, secrets=True)) if sheet else ({}, {})
    wanted = held | _implied(given, held) | given
    # A skill that the file gives must keep its total when a modifier moves beneath it.
    rescored = any(wanted[name] != held.get(name) for name in CHARACTERISTICS)
    action = read_action(
        NewCharacter,
        {key: wanted[key] for key in [*_PROFILE, *BALANCES] if key in wanted}
        | {
            "characteristics": {name: wanted[name] for name in CHARACTERISTICS},
            "skills": {
                key.partition(":")[2]: total
                for key, total in given.items()
                if key.startswith(units.SKILL("")) and (rescored or total != held[key])
            },
        },
    )
    if sheet:
        character = _update(actor, sheet.character, action, held)
    else:
        character = create_character(actor, actor.campaign, action)
    differences = [
        Difference(heading, before[key][1] if sheet else None, value)
        for key, (heading, value) in written(sheet_of(character), secrets=True).items()
        if (value != before[key][1] if sheet else key in wanted and value != "" and key != "name")
    ]
    return Imported(character, not sheet, differences)


def _implied(given: dict[str, Any], held: dict[str, Any]) -> dict[str, Any]:
    """What a paper sheet leaves unsaid: the leader lives free (§26), and clergy have the rank."""
    implied: dict[str, Any] = {}
    if given.get("leader") and not held:
        implied["exempt"] = True
    classes = given.get("classes", ())
    if classes != held.get("classes") and {SocialClass.PRIEST, SocialClass.LORD} & set(classes):
        implied["rank"] = Character.Rank.PRIEST
    return implied


def _update(
    actor: Member, character: Character, action: NewCharacter, held: dict[str, Any]
) -> Character:
    if action.leader and action.call > held[units.CALL]:
        raise Invalid(_("The leader keeps no call (§26)."), "call")
    reason = _("Imported from a file")
    edit_profile(actor, character, action)
    figures = CorrectSheet(
        characteristics=action.characteristics, skills=action.skills, reason=reason
    )
    correct_sheet(actor, character, figures)
    moves = [gain(character, unit, getattr(action, unit) - held[unit]) for unit in BALANCES]
    if any(move.amount for move in moves):
        post(actor, CORRECTION, moves, reason=reason)
    return character
