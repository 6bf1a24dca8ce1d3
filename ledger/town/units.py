"""The units of a town sheet."""

from enum import Enum
from functools import partial

from django.db.models import Q, QuerySet
from django.db.models.functions import Substr
from django.utils.translation import pgettext_lazy

from campaign.models import Member
from campaign.rulesets import TOWN
from campaign.words import choices
from ledger.books.vocabulary import Kind, Names, catalogue_names
from ledger.town.models import Article, Country, Locality, Trait
from ledger.town.rules.abilities import Ability
from ledger.town.rules.bodies import Status
from ledger.town.rules.careers import Knack
from ledger.town.rules.figures import Stat


def _members(enum: type[Enum]) -> Names:
    return lambda viewer: dict(choices(enum))


def articles_known_to(viewer: Member) -> QuerySet[Article]:
    """What lies in a shut chest is not even a name to a player."""
    campaign = viewer.campaign
    articles = campaign.article_set.only("campaign", "key", *Article.NAMED_BY)
    if viewer.is_gm:
        return articles
    prefix = ARTICLE("")
    accounts = campaign.account_set.filter(unit__startswith=prefix)
    ever_held = Q(key__in=accounts.values(key=Substr("unit", len(prefix) + 1)))
    in_view = Q(pk__in=campaign.fixture_set.filter(opened=True, found=True).values("contents"))
    stocked = Q(identified=True) & (Q(on_sale=True) | Q(at_hospital=True))
    return articles.filter(stocked | in_view | ever_held)


def _article_names(viewer: Member) -> dict[str, str]:
    return {article.key: str(article) for article in articles_known_to(viewer)}


def _stock_names(viewer: Member) -> dict[str, str]:
    articles = _article_names(viewer).items()
    return {
        f"{place.key}.{key}": f"{name} ({place})"
        for place in viewer.campaign.locality_set.all()
        for key, name in articles
    }


_free = partial(Kind, rulesets=TOWN)
# The rules tie these to each other, so they change only through the town's own services.
_ruled = partial(Kind, rulesets=TOWN, adjustable=False)

GOLD = _free("gold", pgettext_lazy("town", "Gold"), suffix="G", ceiling=None).code
ARREARS = _free("arrears", pgettext_lazy("town", "Unpaid dues"), suffix="G", ceiling=None).code
BANK = _ruled("bank", pgettext_lazy("town", "Bank: %(name)s"), catalogue_names(Country), suffix="G")
EXPERIENCE = _free("experience", pgettext_lazy("town", "Experience"), ceiling=None).code
ARTICLE = _free("article", "%(name)s", _article_names)
WORN = _ruled("worn", pgettext_lazy("town", "Equipped: %(name)s"), _article_names)
STOCK = _ruled(
    "stock",
    pgettext_lazy("town", "In stock: %(name)s"),
    _stock_names,
    for_characters=False,
    for_lodge=True,
)


def stock(place: Locality, article: Article) -> str:
    return STOCK(f"{place.key}.{article.key}")


STAT = _ruled("stat", "%(name)s", _members(Stat), lowest=None)
TRAIT = _free("trait", "%(name)s", catalogue_names(Trait))
ABILITY = _free(
    "ability", pgettext_lazy("town", "%(name)s, at least"), _members(Ability), suffix="%"
)
KNACK = _ruled("knack", pgettext_lazy("town", "%(name)s bonus"), _members(Knack))

STATUS = _ruled("status", "%(name)s", _members(Status))
# Each is named as the field of a `Body` that it fills.
BODY_UNITS = (
    _ruled("hp", "HP").code,
    _ruled("mp", "MP").code,
    _ruled("hunger", pgettext_lazy("town", "Days without food")).code,
    _ruled("sleeplessness", pgettext_lazy("town", "Days without sleep")).code,
    _ruled("coma_minutes", pgettext_lazy("town", "Minutes in a coma")).code,
)
