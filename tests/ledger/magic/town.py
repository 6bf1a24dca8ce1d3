"""The verbs of a miniature ledger."""

from contextlib import contextmanager

from campaign.interfaces.serializers import read_action
from campaign.services.catalogues import save_record
from ledger.books.balances import character_balances
from ledger.books.posting import Holder
from ledger.downtime.forecast import outlook, prospects
from ledger.downtime.plans import plan_activity
from ledger.downtime.requests import AnswerRequest, Verdict, answer_request
from ledger.downtime.week import Week
from ledger.magic.sheets import EnterMagic, enter_magic, entered_magic
from ledger.weeks.closing import CloseWeek, close_week
from ledger.weeks.reopening import ReopenWeek, reopen_week
from tests.factories import gm_of


def enter(character, divine_spells=(), **lists):
    """`divine_spells` is {spell: (points, spent)}, and each other list {name: amount}."""
    data = entered_magic(character)
    for spell, (points, spent) in dict(divine_spells).items():
        data["divine_spells"].append({"spell": spell, "points": points, "spent": spent})
    for field, amounts in lists.items():
        keys = (
            ("spell", "points")
            if field in ("spirit_spells", "enchantments")
            else ("spirit", "count")
        )
        data[field] += [dict(zip(keys, row, strict=True)) for row in amounts.items()]
    enter_magic(gm_of(character.campaign), character, read_action(EnterMagic, data))
    return character


def held(character):
    return character_balances([character])[Holder(character.pk)]


@contextmanager
def changes(character, expected):
    """The block changes exactly these of the character's balances, activity points apart."""
    before = held(character)
    yield
    moved = held(character)
    moved.subtract(before)
    del moved["activity_points"]
    assert {unit: amount for unit, amount in moved.items() if amount} == expected


def plan(character, action):
    return plan_activity(character.player, character, action)


def approve(gm, request, **answer):
    answer_request(gm, request, AnswerRequest(verdict=Verdict.APPROVE, **answer))


def close(gm):
    gm.campaign.refresh_from_db()
    close_week(gm, gm.campaign, CloseWeek(week=gm.campaign.week))


def reopen(gm):
    reopen_week(gm, gm.campaign, ReopenWeek(week=gm.campaign.week - 1))


def offered(character, code):
    """What one activity offers for a tap, as {action: quote}."""
    week = Week(gm_of(character.campaign))
    week.campaign.refresh_from_db()
    so_far = outlook(Week(week.actor), week.sheets[character.pk].character)
    return {one.action: one.quote for one in prospects(so_far) if one.activity.code == code}


def reprice(gm, **prices):
    save_record(gm, gm.campaign.magictariff_set.get(), prices)
