"""What waits for one member, the most pressing first. The first task is their next step."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext, pgettext_lazy

from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from ledger.books.units import ACTIVITY_POINTS
from ledger.creation.models import CharacterDraft
from ledger.creation.view import drafts_for
from ledger.downtime.presence import has_outing
from ledger.downtime.preview import open_requests
from ledger.downtime.week import Week
from ledger.growth.due import rolls_due, sets_checked
from ledger.lodge.packs import Packs
from ledger.market.appraisals import is_described, pending_appraisals
from ledger.market.models import Deal, Ware
from ledger.outings.attendance import outing_under_way
from ledger.outings.models import Outing
from ledger.rules.briefing import SMALLEST_PARTY
from ledger.sheets.sheet import Sheet
from sessions.evenings.view import Schedule, expected_party, schedule_of
from yobigoe.reports.services import unposted


class WeekPhase(models.TextChoices):
    """The round of one week."""

    EXPEDITION = "expedition", pgettext_lazy("phase", "Expedition")
    HOMECOMING = "homecoming", pgettext_lazy("phase", "Reward")
    GROWTH = "growth", pgettext_lazy("phase", "Growth")
    DOWNTIME = "downtime", pgettext_lazy("phase", "Downtime")


class Link(NamedTuple):
    words: str
    url: str


@dataclass(frozen=True)
class Task:
    says: str
    link: Link
    advice: str = ""
    otherwise: tuple[Link, ...] = ()
    begins: bool = False  # as the next step, it has the buttons that begin a character


def link(words: str, route: str, row: models.Model) -> Link:
    return Link(words, reverse(route, args=[row.pk]))


class Agenda:
    def __init__(self, week: Week) -> None:
        self.week, self.viewer, self.campaign = week, week.actor, week.campaign
        sheets = week.sheets.values()
        self.party = [one for one in sheets if one.character.is_active]
        self.own = [one for one in self.party if one.character.player_id == self.viewer.pk]
        self.outing = outing_under_way(self.campaign)
        self.packs = Packs(self.campaign.pk)

    @cached_property
    def phase(self) -> WeekPhase:
        if self.outing:
            return WeekPhase.HOMECOMING if self.outing.awaits_settlement else WeekPhase.EXPEDITION
        if not has_outing(self.week):
            return WeekPhase.EXPEDITION
        return WeekPhase.GROWTH if self._growing else WeekPhase.DOWNTIME

    @cached_property
    def wares(self) -> list[Ware]:
        wares = Ware.objects.filter(market__campaign=self.campaign)
        return list(wares.filter(market__week=self.week.number))

    @cached_property
    def schedule(self) -> Schedule:
        return schedule_of(self.campaign, self.viewer)

    def owing(self) -> list[tuple[Character, list[str]]]:
        """What each who is expected at the coming evening has yet to do."""
        if not self.schedule.date or self.schedule.date.passed:
            return []
        expected = expected_party(self.schedule, [sheet.character for sheet in self.party])
        sheets = (sheet for sheet in self.party if sheet.character in expected)
        return [(sheet.character, owed) for sheet in sheets if (owed := list(self._owed(sheet)))]

    def _owed(self, sheet: Sheet) -> Iterator[str]:
        if _has_rolls_due(sheet):
            yield pgettext("owed", "Experience rolls")
        if self.phase != WeekPhase.EXPEDITION and sheet.balances[ACTIVITY_POINTS]:
            yield pgettext("owed", "The week's plan")
        if self._is_unpacked(sheet):
            yield pgettext("owed", "Packing")

    def tasks(self) -> list[Task]:
        tasks = [self._expedition(self.outing)] if self.outing else []
        # A newcomer can do nothing else until they have a character.
        tasks = (
            [*tasks, *self._drafts()]
            if self.viewer.is_gm or self.own
            else [*self._drafts(), *tasks]
        )
        if self._growing:
            names = _names(self._growing)
            tasks.append(
                Task(
                    _("Experience rolls are due: %(names)s") % {"names": names},
                    link(_("Make the experience rolls"), "growth", self.campaign),
                )
            )
        return tasks + list(self._for_gm() if self.viewer.is_gm else self._for_player())

    @cached_property
    def _growing(self) -> list[Sheet]:
        played = (one for one in self.party if owner_or_gm(self.viewer, one.character))
        return [sheet for sheet in played if _has_rolls_due(sheet)]

    def _expedition(self, outing: Outing) -> Task:
        if outing.awaits_settlement:
            if self.viewer.is_gm:
                return Task(
                    _("The party is home"), link(_("Settle the expedition"), "settle", outing)
                )
            return Task(_("The party is home"), link(_("See what it will pay"), "outing", outing))
        if expedition := getattr(outing, "expedition", None):
            onward = link(_("To the table"), "table", expedition)
        else:
            onward = link(_("Homecoming and reward"), "outing", outing)
        return Task(str(outing), onward, outing.get_stage_display())

    def _drafts(self) -> Iterator[Task]:
        status, drafts = CharacterDraft.Status, list(drafts_for(self.viewer))
        own = [
            one for one in drafts if one.owner == self.viewer and one.status != status.READY_MADE
        ]
        if self.viewer.is_gm:
            for draft in (one for one in drafts if one.status == status.SUBMITTED):
                says = _("%(player)s has made a character: %(name)s")
                says %= {"player": draft.owner, "name": draft}
                yield Task(says, link(_("Look it over"), "draft", draft))
            return
        for draft in reversed(own):
            says = f"{draft}: {draft.get_status_display()}"
            advice = draft.reply if draft.status == status.RETURNED else ""
            yield Task(says, link(_("Open the draft"), "draft", draft), advice)
        if not (own or self.own):
            ready = link(_("Ready-made characters"), "drafts", self.campaign)
            paper = link(_("Copy a paper sheet"), "copy-sheet", self.campaign)
            yield Task(
                _("Who will you be?"),
                link(_("Make a character"), "drafts", self.campaign),
                _(
                    "A quick character is ready in one tap, and you can change anything "
                    "afterwards. The GM approves it."
                ),
                (ready, paper) if drafts else (paper,),
                begins=True,
            )

    def _leader(self) -> Iterator[Task]:
        if not any(one.character.leader for one in self.party):
            yield Task(
                _("The party has no leader"), link(_("Roll up a leader"), "drafts", self.campaign)
            )

    def _for_gm(self) -> Iterator[Task]:
        campaign = self.campaign
        if len(self.party) < SMALLEST_PARTY:
            yield Task(
                _("Gather the party"),
                link(_("Import characters"), "import-characters", campaign),
                _(
                    "An expedition takes at least two. Import them from a spreadsheet, CCFOLIA or "
                    "Udonarium, copy paper sheets, or invite the players to make their own."
                ),
                (
                    link(_("New character"), "new-character", campaign),
                    *(task.link for task in self._leader()),
                    link(_("Invite the players"), "members", campaign),
                ),
            )
            return
        if asked := len(open_requests(self.week)):
            says = ngettext("%(count)d request waits", "%(count)d requests wait", asked)
            yield Task(
                says % {"count": asked}, link(_("Answer the requests"), "requests", campaign)
            )
        if not self.outing:
            yield self._round()
        for outing in unposted(campaign, self.week.number):
            yield Task(
                _("The report has not been posted yet"), link(_("Read it over"), "report", outing)
            )
        yield from self._leader()
        yield from self._market()
        yield from self._packing(self.party)
        players = [one.character.player_id for one in self.party]
        if strangers := Member.objects.filter(pk__in=players, users=None):
            names = " · ".join(member.name for member in strangers)
            yield Task(
                _("Not signed in yet: %(names)s") % {"names": names},
                link(_("Invite the players"), "members", campaign),
            )

    def _round(self) -> Task:
        close = link(_("Preview and close"), "week", self.campaign)
        if self.phase != WeekPhase.EXPEDITION:
            return Task(
                _("The rest of the week is spent in town"),
                close,
                _("The players plan on their phones. Close the week when they are ready."),
            )
        return Task(
            _("The reed boat is waiting."),
            link(_("Start an expedition"), "expeditions", self.campaign),
            _("Choose who sets out. You can play everyone from this screen."),
            (
                link(_("Record an expedition played on paper"), "paper-outing", self.campaign),
                Link(_("Close the week without one"), close.url),
            ),
        )

    def _market(self) -> Iterator[Task]:
        for ware in self.wares:
            if ware.price is None:
                says = _("New at the market: %(item)s") % {"item": ware}
                yield Task(says, link(_("Set its figures"), "price-ware", ware))
        for item in (appraisal.item for appraisal in pending_appraisals(self.campaign)):
            if not is_described(item):
                says = _("With the appraiser: %(item)s") % {"item": item}
                yield Task(says, link(_("Say what it is"), "describe-item", item))
        sales = self.campaign.consignment_set.filter(status=Deal.Status.OPEN)
        for sale in sales.select_related("item"):
            says = _("Waiting for a buyer: %(item)s") % {"item": sale.item}
            yield Task(says, link(_("A buyer is found"), "find-buyer", sale))

    def _is_unpacked(self, sheet: Sheet) -> bool:
        """The pack is empty, or holds something that is no longer to be had."""
        lines = self.packs.by_character[sheet.character.pk]
        return not lines or any(line.allotment.short for line in lines)

    def _packing(self, sheets: list[Sheet]) -> Iterator[Task]:
        if self.outing and self.outing.stage != Outing.Stage.BRIEFING:
            return
        if unready := list(filter(self._is_unpacked, sheets)):
            yield Task(
                _("Not ready to set out: %(names)s") % {"names": _names(unready)},
                link(_("Open the pack"), "pack", unready[0].character),
                _("The pack is empty or short of something. The lodge lends the basics."),
            )

    def _for_player(self) -> Iterator[Task]:
        if self.phase == WeekPhase.EXPEDITION:
            yield from self._packing(self.own)
        for sheet in self.own:
            if points := sheet.balances[ACTIVITY_POINTS]:
                says = ngettext(
                    "%(name)s has %(points)d activity point to spend",
                    "%(name)s has %(points)d activity points to spend",
                    points,
                )
                yield Task(
                    says % {"name": sheet.character, "points": points},
                    link(_("Plan the week"), "plan", sheet.character),
                    _("Points that are left when the week closes are lost."),
                )


def _has_rolls_due(sheet: Sheet) -> bool:
    return bool(rolls_due(sheet) or sets_checked(sheet))


def _names(sheets: list[Sheet]) -> str:
    return " · ".join(sheet.character.name for sheet in sheets)
