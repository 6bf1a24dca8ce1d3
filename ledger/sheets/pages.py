from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any

from django.db.models import Q
from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.interfaces.pagination import newest_page
from campaign.models import Character, Skill
from campaign.pages.profiles import EditProfile
from campaign.permissions import require_ruleset
from campaign.rules.sheets import CHARACTERISTICS, Category
from campaign.rulesets import SHARED
from campaign.words import label
from ledger.books.balances import net_changes
from ledger.books.history import word_entries
from ledger.books.models import Account, Transfer
from ledger.books.pages import PAGE_SIZE
from ledger.books.search import HistoryFilter, entries_of, moving_few
from ledger.books.vocabulary import KINDS, Wording, kind_of
from ledger.sheets import derived, services
from ledger.sheets.sheet import Sheet, sheet_of, sheets_of
from ledger.sheets.trends import character_charts


class SheetPage(Page[Character]):
    subject_type = Character
    template_name = "ledger/sheets/sheet.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        week = self.number("week")
        if week and week >= self.actor.campaign.week:
            week = None
        # Who resonates next depends on the others, as they are today.
        others = Q() if week else Q(status=Character.Status.ACTIVE)
        characters = self.actor.campaign.character_set.filter(others | Q(pk=self.subject.pk))
        party = sheets_of(characters.select_related("cult", "player", "species"), week)
        party.sort(key=lambda one: one.character != self.subject)
        sheet, self.subject = party[0], party[0].character
        return super().get_context_data(
            sheet=sheet,
            party=party,
            past_week=week,
            scores=asdict(sheet.characteristics),
            attributes=derived.attributes(sheet),
            locations=derived.locations(sheet),
            categories=list(_categories(sheet)),
            charts=None if week else character_charts(self.actor.campaign, sheet),
        )


def _categories(sheet: Sheet) -> Iterator[dict[str, Any]]:
    """The skills that the character has any chance with, as plain values for a fragment."""
    for category, modifier in derived.modifiers(sheet).items():
        known = [
            x for x in sheet.listed_skills.values() if x.skill.category == category and x.total
        ]
        if known:
            yield {
                "key": category,
                "name": str(label(category)),
                "title": str(modifier.name),
                "modifier": modifier.value,
                "skills": [(x.unit, str(x.skill), x.total, x.points) for x in known],
            }


class Derivation(Page[Character]):
    """A derived number of a sheet, with what it derives from and each entry that changed those."""

    subject_type = Character
    template_name = "ledger/sheets/derivation.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        sheet, wording = sheet_of(self.subject), Wording(self.actor)
        if not (number := derived.derived_from(sheet).get(self.kwargs["number"])):
            raise Http404
        sources = self.subject.account_set.filter(unit__in=number.sources)
        entries = self.actor.campaign.entry_set.filter(moving_few(sources))
        rows, older = newest_page(entries, self.number("before"), PAGE_SIZE)
        return super().get_context_data(
            number=number,
            sources=[(unit, wording.unit(unit), sheet.balances[unit]) for unit in number.sources],
            entries=[
                replace(entry, changes=entry.changes_to(self.subject))
                for entry in word_entries(rows, wording, number.sources)
            ],
            older=older,
        )


class Figure(Page[Character]):
    """One number of a sheet, with each entry that made it."""

    rulesets = SHARED
    subject_type = Character
    template_name = "ledger/sheets/figure.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        unit = self.kwargs["unit"]
        if unit.partition(":")[0] not in KINDS or not unit.isprintable():
            raise Http404
        require_ruleset(kind_of(unit).rulesets, self.actor)
        wanted = HistoryFilter(character=self.subject.pk, unit=unit)
        before = self.number("before")
        rows, older = newest_page(entries_of(self.actor, wanted), before, PAGE_SIZE)
        sheet, wording = sheet_of(self.subject), Wording(self.actor)
        line = next((line for line in sheet.skills.values() if line.unit == unit), None)
        now = line.total if line else sheet.balances[unit]

        balance = now
        if before and rows:
            account = Account.objects.filter(character=self.subject, unit=unit, in_marsh=False)
            newer = Transfer.objects.filter(entry__gt=rows[0].pk)
            balance -= net_changes(account, newer).total()
        steps = []
        for entry in word_entries(rows, wording, [unit]):
            changes = entry.changes_to(self.subject)
            amount = sum(change.amount for change in changes if not change.in_marsh)
            steps.append((entry, amount, balance))
            balance -= amount
        return super().get_context_data(
            unit=unit,
            unit_name=wording.unit(unit),
            kind=kind_of(unit),
            now=now,
            line=line,
            steps=steps,
            older=older,
        )


def figure_choices(skills: Iterable[Skill]) -> Choices:
    order = list(Category)
    by_category = sorted(skills, key=lambda skill: order.index(Category(skill.category)))
    return {
        "characteristics": [(name, name) for name in CHARACTERISTICS],
        "skills": [(skill.key, str(skill)) for skill in by_category],
    }


class CreateCharacter(EditProfile):
    service = services.create_character  # type: ignore[assignment]
    title = _("New character")
    intro = _("Copy the paper sheet. A skill that you leave empty starts at its base chance.")

    def choices(self) -> Choices:
        return {**super().choices(), **figure_choices(self.actor.campaign.skill_set.all())}

    def success_url(self, result: Character) -> str:
        return result.get_absolute_url()


class CorrectSheet(ActionPage[Character]):
    service = services.correct_sheet
    title = _("Correct the sheet")
    intro = _("Skills that you do not touch follow their category modifiers.")

    def choices(self) -> Choices:
        return figure_choices(self.actor.campaign.skill_set.all())

    def current(self) -> dict[str, Any]:
        sheet = sheet_of(self.subject)
        return {
            "characteristics": asdict(sheet.characteristics),
            "skills": {key: line.total for key, line in sheet.skills.items()},
        }

    def action_data(self, form: ActionForm) -> dict[str, Any]:
        data = form.action_data()
        edited = {k: v for k, v in data["skills"].items() if f"skills.{k}" in form.changed_data}
        return data | {"skills": edited}
