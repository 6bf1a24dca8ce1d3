"""The small forms that a tap on a sheet opens. `pad.js` shows each in a dialog."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.errors import Invalid
from campaign.interfaces.pages import ActionPage
from campaign.models import Character
from campaign.rules.checks import Grade
from campaign.words import label
from ledger.books.units import SKILL
from ledger.rules.grimoire import School
from ledger.spells.models import DIVINE, SPIRIT_SPELL
from sessions.rules.crawl.own_rolls import Trial, throw_for
from sessions.words.phrases import Names
from sessions.words.wording import Wording
from yobigoe.sheet.live import LiveSheet, live_sheet
from yobigoe.sheet.marks import mark_sheet, tally_of
from yobigoe.sheet.rolls import roll_check, roll_dice, subject_named

QUICK_AMOUNTS = 10


class Pad(ActionPage[Character]):
    """A link fills the form from its query string."""

    done = ""

    def given(self, name: str, default: str = "") -> str:
        return self.request.POST.get(name) or self.request.GET.get(name, default)

    def suggested(self) -> dict[str, Any]:
        return self.request.GET.dict()

    def history(self, unit: str) -> str:
        return reverse("figure", args=[self.subject.pk, unit])


class RollingPad(Pad):
    """Answers with the result, above the same form."""

    def reply(self, result: Any) -> dict[str, Any]:
        return {"url": self.back_url(), "result": asdict(result)}

    def respond(self, reply: dict[str, Any]) -> HttpResponse:
        return self.render_to_response(self.get_context_data(result=reply["result"]))


class RollCheck(RollingPad):
    service = roll_check
    template_name = "sheet/check.html"
    title = _("Roll from the sheet")

    def suggested(self) -> dict[str, Any]:
        return {name: self.given(name) for name in ("kind", "subject") if self.given(name)}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        if result := kwargs.get("result"):
            kwargs["grade"] = label(Grade[result["result"].upper()])
        with suppress(Invalid, ValueError):  # the plain form then asks what to roll
            kwargs |= self._about(live_sheet(self.subject), Trial(self.given("kind", Trial.SKILL)))
        return super().get_context_data(**kwargs)

    def _about(self, live: LiveSheet, kind: Trial) -> dict[str, Any]:
        key = subject_named(live, kind, self.given("subject"))
        throw, name, unit, damage = throw_for(live.delver, kind, key), key, key, ""
        if throw.skill:
            name, unit = str(live.sheet.skills[throw.skill].skill), SKILL(throw.skill)
        if kind is Trial.SPELL:
            spell = next(spell for spell in live.spells if spell.key == key)
            name, unit = (
                str(spell),
                (DIVINE if spell.school == School.DIVINE else SPIRIT_SPELL)(key),
            )
        if kind is Trial.ATTACK:
            weapon = next(one for one in live.delver.explorer.weapons if one.key == key)
            damage = weapon.damage_for(live.delver.characteristics)
        return {
            "kind": kind,
            "key": key,
            "name": name,
            "chance": throw.chance,
            "parts": Wording(Names()).parts(throw.parts) if len(throw.parts) > 1 else "",
            "history": self.history(unit),
            "damage": damage,
            "variable": kind is Trial.SPELL
            and any(one.variable for one in live.delver.explorer.spells if one.key == key),
        }


class RollDice(RollingPad):
    service = roll_dice
    template_name = "sheet/dice.html"
    title = _("Roll any dice")
    usual = ("1D3", "1D6", "1D10", "1D20", "1D100")

    def suggested(self) -> dict[str, Any]:
        return {"dice": self.given("dice")}


class Mark(Pad):
    service = mark_sheet
    template_name = "sheet/mark.html"
    title = _("Mark the sheet")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        with suppress(Invalid):  # the plain form then asks which number
            tally = tally_of(live_sheet(self.subject), number := self.given("number"))
            kwargs |= {
                "number": number,
                "tally": tally,
                "losses": range(1, QUICK_AMOUNTS + 1),
                "gains": range(1, min(QUICK_AMOUNTS, tally.lost) + 1),
                "wounds": {
                    size: range(1, min(QUICK_AMOUNTS, size) + 1)
                    for size in tally.wounds
                    if len(tally.wounds) > 1
                },
                "history": self.history(tally.unit),
            }
        return super().get_context_data(**kwargs)
