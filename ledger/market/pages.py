"""The market's front page."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.pages import Page
from campaign.models import Campaign, Character, Member
from ledger.books.balances import lodge_balances
from ledger.books.units import FUND
from ledger.downtime.budget import Budget, budget_of
from ledger.lodge.belongings import holder_for
from ledger.lodge.fund import steward
from ledger.lodge.holdings import Holdings
from ledger.lodge.models import Item
from ledger.lodge.pages import own_characters
from ledger.market import view
from ledger.market.appraisals import pending_appraisals
from ledger.market.models import Deal, with_progress
from ledger.rules.trade import Supply, order_points

_OWN_ROUTES = {"buy": "buy", "sell": "sell", "appraise": "appraise"}
_LODGE_ROUTES = {"buy": "buy-for-lodge", "sell": "sell-for-lodge", "appraise": "appraise-for-lodge"}


@dataclass(frozen=True)
class Shopper:
    """A character or, with none, the lodge."""

    viewer: Member
    character: Character | None

    def addresses(self) -> dict[str, str]:
        routes = _OWN_ROUTES if self.character else _LODGE_ROUTES
        subject = self.character or self.viewer.campaign
        return {deal: reverse(route, args=[subject.pk]) for deal, route in routes.items()}

    @cached_property
    def purse(self) -> Budget | None:
        return budget_of(self.viewer, self.character) if self.character else None

    def budget(self) -> int:
        return self.purse.free if self.purse else lodge_balances(self.viewer.campaign)[FUND]

    def can_pay(self, price: int, budget: int) -> bool:
        return price <= max(0, budget) or (self.viewer.is_gm and not self.character)


@dataclass(frozen=True)
class Listing:
    item: Item
    affordable: bool

    @property
    def at_once(self) -> bool:
        return self.item.supply == Supply.ON_HAND

    @property
    def points(self) -> int:
        return order_points(Supply(self.item.supply), self.item.price)


def goods_for_sale(campaign: Campaign) -> list[Item]:
    return Item.by_group(campaign.item_set.exclude(supply=Supply.NOT_SOLD))


class Market(Page[Campaign]):
    template_name = "ledger/market/market.html"
    title = _("Market")
    section = "market"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        campaign, viewer = self.subject, self.actor
        shoppers = self._shoppers()
        shopper = self._chosen(shoppers)
        budget = shopper.budget() if shopper else 0
        listings = [
            Listing(item, bool(shopper and shopper.can_pay(item.price, budget)))
            for item in goods_for_sale(campaign)
        ]
        groups = groupby(listings, lambda listing: listing.item.get_group_display())
        waiting = {"status": Deal.Status.OPEN}
        sales = campaign.consignment_set.filter(**waiting).select_related("item", "character")
        appraisals = pending_appraisals(campaign)
        return super().get_context_data(
            on_sale={sale.item_id for sale in sales},
            with_appraiser={appraisal.item_id for appraisal in appraisals},
            shoppers=shoppers,
            shopper=shopper,
            budget=budget,
            groups=[(words, list(group)) for words, group in groups],
            magic=view.show_magic_market(campaign, viewer),
            orders=view.show_orders(with_progress(campaign.order_set.filter(**waiting)), viewer),
            sales=view.show_consignments(sales, viewer),
            appraisals=view.show_appraisals(appraisals, viewer),
            **(self._counter(shopper) if shopper else {}),
        )

    def _shoppers(self) -> list[Shopper]:
        active = self.subject.character_set.active()
        characters = list(active if self.actor.is_gm else own_characters(self.actor))
        lodge = [None] * steward(self.actor, self.subject)
        both = [*lodge, *characters] if self.actor.is_gm else [*characters, *lodge]
        return [Shopper(self.actor, one) for one in both]

    def _chosen(self, shoppers: list[Shopper]) -> Shopper | None:
        by_id = {one.character.pk if one.character else 0: one for one in shoppers}
        wanted = 0 if "fund" in self.request.GET else self.number("character")
        return by_id[wanted] if wanted in by_id else next(iter(shoppers), None)

    def _counter(self, shopper: Shopper) -> dict[str, Any]:
        holdings = Holdings(self.subject.pk)
        held = holdings.owned[holder_for(shopper.character)]
        goods = holdings.items().filter(key__in=list(held), lent_by="")
        if not shopper.character:  # the rentals can be sold too, from their own pages
            goods = goods.filter(usual_stock=0, fixture=False)
        return {
            "goods": [(item, held[item.key]) for item in goods],
            "addresses": shopper.addresses(),
        }
