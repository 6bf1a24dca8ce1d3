"""Asking for a forecast, calling one off, and what forecasts assume of melee."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec import structs

from campaign.actions import Confirm, ask
from campaign.chance import server_dice
from campaign.errors import Refused
from campaign.models import Campaign, Member
from campaign.permissions import any_member, gm_only, owner_or_gm
from campaign.writes import service
from ledger.outings.models import Outing
from sessions.forecasts import tasks
from sessions.forecasts.models import Forecast, MeleeAssumption
from sessions.forecasts.set_ups import Alternative, SetUp, Traveller, departures
from sessions.models import Expedition
from sessions.rules.engine.records import plain
from sessions.rules.forecast.guesswork import cards_seen
from sessions.rules.forecast.simulation import Melee, Plan, Position, Venture
from sessions.services.refusals import refusals_worded
from sessions.store.steps import OpenCycle
from sessions.view.seating import Seating

USUAL_RUNS, MOST_RUNS = 1000, 20_000
MOST_RUNNING, MOST_KEPT = 3, 50  # in one campaign
SEEDS = 1_000_000  # when the server chooses


@dataclass(frozen=True)
class Sampling:
    runs: int = ask(
        _("Runs"),
        USUAL_RUNS,
        min_value=1,
        max_value=MOST_RUNS,
        help_text=_("Four times as many halve the intervals. At most 20,000."),
    )
    seed: int | None = ask(
        _("Seed"), None, min_value=0, help_text=_("The same seed gives the same forecast.")
    )


@dataclass(frozen=True)
class ForecastDeparture(Sampling):
    characters: list[int] = ask(_("Who sets out"), list)
    other: Alternative | None = ask(_("Compare with"), None)


@dataclass(frozen=True)
class ForecastOnward(Sampling):
    as_players: bool = ask(
        _("Use only what the players know, and show it to them"),
        False,
        help_text=_("Otherwise a GM's forecast uses the real cards, and only GMs see it."),
    )


@dataclass(frozen=True)
class AssumeMelee:
    won: int = ask(
        _("Fights won, in percent"),
        min_value=0,
        max_value=100,
        help_text=_("From the others the party withdraws, with its packs."),
    )
    rounds: int = ask(
        _("Rounds in a fight"),
        min_value=0,
        max_value=99,
        help_text=_("Whoever runs out of fatigue points in that time tires once more."),
    )
    heads: int = ask(
        _("Beaten undead whose heads are destroyed, in percent"), min_value=0, max_value=100
    )


def may_see(member: Member, forecast: Forecast) -> bool:
    return member.is_gm or not forecast.gm_only


def melee_of(campaign: Campaign) -> Melee:
    stated = MeleeAssumption.objects.filter(campaign=campaign).values(*Melee.__struct_fields__)
    return Melee(**stated.first() or {})


def plan_of(campaign: Campaign, ventures: Sequence[Venture], runs: int, seed: int | None) -> Plan:
    seed = server_dice().randrange(SEEDS) if seed is None else seed
    return Plan(tuple(ventures), melee_of(campaign), runs, seed)


@service(any_member)
def forecast_departure(actor: Member, campaign: Campaign, action: ForecastDeparture) -> Forecast:
    """Starts a forecast for a party and its packs as they stand, dealt afresh in every run.

    With no `characters` it is the party under way, or else everyone. `other` adds a second set-up.
    """
    return _start(actor, action, departures(actor, action.characters, action.other))


@service(any_member)
def forecast_onward(actor: Member, expedition: Expedition, action: ForecastOnward) -> Forecast:
    """Starts a forecast of pressing on and of turning back, from what the asker may know."""
    if expedition.outing.stage not in (Outing.Stage.MARSH, Outing.Stage.SUSPENDED):
        raise Refused(_("The party is not in the marsh."))
    cycle, secret = OpenCycle.of(expedition), actor.is_gm and not action.as_players
    with refusals_worded():
        hour = cycle.restore().state.cycle
    told = expedition.steps.in_force().values_list("events", flat=True)
    seen = None if secret else cards_seen(event for events in told for event in events)
    assert cycle.opening.checkpoint
    onward = Position(cycle.opening.checkpoint, [s.for_replay() for s in cycle.in_force], seen)
    party = SetUp([Traveller(n, one.name) for n, one in Seating(expedition).characters.items()])
    back = replace(party, turning_back=True), structs.replace(onward, homeward=True)
    ventures = [(party, onward), back]
    return _start(actor, action, ventures, expedition=expedition, cycle=hour, gm_only=secret)


@service(owner_or_gm)
def cancel_forecast(actor: Member, forecast: Forecast, action: Confirm) -> Forecast:
    """Stops it, and drops the runs made so far. One that has ended stays as it is."""
    tasks.end(forecast, Forecast.Status.CANCELLED)
    forecast.refresh_from_db()
    return forecast


@service(gm_only, current=lambda campaign: structs.asdict(melee_of(campaign)))
def assume_melee(actor: Member, campaign: Campaign, action: AssumeMelee) -> AssumeMelee:
    """Sets what later forecasts assume of melee, which they do not play out."""
    MeleeAssumption.objects.update_or_create(campaign=campaign, defaults=asdict(action))
    return action


def _start(
    actor: Member, action: Sampling, ventures: Sequence[tuple[SetUp, Venture]], **about: Any
) -> Forecast:
    forecasts = Forecast.objects.filter(campaign=actor.campaign)
    if forecasts.running().count() >= MOST_RUNNING:
        message = _("%(count)d forecasts are running already. Wait for one, or cancel it.")
        raise Refused(message % {"count": MOST_RUNNING})
    plan = plan_of(actor.campaign, [each for _set_up, each in ventures], action.runs, action.seed)
    forecast = Forecast.objects.create(
        campaign=actor.campaign,
        asker=actor,
        runs=plan.runs,
        seed=plan.seed,
        melee=plain(plan.melee),
        set_ups=plain([set_up for set_up, _venture in ventures]),
        plan=plain(plan),
        **about,
    )
    tasks.begin(forecast, plan)
    old = list(forecasts.order_by("-id").values_list("pk", flat=True)[MOST_KEPT:])
    forecasts.filter(pk__in=old).exclude(status=Forecast.Status.RUNNING).delete()
    return forecast
