"""How much an import may hold. Each limit is far above a real party's file."""

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaign.errors import Rejection

MEGABYTE = 1024 * 1024


class TooLarge(Rejection):
    status = 413


class Limit:
    def __init__(self, most: int, refusal: StrOrPromise, unit: int = 1) -> None:
        self.most, self._refusal, self._unit = most * unit, refusal, unit

    def check(self, amount: int) -> None:
        if amount > self.most:
            raise TooLarge(self._refusal % {"limit": self.most // self._unit}, "file")


UPLOAD = Limit(20, _("The file is larger than %(limit)d MB."), MEGABYTE)
UNPACKED = Limit(50, _("The file unpacks to more than %(limit)d MB."), MEGABYTE)
TEXT = Limit(5, _("The file holds more than %(limit)d MB of text."), MEGABYTE)
NESTING = Limit(32, _("The XML is nested more than %(limit)d deep."))
LINES = Limit(1000, _("The file has more than %(limit)d rows or columns."))
CHARACTERS = Limit(200, _("The file has more than %(limit)d characters in it."))
NEW_SKILLS = Limit(100, _("The file would add more than %(limit)d skills."))
CELLS = Limit(50_000, _("The file has more than %(limit)d filled cells."))
AREA = Limit(500_000, _("The file's tables cover more than %(limit)d cells."))
BLOCKS = Limit(600, _("A tab has more than %(limit)d sheets or tables on it."))
TABS = Limit(250, _("The file has more than %(limit)d tabs or pieces."))
RULES = Limit(2000, _("The mapping has more than %(limit)d rules."))
NEW_ITEMS = Limit(300, _("The file would add more than %(limit)d kinds of item."))
