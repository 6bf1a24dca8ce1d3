from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage, Page, S
from campaign.models import Campaign, Character, Member
from campaign.permissions import owner_or_gm
from ledger.books.balances import character_balances
from ledger.books.posting import LODGE, Holder
from ledger.books.units import MONEY
from ledger.choices import character_choices, keyed_choices
from ledger.lodge import belongings, fund
from ledger.lodge.holdings import Holdings
from ledger.lodge.models import Item
from ledger.lodge.view import show_lodge

THE_LODGE = "lodge"  # as a recipient in a form, where empty means that none is chosen yet


def held_choices(campaign: Campaign, holder: Holder) -> list[tuple[str, str]]:
    held = Holdings(campaign.pk).owned[holder]
    items = campaign.item_set.filter(key__in=list(held), lent_by="")
    return [(item.key, f"{item} ×{held[item.key]}") for item in items]


def own_characters(viewer: Member) -> models.QuerySet[Character]:
    return viewer.character_set.active()


class Lodge(Page[Campaign]):
    template_name = "ledger/lodge/lodge.html"
    title = _("Lodge")
    section = "lodge"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            lodge=show_lodge(self.subject),
            mine=set(own_characters(self.actor).values_list("pk", flat=True)),
            is_steward=fund.steward(self.actor, self.subject),
        )


class OneItem(Page[Item]):
    subject_type = Item
    template_name = "ledger/lodge/item.html"
    section = "lodge"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        item, holdings = self.subject, Holdings(self.subject.campaign_id)
        characters = self.actor.campaign.character_set.in_bulk()
        holders = []
        for borrowed, by_holder in ((False, holdings.owned), (True, holdings.borrowed)):
            for (who, in_marsh), held in by_holder.items():
                if not held[item.key]:
                    continue
                character = characters[who] if who else None
                mine = owner_or_gm(self.actor, character) if character else None
                holders.append(
                    {
                        "character": character,
                        "count": held[item.key],
                        "borrowed": borrowed,
                        "in_marsh": in_marsh,
                        "may_act": not (in_marsh or item.lent_by)
                        and (fund.steward(self.actor, item) if mine is None else mine),
                    }
                )
        return super().get_context_data(
            weapons=item.weapons.select_related("attack_skill"),
            holders=holders,
            known=item.appraised or self.actor.is_gm,
            finders=item.finders.all(),
        )


class ItemAction(ActionPage[S]):
    """A link may name the item, or the character, to start from."""

    section = back_route = "lodge"
    done: StrOrPromise = _("Posted.")

    def suggested(self) -> dict[str, Any]:
        return {name: self.request.GET.get(name) for name in ("item", "character")}


class Give(ItemAction[Character]):
    service = belongings.give
    template_name = "ledger/lodge/give.html"
    title = button = _("Give")

    def choices(self) -> Choices:
        others = self.actor.campaign.character_set.exclude(pk=self.subject.pk)
        return {
            "to": [*character_choices(others), (THE_LODGE, _("The lodge"))],
            "item": held_choices(self.actor.campaign, Holder(self.subject.pk)),
        }

    def action_data(self, form: ActionForm) -> dict[str, Any]:
        data = form.action_data()
        return data | {"to": None} if data["to"] == THE_LODGE else data

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        money = character_balances([self.subject])[Holder(self.subject.pk)][MONEY]
        return super().get_context_data(money=money, **kwargs)


class HandOut(ItemAction[Campaign]):
    service = belongings.hand_out
    title = button = _("Hand out from the lodge")

    def choices(self) -> Choices:
        return {
            "item": held_choices(self.subject, LODGE),
            "character": character_choices(self.subject.character_set.all()),
        }


class EnterBelonging(ItemAction[Campaign]):
    service = belongings.enter_belonging
    title = _("Enter an item")
    intro = _("For gear on a paper sheet, a reward or a fixture. Nobody pays for it.")

    def choices(self) -> Choices:
        return {
            "item": keyed_choices(self.subject.item_set.all()),
            "character": character_choices(self.subject.character_set.all()),
        }


class Restock(ItemAction[Campaign]):
    service = fund.restock
    title = button = _("Restock from the fund")

    def choices(self) -> Choices:
        wanted = fund.gaps(self.subject, Holdings(self.subject.pk))
        return {
            "item": [(one.key, f"{one} ×{gap} ({one.price * gap}L)") for one, gap in wanted.items()]
        }
