from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar

from campaign.models import Member
from sessions.evenings.models import ProposedDate
from sessions.evenings.view import schedule_of
from sessions.services.play import play
from tests.archive.archives import archive_of
from tests.clients import Api, Browser, soup
from tests.sessions.table import start, take
from yobigoe.archive.importing import import_campaign

YEAR = timezone.now().year + 1
FRIDAY, SATURDAY = f"{YEAR}-03-05T20:00", f"{YEAR}-03-06T13:30"
PREPARED = {"title": "霧の鐘", "dream": "A bell", "whose_bones": "The ferryman", "notes": "He lies"}


@pytest.fixture
def dates(gm, campaign, party):
    address = reverse("propose-dates", args=[campaign.pk])
    assert Browser(gm).submit(address, {"dates.0": SATURDAY, "dates.1": FRIDAY}).status_code == 302
    return list(ProposedDate.objects.all())


def answer(who, date, availability, **more):
    return Api(who).post(f"dates/{date.pk}/answer/", {"availability": availability, **more})


def home(member):
    return soup(Browser(member).get(member.campaign.get_absolute_url()))


def prepare(gm):
    assert Api(gm).patch(f"campaigns/{gm.campaign_id}/evening/preparation/", PREPARED).json()


def test_dates_are_typed_in_the_servers_zone_and_listed_in_order(dates):
    assert dates[0].starts_at == datetime(YEAR, 3, 5, 11, tzinfo=UTC)
    assert [str(date)[4:] for date in dates] == ["5 Mar, 20:00", "6 Mar, 13:30"]


def test_saving_the_form_unchanged_keeps_every_answer(gm, party, dates):
    answer(party[1].player, dates[0], "yes")
    assert (
        Browser(gm).submit(reverse("propose-dates", args=[gm.campaign_id]), {}).status_code == 302
    )
    assert schedule_of(gm.campaign, party[1].player).dates[0].own == "yes"


@pytest.mark.parametrize("when", ["2001-01-01T20:00", "9999-12-31T20:00", "soon"])
def test_a_date_that_cannot_be_meant_is_refused_beside_its_box(gm, when):
    page = Browser(gm).submit(reverse("propose-dates", args=[gm.campaign_id]), {"dates.1": when})
    assert (page.status_code, list(page.context["form"].errors)) == (400, ["dates.1"])


def test_a_player_answers_on_the_home_in_one_tap(party, dates):
    player = party[1].player
    browser = Browser(player)
    form = soup(browser.get(player.campaign.get_absolute_url())).select("#evening form")[1]
    posted = {box["name"]: box["value"] for box in form.select("input")} | {"availability": "maybe"}
    assert browser.post(form["action"], posted).url == player.campaign.get_absolute_url()
    assert [b.text for b in home(player).select("#evening [aria-pressed=true]")] == ["△"]


def test_only_the_gm_answers_for_another(gm, party, dates):
    ann, ben = party[1].player, party[2].player
    assert answer(ann, dates[0], "no", member=ben.pk).status_code == 403
    assert answer(gm, dates[0], "no", member=999).status_code == 404
    reply = answer(gm, dates[0], "no", member=ben.pk).json()
    assert {"member": ben.pk, "name": ben.name, "availability": "no"} in reply["dates"][0][
        "answers"
    ]


def test_the_answers_for_the_settled_date_fill_in_the_deal(gm, party, dates):
    def ticked():
        page = soup(Browser(gm).get(reverse("expeditions", args=[gm.campaign_id])))
        return [int(box["value"]) for box in page.select(".setting-out [checked]")]

    for character, availability in zip(party, ["no", "yes", "no", "maybe"], strict=False):
        answer(character.player, dates[1], availability)
    assert ticked() == [character.pk for character in party]
    Api(gm).post(f"dates/{dates[1].pk}/choose/")
    assert ticked() == [party[0].pk, party[1].pk, party[3].pk]  # the leader always goes


def test_the_home_says_what_those_who_are_coming_still_owe(gm, party, dates):
    Api(gm).post(f"dates/{dates[0].pk}/choose/")
    answer(party[1].player, dates[0], "yes")
    rows = home(party[2].player).select("#evening .compact li")
    owed = {row.b.text: [tag.text for tag in row.select(".tag")] for row in rows}
    assert owed == {party[0].name: ["Packing"], party[1].name: ["Packing"]}


def test_a_new_date_opens_the_question_again(gm, dates):
    api, address = Api(gm), f"campaigns/{gm.campaign_id}/evening/"
    api.post(f"dates/{dates[0].pk}/choose/")
    reply = api.patch(address, {"dates": [FRIDAY, f"{YEAR}-03-12T20:00"]}).json()
    assert [date["settled"] for date in reply["dates"]] == [False, False]
    assert api.patch(address, {"dates": [FRIDAY]}).json()["dates"][0]["settled"]


def test_the_calendar_has_the_open_dates_and_nothing_private(gm, party, dates):
    def events():
        file = Browser(party[1].player).get(reverse("evening-file", args=[gm.campaign_id]))
        assert not any(PREPARED[name] in file.text for name in ("dream", "whose_bones", "notes"))
        return Calendar.from_ical(file.content).walk("VEVENT")

    prepare(gm)
    proposed = events()
    assert [event["status"] for event in proposed] == ["TENTATIVE"] * 2
    Api(gm).post(f"dates/{dates[1].pk}/choose/")
    [event] = events()
    assert (event["uid"], event["status"]) == (proposed[1]["uid"], "CONFIRMED")
    assert (event.start, event.end - event.start) == (dates[1].starts_at, timedelta(hours=4))
    assert event["summary"] == f"{gm.campaign.name} · 霧の鐘"


def test_the_table_shows_each_what_they_may_know_of_the_preparation(gm, party):
    def told(member):
        page = soup(Browser(member).get(expedition.get_absolute_url())).select_one("#evening")
        over_rest = Api(member).get(f"expeditions/{expedition.pk}/evening/").json()
        names = [name for name, text in PREPARED.items() if text in page.text]
        assert names == [name for name, text in over_rest.items() if text]
        return names

    prepare(gm)
    expedition = start(gm, party)
    assert (told(gm), told(party[1].player)) == (list(PREPARED), ["title", "dream"])
    take(gm, expedition, "depart")
    take(gm, expedition, "set_progress", recovered=True)
    assert told(party[1].player) == ["title", "dream", "whose_bones"]


def test_the_deal_ends_the_answers_and_calling_it_off_gives_the_evening_back(gm, party, dates):
    expedition = start(gm, party)
    assert answer(party[1].player, dates[0], "yes").status_code == 409
    assert schedule_of(gm.campaign, gm).dates == []
    play(gm, expedition, {"type": "cancel"})
    assert len(schedule_of(gm.campaign, gm).dates) == 2


def test_a_deal_that_was_called_off_shows_nothing_of_what_is_prepared_afterwards(gm, party):
    prepare(gm)
    expedition = start(gm, party)
    play(gm, expedition, {"type": "cancel"})
    address = reverse("prepare-evening", args=[gm.campaign_id])
    reply = Browser(gm).submit(address, {"dream": "Another bell"})
    assert reply.url == reverse("evening", args=[gm.campaign_id])
    assert Api(party[1].player).get(f"expeditions/{expedition.pk}/evening/").json()["dream"] == ""


def test_dealing_again_plays_the_same_evening_and_leaves_the_next_its_dates(gm, party):
    prepare(gm)
    mistake = start(gm, party)
    Api(gm).patch(f"campaigns/{gm.campaign_id}/evening/", {"dates": [FRIDAY]})
    play(gm, mistake, {"type": "cancel"})
    assert Api(gm).get(f"expeditions/{start(gm, party).pk}/evening/").json() == PREPARED
    assert len(schedule_of(gm.campaign, gm).dates) == 1


def test_a_date_that_has_passed_is_no_longer_offered(gm, party, dates):
    player, address = party[1].player, f"campaigns/{gm.campaign_id}/evening/"
    Api(gm).post(f"dates/{dates[0].pk}/choose/")
    ProposedDate.objects.update(starts_at=F("starts_at") - timedelta(days=1000))
    assert home(player).select("#evening") == []
    assert answer(player, dates[0], "yes").status_code == 409
    assert Api(player).get(f"{address}calendar/").status_code == 404
    Browser(gm).submit(reverse("propose-dates", args=[gm.campaign_id]), {"dates.0": FRIDAY})
    [date] = Api(player).get(address).json()["dates"]
    assert (date["settled"], date["passed"]) == (True, False)


def test_a_group_with_no_characters_yet_can_agree_on_a_date(gm):
    Api(gm).patch(f"campaigns/{gm.campaign_id}/evening/", {"dates": [FRIDAY]})
    assert "5 Mar, 20:00" in home(gm).select_one("#evening").text


def test_an_archive_keeps_the_dates_and_the_answers(gm, party, dates):
    answer(party[1].player, dates[0], "maybe")
    copy = import_campaign(BytesIO(archive_of(gm.campaign)))
    player = Member.objects.get(campaign=copy.campaign, name=party[1].player.name)
    assert [date.own for date in schedule_of(copy.campaign, player).dates] == ["maybe", None]
