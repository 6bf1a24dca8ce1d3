from django.apps import apps

from campaign.models import Member
from campaign.services.species import add_species
from ledger.arms.defaults import add_weapons
from ledger.creation.defaults import add_creation_tables
from ledger.downtime import defaults as downtime
from ledger.lodge import defaults as lodge
from ledger.lodge.arsenal import arm_items
from ledger.magic import defaults as magic


def furnish(gm: Member) -> None:
    """Fills a new campaign's catalogues and shelves from the guideline."""
    add_species(apps, gm.campaign)
    add_weapons(apps, gm.campaign)
    lodge.furnish(gm)
    arm_items(apps, gm.campaign)
    magic.furnish(gm)
    downtime.furnish(gm)
    add_creation_tables(apps, gm.campaign)
