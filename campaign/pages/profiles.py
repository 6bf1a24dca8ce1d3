from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage
from campaign.interfaces.widgets import SuggestingInput
from campaign.services.profiles import edit_profile, edit_story


class EditProfile(ActionPage[Any]):
    service = edit_profile
    title = _("Edit profile")

    def choices(self) -> Choices:
        campaign = self.actor.campaign
        return {
            "cult": [(cult.name, cult) for cult in campaign.cult_set.all()],
            "species": [(species.name, species) for species in campaign.species_set.all()],
        }

    def get_form(self, data: Any = None) -> ActionForm:
        form = super().get_form(data)
        players = self.actor.campaign.member_set.values_list("name", flat=True)
        form.fields["player"].widget = SuggestingInput(players)
        return form


class EditStory(ActionPage[Any]):
    service = edit_story
    title = _("Story and notes")
    intro = _("Everyone in the campaign can read these.")
