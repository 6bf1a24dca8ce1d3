"""The history of one number on a sheet, with the figure as it stood after each entry."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from django.db.models import Q, QuerySet

from campaign.rules.sheets import CHARACTERISTICS
from ledger.books.history import ShownEntry, word_entries
from ledger.books.models import Entry, Transfer
from ledger.books.search import moving_few
from ledger.books.timeline import accounts_of, signed_transfers
from ledger.books.units import SKILL
from ledger.books.vocabulary import CAUSES, Wording
from ledger.sheets.causes import OPENING, SET_BY_HAND
from ledger.sheets.models import FormerSkill
from ledger.sheets.sheet import Sheet, SkillLine


@dataclass(frozen=True)
class Milestone:
    entry: ShownEntry
    change: int
    figure: int


class Figure:
    """A balance or, for a skill, its total: that also moves with the characteristics."""

    def __init__(self, sheet: Sheet, unit: str) -> None:
        self.character, self.unit = sheet.character, unit
        self.key = unit.removeprefix(SKILL(""))
        self.line: SkillLine | None = sheet.skills.get(self.key) if self.key != unit else None
        self.sheet = replace(sheet, catalogue=[self.line.skill] if self.line else [])
        self.sources = [unit, *CHARACTERISTICS] if self.line else [unit]

    def on(self, sheet: Sheet) -> int:
        if self.line is None:
            return sheet.balances[self.unit]
        return sheet.skills[self.key].total if sheet.catalogue else 0

    def history(
        self, wording: Wording, before: int | None, size: int
    ) -> tuple[list[Milestone], int | None]:
        """A page in the order of the game's weeks, latest first, and the next page's `before`."""
        attempts, formers = self._attempts(), self._formers()
        entries = self._entries({*attempts, *formers})
        newer = _up_to(entries, before)
        rows = list(entries[: newer + size + 1])
        older, rows = rows[newer + size :], rows[: newer + size]
        moved = self._moved(rows[-1].week) if rows else {}

        sheet, found = self.sheet, []
        for at, entry in enumerate(rows):
            after = self.on(sheet)
            sheet = self._before(sheet, entry, moved[entry.pk], formers.get(entry.pk))
            change = after - self.on(sheet)
            if at >= newer and (change or entry.pk in attempts or self.unit in moved[entry.pk]):
                found.append((entry, change, after))
        shown = word_entries((entry for entry, _change, _after in found), wording, [self.unit])
        page = [Milestone(entry, *row[1:]) for entry, row in zip(shown, found, strict=True)]
        return page, rows[-1].pk if older else None

    def _entries(self, others: set[int]) -> QuerySet[Entry]:
        moving = moving_few(self.character.account_set.filter(unit__in=self.sources))
        if others:  # read first: under an OR, the database would walk every entry
            moving = Q(pk__in=[*others, *Entry.objects.filter(moving).values_list("pk", flat=True)])
        return Entry.objects.filter(moving).order_by("-week", "-id")

    def _attempts(self) -> set[int]:
        """The entries that spent a check or hours on it, whether or not it rose."""
        if not (self.line or self.unit in CHARACTERISTICS):
            return set()
        banks = self.character.account_set.filter(unit__endswith=f":{self.key}")
        causes = [cause.code for cause in CAUSES.values() if cause.attempts_gain]
        spent = Transfer.objects.filter(source__in=banks, entry__cause__in=causes)
        return set(spent.values_list("entry", flat=True))

    def _formers(self) -> dict[int, FormerSkill]:
        formers = FormerSkill.objects.filter(skill=self.line.skill) if self.line else ()
        return {former.until_id: former for former in formers}

    def _moved(self, since: int) -> dict[int, Counter[str]]:
        transfers = signed_transfers(accounts_of(self.character, self.sources))
        moved = defaultdict[int, Counter[str]](Counter)
        for entry, unit, change in transfers.filter(entry__week__gte=since).values_list(
            "entry", "unit", "change"
        ):
            moved[entry][unit] += change
        return moved

    def _before(
        self, sheet: Sheet, entry: Entry, moved: Counter[str], former: FormerSkill | None
    ) -> Sheet:
        balances = Counter({unit: sheet.balances[unit] - moved[unit] for unit in self.sources})
        catalogue = [former.applied_to(skill) if former else skill for skill in sheet.catalogue]
        if entry.cause == OPENING.code:  # before it there was no sheet, not even a base chance
            return replace(sheet, balances=balances, catalogue=[])
        written = entry.cause in SET_BY_HAND and moved[self.unit] and not balances[self.unit]
        learned = set() if written else sheet.learned
        return replace(sheet, balances=balances, catalogue=catalogue, learned=learned)


def _up_to(entries: QuerySet[Entry], last: int | None) -> int:
    """How many entries the earlier pages held."""
    if last is None or (entry := entries.filter(pk=last).first()) is None:
        return 0
    return entries.filter(Q(week__gt=entry.week) | Q(week=entry.week, pk__gte=last)).count()
