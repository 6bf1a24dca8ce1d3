from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.interfaces.pages import Page
from campaign.interfaces.record_pages import EditRow
from campaign.models import Campaign
from campaign.permissions import gm_only
from sessions.bestiary.forms import BeastForm
from sessions.bestiary.models import Beast
from sessions.bestiary.view import show_blocks


class Bestiary(Page[Campaign]):
    template_name = "sessions/bestiary/list.html"
    permit = staticmethod(gm_only)
    title = _("Bestiary")
    section = "marsh"
    catalogue, new_route = "beast", "new-creature"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(blocks=show_blocks(self.subject.pk))


class NewCreature(EditRow):
    template_name = "sessions/bestiary/form.html"
    form_class, back_route = BeastForm, "bestiary"
    title = _("New creature")
    section = "marsh"


class EditCreature(NewCreature):
    subject_type = Beast
    title = _("Edit the creature")
