from collections.abc import Iterator

from campaign.models import Campaign
from ledger.books import audit as books
from ledger.town import units
from ledger.town.rules.bodies import Status
from ledger.town.sheets import adventurers_of, town_sheets


def bodies_are_possible(campaign: Campaign) -> Iterator[str]:
    for sheet in town_sheets(campaign, adventurers_of(campaign)):
        counts = units.STATUS.among(sheet.held)
        doubled = any(count > 1 for status, count in counts.items() if status != Status.CURSE)
        if doubled or not sheet.body.is_possible:
            yield f"{sheet} has {sheet.body.hp} HP and the statuses {counts}."


def deposits_have_accounts(campaign: Campaign) -> Iterator[str]:
    opened = set(campaign.bankaccount_set.values_list("adventurer", "country__key"))
    for sheet in town_sheets(campaign, adventurers_of(campaign)):
        for country in units.BANK.among(sheet.held):
            if (sheet.pk, country) not in opened:
                yield f"{sheet} has gold in {country} but no account there."


CHECKS = (*books.CHECKS, bodies_are_possible, deposits_have_accounts)
