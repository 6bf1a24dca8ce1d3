"""The units on every sheet. A feature declares any further ones beside its own models."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaign.models import Skill
from campaign.rules.sheets import CHARACTERISTICS, Location
from campaign.words import choices
from ledger.books.vocabulary import Kind, catalogue_names
from ledger.rules.homecoming import GENERAL

skill_names = catalogue_names(Skill)

MONEY = Kind("money", _("Money"), suffix="L", ceiling=None).code
CALL = Kind("call", pgettext_lazy("unit", "Call")).code
REQUIEM = Kind("requiem", _("Requiem")).code
ACTIVITY_POINTS = Kind("activity_points", _("Activity points")).code
MAGIC_SPENT = Kind("magic_spent", _("Magic points spent")).code
WEAKENING = Kind("weakening", _("Leader's weakening")).code

# The lodge may be in debt (ruling 106).
FUND = Kind(
    "fund", _("Fund"), suffix="L", lowest=None, for_characters=False, for_lodge=True, ceiling=None
).code
FAME = Kind("fame", _("Fame"), for_characters=False, for_lodge=True).code

for name in CHARACTERISTICS:
    Kind(name, name)
# Points above the base chance and the category modifier; a paper sheet may be below both.
SKILL = Kind("skill", "%(name)s", skill_names, suffix="%", lowest=None)
WOUND_NAMES: dict[str, StrOrPromise] = dict(
    [*choices(Location), (GENERAL, pgettext_lazy("wound", "General"))]
)
WOUND = Kind("wound", _("Wound: %(name)s"), lambda viewer: WOUND_NAMES)
