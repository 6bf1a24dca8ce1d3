"""The fields that several of the town's actions share."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask, ask_roll
from campaign.rules.dice import D100


@dataclass(frozen=True)
class OneArticle:
    article: int = ask(pgettext_lazy("town", "Article"))


@dataclass(frozen=True)
class SomeArticles(OneArticle):
    count: int = ask(pgettext_lazy("town", "How many"), 1, min_value=1, max_value=999)


@dataclass(frozen=True)
class ForPatient:
    patient: int | None = ask(
        pgettext_lazy("town", "For whom"), None, help_text=_("Empty is the character who acts.")
    )


@dataclass(frozen=True)
class RealDice:
    roll: int | None = ask_roll(
        D100,
        help_text=_("What your own dice show. Leave it empty, and the server rolls."),
    )
