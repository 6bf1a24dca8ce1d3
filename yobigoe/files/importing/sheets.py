"""Writes the values that are to apply, through the services that the forms use."""

from dataclasses import fields
from typing import Any

from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.interfaces.serializers import read_action
from campaign.models import Character, Member
from campaign.rules.sheets import CHARACTERISTICS, SocialClass
from campaign.services.profiles import Profile, edit_profile
from ledger.books import units
from ledger.books.posting import LODGE, gain, post
from ledger.sheets.causes import CHANGE
from ledger.sheets.services import (
    CorrectSheet,
    NewCharacter,
    correct_sheet,
    create_character,
)
from ledger.sheets.sheet import Sheet
from yobigoe.files.columns import BALANCES
from yobigoe.files.importing.changes import Values
from yobigoe.files.importing.holdings import is_holding, set_holdings

_PROFILE = [one.name for one in fields(Profile)]


def write_sheet(
    actor: Member, given: dict[str, Any], held: Values, sheet: Sheet | None
) -> Character:
    wanted = {**held, **_implied(given, held), **given}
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
                if key.startswith(units.SKILL("")) and (rescored or total != held.get(key))
            },
        },
    )
    if sheet:
        character = sheet.character
        if action.leader and action.call > held[units.CALL]:
            raise Invalid(_("The leader keeps no call (§26)."), "call")
        edit_profile(actor, character, action)
        figures = CorrectSheet(
            characteristics=action.characteristics,
            skills=action.skills,
            mistyped=True,
            reason=_("Imported from a file"),
        )
        correct_sheet(actor, character, figures)
        set_balances(actor, character, given, held, BALANCES)
    else:
        character = create_character(actor, actor.campaign, action)
    if given.get("exempt") is False and character.exempt:  # which taking the lead has just set
        edit_profile(actor, character, action)
    set_holdings(actor, character, {x: given[x] for x in given if is_holding(x)}, held)
    return character


def _implied(given: Values, held: Values) -> dict[str, Any]:
    """What a paper sheet leaves unsaid: a priest or a lord has that rank in the cult."""
    classes = given.get("classes", ())
    if classes != held.get("classes") and {SocialClass.PRIEST, SocialClass.LORD} & set(classes):
        return {"rank": Character.Rank.PRIEST}
    return {}


def set_balances(
    actor: Member, owner: Character | None, given: Values, held: Values, among: tuple[str, ...]
) -> None:
    moves = [gain(owner or LODGE, x, given[x] - held[x]) for x in among if x in given]
    if any(move.amount for move in moves):
        post(actor, CHANGE, moves, reason=_("Imported from a file"))
