from itertools import groupby
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.pages import Page
from campaign.interfaces.record_pages import EditRow, RowForm
from campaign.interfaces.widgets import SuggestingInput, WholeNumber
from campaign.models import Campaign, Member
from campaign.rules.sheets import WEAPON_CATEGORIES
from campaign.services.catalogues import save_record
from ledger.arms.models import NEW_WEAPONS_BASE, Weapon
from ledger.rules.arms import Form


class Weapons(Page[Campaign]):
    template_name = "ledger/arms/weapons.html"
    title = _("Weapons")
    section = "lodge"
    catalogue, new_route = "weapon", "new-weapon"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        rows = self.subject.weapon_set.select_related("attack_skill")
        in_order = sorted(rows, key=lambda row: list(Form).index(Form(row.form)))
        groups = groupby(in_order, Weapon.get_form_display)
        return super().get_context_data(groups=[(words, list(group)) for words, group in groups])


class WeaponForm(RowForm):
    base = WholeNumber(label=_("Base chance"), min_value=0, max_value=100)

    groups = [
        (_("Figures"), ["base", "damage", "strike_rank", "ap", "least_str", "least_dex", "hands"]),
        (_("Missiles and shields"), ["reach", "farthest", "rounds_per_shot", "covers"]),
        (_("Skills"), ["family", "attack_skill", "parry_skill"]),
    ]

    class Meta(RowForm.Meta):
        model = Weapon
        exclude = ["campaign", "starting_value"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        weapon = self.instance
        self.initial["base"] = weapon.attack_skill.base if weapon.pk else NEW_WEAPONS_BASE
        families = weapon.campaign.weapon_set.exclude(family="").values_list("family", flat=True)
        self.fields["family"].widget = SuggestingInput(dict.fromkeys(families))
        for category in WEAPON_CATEGORIES:
            field: Any = self.fields[f"{category}_skill"]
            chosen = Q(pk=self.initial.get(f"{category}_skill"))
            field.queryset = field.queryset.filter(Q(category=category) | chosen)

    def store(self, gm: Member) -> Weapon:
        """The base chance is its skills', so a change of it goes to them."""
        if "base" not in self.changed_data:
            return super().store(gm)  # type: ignore[no-any-return]
        self.instance.starting_value = False
        weapon: Weapon = super().store(gm)
        for skill in filter(None, (weapon.attack_skill, weapon.parry_skill)):
            save_record(gm, skill, {"base": self.cleaned_data["base"]})
        return weapon


class NewWeapon(EditRow):
    form_class, back_route = WeaponForm, "weapons"
    title = _("New weapon")
    section = "lodge"


class EditWeapon(NewWeapon):
    subject_type = Weapon
    title = _("Edit the weapon")
