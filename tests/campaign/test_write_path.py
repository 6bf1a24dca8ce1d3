"""What a write reads, alone and when another write gets in before it."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign import receipts
from campaign.models import Campaign, Character
from campaign.writes import writing
from ledger.books.balances import character_balances, lodge_balances
from ledger.books.corrections import ADJUSTMENT
from ledger.books.posting import LODGE, Holder, Overdrawn, Posting, gain, post, post_all
from ledger.books.units import FUND, MONEY
from tests.clients import Api


def money(character):
    return character_balances([character])[Holder(character.pk)][MONEY]


def test_an_undisturbed_write_loads_its_subject_once(gm, party):
    entry, api = post(gm, ADJUSTMENT, [gain(party[0], MONEY, 1)]), Api(gm)
    with CaptureQueriesContext(connection) as sent:
        assert api.post(f"entries/{entry.pk}/reverse/", {"reason": "x"}).status_code == 201
    by_id = f'WHERE "ledger_entry"."id" = {entry.pk} '
    assert sum(by_id in query["sql"] for query in sent) == 1


def test_a_write_sees_what_changed_while_it_waited_for_the_lock(gm, party, monkeypatch):
    def after_another_write(campaign):
        with writing(Campaign.objects.get(pk=campaign.pk)):
            Character.objects.filter(pk=party[0].pk).update(name="Renamed")
        return writing(campaign)

    api = Api(gm)
    monkeypatch.setattr(receipts, "writing", after_another_write)
    assert api.patch(f"characters/{party[0].pk}/", {}).json()["name"] == "Renamed"


def test_a_refusal_that_is_caught_under_the_lock_leaves_every_balance(gm, party):
    before = money(party[0]), lodge_balances(gm.campaign)
    gift = [gain(party[0], MONEY, -before[0] - 1), gain(LODGE, FUND, 5)]
    with writing(gm.campaign):
        with pytest.raises(Overdrawn, match=f"only {before[0]} "):
            post(gm, ADJUSTMENT, gift)
        assert (money(party[0]), lodge_balances(gm.campaign)) == before


def test_more_entries_than_one_statement_holds_keep_their_own_transfers(gm, party):
    amounts = range(1, 1202)
    postings = [Posting(ADJUSTMENT, [gain(party[0], MONEY, n)], {"n": n}) for n in amounts]
    first = post_all(gm, postings)[0]
    stored = gm.campaign.entry_set.filter(pk__gte=first.pk).order_by("pk")
    assert list(stored.values_list("details__n", "transfers__amount")) == [(n, n) for n in amounts]
