import gzip

import pytest
from django.db import transaction

from campaign.models import Member
from campaign.rulesets import RULESETS
from campaign.services.members import new_link
from ledger.books.corrections import Adjust, adjust
from ledger.books.history import show_entries
from sessions.models import Expedition
from sessions.view.seating import Seating
from tests.archive.archives import archive_of, chronicles, history, imported, sheets
from tests.archive.played import NOTE, sample_of
from tests.clients import Api, Browser, soup
from tests.routes.world import WORLDS
from tests.sessions.table import OTHER_RULES, depart, offer
from yobigoe.audit import findings


@pytest.fixture(scope="class")
def played(django_db_setup, django_db_blocker):
    """By ruleset, the ids of a campaign's GM and of its copy's."""
    with django_db_blocker.unblock(), transaction.atomic():
        gms = {ruleset: sample_of(ruleset) for ruleset in RULESETS}
        yield {name: (gm.pk, imported(archive_of(gm.campaign)).pk) for name, gm in gms.items()}
        transaction.set_rollback(True)


@pytest.fixture
def pair(played, db, request):
    return [Member.objects.get(pk=pk) for pk in played[getattr(request, "param", "call-of-t")]]


def open_expedition(gm):
    return Expedition.objects.filter(campaign=gm.campaign).latest("id")


class TestACopyOnTheSameServer:
    @pytest.mark.parametrize("pair", RULESETS, indirect=True)
    def test_exports_as_the_very_same_file(self, pair):
        gm, copy = pair
        assert copy.campaign != gm.campaign
        assert archive_of(copy.campaign) == archive_of(gm.campaign)

    @pytest.mark.parametrize("pair", RULESETS, indirect=True)
    def test_has_the_same_sheets_history_and_chronicles(self, pair):
        gm, copy = pair
        assert history(copy) == history(gm) != []
        assert chronicles(copy) == chronicles(gm)
        assert sheets(Api(copy), copy.campaign) == sheets(Api(gm), gm.campaign)
        assert not list(findings())

    def test_words_a_reversal_with_its_own_entrys_number(self, pair):
        slip = pair[1].campaign.entry_set.get(reason=NOTE)
        assert (
            show_entries([slip.reversal], pair[1])[0].summary
            == f"Reversal of #{slip.pk}: GM's adjustment"
        )

    def test_shows_each_player_the_same_prompt_and_offers(self, pair):
        def pictures(gm):
            address = f"expeditions/{open_expedition(gm).pk}/"
            seen = [Api(member).get(address).json() for member in gm.campaign.member_set.all()]
            for one in seen:  # who could join late is not yet numbered
                one["offers"] = [each for each in one["offers"] if each["type"] != "join"]
            return [(one["prompt"], one["offers"], sorted(one["hands"].values())) for one in seen]

        assert pictures(pair[1]) == pictures(pair[0])

    def test_keys_each_hand_by_its_characters_new_id(self, pair):
        def hands(gm):
            names = {str(one.pk): one.name for one in gm.campaign.character_set.all()}
            picture = Api(gm).get(f"expeditions/{open_expedition(gm).pk}/").json()
            return {names[character]: hand for character, hand in picture["hands"].items()}

        assert hands(pair[1]) == hands(pair[0])

    def test_gets_in_although_todays_rules_cannot_replay_its_open_cycle(self, pair):
        steps = open_expedition(pair[0]).steps
        steps.filter(pk=steps.in_force().latest("number").pk).update(
            events=OTHER_RULES, checkpoint=None
        )
        copy = imported(archive_of(pair[0].campaign))
        api, address = Api(copy), f"expeditions/{open_expedition(copy).pk}/"
        assert api.get(address).json()["diverged"]
        assert not api.post(f"{address}actions/", {"type": "restart_cycle"}).json()["diverged"]

    def test_plays_on_to_settlement_and_leaves_the_original_alone(self, pair):
        gm, copy = pair
        before, api, expedition = archive_of(gm.campaign), Api(copy), open_expedition(copy)
        player = Browser(copy.campaign.character_set.all()[1].player)
        table = soup(player.get(expedition.get_absolute_url()))
        own = {one.get_absolute_url() for one in copy.campaign.character_set.all()}
        assert {link["href"] for link in table.select("a[href^='/characters/']")} <= own
        stage = None
        while stage != "settled":
            reply = api.post(f"expeditions/{expedition.pk}/actions/", {"type": "autopilot"})
            stage = reply.json()["stage"]
        assert "祈禱師" in player.get(f"{expedition.get_absolute_url()}chronicle/").text
        assert archive_of(gm.campaign) == before
        assert not list(findings())


@pytest.mark.parametrize("ruleset", WORLDS)
def test_a_campaign_with_one_of_everything_survives(db, ruleset):
    archive = archive_of(WORLDS[ruleset]().campaign)
    assert archive_of(imported(archive).campaign) == archive


def test_a_late_arrival_whose_new_id_is_an_old_seat_number_joins_as_themselves(gm, party):
    expedition = depart(gm, party[:4])
    # An import can leave any numbers. Here the seats' are the ids of all but the first character.
    seats = list(expedition.seats.all())
    for seat, character in zip(seats, party[1:], strict=True):
        expedition.seats.filter(pk=seat.pk).update(character=character)
    known = Seating(expedition).known
    assert sorted(one.pk for one in known.values()) == [one.pk for one in party]
    assert [known[seat.number] for seat in seats] == party[1:]


def test_a_late_arrival_joins_an_imported_expedition(gm, party):
    depart(gm, party[:4])
    copy = imported(archive_of(gm.campaign))
    api, address = Api(copy), f"expeditions/{open_expedition(copy).pk}/"
    joined = api.post(f"{address}actions/", offer(api.get(address).json(), "join")["action"]).json()
    ids = [one.pk for one in copy.campaign.character_set.all()]
    assert [seat["character"] for seat in joined["seats"]] == ids
    assert len({seat["id"] for seat in joined["seats"]}) == 5
    assert not list(findings())


def test_no_credential_user_or_receipt_is_in_an_archive(gm):
    browser, link = Browser(gm), new_link(gm)
    Api(gm).post(f"campaigns/{gm.campaign_id}/members/", {"name": "Aoi"}, key="a-receipt")
    text = gzip.decompress(archive_of(gm.campaign)).decode()
    assert "Aoi" in text
    for private in (link.digest, gm.token_set.get().digest, browser.user.username, "a-receipt"):
        assert private not in text
    assert not imported(archive_of(gm.campaign)).users.exists()


def test_queries_do_not_grow_with_each_row(gm, party, count_queries):
    def cost():
        return count_queries(lambda: imported(archive_of(gm.campaign)))

    before = cost()
    for _ in range(60):
        adjust(gm, gm.campaign, Adjust(character=party[0].pk, unit="money", amount=1, reason="x"))
    assert cost() <= before + 2
