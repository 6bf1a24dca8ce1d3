from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.interfaces.pagination import newest_page
from campaign.models import Campaign, Character
from ledger.choices import character_choices
from ledger.growth.due import name_of
from ledger.outings import reversals
from ledger.outings.attendance import outing_under_way
from ledger.outings.checks import checkable, tick_checks, ticked_already
from ledger.outings.departures import record_paper_outing
from ledger.outings.fates import set_status
from ledger.outings.models import Outing
from ledger.outings.resonances import list_resonances
from ledger.outings.view import show_outings
from ledger.rules.briefing import LARGEST_PARTY
from ledger.sheets.sheet import sheet_of

PAGE_SIZE = 20


class Outings(Page[Campaign]):
    template_name = "ledger/outings/outings.html"
    title = _("Settlements")
    section = "marsh"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        rows, older = newest_page(self.subject.outing_set.all(), self.number("before"), PAGE_SIZE)
        return super().get_context_data(
            outings=show_outings(rows, self.actor),
            older=older,
            under_way=outing_under_way(self.subject),
        )


class OneOuting(Page[Outing]):
    subject_type = Outing
    template_name = "ledger/outings/outing.html"
    title = _("Homecoming and reward")
    section = "marsh"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        settled = self.actor.is_gm and self.subject.is_settled
        return super().get_context_data(
            outing=show_outings([self.subject], self.actor)[0],
            obstacle=reversals.obstacle_to_reopening(self.subject) if settled else "",
        )


class RecordPaperOuting(ActionPage[Campaign]):
    service = record_paper_outing
    title = _("Record an expedition played on paper")
    intro = _("Next you enter what each brought home, and see the result before it is posted.")
    button = _("Next")
    done = ""
    section = "marsh"

    def active(self) -> list[tuple[int, str]]:
        characters = self.subject.character_set.active()
        return character_choices(characters)

    def choices(self) -> Choices:
        return {"characters": self.active()}

    def suggested(self) -> dict[str, Any]:
        everyone = [pk for pk, _name in self.active()]
        return {"characters": everyone if len(everyone) <= LARGEST_PARTY else []}

    def success_url(self, result: Outing) -> str:
        return reverse("settle", args=[result.pk])


class ReopenSettlement(ActionPage[Outing]):
    service = reversals.reopen_settlement
    template_name = "ledger/outings/reopen.html"
    title = button = _("Reopen the settlement")
    intro = _("Pay, call and loot are reversed, and you edit the draft again. No roll is undone.")
    done = _("The settlement is a draft again.")
    section = "marsh"

    def obstacle(self) -> str:
        return reversals.obstacle_to_reopening(self.subject) if self.subject.is_settled else ""

    def success_url(self, result: Outing) -> str:
        return reverse("settle", args=[result.pk])


class CancelOuting(ActionPage[Outing]):
    service = reversals.cancel_outing
    title = button = _("Cancel the expedition")
    intro = _("For one that should never have started. Everything goes back, and nobody is paid.")
    done = _("The expedition is cancelled.")
    section = "marsh"


class TickChecks(ActionPage[Character]):
    service = tick_checks
    title = _("Tick a check")
    intro = _(
        "For a success at the table, as in melee. POW is for overcoming a foe's magic points."
    )
    button = _("Tick")
    done = _("Ticked.")

    def choices(self) -> Choices:
        sheet = sheet_of(self.subject)
        ticked = ticked_already(self.actor, sheet)
        free = [key for key in checkable(sheet) if key not in ticked]
        # What a character is good at is what they will have used.
        free.sort(key=lambda key: -sheet.skills[key].total if key in sheet.skills else -1000)
        return {"checks": [(key, name_of(sheet, key)) for key in free]}


class SetStatus(ActionPage[Character]):
    service = set_status
    title = _("Retire, kill or revive")
    intro = _("The sheet and its history stay. Only an active character sets out or has a week.")

    def suggested(self) -> dict[str, Any]:
        return {"status": self.subject.status}


class EnterResonances(ActionPage[Character]):
    service = list_resonances
    title = _("Enter earlier resonances")
