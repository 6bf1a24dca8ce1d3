"""Closing the week: every plan is carried out, and the next week opens."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import gm_only
from campaign.rules.dice import D3
from campaign.writes import service
from ledger.books.models import Account
from ledger.books.posting import Holder, Posting, gain, post_all
from ledger.books.units import ACTIVITY_POINTS, MAGIC_SPENT, WOUND
from ledger.downtime.causes import HEALING, LAPSE, MAGIC_REGAINED, NEW_WEEK
from ledger.downtime.models import Closing, Stay
from ledger.downtime.plans import resume_held_plans
from ledger.downtime.presence import obstacle, roll_call
from ledger.downtime.week import Week
from ledger.magic.activities import resurrection
from ledger.market import appraisals, magic_market, purchases
from ledger.market.deals import drop_moot_deals
from ledger.rows import save_all
from ledger.rules.week import ACTIVITY_POINTS_PER_WEEK
from ledger.sheets.sheet import Sheet
from ledger.weeks.enactment import Enactment


@dataclass(frozen=True)
class CloseWeek:
    week: int = ask(_("Week"), min_value=1)


@service(gm_only)
def close_week(actor: Member, campaign: Campaign, action: CloseWeek) -> Closing:
    """Closes the open week, all or nothing. What can no longer be paid for is skipped."""
    if action.week != campaign.week:
        message = _("Week %(given)d is not the open week; week %(open)d is.")
        raise Refused(message % {"given": action.week, "open": campaign.week}, "week")
    week = Week(actor)
    if why_not := obstacle(week):
        raise Refused(why_not)
    newest = campaign.entry_set.aggregate(newest=Max("id", default=0))["newest"]
    closing = _record_of(week)

    # The old week ends.
    _carry_out_plans(week, closing)
    purchases.deliver(week)
    drop_moot_deals(campaign)
    appraisals.answer_appraisals(week)
    resurrection.raise_those_due(week)
    resurrection.return_unused_deposits(week)
    week.keep_dice()

    # The new one begins.
    new_week = _turn_the_week(week)
    magic_market.stock_for(new_week)
    new_week.keep_dice()

    # Reopening the week reverses everything posted above, and nothing posted below.
    closing.entries.add(*campaign.entry_set.filter(pk__gt=newest).values_list("id", flat=True))
    resume_held_plans(new_week)
    campaign.rules.report_week(closing)
    return closing


def _record_of(week: Week) -> Closing:
    """A week that closes again keeps its record, and so the address of its summary."""
    closed = {"reopened": False, "at": timezone.now()}
    return Closing.with_reopened.update_or_create(closed, campaign=week.campaign, week=week.number)[
        0
    ]


def _carry_out_plans(week: Week, closing: Closing) -> None:
    """However large the party, its entries, plans and stays are each written at once."""
    enacted = [
        Enactment(week, who, plans).run(presence) for who, presence, plans in roll_call(week)
    ]
    journal = [line for one in enacted for line in one.journal]
    sheets = week.sheets | {one.character.pk: one.resident.sheet for one in enacted}
    journal += [(posting, None) for posting in _healing(week, sheets.values())]
    entries = post_all(week.actor, [posting for posting, _plan in journal])
    for (_posting, plan), entry in zip(journal, entries, strict=True):
        if plan:
            plan.effect = entry
    save_all([line.plan for one in enacted for line in one.lines])
    Stay.objects.bulk_create(one.stay(closing) for one in enacted)


def _healing(week: Week, sheets: Iterable[Sheet]) -> Iterator[Posting]:
    """Ruling 20: each wound heals 1D3. Time passes for the absent too, but not for the dead."""
    for sheet in sheets:
        who, wounds = sheet.character, sheet.damage
        if wounds and who.status != Character.Status.DEAD:
            rolls = {part: D3.roll(week.dice(f"healing:{part}", who)) for part in wounds}
            moves = [gain(who, WOUND(part), -min(wounds[part], rolls[part])) for part in wounds]
            yield Posting(HEALING, moves, {"faces": list(rolls.values())})
        if spent := sheet.balances[MAGIC_SPENT]:  # RQ3: they all come back within a day
            yield Posting(MAGIC_REGAINED, [gain(who, MAGIC_SPENT, -spent)])


def _turn_the_week(week: Week) -> Week:
    """Ruling 111: unused activity points lapse, and everyone gets the new week's."""
    actor, campaign = week.actor, week.campaign
    unused = Account.objects.filter(character__in=week.characters, unit=ACTIVITY_POINTS)
    lapsing = [
        gain(Holder(who), ACTIVITY_POINTS, -left)
        for who, left in unused.filter(balance__gt=0).values_list("character", "balance")
    ]
    grants = [gain(one, ACTIVITY_POINTS, ACTIVITY_POINTS_PER_WEEK) for one in week.characters]
    campaign.week += 1
    campaign.save(update_fields=["week"])
    lapse = [Posting(LAPSE, lapsing, week=week.number)] if lapsing else []
    post_all(actor, [*lapse, Posting(NEW_WEEK, grants)])
    return Week(actor)
