from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.admin import ReadOnlyInline, ScopedAdmin
from campaign.interfaces.admin_site import Shelf
from campaign.models import Member
from sessions.bestiary import admin as bestiary  # noqa: F401 (Django finds them here)
from sessions.evenings import admin as evenings  # noqa: F401
from sessions.forecasts import admin as forecasts  # noqa: F401
from sessions.models import Expedition, Note, Step
from sessions.pages import chronicle, expeditions
from sessions.view.log import narrate
from sessions.view.seating import Seating

ScopedAdmin.add_actions(
    {
        "start-expedition": expeditions.StartExpedition,
        "undo": expeditions.Undo,
        "autopilot": expeditions.Autopilot,
        "restart-cycle": expeditions.RestartCycle,
        "write-note": chronicle.WriteNote,
        "cancel": expeditions.CancelExpedition,
        "edit": chronicle.EditNote,
        "remove": chronicle.DeleteNote,
    }
)


class NoteInline(ReadOnlyInline):
    model = Note
    fields = ["text", "author", "gm_only"]
    show_change_link = True


@admin.register(Expedition)
class ExpeditionAdmin(ScopedAdmin):
    inlines = [NoteInline]
    shelf = Shelf.MARSH
    add_page = "start-expedition"
    list_display = ["__str__", "campaign", "stage", "revision"]
    list_filter = ["campaign", "outing__stage"]
    list_select_related = ["campaign", "outing"]
    fields = ["campaign", "outing", "stage", "revision"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Expedition]:
        return super().get_queryset(request).defer("pictures")

    @admin.display(description=_("stage"))
    def stage(self, expedition: Expedition) -> str:
        return expedition.outing.get_stage_display()


@admin.register(Step)
class StepAdmin(ScopedAdmin):
    shelf = Shelf.MARSH
    list_display = ["number", "expedition", "kind", "action", "actor", "at"]
    list_filter = ["campaign", "kind", "actor"]
    list_select_related = ["expedition__outing", "actor"]
    # By id alone, PostgreSQL reads back through every other campaign's steps.
    ordering = ["-at", "-id"]
    fields = ["expedition", "number", "kind", "actor", "at", "action", "story"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Step]:
        bulky = ("scenes", "books", "checkpoint", "expedition__pictures")
        return super().get_queryset(request).defer(*bulky)

    @admin.display(description=_("what happened"))
    def story(self, step: Step) -> str:
        gm = step.campaign.member_set.filter(role=Member.Role.GM).first()
        told = narrate([step], Seating(step.expedition), gm)[0]
        return "\n".join(line.text for line in told.lines)


@admin.register(Note)
class NoteAdmin(ScopedAdmin):
    shelf = Shelf.MARSH
    list_display = ["text", "expedition", "author", "gm_only", "at"]
    list_filter = ["campaign", "gm_only"]
    list_select_related = ["expedition__outing", "author"]
    search_fields = ["text"]
