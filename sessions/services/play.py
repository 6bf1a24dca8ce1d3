"""Starting an expedition and acting in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm, ask
from campaign.chance import server_dice
from campaign.interfaces.serializers import read_action
from campaign.models import Campaign, Member
from campaign.permissions import any_member, gm_only
from campaign.writes import Service, service
from ledger.outings.departures import join, open_outing
from ledger.outings.models import Outing
from ledger.outings.reversals import UndoOuting, cancel_outing
from sessions.models import Expedition, Seat, Step
from sessions.rules.crawl.homecoming import Settle
from sessions.rules.crawl.latecomers import Join
from sessions.rules.engine.actions import Action, parse
from sessions.rules.engine.game import Game
from sessions.rules.engine.state import Stage
from sessions.services import postings
from sessions.services.readiness import heard_out
from sessions.services.refusals import refusals_worded
from sessions.services.undo import restart_cycle, undo
from sessions.store.position import Position
from sessions.store.steps import (
    OpenCycle,
    append,
    changed_scenes,
    drop_earlier_checkpoints,
    scene_of,
    take_pictures,
)
from sessions.view.seating import Seating


@dataclass(frozen=True)
class StartExpedition:
    characters: list[int] = ask(_("Who sets out"))


@service(gm_only)
def start_expedition(actor: Member, campaign: Campaign, action: StartExpedition) -> Expedition:
    """Draws the relic and deals. The order of `characters` is the seating."""
    outing = open_outing(actor, action.characters)
    expedition = Expedition.objects.create(campaign=campaign, outing=outing)
    party = {character.pk: character for character in outing.party()}
    Seat.objects.bulk_create(Seat(expedition=expedition, character_id=n, number=n) for n in party)
    explorers = postings.books_of(actor, party).explorers
    game, step = Game.start(explorers, campaign.house_rules, server_dice())
    append(actor, expedition, Step.Kind.PLAY, scenes=changed_scenes(game, None), **step)
    take_pictures(expedition, game)
    return expedition


@service(any_member)
def act(actor: Member, expedition: Expedition, action: Mapping[str, Any]) -> Position:
    """Takes the `action` of one of the actor's offers."""
    with refusals_worded():
        parsed, position = parse(action), Position.take_up(expedition)
        postings.require_under_way(expedition)
        return take_step(actor, position, parsed)


@service(gm_only)
def autopilot(actor: Member, expedition: Expedition, action: Confirm) -> Position:
    """The built-in player takes the next step."""
    position = Position.take_up(expedition)
    postings.require_under_way(expedition)
    with refusals_worded():
        return take_step(actor, position, position.game.suggest())


@service(gm_only)
def cancel_expedition(actor: Member, expedition: Expedition, action: UndoOuting) -> Position:
    """Calls it off as if it had never been: purses and packs return, and nothing is paid."""
    cancel_outing(actor, expedition.outing, action)
    return Position(expedition)


def take_last_pictures(outing: Outing) -> None:
    expedition = getattr(outing, "expedition", None)
    if expedition and (game := OpenCycle.of(expedition).replayed()):
        take_pictures(expedition, game)
    put_away(outing)


def put_away(outing: Outing) -> None:
    """The last cycle is kept, since the books can reopen a settlement."""
    if expedition := getattr(outing, "expedition", None):
        drop_earlier_checkpoints(expedition)


# What may be sent beside the engine's own actions, by `type`.
COMMANDS: dict[str, Service[Expedition, Any, Position]] = {
    "undo": undo,
    "autopilot": autopilot,
    "restart_cycle": restart_cycle,
    "cancel": cancel_expedition,
}


def read_command(data: Mapping[str, Any]) -> tuple[Service[Expedition, Any, Position], Any]:
    """The service that is asked for, and its action: one of the `COMMANDS`, or else an offer's."""
    if command := COMMANDS.get(str(data.get("type"))):
        given = {name: value for name, value in data.items() if name != "type"}
        return command, read_action(command.action_type, given)
    return act, data


def play(actor: Member, expedition: Expedition, data: Mapping[str, Any]) -> Position:
    command, action = read_command(data)
    return command(actor, expedition, action)


def take_step(actor: Member, position: Position, action: Action) -> Position:
    """The caller has held the campaign's lock since it made the position."""
    expedition, seating, game = position.expedition, position.seating, position.game
    if not (heard := heard_out(position, seating.viewer(actor), action)):
        return position
    party, (viewer, action) = seating.characters, heard
    late = action.character if isinstance(action, Join) and action.character not in party else None
    if late and late in seating.known:
        party = party | {late: seating.known[late]}
    books = postings.books_of(actor, party) if action.needs_books else None
    drafted, scene = postings.drafted_from(game), scene_of(game)
    step = game.act(viewer, action, server_dice(), books=books, undone=position.lenders())
    if late:
        join(actor, expedition.outing, party[late].pk)
        expedition.seats.create(character=party[late], number=late)
    if isinstance(action, Settle):
        # The stored game stays at its last prompt, since the books can reopen a settlement.
        append(actor, expedition, Step.Kind.SETTLE, events=step["events"])
    else:
        row = append(actor, expedition, Step.Kind.PLAY, scenes=changed_scenes(game, scene), **step)
        position.cycle = position.cycle.after(row)
        if row.checkpoint or game.stage is not Stage.MARSH:
            take_pictures(expedition, game)
    stays_put = expedition.outing.stage == game.stage and not drafted
    postings.follow(actor, expedition.outing, game, party, drafted)
    if late or not stays_put:  # the books have changed
        position.seating = Seating(expedition)
    return position
