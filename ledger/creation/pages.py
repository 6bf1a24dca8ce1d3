from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaign.errors import Invalid
from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.models import Campaign, Character
from campaign.receipts import fingerprint
from ledger.creation import approval, drafting, paper
from ledger.creation.models import CharacterDraft
from ledger.creation.outline import DraftStep
from ledger.creation.questions import QUESTIONS
from ledger.creation.tables import Tables
from ledger.creation.view import drafts_begun, drafts_for, show_drafts
from ledger.rules.creation.characteristics import ADJUSTABLE
from ledger.rules.loads import weigh
from ledger.sheets.pages import figure_choices
from ledger.sheets.paper_form import ask_everything_at_once


def step_url(draft: CharacterDraft, step: DraftStep) -> str:
    return f"{reverse('decide', args=[draft.pk])}?step={step}"


def stamp_of(draft: CharacterDraft) -> str:
    return fingerprint([draft.owner_id, draft.content, draft.dice])


class Drafts(Page[Campaign]):
    template_name = "ledger/creation/drafts.html"
    title = _("Make a character")
    section = "home"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        drafts = show_drafts(list(drafts_for(self.actor)), self.actor)
        ready = [one for one in drafts if one.status == CharacterDraft.Status.READY_MADE]
        return super().get_context_data(
            drafts=[one for one in drafts if one not in ready],
            ready=ready,
            lacks_leader=not self.subject.character_set.active().filter(leader=True).exists(),
            begun=drafts_begun(self.subject.pk) if self.actor.is_gm else None,
        )


class DraftPage(Page[CharacterDraft]):
    subject_type = CharacterDraft
    permit = staticmethod(approval.may_read)
    template_name = "ledger/creation/draft.html"
    section = "home"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        tables = Tables(self.actor.campaign)
        throws = self.subject.rolls.throws.items()
        return super().get_context_data(
            draft=show_drafts([self.subject], self.actor, tables)[0],
            throws=[(tables.species[key], throw) for key, throw in throws],
            stamp=stamp_of(self.subject),
            is_own=self.subject.owner_id == self.actor.pk,
        )


class Decide(ActionPage[CharacterDraft]):
    """One step. A button sends its `change`, with whatever was typed beside it."""

    service = drafting.decide
    template_name = "ledger/creation/step.html"
    title = _("Make a character")
    section = "home"
    done = ""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if self.subject.is_paper and self.subject.is_editable:
            return redirect("correct-copy", self.subject.pk)
        if not self.subject.is_editable:
            return redirect(self.subject)
        return super().get(request, *args, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if self.subject.is_paper:
            return redirect(self.subject)
        return super().post(request, *args, **kwargs)

    @property
    def step(self) -> DraftStep:
        asked = self.request.GET.get("step")
        return DraftStep(asked) if asked in DraftStep.values else DraftStep.BODY

    def suggested(self) -> dict[str, Any]:
        return {name: self.subject.content.get(name) for name in ("name", "lost_one", "story")}

    def action_data(self, form: ActionForm) -> dict[str, Any]:
        posted = self.request.POST
        typed = {name: value for name, value in form.action_data().items() if name in posted}
        try:
            return typed | msgspec.json.decode(posted.get("change", "{}"), type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError) as error:
            raise Invalid(_("This character cannot choose that.")) from error

    def success_url(self, result: CharacterDraft) -> str:
        return step_url(result, self.step) if "change" in self.request.POST else self.back_url()

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        build, steps = drafting.build_of(self.subject, Tables(self.actor.campaign)), list(DraftStep)
        draft = show_drafts([self.subject], self.actor, build.tables)[0]
        following = steps[steps.index(self.step) + 1 :]
        return super().get_context_data(
            draft=draft,
            steps=steps,
            step=self.step,
            next_step=following[0] if following else None,
            unsettled={problem.step for problem in draft.problems},
            questions=list(QUESTIONS[self.step](build)),
            load=weigh(build.gear).travel,
            adjustable=build.method in ADJUSTABLE,
            **kwargs,
        )


class DraftAction(ActionPage[Any]):
    """Leads to the draft, whose page says what has happened."""

    section = "home"
    done: StrOrPromise = ""

    def success_url(self, result: Any) -> str:
        return str(result.get_absolute_url())


class BeginDraft(DraftAction):
    service = drafting.begin_draft
    title = button = _("Make a character")

    def success_url(self, result: CharacterDraft) -> str:
        is_quick = result.way == result.Way.QUICK
        return result.get_absolute_url() if is_quick else step_url(result, DraftStep.BODY)


class AddDie(DraftAction):
    service = drafting.add_die
    title = button = _("Add 1D6")

    def success_url(self, result: CharacterDraft) -> str:
        return step_url(result, DraftStep.BODY)


class CompleteDraft(DraftAction):
    service = drafting.complete_draft
    title = button = _("Decide the rest for me")


class RollAnother(DraftAction):
    service = drafting.roll_another
    title = button = _("Roll another")


class DiscardDraft(DraftAction):
    service = drafting.discard_draft
    title = button = _("Discard the draft")
    intro = _("It cannot be brought back, and it still counts among the drafts begun.")

    def success_url(self, result: CharacterDraft) -> str:
        return reverse("drafts", args=[result.campaign_id])


class SubmitDraft(DraftAction):
    service = approval.submit_draft
    title = button = _("Send to the GM")


class ReopenDraft(DraftAction):
    service = approval.reopen_draft
    title = button = _("Take it back to change it")


class KeepReady(DraftAction):
    service = approval.keep_ready
    title = button = _("Keep as ready-made")

    def success_url(self, result: CharacterDraft) -> str:
        return reverse("drafts", args=[result.campaign_id])


class TakeDraft(DraftAction):
    service = approval.take_draft
    title = button = _("Take this character")

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Any member may ask, so the form must not name a draft that is not on offer."""
        return redirect("drafts", self.actor.campaign_id)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        back_url = reverse("drafts", args=[self.actor.campaign_id])
        return super().get_context_data(**kwargs) | {"subject": None, "back_url": back_url}


class SendBack(DraftAction):
    service = approval.send_back
    title = button = _("Send it back")


class ApproveDraft(DraftAction):
    service = approval.approve_draft
    title = button = _("Approve the character")
    done = _("The character has joined the party.")

    def stamp(self) -> str:
        """The GM approves what they saw."""
        return stamp_of(self.subject)

    def choices(self) -> Choices:
        return {"player": [(one.name, one.name) for one in self.actor.campaign.member_set.all()]}

    def success_url(self, result: Character) -> str:
        if result.player_id == self.subject.owner_id:
            return self.actor.campaign.get_absolute_url()  # where the next draft waits
        return result.get_absolute_url()


class CopySheet(DraftAction):
    service = paper.copy_sheet
    template_name = "ledger/sheets/paper.html"
    title = _("Copy a paper sheet")
    intro = _("Copy the paper sheet. A skill that you leave empty starts at its base chance.")
    spare_rows = {"spells": 6, "belongings": 6}

    def choices(self) -> Choices:
        tables = Tables(self.actor.campaign)
        catalogues: dict[str, dict[str, Any]] = {
            "species": tables.species,
            "cult": tables.cults,
            "spells.spell": tables.spells,
            "belongings.item": tables.items,
        }
        offered = {path: list(rows.items()) for path, rows in catalogues.items()}
        return {**offered, **figure_choices(tables.skills.values())}

    def get_form(self, data: Any = None) -> ActionForm:
        return ask_everything_at_once(super().get_form(data), self.actor.campaign)


class CorrectCopy(CopySheet):
    service = paper.correct_copy  # type: ignore[assignment]

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.subject.is_paper:
            return redirect(self.subject)
        return super().get(request, *args, **kwargs)
