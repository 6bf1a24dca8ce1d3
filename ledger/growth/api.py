from django.db.models import QuerySet

from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Character
from ledger.growth.circles import enter_circles
from ledger.growth.rolls import roll_growth
from ledger.growth.sets import take_set_checks
from ledger.growth.view import MadeRolls, ShownGrowth, show_growth, show_rolls

GROWTH = Shown(ShownGrowth, show_growth)
ROLLS = Shown.each(MadeRolls, show_rolls)


class PartyGrowth(Endpoint):
    @lists(GROWTH)
    def get(self, campaign: Campaign) -> QuerySet[Character]:
        """Each active character's rolls to make, set checks to take and banked ○."""
        return campaign.character_set.active()

    post = performs(roll_growth, ROLLS)


class OwnGrowth(Endpoint):
    subject_type = Character

    @reads(GROWTH)
    def get(self, character: Character) -> Character:
        return character


class TakeSetChecks(Endpoint):
    post = performs(take_set_checks, GROWTH)


class EnterCircles(Endpoint):
    post = performs(enter_circles, GROWTH)
