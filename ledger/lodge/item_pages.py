"""The GM's form for an item, and the lists of items and of armour."""

from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.interfaces.pages import Page
from campaign.interfaces.record_pages import EditRow, ListRows, RowForm
from campaign.models import Campaign
from campaign.permissions import gm_only
from campaign.rules.sheets import Location
from campaign.words import choices
from ledger.lodge.models import Item
from ledger.lodge.words import USES


def uses_field() -> forms.Field:
    return _ticks(_("Counts in the marsh as"), USES)


def bare_field() -> forms.Field:
    return _ticks(_("Leaves bare"), choices(Location))


def _ticks(label: Any, options: Any) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label, choices=options, required=False, widget=forms.CheckboxSelectMultiple
    )


class Armour(Page[Campaign]):
    template_name = "ledger/lodge/armour.html"
    title = _("Armour by location")
    section = "lodge"
    catalogue, new_route = "item", "new-item"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        rows = self.subject.item_set.filter(group=Item.Group.ARMOUR, appraised=True)
        return super().get_context_data(rows=rows.order_by("body_armour", "id"))


class Items(ListRows):
    model, columns, grouped_by = Item, ["price", "enc", "supply", "usual_stock"], "group"
    permit = staticmethod(gm_only)  # an item that is not appraised keeps its secrets
    title = pgettext_lazy("catalogue", "Items")
    section = "lodge"
    new_route, edit_route = "new-item", "edit-item"


class ItemForm(RowForm):
    uses, bare = uses_field(), bare_field()

    groups = [
        (_("Market"), ["price", "supply"]),
        (_("Lodge"), ["usual_stock", "starter_order", "consumable", "fixture", "lent_by"]),
        (_("Magic and appraisal"), ["power", "storage_power"]),
        (_("Weight"), ["enc", "enc_small", "enc_large", "enc_huge", "carry"]),
        (_("Armour points"), ["head_armour", "body_armour", "limb_armour", "soft"]),
    ]

    class Meta(RowForm.Meta):
        model = Item
        fields = [
            *("name", "english_name", "group", "description", "uses", "weapons", "bare"),
            *("price", "supply", "usual_stock", "carry", "soft", "meals"),
            *("starter_order", "consumable", "fixture", "lent_by", "power", "storage_power"),
            *("enc", "enc_small", "enc_large", "enc_huge"),
            *("head_armour", "body_armour", "limb_armour"),
        ]

    def sections(self) -> list[tuple[Any, list[list[forms.BoundField]]]]:
        """The long lists of ticks go last."""
        (_none, (plain,)), *groups = super().sections()
        ticks = [self[name] for name in ("bare", "uses", "weapons")]
        return [("", [[one for one in plain if one not in ticks]]), *groups, ("", [ticks])]


class NewItem(EditRow):
    form_class, back_route = ItemForm, "items"
    title = _("New item")
    section = "lodge"


class EditItem(NewItem):
    subject_type = Item
    title = _("Edit the item")

    def back_url(self) -> str:
        is_armour = self.subject.group == Item.Group.ARMOUR and self.subject.appraised
        armour = reverse("armour", args=[self.actor.campaign_id])
        return armour if is_armour else str(self.subject.get_absolute_url())
