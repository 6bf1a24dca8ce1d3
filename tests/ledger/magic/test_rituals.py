import pytest

from campaign.errors import Refused
from campaign.services.catalogues import save_record
from ledger.magic.activities.rituals import Enchant, Keeping, Summon
from ledger.spells.models import Spell
from tests.ledger.magic.town import approve, changes, close, enter, plan, reopen


def test_an_enchantment_turns_pow_into_magic_once_the_gm_agrees(gm, someone):
    enchanter = enter(someone(), spirit_spells={"armoring": 1})
    request = plan(enchanter, Enchant(spell="armoring", power=2, note="helmet"))
    assert request.points == 1
    with changes(enchanter, {}):
        close(gm)
    reopen(gm)
    approve(gm, request)
    with changes(enchanter, {"POW": -2, "enchantment:armoring": 2}):
        close(gm)


def test_a_weeks_enchantments_cannot_take_the_last_pow(someone):
    enchanter = enter(someone(POW=4), spirit_spells={"armoring": 1})
    plan(enchanter, Enchant(spell="armoring", power=3))
    with pytest.raises(Refused, match="at least 1 of the 1"):
        plan(enchanter, Enchant(spell="armoring"))


@pytest.mark.parametrize("ritual", [Enchant(spell="armoring"), Summon(spirit="ghost")])
def test_a_ritual_takes_knowing_its_spell(someone, ritual):
    with pytest.raises(Refused, match="cast"):
        plan(enter(someone(), spirit_spells={"binding": 1}), ritual)


@pytest.mark.parametrize(
    ("keep", "kept"),
    [
        (Keeping.BOUND, {"bound_spirit:ghost": 1}),
        (Keeping.CULT, {"cult_spirit:ghost": 1}),
        (Keeping.NONE, {}),
    ],
)
def test_ones_own_summons_is_free_and_needs_no_temple(gm, someone, keep, kept):
    pauper = enter(someone(exempt=False, money=0), spirit_spells={"summon": 1})
    approve(gm, plan(pauper, Summon(spirit="ghost", keep=keep)))
    with changes(pauper, kept):
        close(gm)


def test_ones_own_summons_keeps_to_the_cult_limit(someone):
    full = enter(someone(), spirit_spells={"summon": 1}, cult_spirits={"sylph": 2})
    with pytest.raises(Refused, match="may keep 2"):
        plan(full, Summon(spirit="sylph", keep=Keeping.CULT))


def test_a_divine_ritual_spends_its_points(gm, campaign, someone):
    values = {"name": "シルフ召還", "school": "divine", "ritual": "summon", "points": 2}
    key = save_record(gm, Spell(campaign=campaign), values).key
    priest = enter(someone(), {key: (3, 0)})
    approve(gm, plan(priest, Summon(spirit="sylph", keep=Keeping.NONE)))
    with pytest.raises(Refused, match="no summons"):
        plan(priest, Summon(spirit="sylph"))
    with changes(priest, {f"divine:{key}": -2, f"divine_spent:{key}": 2}):
        close(gm)
