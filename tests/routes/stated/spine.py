from campaign.services.members import NewToken, create_token
from ledger.books.corrections import Adjust, adjust
from tests.factories import UserFactory
from tests.routes.stated import ANYONE, GM, MEMBER, OWNER, SIGNED_IN

RULES = {
    "campaigns": SIGNED_IN,
    "join": ANYONE,
    "sign-in": ANYONE,
    "sign-out": ANYONE,
    "return": ANYONE,
    "return-code": SIGNED_IN,
    "password": SIGNED_IN,
    "language": ANYONE,
    "health": ANYONE,
    "new-campaign": GM,
    "campaign": MEMBER,
    "settings": GM,
    "members": MEMBER,
    "invite": GM,
    "player-links": GM,
    "tokens": MEMBER,
    "new-token": MEMBER,
    "edit-member": GM,
    "issue-link": OWNER,
    "add-device": OWNER,
    "revoke-link": OWNER,
    "shut-out": GM,
    "sign-out-device": OWNER,
    "revoke-token": OWNER,
    "edit-profile": GM,
    "history": MEMBER,
    "adjust": GM,
    "entry": MEMBER,
    "reverse": GM,
    "new-character": GM,
    "sheet": MEMBER,
    "correct-sheet": GM,
    "figure": MEMBER,
    "api:schema": ANYONE,
    "api:docs": ANYONE,
    "api:me": SIGNED_IN,
    "api:campaigns": GM,
    "api:campaign": MEMBER,
    "api:settings": {"GET": MEMBER, "PATCH": GM},
    "api:members": {"GET": MEMBER, "POST": GM},
    "api:member": {"GET": MEMBER, "PATCH": GM},
    "api:tokens": MEMBER,
    "api:issue-link": OWNER,
    "api:revoke-link": OWNER,
    "api:shut-out": GM,
    "api:devices": OWNER,
    "api:sign-out-device": OWNER,
    "api:revoke-token": OWNER,
    "api:skills": {"GET": MEMBER, "POST": GM},
    "api:skills-detail": {"GET": MEMBER, "PATCH": GM},
    "api:cults": {"GET": MEMBER, "POST": GM},
    "api:cults-detail": {"GET": MEMBER, "PATCH": GM},
    "api:entries": {"GET": MEMBER, "POST": GM},
    "api:entry": MEMBER,
    "api:changes": MEMBER,
    "api:reverse": GM,
    "api:characters": {"GET": MEMBER, "POST": GM},
    "api:character": {"GET": MEMBER, "PATCH": GM},
    "api:correct-sheet": GM,
}
_CALL_OF_T = (
    "edit-profile new-character correct-sheet api:correct-sheet api:skills api:skills-detail"
)
SHARED = RULES.keys() - {*_CALL_OF_T.split(), "api:cults", "api:cults-detail"}


def populate(world):
    add_shared_rows(world, "money")
    world.add(world.campaign.skill_set.first(), world.campaign.cult_set.first())


def add_shared_rows(world, unit):
    player, campaign = world.character.player, world.campaign
    gift = Adjust(
        character=world.character.pk, unit=unit, amount=5, reason="gift", gm_note=world.SECRET
    )
    world.add(
        campaign,
        player,
        world.character,
        adjust(world.gm, campaign, gift),
        player.device_set.create(user=UserFactory()),
        create_token(player, campaign, NewToken(name="bot")),
    )
    world.arguments |= {"unit": unit, "secret": "unknown"}
