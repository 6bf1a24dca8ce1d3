"""What a file says of one character, of one creature or of the lodge."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from campaign.rules.sheets import CHARACTERISTICS
from ledger.arms.models import Weapon
from ledger.lodge.models import Item
from yobigoe.files.importing.grids import Cell
from yobigoe.files.importing.layout.survey import Role
from yobigoe.files.importing.outcome import Tab


@dataclass(frozen=True)
class Source:
    tab: Tab
    cell: Cell
    heading: str = ""

    @property
    def place(self) -> str:
        return self.tab.grid.place(self.cell, self.heading)

    def fault(self, cause: str) -> str:
        self.tab.roles[self.cell] = Role.FAULT
        return f"{self.place}: {cause}"


@dataclass(frozen=True)
class ListedArm:
    """A weapon or a suit of armour. A fist has no item, and armour no weapon."""

    source: Source
    item: Item | None
    weapon: Weapon | None = None
    attack: int | None = None
    parry: int | None = None


@dataclass
class Draft:
    """A key is one of `COLUMNS`, or a unit of the ledger."""

    name: str
    source: Source
    values: dict[str, Any] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    arms: list[ListedArm] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    @property
    def scores(self) -> dict[str, int]:
        return {name: self.values[name] for name in CHARACTERISTICS if name in self.values}

    def object_to(self, key: str, cause: str) -> None:
        self.faults.append(self.sources.get(key, self.source).fault(cause))

    def note(self, key: str, value: Any, source: Source) -> None:
        """Two places may give one figure, if they agree."""
        earlier = self.sources.setdefault(key, source)
        if key in ("notes", "gm_notes") and value not in self.values.get(key, value):
            self.values[key] += f"\n{value}"
        elif self.values.setdefault(key, value) != value and key not in ("notes", "gm_notes"):
            cause = _("%(place)s gives another value for this.") % {"place": earlier.place}
            self.faults.append(source.fault(cause))

    def leave_out(self) -> None:
        for source in (self.source, *self.sources.values()):
            source.tab.roles.pop(source.cell, None)
