from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage
from campaign.models import Campaign, Character
from campaign.receipts import fingerprint
from campaign.rules.skill_sets import SkillSet
from campaign.words import label
from ledger.choices import character_choices
from ledger.growth.circles import enter_circles
from ledger.growth.due import DueRoll, banked_studies, name_of, rolls_due, sets_checked
from ledger.growth.rolls import RollGrowth, growing_sheets, order_for, roll_growth
from ledger.growth.sets import options_of, take_set_checks
from ledger.growth.study import preview_study
from ledger.growth.units import subject_names
from ledger.growth.view import rolls_this_week
from ledger.rules import set_checks
from ledger.rules.growth import Method
from ledger.sheets.sheet import Sheet, sheet_of


class Growth(ActionPage[Campaign]):
    """Every roll that is due, on one screen."""

    service = roll_growth
    template_name = "ledger/growth/growth.html"
    title = _("Growth")
    button = _("Roll")
    done = ""
    section = "marsh"
    spare_rows = {"rolls": 0}

    @cached_property
    def sheets(self) -> list[Sheet]:
        return growing_sheets(self.actor)

    @cached_property
    def due(self) -> list[DueRoll]:
        return [roll for sheet in self.sheets for roll in rolls_due(sheet)]

    def suggested(self) -> dict[str, Any]:
        return {"rolls": [asdict(order_for(roll)) for roll in self.due]}

    def choices(self) -> Choices:
        return {
            "rolls.character": character_choices(one.character for one in self.sheets),
            "rolls.subject": list({roll.subject: roll.name for roll in self.due}.items()),
        }

    def stamp(self) -> str:
        """Typed dice are for the rolls that the page showed, row by row."""
        return fingerprint([asdict(order_for(roll)) for roll in self.due])

    def realigned_form(self) -> ActionForm:
        """Someone else has rolled meanwhile: what was typed follows its roll to the new row."""
        posted = defaultdict[str, dict[str, str]](dict)
        for path, value in self.request.POST.items():
            row, _dot, name = path.rpartition(".")
            posted[row][name] = str(value)
        typed = {_identity(row): row for row in reversed(posted.values())}
        rows = [row | typed.pop(_identity(row), {}) for row in self.suggested()["rolls"]]
        return ActionForm(
            RollGrowth, values={"rolls": rows}, choices=self.choices(), spare_rows=self.spare_rows
        )

    def success_url(self, result: object) -> str:
        return reverse("growth", args=[self.subject.pk])

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        if kwargs.get("stamp", self.stamp()) != self.stamp():
            kwargs = {"stale": True, "form": self.realigned_form()}
        context = super().get_context_data(**kwargs)
        rows = [(roll, _inputs(context["form"], row)) for row, roll in enumerate(self.due)]
        waiting = [
            (sheet.character, sets, own)
            for sheet in self.sheets
            for own in [[row for row in rows if row[0].character == sheet.character.pk]]
            if (sets := sets_checked(sheet)) or own
        ]
        return context | {"waiting": waiting, "made": rolls_this_week(self.actor)}


def _identity(row: Mapping[str, Any]) -> object:
    return str(row.get("character")), row.get("subject"), bool(row.get("research"))


def _inputs(form: ActionForm, row: int) -> dict[str, Any]:
    return {field.name.rpartition(".")[2]: field for field in form.within(f"rolls.{row}")}


class TakeSetChecks(ActionPage[Character]):
    service = take_set_checks
    template_name = "ledger/growth/set_checks.html"
    title = _("Take the set checks")
    intro = _("Each set gives a check on one skill, or a ○ on each of two: three ○ at most in all.")
    section = "marsh"
    back_route = "growth"

    @cached_property
    def sheet(self) -> Sheet:
        return sheet_of(self.subject)

    @cached_property
    def open_sets(self) -> dict[str, set_checks.Options]:
        return options_of([self.sheet])[self.subject.pk]

    def choices(self) -> Choices:
        sets = [(name, label(SkillSet(name))) for name in self.open_sets]
        found: dict[str, Any] = {"checks": sets, "circles": sets}
        for name, options in self.open_sets.items():
            found[f"checks.{name}"] = [(key, self.skill_words(key)) for key in options.checks]
            found[f"circles.{name}"] = [(key, self.study_words(key)) for key in options.circles]
        return found

    def skill_words(self, key: str) -> str:
        return f"{name_of(self.sheet, key)} {self.sheet.skills[key].total}%"

    def study_words(self, key: str) -> str:
        prospect = preview_study(self.sheet, key, Method.RESEARCH, 1)
        return f"{self.skill_words(key)} (○ {prospect.before} → {prospect.after})"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        form, defaults = context["form"], set_checks.take(self.open_sets, {})
        context["sets"] = [
            (
                SkillSet(name),
                form[f"checks.{name}"],
                form[f"circles.{name}"],
                defaults[name].check and self.skill_words(defaults[name].check),
            )
            for name in self.open_sets
        ]
        return context


class EnterCircles(ActionPage[Character]):
    service = enter_circles
    title = _("Enter banked ○")
    intro = _("As they stand on the paper sheet. A ○ is ten hours.")

    def current(self) -> dict[str, Any]:
        banked = banked_studies(sheet_of(self.subject))
        rows = [{"subject": b.subject, "method": b.method, "circles": b.circles} for b in banked]
        return {"banked": rows}

    def choices(self) -> Choices:
        return {"banked.subject": list(subject_names(self.actor).items())}
