from campaign.models.access import Link, Receipt, SpentLink, Token
from campaign.models.background import QueuedTask
from campaign.models.campaigns import Campaign, Device, InCampaign, Member, User
from campaign.models.catalogues import Checkable, Cult, DiceField, Keyed, Record, Skill
from campaign.models.characters import Character, Portrait
from campaign.models.species import Species

__all__ = [
    "Campaign",
    "Character",
    "Checkable",
    "Cult",
    "Device",
    "DiceField",
    "InCampaign",
    "Keyed",
    "Link",
    "Member",
    "Portrait",
    "QueuedTask",
    "Receipt",
    "Record",
    "Skill",
    "Species",
    "SpentLink",
    "Token",
    "User",
]
