from typing import Any

from django.conf import settings
from django.utils.dates import WEEKDAYS
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.models import Campaign
from campaign.permissions import gm_only
from yobigoe.notices import services


class Notices(Page[Campaign]):
    permit = staticmethod(gm_only)
    template_name = "notices/notices.html"
    title = _("Discord and the deadline")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(notices=services.notice_settings(self.subject))


class NoticePage(ActionPage[Campaign]):
    back_route = "notices"


class ConnectDiscord(NoticePage):
    service = services.connect_discord
    title = _("Connect Discord")


class DisconnectDiscord(NoticePage):
    service = services.disconnect_discord
    title = button = _("Disconnect Discord")


class SendReminder(NoticePage):
    service = services.send_reminder
    title = button = _("Remind the players now")
    done = _("The reminder is on its way.")


class SetDeadline(NoticePage):
    service = services.set_deadline
    title = _("Weekly deadline")
    intro = format_lazy(_("Times are those of {zone}."), zone=settings.TIME_ZONE)

    def choices(self) -> Choices:
        return {"weekday": list(WEEKDAYS.items())}
