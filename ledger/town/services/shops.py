"""Buying, selling and haggling."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.chance import server_dice
from campaign.errors import Refused
from campaign.models import Campaign, Member
from ledger.books.balances import lodge_balances
from ledger.books.models import Entry
from ledger.books.posting import LODGE, gain
from ledger.books.vocabulary import Cause
from ledger.town import units
from ledger.town.models import Adventurer, Article, Haggle, Locality, Town
from ledger.town.rules.checks import check
from ledger.town.rules.facilities import (
    SHOPS,
    Facility,
    haggled_price,
    haggling_chance,
    haggling_is_over,
    resale_price,
)
from ledger.town.services.actions import OneArticle, RealDice, SomeArticles
from ledger.town.services.guards import (
    by_gm,
    by_player,
    carried,
    conscious,
    mobile,
    place_with,
    require_room,
    row_of,
)
from ledger.town.sheets import TownSheet
from ledger.town.stories import Story, sentence

BOUGHT = sentence("bought", _("%(who)s buys %(article)s ×%(count)d for %(gold)dG."))
SOLD = sentence("sold", _("%(who)s sells %(article)s ×%(count)d for %(gold)dG."))
HAGGLED = sentence(
    "haggled", _("%(who)s haggles over %(article)s: %(roll)s. It now costs %(gold)dG.")
)
RESTOCKED = sentence("restocked", _("The shops here now have %(count)d of %(article)s."))


def stock_of(place: Locality, facility: Facility) -> QuerySet[Article]:
    articles = Article.objects.filter(campaign=place.campaign_id, identified=True)
    if facility is Facility.HOSPITAL:
        return articles.filter(at_hospital=True)
    return articles.filter(Q(only_in=None) | Q(only_in=place), shop=facility, on_sale=True)


def quantity_of(place: Locality, article: Article) -> int:
    return lodge_balances(place.campaign)[units.stock(place, article)]


def haggles_today(town: Town) -> dict[int, Haggle]:
    """By article."""
    haggles = Haggle.objects.filter(place=town.place_id, day=town.day)
    return {haggle.article_id: haggle for haggle in haggles}


def price_after(haggle: Haggle | None, article: Article) -> int:
    return haggled_price(article.price, haggle.outcomes if haggle else [])


def may_haggle(sheet: TownSheet, haggle: Haggle | None) -> bool:
    """Ruling 153: one haggler, who cannot buy or go away and then start again."""
    if haggle is None:
        return True
    still_there = (haggle.adventurer_id, haggle.open_at) == (sheet.pk, sheet.town.moment)
    return still_there and not haggling_is_over(haggle.outcomes)


def _on_offer(town: Town, pk: int, *, at_hospital: bool = False) -> tuple[Locality, Article]:
    stocked = Q(at_hospital=True) if at_hospital else Q(on_sale=True)
    if article := town.campaign.article_set.filter(stocked, identified=True, pk=pk).first():
        facility = Facility.HOSPITAL if at_hospital else Facility(article.shop)
        place = place_with(facility, town)
        if stock_of(place, facility).contains(article):
            return place, article
    raise Refused(_("That is not on sale here."), "article")


@dataclass(frozen=True)
class BuyArticle(SomeArticles):
    at_hospital: bool = ask(pgettext_lazy("town", "At the hospital"), False)
    price: int | None = ask(
        pgettext_lazy("town", "Price expected"),
        None,
        min_value=0,
        help_text=_("If one now costs more than this, nothing is bought."),
    )


@by_player
def buy_article(actor: Member, adventurer: Adventurer, action: BuyArticle) -> Entry:
    """At today's price. Buying ends the buyer's haggling over that article."""
    sheet = mobile(actor, adventurer)
    place, article = _on_offer(sheet.town, action.article, at_hospital=action.at_hospital)
    haggle = None if action.at_hospital else haggles_today(sheet.town).get(article.pk)
    price = price_after(haggle, article)
    if action.price is not None and price > action.price:
        raise Refused(_("The price has risen to %(gold)dG.") % {"gold": price}, "price")
    require_room(sheet, article.weight * action.count)
    if article.limited and (left := quantity_of(place, article)) < action.count:
        raise Refused(_("The shop has only %(count)d left.") % {"count": left}, "count")
    story = _trade(BOUGHT, actor, sheet, article, action.count, -price * action.count)
    if haggle:
        open_at = None if haggle.adventurer_id == sheet.pk else haggle.open_at
        story.edit(haggle, outcomes=haggle.outcomes, open_at=open_at)
    return story.post()


@by_player
def sell_article(actor: Member, adventurer: Adventurer, action: SomeArticles) -> Entry:
    """For half the list price, at either shop."""
    sheet = conscious(actor, adventurer)
    article = carried(sheet, action.article)
    if not article.identified:
        raise Refused(_("No shop buys it until it has been appraised."), "article")
    if not set(SHOPS).intersection(sheet.town.facilities):
        raise Refused(_("There is no shop here."))
    gold = resale_price(article.price) * action.count
    return _trade(SOLD, actor, sheet, article, -action.count, gold).post()


def _trade(
    cause: Cause, actor: Member, sheet: TownSheet, article: Article, count: int, gold: int
) -> Story:
    story = Story(actor, cause, who=sheet, article=article.key, count=abs(count), gold=abs(gold))
    goods = units.ARTICLE(article.key)
    story.move(sheet.gain(units.GOLD, gold), sheet.gain(goods, count))
    if article.limited and sheet.town.place:
        story.move(gain(LODGE, units.stock(sheet.town.place, article), -count))
    return story


@dataclass(frozen=True)
class RestockArticle(OneArticle):
    count: int = ask(pgettext_lazy("town", "How many"), min_value=0, max_value=9999)


@by_gm
def restock(actor: Member, campaign: Campaign, action: RestockArticle) -> Entry:
    """Sets how many the present town has of an article that can run out."""
    article = row_of(actor, Article, action.article, "article", identified=True)
    if not article.limited:
        raise Refused(_("First tick “shops can run out” on this article."), "article")
    if (place := Town.of(campaign).place) is None:
        raise Refused(_("There is no shop here."))
    more = gain(LODGE, units.stock(place, article), action.count - quantity_of(place, article))
    return Story(actor, RESTOCKED, article=article.key, count=action.count).move(more).post()


@dataclass(frozen=True)
class HaggleOver(RealDice, OneArticle):
    pass


@by_player
def haggle_over(actor: Member, adventurer: Adventurer, action: HaggleOver) -> Entry:
    """One roll. A success takes a tenth off; a failure adds a tenth and ends the haggling."""
    sheet = mobile(actor, adventurer)
    town = sheet.town
    place, article = _on_offer(town, action.article)
    haggle = haggles_today(town).get(article.pk)
    if not may_haggle(sheet, haggle):
        raise Refused(_("This price is fixed until tomorrow."), "article")
    chance = haggling_chance(sheet.current, place.haggling_multiplier)
    roll = check(chance, server_dice(), action.roll)
    outcomes = [*(haggle.outcomes if haggle else ()), roll.passed]
    price = haggled_price(article.price, outcomes)
    story = Story(actor, HAGGLED, who=sheet, article=article.key, roll=roll, gold=price)
    if haggle:
        return story.edit(haggle, outcomes=outcomes, open_at=haggle.open_at).post()
    begun = Haggle(
        campaign=actor.campaign,
        adventurer=adventurer,
        place=place,
        article=article,
        day=town.day,
        open_at=town.moment,
        outcomes=outcomes,
    )
    return story.add(begun).post()
