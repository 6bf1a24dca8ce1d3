from campaign.actions import Confirm
from ledger.books.corrections import Adjust, adjust
from ledger.downtime.models import Plan
from ledger.magic.deposits import leave_deposit
from ledger.magic.models import Resurrection
from tests.ledger.magic.town import enter
from tests.routes.stated import GM, MEMBER, OWNER

ORDER = -2  # a deposit is left before any party sets out

RULES = {
    "grimoire": MEMBER,
    "enter-magic": GM,
    "cast": OWNER,
    "release-spirit": OWNER,
    "leave-deposit": OWNER,
    "take-deposit-back": OWNER,
    "api:spirits": {"GET": MEMBER, "POST": GM},
    "api:spirits-detail": {"GET": MEMBER, "PATCH": GM},
    "api:magic-prices": {"GET": MEMBER, "PATCH": GM},
    "api:holy-days": MEMBER,
    "api:deposits": MEMBER,
    "api:resurrections": MEMBER,
    "api:magic": {"GET": MEMBER, "PATCH": GM},
    "api:cast": OWNER,
    "api:release-spirit": OWNER,
    "api:leave-deposit": OWNER,
    "api:take-deposit-back": OWNER,
}


def populate(world):
    campaign, character = world.campaign, world.character
    campaign.spell_set.filter(key="shield").update(english_name=world.MARKUP)
    campaign.spirit_set.filter(key="ghost").update(english_name=world.MARKUP)
    campaign.spell_set.filter(key="heal").update(english_name=f"Heal {world.MARKUP}")
    enter(
        character,
        divine_spells={"shield": (3, 1)},
        spirit_spells={"heal": 2},
        enchantments={"armoring": 1},
        cult_spirits={"sylph": 1},
        bound_spirits={"ghost": 1},
        possessed_by={"ghost": 1},
    )
    savings = Adjust(character=character.pk, unit="money", amount=3000, reason="savings")
    adjust(world.gm, campaign, savings)
    where = {"campaign": campaign, "character": character}
    plan = Plan.objects.create(**where, week=0, type="resurrection", points=0, status="done")
    world.add(
        campaign.spell_set.get(key="shield"),
        campaign.spirit_set.get(key="ghost"),
        campaign.magictariff_set.get(),
        leave_deposit(world.gm, character, Confirm()),
        Resurrection.objects.create(**where, plan=plan, days=70, due=10),
    )
