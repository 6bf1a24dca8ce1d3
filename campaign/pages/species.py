from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.interfaces.pages import Page
from campaign.interfaces.record_pages import EditRow, RowForm
from campaign.models import Campaign, Species


class SpeciesList(Page[Campaign]):
    template_name = "campaign/species.html"
    title = _("Species")
    catalogue, new_route = "species", "new-species"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(rows=self.subject.species_set.all())


class SpeciesForm(RowForm):
    groups = [(_("Characteristics"), list(Species.DICE_FIELDS))]

    class Meta(RowForm.Meta):
        model = Species
        fields = ["name", "english_name", "move", "skin", *Species.DICE_FIELDS]


class NewSpecies(EditRow):
    form_class, back_route = SpeciesForm, "species"
    title = _("New species")


class EditSpecies(NewSpecies):
    subject_type = Species
    title = _("Edit the species")
