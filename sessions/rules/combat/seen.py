"""The shape of a fight as a viewer sees it. `null` stands for a number that they may not know."""

from msgspec import Struct

from campaign.rules.sheets import Characteristics
from ledger.rules.arms import Form
from ledger.rules.outings import CharacterId
from sessions.rules.combat.anatomy import Build
from sessions.rules.combat.fighters import Soundness
from sessions.rules.combat.stat_blocks import Source, Trait
from sessions.rules.combat.state import Beat, Deed, Guard, Pace, Plan, Plight, Side, Situation
from sessions.rules.engine.records import FighterKey


class SeenLocation(Struct, frozen=True):
    key: str
    hurt: bool
    soundness: Soundness
    bleeding: bool
    hit_points: int | None = None
    most_hit_points: int | None = None
    armour: int | None = None


class SeenWeapon(Struct, frozen=True):
    key: str
    form: Form
    attack: int
    parry: int
    damage: str
    strike_rank: int
    ap: int
    usable: bool


class SeenSpell(Struct, frozen=True):
    key: str
    points: int  # that can be cast now
    divine: bool


class SeenEnchantment(Struct, frozen=True):
    spell: str
    points: int | None
    rounds_left: int


class SeenFighter(Struct, frozen=True, kw_only=True):
    key: FighterKey  # what offers and the log call it
    name: str = ""
    side: Side
    character: CharacterId | None
    creature: str | None
    out: bool
    plight: Plight
    hurt: bool
    build: Build
    locations: list[SeenLocation]
    statuses: list[str]  # terms, such as `prone`
    enchantments: list[SeenEnchantment]
    in_hand: str
    position: int  # metres along the line from the party to its foes
    engaged_with: list[FighterKey]
    plan: Plan | None = None
    guard: Guard | None = None
    situations: tuple[Situation, ...] = ()
    bonus: int = 0
    hit_points: int | None = None
    most_hit_points: int | None = None
    magic_points: int | None = None
    fatigue_points: int | None = None
    characteristics: Characteristics | None = None
    dodge: int | None = None
    weapons: list[SeenWeapon] = []
    spells: list[SeenSpell] = []
    traits: tuple[Trait, ...] = ()
    shown: bool = True  # the players can see its numbers
    page: str = ""  # of the rulebook
    source: Source | None = None


class SeenTurn(Struct, frozen=True):
    rank: int
    fighter: FighterKey
    deed: Deed
    weapon: str = ""
    target: FighterKey | None = None


class SeenFight(Struct, frozen=True):
    round: int
    beat: Beat
    rank: int
    contact: int  # the rounds, this one included, before the sides meet
    pace: Pace
    real_dice: bool
    turns: list[SeenTurn]  # what is left of the round; the first is under way
    fighters: list[SeenFighter]
