"""No text in a query string or a form, and no number on a sheet, makes any page fail."""

import pytest
from django.db import transaction

from campaign.interfaces.serializers import LARGEST_NUMBER
from campaign.models import Campaign
from harness.forms import OWN_FORM, form_values
from harness.routes import methods_of
from ledger.books.balances import character_balances
from ledger.books.posting import Holder
from ledger.books.vocabulary import Wording, kind_of
from tests.clients import soup
from tests.factories import gm_of
from tests.routes.test_every_route import OURS, OWN_ROUTES, address_of, built_worlds, world
from tests.routes.world import WORLDS

__all__ = ["built_worlds", "world"]

# Each with the boxes that can never take it.
ODD = {
    "a\0b": "textarea, select, [type=text], [type=number]",
    "9" * 30: "select, [type=number]",
    "-1": "",
}
PARAMETERS = ["week", "before", "as", "character", "unit", "text", "item", "q"]
NEED_A_QUERY = {"api:town-forecast"}
PAGES = [case for case in OWN_ROUTES if "pk" in OURS[case[1]].pattern.converters]


@pytest.mark.parametrize(
    ("world", "name"), [case for case in PAGES if "api:" not in case[1]], indirect=["world"]
)
def test_a_page_refuses_odd_input_in_words_and_changes_nothing(world, name):
    gm, address = world.browsers["gm"], address_of(name, world)
    page = gm.get(address)
    odd_query = gm.get(address, dict.fromkeys(PARAMETERS, "9" * 30))
    assert odd_query.status_code in (page.status_code, 400, 404)
    form = "html" in page["Content-Type"] and soup(page).select_one(OWN_FORM)
    for odd, boxes in ODD.items() if form else ():
        values = form_values(form)
        spoilt = dict.fromkeys(values.keys() - {"_stamp", "_key"}, odd)
        before = revision(world)
        with transaction.atomic():
            reply = gm.post(address, values | spoilt | {"_key": ""})
            after = revision(world)
            transaction.set_rollback(True)
        if reply.status_code in (400, 409):
            assert soup(reply).select_one("[role=alert], .errorlist, .empty p").text.strip(), odd
            assert after == before, odd
        else:
            assert reply.status_code in (200, 302), odd
            assert not (boxes and form.select(boxes)), f"{odd!r} was accepted"


def revision(world):
    return Campaign.objects.get(pk=world.campaign.pk).revision


@pytest.mark.parametrize("world", WORLDS, indirect=True)
@pytest.mark.parametrize("extreme", ["most", "nothing"])
def test_every_page_survives_the_gms_most_extreme_adjustments(world, extreme):
    gm, before = gm_of(world.campaign), revision(world)
    held = character_balances([world.character])[Holder(world.character.pk)]
    families = {unit.partition(":")[0]: unit for unit, _name in Wording(gm).adjustable_units()}
    for unit in families.values():
        most = (kind_of(unit).ceiling or LARGEST_NUMBER) - max(0, held[unit])
        amount = most if extreme == "most" else -held[unit]
        change = {"character": world.character.pk, "unit": unit, "amount": amount, "reason": "x"}
        reply = world.apis["gm"].post(f"campaigns/{world.campaign.pk}/entries/", change)
        assert reply.status_code in (201, 400, 409), unit
    assert revision(world) > before
    for ruleset, name in PAGES:
        if ruleset == world.campaign.ruleset and "GET" in methods_of(OURS[name]):
            client = (world.apis if "api:" in name else world.browsers)["gm"]
            expected = (400,) if name in NEED_A_QUERY else (200, 302)
            assert client.get(address_of(name, world)).status_code in expected, name
