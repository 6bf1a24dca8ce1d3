import json
from functools import cache
from html import escape
from itertools import groupby
from operator import attrgetter
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from ledger.downtime.jobs import jobs_of
from ledger.downtime.models import Job
from ledger.downtime.presence import open_plans
from ledger.downtime.view import ActivityOffer, show_activity
from ledger.downtime.week import Week

register = template.Library()


@register.simple_tag
def offer_buttons(offers: list[ActivityOffer]) -> SafeString:
    """Grouped by heading. A page has hundreds, which a template loop would take far longer over."""
    price = cache(_price)
    rows = []
    for heading, group in groupby(offers, attrgetter("heading")):
        same, name = list(group), escape(heading)
        above, within = (f"<h3>{name}</h3>", "") if len(same) > 1 else ("", f"<b>{name}</b>")
        buttons = "".join(
            f'<button name="offer" value="{escape(json.dumps(offer.action))}">{points} '
            f"<span>{within}{escape(offer.outcome)}</span> {cost}</button>"
            for offer in same
            for points, cost in [price(offer.points, offer.fee, offer.leaves)]
        )
        rows.append(f'<div class="offers" role="group" aria-label="{name}">{above}{buttons}</div>')
    return SafeString("".join(rows))


def _price(points: int, fee: int, leaves: int) -> tuple[SafeString, SafeString]:
    paid = format_html('<b class="loss">{}L</b>', f"{fee:,}") if fee else ""
    return (
        format_html('<span class="tag lit">{}</span>', _("%(points)s pt") % {"points": points}),
        format_html("<small>{}{}</small>", paid, _("leaves %(money)sL") % {"money": f"{leaves:,}"}),
    )


@register.inclusion_tag("ledger/downtime/_sheet_panel.html")
def week_on_sheet(viewer: Member, character: Character) -> dict[str, Any]:
    week = Week(viewer)
    return {
        "character": character,
        "may_plan": owner_or_gm(viewer, character),
        "activities": [show_activity(plan, week.wording) for plan in open_plans(week, character)],
        "jobs": [job for job in jobs_of(week, character) if job.status == Job.Status.APPROVED],
    }
