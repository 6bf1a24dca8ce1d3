"""What a follower is sent, and when they stop being one."""

import msgspec
import pytest
from django.core.exceptions import PermissionDenied
from django.test import RequestFactory

from campaign.models import Member
from sessions.regions import drawing
from tests.clients import Browser
from tests.sessions.table import depart, take
from yobigoe.live.followers import admit, still_admitted
from yobigoe.live.updates import Want, showings


def follower(browser, address, origin="http://testserver"):
    requests = RequestFactory(headers={"Origin": origin})
    requests.cookies = browser.cookies
    return admit(requests.get(f"/live{address}"))


def pushed(campaign, wants):
    found = showings(campaign.pk, wants)
    return [found[want] for want in wants]


def at_the_table(expedition, members):
    address = expedition.get_absolute_url()
    return [Want(follower(Browser(member), address), "ja", frozenset()) for member in members]


@pytest.mark.parametrize("origin", ["", "null", "https://testserver", "http://testserver.example"])
def test_another_site_cannot_open_a_socket_with_someones_cookie(gm, origin):
    with pytest.raises(PermissionDenied):
        follower(Browser(gm), f"/campaigns/{gm.campaign_id}/", origin)


def new_password(browser, member):
    browser.user.set_password("another one")
    browser.user.save()


@pytest.mark.parametrize(
    "loss",
    [
        lambda browser, member: browser.logout(),
        lambda browser, member: member.users.remove(browser.user),
        lambda browser, member: Member.objects.filter(pk=member.pk).update(role="player"),
        new_password,
    ],
)
def test_a_follower_is_dropped_with_their_rights(gm, party, loss):
    browser, address = Browser(gm), f"/campaigns/{gm.campaign_id}/"
    master, ann = follower(browser, address), follower(Browser(party[1].player), address)
    assert still_admitted(gm.campaign_id, [master, ann]) == {master, ann}
    loss(browser, gm)
    assert still_admitted(gm.campaign_id, [master, ann]) == {ann}


def test_a_region_is_drawn_once_for_all_who_see_it_alike(gm, party):
    expedition = depart(gm, party)
    wants = at_the_table(expedition, [character.player for character in party])
    drawing._draw.cache_clear()
    *_, first, second = pushed(gm.campaign, wants)  # the leader's player has more on the map
    assert first.drawing["board"] is second.drawing["board"]
    assert first.drawing["hand"] != second.drawing["hand"]


def test_an_unchanged_table_sends_nothing_and_a_roll_sends_little(gm, party):
    expedition = depart(gm, party)
    wants = at_the_table(expedition, [party[1].player])
    [before] = pushed(gm.campaign, wants)
    drawing._draw.cache_clear()
    [again] = pushed(gm.campaign, wants)
    assert "regions" not in msgspec.json.decode(again.message(0, before.digests))
    take(party[2].player, expedition, "scout", faces=[90])
    [after] = pushed(gm.campaign, wants)
    assert 500 < len(after.message(0, before.digests).encode()) < 4000


def test_more_followers_cost_no_more_statements(gm, party, count_queries):
    wants = at_the_table(depart(gm, party), [gm, *(character.player for character in party)])
    few, all_six = (count_queries(lambda n=n: pushed(gm.campaign, wants[:n])) for n in (1, 6))
    assert few == all_six
