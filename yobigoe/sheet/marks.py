"""What a player pencils on their own sheet: wounds, healing, MP and a weapon's wear."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid, Refused
from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from campaign.rules.sheets import Location
from campaign.writes import service
from ledger.books.posting import gain, post
from ledger.books.units import MAGIC_SPENT, WOUND, WOUND_NAMES
from ledger.books.vocabulary import Cause
from ledger.lodge.models import WEAR
from ledger.rules.homecoming import GENERAL
from ledger.rules.wounds import divide, lessen
from sessions.rules.crawl.own_rolls import LARGEST_CHANGE
from yobigoe.sheet.live import LiveSheet, live_sheet
from yobigoe.sheet.rolls import PART_IS_OVER, take_step

MARKED = Cause("marked", _("Marked on the sheet"))
MAGIC_POINTS = "mp"


@dataclass(frozen=True)
class Mark:
    number: str = ask(
        _("Which number"),
        help_text=_("A hit location, “general”, “mp”, or the key of a weapon that has AP."),
    )
    change: int = ask(
        _("Change"),
        min_value=-LARGEST_CHANGE,
        max_value=LARGEST_CHANGE,
        help_text=_("Negative for a wound or a cost, and positive for healing."),
    )
    wound: int | None = ask(
        _("Which wound"),
        None,
        min_value=1,
        help_text=_("The size of the wound to heal, if the location has several."),
    )


@dataclass(frozen=True)
class Tally:
    """One number that is marked: the unit that counts what it has lost, and what is left."""

    unit: str
    name: str
    left: int
    whole: int
    lost: int
    wounds: tuple[int, ...] = ()  # of a location


def tally_of(live: LiveSheet, number: str) -> Tally:
    delver, damage = live.delver, live.sheet.damage
    scores = delver.characteristics
    if number == MAGIC_POINTS:
        left, whole = delver.magic_points, scores.magic_points
        return Tally(MAGIC_SPENT, "MP", left, whole, live.sheet.balances[MAGIC_SPENT])
    if number == GENERAL:
        name = str(_("HP, for damage to no location"))
        return Tally(
            WOUND(number), name, delver.hit_points, scores.hit_points, damage.get(number, 0)
        )
    if number in WOUND_NAMES:
        whole, lost = scores.hit_points_at(Location(number)), damage.get(number, 0)
        wounds = live.sheet.separate_wounds.get(Location(number), ())
        return Tally(WOUND(number), str(WOUND_NAMES[number]), whole - lost, whole, lost, wounds)
    for arm in live.arms:
        if arm.item and arm.row.key == number and arm.row.ap:
            return Tally(WEAR(arm.item.key), f"{arm} AP", arm.held.ap, arm.row.ap, arm.held.wear)
    raise Invalid(_("This sheet has no such number."), "number")


@service(owner_or_gm)
def mark_sheet(actor: Member, character: Character, action: Mark) -> Character:
    """At the table it is a step of the game; elsewhere it is an entry. Healing stops at whole."""
    live = live_sheet(character)
    tally, is_wound = tally_of(live, action.number), action.number in WOUND_NAMES
    if action.wound and (action.change < 0 or action.wound not in tally.wounds):
        raise Invalid(_("There is no such wound to heal."), "wound")
    if not (change := min(action.change, action.wound or max(0, tally.lost))):
        raise Refused(_("That would change nothing."), "change")
    if -change > tally.left and not is_wound:
        raise Refused(_("Only %(left)d is left.") % {"left": tally.left}, "change")
    if not live.expedition:
        post(actor, MARKED, [gain(character, tally.unit, -change)])
        if action.number in list(Location):
            known = lessen(tally.wounds, action.wound, change) if action.wound else tally.wounds
            _keep_wounds(live, Location(action.number), divide(tally.lost - change, known))
    elif not live.at_the_table:
        raise Refused(PART_IS_OVER)
    elif is_wound:
        location = None if action.number == GENERAL else action.number
        step = {"amount": abs(change), "location": location}
        if change > 0:
            take_step(actor, live, "heal", step | {"wound": action.wound})
        else:
            take_step(actor, live, "wound", step)
    elif action.number == MAGIC_POINTS:
        take_step(actor, live, "mark_magic_points", {"amount": change})
    else:
        raise Refused(_("In the marsh, a weapon's wear is kept by the fight."))
    return character


def _keep_wounds(live: LiveSheet, location: Location, wounds: tuple[int, ...]) -> None:
    live.character.separate_wounds = live.sheet.separate_wounds | {location: wounds}
    live.character.save(update_fields=["separate_wounds"])
