"""§24-4: rolling the week's magic market, and filling in what its tables leave open."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from random import Random

import msgspec
from django.utils.translation import gettext_lazy as _

from campaign.actions import LONG_TEXT, ask, ask_roll
from campaign.chance import server_dice
from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Member
from campaign.permissions import any_member, gm_only, require
from campaign.rules.dice import D100, Dice, typed_faces
from campaign.writes import service
from ledger.downtime.models import Plan
from ledger.downtime.week import Week
from ledger.fields import tenths, values_for
from ledger.lodge.models import DEAREST, HEAVIEST, MOST
from ledger.market.models import MagicMarket, Ware
from ledger.market.storage import storage_owned
from ledger.rules import magic_market as tables

BUY_WARE = "magic_item"  # the activity's code


@dataclass(frozen=True)
class WareDice:
    kind: str = ask(_("Kind (D6)"), "")
    size: str = ask(_("Size (D20)"), "")
    value: str = ask(_("Added value (D20)"), "")


@dataclass(frozen=True)
class RollMarket:
    roll: int | None = ask_roll(D100)
    wares: list[WareDice] = ask(_("Items found"), list, max_length=3)


class _Faces:
    """The dice of one table: those that were typed, and then the server's."""

    def __init__(self, typed: str, field: str, chance: Random) -> None:
        self.field, self.chance = field, chance
        self.shown: list[int] = []
        self.typed = typed_faces(typed)

    def __call__(self, die: Dice) -> int:
        if not self.typed:
            (face,) = die.throw(self.chance)
        elif (text := self.typed.pop(0)).isdecimal() and die.can_show((int(text),)):
            face = int(text)
        else:
            message = _("%(dice)s cannot show “%(face)s”.")
            raise Invalid(message % {"dice": die, "face": text}, self.field)
        self.shown.append(face)
        return face


def chance_for(campaign: Campaign) -> int:
    return tables.market_chance(storage_owned(campaign))


def market_of(campaign: Campaign) -> MagicMarket | None:
    return campaign.magicmarket_set.filter(week=campaign.week).first()


def claims(campaign: Campaign) -> dict[int, Plan]:
    """Who plans to buy which of this week's wares, by its number."""
    plans = campaign.plan_set.filter(week=campaign.week, type=BUY_WARE, status__in=Plan.OPEN)
    return {plan.action["number"]: plan for plan in plans.select_related("character")}


@service(any_member)
def roll_market(actor: Member, campaign: Campaign, action: RollMarket) -> MagicMarket:
    """Anyone may have the server roll once a week. The GM may type dice, or roll again."""
    earlier = market_of(campaign)
    if action != RollMarket():
        require(gm_only, actor, campaign)
    if earlier:
        if not actor.is_gm:
            raise Refused(_("This week's magic market has already been rolled."))
        _require_unclaimed(campaign, list(claims(campaign)))
        earlier.delete()
    return open_market(campaign, server_dice(), action)


def stock_for(week: Week) -> None:
    """As a week begins. One that begins again after a reopening keeps its market."""
    if not market_of(week.campaign):
        open_market(week.campaign, week.dice("magic market"), RollMarket())


def open_market(campaign: Campaign, dice: Random, typed: RollMarket) -> MagicMarket:
    """Ruling 124: one roll for the party."""
    market = campaign.magicmarket_set.create(
        week=campaign.week,
        chance=chance_for(campaign),
        roll=D100.roll(dice, typed.roll),
        typed=typed != RollMarket(),
    )
    found = tables.wares_found(market.chance, market.roll)
    if len(typed.wares) > found:
        message = _("%(roll)d against %(chance)d%% finds %(found)d, and more were typed.")
        figures = {"roll": market.roll, "chance": market.chance, "found": found}
        raise Invalid(message % figures, "wares")
    rows = typed.wares + [WareDice()] * (found - len(typed.wares))
    Ware.objects.bulk_create(_roll_ware(market, n, row, dice) for n, row in enumerate(rows))
    return market


def _roll_ware(market: MagicMarket, row: int, typed: WareDice, dice: Random) -> Ware:
    faces = {
        table: _Faces(text, f"wares.{row}.{table}", dice) for table, text in asdict(typed).items()
    }
    store, size = tables.roll_store(faces["kind"]), tables.roll_size(faces["size"])
    features = tables.roll_features(faces["value"])
    for thrown in faces.values():
        if thrown.typed:
            raise Invalid(_("More dice were typed than the table calls for."), thrown.field)
    return Ware(
        campaign_id=market.campaign_id,
        market=market,
        number=row + 1,
        store=store,
        size=size,
        enc=tables.SIZE_ENC.get(size),
        rolled_features=msgspec.to_builtins(features),
        faces={table: thrown.shown for table, thrown in faces.items()},
    )


@dataclass(frozen=True)
class WareFigures:
    magic_points: int | None = ask("MP", None, min_value=1, max_value=MOST)
    enc: float | None = ask("ENC", None, min_value=0, max_value=HEAVIEST)
    special_price: int | None = ask(
        _("Price of its special function (L)"), None, min_value=0, max_value=DEAREST
    )
    name: str = ask(_("Name"), "", max_length=100)
    description: str = ask(
        _("Description"), "", max_length=LONG_TEXT, help_text=_("Players can read this.")
    )


@service(gm_only, current=values_for(WareFigures))
def price_ware(actor: Member, ware: Ware, action: WareFigures) -> Ware:
    """Ruling 125: enters the MP, a missing ENC or a special function's price."""
    if ware.market.week != actor.campaign.week:
        raise Refused(_("That week's market is over."))
    before = ware.price
    for name, value in asdict(action).items():
        setattr(ware, name, value)
    ware.enc = None if action.enc is None else tenths(action.enc)
    if ware.special_price and "special_price" not in ware.figures_needed:
        raise Invalid(_("This item has no special function."), "special_price")
    if ware.price != before:
        _require_unclaimed(actor.campaign, [ware.number])
    ware.save()
    return ware


def _require_unclaimed(campaign: Campaign, numbers: Sequence[int]) -> None:
    for number, plan in claims(campaign).items():
        if number in numbers:
            message = _("%(name)s plans to buy this at its present price. Withdraw that first.")
            raise Refused(message % {"name": plan.character})
