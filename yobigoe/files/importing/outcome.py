"""What an import did or would do, and all that it has to tell or ask the GM."""

from dataclasses import dataclass, field

from campaign.models import Character, Cult, Skill
from yobigoe.files.importing.grids import Cell, Grid
from yobigoe.files.importing.layout.survey import Role
from yobigoe.files.importing.mapping import Mapping

Shown = str | int


@dataclass
class Tab:
    grid: Grid
    meaning: str
    roles: dict[Cell, Role] = field(default_factory=dict)


@dataclass(frozen=True)
class Difference:
    heading: str
    before: Shown | None  # None for a new character
    after: Shown


@dataclass(frozen=True)
class Divergence:
    """The campaign's figure has moved since the last import, and is not the file's."""

    name: str
    key: str  # in a mapping's `conflicts`
    heading: str
    campaign: str
    file: str
    both_changed: bool
    side: str  # which is taken; empty until the GM says


@dataclass(frozen=True)
class Imported:
    name: str
    character: Character | None  # None for the lodge or a creature
    is_new: bool
    differences: list[Difference]
    succeeds: str = ""  # a dead character's name
    is_creature: bool = False


@dataclass
class Outcome:
    mapping: Mapping
    tabs: list[Tab] = field(default_factory=list)
    imported: list[Imported] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    divergences: list[Divergence] = field(default_factory=list)
    new_skills: list[Skill] = field(default_factory=list)
    new_cults: list[Cult] = field(default_factory=list)
    new_players: list[str] = field(default_factory=list)
    new_items: list[str] = field(default_factory=list)
    # Dicts serve as ordered sets.
    ignored: dict[str, None] = field(default_factory=dict)
    unknown: dict[tuple[str, str], str] = field(default_factory=dict)  # part and name: the default

    def leave_out(self, words: str) -> None:
        self.ignored[" ".join(words.split())[:100]] = None

    @property
    def conflicts(self) -> list[Divergence]:
        return [one for one in self.divergences if not one.side]

    @property
    def changes_anything(self) -> bool:
        return any(one.differences for one in self.imported) or bool(self.new_skills)
