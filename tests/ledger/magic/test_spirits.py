import pytest

from campaign.actions import Confirm
from campaign.errors import Refused
from campaign.models import Character
from ledger.downtime.plans import withdraw
from ledger.magic.activities.spirits import (
    BuySpiritSpell,
    Exorcise,
    RequestCultSummons,
    RequestShamanSummons,
)
from tests.ledger.magic.town import changes, close, enter, held, offered, plan, reopen, reprice


@pytest.mark.parametrize(
    ("spell", "asked", "points"), [("disrupt", None, 1), ("demoralize", None, 2), ("heal", 2, 2)]
)
def test_a_spirit_spell_is_200l_a_point_and_arrives_as_the_week_closes(
    gm, someone, spell, asked, points
):
    buyer = someone()
    with changes(buyer, {}):
        assert plan(buyer, BuySpiritSpell(spell=spell, spell_points=asked)).points == 1
    with changes(buyer, {f"spirit_spell:{spell}": points, "money": -200 * points}):
        close(gm)
    with changes(buyer, {f"spirit_spell:{spell}": -points, "money": 200 * points}):
        reopen(gm)


def test_a_house_rule_makes_it_200l_a_purchase(gm, campaign, someone):
    campaign.house_rule_values = {"spell_price_per_point": False}
    campaign.save(update_fields=["house_rule_values"])
    plan(buyer := someone(), BuySpiritSpell(spell="heal", spell_points=2))
    with changes(buyer, {"spirit_spell:heal": 2, "money": -200}):
        close(gm)


def test_the_party_shares_two_points_a_week(gm, someone):
    first, second, third = someone(), someone(), someone()
    plan(third, BuySpiritSpell(spell="heal"))
    with pytest.raises(Refused, match="1 of this week's 2 points"):
        plan(second, BuySpiritSpell(spell="demoralize"))
    given_up = plan(second, BuySpiritSpell(spell="light"))
    assert not offered(first, "spirit_spell")

    withdraw(gm, given_up, Confirm())
    plan(first, BuySpiritSpell(spell="heal"))
    close(gm)
    assert [held(one)["spirit_spell:heal"] for one in (first, second, third)] == [1, 0, 1]
    assert BuySpiritSpell(spell="heal", spell_points=2) in offered(second, "spirit_spell")


def test_a_quota_that_shrinks_goes_to_whoever_planned_first(gm, someone):
    late, early = someone(), someone()
    for buyer in (early, late):
        plan(buyer, BuySpiritSpell(spell="heal"))
    reprice(gm, spirit_quota=1)
    with changes(late, {}), changes(early, {"spirit_spell:heal": 1, "money": -200}):
        close(gm)


@pytest.mark.parametrize(("known", "sold"), [(2, [1, 2]), (3, [1]), (4, []), (6, [])])
def test_a_variable_spell_is_sold_up_to_four_points(someone, known, sold):
    offers = offered(enter(someone(), spirit_spells={"heal": known}), "spirit_spell")
    assert [one.spell_points for one in offers if one.spell == "heal"] == sold


def test_a_fixed_spell_is_not_sold_twice(someone):
    plan(buyer := someone(), BuySpiritSpell(spell="disrupt"))
    with pytest.raises(Refused, match="1 are already known"):
        plan(buyer, BuySpiritSpell(spell="disrupt"))


@pytest.mark.parametrize(
    "spell", ["棍棒", "火の矢", "魔の矢", "惑い", "闇の壁", "光の壁", "召還", "魔力封印呪付"]
)
def test_the_listed_spells_and_rituals_are_not_for_sale(someone, spell):
    with pytest.raises(Refused, match="does not sell"):
        plan(someone(), BuySpiritSpell(spell=spell))


@pytest.mark.parametrize(("money", "possible"), [(229, False), (230, True)])
def test_a_spell_is_paid_from_what_the_living_cost_leaves(someone, money, possible):
    assert bool(offered(someone(exempt=False, money=money), "spirit_spell")) is possible


@pytest.mark.parametrize(("intellect", "warned"), [(3, True), (4, False)])
def test_more_spirit_magic_than_int_is_a_warning(someone, intellect, warned):
    buyer = enter(someone(INT=intellect), spirit_spells={"heal": 3})
    quote = offered(buyer, "spirit_spell")[BuySpiritSpell(spell="light", spell_points=1)]
    assert ("INT" in quote.outcome) is warned


@pytest.mark.parametrize(("rank", "limit"), [("initiate", 2), ("acolyte", 4), ("priest", 6)])
def test_a_cult_summons_up_to_the_rank_for_100l_and_100l_each(gm, someone, rank, limit):
    member = someone(rank=Character.Rank(rank))
    with pytest.raises(Refused, match=f"may keep {limit} cult spirits"):
        plan(member, RequestCultSummons(spirit="sylph", count=limit + 1))
    assert plan(member, RequestCultSummons(spirit="sylph", count=limit)).points == 1
    assert not offered(member, "cult_summons")
    with changes(member, {"cult_spirit:sylph": limit, "money": -100 - 100 * limit}):
        close(gm)


def test_only_cult_spirits_count_against_the_limit(someone):
    member = enter(someone(), cult_spirits={"gnome": 1}, bound_spirits={"power_spirit": 5})
    assert {one.count for one in offered(member, "cult_summons")} == {1}


def test_the_shaman_summons_for_anyone_for_1000l(gm, someone):
    godless = someone(cult="")
    with pytest.raises(Refused, match="no cult"):
        plan(godless, RequestCultSummons(spirit="sylph"))
    assert plan(godless, RequestShamanSummons(spirit="気の精霊")).points == 1
    with changes(godless, {"bound_spirit:power_spirit": 1, "money": -1000}):
        close(gm)


@pytest.mark.parametrize("request_type", [RequestCultSummons, RequestShamanSummons])
def test_nobody_summons_a_tear_spirit_on_request(someone, request_type):
    with pytest.raises(Refused, match="Nobody in town"):
        plan(someone(), request_type(spirit="tear_spirit"))


@pytest.mark.parametrize("spirit", ["ghost", "tear_spirit"])
def test_an_ordinary_exorcism_is_100l_and_gives_no_pow_back(gm, someone, spirit):
    haunted = enter(someone(), possessed_by={spirit: 1})
    assert plan(haunted, Exorcise(spirit=spirit)).points == 1
    with pytest.raises(Refused, match="is not possessed"):
        plan(haunted, Exorcise(spirit=spirit))
    with changes(haunted, {f"possession:{spirit}": -1, "money": -100}):
        close(gm)
    with changes(haunted, {f"possession:{spirit}": 1, "money": 100}):
        reopen(gm)


def test_any_other_possession_is_a_matter_for_the_gm(someone):
    sick = enter(someone(), possessed_by={"disease_spirit": 1})
    with pytest.raises(Refused, match="Send the GM a request"):
        plan(sick, Exorcise(spirit="disease_spirit"))


def test_the_campaigns_own_prices_are_charged(gm, someone):
    reprice(gm, exorcism=7, cult_summons=20, cult_spirit=3, initiate_spirits=3, spirit_spell=500)
    busy = enter(someone(), possessed_by={"ghost": 1})
    plan(busy, Exorcise(spirit="ghost"))
    plan(busy, RequestCultSummons(spirit="gnome", count=3))
    plan(busy, BuySpiritSpell(spell="light"))
    close(gm)
    assert held(busy)["money"] == 1000 - 7 - 29 - 500
