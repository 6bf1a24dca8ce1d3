"""Short ways to send a party out and bring it home."""

from campaign.actions import Confirm
from ledger.books.balances import lodge_balances
from ledger.outings.departures import depart, open_outing
from ledger.outings.returns import come_home
from ledger.outings.settlements import settle
from ledger.rules.outings import Haul, Outcome, Treasure, TreasureKind
from ledger.sheets.sheet import sheet_of
from tests.factories import CharacterFactory


def band(campaign, size=2, **first):
    """The keywords describe the first of them."""
    described = CharacterFactory(campaign=campaign, **first)
    return [described, *CharacterFactory.create_batch(size - 1, campaign=campaign)]


def cash(amount):
    return Treasure(TreasureKind.CASH, amount)


def outcome_of(party, *treasures, squares=0, relic=True, resonance=(None, None), **first):
    """The other keywords are the haul of the first of them."""
    hauls = (Haul(party[0].pk, **first), *(Haul(one.pk) for one in party[1:]))
    return Outcome(hauls, squares, relic, treasures, *resonance)


def out(gm, party):
    outing = open_outing(gm, [one.pk for one in party])
    depart(gm, outing)
    return outing


def home(gm, party, *treasures, **facts):
    outing = out(gm, party)
    come_home(gm, outing, outcome_of(party, *treasures, **facts))
    return outing


def settled(gm, party, *treasures, **facts):
    return settle(gm, home(gm, party, *treasures, **facts), Confirm())


def held(character):
    return sheet_of(character).balances


def books(campaign):
    accounts = campaign.account_set.exclude(balance=0)
    return set(accounts.values_list("character", "in_marsh", "unit", "balance"))


def fund_and_fame(campaign):
    lodge = lodge_balances(campaign)
    return lodge["fund"], lodge["fame"]
