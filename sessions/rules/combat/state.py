"""What a fight remembers about each of those in it, from one round to the next."""

from enum import StrEnum

from msgspec import Struct

from ledger.rules.spells import Aim, Effect
from sessions.rules.engine.records import FighterKey

LAST_RANK = 10
PAUSE = 3  # strike ranks: to draw a weapon, get up, change one's mind or strike again
CLOSE = 3  # metres within which fighters reach one another


class Side(StrEnum):
    PARTY = "party"
    FOE = "foe"


class Plight(StrEnum):
    """Whether a fighter can act, and if not why."""

    FIT = "fit"
    SHOCKED = "shocked"  # can only try to heal themselves
    DOWN = "down"
    SENSELESS = "senseless"
    EXHAUSTED = "exhausted"
    PARALYSED = "paralysed"
    POSSESSED = "possessed"
    DEAD = "dead"
    GONE = "gone"  # has run away
    REMOVED = "removed"  # by the GM


class Deed(StrEnum):
    ATTACK = "attack"
    CAST = "cast"
    FIRST_AID = "first_aid"
    DEFEND = "defend"  # a second defence in place of the attack
    DISENGAGE = "disengage"
    RUN = "run"
    RECOVER = "recover"  # picks up a dropped weapon, or frees a stuck one
    STRUGGLE = "struggle"
    DRINK = "drink"
    MOVE = "move"  # closes on the target, ahead of another deed


class Guard(StrEnum):
    """A standing defence. Any but the first rolls by itself."""

    ASK = "ask_each_time"
    BEST = "best_defence"
    PARRY = "parry"
    DODGE = "dodge"
    NONE = "no_defence"


class Situation(StrEnum):
    HIGHER = "higher"
    BEHIND = "behind"
    OFF_GUARD = "off_guard"
    DARKNESS = "darkness"
    # The engine sees these for itself:
    TARGET_HELPLESS = "target_helpless"
    TARGET_PRONE = "target_prone"
    TARGET_SURPRISED = "target_surprised"
    TARGET_MOVING = "target_moving"
    PRONE = "prone"


class Hindrance(StrEnum):
    """What a fumble leaves for some rounds."""

    NO_ATTACK = "no_attack"
    NO_PARRY = "no_parry"
    NO_DODGE = "no_dodge"
    FLOORED = "floored"
    LIMPING = "limping"
    EXPOSED = "exposed"
    DAZZLED = "dazzled"
    BLURRED = "blurred"
    BLINDED = "blinded"


class Plan(Struct, frozen=True, omit_defaults=True):
    deed: Deed
    target: FighterKey | None = None
    weapon: str = ""
    location: str | None = None  # aimed at, or to be healed
    thrust: bool = False
    charge: bool = False  # closes before contact, where others wait
    second_weapon: str | None = None
    second_target: FighterKey | None = None
    spell: str = ""
    points: int = 0
    boost: int = 0  # extra MP


DEFENDING = Plan(Deed.DEFEND)


class Enchantment(Struct, frozen=True):
    """A spell at work on a fighter, or on a weapon of theirs."""

    spell: str
    points: int
    effects: tuple[Effect, ...]
    ends: int  # with this round
    divine: bool = False
    aim: Aim = Aim.FIGHTER
    thing: str = ""

    @property
    def strength(self) -> int:
        return self.points * (2 if self.divine else 1)


class Grip(Struct, frozen=True):
    holder: FighterKey
    weapon: str
    location: str


class Stuck(Struct, frozen=True):
    """An impaling weapon, left in the wound."""

    weapon: str
    victim: FighterKey
    location: str


class Dose(Struct):
    potency: int
    rounds: int  # until it takes hold
    paralyses: bool = False


class Stance(Struct, omit_defaults=True):
    side: Side | None = None  # none outside a fight
    position: int = 0  # metres along the line from the party to its foes
    out: Plight | None = None  # what their wounds do not already tell
    declared: Plan | None = None  # repeats until changed; with none, the engine chooses
    errand: Plan | None = None  # comes first, until it is done
    plan: Plan = DEFENDING  # this round's
    progress: int = 0  # strike ranks of a long spell, or rounds of First Aid
    in_hand: str = ""
    surprised: bool = False
    fallen: bool = False
    spent: int = 0  # fatigue points
    situations: tuple[Situation, ...] = ()
    bonus: int = 0  # to attack, by the GM's word
    # This round's:
    moving: bool = False
    defences: int = 1
    parried: list[str] = []  # the things used
    dodged: list[FighterKey] = []
    struck_at: int = 0  # the strike rank of their last attack

    loaded_in: int = 0  # the round in which they can shoot again
    nocks_in: int = 0  # the round that they begin with no missile ready
    thrown: list[str] = []  # a thing, once for each throw
    dropped: dict[str, int] = {}  # a thing, and the rounds that recovering it takes
    lost: list[str] = []
    stuck: Stuck | None = None
    stripped: dict[str, int] = {}  # armour lost, by location
    hindrances: dict[Hindrance, int] = {}  # rounds left
    spells: list[Enchantment] = []
    grips: list[Grip] = []  # on them
    staunched: list[str] = []
    heroic: bool = False  # acts this round in spite of their wounds
    endured: dict[str, int] = {}  # howls resisted, stings taken and gas breathed
    held_until: int = 0  # the last round of Turn Undead's hold
    leaves: int = 0  # the round after which a swarm moves on
    slain: bool = False  # counted for §21
    beheaded: bool = False  # likewise


class Turn(Struct, omit_defaults=True):
    """One thing that a fighter does on a strike rank."""

    fighter: FighterKey
    rank: int
    dex: int
    deed: Deed
    weapon: str = ""
    nth: int = 0  # of several attacks at once with the weapon
    target: FighterKey | None = None  # if not the plan's
    split: bool = False  # at half the chance
    sure: bool = False  # simultaneous with a blow already struck, so it lands whatever that did


class Pace(StrEnum):
    """How much the server plays without asking. Each includes those before it."""

    BLOWS = "blow_by_blow"
    FOES = "foes_play"
    DEFENCES = "defences_roll"
    ALL = "all_play"


class Beat(StrEnum):
    """The phase of a round."""

    DECLARATION = "declaration"
    ACTION = "action"
    RECORD = "record"
