"""The obstacle in the party's way."""

from enum import StrEnum

from msgspec import Struct

from ledger.rules.outings import Use
from sessions.rules.crawl.cards import Card

ANY_ROPE = (Use.ROPE, Use.SHORT_ROPE)  # only §25's climbing asks for the long one


class Obstacle(StrEnum):
    """§19-3's table, from the 2 of clubs to the king."""

    TRAP = "trap"
    GAS = "gas"
    MAZE = "maze"
    THORNS = "thorns"
    CLIFF = "cliff"
    MIRE = "mire"
    EARTHWORK = "earthwork"
    CHASM = "chasm"
    FOG = "fog"
    RIVER = "river"
    BOAT = "boat"
    LABYRINTH = "labyrinth"


class Crossing(Struct):
    card: Card
    as_effect: bool  # §19-3: played from a hand, so giving up drives nobody back
    onward: bool = False  # ruling 82: the boat is to carry the party a square further
