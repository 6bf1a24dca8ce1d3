import pytest
from django.urls import reverse

from campaign.actions import Confirm
from ledger.books.posting import LODGE
from ledger.lodge.models import ITEM, Item
from ledger.lodge.pack_edits import pack_starter
from tests.clients import Api, Browser, soup
from tests.factories import CharacterFactory
from tests.ledger.lodge.ledgers import find_magic, fund, grant, pack, taken


def test_a_gift_leaves_the_same_entry_through_page_admin_and_rest(gm, campaign, ann):
    before, browser = campaign.entry_set.count(), Browser(gm)
    for route in ("give", "admin:campaign_character_give"):
        browser.submit(reverse(route, args=[ann.pk]), {"to": "lodge", "money": "５"})
    api = Api(gm)
    for _retry in range(2):
        api.post(f"characters/{ann.pk}/gifts/", {"to": None, "money": 5}, key="once")
    entries = campaign.entry_set.order_by("id")[before:]
    shapes = [(e.cause, *e.transfers.values_list("unit", "amount")) for e in entries]
    assert shapes == [("gift", ("money", 5), ("fund", 5))] * 3


def test_a_gift_with_no_recipient_does_not_fall_to_the_lodge(campaign, ann):
    assert (
        Browser(ann.player).submit(reverse("give", args=[ann.pk]), {"money": 5}).status_code == 400
    )
    assert Api(ann.player).post(f"characters/{ann.pk}/gifts/", {"money": 5}).status_code == 400
    assert fund(campaign) == 0


def test_rest_packs_and_answers_with_the_loads(ann):
    api = Api(ann.player)
    shown = api.post(f"characters/{ann.pk}/pack/", {"item": "ration", "count": 2}).json()
    assert (shown["load"]["travel"], shown["load"]["meals"]) == (4, 4)
    assert shown["lines"][0]["borrowed"] == 2
    refused = api.post(f"characters/{ann.pk}/pack/", {"item": "rope", "count": 3})
    assert (refused.status_code, list(refused.json()["errors"])) == (409, ["count"])


def test_a_tap_on_a_stale_pack_page_says_who_has_the_rope_in_japanese(ann, bo):
    pack(bo, "rope", 2)
    tap = {"item": "rope", "count": 1, "carry": "packed"}
    response = Browser(ann.player, "ja").post(reverse("pack-item", args=[ann.pk]), tap)
    assert response.status_code == 409
    alert = soup(response).select_one("[role=alert]").text
    assert "30m強化ロープ" in alert
    assert "Bo" in alert
    assert soup(response).select_one("#more-rope-packed").has_attr("disabled")


def test_another_player_sees_a_pack_but_no_buttons(ann, bo):
    pack(ann, "rope")
    page = soup(Browser(bo.player).get(reverse("pack", args=[ann.pk])))
    assert "30 m reinforced rope" in page.text
    assert not page.select("main form")


def test_the_gm_packs_through_the_admin(gm, ann):
    Browser(gm).submit(
        reverse("admin:campaign_character_pack-item", args=[ann.pk]), {"item": "sled"}
    )
    assert taken(ann) == {("sled", "packed"): 1}


def test_the_catalogue_is_edited_in_the_admin_and_over_rest(gm, campaign, ann):
    rope, browser = campaign.item_set.get(key="rope"), Browser(gm)
    address = reverse("admin:ledger_item_change", args=[rope.pk])
    assert browser.submit(address, {"price": "50"}).status_code == 302
    shown = Api(gm).patch(f"items/{rope.pk}/", {"enc": 5.5}).json()
    assert (shown["price"], shown["enc"], shown["uses"]) == (50, 5.5, ["rope"])


@pytest.mark.parametrize(
    "bad", [{"uses": ["wings"]}, {"enc": -1}, {"enc": 0.25}, {"price": -1}, {"supply": "x"}]
)
def test_a_bad_item_is_refused_by_its_field(gm, campaign, bad):
    response = Api(gm).post(f"campaigns/{campaign.pk}/items/", {"name": "Pole"} | bad)
    assert response.status_code == 400
    assert [field.split(".")[0] for field in response.json()["errors"]] == list(bad)


def test_an_unappraised_items_figures_reach_no_player(gm, campaign, ann):
    item = find_magic(campaign, 2, ann, nature="It hums")
    Item.objects.filter(pk=item.pk).update(price=98_765, true_name="Hummer", storage_power=7)
    shown = Api(ann.player).get(f"items/{item.pk}/").json()
    assert {shown[name] for name in Item.SECRETS} == {None}
    assert Api(gm).get(f"items/{item.pk}/").json()["price"] == 98_765
    browser = Browser(ann.player)
    for address in (
        item.get_absolute_url(),
        reverse("market", args=[campaign.pk]),
        reverse("sell", args=[ann.pk]) + f"?item={item.key}",
    ):
        text = soup(browser.get(address)).text
        assert "2,000" in text
        assert not any(secret in text for secret in ("98,765", "49,382", "Hummer", "It hums"))


def test_a_past_sheet_shows_what_was_owned_then(campaign, ann):
    type(campaign).objects.filter(pk=campaign.pk).update(week=2)
    grant(campaign, ann, ITEM("dagger"))
    browser = Browser(ann.player)
    assert "Dagger" in browser.get(ann.get_absolute_url()).text
    assert "Dagger" not in browser.get(ann.get_absolute_url(), {"week": 1}).text


@pytest.mark.parametrize("route", ["lodge", "market", "pack"])
def test_a_page_takes_no_more_queries_for_a_bigger_party(gm, campaign, ann, count_queries, route):
    browser = Browser(gm)
    address = reverse(route, args=[ann.pk if route == "pack" else campaign.pk])
    pack_starter(gm, ann, Confirm())
    find_magic(campaign, 1)
    before = count_queries(lambda: browser.get(address))
    for _more in range(3):
        pack_starter(gm, CharacterFactory(campaign=campaign), Confirm())
        find_magic(campaign, 1, LODGE)
    assert count_queries(lambda: browser.get(address)) == before


def test_a_lights_figures_from_the_guideline_are_on_its_page_and_in_rest(gm, campaign):
    torch = campaign.item_set.get(key="torch")
    assert "Burns 1 hour" in Browser(gm).get(torch.get_absolute_url()).text
    assert "within 10 m, or 3 m" in Api(gm).get(f"items/{torch.pk}/").json()["facts"]
