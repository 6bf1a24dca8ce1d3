import json

import pytest

from harness.forms import form_values
from sessions.regions.fight.figure import LayFigure
from sessions.regions.fight.story import passages
from sessions.rules.combat.anatomy import BODY_PLANS, Build
from sessions.rules.combat.fighters import Soundness
from sessions.rules.combat.seen import SeenLocation
from sessions.view.log import LogLine
from sessions.words.phrases import Names
from sessions.words.wording import Wording
from tests.clients import Browser, soup
from tests.sessions.table import depart, offer, seen, take


@pytest.fixture
def meeting(gm, party):
    return take(gm, depart(gm, party), "start_fight", creature="bandit", count=2)


@pytest.fixture
def fight(gm, meeting):
    return take(gm, meeting, "begin_fight")


def page(member, expedition):
    return soup(Browser(member).get(f"{expedition.get_absolute_url()}?open=all"))


def press(member, expedition, button, **typed):
    sent = form_values(button.find_parent("form")) | {"action": button["value"]} | typed
    return Browser(member).post(expedition.get_absolute_url(), sent)


def fighter(gm, expedition, key):
    return next(one for one in seen(gm, expedition)["fight"]["fighters"] if one["key"] == key)


def test_only_the_gm_sees_a_foes_numbers_and_page_until_they_are_shown(gm, party, fight):
    def foe(member):
        return page(member, fight).select_one('[data-fighter="bandit#1"]')

    player = party[1].player
    assert len(foe(gm).select(".figure text")) == 7
    assert foe(gm).select_one("a.tag")["href"].endswith("/bestiary/#creature-bandit")
    assert not foe(player).select("text, meter, details, [data-figure]")
    assert "AP" not in str(foe(player))
    press(gm, fight, page(gm, fight).select_one("#show-numbers button"))
    assert len(foe(player).select(".figure text")) == 7
    assert not foe(player).select("form, a, button[data-figure]")


def test_a_player_changes_target_and_standing_defence_with_one_tap_each(gm, party, fight):
    player, key = party[1].player, f"#{party[1].pk}"
    for target in ("bandit#1", "bandit#2"):
        press(player, fight, page(player, fight).select_one(f'[data-aim="{target}"]'))
        assert fighter(gm, fight, key)["plan"]["target"] == target
        assert page(player, fight).select_one("[data-aim][aria-pressed=true]")["data-aim"] == target
    press(player, fight, page(player, fight).select_one('.orders button[value*="best_defence"]'))
    assert fighter(gm, fight, key)["guard"] == "best_defence"


def test_the_gm_orders_and_corrects_one_foe_of_a_kind(gm, fight):
    for wanted in ('"deed":"run"', '"status":"prone"'):
        card = page(gm, fight).select_one('[data-fighter="bandit#2"]')
        press(gm, fight, card.select_one(f"button[value*='{wanted}']"))
    first, second = (fighter(gm, fight, f"bandit#{n}") for n in (1, 2))
    assert (first["plan"]["deed"], first["statuses"]) == ("attack", [])
    assert (second["plan"]["deed"], second["statuses"]) == ("run", ["prone"])


def test_only_whoever_must_act_has_a_lit_button(gm, party, fight):
    [begin] = page(gm, fight).select(".fight button.primary")
    assert json.loads(begin["value"])["type"] == "begin_round"
    assert not page(party[1].player, fight).select(".fight button.primary")
    press(gm, fight, begin, pace="foes_play")
    while (prompt := seen(gm, fight)["prompt"])["code"] != "acting":
        press(gm, fight, page(gm, fight).select_one(".prompt button.primary"))
    lit = [one for one in party if page(one.player, fight).select(".fight button.primary")]
    assert [f"#{one.pk}" for one in lit] == [prompt["data"]["fighter"]]


def test_a_refusal_is_shown_once(gm, fight):
    begin = page(gm, fight).select_one(".prompt button.primary")
    refused = press(gm, fight, begin, pace="gallop")
    assert (refused.status_code, len(soup(refused).select("[role=alert]"))) == (400, 1)


def test_a_fight_on_paper_is_recorded_in_the_grid(gm, party, meeting):
    assert len(page(gm, meeting).select("form.results")) == len(party)
    assert page(gm, meeting).select(".stat-block")
    player = party[1].player
    assert not page(player, meeting).select(".stat-block")
    [row] = page(player, meeting).select("form.results")
    press(player, meeting, row.select_one("button"), left_arm="３", magic_points="2")
    recorded = seen(gm, meeting)["members"][1]
    assert (recorded["wounds"], recorded["magic_points"]) == ({"left_arm": 3}, 2)


@pytest.mark.parametrize("build", Build)
def test_each_location_of_every_body_has_a_place_of_its_own(build):
    locations = [
        SeenLocation(at, False, Soundness.WORKING, False) for at in BODY_PLANS[build].organs
    ]
    limbs = LayFigure(build, locations).context(Wording(Names()))["limbs"]
    assert len({(limb.x, limb.y) for limb in limbs}) == len(locations)


def test_rolls_fold_under_the_line_that_they_explain_and_no_other():
    told = [
        ("checked", "attack"), ("rolled", "damage"), ("attack_hit", None), ("checked", "footing"),
        ("checked", "attack"), ("attack_missed", None), ("checked", "dodge"), ("round_began", None),
    ]  # fmt: skip
    lines = [LogLine(code, {"purpose": purpose}, "", False) for code, purpose in told]
    assert [(one.line.code, len(one.arithmetic)) for one in passages(lines)] == [
        ("attack_hit", 2), ("checked", 0), ("attack_missed", 1), ("checked", 0), ("round_began", 0),
    ]  # fmt: skip


def test_a_characters_card_opens_their_sheet(party, fight):
    card = page(party[1].player, fight).select_one(f'[data-fighter="#{party[2].pk}"]')
    assert card.select_one("a[data-pad]")["href"] == party[2].get_absolute_url()


def test_the_log_names_the_foe_for_whom_the_gm_rolls():
    data = {"purpose": "damage", "character": None, "fighter": "bandit#2", "dice": "1D6"}
    told = Wording(Names(creatures={"bandit": "Bandit"})).event({"code": "rolled", "data": data})
    assert told.startswith("Bandit 2: damage")


def test_fights_are_paced_for_a_lone_gm_until_a_player_takes_a_step(gm, party, meeting):
    def pace():
        take(gm, meeting, "begin_fight")
        offered = offer(seen(gm, meeting), "begin_round")["action"]["pace"]
        take(gm, take(gm, meeting, "end_fight"), "start_fight", creature="bandit", count=2)
        return offered

    assert pace() == "defences_roll"
    take(party[1].player, meeting, "record_results", magic_points=2)
    assert pace() == "blow_by_blow"
