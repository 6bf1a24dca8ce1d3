"""The list of spirits, and the GM's forms for them and for the prices of magic."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.interfaces.record_pages import EditOnlyRow, EditRow, ListRows, RowForm
from ledger.magic.models import MagicTariff, Spirit


class Spirits(ListRows):
    model, columns = Spirit, ["on_call", "ordinary", "storage_power"]
    title = pgettext_lazy("being", "Spirits")
    new_route, edit_route = "new-spirit", "edit-spirit"


class SpiritForm(RowForm):
    class Meta(RowForm.Meta):
        model = Spirit
        fields = ["name", "english_name", "on_call", "ordinary", "storage_power"]


class NewSpirit(EditRow):
    form_class, back_route = SpiritForm, "spirits"
    title = _("New spirit")


class EditSpirit(NewSpirit):
    subject_type = Spirit
    title = _("Edit the spirit")


class MagicTariffForm(RowForm):
    class Meta(RowForm.Meta):
        model = MagicTariff
        fields = [
            one.name
            for one in MagicTariff._meta.fields
            if not one.is_relation and not one.primary_key
        ]


class EditMagicPrices(EditOnlyRow):
    form_class, back_route = MagicTariffForm, "grimoire"
    title = _("Prices of magic")
    section = "week"
