"""Which of a file's values to apply, so that importing it again undoes nothing."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from ledger.books.models import Transfer
from ledger.sheets.causes import OPENING
from ledger.sheets.sheet import Sheet
from yobigoe.files.columns import BALANCES, values_of
from yobigoe.files.importing.drafts import Draft
from yobigoe.files.importing.mapping import CAMPAIGN, FILE, Rules
from yobigoe.files.importing.outcome import Divergence, Shown

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Sides:
    """The campaign's values, against those that the last file gave."""

    held: Values
    last: Values
    opening: Values  # the figures that the sheet began with, for a key that no file has given

    def changes(
        self,
        draft: Draft,
        answers: Rules,
        show: Callable[[str, Any], tuple[str, Shown]],
    ) -> tuple[dict[str, Any], list[Divergence]]:
        taken, divergences = {}, []
        for key, value in draft.values.items():
            new, held = plain(value), plain(self.held.get(key, 0))
            old = self.last[key] if key in self.last else self._stand_in(key, new, held)
            if held in (new, old):
                taken[key] = value
                continue
            rule = f"{draft.name}/{key}"
            side = answers.get(rule, "" if new != old else CAMPAIGN)
            if side == FILE:
                taken[key] = value
            (heading, ours), theirs = show(key, self.held.get(key, 0)), show(key, value)[1]
            divergences.append(
                Divergence(draft.name, rule, heading, str(ours), str(theirs), new != old, side)
            )
        return taken, divergences

    def _stand_in(self, key: str, new: Any, held: Any) -> Any:
        """A first file is believed, unless it would take back what play has brought."""
        began = self.opening.get(key)
        if type(began) is not int:
            return held
        takes_back = key in BALANCES or began <= new < held or held < new <= began
        return began if takes_back else held


def plain(value: Any) -> Any:
    """As JSON keeps it."""
    return msgspec.to_builtins(value)


def opening_of(sheet: Sheet) -> Values:
    began = Counter[str]()
    transfers = Transfer.objects.filter(entry__cause=OPENING.code)
    for side, sign in (("target", 1), ("source", -1)):
        mine = transfers.filter(**{f"{side}__character": sheet.character})
        for unit, amount in mine.values_list("unit", "amount"):
            began[unit] += sign * amount
    return values_of(replace(sheet, balances=began, in_marsh=Counter()))
