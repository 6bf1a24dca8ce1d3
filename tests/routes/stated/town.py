from campaign.services.catalogues import save_record
from ledger.books.corrections import Adjust, adjust
from ledger.town import units
from ledger.town.models import Article, Fixture
from ledger.town.services.techniques import ProposeTechnique, propose_technique
from tests.routes.stated import GM, MEMBER, OWNER
from tests.routes.stated.spine import add_shared_rows
from yobigoe.demo.town_world import add_row

RULESET = "town"
SHARED = {"api:haggle"}

_DEEDS = {
    GM: (
        "damage heal inflict cure lash-out turn ambush end-fight pass-time old-age travel "
        "unlock change-class experience period correct restock"
    ),
    OWNER: (
        "spend-mp equip stow use give drop buy sell haggle temple hospital deposit withdraw inn "
        "camp drink pay-dues lift-curse appraise scout find-traps disarm open take propose "
        "give-up facility"
    ),
}
_TABLE_READERS = {
    "articles": GM,
    "fixtures": GM,
    "places": GM,
    "countries": MEMBER,
    "classes": MEMBER,
    "alignments": MEMBER,
    "traits": MEMBER,
}

RULES = {
    "town": MEMBER,
    "town-explore": MEMBER,
    "town-time": MEMBER,
    "town-figure": MEMBER,
    "town-tables": GM,
    "town-new-character": GM,
    "town-profile": GM,
    "api:haggle": MEMBER,
    "api:town-surroundings": MEMBER,
    "api:town-forecast": GM,
}
for rule, names in _DEEDS.items():
    for name in names.split():
        RULES |= {f"town-{name}": rule, f"api:town-{name}": rule}
for table, reader in _TABLE_READERS.items():
    RULES |= {
        f"town-{table}-new": GM,
        f"town-{table}-edit": GM,
        f"api:town/{table}": {"GET": reader, "POST": GM},
        f"api:town/{table}-detail": {"GET": reader, "PATCH": GM, "DELETE": GM},
    }


def populate(world):
    gm, campaign, secret = world.gm, world.campaign, world.SECRET
    adventurer = world.character.adventurer
    add_shared_rows(world, "gold")
    ring = add_row(
        gm,
        Article,
        f"ring{world.MARKUP}",
        true_name=secret,
        description=secret,
        identified=False,
        cursed=True,
    )
    adjust(
        gm,
        campaign,
        Adjust(character=adventurer.pk, unit=units.ARTICLE(ring.key), amount=1, reason="found"),
    )
    add_row(gm, Fixture, secret, found=False)
    treasure = add_row(gm, Article, secret, on_sale=False)
    chest = add_row(
        gm, Fixture, f"chest{world.MARKUP}", trap="needle", contents=[treasure], gm_notes=secret
    )
    capital = save_record(gm, campaign.locality_set.first(), {"castle_news": secret})
    propose_technique(gm, adventurer, ProposeTechnique(name=world.MARKUP))
    world.add(
        adventurer,
        ring,
        chest,
        capital,
        capital.country,
        adventurer.character_class,
        adventurer.alignment,
        campaign.trait_set.first(),
        adventurer.technique_set.get(),
    )
    world.arguments["facility"] = "castle"
    world.arguments["figure"] = "movement"
