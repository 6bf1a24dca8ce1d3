"""The market's part in the week: what takes activity points."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Refused
from campaign.interfaces.forms import Choices
from campaign.models import Member
from ledger.books.posting import gain
from ledger.books.vocabulary import Wording
from ledger.downtime.activity import Activity, Effect, Quote
from ledger.downtime.models import Plan
from ledger.downtime.week import Resident, Week
from ledger.lodge.holdings import item_in
from ledger.lodge.models import ITEM, MOST
from ledger.market import magic_market, purchases
from ledger.market.models import Errand, Order, Ware
from ledger.market.wares import item_from
from ledger.outings.models import Outing
from ledger.rules.week import ACTIVITY_POINTS_PER_WEEK


@dataclass(frozen=True)
class Procure:
    item: str = ask(_("Item"))
    points: int = ask(_("Activity points"), 1, min_value=1, max_value=MOST)
    for_lodge: bool = ask(_("The order is the lodge's"), False)


class Procuring(Activity[Procure]):
    """§24-2, ruling 120: points for one's own dear order, or for the lodge's."""

    code = purchases.PROCURE
    label = _("Procurement")
    order = 70

    def offers(self, resident: Resident) -> Iterator[Procure]:
        for order in self._orders(resident):
            for points in range(1, ACTIVITY_POINTS_PER_WEEK + 1):
                yield Procure(item=order.item.key, points=points, for_lodge=not order.character_id)

    def choices(self, resident: Resident) -> Choices:
        items = {order.item.key: str(order.item) for order in self._orders(resident)}
        return {"item": list(items.items())}

    def resolve(self, resident: Resident, action: Procure) -> Procure:
        return replace(action, item=item_in(resident.week.campaign, action.item).key)

    def title(self, action: Procure, wording: Wording) -> str:
        words = _("Procure for the lodge: %(item)s") if action.for_lodge else _("Procure: %(item)s")
        return words % {"item": wording.name(ITEM, action.item)}

    def quote(self, resident: Resident, action: Procure) -> Quote:
        order = self._order(resident, action)
        earlier = resident.earlier(Procure)
        if action.for_lodge:
            earlier = resident.party_earlier(self.code, Procure)
        before = order.gathered + sum(
            one.points for one in earlier if replace(one, points=action.points) == action
        )
        if (after := before + action.points) > order.points:
            message = _("This order needs only %(left)d more activity points.")
            raise Refused(message % {"left": max(0, order.points - before)}, "points")
        outcome = f"{before}/{order.points} → {after}/{order.points}"
        if after == order.points:
            outcome = _("%(progress)s: arrives after next week's expedition") % {
                "progress": outcome
            }
        return Quote(action.points, outcome=outcome)

    def perform(self, resident: Resident, action: Procure, quote: Quote) -> Effect:
        assert resident.plan
        Errand.objects.create(
            campaign=resident.week.campaign,
            order=self._order(resident, action),
            plan=resident.plan,
            points=action.points,
        )
        return Effect()

    def undo(self, actor: Member, plan: Plan) -> None:
        Errand.objects.filter(plan=plan).delete()

    def _orders(self, resident: Resident) -> list[Order]:
        return [
            order
            for order in resident.week.shared(purchases.open_orders)
            if order.points and order.character_id in (None, resident.character.pk)
        ]

    def _order(self, resident: Resident, action: Procure) -> Order:
        for order in self._orders(resident):
            if order.item.key == action.item and action.for_lodge == (not order.character_id):
                return order
        raise Refused(_("No order for this needs activity points. Order it first."), "item")


@dataclass(frozen=True)
class BuyWare:
    number: int = ask(_("Item"), min_value=1)


def _wares(week: Week) -> dict[int, Ware]:
    wares = Ware.objects.filter(market__campaign=week.campaign, market__week=week.number)
    return {ware.number: ware for ware in wares.select_related("market")}


class BuyingWare(Activity[BuyWare]):
    """§24-4, ruling 124: one point whatever the price, and first planned, first served."""

    code = magic_market.BUY_WARE
    label = _("Magic market")
    order = 71
    repeatable = False

    def offers(self, resident: Resident) -> Iterator[BuyWare]:
        return (BuyWare(number=number) for number in resident.week.shared(_wares))

    def choices(self, resident: Resident) -> Choices:
        return {"number": [(n, str(ware)) for n, ware in resident.week.shared(_wares).items()]}

    def title(self, action: BuyWare, wording: Wording) -> str:
        return _("Buy no. %(number)d at the magic market") % {"number": action.number}

    def quote(self, resident: Resident, action: BuyWare) -> Quote:
        ware = resident.week.shared(_wares).get(action.number)
        if ware is None:
            raise Refused(_("This week's market has no such item."), "number")
        if ware.price is None:
            raise Refused(_("The GM has yet to price this."), "number")
        if action in resident.party_earlier(self.code, BuyWare):
            raise Refused(_("Someone already plans to buy this."), "number")
        return Quote(1, ware.price, str(ware))

    def perform(self, resident: Resident, action: BuyWare, quote: Quote) -> Effect:
        item = item_from(resident.week.shared(_wares)[action.number])
        return Effect([gain(resident.character, item.unit, 1)])


def deliver_in_the_growth_phase(outing: Outing) -> None:
    assert outing.settlement
    purchases.deliver(Week(outing.settlement.actor))
