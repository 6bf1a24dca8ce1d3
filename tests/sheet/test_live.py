"""The sheet in town and at the table: what it shows, and what a tap on it does."""

import json

import pytest
from django.urls import reverse

from ledger.books.posting import gain
from ledger.books.posting import post as post_entry
from ledger.books.units import MAGIC_SPENT
from ledger.sheets.sheet import sheet_of
from ledger.spells.models import DIVINE, DIVINE_SPENT, SPIRIT_SPELL
from ledger.weeks.closing import CloseWeek, close_week
from sessions.services.play import play
from tests.clients import Api, Browser, soup
from tests.ledger.arms.kit import carry
from tests.sessions.table import depart, seen, take
from yobigoe.sheet.marks import MARKED


@pytest.fixture
def hero(party):
    """STR 16, CON 15, SIZ 15, POW 15, DEX 14, Listen 49, and a broadsword at 82."""
    carry(party[1], "straight-sword", "stiff-leather")
    return party[1]


def post(character, route, **body):
    return Api(character.player).post(f"characters/{character.pk}/{route}/", body)


def read(character):
    return Api(character.player).get(f"characters/{character.pk}/").json()


def events(member, expedition):
    log = Api(member).get(f"expeditions/{expedition.pk}/log/").text
    return {code for code in ("checked", "freely_rolled") if f'"{code}"' in log}


def test_rest_has_the_weapons_the_armour_and_the_moment(hero):
    sheet = read(hero)
    sword = {name: sheet["weapons"][0][name] for name in ("attack", "parry", "damage", "ap")}
    assert sword == {"attack": 82, "parry": 61, "damage": "1D8+1+1D4", "ap": 10}
    assert sheet["weapons"][0]["strike_rank"] == 3 + 2 + 2
    assert set(sheet["armour"].values()) == {2}
    # FP: STR + CON, less 1 for a call of 7 and 7 for an ENC of 6.5.
    now = {"hit_points": 15, "magic_points": 15, "fatigue_points": 23, "expedition": None}
    assert sheet["now"] == now


def test_wounds_stay_separate_and_healing_stops_at_whole(hero):
    post(hero, "mark", number="chest", change=-2)
    sheet = post(hero, "mark", number="chest", change=-4).json()
    assert (sheet["separate_wounds"], sheet["now"]["hit_points"]) == ({"chest": [2, 4]}, 9)

    assert post(hero, "mark", number="chest", change=9).json()["wounds"] == {}
    assert post(hero, "mark", number="chest", change=1).status_code == 409
    assert post(hero, "mark", number="chest", change=-5).json()["separate_wounds"] == {"chest": [5]}


def test_mp_cannot_be_overspent_and_come_back_with_the_week(gm, campaign, hero):
    assert post(hero, "mark", number="mp", change=-4).json()["now"]["magic_points"] == 11
    assert post(hero, "mark", number="mp", change=-12).status_code == 409
    close_week(gm, campaign, CloseWeek(week=1))
    assert read(hero)["now"]["magic_points"] == 15


def test_wear_is_marked_and_mended(hero):
    assert post(hero, "mark", number="broadsword", change=-3).json()["weapons"][0]["ap"] == 7
    assert post(hero, "mark", number="broadsword", change=5).json()["weapons"][0]["ap"] == 10


def test_the_sheet_rest_and_a_piece_all_show_the_table(gm, party, hero):
    expedition = depart(gm, party)
    post(hero, "mark", number="left_leg", change=-4)
    post(hero, "mark", number="mp", change=-6)
    take(gm, expedition, "set_number", character=hero.pk, gauge="fatigue", value=5)

    seat = next(one for one in seen(gm, expedition)["members"] if one["id"] == hero.pk)
    table = [seat[name] for name in ("hit_points", "magic_points", "fatigue_points")]
    page = soup(Browser(hero.player).get(hero.get_absolute_url()))
    piece = json.loads(Api(gm).get(f"characters/{hero.pk}/export/ccfolia/").text)["data"]
    assert table == [11, 9, 18]
    assert list(read(hero)["now"].values()) == [*table, expedition.pk]
    assert [one.text for one in page.select("[data-now]")] == ["11/15", "9/15", "18/31"]
    assert [gauge["value"] for gauge in piece["status"][:3]] == table
    assert read(hero)["wounds"] == {"left_leg": 4}


@pytest.mark.parametrize(
    ("body", "chance", "result"),
    [
        ({"subject": "聞き耳", "roll": 49}, 49, "success"),
        ({"subject": "listen", "roll": 49, "modifier": -10}, 39, "failure"),
        ({"kind": "characteristic", "subject": "DEX", "times": 3, "roll": 8}, 42, "special"),
        ({"kind": "attack", "subject": "broadsword", "roll": 4}, 82, "critical"),
        ({"kind": "parry", "subject": "broadsword", "roll": 100}, 61, "fumble"),
    ],
)
def test_a_roll_with_real_dice(hero, body, chance, result):
    answer = {"chance": chance, "roll": body["roll"], "result": result, "logged": False}
    assert post(hero, "roll", **body).json() == answer


def test_at_the_table_rolls_are_logged_and_a_success_ticks_its_check(gm, party, hero):
    expedition = depart(gm, party)
    assert post(hero, "roll", subject="listen", roll=90).json()["logged"]
    post(hero, "roll", kind="attack", subject="broadsword", roll=20)
    damage = post(hero, "dice", dice="１d８+1+1D4").json()

    seat = next(one for one in seen(gm, expedition)["members"] if one["id"] == hero.pk)
    assert seat["checks"] == ["broadsword_attack"]
    assert (damage["dice"], damage["total"]) == ("1D8+1+1D4", sum(damage["faces"]) + 1)
    assert events(party[2].player, expedition) == {"checked", "freely_rolled"}


def test_nobody_rolls_or_marks_for_another_at_the_table(gm, party, hero):
    actions = f"expeditions/{depart(gm, party).pk}/actions/"
    for action in (
        {"type": "wound", "amount": 1},
        {"type": "mark_magic_points", "amount": -1},
        {"type": "roll_own_dice", "formula": "1D6"},
        {"type": "try_check", "trial": "skill", "subject": "listen"},
    ):
        reply = Api(party[2].player).post(actions, action | {"character": hero.pk})
        assert reply.status_code == 403


def test_the_gm_asks_everyone_for_a_roll(gm, party):
    expedition = take(gm, depart(gm, party), "call_for_roll", skill="listen")
    rolling = [one["who"] for one in seen(gm, expedition)["offers"] if one["type"] == "roll"]
    assert sorted(rolling) == [character.pk for character in party]


def test_a_secret_roll_reaches_no_player_even_as_a_check(gm, party):
    expedition = depart(gm, party)
    dice = {"dice_count": 2, "dice_sides": 6}
    before = seen(party[0].player, expedition)["members"]
    play(gm, expedition, {"type": "call_for_roll", "skill": "scan", "in_secret": True})
    play(gm, expedition, {"type": "roll_freely", "in_secret": True} | dice)
    assert events(gm, expedition) == {"checked", "freely_rolled"}
    assert events(party[0].player, expedition) == set()
    assert seen(party[0].player, expedition)["members"] == before


@pytest.mark.parametrize("dice", ["", "7", "1D", "99D6", "1D6+" * 7 + "1", "1D6*2", "1D0"])
def test_nonsense_is_not_rolled(hero, dice):
    assert post(hero, "dice", dice=dice).status_code == 400


def test_mp_and_wounds_go_out_with_the_party_and_come_home(gm, party, hero):
    post(hero, "mark", number="mp", change=-2)
    post(hero, "mark", number="chest", change=-1)
    expedition = depart(gm, party)
    post(hero, "mark", number="mp", change=-3)
    post(hero, "mark", number="chest", change=-2)
    take(gm, expedition, "end_expedition")
    assert post(hero, "mark", number="mp", change=-1).status_code == 409

    take(gm, expedition, "settle")
    sheet = read(hero)
    assert (sheet["now"]["magic_points"], sheet["now"]["expedition"]) == (10, None)
    assert sheet["separate_wounds"] == {"chest": [1, 2]}


def test_in_a_fight_the_sheet_shows_what_the_fight_shows(gm, party, hero):
    expedition = take(gm, depart(gm, party), "start_fight", count=20)
    while (fight := seen(gm, expedition)["fight"]) is None or fight["round"] < 2:
        play(gm, expedition, {"type": "autopilot"})
    post(hero, "mark", number="mp", change=-1)

    fighters = seen(gm, expedition)["fight"]["fighters"]
    fighter, now = next(one for one in fighters if one["name"] == hero.name), read(hero)["now"]
    assert now["fatigue_points"] < 23
    for name in ("hit_points", "magic_points", "fatigue_points"):
        assert now[name] == fighter[name]


@pytest.mark.parametrize("at_the_table", [False, True])
def test_a_player_chooses_the_wound_to_heal(gm, party, hero, at_the_table):
    if at_the_table:
        depart(gm, party)
    for wound in (2, 1, 3):
        post(hero, "mark", number="chest", change=-wound)

    def heal(wound, change):
        return post(hero, "mark", number="chest", change=change, wound=wound)

    assert heal(2, 1).json()["separate_wounds"] == {"chest": [1, 1, 3]}
    assert heal(1, 9).json()["separate_wounds"] == {"chest": [1, 3]}
    assert [heal(2, 1).status_code, heal(3, -1).status_code] == [400, 400]
    pad = soup(Browser(hero.player).get(reverse("mark-sheet", args=[hero.pk]) + "?number=chest"))
    assert [one["value"] for one in pad.select("[name=wound]")] == ["1", "3"]


@pytest.mark.parametrize("at_the_table", [False, True])
def test_a_spell_cast_from_the_sheet_costs_what_it_would_in_a_fight(gm, party, hero, at_the_table):
    post_entry(gm, MARKED, [gain(hero, SPIRIT_SPELL("heal"), 3), gain(hero, DIVINE("shield"), 2)])
    expedition = depart(gm, party) if at_the_table else None

    def cast(spell, points, roll):
        reply = post(hero, "roll", kind="spell", subject=spell, points=points, roll=roll)
        return reply.status_code, read(hero)["now"]["magic_points"]

    assert [cast("heal", 3, roll) for roll in (30, 96, 1)] == [(200, 12), (200, 11), (200, 10)]
    assert cast("heal", 4, 30) == (409, 10)
    assert [cast("shield", 2, roll)[0] == 200 for roll in (96, 30, 30)] == [True, True, False]
    if expedition:
        take(gm, take(gm, expedition, "end_expedition"), "settle")
    balances = sheet_of(hero).balances
    assert [balances[unit] for unit in (MAGIC_SPENT, DIVINE_SPENT("shield"))] == [5, 2]


def test_the_sheet_shows_the_rank_in_the_cult(campaign, hero):
    hero.cult, hero.rank = campaign.cult_set.get(key="humakt"), "acolyte"
    hero.save()
    tags = soup(Browser(hero.player).get(hero.get_absolute_url())).select_one(".who .tags")
    assert f"{hero.cult} · {hero.get_rank_display()}" in tags.text
