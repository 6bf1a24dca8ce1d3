"""The species that a new campaign starts with. All but the human's dice are starting values."""

from dataclasses import dataclass

from campaign.rules.dice import Dice

HUMAN = "human"
HUMAN_MOVE = 3


@dataclass(frozen=True, slots=True)
class StandardSpecies:
    key: str
    name: str
    english_name: str
    dice: tuple[Dice, ...]  # in the order of `CHARACTERISTICS`
    move: int = HUMAN_MOVE  # metres a strike rank
    skin: int = 0  # armour points everywhere


def _dice(written: str) -> tuple[Dice, ...]:
    return tuple(map(Dice.parse, written.split()))


STANDARD_SPECIES = (
    StandardSpecies(HUMAN, "人間", "Human", _dice("3D6 3D6 2D6+6 2D6+6 3D6 3D6 3D6")),
    StandardSpecies("duck", "ダック", "Duck", _dice("2D6+1 2D6+6 1D6+2 2D6+6 3D6 2D6+6 2D6"), 2),
    StandardSpecies(
        "dark_troll",
        "ダークトロウル",
        "Dark troll",
        _dice("3D6+6 3D6 3D6+8 2D6+6 3D6 3D6 3D6"),
        3,
        1,
    ),
    StandardSpecies("elf", "エルフ", "Elf", _dice("2D6+2 3D6 2D4+4 3D6+6 2D6+6 3D6+3 3D6"), 4),
    StandardSpecies("dwarf", "ドワーフ", "Dwarf", _dice("4D6 1D6+12 2D6 2D6+6 3D6 3D6 3D6"), 2),
)
