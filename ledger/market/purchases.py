"""§24-2: what is on hand is bought at once, and all else is ordered."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm, ask
from campaign.errors import Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import owner_or_gm
from campaign.writes import service
from ledger.books.corrections import post_reversal
from ledger.books.models import Entry
from ledger.books.posting import gain, post
from ledger.downtime.plans import withdraw_plans
from ledger.downtime.week import Week
from ledger.lodge.belongings import SOME, holder_for
from ledger.lodge.fund import steward
from ledger.lodge.holdings import item_in
from ledger.market.deals import cash, party_to, require_open, spend
from ledger.market.models import DELIVERY, ORDER, PURCHASE, REFUND, Deal, Order, with_progress
from ledger.rules.trade import Supply, order_points

PROCURE = "procurement"  # the activity's code


@dataclass(frozen=True)
class Buy:
    item: str = ask(_("Item"))
    count: int = ask(_("How many"), 1, **SOME)


@dataclass(frozen=True)
class Bought:
    entry: Entry
    order: Order | None  # None if it was on hand


@service(owner_or_gm)
def buy(actor: Member, character: Character, action: Buy) -> Bought:
    """Pays now. Goods on hand come at once; for others, the reply has an order."""
    return _buy(actor, character, action)


@service(steward)
def buy_for_lodge(actor: Member, campaign: Campaign, action: Buy) -> Bought:
    """The same from the fund, for the shelves."""
    return _buy(actor, None, action)


def _buy(actor: Member, buyer: Character | None, action: Buy) -> Bought:
    item = item_in(actor.campaign, action.item)
    if not item.for_sale:
        raise Refused(_("%(item)s is not for sale.") % {"item": item}, "item")
    cost, details = item.price * action.count, {"item": item.key}
    payment = spend(actor, buyer, cost)
    if item.supply == Supply.ON_HAND:
        goods = gain(holder_for(buyer), item.unit, action.count)
        return Bought(post(actor, PURCHASE, [payment, goods], details), None)

    points = order_points(Supply(item.supply), item.price, action.count)
    orders = actor.campaign.order_set.filter(status=Deal.Status.OPEN, character=buyer, item=item)
    # A plan names the order that it works on by its item.
    if points and orders.filter(points__gt=0).exists():
        raise Refused(_("This is already on order. Finish or cancel that order first."), "item")
    order = actor.campaign.order_set.create(
        character=buyer,
        item=item,
        week=actor.campaign.week,
        count=action.count,
        paid=cost,
        points=points,
    )
    return Bought(post(actor, ORDER, [payment], details), order)


@service(party_to)
def cancel_order(actor: Member, order: Order, action: Confirm) -> Order:
    """Refunds what was paid, and the open week's points. Those of closed weeks are lost."""
    require_open(order)
    post(actor, REFUND, [cash(order.character, order.paid)], {"item": order.item.key})
    order.end(Deal.Status.CANCELLED, actor.campaign.week)
    if order.points:
        plans = order.character.plan_set if order.character else actor.campaign.plan_set
        errands = plans.filter(type=PROCURE, action__item=order.item.key)
        withdraw_plans(actor, errands.filter(action__for_lodge=not order.character))
    return with_progress(Order.objects.all()).get(pk=order.pk)


def open_orders(week: Week) -> list[Order]:
    """Less any that were placed in a later week, before this one was reopened."""
    orders = Order.objects.filter(campaign=week.campaign, status=Deal.Status.OPEN)
    return list(with_progress(orders.filter(week__lte=week.number)))


def deliver(week: Week) -> None:
    """§24-2: in the growth phase, which is after the week's expedition or else as it closes."""
    for order in open_orders(week):
        if order.due and order.due <= week.number:
            goods = gain(holder_for(order.character), order.item.unit, order.count)
            order.delivery = post(week.actor, DELIVERY, [goods], {"item": order.item.key})
            order.end(Deal.Status.DONE, week.number)


def take_back_deliveries(week: Week) -> None:
    """Those of the closing that was just reversed, and any in the week that it had opened."""
    delivered = week.campaign.order_set.filter(status=Deal.Status.DONE, ended__gte=week.number)
    for order in delivered.filter(ended__gt=week.number):  # by an expedition since cancelled
        assert order.delivery
        post_reversal(week.actor, order.delivery, "")
    undone = delivered.filter(delivery__reversal__isnull=False)
    undone.update(status=Deal.Status.OPEN, ended=None, delivery=None)
