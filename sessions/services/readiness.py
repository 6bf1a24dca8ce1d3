"""An action under the house rule by which the GM or the leader's player moves the party on."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from sessions.rules.crawl.scouting import Move
from sessions.rules.engine import readiness
from sessions.rules.engine.actions import Action
from sessions.rules.engine.offers import admit
from sessions.rules.engine.readiness import Mark, NotReady, OfferCard, Point
from sessions.rules.engine.refusals import Reason, Stale
from sessions.rules.engine.viewers import GM, Viewer
from sessions.store.marks import marks_at, players_at, set_marks
from sessions.store.position import Position


def heard_out(position: Position, viewer: Viewer, action: Action) -> tuple[Viewer, Action] | None:
    """The step that comes of the action, and on whose authority. A mark alone makes none."""
    game = position.game
    if not (game.state.house_rules.leader_advances and game.question):
        return viewer, action
    prompt, offers = game.question
    if action.prompt not in (None, prompt.id):
        raise Stale(Reason.STALE, "prompt")
    if isinstance(action, readiness.MARKING):
        marks = marks_at(position)
        admit(action, viewer, list(readiness.marking_offers(game.state, offers, viewer, marks)))
        _mark(position, viewer, prompt.id, action)
        decided = readiness.agreed(game.state, offers, marks_at(position), players_at(position))
        if not decided or isinstance(action, NotReady):
            return None
        viewer, action = GM, decided
    elif readiness.follows(game.state, viewer):
        own = [one for one in offers if one.kind is type(action) and viewer.is_among(one.who)]
        if any(readiness.is_for_everyone(one.kind, one.who) for one in own):
            raise PermissionDenied(_("The GM or the leader's player decides that for the party."))
    if isinstance(action, Move) and viewer.is_among(offers[0].who):
        laying = readiness.with_offered_card(action, offers, marks_at(position))
        if laying is not action:
            return GM, laying
    return viewer, action


def _mark(position: Position, viewer: Viewer, prompt: int, action: Action) -> None:
    """One tap speaks for all of a player's characters."""
    square = action.square if isinstance(action, Point | OfferCard) else None
    mark = None if isinstance(action, NotReady) else Mark(prompt, square)
    set_marks(position, viewer.characters, mark)
    if isinstance(action, OfferCard):
        set_marks(position, [action.character], Mark(prompt, square, action.card))
