from ledger.arms import urls as arms
from ledger.books import urls as books
from ledger.creation import urls as creation
from ledger.downtime import urls as downtime
from ledger.growth import urls as growth
from ledger.lodge import urls as lodge
from ledger.magic import urls as magic
from ledger.market import urls as market
from ledger.outings import urls as outings
from ledger.sheets import urls as sheets
from ledger.spells import urls as spells
from ledger.town import urls as town
from ledger.weeks import urls as weeks

_FEATURES = (
    books,
    sheets,
    arms,
    spells,
    lodge,
    market,
    growth,
    outings,
    magic,
    downtime,
    weeks,
    creation,
    town,
)

pages = [route for feature in _FEATURES for route in feature.pages]
endpoints = [route for feature in _FEATURES for route in feature.endpoints]
