"""The clock and the map, drawn from a picture or from a stored scene."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from campaign.words import joined
from sessions.regions.drawing import Part, Region
from sessions.regions.forms import DECIDED, OfferForm, action_json, actor_of, chances_of
from sessions.regions.offers import field_of
from sessions.rules.crawl.board import COLUMNS, GATE, ROWS, SQUARES, Area, Square, squares_of
from sessions.rules.crawl.cards import SPADES
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.seen import MapSecrets, SeenCard, SeenScene
from sessions.rules.engine.state import RESPONSES_TO_TURN, Stage
from sessions.words.wording import Wording

_SHADES = 4
_SQUARE = 100  # units of the overlay's view box
_MOST_HOUR_MARKS = 24


class Clock(Part, frozen=True):
    template = "sessions/regions/clock.html"

    cycle: int
    night: bool
    late: bool
    hours_left: int
    distance_home: int
    responses: int
    turned: bool
    relic_recovered: bool

    def context(self, wording: Wording) -> Data:
        spent = 0 if self.night else max(0, self.cycle - 1)
        return {
            "hours_ahead": ([True] * self.hours_left + [False] * spent)[:_MOST_HOUR_MARKS],
            "responses_heard": [count < self.responses for count in range(RESPONSES_TO_TURN)],
        }


class Ground(Part, frozen=True):
    """What lies on a square, which changes less often than what can be done there."""

    template = "sessions/regions/ground.html"

    name: Square
    stack: list[SeenCard]
    odds: str
    party: bool
    gate: bool
    relic: bool
    silenced: bool
    hunted: bool
    pointers: int  # how many wish to go there


class MapButton(Struct, frozen=True):
    form: str  # the prompt's own, so that the dice typed there count here too
    action: str
    label: str
    figures: list[str]


class Menu(Part, frozen=True):
    """What one tap on a square can do."""

    template = "sessions/regions/menu.html"

    square: Square
    buttons: list[MapButton]
    as_gm: bool


class Cell(Struct, frozen=True):
    name: Square
    classes: str
    ground: Region
    menu: Region | None
    pickable: bool  # a tap aims an area at it


class Board(Part, frozen=True):
    template = "sessions/regions/board.html"

    cells: list[Cell]
    trail: list[Square]
    party: Square
    night: bool
    turned: bool

    def context(self, wording: Wording) -> Data:
        points = " ".join("{},{}".format(*_centre(square)) for square in self.trail)
        return {"points": points, "light": _centre(self.party)}


def clock(scene: SeenScene) -> Region:
    part = Clock(
        cycle=scene.cycle,
        night=scene.night,
        late=scene.stage == Stage.MARSH and scene.hours_left <= scene.distance_home,
        hours_left=scene.hours_left,
        distance_home=scene.distance_home,
        responses=scene.responses,
        turned=scene.turned,
        relic_recovered=scene.relic_recovered,
    )
    return Region("clock", part)


def board(
    scene: SeenScene,
    wording: Wording,
    forms: Sequence[OfferForm] = (),
    pointed: Sequence[Square] = (),
) -> Region:
    """Those of the prompt's `forms` that ask for a square or an area can be used from the map."""
    areas = [field.choices for form in forms if (field := field_of(form.first, Kind.AREA))]
    pickable = {at for each in areas for area in each or () for at in squares_of(Area(area))}
    buttons = _buttons(forms, wording)
    cells = [_cell(scene, at, buttons.get(at), at in pickable, pointed.count(at)) for at in SQUARES]
    return Region("board", Board(cells, scene.trail, scene.party, scene.night, scene.turned))


def _buttons(forms: Sequence[OfferForm], wording: Wording) -> dict[Square, list[MapButton]]:
    buttons = defaultdict(list)
    for form, offer in [(each, one) for each in forms for one in each.offers]:
        if (field := field_of(offer, Kind.SQUARE)) and not field.many:
            words = (
                wording.action(offer.type),
                actor_of(offer, wording),
                *wording.quote(offer.quote),
            )
            figures = [chance.figure for chance in chances_of(offer, wording)]
            for square in field.choices or ():
                action = action_json(offer, {field.name: square, DECIDED: field.name})
                buttons[square].append(MapButton(form.id, action, joined(*words), figures))
    return buttons


def _cell(
    scene: SeenScene, at: Square, buttons: list[MapButton] | None, pickable: bool, pointers: int
) -> Cell:
    stack, lost = scene.map.get(at, []), not scene.relic_recovered
    odds = scene.candidates.get(at, 0) * lost
    spades = scene.turned and any(laid.open and laid.suit == SPADES for laid in stack)
    ground = Ground(
        name=at,
        stack=stack,
        odds=f"{odds:.0%}" if odds else "",
        party=at == scene.party,
        gate=at == GATE,
        relic=lost and isinstance(scene.secrets, MapSecrets) and at == scene.secrets.relic_square,
        silenced=at in scene.silenced,
        hunted=spades or at == scene.gaze,
        pointers=pointers,
    )
    classes = f"shade-{ceil(odds**0.5 * _SHADES)}"
    classes += " here" * ground.party + " visited" * (at in scene.trail) + " hunted" * ground.hunted
    menu = (
        Region(f"menu-{at}", Menu(at, buttons, isinstance(scene.secrets, MapSecrets)))
        if buttons
        else None
    )
    return Cell(at, classes, Region(at, ground), menu, pickable)


def _centre(square: Square) -> tuple[int, int]:
    column, row = COLUMNS.index(square[0]), ROWS.index(square[1])
    return column * _SQUARE + _SQUARE // 2, row * _SQUARE + _SQUARE // 2
