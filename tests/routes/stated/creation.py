from campaign.rules.sheets import CHARACTERISTICS
from ledger.creation.decisions import PaperSheet
from ledger.creation.paper import copy_sheet
from tests.routes.stated import GM, MEMBER, OWNER

_ACTIONS = {
    "copy-sheet": MEMBER,
    "correct-copy": OWNER,
    "add-die": OWNER,
    "complete-draft": OWNER,
    "roll-another": OWNER,
    "discard-draft": OWNER,
    "submit-draft": OWNER,
    "reopen-draft": OWNER,
    "send-back": GM,
    "keep-ready": GM,
    "take-draft": MEMBER,
    "approve-draft": GM,
    "drafts": MEMBER,
    "draft": OWNER,
}

RULES = {
    **_ACTIONS,
    **{f"api:{name}": rule for name, rule in _ACTIONS.items()},
    "begin-draft": MEMBER,
    "decide": OWNER,
    "creation-rules": MEMBER,
    "edit-creation-rules": GM,
    "new-names": GM,
    "edit-names": GM,
    "cultures": MEMBER,
    "new-culture": GM,
    "edit-culture": GM,
    "occupations": MEMBER,
    "new-occupation": GM,
    "edit-occupation": GM,
    "api:creation-rules": {"GET": MEMBER, "PATCH": GM},
    "api:name-lists": {"GET": MEMBER, "POST": GM},
    "api:name-lists-detail": {"GET": MEMBER, "PATCH": GM, "DELETE": GM},
    "api:cultures": {"GET": MEMBER, "POST": GM},
    "api:cultures-detail": {"GET": MEMBER, "PATCH": GM},
    "api:occupations": {"GET": MEMBER, "POST": GM},
    "api:occupations-detail": {"GET": MEMBER, "PATCH": GM},
}


def populate(world):
    campaign, player = world.campaign, world.character.player
    scores = dict.fromkeys(CHARACTERISTICS, 12)
    sheet = PaperSheet(name=f"Draft {world.MARKUP}", characteristics=scores, skills={"swim": 50})
    world.add(copy_sheet(player, campaign, sheet), campaign.creationrules_set.get())
    for rows in (campaign.culture_set, campaign.occupation_set, campaign.namelist_set):
        world.add(rows.first())
