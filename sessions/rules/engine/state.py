"""Everything that an expedition remembers from one cycle to the next."""

from enum import StrEnum

from msgspec import Struct, field

from campaign.rules.checks import Grade
from campaign.rules.house_rules import HouseRules
from ledger.rules.homecoming import Hand, call_at_home, cleansing
from ledger.rules.outings import CharacterId, Treasure, Use
from sessions.rules.combat.bestiary import Creature
from sessions.rules.combat.fight import Fight
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.state import Pace, Situation
from sessions.rules.crawl.board import GATE, SQUARES, Area, Square
from sessions.rules.crawl.cards import ALL_DIAMONDS, GAZE, Card
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.records import CreatureKey, FighterKey
from sessions.rules.meetings.state import Help
from sessions.rules.obstacles.state import Crossing

# Raise it when a rule asks or rolls differently: see "Changing a rule" in docs/engine.md.
EDITION = 2
DAWN = 24  # ruling 5
RESPONSES_TO_TURN = 3
HIDDEN_FROM = -1  # as `gaze_order`: the party stepped on it and hid, which lasts the next events


class Stage(StrEnum):
    BRIEFING = "briefing"
    MARSH = "marsh"
    SUSPENDED = "suspended"
    HOMECOMING = "homecoming"
    SETTLED = "settled"


class Phase(StrEnum):
    """§3, with the enemies' move apart from the party's."""

    EVENTS = "events"
    SCOUTING = "scouting"
    MOVING = "moving"
    PURSUIT = "pursuit"
    CYCLE_END = "cycle_end"


_PHASE_NAMES = {phase: phase.value for phase in Phase} | {Phase.PURSUIT: Phase.MOVING.value}


class Foe(Struct):
    """§19-1: what was rolled for a spade."""

    creature: CreatureKey
    count: int
    treasure_cap: int
    target: int = 0
    column: int = 0


class MapCard(Struct):
    card: Card
    open: bool = False
    scouted: bool = False  # the players know its suit
    laid_by: CharacterId | None = None  # from whose hand, after the initial map
    spade: bool | None = None  # §16: whether it is one, once 幻死 has told the players
    thinned: int = 0  # §19-4: columns of the count table that reinforcements take off
    foe: Foe | None = None


class Relic(Struct):
    card: Card
    suspects: list[Card] = field(default_factory=lambda: list(ALL_DIAMONDS))  # public knowledge
    responses: int = 0
    waker: CharacterId | None = None  # who drew the last response, until they have fought
    waking: Grade = Grade.SUCCESS
    spirit_points: int = 0
    spirit_pow: int | None = None
    recovered: bool = False
    rising: bool = False  # its spirit is being faced
    located: bool = False  # everyone has been told its square
    answered: list[Area] = []
    unanswered: list[Area] = []
    diamonds_seen: list[Card] = []


class State(Struct):
    house_rules: HouseRules
    delvers: list[Delver] = field(name="members")  # in seat order; stored as "members"
    relic: Relic
    deck: list[Card]  # the last is the top
    bestiary: tuple[Creature, ...] = ()  # the campaign's, or else the guideline's is used
    discards: list[Card] = []
    aside: list[Card] = []  # in play, but in no hand and on no square
    map: dict[Square, list[MapCard]] = field(default_factory=lambda: {at: [] for at in SQUARES})
    stage: Stage = Stage.BRIEFING
    cycle: int = 0
    phase: Phase = Phase.EVENTS
    party: Square = GATE
    trail: list[Square] = field(default_factory=lambda: [GATE])
    way_back: list[Square] = []  # the trail without its retreats
    resonator: CharacterId | None = None
    target_skill: str = ""
    turned: bool = False
    silenced: list[Square] = []  # where nobody may resonate again
    resolving: list[Card] = []  # the cards being played out, innermost last
    fighting: bool = False
    gaze_order: int = 0  # ruling 51: the last face of the D10 that was not "as before"
    waited: bool = False  # in the latest hour
    watchers: list[CharacterId] = []  # during the hour just waited
    sleepers: list[CharacterId] = []
    melee: Fight | None = None  # while a fight is played blow by blow
    pace: Pace | None = None  # of fights, once the GM has chosen one
    presets: dict[Situation, int] = {}  # the situation modifiers that the GM has changed
    obstacle: Crossing | None = None
    scratches: int = 0  # ruling 80: the D3s of thorn poison that everyone has yet to roll
    help: Help = field(default_factory=Help)
    treasures: list[Treasure] = []  # those that nobody has to carry
    moves: int = 0
    fights: int = 0
    home: bool = False  # left through the gate before night
    prompts: int = 0
    inputs: int = 0
    edition: int = 1  # of the rules that the open cycle began under

    def delver(self, character: CharacterId) -> Delver:
        for delver in self.delvers:
            if delver.id == character:
                return delver
        raise KeyError(character)

    @property
    def fight(self) -> Fight:
        assert self.melee
        return self.melee

    @property
    def fighters(self) -> list[Fighter]:
        """Everyone in the fight: the characters, and then foes and allies."""
        if not self.melee:
            return []
        return [*[delver for delver in self.delvers if delver.stance.side], *self.melee.npcs]

    def fighter(self, key: FighterKey) -> Fighter:
        for fighter in self.delvers if key[0] == "#" else self.fight.npcs:
            if fighter.key == key:
                return fighter
        raise KeyError(key)

    @property
    def turn_order(self) -> list[Delver]:
        """Ruling 8: from the leader's left, and one seat on each cycle."""
        seats, leader = self.delvers, -1
        for seat, delver in enumerate(seats):
            if delver.explorer.leader:
                leader = seat
                break
        first = (leader + (self.cycle or 1)) % len(seats)
        return seats[first:] + seats[:first]

    @property
    def present(self) -> list[Delver]:
        return [delver for delver in self.turn_order if not (delver.dead or delver.away)]

    @property
    def able(self) -> list[Delver]:
        return [delver for delver in self.turn_order if delver.able]

    @property
    def odds_are_public(self) -> bool:
        return self.house_rules.players_see_odds or self.relic.located

    @property
    def night(self) -> bool:
        return self.house_rules.last_cycle < self.cycle < DAWN

    @property
    def moved(self) -> bool:
        """Whether this cycle's hour has been spent."""
        return self.phase in (Phase.PURSUIT, Phase.CYCLE_END)

    @property
    def moment(self) -> str:
        """Tells one phase from every other. §17's enemies move within the party's phase."""
        if self.relic.rising:
            return f"{self.cycle} relic"  # ruling 95: its spirit comes in a phase of its own
        return f"{self.cycle} {_PHASE_NAMES[self.phase]}"

    @property
    def gaze(self) -> Square | None:
        """§20: where the ace of spades lies face up."""
        for square, stack in self.map.items():
            for laid in stack:
                if laid.open and laid.card == GAZE:
                    return square
        return None

    @property
    def skills(self) -> list[str]:
        """Every explorer has every skill of the campaign."""
        return sorted({key for delver in self.delvers for key in delver.explorer.skills})

    @property
    def bones(self) -> int:
        return sum(delver.bones for delver in self.delvers)

    def has(self, use: Use) -> bool:
        return any(use in line.uses for m in self.delvers if m.present for line in m.gear)

    def squares_walked(self, delver: Delver) -> int:
        """Ruling 102."""
        return len(set(self.trail[delver.first_step : delver.last_step]))

    def call_at_home(self, delver: Delver) -> int:
        """§21: the call that they would be left with if the expedition ended now."""
        cleansed = cleansing(
            delver.explorer.suit,
            heads=delver.heads,
            bones=delver.bones,
            call_shots=delver.call_shots,
            squares=self.squares_walked(delver),
        )
        hand = Hand.of(delver.hand)
        return call_at_home(delver.call, hand, cleansed, leader=delver.explorer.leader)

    def near_madness(self, delver: Delver) -> bool:
        """§9, ruling 56: only homecoming makes it so."""
        power = delver.characteristics.POW
        return delver.burden > power and self.call_at_home(delver) > power

    def map_card(self, card: Card) -> MapCard | None:
        return next((on for stack in self.map.values() for on in stack if on.card == card), None)

    def closed_card(self, square: Square) -> MapCard | None:
        """The uppermost card that lies face down. A stack's first card is its top."""
        for laid in self.map[square]:
            if not laid.open:
                return laid
        return None
