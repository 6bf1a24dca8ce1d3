"""The GM's hand in a fight: adding and removing fighters, and changing any of their numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from sessions.rules.combat.bestiary import MOST_FOES, UNNAMED_FOE, creature_keys
from sessions.rules.combat.chances import PRESETS
from sessions.rules.combat.declarations import alike, keys
from sessions.rules.combat.enchantments import end
from sessions.rules.combat.events import Happening, befall
from sessions.rules.combat.fighters import Fighter, Npc, thing_of
from sessions.rules.combat.injuries import is_dying, perish
from sessions.rules.combat.intentions import plan_round
from sessions.rules.combat.muster import summon
from sessions.rules.combat.starting_blocks import FOLK_BLOCKS
from sessions.rules.combat.state import DEFENDING, Beat, Plight, Side, Situation
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Between, Limit, Offer, Several
from sessions.rules.engine.records import CreatureKey, Event, FighterKey, SpellKey, Term, WeaponKey
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Extension, Interlude, Prompt, Table
from sessions.rules.engine.viewers import Role

_POINTS, _SIGNED, _PERCENT = Between(0, 999, 0), Between(-99, 999, 0), Between(-200, 200, 0)
_BY_HAND = (Situation.HIGHER, Situation.BEHIND, Situation.OFF_GUARD, Situation.DARKNESS)


class Figure(StrEnum):
    HIT_POINTS = "hit_points"
    MAGIC_POINTS = "magic_points"
    FATIGUE_POINTS = "fatigue_points"
    POSITION = "position"
    # A character's are on their sheet, or among the table's own corrections.
    DODGE = "dodge"
    STR = "str"
    CON = "con"
    SIZ = "siz"
    INT = "int"
    POW = "pow"
    DEX = "dex"


class Status(StrEnum):
    PRONE = "prone"
    SURPRISED = "surprised"
    BLEEDING = "bleeding"
    HINDERED = "hindered"  # only ever cleared: fumbles, grips, and dropped or stuck weapons
    SENSELESS = "senseless"
    DEAD = "dead"
    REMOVED = "removed"
    FOE = "foe"


class PresetSet(Event, frozen=True):
    situation: Situation
    value: int


class NumbersShown(Event, frozen=True):
    shown: bool


def _carry_on(table: Table) -> None:
    if table.state.fight.beat is Beat.DECLARATION:
        plan_round(table.state)


@dataclass(frozen=True, slots=True)
class Correction(Interlude):
    fighter: FighterKey

    def correct(self, table: Table, fighter: Fighter) -> None:
        raise NotImplementedError

    def perform(self, table: Table) -> None:
        fighter = table.state.fighter(self.fighter)
        self.correct(table, fighter)
        befall(table, fighter, Happening.IS_CORRECTED)
        if fighter.unfeeling and is_dying(fighter, table.state.house_rules):
            perish(table, fighter)
        _carry_on(table)


@action
class AddFighters(Interlude):
    """They act from the next declarations."""

    needs_books = True

    creature: CreatureKey
    count: int
    side: Side
    distance: int = 0

    def perform(self, table: Table) -> None:
        for npc in summon(table, self.creature, self.count, self.side):
            npc.stance.position = self.distance if self.side is Side.FOE else -self.distance
        _carry_on(table)


@action
class SetFigure(Correction):
    figure: Figure
    value: int

    def correct(self, table: Table, fighter: Fighter) -> None:
        value = self.value
        match self.figure:
            case Figure.HIT_POINTS:
                set_hit_points(fighter, value)
            case Figure.MAGIC_POINTS:
                fighter.magic_points = max(0, value)
            case Figure.FATIGUE_POINTS:
                fighter.stance.spent += fighter.stamina - value
            case Figure.POSITION:
                fighter.stance.position = value
            case Figure.DODGE:
                fighter.re_equip(dodge=max(0, value))
            case _ if isinstance(fighter, Npc):
                fighter.rolled = replace(fighter.rolled, **{self.figure.name: max(1, value)})
                fighter.refresh()


@action
class SetLocation(Correction):
    part: Term
    hit_points: int | None = None
    armour: int | None = None

    def correct(self, table: Table, fighter: Fighter) -> None:
        if self.hit_points is not None:
            set_damage(fighter, self.part, fighter.location_points[self.part] - self.hit_points)
        if self.armour is not None:
            fighter.re_equip(armour={**fighter.kit.armour, self.part: self.armour})
            fighter.stance.stripped.pop(self.part, None)


@action
class SetWeapon(Correction):
    weapon: WeaponKey
    attack: int | None = None
    parry: int | None = None
    ap: int | None = None

    def correct(self, table: Table, fighter: Fighter) -> None:
        weapon = fighter.weapon(self.weapon)
        assert weapon
        if self.ap is not None:
            fighter.wear[thing_of(weapon)] = weapon.ap - self.ap
        attack = weapon.attack if self.attack is None else self.attack
        new = replace(
            weapon, attack=attack, parry=weapon.parry if self.parry is None else self.parry
        )
        fighter.re_equip(weapons=tuple(new if each is weapon else each for each in fighter.weapons))


@action
class SetStatus(Correction):
    status: Status
    enabled: bool = True

    def correct(self, table: Table, fighter: Fighter) -> None:
        stance, on = fighter.stance, self.enabled
        match self.status:
            case Status.PRONE:
                stance.fallen = on
            case Status.SURPRISED:
                stance.surprised = on
            case Status.BLEEDING:
                stance.staunched = [] if on else sorted(fighter.wounds)
            case Status.HINDERED if not on:
                stance.hindrances, stance.dropped, stance.grips, stance.stuck = {}, {}, [], None
            case Status.SENSELESS | Status.REMOVED:
                stance.out = Plight(self.status) if on else None
            case Status.DEAD:
                fighter.dead = on
            case Status.FOE:
                stance.side = Side.FOE if on else Side.PARTY
                stance.declared, stance.errand = None, None
                turns = table.state.fight.turns
                turns[1:] = [turn for turn in turns[1:] if turn.fighter != fighter.key]
                if not turns or turns[0].fighter != fighter.key:
                    stance.plan = DEFENDING


@action
class SetSituation(Correction):
    situations: tuple[Situation, ...] = ()
    bonus: int = 0

    def correct(self, table: Table, fighter: Fighter) -> None:
        fighter.stance.situations, fighter.stance.bonus = self.situations, self.bonus


@action
class EndSpell(Correction):
    spell: SpellKey

    def correct(self, table: Table, fighter: Fighter) -> None:
        end(table, fighter, [each for each in fighter.stance.spells if each.spell == self.spell])


@action
class SetPreset(Interlude):
    situation: Situation
    value: int

    def perform(self, table: Table) -> None:
        table.state.presets[self.situation] = self.value
        table.announce(PresetSet(self.situation, self.value))


@action
class ShowNumbers(Interlude):
    """Of one foe, or with none of them all."""

    shown: bool = True
    fighter: FighterKey | None = None

    def perform(self, table: Table) -> None:
        for npc in table.state.fight.npcs:
            if self.fighter in (None, npc.key):
                npc.shown = self.shown
        table.revealed = True
        table.announce(NumbersShown(self.shown))


def set_hit_points(fighter: Fighter, value: int) -> None:
    if fighter.body.parts and value < fighter.hit_points:
        fighter.take(fighter.hit_points - value, None)
    else:
        fighter.mend(max(0, value - fighter.hit_points), None)


def set_damage(fighter: Fighter, location: str, damage: int) -> None:
    damage, before = fighter.most_taken(location, max(0, damage)), fighter.wounds.get(location, 0)
    if damage > before:
        fighter.take(damage - before, location)
    else:
        fighter.mend(before - damage, location)


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if not (fight := state.melee):
        return
    fighters, everyone = state.fighters, {"fighter": keys(state.fighters)}
    if room := MOST_FOES - len(fight.npcs):
        kinds = dict.fromkeys([*_in_play(state), *creature_keys(state.bestiary), *FOLK_BLOCKS])
        limits: dict[str, Limit] = {"creature": [*kinds], "side": (Side.FOE, Side.PARTY)}
        yield Offer(
            AddFighters, Role.GM, {**limits, "count": Between(1, room, 1), "distance": _POINTS}
        )
    if characters := [each for each in fighters if not isinstance(each, Npc)]:
        figures: dict[str, Limit] = {"fighter": keys(characters), "figure": list(Figure)[:4]}
        yield Offer(SetFigure, Role.GM, {**figures, "value": _SIGNED})
        yield _location_offer(characters)
    if fight.npcs:
        yield Offer(SetFigure, Role.GM, {"fighter": keys(fight.npcs), "value": _SIGNED})
        yield Offer(ShowNumbers, Role.GM, {"fighter": keys(fight.npcs)})
    for group in alike(fighters, lambda fighter: None):
        if isinstance(group[0], Npc) and group[0].body.parts:
            yield _location_offer(group)
        if weapons := [weapon.key for weapon in group[0].weapons]:
            numbers = dict.fromkeys(("attack", "parry", "ap"), _POINTS)
            yield Offer(SetWeapon, Role.GM, {"fighter": keys(group), "weapon": weapons, **numbers})
    for fighter in fighters:
        if spells := [spell.spell for spell in fighter.stance.spells]:
            yield Offer(EndSpell, Role.GM, {"fighter": [fighter.key], "spell": spells})
    yield Offer(SetStatus, Role.GM, everyone)
    yield Offer(
        SetSituation, Role.GM, {**everyone, "situations": Several(_BY_HAND), "bonus": _PERCENT}
    )
    yield Offer(SetPreset, Role.GM, {"situation": list(PRESETS), "value": _PERCENT})


def _in_play(state: State) -> list[CreatureKey]:
    return [npc.creature for npc in state.fight.npcs] or [UNNAMED_FOE]


def _location_offer(fighters: list[Fighter]) -> Offer:
    parts = [part.key for part in fighters[0].body.parts]
    limits: dict[str, Limit] = {"fighter": keys(fighters), "part": parts}
    return Offer(SetLocation, Role.GM, {**limits, "hit_points": _SIGNED, "armour": _POINTS})


RULES = Extension(any_time=[_offers])
