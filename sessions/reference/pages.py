from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.interfaces.pages import Page
from campaign.models import Campaign
from sessions.reference.view import look_up


class ReferencePage(Page[Campaign]):
    template_name = "sessions/reference.html"
    title = _("Rules reference")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        query = self.request.GET.get("q", "")
        return super().get_context_data(query=query, reference=look_up(self.actor, query), **kwargs)
