"""§22, §24-2: learning what a thing is takes until the next expedition."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign.actions import LONG_TEXT, Confirm, ask
from campaign.errors import Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import gm_only, owner_or_gm
from campaign.services.catalogues import save_record
from campaign.writes import service
from ledger.books.posting import LODGE, Overdrawn, post
from ledger.downtime.models import Stay
from ledger.downtime.week import Week
from ledger.fields import values_for
from ledger.lodge.belongings import holder_for
from ledger.lodge.fund import steward
from ledger.lodge.holdings import Holdings, item_in
from ledger.lodge.models import DEAREST, MOST, Item
from ledger.market.deals import cash, party_to, require_open, spend
from ledger.market.models import APPRAISAL, Appraisal, Deal
from ledger.rules.trade import FEE_PER_ENCHANTMENT, appraisal_fee

_FEW = {"min_value": 0, "max_value": MOST}


@dataclass(frozen=True)
class Appraise:
    item: str = ask(_("Item"))


@service(owner_or_gm)
def appraise(actor: Member, character: Character, action: Appraise) -> Appraisal:
    """Asks about one's own item, or the lodge's. The answer and the fee come as the week closes."""
    spend(actor, character, FEE_PER_ENCHANTMENT)  # the real fee would betray the item's nature
    return _appraise(actor, character, action)


@service(steward)
def appraise_for_lodge(actor: Member, campaign: Campaign, action: Appraise) -> Appraisal:
    """The same at the fund's cost."""
    return _appraise(actor, None, action)


def unappraised_for(campaign: Campaign, payer: Character | None) -> QuerySet[Item]:
    owned = Holdings(campaign.pk).owned
    keys = list(owned[holder_for(payer)] + owned[LODGE])
    return campaign.item_set.filter(key__in=keys, appraised=False)


def _appraise(actor: Member, payer: Character | None, action: Appraise) -> Appraisal:
    campaign = actor.campaign
    item = item_in(campaign, action.item)
    if item not in unappraised_for(campaign, payer):
        raise Refused(_("Choose an unappraised item that is at hand."), "item")
    if item.appraisal_set.filter(status=Deal.Status.OPEN).exists():
        raise Refused(_("This is already with the appraiser."), "item")
    if item.appraisal_set.exclude(answer="").exists():
        raise Refused(_("The appraiser has said all that they can of this."), "item")
    return campaign.appraisal_set.create(character=payer, item=item, week=campaign.week)


@service(party_to)
def cancel_appraisal(actor: Member, appraisal: Appraisal, action: Confirm) -> Appraisal:
    """Nothing has been paid, so nothing comes back."""
    require_open(appraisal)
    appraisal.end(Deal.Status.CANCELLED, actor.campaign.week)
    return appraisal


@dataclass(frozen=True)
class Nature:
    true_name: str = ask(_("Name once appraised"), "", max_length=100)
    description: str = ask(_("Description"), "", max_length=LONG_TEXT)
    price: int = ask(_("Market price (L)"), 0, min_value=0, max_value=DEAREST)
    enchantments: int = ask(
        _("Kinds of common enchantment"), 0, help_text=_("Each costs 10L to appraise."), **_FEW
    )
    unusual: bool = ask(_("Unusual magic, which costs 100L to appraise"), False)
    rough_answer: str = ask(
        _("What the appraiser says of unusual magic"),
        "",
        max_length=LONG_TEXT,
        help_text=_(
            "Its rough effect, and how much Analyze Magic or Knowledge would tell the rest."
        ),
    )
    storage_power: int = ask(_("POW cost as magic storage"), 0, **_FEW)
    appraised: bool = ask(_("Reveal it to the players now, free of charge"), False)


@service(gm_only, current=values_for(Nature))
def describe_item(actor: Member, item: Item, action: Nature) -> Item:
    """Says what an item really is. Players learn it from an appraisal, or if it is revealed."""
    return save_record(actor, item, asdict(action))


def pending_appraisals(campaign: Campaign) -> QuerySet[Appraisal]:
    pending = campaign.appraisal_set.filter(status=Deal.Status.OPEN, item__appraised=False)
    return pending.select_related("item", "character")


def is_described(item: Item) -> bool:
    return bool(item.rough_answer if item.unusual else item.true_name or item.description)


def notices(week: Week) -> Iterator[str]:
    """What the GM should know before closing the week."""
    for appraisal in pending_appraisals(week.campaign):
        if not is_described(appraisal.item):
            message = _("%(item)s stays with the appraiser until you say what it is.")
            yield message % {"item": appraisal.item}


def answer_appraisals(week: Week) -> None:
    """One that the GM has not described, or whose payer is short (ruling 117), waits a week."""
    waiting = week.campaign.appraisal_set.filter(status=Deal.Status.OPEN)
    if not waiting.exists():
        return
    revealed = waiting.filter(item__appraised=True)
    revealed.update(status=Deal.Status.CANCELLED, ended=week.number)
    stays = Stay.objects.filter(closing__campaign=week.campaign, closing__week=week.number)
    barred = stays.filter(paid=False).values("character")
    due = pending_appraisals(week.campaign).filter(week__lte=week.number)
    for appraisal in due.exclude(character__in=barred):
        if not is_described(item := appraisal.item):
            continue
        fee = appraisal_fee(item.price, item.enchantments, item.unusual)
        try:
            post(week.actor, APPRAISAL, [cash(appraisal.character, -fee)], {"item": item.key})
        except Overdrawn:
            continue
        if item.unusual:
            appraisal.answer = item.rough_answer
        else:
            item.appraised = True
            item.save(update_fields=["appraised"])
        appraisal.end(Deal.Status.DONE, week.number)


def take_back_answers(week: Week) -> None:
    """For a reopened week. What has been sold since was sold for what the answer revealed."""
    answered = week.campaign.appraisal_set.filter(status=Deal.Status.DONE, ended=week.number)
    items = week.campaign.item_set.filter(pk__in=answered.values("item"))
    if gone := items.exclude(key__in=list(Holdings(week.campaign.pk).everything())).first():
        message = _("%(item)s was appraised as that week closed, and has since left the party.")
        raise Refused(message % {"item": gone})
    items.filter(pk__in=answered.filter(answer="").values("item")).update(appraised=False)
    answered.update(status=Deal.Status.OPEN, ended=None, answer="")
