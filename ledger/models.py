"""Each feature keeps its own models; Django finds them here."""

from ledger.arms import models as arms
from ledger.books import models as books
from ledger.creation import models as creation
from ledger.downtime import models as downtime
from ledger.growth import models as growth
from ledger.lodge import models as lodge
from ledger.magic import models as magic
from ledger.market import models as market
from ledger.outings import models as outings
from ledger.sheets import models as sheets
from ledger.spells import models as spells
from ledger.town import models as town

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
]
