"""Each feature keeps its own admin; Django finds them here."""

from ledger.arms import admin as arms
from ledger.books import admin as books
from ledger.creation import admin as creation
from ledger.downtime import admin as downtime
from ledger.growth import admin as growth
from ledger.lodge import admin as lodge
from ledger.magic import admin as magic
from ledger.market import admin as market
from ledger.outings import admin as outings
from ledger.sheets import admin as sheets
from ledger.spells import admin as spells
from ledger.town import admin as town
from ledger.weeks import admin as weeks

__all__ = [
    "arms",
    "books",
    "creation",
    "downtime",
    "growth",
    "lodge",
    "magic",
    "market",
    "outings",
    "sheets",
    "spells",
    "town",
    "weeks",
]
