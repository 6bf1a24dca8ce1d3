"""Giving a sample campaign a row of each kind that a route can name. It runs inside a site."""

from contextlib import suppress
from random import Random

from django.db.models import Model

from campaign.actions import Confirm
from campaign.chance import rolling_with
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.rulesets import RulesetName
from ledger.books.corrections import Adjust, adjust
from ledger.books.posting import gain, post
from ledger.books.units import MONEY
from ledger.creation.drafting import Begin, begin_draft
from ledger.downtime.activities.request import AskTheGm
from ledger.downtime.plans import plan_activity
from ledger.lodge.loot import new_loot
from ledger.lodge.models import NEW_BELONGING
from ledger.magic.deposits import leave_deposit
from ledger.market.appraisals import Appraise, appraise
from ledger.market.purchases import Buy, buy
from ledger.market.sales import Sell, sell
from ledger.rules.outings import Treasure, TreasureKind
from ledger.town.units import GOLD
from sessions.forecasts.services import ForecastDeparture, forecast_departure
from sessions.models import Expedition
from sessions.services.notes import WriteNote, write_note
from sessions.services.play import StartExpedition, autopilot, start_expedition
from yobigoe.dispatcher import run_due_tasks

PURSES: dict[str, str] = {RulesetName.CALL_OF_T: MONEY, RulesetName.TOWN: GOLD}
SAVINGS = 5000


def furnish(gm: Member, character: Character) -> list[Model]:
    """The same new rows at any length of history."""
    campaign = gm.campaign
    savings = Adjust(
        character=character.pk, unit=PURSES[campaign.ruleset], amount=SAVINGS, reason="savings"
    )
    rows: list[Model | None] = [character.player, adjust(gm, campaign, savings)]
    if campaign.ruleset == RulesetName.CALL_OF_T:
        item = new_loot(campaign, Treasure(TreasureKind.MAGIC, 6), name="charm")
        post(gm, NEW_BELONGING, [gain(character, item.unit, 1)])
        rows += [
            buy(gm, character, Buy(item="rope")).order,
            sell(gm, character, Sell(item=item.key)).consignment,
            appraise(gm, character, Appraise(item=item.key)),
            begin_draft(gm, campaign, Begin(quick=True)),
            plan_activity(gm, character, AskTheGm(text="A word?")),
            write_note(gm, campaign.expedition_set.earliest("pk"), WriteNote(text="Mist.")),
            forecast_departure(gm, campaign, ForecastDeparture(runs=10, seed=1)),
        ]
        with suppress(Refused):  # the sample may have left one already
            leave_deposit(gm, character, Confirm())
        run_due_tasks()
    return [character, *filter(None, rows)]


def set_out(gm: Member, seed: int) -> Expedition:
    """An expedition that has just left, with the same cards at any length of history."""
    party = list(gm.campaign.character_set.values_list("pk", flat=True))
    with rolling_with(Random(seed)):
        expedition = start_expedition(gm, gm.campaign, StartExpedition(characters=party))
        while expedition.outing.stage == expedition.outing.Stage.BRIEFING:
            autopilot(gm, expedition, Confirm())
    return expedition
