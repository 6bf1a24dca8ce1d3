"""Who has which items."""

from collections import Counter, defaultdict
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.models import Campaign
from campaign.services.catalogues import Index
from ledger.books.models import Account
from ledger.books.posting import Holder
from ledger.lodge.models import AWAY, BORROWED, ITEM, Item


def _held(campaign: int) -> QuerySet[Account, Any]:
    units = Q(unit__startswith=ITEM("")) | Q(unit__startswith=BORROWED("")) | Q(unit=AWAY)
    accounts = Account.objects.filter(units, campaign=campaign, balance__gt=0).order_by("id")
    return accounts.values_list("character", "in_marsh", "unit", "balance")


class Holdings:
    """Every item that anyone in a campaign holds now, read in one query."""

    def __init__(self, campaign_id: int) -> None:
        self.campaign_id = campaign_id
        self.owned = defaultdict[Holder, Counter[str]](Counter)  # by item key
        self.borrowed = defaultdict[Holder, Counter[str]](Counter)
        self.away = set[int | None]()  # the ids of the characters who are out
        for character, in_marsh, unit, count in _held(campaign_id):
            kind, _colon, key = unit.partition(":")
            if kind == AWAY:
                self.away.add(character)
            else:
                held = self.owned if kind == ITEM.code else self.borrowed
                held[Holder(character, in_marsh)][key] = count

    def lent(self) -> Counter[str]:
        return sum(self.borrowed.values(), Counter[str]())

    def everything(self) -> Counter[str]:
        return sum(self.owned.values(), self.lent())

    def items(self) -> QuerySet[Item]:
        """Those that someone holds or that the shelves should, and no loot that is long sold."""
        wanted = Q(key__in=list(self.everything())) | Q(usual_stock__gt=0)
        return Item.objects.filter(wanted, campaign=self.campaign_id)


def item_in(campaign: Campaign, name: str, field: str = "item") -> Item:
    """By its key or, if only one item has it, by its name."""
    if found := campaign.item_set.filter(key=name).first():
        return found
    items = campaign.item_set.all()
    item = Index(items).find(name, field)
    if any(other != item and other.spellings & item.spellings for other in items):
        raise Invalid(_("Several items have this name. Give the key of one."), field)
    return item
