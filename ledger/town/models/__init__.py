from ledger.town import words  # the fields' choices need its labels
from ledger.town.models.adventurers import (
    AbilityAttempt,
    Adventurer,
    BankAccount,
    Haggle,
    Technique,
)
from ledger.town.models.classes import AGILITY, STRENGTH, Alignment, CharacterClass, Trait
from ledger.town.models.edits import Edit, Traced
from ledger.town.models.places import Country, Locality, Town, TownRow
from ledger.town.models.things import Article, Fixture

__all__ = [
    "AGILITY",
    "STRENGTH",
    "AbilityAttempt",
    "Adventurer",
    "Alignment",
    "Article",
    "BankAccount",
    "CharacterClass",
    "Country",
    "Edit",
    "Fixture",
    "Haggle",
    "Locality",
    "Technique",
    "Town",
    "TownRow",
    "Traced",
    "Trait",
    "words",
]
