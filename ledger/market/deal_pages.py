"""The market's forms."""

from typing import Any, ClassVar

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage, S
from campaign.models import Campaign, Character
from campaign.writes import Service
from ledger.choices import keyed_choices
from ledger.lodge.belongings import holder_for
from ledger.lodge.models import Item
from ledger.lodge.pages import ItemAction, held_choices
from ledger.market import appraisals, magic_market, purchases, sales
from ledger.market.models import Appraisal, Consignment, Order, Ware
from ledger.market.pages import Listing, Shopper, goods_for_sale
from ledger.market.view import show_wares
from ledger.rules.trade import waits_for_buyer


class Trade(ItemAction[Any]):
    """For a character or, when the subject is the campaign, for the lodge."""

    section = back_route = "market"
    done = ""

    @property
    def shopper(self) -> Shopper:
        return Shopper(self.actor, self.subject if isinstance(self.subject, Character) else None)

    def linked_item(self) -> Item | None:
        """The one that a link chose, so that the page can say what will happen."""
        key = self.request.GET.get("item", "")
        offered = key in dict(self.choices()["item"]) and not self.admin_context
        return self.actor.campaign.item_set.get(key=key) if offered else None

    def get_form(self, data: Any = None) -> ActionForm:
        form = super().get_form(data)
        if self.linked_item():
            form.fields["item"].widget = forms.HiddenInput()
        return form

    def back_url(self) -> str:
        character = self.shopper.character
        return super().back_url() + (f"?character={character.pk}" if character else "?fund=1")

    def news(self, result: Any) -> str:
        raise NotImplementedError

    def reply(self, result: Any) -> dict[str, Any]:
        return super().reply(result) | {"news": self.news(result)}

    def respond(self, reply: dict[str, Any]) -> HttpResponse:
        messages.success(self.request, reply["news"])
        return super().respond(reply)


class Buy(Trade):
    service: ClassVar[Service[Any, Any, Any]] = purchases.buy
    template_name = "ledger/market/buy.html"
    title = button = pgettext_lazy("market", "Buy")

    def choices(self) -> Choices:
        goods = goods_for_sale(self.actor.campaign)
        return {"item": [(item.key, f"{item} ({item.price}L)") for item in goods]}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        budget, item = self.shopper.budget(), self.linked_item()
        return super().get_context_data(
            budget=budget,
            listing=item and Listing(item, self.shopper.can_pay(item.price, budget)),
            left=item and budget - item.price,
            **kwargs,
        )

    def news(self, result: purchases.Bought) -> str:
        if result.order is None:
            return str(_("Bought."))
        if result.order.points:
            return str(_("Ordered. It arrives once it has its activity points."))
        return str(_("Ordered. It arrives after next week's expedition."))


class BuyForLodge(Buy):
    service = purchases.buy_for_lodge
    title = _("Buy from the fund")


class Sell(Trade):
    service: ClassVar[Service[Any, Any, Any]] = sales.sell
    template_name = "ledger/market/sell.html"
    title = button = pgettext_lazy("market", "Sell")
    intro = _(
        "Goods fetch half their market price, and magic 1,000L a POW. "
        "Anything above 5,000L waits for a buyer."
    )

    def choices(self) -> Choices:
        return {"item": held_choices(self.actor.campaign, holder_for(self.shopper.character))}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        item = self.linked_item()
        return super().get_context_data(
            item=item,
            waits=item and waits_for_buyer(item.sale_price()),
            finders=item.finders.all() if item and not self.shopper.character else [],
            **kwargs,
        )

    def news(self, result: sales.Sold) -> str:
        return str(_("Sold.") if result.entry else _("It now waits for a buyer."))


class SellForLodge(Sell):
    service = sales.sell_for_lodge
    title = _("Sell from the lodge")


class Appraise(Trade):
    service: ClassVar[Service[Any, Any, Any]] = appraisals.appraise
    template_name = "ledger/market/appraise.html"
    title = button = _("Have it appraised")
    intro = _(
        "The answer comes as the week closes, and the fee is paid then: 10L for each kind of "
        "common enchantment, 100L for a rough idea of unusual magic, "
        "or else a hundredth of the price."
    )

    def choices(self) -> Choices:
        items = appraisals.unappraised_for(self.actor.campaign, self.shopper.character)
        return {"item": keyed_choices(items)}

    def news(self, result: Appraisal) -> str:
        return str(_("It is with the appraiser."))


class AppraiseForLodge(Appraise):
    service = appraisals.appraise_for_lodge
    title = _("Appraise at the fund's cost")


class AtTheMarket(ActionPage[S]):
    section = back_route = "market"


class CancelOrder(AtTheMarket[Order]):
    service = purchases.cancel_order
    title = button = _("Cancel the order")
    intro = _("The money and this week's activity points come back. Those of closed weeks do not.")


class CancelSale(AtTheMarket[Consignment]):
    service = sales.cancel_sale
    title = button = _("Stop looking for a buyer")


class FindBuyer(AtTheMarket[Consignment]):
    service = sales.find_buyer
    title = _("A buyer is found")
    button = pgettext_lazy("market", "Sell")
    done = _("Sold.")

    def suggested(self) -> dict[str, Any]:
        return {"price": self.subject.price}


class CancelAppraisal(AtTheMarket[Appraisal]):
    service = appraisals.cancel_appraisal
    title = button = _("Cancel the appraisal")


class DescribeItem(ActionPage[Item]):
    service = appraisals.describe_item
    section = "market"
    title = _("Say what it is")
    intro = _("Players see none of this until the item is appraised.")


class RollMarket(AtTheMarket[Campaign]):
    service = magic_market.roll_market
    title = _("Roll the magic market")
    button = pgettext_lazy("market", "Roll")
    done = ""
    intro = _(
        "The server rolls whatever you leave empty. Type a reroll after its first die, "
        "and a curse's D100 after its 1: “1 35 13”."
    )

    def get_form(self, data: Any = None) -> ActionForm:
        form = super().get_form(data)
        for box in form.within("wares"):
            box.field.widget.attrs["class"] = "number"  # so that one item's dice share a line
        return form


class PriceWare(AtTheMarket[Ware]):
    service = magic_market.price_ware
    template_name = "ledger/market/price_ware.html"
    title = _("Set its figures")

    def get_form(self, data: Any = None) -> ActionForm:
        form = super().get_form(data)
        if "special_price" not in self.subject.figures_needed:
            form.fields["special_price"].widget = forms.HiddenInput()
        return form

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(ware=show_wares([self.subject], self.actor)[0], **kwargs)
