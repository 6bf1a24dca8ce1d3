"""The shape of what a viewer sees. Pages, REST, its schema and the push all come from it.

Scenes and last pictures are stored in this shape, so a field that is added needs a default.
"""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from campaign.rules.sheets import Characteristics, Location, SuitType
from ledger.rules.outings import Carry, CharacterId, Treasure
from sessions.rules.combat.seen import SeenFight
from sessions.rules.crawl.board import Area, Square
from sessions.rules.crawl.cards import Card
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.viewers import Audience


class SeenCard(Struct, frozen=True):
    open: bool
    suit: SuitType | None
    card: Card | None
    scouted: bool


class SeenRoll(Struct, frozen=True):
    purpose: str
    character: CharacterId | None
    skill: str | None
    dice: str
    sides: list[int]
    chance: int | None
    parts: list[tuple[str, int]]
    basis: str = ""  # of a characteristic's roll, as in "INT×3"


class SeenField(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: Kind
    many: bool
    optional: bool
    choices: list[Any] | None = None
    least: int | None = None
    most: int | None = None
    sides: list[int] | None = None
    rolls: list[SeenRoll] | None = None  # one for each choice


class SeenOffer(Struct, frozen=True):
    """`action` can be sent as it stands. `who` is a seat's id, `party` or `gm`."""

    type: str
    who: Audience
    any_time: bool
    action: Data
    fields: list[SeenField]
    rolls: list[SeenRoll]
    quote: list[tuple[str, int]]


class SeenPrompt(Struct, frozen=True):
    id: int
    code: str
    data: Data
    section: str
    rulings: list[int]
    waiting_for: list[Audience]


class SeenLoad(Struct, frozen=True):
    travel: float
    combat: float
    rest: float


class SeenGear(Struct, frozen=True):
    item: str
    count: int
    carry: Carry


class SeenSkillSet(Struct, frozen=True):
    skills: list[str]
    chance: int


class SeenDelver(Struct, frozen=True, kw_only=True):
    id: CharacterId
    leader: bool
    characteristics: Characteristics
    call: int
    burden: int | None  # unknown while their hand is private
    call_at_home: int | None
    near_madness: bool
    requiem: int
    money: int | None  # known to their player and the GM
    fatigue: int
    ceiling: int
    fatigue_points: int
    combat_fatigue_points: int
    enc: SeenLoad
    hit_points: int
    most_hit_points: int
    wounds: dict[Location, int]
    magic_points: int
    meals: int
    gear: list[SeenGear]
    skill_sets: dict[str, SeenSkillSet]
    spells: list[str]
    silenced: list[Square]
    bones: int
    heads: int
    treasures: list[Treasure]
    has_called: bool
    pow_check: bool
    checks: list[str]
    set_checks: list[str]
    able: bool
    possessed: bool
    dead: bool
    away: bool


class SeenFoe(Struct, frozen=True):
    creature: str
    count: int
    treasure_cap: int
    target: int
    column: int


class SeenClues(Struct, frozen=True):
    """What everyone has heard and seen of the relic."""

    answered: list[Area] = []
    unanswered: list[Area] = []
    diamonds: list[Card] = []


class MapSecrets(Struct, frozen=True):
    relic_square: Square


class Secrets(MapSecrets, frozen=True):
    relic: Card
    deck: list[Card]  # from the top
    discards: list[Card]
    aside: list[Card]
    options: list[CharacterId]  # who has chosen to guard against tears


class SeenScene(Struct, frozen=True, kw_only=True):
    """What the map and the clock are drawn from."""

    stage: str
    cycle: int
    party: Square
    trail: list[Square]
    night: bool
    hours_left: int
    distance_home: int
    map: dict[Square, list[SeenCard]]
    hands: dict[CharacterId, list[Card | None]]
    responses: int
    turned: bool
    relic_recovered: bool
    candidates: dict[Square, float]  # empty for a player, if the house rules hide the odds
    silenced: list[Square]
    gaze: Square | None
    secrets: MapSecrets | UnsetType = UNSET  # the GM's alone


class SeenTable(SeenScene, frozen=True, kw_only=True):
    phase: str
    members: list[SeenDelver]
    turn_order: list[CharacterId]
    resonator: CharacterId | None
    target_skill: str
    clues: SeenClues = SeenClues()
    foes: dict[Card, SeenFoe]
    help: dict[str, int]
    treasures: list[Treasure]
    deck_size: int
    resolving: Card | None
    prompt: SeenPrompt | None
    offers: list[SeenOffer]
    fight: SeenFight | None = None
    secrets: Secrets | UnsetType = UNSET
