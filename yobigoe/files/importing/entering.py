"""Makes the books agree with a draft, and says what changed."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cached_property
from itertools import count
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.exceptions import ValidationError

from campaign.errors import Invalid, Rejection
from campaign.interfaces.serializers import field_errors
from campaign.models import Character, Member
from campaign.rules.sheets import CHARACTERISTICS
from ledger.books import units
from ledger.books.balances import lodge_balances
from ledger.books.posting import LODGE
from ledger.books.vocabulary import Wording
from ledger.lodge.armament import Armoury
from ledger.lodge.holdings import Holdings
from ledger.lodge.models import DEAREST, ITEM
from ledger.lodge.packs import Packs
from ledger.sheets.sheet import Sheet, sheet_of, sheets_of
from yobigoe.files.columns import COLUMNS, HEADINGS, values_of
from yobigoe.files.importing.arms import note_arms, take_up_arms
from yobigoe.files.importing.catalogues import Catalogues, Finder
from yobigoe.files.importing.changes import Sides, Values, opening_of, plain
from yobigoe.files.importing.creatures import CreatureDraft
from yobigoe.files.importing.drafts import Draft
from yobigoe.files.importing.holdings import holdings_in, is_holding, set_holdings, unit_heading
from yobigoe.files.importing.mapping import IGNORE, NEW, by_gist
from yobigoe.files.importing.models import LastImport
from yobigoe.files.importing.outcome import Difference, Imported, Outcome, Shown
from yobigoe.files.importing.reading import Subject
from yobigoe.files.importing.sheets import set_balances, write_sheet
from yobigoe.files.values import HONORIFIC, gist

_LODGE_FIGURES = (units.FUND, units.FAME)


class Party:
    """The campaign's sheets, by the names that files use."""

    def __init__(self, actor: Member) -> None:
        characters = actor.campaign.character_set.select_related("player", "cult")
        kept = LastImport.objects.filter(campaign=actor.campaign)
        self.last = {x.character_id: x for x in kept if x.character_id or not x.name}
        self.sheets = Finder[Sheet]()
        sheets = sheets_of(characters)
        # A successor goes by the dead character's name in the file.
        aliases = {x.character.pk: self._alias(x.character) for x in sheets}
        taken_over = {gist(alias) for alias in aliases.values()}
        for sheet in reversed(sheets):
            name = sheet.character.name
            if sheet.character.status != Character.Status.DEAD or gist(name) not in taken_over:
                self.sheets.add(sheet, name, filter(None, [aliases[sheet.character.pk]]))
        self.names = {sheet.character.name for sheet in sheets}

    def knows(self, draft: Draft) -> bool:
        return self.sheets.get(draft.name) is not None

    def _alias(self, character: Character) -> str:
        last = self.last.get(character.pk)
        return last.name if last and gist(last.name) != gist(character.name) else ""


class Clerk:
    def __init__(
        self, actor: Member, catalogues: Catalogues, party: Party, outcome: Outcome
    ) -> None:
        self._actor, self._catalogues, self._party = actor, catalogues, party
        self._outcome, self._wording = outcome, Wording(actor)

    @cached_property
    def _armoury(self) -> Armoury:
        return Armoury(Packs(self._actor.campaign_id))

    def enter_all(self, drafts: list[Draft]) -> None:
        # A leader steps down before the next takes over.
        entered = {}
        for draft in sorted(drafts, key=lambda one: one.values.get("leader") is not False):
            if not draft.faults:
                with _objections(draft):
                    entered[draft.name] = self._enter(draft)
        self._outcome.imported += filter(None, (entered.get(draft.name) for draft in drafts))

    def _enter(self, draft: Draft) -> Imported | None:
        sheet, given = self._party.sheets.get(draft.name), draft.values
        name, succeeds = sheet.character.name if sheet else draft.name, ""
        if sheet and sheet.character.status == Character.Status.DEAD:
            if self._is_the_same_person(draft, sheet):
                return self._leave_out(draft, _("%(name)s (dead)") % {"name": name})
            succeeds, sheet, name = name, None, self._next_name(draft.name)
        if sheet is None and not draft.scores and not any(":" in key for key in given):
            return self._leave_out(draft, draft.name)
        if sheet is None and (lacking := [x for x in CHARACTERISTICS if x not in given]):
            cause = _("%(name)s lacks %(lacking)s. A new character needs all of %(all)s.")
            listed = {"lacking": ", ".join(lacking), "all": ", ".join(CHARACTERISTICS)}
            raise Invalid(cause % {"name": draft.name[:40], **listed})
        self._vet_player(draft, sheet)
        note_arms(draft, sheet, self._armoury)
        before = _values(sheet) if sheet else {}
        if sheet:
            given = self._changes(draft, sheet.character, before, opening_of(sheet))
        character = write_sheet(self._actor, given | {"name": name}, before, sheet)
        self._remember(draft, character)
        after = _values(sheet_of(character))
        gained = {key: after[key] > before.get(key, 0) for key in after if is_holding(key)}
        take_up_arms(self._actor, character, draft, gained)
        keys = after if sheet else [key for key in after if key in given]
        return Imported(name, character, not sheet, self._compare(keys, before, after), succeeds)

    def _is_the_same_person(self, draft: Draft, dead: Sheet) -> bool:
        """The file still lists them, or says too little to make anyone new."""
        last, held = self._last(dead.character), values_of(dead)
        same = all(x in (held[key], last.get(key)) for key, x in draft.scores.items())
        return same or len(draft.scores) < len(CHARACTERISTICS)

    def _next_name(self, name: str) -> str:
        names = (_("%(name)s (%(number)d)") % {"name": name, "number": n} for n in count(2))
        return next(one for one in names if one not in self._party.names)

    def _leave_out(self, draft: Draft, words: str) -> Imported | None:
        draft.leave_out()
        self._outcome.leave_out(words)
        return None

    def _vet_player(self, draft: Draft, sheet: Sheet | None) -> None:
        """A new character brings its player along, as on the form.

        The GM must ask for one who would take another's character, or who may be a member mistyped.
        """
        name, outcome = draft.values.get("player"), self._outcome
        if not name or self._catalogues.players.get(name):
            return
        if known := next((x for x in outcome.new_players if _plainly(x) == _plainly(name)), None):
            draft.values["player"] = known
            return
        doubtful = sheet or _resembles(name, self._catalogues.players.rows)
        default = outcome.unknown.setdefault(("players", name), IGNORE if doubtful else NEW)
        if by_gist(outcome.mapping.players).get(gist(name), default) == NEW:
            outcome.new_players.append(name)
        else:
            del draft.values["player"]
            source = draft.sources.pop("player")
            source.tab.roles.pop(source.cell, None)
            outcome.leave_out(name)

    def enter_lodge(self, draft: Draft) -> None:
        note_arms(draft, None, self._armoury)
        if units.MONEY in draft.values:
            draft.note(units.FUND, draft.values[units.MONEY], draft.sources[units.MONEY])
        for key in [x for x in draft.values if x not in _LODGE_FIGURES and ITEM("") not in x]:
            del draft.values[key]
            if key != units.MONEY:
                self._outcome.leave_out(draft.sources[key].heading)
        if draft.faults or not draft.values:
            return
        with _objections(draft):
            before = self._lodge_values()
            given = self._changes(draft, None, before, {})
            for unit in given.keys() & set(_LODGE_FIGURES):
                if abs(given[unit]) > DEAREST:
                    raise Invalid(_("Give a number from 0 to %(most)d.") % {"most": DEAREST}, unit)
            set_balances(self._actor, None, given, before, _LODGE_FIGURES)
            set_holdings(self._actor, None, {x: given[x] for x in given if is_holding(x)}, before)
            self._remember(draft, None)
            after = self._lodge_values()
            differences = self._compare(before | after, before, after)
            self._outcome.imported.append(Imported(draft.name, None, False, differences))

    def enter_creature(self, subject: Subject) -> None:
        draft = subject.draft
        with _objections(draft):
            creature = CreatureDraft(self._actor, self._catalogues, subject, self._outcome)
            if draft.faults or not (creature.beast.pk or draft.scores):
                self._leave_out(draft, draft.name)
                return
            is_new, before = not creature.beast.pk, creature.held()
            kept = LastImport.objects.filter(campaign=self._actor.campaign, character=None)
            last = kept.filter(name=draft.name).first() or LastImport(name=draft.name)
            given, divergences = Sides(before, last.values, {}).changes(
                draft, self._outcome.mapping.conflicts, creature.show
            )
            self._outcome.divergences += divergences
            creature.save(given)
            last.campaign, last.values = self._actor.campaign, last.values | draft.values
            last.save()
            differences = [
                Difference(
                    creature.show(key, value)[0], None if is_new else before.get(key, ""), value
                )
                for key, value in given.items()
                if is_new or value != before.get(key)
            ]
            self._outcome.imported.append(
                Imported(draft.name, None, is_new, differences, is_creature=True)
            )

    def _lodge_values(self) -> dict[str, int]:
        """What is out on loan still counts."""
        campaign = self._actor.campaign
        balances, holdings = lodge_balances(campaign), Holdings(campaign.pk)
        stock = holdings.owned[LODGE] + holdings.lent()
        return {x: balances[x] for x in _LODGE_FIGURES} | {ITEM(x): stock[x] for x in stock}

    def _changes(
        self, draft: Draft, owner: Character | None, held: Values, opening: Values
    ) -> dict[str, Any]:
        sides = Sides(held, self._last(owner), opening)
        given, divergences = sides.changes(draft, self._outcome.mapping.conflicts, self._show)
        self._outcome.divergences += divergences
        return given

    def _last(self, owner: Character | None) -> dict[str, Any]:
        last = self._party.last.get(owner.pk if owner else None)
        return dict(last.values) if last else {}

    def _remember(self, draft: Draft, owner: Character | None) -> None:
        last = self._party.last.get(owner.pk if owner else None) or LastImport(character=owner)
        last.campaign, last.name = self._actor.campaign, draft.name if owner else ""
        last.values |= plain(draft.values)
        last.save()

    def _compare(self, keys: Any, before: Values, after: Values) -> list[Difference]:
        differences = []
        for key in keys:
            heading, value = self._show(key, after.get(key, 0))
            was = self._show(key, before.get(key, 0))[1] if before else None
            if value != ("" if was is None else was) and key != "name":
                differences.append(Difference(heading, was, value))
        return differences

    def _show(self, key: str, value: Any) -> tuple[str, Shown]:
        if key in COLUMNS:
            return HEADINGS.write(key), COLUMNS[key].write(value)
        return unit_heading(self._wording, key), value


def _plainly(player: str) -> str:
    return gist(HONORIFIC.sub("", player))


def _resembles(name: str, members: list[Member]) -> bool:
    """Kenn may be Ken, but Player 2 is not Player 1."""
    number = re.findall(r"\d", name)
    others = [_plainly(x.name) for x in members if re.findall(r"\d", x.name) == number]
    return bool(get_close_matches(_plainly(name), others, cutoff=0.8))


def _values(sheet: Sheet) -> dict[str, Any]:
    held = Counter(sheet.balances)
    held.update(sheet.in_marsh)
    return values_of(sheet) | holdings_in(held)


@contextmanager
def _objections(draft: Draft) -> Iterator[None]:
    """Takes back a refused draft, and puts the refusal on the cell that caused it."""
    try:
        with transaction.atomic():
            yield
    except Rejection as rejection:
        draft.object_to(rejection.field, rejection.message)
    except ValidationError as error:
        for path, cause in field_errors(error.detail):
            group, _dot, key = path.rpartition(".")
            draft.object_to(units.SKILL(key) if group == "skills" else key, cause)
