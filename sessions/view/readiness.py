"""A picture under the house rule by which the GM or the leader's player moves the party on."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ledger.rules.outings import CharacterId
from sessions.rules.crawl.board import Square
from sessions.rules.crawl.cards import Card
from sessions.rules.engine import readiness
from sessions.rules.engine.actions import ACTIONS
from sessions.rules.engine.records import as_json
from sessions.rules.engine.seen import SeenOffer, SeenTable
from sessions.rules.engine.viewers import Audience, Role, Viewer
from sessions.store.marks import marks_at, players_at
from sessions.store.position import Position


class Readiness(Struct, frozen=True):
    """The game goes on when all are `ready`, and any who point at a `square` agree."""

    character: CharacterId
    ready: bool
    square: Square | None = None
    card: Card | None = None


def readiness_at(position: Position) -> list[Readiness]:
    """In seat order. Empty unless readiness can answer the open prompt."""
    game = position.game
    if not (game.state.house_rules.leader_advances and game.question):
        return []
    if not readiness.can_go_on_when_ready(game.question[1]):
        return []
    marks, players = marks_at(position), players_at(position)
    return [
        Readiness(one.id, True, mark.square, mark.card) if mark else Readiness(one.id, False)
        for one in game.state.delvers
        if (mark := marks.get(one.id)) or one.id in players
    ]


def as_led(picture: SeenTable, position: Position, viewer: Viewer) -> SeenTable:
    """A player's own best action comes first, and what is not theirs to decide is left out."""
    state, question, prompt = position.game.state, position.game.question, picture.prompt
    if viewer.gm or not (state.house_rules.leader_advances and question and prompt):
        return picture
    asked = [offer for offer in picture.offers if not offer.any_time]
    others = picture.offers[len(asked) :]
    marking = readiness.marking_offers(state, question[1], viewer, marks_at(position))
    says = msgspec.convert(as_json([one.data(prompt.id) for one in marking]), list[SeenOffer])
    if readiness.follows(state, viewer):
        own = [one for one in asked if not readiness.is_for_everyone(ACTIONS[one.type], one.who)]
        asked = says + own
        if Role.PARTY in prompt.waiting_for:
            leader = readiness.leader_of(state)
            deciders: list[Audience] = [Role.GM] if leader is None else [leader, Role.GM]
            prompt = replace(prompt, waiting_for=deciders)
    else:
        asked += says
    return replace(picture, prompt=prompt, offers=_best_first(asked) + others)


def _best_first(offers: list[SeenOffer]) -> list[SeenOffer]:
    """Ahead of a default that is the party's goes the likeliest of the player's first roll."""
    rolls = [offer for offer in offers if offer.rolls and not isinstance(offer.who, Role)]
    if not (rolls and isinstance(offers[0].who, Role)):
        return offers
    alike = [offer for offer in rolls if offer.type == rolls[0].type]
    best = max(alike, key=lambda offer: offer.rolls[0].chance or 0)
    return [best, *(offer for offer in offers if offer is not best)]
