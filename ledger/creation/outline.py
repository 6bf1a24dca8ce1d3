"""A draft as the character that it would become."""

from dataclasses import dataclass, field

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from campaign.rules.sheets import Characteristics
from ledger.creation.tables import Tables
from ledger.lodge.models import Item
from ledger.sheets.services import NewCharacter
from ledger.spells.models import Spell


class DraftStep(models.TextChoices):
    BODY = "body", pgettext_lazy("step", "Body")
    PAST = "past", pgettext_lazy("step", "Past")
    FAITH = "faith", pgettext_lazy("step", "Faith")
    SUIT = "suit", pgettext_lazy("step", "Suit")
    GEAR = "gear", pgettext_lazy("step", "Gear")
    NAME = "name", pgettext_lazy("step", "Name")


@dataclass(frozen=True)
class DraftProblem:
    step: DraftStep
    words: str


@dataclass(frozen=True)
class Outline:
    sheet: NewCharacter  # its rows are named by key
    spells: dict[Spell, int]
    belongings: dict[Item, int]
    pack: dict[Item, int] | None  # with none, the lodge packs the basics
    problems: list[DraftProblem]  # which stop it from being submitted
    warnings: list[str] = field(default_factory=list)

    @property
    def characteristics(self) -> Characteristics:
        return Characteristics(**self.sheet.characteristics)


def name_problems(tables: Tables, name: str) -> list[DraftProblem]:
    if not name:
        return [DraftProblem(DraftStep.NAME, _("Give your character a name."))]
    if name in tables.names_in_use:
        return [DraftProblem(DraftStep.NAME, _("This name is already in use."))]
    return []
