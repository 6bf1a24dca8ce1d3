"""The migration's own function, on a campaign that is set up as the first release left it."""

from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps

from campaign.rules.sheets import Location
from campaign.services.campaigns import FoundCampaign, add_skills_and_cults, create_campaign
from ledger import migrations
from ledger.lodge import defaults as lodge
from ledger.lodge.belongings import NewBelonging, enter_belonging
from ledger.magic import defaults as magic
from ledger.rules.loads import weigh
from ledger.sheets.services import NewSkill
from ledger.sheets.sheet import sheet_of
from tests.factories import CharacterFactory
from tests.ledger.arms.kit import carry, explorer_of, weapons_of

(MIGRATION,) = Path(migrations.__file__).parent.glob("*_arm_stored_campaigns.py")
arm = import_module(f"{migrations.__name__}.{MIGRATION.stem}").arm


@pytest.fixture
def gm(db):
    gm = create_campaign(FoundCampaign(name="Stored"))
    add_skills_and_cults(gm.campaign)
    lodge.furnish(gm)
    magic.furnish(gm)
    gm.campaign.spell_set.update(effects=[], starting_value=False)
    return gm


@pytest.mark.parametrize(
    "name", ["直刀攻撃", "攻撃（ブロードソード）", "Broadsword", "〈直刀・攻撃〉"]
)
def test_a_gms_own_weapon_skill_is_joined_by_name_and_keeps_its_total(campaign, name):
    own = [NewSkill(name=name, category="attack", percent=63)]
    hero = CharacterFactory(campaign=campaign, DEX=15, new_skills=own)
    carry(hero, "straight-sword")
    before = {key: line.total for key, line in sheet_of(hero).skills.items()}

    arm(apps, campaign)
    assert before.items() <= {(key, line.total) for key, line in sheet_of(hero).skills.items()}
    assert weapons_of(hero)["broadsword"].attack == 63
    assert not campaign.skill_set.filter(key="broadsword_attack").exists()


def test_what_a_gm_edited_stays(gm, campaign):
    campaign.item_set.filter(key="stiff-leather").update(limb_armour=3, enc=9, name="硬革")
    campaign.spell_set.filter(key="disrupt").update(points=2, name="破砕")
    hero = CharacterFactory(campaign=campaign, SIZ=18)
    enter_belonging(gm, campaign, NewBelonging(name="ハルバード", group="weapon", enc=4))
    carry(hero, "stiff-leather", "ハルバード")

    arm(apps, campaign)
    explorer, disrupt = explorer_of(hero), campaign.spell_set.get(key="disrupt")
    assert explorer.armour == dict.fromkeys(Location, 3)
    assert weigh(explorer.gear).combat == 9 + 4
    assert "halberd" in weapons_of(hero)
    assert campaign.item_set.filter(name="ハルバード").count() == 1
    assert (disrupt.name, disrupt.points, disrupt.resisted) == ("破砕", 2, True)
