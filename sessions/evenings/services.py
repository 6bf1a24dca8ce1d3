from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import LONG_TEXT, Confirm, ask
from campaign.errors import Invalid, Refused, Unknown
from campaign.models import Campaign, Member
from campaign.permissions import any_member, gm_only
from campaign.writes import service
from ledger.outings.attendance import outing_under_way
from ledger.outings.models import Outing
from sessions.evenings.models import Answer, Availability, Evening, ProposedDate

MOST_DATES = 12
FURTHEST_YEARS = 2


def coming_evening(campaign: Campaign) -> Evening | None:
    return Evening.objects.coming().filter(campaign=campaign).first()


def begin_evening(outing: Outing) -> None:
    """Makes the coming evening, if there is one, this outing's."""
    if evening := coming_evening(outing.campaign):
        evening.outing = outing
        evening.save(update_fields=["outing"])


@dataclass(frozen=True)
class ProposeDates:
    dates: list[datetime] = ask(_("Date and time"), max_length=MOST_DATES)


def _dates_of(campaign: Campaign) -> dict[str, Any]:
    """Those that have passed are left out, so that a new proposal drops them."""
    dates = evening.dates.all() if (evening := coming_evening(campaign)) else ()
    return {"dates": [date.starts_at for date in dates if not date.has_passed]}


@service(gm_only, current=_dates_of)
def propose_dates(actor: Member, campaign: Campaign, action: ProposeDates) -> Campaign:
    """Replaces the coming evening's dates. One that stays keeps its answers."""
    stored, now = set(_dates_of(campaign)["dates"]), timezone.now()
    for place, starts_at in enumerate(action.dates):
        if starts_at not in stored and not (
            now < starts_at and starts_at.year <= now.year + FURTHEST_YEARS
        ):
            raise Invalid(_("Choose a time that lies ahead, within two years."), f"dates.{place}")
    if set(action.dates) == stored:
        return campaign
    evening = coming_evening(campaign) or Evening.objects.create(campaign=campaign)
    evening.dates.exclude(starts_at__in=action.dates).delete()
    if added := sorted(set(action.dates) - stored):
        evening.dates.update(chosen=False)  # the question is open again
        ProposedDate.objects.bulk_create(
            ProposedDate(campaign=campaign, evening=evening, starts_at=at) for at in added
        )
    campaign.rules.announce_evening(evening)
    return campaign


@service(gm_only)
def choose_date(actor: Member, date: ProposedDate, action: Confirm) -> Campaign:
    """Settles on this date."""
    _require_coming(date)
    if not date.chosen:
        date.evening.dates.update(chosen=False)
        date.chosen = True
        date.save(update_fields=["chosen"])
        actor.campaign.rules.announce_evening(date.evening)
    return actor.campaign


@dataclass(frozen=True)
class AnswerDate:
    availability: Availability = ask(_("Can you come?"))
    member: int | None = ask(_("For another player"), None, help_text=_("Only the GM may."))


@service(any_member)
def answer_date(actor: Member, date: ProposedDate, action: AnswerDate) -> Campaign:
    """Says whether one can come. The GM may answer for a `member` who told them."""
    _require_coming(date)
    member = actor.pk if action.member is None else action.member
    if member != actor.pk and not actor.is_gm:
        raise PermissionDenied(_("This is not yours to do. Ask your GM."))
    if not actor.campaign.member_set.filter(pk=member).exists():
        raise Unknown(_("There is no such member."), "member")
    availability = {"availability": action.availability}
    Answer.objects.update_or_create(date=date, member_id=member, defaults=availability)
    return actor.campaign


def _require_coming(date: ProposedDate) -> None:
    if not Evening.objects.coming().filter(pk=date.evening_id).exists():
        raise Refused(_("That evening has already begun."))
    if date.has_passed:
        raise Refused(_("That date has passed."))


@dataclass(frozen=True)
class Prepare:
    title: str = ask(
        pgettext_lazy("evening", "Title"), "", max_length=100, help_text=_("Everyone sees it.")
    )
    dream: str = ask(
        _("The leader's dream"),
        "",
        max_length=LONG_TEXT,
        help_text=_("The players read it at the table, once the cards are dealt."),
    )
    whose_bones: str = ask(
        _("Whose bones they are"),
        "",
        max_length=LONG_TEXT,
        help_text=_("The players learn it when they recover the relic."),
    )
    notes: str = ask(
        _("Private notes"),
        "",
        max_length=LONG_TEXT,
        help_text=_("They appear at your table, and nobody else's."),
    )


def evening_in_hand(campaign: Campaign) -> Evening:
    """That of the outing under way, or else the coming one. It may not be stored yet."""
    if outing := outing_under_way(campaign):
        return getattr(outing, "evening", None) or Evening(campaign=campaign, outing=outing)
    return coming_evening(campaign) or Evening(campaign=campaign)


def preparation_of(campaign: Campaign) -> dict[str, Any]:
    evening = evening_in_hand(campaign)
    return {field.name: getattr(evening, field.name) for field in fields(Prepare)}


@service(gm_only, current=preparation_of)
def prepare_evening(actor: Member, campaign: Campaign, action: Prepare) -> Campaign:
    """For the expedition under way, or else for the next."""
    evening = evening_in_hand(campaign)
    for name, text in asdict(action).items():
        setattr(evening, name, text)
    # One that was called off lets go of it, or its table would show what is meant for the next.
    evening.outing = outing_under_way(campaign)
    evening.save()
    return campaign
