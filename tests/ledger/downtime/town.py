"""A miniature campaign in which to spend a week."""

from random import Random

from campaign.actions import Confirm
from campaign.chance import rolling_with
from ledger.books.balances import character_balances
from ledger.books.corrections import Adjust, adjust
from ledger.downtime.jobs import ProposeJob, propose_job
from ledger.downtime.plans import plan_activity, read_activity, withdraw
from ledger.downtime.week import Week
from ledger.outings.models import Outing
from ledger.sheets.sheet import sheet_of
from ledger.weeks.closing import CloseWeek, close_week
from ledger.weeks.preview import preview
from ledger.weeks.reopening import ReopenWeek, reopen_week
from tests.factories import CharacterFactory

TRADE = ["climb", "scan", "listen", "search", "hide"]


class Faces(Random):
    """Shows the given faces, and then 1s."""

    def __init__(self, faces):
        super().__init__()
        self.faces = list(faces)

    def randint(self, a, b):
        return self.faces.pop(0) if self.faces else a


class Town:
    def __init__(self, gm):
        self.gm, self.campaign = gm, gm.campaign

    def character(self, money=1000, status="active", **values):
        character = CharacterFactory(campaign=self.campaign, money=money, **values)
        self.campaign.character_set.filter(pk=character.pk).update(status=status)
        return character

    def worker(self, percent=50, steady=True, **values):
        character = self.character(skills=dict.fromkeys(TRADE, percent), **values)
        propose_job(self.gm, character, ProposeJob(name="Porter", skills=TRADE, steady=steady))
        return character

    def plan(self, character, kind, **fields):
        return plan_activity(character.player, character, read_activity({"type": kind, **fields}))

    def withdraw(self, plan):
        return withdraw(plan.character.player, plan, Confirm())

    def give(self, character, unit, amount):
        change = Adjust(character=character.pk, unit=unit, amount=amount, reason="test")
        return adjust(self.gm, self.campaign, change)

    def set_out(self, character, stage=Outing.Stage.SETTLED, undead_slain=0):
        self.campaign.refresh_from_db()
        outing = self.campaign.outing_set.create(week=self.campaign.week, stage=stage)
        outing.places.create(character=character, undead_slain=undead_slain)
        return outing

    def preview(self):
        self.campaign.refresh_from_db()
        return preview(Week(self.gm))

    def close(self, *faces):
        self.campaign.refresh_from_db()
        with rolling_with(Faces(faces)):
            return close_week(self.gm, self.campaign, CloseWeek(week=self.campaign.week))

    def reopen(self):
        self.campaign.refresh_from_db()
        return reopen_week(self.gm, self.campaign, ReopenWeek(week=self.campaign.week - 1))

    def books(self):
        """Every balance that is not zero."""
        held = character_balances(self.campaign.character_set.all())
        return {(who, unit): n for who, units in held.items() for unit, n in units.items() if n}


def held(character, unit="money"):
    return sheet_of(character).balances[unit]


def percent(character, skill):
    return sheet_of(character).skills[skill].total


def after(row):
    row.refresh_from_db()
    return row
