"""The list of expeditions, and what the GM does to one from outside the table."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.interfaces.pagination import newest_page
from campaign.models import Campaign, Member
from campaign.pages.members import CredentialPage, shown_link
from ledger.outings.attendance import outing_under_way
from sessions.evenings.view import expected_party, schedule_of
from sessions.models import Expedition, ScreenLink
from sessions.services import play, screens, undo

PAGE_SIZE = 20


def _able_to_go(campaign: Campaign) -> list[tuple[int, str]]:
    return list(campaign.character_set.active().values_list("pk", "name"))


def _expected(gm: Member) -> list[int]:
    """Who is ticked for the deal, from the players' answers."""
    able = list(gm.campaign.character_set.active())
    return [one.pk for one in expected_party(schedule_of(gm.campaign, gm), able)]


class Expeditions(Page[Campaign]):
    template_name = "sessions/expeditions.html"
    title = _("Expeditions")
    section = "marsh"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        outings = self.subject.outing_set.select_related("expedition").defer("expedition__pictures")
        outings = outings.prefetch_related("places__character")
        rows, older = newest_page(outings, self.number("before"), PAGE_SIZE)
        return super().get_context_data(
            outings=rows,
            older=older,
            under_way=outing_under_way(self.subject),
            candidates=_able_to_go(self.subject),
            expected=_expected(self.actor) if self.actor.is_gm else [],
            has_screen=ScreenLink.objects.filter(campaign=self.subject).exists(),
        )


class FromTheList(ActionPage[Campaign]):
    section = "marsh"
    back_route = "expeditions"


class StartExpedition(FromTheList):
    service = play.start_expedition
    title = _("Start an expedition")
    button = _("Deal the cards")
    done = ""

    def choices(self) -> Choices:
        return {"characters": _able_to_go(self.subject)}

    def suggested(self) -> dict[str, Any]:
        return {"characters": _expected(self.actor)}

    def success_url(self, result: Expedition) -> str:
        return result.get_absolute_url()


class IssueScreenLink(FromTheList, CredentialPage):
    service = screens.issue_screen_link
    title = _("Link to the shared screen")
    intro = _("It shows only what everyone at the table knows. An earlier link stops working.")
    advice = _("Open it on a display that everyone can see. It needs no sign-in.")
    button = _("Make a link")

    def reply(self, result: ScreenLink) -> dict[str, Any]:
        return {"credential": [shown_link(_("Shared screen"), self.reach.address_of(result.path))]}


class RevokeScreenLink(FromTheList):
    service = screens.revoke_screen_link
    title = button = _("Revoke the shared screen's link")
    done = _("Revoked.")


class Undo(ActionPage[Expedition]):
    service = undo.undo
    title = button = _("Undo the last step")
    section = "marsh"

    def suggested(self) -> dict[str, Any]:
        return {"step": self.subject.steps.in_force().latest("number").number}


class Autopilot(ActionPage[Expedition]):
    service = play.autopilot
    title = button = _("Let the built-in player take a step")
    section = "marsh"


class RestartCycle(ActionPage[Expedition]):
    service = undo.restart_cycle
    title = button = _("Restart the cycle")
    intro = _("Every step since this cycle began, or since a late arrival in it, is taken back.")
    section = "marsh"


class CancelExpedition(ActionPage[Expedition]):
    service = play.cancel_expedition
    title = button = _("Cancel the expedition")
    intro = _("Purses and packs return as they left, and nobody is paid. This cannot be undone.")
    section = "marsh"
