"""Asking for a forecast, calling one off, and keeping the newest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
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
from sessions.bestiary.models import Beast
from sessions.forecasts import tasks
from sessions.forecasts.models import Forecast
from sessions.forecasts.set_ups import (
    Alternative,
    Outfit,
    PlayingStyle,
    SetUp,
    Traveller,
    departures,
)
from sessions.models import Expedition
from sessions.rules.autopilot.fighting import Nerve
from sessions.rules.combat.melee import MOST_ROUNDS_TO_CONTACT
from sessions.rules.combat.rounds import BeginRound
from sessions.rules.combat.state import Beat
from sessions.rules.engine.game import Game
from sessions.rules.engine.records import plain
from sessions.rules.forecast.expeditions import Position
from sessions.rules.forecast.fights import Standoff, Survey, faces_a_fight
from sessions.rules.forecast.guesswork import cards_seen
from sessions.rules.forecast.playing import Style
from sessions.rules.forecast.simulation import Plan, Venture
from sessions.services.refusals import refusals_worded
from sessions.store.steps import OpenCycle
from sessions.view.seating import Seating

USUAL_RUNS, MOST_RUNS = 1000, 20_000
FIGHT_RUNS = 400
USUAL_SWEEPS, MOST_SWEEPS = 25, 200  # runs of a heat map, each of some two hundred fights
USUAL_CONTACT = 2  # rounds
MOST_RUNNING, MOST_KEPT, MOST_FIGHTS_KEPT = 3, 50, 10  # in one campaign
SEEDS = 1_000_000  # when the server chooses


def _ask_seed() -> Any:
    return ask(_("Seed"), None, min_value=0, help_text=_("The same seed gives the same forecast."))


@dataclass(frozen=True)
class Sampling:
    runs: int = ask(
        _("Runs"),
        USUAL_RUNS,
        min_value=1,
        max_value=MOST_RUNS,
        help_text=_("Four times as many halve the intervals. At most 20,000."),
    )
    seed: int | None = _ask_seed()
    style: PlayingStyle = ask(_("How the party plays"), PlayingStyle.THRIFTY)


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
class DrawHeatMap:
    runs: int = ask(_("Fights in each cell"), USUAL_SWEEPS, min_value=1, max_value=MOST_SWEEPS)
    seed: int | None = _ask_seed()
    contact: int = ask(
        _("Rounds before the sides meet"),
        USUAL_CONTACT,
        min_value=0,
        max_value=MOST_ROUNDS_TO_CONTACT,
    )
    characters: list[int] = ask(_("Who sets out"), list)
    other: Outfit | None = ask(_("Compare with"), None)


def may_see(member: Member, forecast: Forecast) -> bool:
    return member.is_gm or not forecast.gm_only


def may_weigh_a_fight(member: Member, subject: object = None) -> bool:
    return member.is_gm or member.campaign.house_rules.players_see_fight_odds


def plan_of(ventures: Sequence[Venture], runs: int, seed: int | None) -> Plan:
    return Plan(tuple(ventures), runs, server_dice().randrange(SEEDS) if seed is None else seed)


def on_starting_blocks(campaign: Campaign, creature: str | None = None) -> bool:
    """Whether no GM has confirmed this creature's stat block, or else some creature's."""
    beasts = Beast.objects.filter(campaign=campaign)
    if creature:
        return not beasts.filter(key=creature, starting_value=False).exists()
    return beasts.filter(starting_value=True).exists()


@service(any_member)
def forecast_departure(actor: Member, campaign: Campaign, action: ForecastDeparture) -> Forecast:
    """Starts a forecast for a party and its packs as they stand, dealt afresh in every run.

    With no `characters` it is the party under way, or else everyone. `other` adds a second set-up.
    """
    ventures = departures(actor, action.characters, action.other, Style(action.style))
    return _start(actor, ventures, action.runs, action.seed)


@service(gm_only)
def draw_heat_map(actor: Member, campaign: Campaign, action: DrawHeatMap) -> Forecast:
    """Starts fighting every creature of the encounter table, in each number that it can bring."""
    other = Alternative(**vars(action.other)) if action.other else None
    parties = departures(actor, action.characters, other)
    ventures = [
        (replace(set_up, contact=action.contact), Survey(departure, action.contact))
        for set_up, departure in parties
    ]
    kind = Forecast.Kind.HEAT_MAP
    return _start(actor, ventures, action.runs, action.seed, kind=kind, gm_only=True)


@service(any_member)
def forecast_onward(actor: Member, expedition: Expedition, action: ForecastOnward) -> Forecast:
    """Starts a forecast of pressing on and of turning back, from what the asker may know."""
    cycle, game = _between_rounds(expedition)
    secret = actor.is_gm and not action.as_players
    told = expedition.steps.in_force().values_list("events", flat=True)
    seen = None if secret else cards_seen(event for events in told for event in events)
    assert cycle.opening.checkpoint
    steps = [step.for_replay() for step in cycle.in_force]
    onward = Position(cycle.opening.checkpoint, steps, seen, style=Style(action.style))
    party = replace(_seated(expedition), style=action.style)
    back = replace(party, turning_back=True), structs.replace(onward, homeward=True)
    about: dict[str, Any] = {"expedition": expedition, "cycle": game.state.cycle, "gm_only": secret}
    return _start(actor, [(party, onward), back], action.runs, action.seed, **about)


@service(may_weigh_a_fight)
def forecast_fight(actor: Member, expedition: Expedition, action: Confirm) -> Forecast:
    """Starts a forecast of standing and of fleeing, at an encounter or from this round's start.

    A GM's uses the real foes, and a player's rolls them afresh. Asking again gives the same one.
    """
    cycle, game = _between_rounds(expedition)
    if not faces_a_fight(game):
        raise Refused(_("The party faces no fight."))
    same = Forecast.objects.of_fights().filter(expedition=expedition, gm_only=actor.is_gm)
    asked = same.filter(position=cycle.last.digest).exclude(status=Forecast.Status.CANCELLED)
    if forecast := asked.first():
        return forecast
    for outdated in same.running():
        tasks.end(outdated, Forecast.Status.CANCELLED, outdated.findings)
    melee = game.state.melee
    party = replace(_seated(expedition), round=melee.round if melee else None)
    stand = Standoff.at(game, as_players=not actor.is_gm)
    return _start(
        actor,
        [(party, stand), (party, structs.replace(stand, nerve=Nerve.BOLTS))],
        FIGHT_RUNS,
        seed=None,
        creature=stand.creature,
        kind=Forecast.Kind.FIGHT,
        expedition=expedition,
        cycle=game.state.cycle,
        position=cycle.last.digest,
        gm_only=actor.is_gm,
    )


@service(owner_or_gm)
def cancel_forecast(actor: Member, forecast: Forecast, action: Confirm) -> Forecast:
    """Stops it. A fight or a heat map keeps its figures so far. One that has ended stays so."""
    tasks.end(forecast, Forecast.Status.CANCELLED, forecast.findings)
    forecast.refresh_from_db()
    return forecast


def _between_rounds(expedition: Expedition) -> tuple[OpenCycle, Game]:
    """The game as it stands, less the blows of a round that is under way."""
    if expedition.outing.stage not in (Outing.Stage.MARSH, Outing.Stage.SUSPENDED):
        raise Refused(_("The party is not in the marsh."))
    cycle = OpenCycle.of(expedition)
    with refusals_worded():
        game = cycle.restore()
        if game.state.melee and game.state.melee.beat is not Beat.DECLARATION:
            before = takewhile(lambda s: s.action["type"] != BeginRound.type, cycle.in_force)
            cycle = OpenCycle(cycle.opening, list(before))
            game = cycle.restore()
    return cycle, game


def _seated(expedition: Expedition) -> SetUp:
    return SetUp([Traveller(n, one.name) for n, one in Seating(expedition).characters.items()])


def _start(
    actor: Member,
    ventures: Sequence[tuple[SetUp, Venture]],
    runs: int,
    seed: int | None,
    creature: str | None = None,
    **about: Any,
) -> Forecast:
    """Fights are counted apart, so that an evening of them pushes out no other forecast."""
    ours, of_a_fight = Forecast.objects.filter(campaign=actor.campaign), creature is not None
    alike = ours.of_fights() if of_a_fight else ours.but_fights()
    if not of_a_fight and alike.running().count() >= MOST_RUNNING:
        message = _("%(count)d forecasts are running already. Wait for one, or cancel it.")
        raise Refused(message % {"count": MOST_RUNNING})
    plan = plan_of([venture for _set_up, venture in ventures], runs, seed)
    forecast = Forecast.objects.create(
        campaign=actor.campaign,
        asker=actor,
        runs=plan.runs,
        seed=plan.seed,
        on_starting_blocks=on_starting_blocks(actor.campaign, creature),
        set_ups=plain([set_up for set_up, _venture in ventures]),
        plan=plain(plan),
        **about,
    )
    tasks.begin(forecast, plan)
    kept = MOST_FIGHTS_KEPT if of_a_fight else MOST_KEPT
    old = list(alike.order_by("-id").values_list("pk", flat=True)[kept:])
    alike.filter(pk__in=old).exclude(status=Forecast.Status.RUNNING).delete()
    return forecast
