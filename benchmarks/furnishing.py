"""Giving a sample campaign a row of each kind that a route can name. It runs inside a site."""

from contextlib import suppress
from datetime import timedelta
from random import Random

from django.db.models import Model
from django.utils import timezone

from benchmarks.campaigns import gm_of
from campaign.actions import Confirm
from campaign.chance import rolling_with
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.rulesets import RulesetName
from ledger.books.corrections import Adjust, adjust
from ledger.books.posting import gain, post
from ledger.books.units import MONEY
from ledger.creation.approval import Approve, approve_draft
from ledger.creation.decisions import Decisions
from ledger.creation.drafting import Begin, begin_draft, decide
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
from sessions.evenings.models import ProposedDate
from sessions.evenings.services import ProposeDates, choose_date, propose_dates
from sessions.forecasts.services import ForecastDeparture, forecast_departure
from sessions.models import Expedition, Note
from sessions.rules.engine.records import Data
from sessions.services.notes import WriteNote, write_note
from sessions.services.play import StartExpedition, autopilot, start_expedition
from yobigoe.dispatcher import run_due_tasks

PURSES: dict[str, str] = {RulesetName.CALL_OF_T: MONEY, RulesetName.TOWN: GOLD}
SAVINGS = 5000
A_FIGHT: list[Data] = [
    {"type": "start_fight", "creature": "zombie", "count": 4},
    {"type": "begin_fight"},
]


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
        propose_dates(gm, campaign, ProposeDates(dates=[timezone.now() + timedelta(days=7)]))
        choose_date(gm, date := ProposedDate.objects.get(campaign=campaign), Confirm())
        with rolling_with(Random(0)):
            draft = begin_draft(character.player or gm, campaign, Begin(quick=True))
        rows += [
            date,
            draft,
            buy(gm, character, Buy(item="rope")).order,
            sell(gm, character, Sell(item=item.key)).consignment,
            appraise(gm, character, Appraise(item=item.key)),
            plan_activity(gm, character, AskTheGm(text="A word?")),
            write_note(gm, campaign.expedition_set.earliest("pk"), WriteNote(text="Mist.")),
            forecast_departure(gm, campaign, ForecastDeparture(runs=10, seed=1)),
        ]
        with suppress(Refused):  # the sample may have left one already
            leave_deposit(gm, character, Confirm())
        run_due_tasks()
    return [character, *filter(None, rows)]


def crowd(characters: int, notes: int, seed: int) -> None:
    """Brings the party to that size with quick characters, and fills the first chronicle."""
    gm = gm_of()
    with rolling_with(Random(seed)):
        for number in range(gm.campaign.character_set.count(), characters):
            draft = begin_draft(gm, gm.campaign, Begin(quick=True))
            draft = decide(gm, draft, Decisions(name=f"Recruit {number}"))
            approve_draft(gm, draft, Approve(player=f"Player {number}"))
    first, text = gm.campaign.expedition_set.earliest("pk"), "The mist thickens. " * 10
    Note.objects.bulk_create(
        Note(campaign=gm.campaign, expedition=first, author=gm, text=text) for _ in range(notes)
    )


def set_out(gm: Member, seed: int) -> Expedition:
    """An expedition that has just left, with the same cards at any length of history."""
    party = list(gm.campaign.character_set.values_list("pk", flat=True))
    with rolling_with(Random(seed)):
        expedition = start_expedition(gm, gm.campaign, StartExpedition(characters=party))
        while expedition.outing.stage == expedition.outing.Stage.BRIEFING:
            autopilot(gm, expedition, Confirm())
    return expedition
