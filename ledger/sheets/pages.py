from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from campaign.errors import Unknown
from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.models import Character, Skill
from campaign.pages.profiles import EditProfile
from campaign.rules.sheets import CHARACTERISTICS, Category
from campaign.words import label
from ledger.sheets import derived, services
from ledger.sheets.paper_form import ask_everything_at_once
from ledger.sheets.past import past_sheet
from ledger.sheets.sheet import Sheet, sheet_of, sheets_of
from ledger.sheets.trends import character_charts


class SheetPage(Page[Character]):
    subject_type = Character
    template_name = "ledger/sheets/sheet.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().get(request, *args, **kwargs)
        except Unknown as too_early:
            context = super().get_context_data(message=too_early.message)
            return render(request, "ledger/sheets/not_joined.html", context)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        week = self.number("week")
        if week and week >= self.actor.campaign.week:
            week = None
        # Who resonates next depends on the others, as they are today.
        others = Q() if week else Q(status=Character.Status.ACTIVE)
        characters = self.actor.campaign.character_set.filter(others | Q(pk=self.subject.pk))
        characters = characters.select_related("cult", "player", "species")
        party = [past_sheet(characters.get(), week)] if week else sheets_of(characters)
        party.sort(key=lambda one: one.character != self.subject)
        sheet, self.subject = party[0], party[0].character
        return super().get_context_data(
            sheet=sheet,
            party=party,
            past_week=week,
            scores=asdict(sheet.characteristics),
            attributes=derived.attributes(sheet),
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


def figure_choices(skills: Iterable[Skill]) -> Choices:
    order = list(Category)
    by_category = sorted(skills, key=lambda skill: order.index(Category(skill.category)))
    return {
        "characteristics": [(name, name) for name in CHARACTERISTICS],
        "skills": [(skill.key, str(skill)) for skill in by_category],
    }


class CreateCharacter(EditProfile):
    service = services.create_character  # type: ignore[assignment]
    template_name = "ledger/sheets/paper.html"
    title = _("New character")
    intro = _("Copy the paper sheet. A skill that you leave empty starts at its base chance.")

    def choices(self) -> Choices:
        return {**super().choices(), **figure_choices(self.actor.campaign.skill_set.all())}

    def get_form(self, data: Any = None) -> ActionForm:
        return ask_everything_at_once(super().get_form(data), self.actor.campaign)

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
