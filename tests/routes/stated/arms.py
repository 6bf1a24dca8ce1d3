from campaign.models import Portrait
from tests.routes.stated import GM, MEMBER, OWNER

RULES = {
    "weapons": MEMBER,
    "new-weapon": GM,
    "edit-weapon": GM,
    "armour": MEMBER,
    "new-item": GM,
    "edit-item": GM,
    "spells": MEMBER,
    "new-spell": GM,
    "edit-spell": GM,
    "species": MEMBER,
    "new-species": GM,
    "edit-species": GM,
    "confirm-values": GM,
    "roll-check": OWNER,
    "roll-dice": OWNER,
    "mark-sheet": OWNER,
    "portrait": OWNER,
    "api:roll-check": OWNER,
    "api:roll-dice": OWNER,
    "api:mark-sheet": OWNER,
    "api:portrait": {"GET": MEMBER, "POST": OWNER, "DELETE": OWNER},
    "edit-story": OWNER,
    "api:edit-story": OWNER,
    "api:weapons": {"GET": MEMBER, "POST": GM},
    "api:weapons-detail": {"GET": MEMBER, "PATCH": GM},
    "api:spells": {"GET": MEMBER, "POST": GM},
    "api:spells-detail": {"GET": MEMBER, "PATCH": GM},
    "api:species": {"GET": MEMBER, "POST": GM},
    "api:species-detail": {"GET": MEMBER, "PATCH": GM},
}


def populate(world):
    campaign = world.campaign
    Portrait.objects.create(character=world.character, image=b"RIFF")
    campaign.weapon_set.filter(key="fist").update(english_name=world.MARKUP)
    campaign.species_set.filter(key="human").update(english_name=world.MARKUP)
    world.add(campaign.weapon_set.get(key="fist"), campaign.species_set.get(key="human"))
