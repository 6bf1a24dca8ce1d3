"""A body as a lay figure, with a rounded stroke for each hit location."""

from dataclasses import dataclass

from sessions.regions.drawing import Part, Region
from sessions.regions.fight.offers import slug
from sessions.rules.combat.anatomy import Build
from sessions.rules.combat.seen import SeenFighter, SeenLocation
from sessions.rules.engine.records import Data
from sessions.words.wording import Wording

_WIDTH = 60
# From x and y to x and y, and how thick. It faces the reader, so its right is on the left.
Stroke = tuple[int, int, int, int, int]


def _pair(name: str, x: int, y: int, to_x: int, to_y: int, thickness: int) -> dict[str, Stroke]:
    return {
        f"right_{name}": (x, y, to_x, to_y, thickness),
        f"left_{name}": (_WIDTH - x, y, _WIDTH - to_x, to_y, thickness),
    }


_STROKES: dict[str, Stroke] = {
    "head": (30, 8, 30, 8, 15),
    "chest": (26, 23, 34, 23, 13),
    "abdomen": (27, 37, 33, 37, 13),
    "forequarters": (30, 25, 30, 27, 17),
    "hindquarters": (30, 44, 30, 45, 17),
    "tail": (49, 52, 54, 61, 10),
    "body": (24, 36, 36, 32, 42),
    **_pair("arm", 12, 23, 7, 38, 11),
    **_pair("leg", 23, 50, 21, 62, 12),
    **_pair("wing", 6, 6, 15, 10, 11),
    **_pair("foreleg", 15, 23, 7, 17, 11),
    **_pair("hind_leg", 15, 49, 8, 58, 11),
    **{
        f"tentacle_{number}": (x, y, x, y + 2, 10)
        for number, (x, y) in enumerate(
            [(5, 8), (16, 5), (44, 5), (55, 8), (6, 49), (8, 61), (54, 49), (52, 61)], 1
        )
    },
}
_SNAIL = {"shell": (37, 32, 37, 32, 36), "body": (16, 58, 52, 58, 14)}
_OTHERWISE: dict[Build, dict[str, Stroke]] = {
    Build.TAILED_FOUR_LEGGED: {"tail": (30, 59, 31, 63, 10)},
    Build.WINGED_FOUR_LEGGED: _pair("wing", 16, 36, 6, 36, 11),
    Build.WINGED_TWO_LEGGED: _pair("wing", 12, 26, 7, 14, 13),
    Build.ARMLESS_FLYER: _pair("wing", 12, 26, 7, 14, 13),
    Build.SERPENT: {
        "head": (20, 11, 27, 9, 16),
        "body": (37, 22, 27, 43, 15),
        "tail": (27, 57, 48, 60, 11),
    },
    Build.SNAIL: _SNAIL | {"head": (10, 44, 9, 32, 14)},
    Build.TWO_HEADED_SNAIL: _SNAIL
    | {"right_head": (9, 44, 8, 40, 13), "left_head": (12, 24, 10, 18, 13)},
}


@dataclass(frozen=True)
class Limb:
    location: SeenLocation
    name: str
    state: str
    path: str
    thickness: int
    x: int
    y: int


class LayFigure(Part, frozen=True):
    template = "sessions/fight/figure.html"

    build: Build
    locations: list[SeenLocation]

    def context(self, wording: Wording) -> Data:
        strokes = _STROKES | _OTHERWISE.get(self.build, {})
        limbs = [_limb(at, strokes[at.key], wording) for at in self.locations]
        harmed = [f"{limb.name}: {limb.state}" for limb in limbs if limb.location.hurt]
        return {"limbs": limbs, "said": ", ".join(harmed) or wording.term(self.build)}


def figure(fighter: SeenFighter, place: str) -> Region:
    return Region(
        f"{place}-figure-{slug(fighter.key)}", LayFigure(fighter.build, fighter.locations)
    )


def _limb(location: SeenLocation, stroke: Stroke, wording: Wording) -> Limb:
    x, y, to_x, to_y, thickness = stroke
    name, state = wording.term(location.key), wording.term(location.soundness)
    middle = (x + to_x) // 2, (y + to_y) // 2
    return Limb(location, name, state, f"M{x} {y}L{to_x} {to_y}", thickness, *middle)
