"""What the town's services ask before they act."""

from decimal import Decimal
from typing import Any, TypeVar

from django.utils.translation import gettext_lazy as _

from campaign.errors import Refused, Unknown
from campaign.models import InCampaign, Member
from campaign.permissions import gm_only, owner_or_gm
from campaign.rulesets import TOWN
from campaign.words import label
from campaign.writes import service
from ledger.town.models import Adventurer, Article, Locality, Town
from ledger.town.rules.bodies import HELPLESS, Body, Status
from ledger.town.rules.facilities import Facility
from ledger.town.sheets import TownSheet, town_sheet

Row = TypeVar("Row", bound=InCampaign)

by_gm = service(gm_only, rulesets=TOWN)
by_player = service(owner_or_gm, rulesets=TOWN)


def row_of(actor: Member, model: type[Row], pk: int, field: str, **conditions: Any) -> Row:
    rows = model._default_manager.filter(campaign=actor.campaign_id, **conditions)
    if row := rows.filter(pk=pk).first():
        return row
    raise Unknown(_("There is no such thing here."), field)


def playing(actor: Member, adventurer: Adventurer) -> TownSheet:
    if adventurer.is_retired:
        raise Refused(_("%(who)s has retired.") % {"who": adventurer})
    return town_sheet(actor, adventurer)


def conscious(actor: Member, adventurer: Adventurer) -> TownSheet:
    sheet = playing(actor, adventurer)
    if not sheet.is_conscious:
        status = next(one for one in sheet.statuses if one in HELPLESS)
        message = _("%(who)s cannot act: %(status)s.")
        raise Refused(message % {"who": sheet, "status": label(status)})
    return sheet


def mobile(actor: Member, adventurer: Adventurer) -> TownSheet:
    require_mobile(sheet := conscious(actor, adventurer))
    return sheet


def require_mobile(sheet: TownSheet) -> None:
    """重量制限: at no agility they can do little but eat, sleep and shed their load."""
    if not sheet.agility:
        raise Refused(_("%(who)s carries too much to move.") % {"who": sheet})


def companion(actor: Member, sheet: TownSheet, pk: int | None, field: str) -> TownSheet:
    """The character whom an action names, or with none the one who acts."""
    if pk is None or pk == sheet.pk:
        return sheet
    return playing(actor, row_of(actor, Adventurer, pk, field))


def place_with(facility: Facility, town: Town) -> Locality:
    if town.place and facility in town.facilities:
        return town.place
    raise Refused(_("There is none here: %(facility)s.") % {"facility": label(facility)})


def require_room(sheet: TownSheet, weight: Decimal) -> None:
    """Nobody picks up a load that would take their agility below 0 (ruling 147)."""
    if weight and sheet.agility_with(weight) < 0:
        raise Refused(_("%(who)s cannot carry that much.") % {"who": sheet})


def require_status(sheet: TownSheet, status: Status, field: str) -> None:
    if status not in sheet.body.statuses:
        message = _("%(who)s does not suffer from: %(status)s.")
        raise Refused(message % {"who": sheet, "status": label(status)}, field)


def require_change(sheet: TownSheet, body: Body) -> None:
    if body == sheet.body:
        raise Refused(_("That would do nothing for %(who)s.") % {"who": sheet})


def carried(sheet: TownSheet, pk: int, *, worn: bool = False) -> Article:
    for thing in sheet.belongings:
        if (thing.article.pk, thing.worn) == (pk, worn):
            return thing.article
    raise Refused(_("%(who)s has no such thing at hand.") % {"who": sheet}, "article")
