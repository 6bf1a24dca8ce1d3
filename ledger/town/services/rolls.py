"""Real dice for the checks that several characters make at once, each under a key of its own."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.words import label
from ledger.town.rules.bodies import Status
from ledger.town.rules.fights import recoverable
from ledger.town.rules.figures import Stat
from ledger.town.rules.needs import LAST_SAFE_AGE
from ledger.town.sheets import TownSheet

Checks = dict[str, str]  # what each key stands for
BLAST = "blast"


@dataclass(frozen=True)
class PartyDice:
    rolls: dict[str, int] = ask(
        pgettext_lazy("town", "Real dice (D100)"),
        dict,
        child_kwargs={"min_value": 1, "max_value": 100},
    )

    def require_among(self, checks: Checks) -> None:
        for key in self.rolls.keys() - checks.keys():
            raise Invalid(_("There is no such check to roll."), f"rolls.{key}")

    def face(self, sheet: TownSheet, about: str | int) -> int | None:
        return self.rolls.get(_key(sheet, about))


def _key(sheet: TownSheet, about: str | int) -> str:
    return f"{sheet.pk}-{about}"


def recovery_checks(party: Iterable[TownSheet]) -> Checks:
    return {
        _key(sheet, status): f"{sheet} · {label(status)}"
        for sheet in party
        for status in recoverable(sheet.body)
    }


def waking_checks(party: Iterable[TownSheet]) -> Checks:
    return {_key(sheet, Status.SLEEP): str(sheet) for sheet in party if not sheet.body.is_gone}


def saving_checks(party: Iterable[TownSheet]) -> Checks:
    """All that any trap could call for, so that they give none away."""
    saves = {_key(sheet, "save"): str(sheet) for sheet in party if not sheet.body.is_gone}
    return saves | {BLAST: pgettext("town", "A blast's damage")}


def age_checks(sheet: TownSheet, ages: Iterable[int]) -> Checks:
    return {
        _key(sheet, age): _("%(who)s at %(age)d") % {"who": sheet, "age": age}
        for age in ages
        if age > LAST_SAFE_AGE
    }


def next_age_checks(party: Iterable[TownSheet]) -> Checks:
    return {
        key: words
        for sheet in party
        for key, words in age_checks(sheet, [sheet.stats[Stat.AGE] + 1]).items()
    }
