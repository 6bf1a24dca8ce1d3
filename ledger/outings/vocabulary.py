"""The units, causes and words of an outing."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.words import name_members
from ledger.books.units import skill_names
from ledger.books.vocabulary import Cause, Kind
from ledger.rules.outings import TreasureKind
from ledger.rules.reward import Fate

# §5 asks only how often, and with which skills, so the history is a count for each skill.
RESONANCE = Kind("resonance", _("Resonance: %(name)s"), skill_names)

_BY_CANCELLING = _("This belongs to an expedition. To take it all back, cancel the expedition.")
_BY_REOPENING = _("This belongs to a settlement. To change it, reopen the settlement.")

DEPARTURE = Cause("departure", _("Setting out"), undo_by=_BY_CANCELLING)
RETURN = Cause("return", _("Purses and packs brought home"), undo_by=_BY_CANCELLING)
CHECKS_EARNED = Cause("checks_earned", _("Checks earned in the marsh"), undo_by=_BY_REOPENING)
SETTLEMENT = Cause("settlement", _("Homecoming and reward"), undo_by=_BY_REOPENING)
TICK = Cause("tick", _("Check ticked at the table"))
EARLIER_RESONANCES = Cause("earlier_resonances", _("Earlier resonances entered"))

name_members(
    {
        TreasureKind.GOODS: pgettext_lazy("loot", "Goods"),
        TreasureKind.JEWELLERY: pgettext_lazy("loot", "Jewellery"),
        TreasureKind.MAGIC: pgettext_lazy("loot", "Magic item"),
        TreasureKind.SPECIAL: pgettext_lazy("loot", "Special treasure"),
        TreasureKind.CASH: pgettext_lazy("loot", "Cash"),
    }
)
name_members(
    {
        Fate.SELL: pgettext_lazy("loot", "Sold and shared"),
        Fate.HOLD: pgettext_lazy("loot", "Waits for appraisal or a buyer"),
        Fate.KEEP: pgettext_lazy("loot", "Kept by someone"),
        Fate.LODGE: pgettext_lazy("loot", "Given to the lodge"),
        Fate.DROP: pgettext_lazy("loot", "Struck off the list"),
    }
)
