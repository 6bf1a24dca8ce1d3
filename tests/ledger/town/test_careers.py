"""Sheets, classes, techniques and experience."""

import pytest
from django.urls import reverse

from ledger.town.models import Alignment, CharacterClass
from ledger.town.rules.abilities import ability_chance
from tests.clients import Browser
from tests.ledger.town.kit import FIGURES, STATS


def test_the_druid_keeps_16_for_scouting_until_l_reaches_17(game):
    druid, fighter = (
        game.add(CharacterClass, "druid", scout="4L"),
        game.add(CharacterClass, scout="L"),
    )
    who = game.join("Sage", abilities={}, profile={"character_class": druid.pk})
    chances = [game.sheet(who)["abilities"]["scout"]]
    game.do(who, "change-class", character_class=fighter)
    for level in (4, 16, 17):
        chances.append(game.do(who, "correct", stats={"L": level})["abilities"]["scout"])
    assert chances == [16, 16, 16, 17]


def test_a_change_of_class_halves_evasion_and_takes_the_rewritten_traits(game, ann):
    game.do(ann, "change-class", character_class=game.add(CharacterClass), traits={"agility": 45})
    sheet = game.sheet(ann)
    assert [sheet["stats"][score] for score in "VMAFL"] == [6, 5, 7, 5, 4]
    assert sheet["traits"] == {"strength": 40, "agility": 45}


def test_a_change_of_class_takes_rewritten_modifiers_but_no_other_figure(game, ann):
    thief = game.add(CharacterClass)
    assert "stats.V" in game.refusal(
        ann, "change-class", 400, character_class=thief, stats={"V": 9}
    )
    game.settle(evasion=["dodge"])
    address = reverse("town-change-class", args=[ann.pk])
    Browser(game.gm).submit(address, {"character_class": thief.pk, "stats.accuracy": 55})
    assert game.sheet(ann)["stats"] == FIGURES | {"accuracy": 55, "dodge": 15}


def test_a_stale_change_of_class_does_not_put_back_old_traits(game, ann):
    browser, address = Browser(game.gm), reverse("town-change-class", args=[ann.pk])
    opened = browser.form(address) | {"character_class": game.add(CharacterClass).pk}
    game.do(ann, "correct", traits={"strength": 44})
    assert browser.post(address, opened).status_code == 302
    assert game.sheet(ann)["traits"]["strength"] == 44


def test_the_sheet_shows_what_the_new_class_gains_at_each_level(game, ann):
    game.do(ann, "change-class", character_class=game.add(CharacterClass, growth="HP +1D8"))
    assert "HP +1D8" in Browser(game.gm).get(ann.get_absolute_url()).text


def test_a_plus_one_from_either_class_counts_once(game, ann):
    steps = []
    for knacks in ({"movement": True}, {"movement": True, "attacks": True}, {}):
        game.do(
            ann,
            "change-class",
            character_class=game.add(
                CharacterClass, f"class {CharacterClass.objects.count()}", **knacks
            ),
        )
        steps.append((game.sheet(ann)["movement"], game.sheet(ann)["attacks"]))
    assert steps == [(4, 2), (4, 3), (4, 3)]


def test_a_class_must_suit_the_alignment(game, ann):
    lawful = game.add(Alignment)
    cleric = game.add(CharacterClass, alignments=[lawful])
    assert "alignment" in game.refusal(ann, "change-class", character_class=cleric)
    game.api.patch(f"characters/{ann.pk}/", {"alignment": lawful.pk})
    game.do(ann, "change-class", character_class=cleric)


def test_an_advanced_class_needs_80_even_at_creation(game):
    knight = game.add(
        CharacterClass,
        advanced=True,
        required_traits=game.campaign.trait_set.filter(key="strength"),
    )
    game.refusal(game.join("Weak", strength=79), "change-class", character_class=knight)
    game.do(
        game.join("Strong", strength=80), "change-class", character_class=knight, at_creation=True
    )


def test_only_an_npc_changes_to_a_basic_class_at_creation(game, ann):
    thief = game.add(CharacterClass)
    game.refusal(ann, "change-class", character_class=thief, at_creation=True)
    game.api.patch(f"characters/{ann.pk}/", {"player": ""})
    game.do(ann, "change-class", character_class=thief, at_creation=True)


def test_a_formula_is_read_as_typed_on_a_japanese_keyboard_or_refused(game):
    address = f"campaigns/{game.campaign.pk}/town/classes/"
    formula = game.api.post(address, {"name": "Thief", "disarm": "２×ａ ＋ L+10"}).json()["disarm"]
    assert (formula, ability_chance(formula, STATS, 0)) == ("2A+L+10", 42)
    assert list(game.api.post(address, {"name": "Odd", "scout": "4X"}).json()["errors"]) == [
        "scout"
    ]


def proposal(game, who, **values):
    game.do(who, "propose", name="Flash", **values)
    return who.technique_set.last()


def progress(game, who):
    return [technique["progress"] for technique in game.sheet(who)["techniques"]]


def test_one_technique_at_a_time_is_mastered_when_its_months_are_up(game, ann):
    game.do(proposal(game, ann), "period", months=3)
    game.refusal(ann, "propose", name="Another", learning=True)
    game.wait(90, "days")
    assert progress(game, ann) == ["under_way"]
    game.wait(1, "days")
    game.do(proposal(game, ann), "give-up")
    assert progress(game, ann) == ["mastered"]


def test_development_takes_a_month_to_twenty_years_and_learning_less_than_it_did(game, ann, bo):
    invented = proposal(game, ann)
    game.refusal(invented, "period", 400, days=29)
    game.refusal(invented, "period", 400, years=20, days=1)
    game.do(invented, "period", months=1)
    game.wait(30, "days")
    copied = proposal(game, bo, learning=True)
    game.refusal(copied, "period", 400, months=1)
    game.do(copied, "period", days=29)


def test_unpaid_dues_stop_learning_until_they_are_paid(game, bo):
    poor = game.join("Poor", gold=150)
    game.do(proposal(game, poor, learning=True), "period", months=13)
    forecast = game.api.get(f"campaigns/{game.campaign.pk}/town/forecast/?amount=400&span=days")
    assert [forecast.json()["prospects"][1][name] for name in ("unpaid", "technique")] == [50, None]
    game.wait(400, "days")
    assert (game.held(poor, "gold"), game.held(poor, "arrears"), progress(game, poor)) == (
        0,
        50,
        ["under_way"],
    )
    assert "guilds" in game.refusal(poor, "propose", name="Another", learning=True)
    game.do(bo, "give", recipient=poor, gold=50)
    game.do(poor, "pay-dues")
    assert (game.held(poor, "arrears"), progress(game, poor)) == (0, ["mastered"])


def test_ones_own_technique_can_be_developed_at_any_time(game):
    poor = game.join("Poor", gold=0)
    game.wait(1, "years")
    game.do(proposal(game, poor), "period", months=1)
    game.wait(30, "days")
    assert (game.held(poor, "arrears"), progress(game, poor)) == (200, ["mastered"])


@pytest.mark.parametrize(
    ("share", "earned"),
    [
        ({"combat": 300}, 1000),
        ({"combat": 1200}, 1200),
        ({"combat": 300, "adjustment": 50}, 1050),
        ({"combat": 300, "adjustment": -900}, 300),
        ({"bonus": 80}, 80),
    ],
)
def test_the_scenario_bonus_makes_one_level_and_a_penalty_comes_only_out_of_it(
    game, ann, share, earned
):
    game.do(None, "experience", shares=[{"character": ann.pk, **share}])
    assert game.held(ann, "experience") == earned


def test_a_new_sheet_names_the_figure_that_is_missing_or_wrong(game):
    def faults(stats):
        sheet = {"name": "New", "stats": stats, "traits": {"strength": 1, "agility": 1}}
        return list(
            game.api.post(f"campaigns/{game.campaign.pk}/characters/", sheet).json()["errors"]
        )

    assert faults({}) == ["stats.V"]
    assert faults(FIGURES | {"max_hp": 0}) == ["stats.max_hp"]
    assert faults(FIGURES | {"STR": 9}) == ["stats.STR"]
    assert not game.campaign.character_set.exists()


def test_lowering_full_hp_lowers_hp_with_it(game, ann):
    assert game.do(ann, "correct", stats={"max_hp": 12})["balances"]["hp"] == 12
