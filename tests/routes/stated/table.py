from sessions.bestiary.models import Beast
from sessions.services.notes import WriteNote, write_note
from sessions.services.play import StartExpedition, start_expedition
from tests.routes.stated import ANYONE, GM, MEMBER, OWNER, SIGNED_IN

ORDER = 10  # an expedition under way would keep the others from starting theirs

RULES = {
    "expeditions": MEMBER,
    "start-expedition": GM,
    "screen-link": GM,
    "revoke-screen-link": GM,
    "screen": ANYONE,
    "table": MEMBER,
    "restart-cycle": GM,
    "cancel-expedition": GM,
    "chronicle": MEMBER,
    "write-note": MEMBER,
    "edit-note": OWNER,
    "delete-note": OWNER,
    "api:expeditions": {"GET": MEMBER, "POST": GM},
    "reference": MEMBER,
    "api:reference": MEMBER,
    "api:screen": GM,
    "api:expedition": MEMBER,
    "api:expedition-actions": MEMBER,
    "api:expedition-log": MEMBER,
    "api:expedition-notes": MEMBER,
    "api:note": OWNER,
    "bestiary": GM,
    "new-creature": GM,
    "edit-creature": GM,
    "api:creatures": GM,
    "api:creatures-detail": GM,
    **dict.fromkeys(
        (
            f"api:rules-{n}"
            for n in ("check", "skill-set", "encounter", "travel", "rest", "tears", "blow")
        ),
        SIGNED_IN,
    ),
}


def populate(world):
    party = StartExpedition(characters=[character.pk for character in world.party])
    expedition = start_expedition(world.gm, world.campaign, party)
    write_note(world.gm, expedition, WriteNote(text=world.SECRET, gm_only=True))
    world.add(
        expedition,
        expedition.steps.get(),
        write_note(world.character.player, expedition, WriteNote(text=world.MARKUP)),
        Beast.objects.filter(campaign=world.campaign).first(),
    )
