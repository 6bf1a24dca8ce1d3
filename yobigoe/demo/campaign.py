from random import Random

from campaign.actions import Confirm
from campaign.chance import rolling_with, server_dice
from campaign.models import Character, Member
from campaign.services.campaigns import FoundCampaign
from campaign.writes import writing
from ledger.lodge.belongings import NewBelonging, enter_belonging
from ledger.lodge.models import Item
from ledger.lodge.pack_edits import PackItem, pack_item, pack_starter
from ledger.sheets.services import create_character
from ledger.weeks.closing import CloseWeek, close_week
from yobigoe.demo import downtime, lodge
from yobigoe.demo.marsh import play_expedition
from yobigoe.demo.party import BELONGINGS, SAMPLE_PARTY
from yobigoe.founding import found

ABSENCE = 0.25  # how often a week's party is one short


def play_sample_campaign(weeks: int, seed: int | None) -> Member:
    """Returns its GM. The same seed plays the same campaign."""
    with rolling_with(Random(seed)):
        gm = found(FoundCampaign(name="Call Of <T>"))
        party = [create_character(gm, gm.campaign, sheet) for sheet in SAMPLE_PARTY]
        downtime.settle_in(gm, party)
        for character in party:
            _equip(gm, character)
        pack_item(gm, party[-1], PackItem(item="rope"))
        for _week in range(weeks):
            play_week(gm, party)
    return gm


def _equip(gm: Member, character: Character) -> None:
    for item in BELONGINGS.get(character.name, ()):
        enter_belonging(gm, gm.campaign, NewBelonging(character=character.pk, item=item))
    pack_starter(gm, character, Confirm())
    pack_item(gm, character, PackItem(item="sling"))
    if not character.packline_set.filter(item__group=Item.Group.ARMOUR).exists():
        pack_item(gm, character, PackItem(item="soft-leather"))


def play_week(gm: Member, party: list[Character]) -> None:
    dice, campaign = server_dice(), gm.campaign
    absent = dice.choice(party[1:]) if campaign.week > 1 and dice.random() < ABSENCE else None
    present = [character for character in party if character != absent]
    with writing(campaign):  # one commit a week, not one for each step
        play_expedition(gm, present)
        downtime.come_back(gm, present)
        lodge.keep_up(gm)
        for character in present:
            downtime.spend_week(character.player or gm, character)
        close_week(gm, campaign, CloseWeek(week=campaign.week))
