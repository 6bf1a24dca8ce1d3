from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaign.rules.sheets import SuitType
from campaign.words import name_members
from ledger.rules.creation.characteristics import Method
from ledger.rules.creation.experience import Pick, Slot

name_members(
    {
        Method.DICE: pgettext_lazy("method", "By dice"),
        Method.POINTS: pgettext_lazy("method", "By points"),
        Method.COMBINED: pgettext_lazy("method", "Dice, then points"),
        Method.WIKI: pgettext_lazy("method", "The wiki's method"),
    }
)
name_members(
    {
        Pick.MAIN: pgettext_lazy("pick", "Main weapon"),
        Pick.SHIELD: pgettext_lazy("pick", "Shield"),
        Pick.MISSILE: pgettext_lazy("pick", "Missile weapon"),
        Pick.SECOND: pgettext_lazy("pick", "Second weapon"),
        Pick.CRAFT: pgettext_lazy("pick", "Craft"),
        Pick.SECOND_CRAFT: pgettext_lazy("pick", "Second craft"),
        Pick.LANGUAGE: pgettext_lazy("pick", "Another language"),
    }
)
SLOTS: dict[str, StrOrPromise] = {
    Slot.MAIN_ATTACK: pgettext_lazy("slot", "Main weapon attack"),
    Slot.MAIN_PARRY: pgettext_lazy("slot", "Main weapon parry"),
    Slot.SHIELD_PARRY: pgettext_lazy("slot", "Shield parry"),
    Slot.MISSILE_ATTACK: pgettext_lazy("slot", "Missile attack"),
    Slot.SECOND_ATTACK: pgettext_lazy("slot", "Second weapon attack"),
    Slot.CRAFT: pgettext_lazy("pick", "Craft"),
    Slot.SECOND_CRAFT: pgettext_lazy("pick", "Second craft"),
    Slot.LANGUAGE: pgettext_lazy("pick", "Another language"),
}

METHODS = {
    Method.DICE: _("Take the roll as it fell."),
    Method.POINTS: _("Share out a fixed total."),
    Method.COMBINED: _("Add up to 6 points to the roll."),
    Method.WIKI: _("Name a characteristic and add 1D6, while the total is low."),
}

# §2 and §21: who X is to each type, and what lowers their call at the homecoming.
SUITS = {
    SuitType.CLUBS: _(
        "X vanished in the marsh, and you are sure that X lives. "
        "Your call falls by 1 for every three squares that you explore."
    ),
    SuitType.DIAMONDS: _(
        "You fear that X walks undead, and mean to set X free. "
        "Your call falls by 1 for each set of bones that you gather."
    ),
    SuitType.HEARTS: _(
        "X is dead, and only the company of other mourners eases it. "
        "Your call falls by 1 for each call shot that you make."
    ),
    SuitType.SPADES: _(
        "You have made your peace with losing X, but not with the undead. "
        "Your call falls by 1 for each undead head that you destroy."
    ),
}

LOST_ONES = (
    _("An elder brother who went to cut reeds"),
    _("A younger sister who followed a light into the fog"),
    _("The one they were to marry at harvest"),
    _("A father who ferried pilgrims"),
    _("A mother who gathered marsh herbs"),
    _("The master who taught them their trade"),
    _("A childhood friend who took a dare"),
    _("A comrade who stayed to hold the ford"),
)
