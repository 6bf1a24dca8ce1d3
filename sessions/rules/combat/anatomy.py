"""Body plans: where a D20 lands on a body, and how much each location can take."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from msgspec import Struct

from campaign.rules.sheets import divide_up

# Shares of the total hit points, in sixtieths.
QUARTER, THIRD, TWO_FIFTHS, HALF, WHOLE = 15, 20, 24, 30, 60


class Build(StrEnum):
    HUMANOID = "humanoid"
    TAILED_HUMANOID = "tailed_humanoid"
    WINGED_HUMANOID = "winged_humanoid"
    ARMLESS_FLYER = "armless_flyer"
    TENTACLED = "tentacled"
    FOUR_LEGGED = "four_legged"
    TAILED_FOUR_LEGGED = "tailed_four_legged"
    WINGED_FOUR_LEGGED = "winged_four_legged"
    WINGED_TWO_LEGGED = "winged_two_legged"
    TAILED_TWO_LEGGED = "tailed_two_legged"
    SERPENT = "serpent"
    SNAIL = "snail"
    TWO_HEADED_SNAIL = "two_headed_snail"
    FORMLESS = "formless"
    BODILESS = "bodiless"


class Organ(StrEnum):
    """What losing a location does."""

    LEG = "leg"
    LIMB = "limb"  # an arm, a wing, a tail or a tentacle
    BELLY = "belly"
    CHEST = "chest"
    HEAD = "head"


LIMBS = frozenset({Organ.LEG, Organ.LIMB})


class Part(Struct, frozen=True):
    key: str
    organ: Organ
    share: int
    melee: int  # the highest face of the D20 that lands here
    missile: int = 0  # with none, missiles use the melee column


class BodyPlan:
    __slots__ = ("heads", "legs", "limbs", "organs", "parts")

    def __init__(self, *parts: Part) -> None:
        self.parts = parts
        self.organs = {part.key: part.organ for part in parts}
        self.legs = [part.key for part in parts if part.organ is Organ.LEG]
        self.heads = [part.key for part in parts if part.organ is Organ.HEAD]
        self.limbs = [part.key for part in parts if part.organ in LIMBS]

    def location(self, face: int, *, missile: bool = False) -> str:
        return next(p.key for p in self.parts if face <= ((missile and p.missile) or p.melee))


@cache
def location_points(build: Build, total: int) -> Mapping[str, int]:
    """RQ3: a humanoid's table goes up in bands of three hit points."""
    if build is Build.HUMANOID:
        total = 3 * divide_up(total, 3)
    return {part.key: divide_up(total * part.share, WHOLE) for part in BODY_PLANS[build].parts}


def _pair(
    name: str, organ: Organ, share: int, melee: tuple[int, int], missile: tuple[int, int] = (0, 0)
) -> tuple[Part, Part]:
    return (
        Part(f"right_{name}", organ, share, melee[0], missile[0]),
        Part(f"left_{name}", organ, share, melee[1], missile[1]),
    )


LEG, LIMB, BELLY, CHEST, HEAD = Organ
_HEAD = Part("head", HEAD, THIRD, 20, 20)
_UPPER_BODY = (
    Part("chest", CHEST, TWO_FIFTHS, 12, 15),
    *_pair("arm", LIMB, QUARTER, (15, 18), (17, 19)),
    _HEAD,
)

BODY_PLANS: Mapping[Build, BodyPlan] = {
    Build.HUMANOID: BodyPlan(
        *_pair("leg", LEG, THIRD, (4, 8), (3, 6)),
        Part("abdomen", BELLY, THIRD, 11, 10),
        *_UPPER_BODY,
    ),
    Build.TAILED_HUMANOID: BodyPlan(
        Part("tail", LIMB, QUARTER, 2, 1),
        *_pair("leg", LEG, THIRD, (5, 8), (4, 7)),
        Part("abdomen", BELLY, THIRD, 11, 11),
        *_UPPER_BODY,
    ),
    Build.WINGED_HUMANOID: BodyPlan(
        *_pair("leg", LEG, THIRD, (3, 6)),
        Part("abdomen", BELLY, THIRD, 9),
        Part("chest", CHEST, TWO_FIFTHS, 10),
        *_pair("wing", LIMB, QUARTER, (12, 14)),
        *_pair("arm", LIMB, QUARTER, (16, 18)),
        _HEAD,
    ),
    Build.ARMLESS_FLYER: BodyPlan(
        *_pair("leg", LIMB, QUARTER, (2, 4)),
        Part("abdomen", BELLY, THIRD, 7),
        Part("chest", CHEST, TWO_FIFTHS, 9),
        *_pair("wing", LEG, QUARTER, (13, 17)),  # what keeps it up
        _HEAD,
    ),
    Build.TENTACLED: BodyPlan(
        *_pair("leg", LEG, THIRD, (2, 4), (1, 2)),
        Part("abdomen", BELLY, THIRD, 5, 4),
        Part("chest", CHEST, TWO_FIFTHS, 6, 7),
        *_pair("arm", LIMB, QUARTER, (8, 10), (8, 9)),
        *(Part(f"tentacle_{n}", LIMB, QUARTER, 10 + n, 9 + n) for n in range(1, 9)),
        _HEAD,
    ),
    Build.FOUR_LEGGED: BodyPlan(
        *_pair("hind_leg", LEG, QUARTER, (2, 4), (2, 4)),
        Part("hindquarters", BELLY, TWO_FIFTHS, 7, 9),
        Part("forequarters", CHEST, TWO_FIFTHS, 10, 14),
        *_pair("foreleg", LEG, QUARTER, (13, 16), (16, 18)),
        _HEAD,
    ),
    Build.TAILED_FOUR_LEGGED: BodyPlan(
        Part("tail", LIMB, THIRD, 3),
        *_pair("hind_leg", LEG, QUARTER, (5, 7)),
        Part("hindquarters", BELLY, TWO_FIFTHS, 11),
        Part("forequarters", CHEST, TWO_FIFTHS, 13),
        *_pair("foreleg", LEG, QUARTER, (15, 17)),
        _HEAD,
    ),
    Build.WINGED_FOUR_LEGGED: BodyPlan(
        *_pair("hind_leg", LEG, QUARTER, (2, 4)),
        Part("hindquarters", BELLY, TWO_FIFTHS, 7),
        Part("forequarters", CHEST, TWO_FIFTHS, 10),
        *_pair("wing", LIMB, QUARTER, (12, 14)),
        *_pair("foreleg", LEG, QUARTER, (16, 18)),
        _HEAD,
    ),
    Build.WINGED_TWO_LEGGED: BodyPlan(
        *_pair("leg", LEG, THIRD, (3, 6)),
        Part("abdomen", BELLY, THIRD, 8),
        Part("chest", CHEST, TWO_FIFTHS, 11),
        Part("tail", LIMB, QUARTER, 12),
        *_pair("wing", LIMB, QUARTER, (14, 16)),
        _HEAD,
    ),
    Build.TAILED_TWO_LEGGED: BodyPlan(
        Part("tail", LIMB, QUARTER, 2),
        *_pair("leg", LEG, THIRD, (6, 10)),
        Part("abdomen", BELLY, TWO_FIFTHS, 12),
        Part("chest", CHEST, TWO_FIFTHS, 14),
        *_pair("arm", LIMB, QUARTER, (15, 16)),
        _HEAD,
    ),
    Build.SERPENT: BodyPlan(
        Part("tail", LIMB, THIRD, 6), Part("body", CHEST, TWO_FIFTHS, 14), _HEAD
    ),
    Build.SNAIL: BodyPlan(
        Part("shell", CHEST, HALF, 8), Part("body", CHEST, TWO_FIFTHS, 14), _HEAD
    ),
    Build.TWO_HEADED_SNAIL: BodyPlan(
        Part("shell", CHEST, HALF, 7),
        Part("body", CHEST, TWO_FIFTHS, 12),
        *_pair("head", HEAD, THIRD, (16, 20)),
    ),
    Build.FORMLESS: BodyPlan(Part("body", CHEST, WHOLE, 20)),
    Build.BODILESS: BodyPlan(),
}
