import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from campaign.errors import Invalid, Refused
from ledger.books.posting import post
from ledger.growth.causes import BANK_ENTERED
from ledger.growth.circles import Circles, EnterCircles, enter_circles
from ledger.growth.due import banked_studies, rolls_due
from ledger.growth.rolls import GrowthRoll, RollGrowth, roll_growth
from ledger.growth.sets import TakeSetChecks, take_set_checks
from ledger.growth.study import study
from ledger.lodge.models import PackLine
from ledger.outings.checks import TickChecks, tick_checks
from ledger.rules.growth import Method
from ledger.sheets.sheet import sheet_of
from tests.clients import Api, Browser
from tests.ledger.outings.trips import band, held, settled

SETS = {
    "scouting": ("swim", "scan", "listen", "search", "world_lore"),
    "consolation": ("swim", "search", "listen", "sing", "ceremony"),
}


@pytest.fixture
def hero(gm, campaign):
    party = band(campaign, skills={"swim": 43})
    settled(gm, party, checks=frozenset({"swim"}), set_checks=SETS, pow_check=True)
    return party[0]


def roll(actor, character, subject, **dice):
    order = GrowthRoll(character=character.pk, subject=subject, **dice)
    return roll_growth(actor, actor.campaign, RollGrowth(rolls=[order]))


def test_a_check_is_rolled_once_and_only_by_its_player_or_the_gm(gm, campaign, hero):
    other = campaign.character_set.exclude(pk=hero.pk).get().player
    with pytest.raises(PermissionDenied):
        roll(other, hero, "swim")
    with pytest.raises(Invalid, match="1 to 3"):
        roll(gm, hero, "POW", gain_roll=4)
    roll(hero.player, hero, "泳ぎ", roll=44, gain_roll=6)
    assert sheet_of(hero).skills["swim"].total == 49
    with pytest.raises(Refused):
        roll(gm, hero, "swim")
    with pytest.raises(Refused, match="already"):
        tick_checks(hero.player, hero, TickChecks(checks=["swim"]))


def test_load_and_the_fatigue_of_call_never_move_a_growth_roll(gm, campaign):
    laden, light = band(campaign, call=50)
    sled = campaign.item_set.order_by("-enc").filter(fixture=False).first()
    PackLine.objects.create(campaign=campaign, character=laden, item=sled, carry="packed", count=9)
    for character in (laden, light):
        tick_checks(gm, character, TickChecks(checks=["swim", "dodge"]))
        assert [due.lowest for due in rolls_due(sheet_of(character))] == [6, 16]


@pytest.mark.parametrize(
    ("choice", "field"),
    [
        ({"checks": {"scouting": "swim"}}, "checks.scouting"),
        ({"checks": {"scouting": "world_lore"}}, "checks.scouting"),
        ({"checks": {"scouting": "scan"}, "circles": {"scouting": ["swim"]}}, "checks.scouting"),
        ({"checks": {"scavenging": "search"}}, "checks.scavenging"),
        ({"circles": {"scouting": ["climb"]}}, "circles.scouting"),
        ({"circles": {"scouting": ["swim", "scan", "listen"]}}, "circles.scouting"),
        ({"circles": {"scouting": ["swim"], "consolation": ["swim"]}}, "circles.consolation"),
        (
            {"circles": {"scouting": ["swim", "scan"], "consolation": ["sing", "search"]}},
            "circles.consolation",
        ),
    ],
)
def test_set_checks_keep_to_their_limits(gm, hero, choice, field):
    with pytest.raises(Refused) as refusal:
        take_set_checks(gm, hero, TakeSetChecks(**choice))
    assert refusal.value.field == field


def test_a_set_check_cannot_give_a_second_roll_for_one_skill(gm, hero):
    roll(gm, hero, "swim", roll=1)
    with pytest.raises(Refused):
        take_set_checks(gm, hero, TakeSetChecks(checks={"scouting": "swim"}))


def test_circles_are_research_and_a_completed_course_is_rolled_for(gm, hero):
    choice = {"circles.scouting": ["swim", "world_lore"]}
    assert (
        Browser(hero.player).submit(reverse("set-checks", args=[hero.pk]), choice).status_code
        == 302
    )
    assert [held(hero)[u] for u in ("research:swim", "check:sing", "set_check:scouting")] == [
        10,
        1,
        0,
    ]
    roll(gm, hero, "world_lore", research=True, roll=90, fixed=True)
    assert (sheet_of(hero).skills["world_lore"].total, held(hero)["research:world_lore"]) == (7, 0)


@pytest.mark.parametrize("route", ["growth", "admin:campaign_campaign_growth"])
def test_one_screen_mixes_typed_dice_and_the_servers(gm, campaign, hero, route):
    typed = {"rolls.0.roll": "９９", "rolls.0.fixed": "on"}
    assert Browser(gm).submit(reverse(route, args=[campaign.pk]), typed).status_code == 302
    assert (sheet_of(hero).skills["swim"].total, rolls_due(sheet_of(hero))) == (46, [])


def test_typed_dice_follow_their_roll_when_someone_else_rolls_first(gm, campaign, hero):
    browser, address = Browser(gm), reverse("growth", args=[campaign.pk])
    form = browser.form(address) | {"rolls.1.roll": "17"}
    roll(hero.player, hero, "swim", roll=1)
    stale = browser.post(address, form)
    assert (stale.status_code, stale.context["form"]["rolls.0.roll"].value()) == (409, "17")


def test_rest_rolls_everything_that_is_due(campaign, hero):
    api, path = Api(hero.player), f"campaigns/{campaign.pk}/growth/"
    assert [made["subject"] for made in api.post(path).json()["results"]] == ["swim", "POW"]
    assert api.get(f"characters/{hero.pk}/growth/").json()["rolls"] == []


def test_opening_circles_count_towards_the_next_gain(gm, hero):
    enter_circles(gm, hero, EnterCircles(banked=[Circles(subject="泳ぎ", circles=4)]))
    assert "○ 4/5" in Browser(gm).get(hero.get_absolute_url()).text
    post(gm, BANK_ENTERED, study(sheet_of(hero), "swim", Method.TRAINING, 1, fixed=True).moves)
    [left] = banked_studies(sheet_of(hero))
    assert (left.hours, left.hours_needed, left.circles_needed) == (7, 45, 4)
