from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm, ask
from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Member
from campaign.permissions import gm_only
from campaign.writes import service
from yobigoe.files.exporting.documents import Document, Paragraph
from yobigoe.notices.deadlines import schedule
from yobigoe.notices.discord import ADDRESS, announce, require_connected
from yobigoe.notices.models import Deadline, Webhook
from yobigoe.notices.reports import remind


class Language(models.TextChoices):
    JAPANESE = "ja", "日本語"
    ENGLISH = "en", "English"


@dataclass(frozen=True)
class ConnectDiscord:
    address: str = ask(
        _("Webhook URL"),
        help_text=_("In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL."),
    )
    language: Language = ask(_("Language of the posts"), Language.JAPANESE)


@service(gm_only)
def connect_discord(actor: Member, campaign: Campaign, action: ConnectDiscord) -> Campaign:
    """Replaces the campaign's webhook, and posts a greeting through the new one."""
    if not (address := ADDRESS.fullmatch(action.address)):
        raise Invalid(_("This is not a https://discord.com/api/webhooks/ address."), "address")
    disconnect_discord(actor, campaign, Confirm())
    Webhook.objects.create(campaign=campaign, path=address[1], language=action.language)
    greeting = _("Expedition reports, week summaries and reminders will appear here.")
    announce(campaign, lambda reader: Document(campaign.name, [Paragraph(str(greeting))]))
    return campaign


@service(gm_only)
def disconnect_discord(actor: Member, campaign: Campaign, action: Confirm) -> Campaign:
    Webhook.objects.filter(campaign=campaign).delete()
    return campaign


@service(gm_only)
def send_reminder(actor: Member, campaign: Campaign, action: Confirm) -> Campaign:
    """Names, in Discord, those who took part in the week and have planned nothing."""
    require_connected(campaign)
    if not remind(actor):
        raise Refused(_("Nobody's plan is missing."))
    return campaign


@dataclass(frozen=True)
class SetDeadline:
    weekday: int | None = ask(
        _("Day of the week"), min_value=0, max_value=6, help_text=_("Empty is no deadline.")
    )
    hour: int = ask(_("Hour"), min_value=0, max_value=23)
    closes_week: bool = ask(
        _("Close the week at the deadline"),
        help_text=_("Only after a settled expedition, and only if no request is waiting."),
    )


def deadline_of(campaign: Campaign) -> dict[str, Any]:
    stored = Deadline.objects.select_related("set_by").filter(campaign=campaign).first()
    if stored is None:
        return {"weekday": None, "hour": 21, "closes_week": False}
    return {"weekday": stored.weekday, "hour": stored.hour, "closes_week": stored.will_close}


@service(gm_only, current=deadline_of)
def set_deadline(actor: Member, campaign: Campaign, action: SetDeadline) -> Campaign:
    """`weekday` runs from 0, Monday, to 6, in the server's time zone."""
    if asdict(action) != deadline_of(campaign):
        Deadline.objects.filter(campaign=campaign).delete()
        if action.weekday is not None:
            schedule(Deadline(campaign=campaign, set_by=actor, **asdict(action)))
    return campaign


@dataclass(frozen=True)
class NoticeSettings:
    discord: Literal["connected", "gone", "none"]
    posts_waiting: int
    last_refusal: int | None  # Discord's status, if the last post was given up
    deadline: SetDeadline
    next_deadline: datetime | None


def notice_settings(campaign: Campaign) -> NoticeSettings:
    webhook = Webhook.objects.filter(campaign=campaign).first()
    return NoticeSettings(
        discord="none" if webhook is None else "gone" if webhook.gone else "connected",
        posts_waiting=webhook.posts.count() if webhook else 0,
        last_refusal=webhook.last_refusal if webhook else None,
        deadline=SetDeadline(**deadline_of(campaign)),
        next_deadline=next_deadline(campaign),
    )


def next_deadline(campaign: Campaign) -> datetime | None:
    return Deadline.objects.filter(campaign=campaign).values_list("next_at", flat=True).first()
