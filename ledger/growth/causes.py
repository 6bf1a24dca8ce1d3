from collections.abc import Mapping
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from ledger.books.vocabulary import Cause, Topics, Wording
from ledger.growth.units import CHECK


class RollKind(models.TextChoices):
    EXPERIENCE = "experience", pgettext_lazy("growth roll", "Experience")
    POW = "pow", pgettext_lazy("growth roll", "POW gain")
    RESEARCH = "research", pgettext_lazy("growth roll", "Research")


def _roll_words(details: Mapping[str, Any], wording: Wording) -> str:
    if details["succeeded"]:
        words = _("%(kind)s roll for %(name)s: %(roll)d, a success (%(gain)+d)")
    else:
        words = _("%(kind)s roll for %(name)s: %(roll)d, a failure")
    kind, name = RollKind(details["kind"]).label, wording.name(CHECK, details["subject"])
    return words % {**details, "kind": kind, "name": name}


def _roll_topics(wording: Wording) -> Topics:
    yield _("Growth"), {}
    yield from ((kind.label, {"kind": kind.value}) for kind in RollKind)
    yield from ((name, {"subject": key}) for key, name in wording.names(CHECK).items())


GROWTH_ROLL = Cause("growth_roll", _roll_words, found_by=_roll_topics, attempts_gain=True)
SET_CHECKS_TAKEN = Cause("set_checks_taken", _("Set checks taken"))
BANK_ENTERED = Cause("bank_entered", _("Banked ○ entered"))
