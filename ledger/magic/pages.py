from typing import Any

from django.db.models import prefetch_related_objects
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.models import Campaign, Character
from ledger.choices import keyed_choices
from ledger.magic import casts, deposits, sheets
from ledger.magic.grimoire import Grimoire, magic_of
from ledger.magic.holy_days import next_holy_days
from ledger.magic.models import Deposit


class GrimoirePage(Page[Campaign]):
    template_name = "ledger/magic/grimoire.html"
    title = _("Magic in town")
    section = "week"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        campaign, grimoire = self.subject, Grimoire(self.subject)
        prefetch_related_objects(grimoire.spells, "cults")
        return super().get_context_data(
            grimoire=grimoire, holy_days=next_holy_days(campaign, campaign.cult_set.all())
        )


class EnterMagic(ActionPage[Character]):
    service = sheets.enter_magic
    template_name = "ledger/magic/enter.html"
    title = _("Enter spells and spirits")
    intro = _(
        "Copy the paper sheet, or make a ruling. 0 removes a row, and saving gives more rows."
    )
    spare_rows = {
        "divine_spells": 4,
        "spirit_spells": 5,
        "cult_spirits": 1,
        "bound_spirits": 1,
        "enchantments": 1,
        "possessed_by": 1,
    }

    def choices(self) -> Choices:
        grimoire = Grimoire(self.actor.campaign)
        spirits = keyed_choices(grimoire.spirits)
        return {
            "divine_spells.spell": keyed_choices(grimoire.divine_spells),
            "spirit_spells.spell": keyed_choices(grimoire.spirit_spells),
            "enchantments.spell": keyed_choices(grimoire.enchantments),
            "cult_spirits.spirit": spirits,
            "bound_spirits.spirit": spirits,
            "possessed_by.spirit": spirits,
        }


class CastSpell(ActionPage[Character]):
    service = casts.cast_spell
    title = _("Mark a divine spell as cast")
    intro = _("Its points stay spent until a week's prayer brings them back.")
    button = _("Mark as cast")

    def choices(self) -> Choices:
        lines = magic_of(self.subject).divine_spells
        return {"spell": [(x.spell.key, f"{x.spell} {x.ready}/{x.points}") for x in lines]}

    def suggested(self) -> dict[str, Any]:
        return {"spell": self.request.GET.get("spell")}

    def back_url(self) -> str:
        return f"{super().back_url()}#magic"


class ReleaseSpirit(ActionPage[Character]):
    service = casts.release_spirit
    title = _("Release a spirit")
    intro = _("For one that was let go, used up or lost.")
    button = _("Release")

    def choices(self) -> Choices:
        magic = magic_of(self.subject)
        kept = dict.fromkeys(held.row for held in magic.cult_spirits + magic.bound_spirits)
        return {"spirit": keyed_choices(kept)}

    def suggested(self) -> dict[str, Any]:
        return {"spirit": self.request.GET.get("spirit"), "cult": "cult" in self.request.GET}


class LeaveDeposit(ActionPage[Character]):
    service = deposits.leave_deposit
    template_name = "ledger/magic/leave_deposit.html"
    title = _("Reserve a resurrection")
    button = _("Leave the deposit")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(tariff=Grimoire(self.actor.campaign).tariff, **kwargs)


class TakeDepositBack(ActionPage[Deposit]):
    service = deposits.take_deposit_back
    template_name = "ledger/magic/take_deposit_back.html"
    title = button = _("Take the deposit back")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        cover = deposits.cover_of(self.subject)
        due_back = cover.due_back(self.actor.campaign.week) if cover else None
        return super().get_context_data(due_back=due_back, **kwargs)
