"""An entry in the making: its moves, and the sentences that will tell it in any language."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from typing import Any

import msgspec
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise

from campaign.models import Member
from campaign.words import label
from ledger.books.models import Entry, Mention
from ledger.books.posting import Move, Posting, post_all
from ledger.books.vocabulary import Cause, Wording
from ledger.town import units
from ledger.town.edits import Row, addition, alteration
from ledger.town.models import Adventurer, Edit
from ledger.town.rules.abilities import Scouting
from ledger.town.rules.bodies import Body, Status, succumb
from ledger.town.rules.traps import Trap
from ledger.town.sheets import TownSheet
from ledger.town.words import date, when

_ENUMS: dict[str, type[Enum]] = {"status": Status, "trap": Trap, "scouting": Scouting}


def sentence(code: str, words: StrOrPromise, undo_by: StrOrPromise = "") -> Cause:
    """A sentence may open an entry, and is then its cause, or follow in its `then`."""

    def tell(facts: Mapping[str, Any], wording: Wording) -> str:
        own = words % {name: _worded(name, fact, wording) for name, fact in facts.items()}
        return " ".join([own, *(wording.cause(*more) for more in facts.get("then", ()))])

    return Cause(f"town_{code}", tell, undo_by, found_by=lambda wording: [(words, {})])


def _worded(name: str, fact: Any, wording: Wording) -> Any:
    match name:
        case "article":
            return wording.name(units.ARTICLE, fact)
        case "at":
            return when(fact)
        case "day":
            return date(fact)
        case "roll":
            return _roll(fact)
    return label(_ENUMS[name](fact)) if name in _ENUMS else fact


def _roll(roll: Mapping[str, Any]) -> str:
    verdict = pgettext("town", "success") if roll["passed"] else pgettext("town", "failure")
    words = _("%(verdict)s (%(face)d against %(chance)d)")
    if roll.get("typed"):
        words = _("%(verdict)s (%(face)d on real dice, against %(chance)d)")
    return words % {"verdict": verdict, **roll}


def _plain(facts: Mapping[str, Any]) -> Any:
    # A row is kept as its name, since an id would not survive an export.
    named = {
        name: str(fact) if isinstance(fact, TownSheet) else fact for name, fact in facts.items()
    }
    return msgspec.to_builtins(named, enc_hook=str)


AFFLICTED = sentence("afflicted", _("%(who)s suffers: %(status)s."))
RELIEVED = sentence("relieved", _("%(who)s is free of: %(status)s."))
VANISHED = sentence("vanished", _("%(article)s vanishes."))


_NAMES = ("name", "fixture", "spot", "place", "thing", "whom")  # facts that a search should find


def _mentions(facts: Mapping[str, Any]) -> Iterator[tuple[str, int | str]]:
    """Each as a column of `Mention`, and its value."""
    for name, fact in facts.items():
        if isinstance(fact, TownSheet | Adventurer):
            yield "character_id", fact.pk
        elif name == "article":
            yield "unit", units.ARTICLE(fact)
        elif name in _NAMES:
            yield "name", str(fact)


class Story:
    def __init__(self, actor: Member, cause: Cause, **facts: Any) -> None:
        self.actor, self.cause = actor, cause
        self.facts = _plain(facts) | {"then": []}
        self.moves: list[Move] = []
        self._mentions = dict.fromkeys(_mentions(facts))
        self._edits: list[Edit] = []
        self._occasions: list[tuple[int, Story]] = []

    def say(self, words: Cause, **facts: Any) -> "Story":
        self.facts["then"].append([words.code, _plain(facts)])
        self._mentions |= dict.fromkeys(_mentions(facts))
        return self

    def add(self, row: Row) -> "Story":
        """Saves a new row, which a reversal deletes."""
        self._edits.append(addition(row))
        return self

    def edit(self, row: Row, **values: Any) -> "Story":
        """Saves these values, which a reversal puts back. Name any that the entry relies on too."""
        self._edits.append(alteration(row, values))
        return self

    def bring_about(self, occasions: Iterable[tuple[int, "Story"]]) -> "Story":
        """Entries of their own, each on its day, which are reversed with this one."""
        self._occasions += occasions
        self.facts["occasions"] = len(self._occasions)
        return self

    def move(self, *moves: Move) -> "Story":
        self.moves += moves
        return self

    def change(self, sheet: TownSheet, body: Body) -> "Story":
        """Leaves a character with this body. Call it once for each of them."""
        self._leave(sheet, body)
        return self.settle(sheet)

    def settle(self, sheet: TownSheet) -> "Story":
        """Fells a character whose V or M, as this entry leaves it, is less than they have lost."""
        sheet = sheet.after(self.moves)
        if (body := succumb(sheet.body)) != sheet.body:
            self._leave(sheet, body)
        return self

    def _leave(self, sheet: TownSheet, body: Body) -> None:
        self.move(*(sheet.set(unit, getattr(body, unit)) for unit in units.BODY_UNITS))
        for status in Status:
            count = body.curses if status is Status.CURSE else int(status in body.statuses)
            move = sheet.set(units.STATUS(status), count)
            self.move(move)
            if move.amount > 0:
                self.say(AFFLICTED, who=sheet, status=status)
            elif move.amount and not (body.is_gone and not sheet.body.is_gone):
                self.say(RELIEVED, who=sheet, status=status)
        if sheet.body.curses and not body.curses:
            self._destroy_cursed_things(sheet)

    def _destroy_cursed_things(self, sheet: TownSheet) -> None:
        """解呪, however it is done (ruling 141)."""
        for article, _number, worn in sheet.belongings:
            if worn and article.cursed:
                self.move(sheet.set(units.WORN(article.key), 0)).say(VANISHED, article=article.key)

    def post(self, *, reason: str = "", gm_note: str = "") -> Entry:
        postings = [
            Posting(one.cause, one.moves, one.facts, week=day) for day, one in self._occasions
        ]
        own = Posting(self.cause, self.moves, self.facts, reason, gm_note)
        entries = post_all(self.actor, [*postings, own])
        stories = [*(one for _day, one in self._occasions), self]
        mentions, edits = list[Mention](), list[Edit]()
        for story, entry in zip(stories, entries, strict=True):
            mentions += (
                Mention(campaign_id=entry.campaign_id, entry=entry, **{column: value})
                for column, value in story._mentions
            )
            for edit in story._edits:
                edit.entry = entry
                edits.append(edit)
        Mention.objects.bulk_create(mentions)
        Edit.objects.bulk_create(edits)
        return entries[-1]
