import pytest
from django.urls import reverse

from campaign.errors import Invalid, Refused
from ledger.magic.casts import CastSpell, ReleaseSpirit, cast_spell, release_spirit
from tests.clients import Api, Browser, soup
from tests.ledger.magic.town import changes, close, enter, held


def panel(member, character, query="", language="en"):
    page = Browser(member, language).get(character.get_absolute_url() + query)
    return " ".join(
        word for part in soup(page).select(".castings, #magic") for word in part.text.split()
    )


def test_the_gm_enters_what_a_character_starts_with_on_a_page(gm, someone):
    newcomer = someone()
    rows = {
        "divine_spells.0.spell": "shield",
        "divine_spells.0.points": "３",
        "divine_spells.0.spent": "1",
        "spirit_spells.2.spell": "befuddle",
        "spirit_spells.2.points": "2",
        "cult_spirits.0.spirit": "sylph",
        "cult_spirits.0.count": "3",
    }
    expected = {"divine:shield": 2, "divine_spent:shield": 1, "spirit_spell:befuddle": 2}
    with changes(newcomer, expected | {"cult_spirit:sylph": 3}):
        assert (
            Browser(gm).submit(reverse("enter-magic", args=[newcomer.pk]), rows).status_code == 302
        )
    shown = panel(newcomer.player, newcomer, language="ja")
    assert all(words in shown for words in ("盾 2/3", "惑い 2", "2 / INT 10", "3/2", "シルフ ×3"))


def test_zero_removes_a_row_even_when_some_of_it_is_spent(gm, someone):
    priest = enter(someone(), {"shield": (3, 1)})
    with changes(priest, {"divine:shield": -2, "divine_spent:shield": -1}):
        Browser(gm).submit(reverse("enter-magic", args=[priest.pk]), {"divine_spells.0.points": 0})


def test_a_patch_replaces_only_the_lists_that_it_names(gm, someone):
    priest = enter(someone(), {"shield": (3, 1)}, spirit_spells={"heal": 2})
    body = {"spirit_spells": [{"spell": "霊話", "points": 1}]}
    with changes(priest, {"spirit_spell:heal": -2, "spirit_spell:mindspeech": 1}):
        reply = Api(gm).patch(f"characters/{priest.pk}/magic/", body).json()
    assert [(x["spell"], x["points"], x["spent"]) for x in reply["divine_spells"]] == [
        ("shield", 3, 1)
    ]


@pytest.mark.parametrize(
    ("lists", "field"),
    [
        ({"divine_spells": {"shield": (1, 2)}}, "divine_spells.0.spent"),
        ({"spirit_spells": {"heal": 1, "治癒": 2}}, "spirit_spells.1.spell"),
        ({"spirit_spells": {"shield": 1}}, "spirit_spells.0.spell"),
        ({"enchantments": {"heal": 1}}, "enchantments.0.spell"),
        ({"possessed_by": {"dragon": 1}}, "possessed_by.0.spirit"),
    ],
)
def test_a_wrong_row_is_named(someone, lists, field):
    with pytest.raises(Invalid) as invalid:
        enter(someone(), **lists)
    assert invalid.value.field == field


@pytest.mark.parametrize("way", ["page", "admin", "rest"])
def test_a_cast_leaves_the_same_single_entry_by_every_way_in(gm, campaign, someone, way):
    priest = enter(someone(), {"shield": (3, 0)})
    body = {"spell": "shield", "spell_points": 2, "note": "ghouls"}
    with changes(priest, {"divine:shield": -2, "divine_spent:shield": 2}):
        if way == "rest":
            Api(priest.player).post(f"characters/{priest.pk}/cast/", body)
        elif way == "page":
            Browser(priest.player).submit(reverse("cast", args=[priest.pk]), body)
        else:
            Browser(gm).submit(reverse("admin:campaign_character_cast", args=[priest.pk]), body)
    assert campaign.entry_set.get(cause="cast").reason == "ghouls"


def test_a_fixed_spell_is_cast_whole_and_only_while_it_is_ready(gm, someone):
    humakti = enter(someone(), {"sever_spirit": (6, 1)})
    with pytest.raises(Invalid, match="3 points at a time"):
        cast_spell(gm, humakti, CastSpell(spell="sever_spirit", spell_points=2))
    cast_spell(gm, humakti, CastSpell(spell="sever_spirit"))
    with pytest.raises(Refused, match="only 2"):
        cast_spell(gm, humakti, CastSpell(spell="sever_spirit"))
    assert held(humakti)["divine_spent:sever_spirit"] == 4


def test_a_released_spirit_leaves_the_list_that_it_was_on(someone):
    keeper = enter(someone(), cult_spirits={"sylph": 1}, bound_spirits={"sylph": 1})
    address = reverse("release-spirit", args=[keeper.pk]) + "?spirit=sylph&cult"
    with changes(keeper, {"cult_spirit:sylph": -1}):
        Browser(keeper.player).submit(address)
    with pytest.raises(Refused):
        release_spirit(keeper.player, keeper, ReleaseSpirit(spirit="sylph", cult=True))


def test_a_past_sheet_shows_the_magic_of_its_week_and_no_buttons(gm, someone):
    priest = enter(someone(), {"shield": (3, 0)})
    close(gm)
    cast_spell(gm, priest, CastSpell(spell="shield"))
    assert "Shield 2/3 Divine magic" in panel(priest.player, priest)
    assert "Shield 3/3 Magic in town" in panel(priest.player, priest, "?week=1")
    past = Api(gm).get(f"characters/{priest.pk}/magic/?week=1").json()
    assert past["divine_spells"][0]["spent"] == 0


def test_the_sheet_costs_no_query_per_spell(gm, someone, count_queries):
    few = enter(someone(), {"shield": (1, 0)}, cult_spirits={"sylph": 1})
    many = enter(
        someone(),
        {"shield": (3, 1), "flight": (2, 0), "lightning": (1, 1)},
        spirit_spells={"heal": 2, "light": 1},
        cult_spirits={"sylph": 1, "gnome": 1},
    )
    browser = Browser(gm)
    counts = [count_queries(lambda c=one: browser.get(c.get_absolute_url())) for one in (few, many)]
    assert counts[0] == counts[1]


def test_the_home_page_names_the_next_holy_days_of_the_partys_cults(gm, campaign, someone):
    campaign.cult_set.update(holy_week=8)
    campaign.cult_set.filter(key="humakt").update(holy_week=1)
    someone(), someone(), someone(cult="humakt")
    home = " ".join(soup(Browser(gm).get(campaign.get_absolute_url())).text.split())
    assert "This week Humakt Week 8, in 7 weeks Orlanth Magic in town" in home
    days = Api(gm).get(f"campaigns/{campaign.pk}/holy-days/").json()["holy_days"]
    assert [(day["week"], len(day["cults"])) for day in days] == [(1, 1), (8, 11)]
