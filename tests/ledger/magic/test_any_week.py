"""Seeded weeks of whatever magic is on offer, closed, reopened and closed again."""

from contextlib import suppress
from random import Random

import pytest

from campaign.errors import Refused
from ledger.magic.casts import CastSpell, cast_spell
from ledger.magic.grimoire import magic_of
from tests.ledger.magic.town import close, enter, held, offered, plan, reopen

CODES = "divine_recovery divine_spell spirit_spell cult_summons shaman_summons exorcism holy_day"


@pytest.mark.parametrize("seed", range(3))
def test_the_limits_hold_and_reopening_is_exact(gm, someone, seed):
    chance = Random(seed)
    party = [
        enter(someone(money=money, exempt=False), {"shield": (4, 2)}, possessed_by={"ghost": 1})
        for money in (260, 900, 4000)
    ]

    def books():
        return [+held(one) for one in party]

    def spirit_points():
        return sum(magic_of(one).spirit_points for one in party)

    for _week in range(4):
        for character in chance.choices(party, k=8):
            with suppress(Refused):
                cast_spell(gm, character, CastSpell(spell="shield"))
            if offers := list(offered(character, chance.choice(CODES.split()))):
                plan(character, chance.choice(offers))

        planned, known = books(), spirit_points()
        close(gm)
        closed = books()
        reopen(gm)
        assert books() == planned
        close(gm)
        assert books() == closed

        assert spirit_points() - known <= 2
        for magic in map(magic_of, party):
            assert magic.cult_spirit_count <= 2
            divine = sum(line.points for line in magic.divine_spells)
            assert divine + magic.balances["POW"] == 4 + 10
    assert gm.campaign.plan_set.filter(status="done").count() > 5
    assert not gm.campaign.plan_set.filter(status="skipped")
