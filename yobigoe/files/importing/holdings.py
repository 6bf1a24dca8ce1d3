"""What a character or the lodge has besides a profile and scores: items, spells, ○, resonances."""

from collections import Counter
from collections.abc import Mapping

from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.models import Character, Member
from campaign.words import label
from ledger.books.posting import LODGE, gain, post
from ledger.books.vocabulary import Cause, Wording, kind_of
from ledger.growth.causes import BANK_ENTERED
from ledger.growth.units import BANKED
from ledger.lodge.models import ITEM, MOST, NEW_BELONGING, Item
from ledger.lodge.pack_edits import unpack_missing
from ledger.magic.sheets import MAGIC_ENTERED
from ledger.outings.vocabulary import EARLIER_RESONANCES, RESONANCE
from ledger.rules.growth import HOURS_PER_CIRCLE
from ledger.spells.models import DIVINE, DIVINE_SPENT, SPIRIT_SPELL

_CAUSES: dict[str, Cause] = {
    ITEM.code: NEW_BELONGING,
    RESONANCE.code: EARLIER_RESONANCES,
    **dict.fromkeys((kind.code for kind in BANKED.values()), BANK_ENTERED),
    **dict.fromkeys((DIVINE.code, DIVINE_SPENT.code, SPIRIT_SPELL.code), MAGIC_ENTERED),
}


def is_holding(key: str) -> bool:
    return key.partition(":")[0] in _CAUSES


def holdings_in(balances: Mapping[str, int]) -> dict[str, int]:
    """As a paper sheet counts: whole ○ and not hours, and a divine spell's points, spent or not."""
    held = Counter({x: amount // _step(x) for x, amount in balances.items() if is_holding(x)})
    held.update({DIVINE(key): spent for key, spent in DIVINE_SPENT.among(balances).items()})
    return dict(held)


def set_holdings(
    actor: Member, owner: Character | None, wanted: Mapping[str, int], held: Mapping[str, int]
) -> None:
    changes = Counter[str]()
    for unit, amount in wanted.items():
        if not 0 <= amount <= MOST:
            raise Invalid(_("Give a number from 0 to %(most)d.") % {"most": MOST}, unit)
        changes[unit] += amount - held.get(unit, 0)
    for key, spent in DIVINE_SPENT.among(changes).items():
        changes[DIVINE(key)] -= spent
    for cause in dict.fromkeys(_CAUSES.values()):
        moves = [
            gain(owner or LODGE, unit, change * _step(unit))
            for unit, change in changes.items()
            if change and _CAUSES[kind_of(unit).code] is cause
        ]
        if moves:
            post(actor, cause, moves, reason=_("Imported from a file"))
    if owner and (lost := [key for key, change in ITEM.among(changes).items() if change < 0]):
        for item in Item.objects.filter(campaign=actor.campaign, key__in=lost):
            unpack_missing(owner, item)


def unit_heading(wording: Wording, unit: str) -> str:
    """The ledger's name for it, but for banked hours, which a file counts in ○."""
    for method, kind in BANKED.items():
        if kind_of(unit) is kind:
            return f"{wording.name(kind, unit.partition(':')[2])} ○ ({label(method)})"
    return wording.unit(unit)


def _step(unit: str) -> int:
    return HOURS_PER_CIRCLE if kind_of(unit) in BANKED.values() else 1
