"""What goes to Discord, and when."""

from functools import partial

from django.utils.translation import gettext as _

from campaign.models import Character, Member
from ledger.downtime.models import Closing, Stay
from ledger.downtime.presence import roll_call
from ledger.downtime.week import Week
from yobigoe.files.exporting.documents import Bullets, Document
from yobigoe.files.exporting.reports import week_summary
from yobigoe.notices.discord import announce


def report_week(closing: Closing) -> None:
    announce(closing.campaign, partial(week_summary, closing))


def yet_to_plan(gm: Member) -> list[Character]:
    """Those who took part in the week and have planned nothing."""
    return [
        character
        for character, presence, plans in roll_call(Week(gm))
        if presence == Stay.Presence.PRESENT and not plans
    ]


def remind(gm: Member) -> list[Character]:
    if late := yet_to_plan(gm):
        names = [f"{one} / {one.player}" if one.player else str(one) for one in late]

        def write(reader: Member) -> Document:
            title = _("Your plan for week %(week)d is missing") % {"week": gm.campaign.week}
            return Document(title, [Bullets(names)])

        announce(gm.campaign, write)
    return late
