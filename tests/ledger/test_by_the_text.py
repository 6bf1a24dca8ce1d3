"""§24-2, §24-3 and rulings 157 to 159."""

from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps

from campaign.errors import Refused
from ledger.books.models import Mention
from ledger.downtime.requests import AnswerRequest, Verdict, answer_request
from ledger.lodge.models import Item
from ledger.market.appraisals import Appraise, Nature, appraise, describe_item
from ledger.market.models import Ware
from ledger.market.sales import Sell, sell
from ledger.sheets.past import past_sheet
from tests.clients import Api, Browser
from tests.ledger.downtime.town import Town, after, held, percent


@pytest.fixture
def town(gm):
    return Town(gm)


def upgrade(town, name):
    (path,) = (Path(apps.get_app_config("ledger").path) / "migrations").glob(f"*_{name}.py")
    import_module(f"ledger.migrations.{path.stem}").upgrade(apps, town.campaign)


def bought_ware(town, buyer):
    """A matrix of 10 MP, which took 1 POW, with an enchantment of 2 more."""
    town.campaign.magicmarket_set.all().delete()
    market = town.campaign.magicmarket_set.create(week=town.campaign.week, chance=100, roll=50)
    figures = {"store": "matrix", "size": "ring", "magic_points": 10, "enc": 0}
    features = [{"trait": "pow_2", "percent_off": 0}]
    Ware.objects.create(
        campaign=town.campaign, market=market, number=1, rolled_features=features, **figures
    )
    town.plan(buyer, "magic_item", number=1)
    town.close()
    return town.campaign.item_set.get(key="ware-1-1")


@pytest.mark.parametrize(("two", "gain"), [(True, 2), (False, 1)])
def test_the_fixed_gain_of_study_is_a_house_rule(town, two, gain):
    address = f"campaigns/{town.campaign.pk}/settings/"
    assert Api(town.gm).patch(address, {"study_gain_of_two": two}).status_code == 200
    pupil = town.character(skills={"swim": 20})
    town.plan(pupil, "training", skill="swim", points=2, fixed=True)
    town.close()
    assert percent(pupil, "swim") == 20 + gain


def test_a_large_spell_is_paid_for_over_weeks_and_learned_when_complete(town):
    pupil, seen = town.character(exempt=True), []
    for _week in range(2):
        town.plan(pupil, "spirit_spell", spell="second_sight")
        town.close()
        seen.append([held(pupil, f"{kind}:second_sight") for kind in ("part_paid", "spirit_spell")])
    assert (seen, held(pupil)) == ([[2, 0], [0, 3]], 400)
    with pytest.raises(Refused, match="already known"):
        town.plan(pupil, "spirit_spell", spell="second_sight")


def test_magic_that_was_bought_sells_for_its_pow(town):
    buyer = town.character(money=8000, exempt=True)
    item = bought_ware(town, buyer)
    sell(town.gm, buyer, Sell(item=item.key))
    assert held(buyer) == 3000


def test_unusual_magic_is_appraised_only_roughly(town, gm):
    owner = town.character(exempt=True)
    values = {"name": "Orb", "supply": "not_sold", "appraised": False}
    item = Item.objects.create(campaign=town.campaign, **values)
    town.give(owner, item.unit, 1)
    describe_item(gm, item, Nature(true_name="Eye of Doom", unusual=True))
    appraise(gm, owner, Appraise(item=item.key))
    assert "Orb" in town.preview().notices[0]
    describe_item(gm, item, Nature(true_name="Eye of Doom", unusual=True, rough_answer="It sees"))

    def known():
        page, rest = Browser(owner.player), Api(owner.player)
        told = page.get(item.get_absolute_url()).text + rest.get(f"items/{item.pk}/").text
        return "It sees" in told, "Eye of Doom" in told, held(owner)

    assert known() == (False, False, 1000)
    town.close()
    assert known() == (True, False, 900)
    with pytest.raises(Refused, match="said all"):
        appraise(gm, owner, Appraise(item=item.key))
    town.reopen()
    assert known() == (False, False, 1000)


def test_the_town_teaches_cultural_weapons_and_a_cult_its_own_skills(town):
    pupil = town.character(cult="issaries")
    town.plan(pupil, "training", skill="broadsword_parry")
    town.plan(pupil, "training", skill="bargain")
    assert [one.fee for one in town.preview().characters[0].activities] == [10, 0]
    with pytest.raises(Refused, match="Nobody in town"):
        town.plan(pupil, "training", skill="rapier_attack")


def test_a_request_for_a_teacher_above_75_reaches_the_gm(town, gm):
    pupil = town.character(money=2000, skills={"climb": 80})
    plan = town.plan(pupil, "hire_teacher", skill="climb", cap=90)
    assert plan.status == "asked"
    answer_request(gm, plan, AnswerRequest(verdict=Verdict.APPROVE))
    town.close()
    assert town.plan(pupil, "training", skill="climb").status == "planned"


def test_the_migrations_correct_what_the_release_stored(town, gm):
    leader, dead = town.character(leader=True, money=8000), town.character()
    item, campaign = bought_ware(town, leader), town.campaign
    Api(gm).post(f"characters/{dead.pk}/status/", {"status": "dead"})
    Mention.objects.all().delete()
    campaign.character_set.update(exempt=False)
    campaign.character_set.filter(pk=dead.pk).update(name="Renamed")
    campaign.item_set.filter(pk=item.pk).update(price=8000, power=0)
    campaign.teacher_set.filter(key="town").update(weapons=True)
    issaries, orlanth = (campaign.cult_set.get(key=key) for key in ("issaries", "orlanth"))
    issaries.skills.clear()
    orlanth.skills.set(campaign.skill_set.filter(key="swim"))

    upgrade(town, "whose_status")
    upgrade(town, "lessons_and_wares")
    assert (after(leader).exempt, after(dead).exempt) == (True, False)
    assert [past_sheet(dead, week).character.status for week in (1, 2)] == ["active", "dead"]
    assert (after(item).sale_price(), campaign.teacher_set.get(key="town").weapons) == (3000, False)
    assert (issaries.skills.filter(key="bargain").count(), orlanth.skills.count()) == (1, 1)
