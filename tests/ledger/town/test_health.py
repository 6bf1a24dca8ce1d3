"""Statuses, fights, belongings and time, through the services."""

import pytest

from ledger.town.models import Article
from ledger.town.rules.bodies import Status


def test_the_gm_wounds_heals_afflicts_and_cures(game, ann):
    game.do(ann, "damage", amount=99)
    assert (game.held(ann, "hp"), game.statuses(ann)) == (0, ["coma"])
    game.do(ann, "heal", amount=7)
    game.do(ann, "inflict", condition="stone")
    assert (game.held(ann, "hp"), game.sheet(ann)["can_act"]) == (7, False)
    assert "Petrification" in game.refusal(ann, "drink")
    game.do(ann, "cure", condition="stone")
    assert game.statuses(ann) == []


@pytest.mark.parametrize("status", Status)
def test_a_spell_ends_any_status(game, ann, status):
    game.do(ann, "inflict", condition=status)
    game.do(ann, "cure", condition=status)
    assert (game.statuses(ann), game.sheet(ann)["can_attack"]) == ([], True)


def test_a_forbidden_combination_is_refused(game, ann):
    game.do(ann, "inflict", condition="death")
    assert "condition" in game.refusal(ann, "inflict", condition="fear")
    game.refusal(ann, "heal", amount=5)


def test_a_fight_runs_turn_by_turn(game, ann):
    for status in ("poison", "fear", "confusion"):
        game.do(ann, "inflict", condition=status)
    assert game.do(ann, "lash-out", 2, nearest=["Bo", "a rat"])["summary"].endswith(
        "attacks a rat."
    )
    game.do(None, "turn", 30, 31)
    assert (game.held(ann, "hp"), game.statuses(ann)) == (29, ["confusion", "poison"])
    game.do(None, "end-fight")
    assert game.statuses(ann) == ["poison"]


def test_charm_forbids_attacks_and_changes_no_figure(game, ann):
    before = game.sheet(ann)
    game.do(ann, "inflict", condition="charm")
    assert game.sheet(ann) == before | {"statuses": ["charm"], "can_attack": False}
    game.do(ann, "inflict", condition="confusion")
    assert "cannot attack" in game.refusal(ann, "lash-out", nearest=["a rat"])


def test_mp_cannot_be_overspent(game, ann):
    game.do(ann, "spend-mp", amount=9)
    game.refusal(ann, "spend-mp", amount=1)


@pytest.mark.parametrize(
    ("key", "status"),
    [("salts", "sleep"), ("restorative", "paralysis"), ("antidote", "poison"), ("salve", "coma")],
)
def test_a_medicine_cures_its_status_and_is_never_wasted(game, ann, bo, key, status):
    game.grant(ann, medicine := game.article(key))
    game.refusal(ann, "use", article=medicine, patient=bo)
    game.do(bo, "inflict", condition=status)
    game.do(ann, "use", article=medicine, patient=bo)
    assert (game.statuses(bo), game.pack(ann)) == ([], {})


def test_no_medicine_can_cure_stone(game):
    potion = {"name": "Potion", "use": "stone"}
    answer = game.api.post(f"campaigns/{game.campaign.pk}/town/articles/", potion).json()
    assert list(answer["errors"]) == ["use"]


def test_a_medicine_that_is_equipped_is_used_first(game, ann):
    game.grant(ann, salve := game.article("salve"), 2)
    game.do(ann, "equip", article=salve)
    game.do(ann, "damage", amount=15)
    game.do(ann, "use", article=salve)
    assert [(one["count"], one["worn"]) for one in game.sheet(ann)["belongings"]] == [(1, False)]
    assert game.held(ann, "hp") == 25


def test_curses_take_hold_on_equipping_stack_and_vanish_when_lifted(game, ann, bo):
    game.grant(ann, ring := game.add(Article, "ring", cursed=True), 3)
    assert game.statuses(ann) == []
    for vitality in (6, 3):
        game.do(ann, "equip", article=ring)
        assert game.sheet(ann)["current_stats"]["V"] == vitality
    game.refusal(ann, "stow", article=ring)
    game.do(bo, "lift-curse", 51, patient=ann)
    assert game.held(ann, "curses") == 2
    assert "already tried" in game.refusal(bo, "lift-curse", patient=ann)
    game.do(ann, "lift-curse", 50)
    assert (game.statuses(ann), game.pack(ann)) == ([], {"ring": 1})
    assert game.sheet(ann)["current_stats"]["V"] == 12


def test_the_gm_says_which_figures_are_evasion_values(game, ann):
    game.settle(evasion=["dodge"])
    game.do(ann, "inflict", condition="curse")
    now = game.sheet(ann)["current_stats"]
    assert (now["V"], now["dodge"]) == (12, 15)


def test_a_load_slows_then_stops_a_character_and_dropping_it_frees_them(game, ann, bo):
    rock = game.add(Article, "rock", weight=10)
    game.do(ann, "buy", article=rock, count=6)
    assert [game.sheet(ann)[name] for name in ("agility", "movement", "attacks")] == [40, 2, 1]
    assert "cannot carry" in game.refusal(ann, "buy", article=rock, count=5)
    game.do(ann, "buy", article=rock, count=4)
    game.grant(bo, rock)
    game.refusal(bo, "give", recipient=ann, article=rock)
    game.do(ann, "drop", article=rock, count=6)
    assert game.sheet(ann)["agility"] == 60


def test_at_no_agility_a_character_can_only_eat_sleep_and_shed_the_load(game, ann):
    salve, ration = game.article("salve"), game.article("ration")
    for article in (salve, ration, anvil := game.add(Article, "anvil", weight=101)):
        game.grant(ann, article)
    for deed, body in {
        "scout": {"spot": "the hall"},
        "spend-mp": {"amount": 1},
        "use": {"article": salve},
        "haggle": {"article": salve},
        "buy": {"article": salve},
        "deposit": {"gold": 1},
        "drink": {},
    }.items():
        assert "too much to move" in game.refusal(ann, deed, **body)
    game.do(ann, "use", article=ration)
    game.do(ann, "camp")
    assert not game.sheet(ann)["can_attack"]
    game.do(ann, "sell", article=anvil)
    assert game.sheet(ann)["can_attack"]


def test_gold_and_things_change_hands(game, ann, bo):
    game.grant(ann, salve := game.article("salve"), 2)
    game.do(ann, "give", recipient=bo, gold=300, article=salve)
    assert (game.held(ann, "gold"), game.held(bo, "gold"), game.pack(bo)) == (
        700,
        1300,
        {"Salve": 1},
    )
    game.refusal(ann, "give", recipient=bo, gold=701)


def test_time_warns_before_anyone_falls_and_then_does_what_it_foretold(game, ann):
    game.do(ann, "inflict", condition="poison")
    forecast = game.api.get(
        f"campaigns/{game.campaign.pk}/town/forecast/?amount=1&span=hours"
    ).json()
    warnings = ["Ann falls into a coma: Year 1, day 1 08:30.", "Ann dies: Year 1, day 1 08:31."]
    assert (forecast["harmful"], forecast["prospects"][0]["warnings"]) == (True, warnings)
    assert warnings[1] in game.refusal(None, "pass-time", amount=1, span="hours")
    game.wait(29, "minutes")
    game.wait(1, "hours", accept_harm=True)
    assert game.statuses(ann) == ["poison", "death"]
    assert game.campaign.now == "Year 1, day 1 09:29"


def test_the_inn_feeds_and_rests_only_its_guests_and_only_for_one_night(game, ann, bo):
    game.do(ann, "damage", amount=10)
    game.do(ann, "inn")
    game.refusal(ann, "inn")
    game.wait(1, "mornings", meals=False, sleep=False)
    names = ("gold", "hp", "hunger", "sleeplessness")
    assert [[game.held(who, name) for name in names] for who in (ann, bo)] == [
        [980, 30, 0, 0],
        [1000, 30, 1, 1],
    ]
    game.wait(1, "mornings", meals=False, sleep=False)
    assert game.held(ann, "hunger") == 1


@pytest.mark.parametrize("bed", ["inn", "camp"])
def test_the_paralysed_can_be_put_to_bed_but_a_statue_needs_none(game, ann, bo, bed):
    game.do(ann, "inflict", condition="paralysis")
    game.do(bo, "inflict", condition="stone")
    game.do(ann, bed)
    assert "neither food nor sleep" in game.refusal(bo, bed)
    game.wait(1, "mornings", sleep=False)
    assert [game.held(who, "sleeplessness") for who in (ann, bo)] == [0, 0]


def test_a_ration_ends_hunger_at_once(game, ann):
    game.wait(2, "days", meals=False)
    game.grant(ann, ration := game.article("ration"), 2)
    game.do(ann, "use", article=ration)
    assert game.held(ann, "hunger") == 0
    game.refusal(ann, "use", article=ration)


@pytest.mark.parametrize(("hours", "sleeplessness"), [(16, 0), (17, 1)])
def test_an_ambush_starts_the_six_hours_again(game, ann, bo, hours, sleeplessness):
    game.do(ann, "camp")
    game.wait(hours, "hours")
    game.do(None, "ambush", 36, 37)
    assert (game.statuses(ann), game.statuses(bo)) == ([], ["sleep"])
    game.wait(1, "mornings")
    assert (game.held(ann, "sleeplessness"), game.statuses(bo)) == (sleeplessness, [])


def test_a_failed_age_check_waits_for_the_gm(game):
    old = game.join("Old", age=49)
    game.wait(1, "years")
    game.wait(3, "years", 99, 99)
    assert (game.sheet(old)["failed_age_check"], game.statuses(old)) == (True, [])
    game.do(old, "old-age", 1, dies=False)
    game.refusal(old, "old-age", dies=True)
    game.settle(age_rule="50")
    game.wait(1, "years", 11)
    game.do(old, "old-age", dies=True)
    game.wait(1, "years")
    assert (game.statuses(old), game.sheet(old)["stats"]["age"]) == (["death"], 54)


def test_ten_or_less_passes_any_age_check(game):
    old = game.join("Old", age=200)
    game.wait(1, "years", 10)
    assert not game.sheet(old)["failed_age_check"]


def test_time_does_not_pass_for_the_retired(game, ann):
    game.api.patch(f"characters/{ann.pk}/", {"retired": True})
    game.wait(2, "years", meals=False)
    assert (game.statuses(ann), game.held(ann, "gold")) == ([], 1000)


def test_fifty_years_can_pass_at_once_but_no_more(game):
    assert "amount" in game.refusal(None, "pass-time", 400, amount=51, span="years")
    game.wait(50, "years")
    assert game.campaign.now == "Year 51, day 1 08:00"


def test_a_reversal_is_refused_only_if_it_leaves_an_impossible_body(game, ann):
    def undo(entry):
        return game.api.post(f"entries/{entry['id']}/reverse/", {"reason": "slip"}).status_code

    assert undo(game.do(ann, "damage", amount=99)) == 201
    assert (game.held(ann, "hp"), game.statuses(ann)) == (30, [])
    game.do(ann, "inflict", condition="fear")
    cured = game.do(ann, "cure", condition="fear")
    game.do(ann, "inflict", condition="death")
    assert undo(cured) == 409
