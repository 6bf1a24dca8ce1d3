"""Declaring what a fighter will do, and how they defend. A declaration repeats until changed."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass

from ledger.rules.arms import Form
from ledger.rules.spells import Reach
from sessions.rules.combat.chances import SPLITS_FROM
from sessions.rules.combat.dice import owner, told
from sessions.rules.combat.endings import FightOnPaper, end_offer
from sessions.rules.combat.events import AttackDeclared, DeedDeclared, SpellDeclared
from sessions.rules.combat.fighters import Fighter, Npc, thing_of
from sessions.rules.combat.first_aid import spell_limits
from sessions.rules.combat.ground import friends, is_there
from sessions.rules.combat.intentions import intend, plan_round
from sessions.rules.combat.rounds import Acting, Declaring, Redeclared
from sessions.rules.combat.schedule import order, schedule
from sessions.rules.combat.spellcraft import most_points
from sessions.rules.combat.state import PAUSE, Beat, Deed, Guard, Plan, Plight
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Limit, Offer
from sessions.rules.engine.records import Event, FighterKey, SpellKey, Term, WeaponKey
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Extension, Interlude, Prompt, Table

_STANDING = (Deed.ATTACK, Deed.DEFEND, Deed.RUN)
_IN_REACH_OF_A_SPLIT = SPLITS_FROM - 50  # spells and situation may make up the rest


class GuardChosen(Event, frozen=True):
    fighter: FighterKey
    guard: Guard


@dataclass(frozen=True, slots=True)
class Declaration(Interlude):
    fighter: FighterKey

    def declare(self, table: Table, plan: Plan, event: Event) -> None:
        """On their own turn it costs 3 strike ranks."""
        state, fight, fighter = table.state, table.state.fight, table.state.fighter(self.fighter)
        stance, fallen = fighter.stance, plan.target and not state.fighter(plan.target).fit
        if plan.deed in _STANDING and not fallen:
            stance.declared, stance.errand = plan, None
        else:
            stance.errand = plan
        stance.progress = 0
        table.record(event, told(fighter))
        if fight.beat is Beat.DECLARATION:
            plan_round(state)
            return
        stance.plan = intend(state, fighter)
        anew = [] if stance.struck_at else schedule(state, fighter, PAUSE, fight.rank + 1)
        others = [turn for turn in fight.turns if turn.fighter != fighter.key]
        fight.turns = sorted([*others, *anew], key=order)
        raise Redeclared


@action
class DeclareAttack(Declaration):
    target: FighterKey
    weapon: WeaponKey
    aim: Term | None = None
    thrust: bool = False
    charge: bool = False
    second_weapon: WeaponKey | None = None
    second_target: FighterKey | None = None

    def perform(self, table: Table) -> None:
        fighter = table.state.fighter(self.fighter)
        first, second = fighter.weapon(self.weapon), fighter.weapon(self.second_weapon)
        both = first and second and first.hands == 1 and thing_of(first) != thing_of(second)
        if self.aim or (first and first.is_missile):
            both = False  # no second blow would follow, so the defence is kept
        how = self.aim, self.thrust, self.charge, self.second_weapon if both else None
        plan = Plan(Deed.ATTACK, self.target, self.weapon, *how, self.second_target)
        self.declare(table, plan, AttackDeclared(self.fighter, self.target, self.weapon))


@action
class DeclareSpell(Declaration):
    spell: SpellKey
    target: FighterKey
    points: int
    boost: int = 0
    part: Term | None = None

    def perform(self, table: Table) -> None:
        cost = {"points": self.points, "boost": self.boost}
        plan = Plan(Deed.CAST, self.target, "", self.part, spell=self.spell, **cost)  # type: ignore[arg-type]
        self.declare(table, plan, SpellDeclared(self.spell, self.target, self.fighter))


@action
class DeclareFirstAid(Declaration):
    target: FighterKey

    def perform(self, table: Table) -> None:
        plan = Plan(Deed.FIRST_AID, self.target)
        self.declare(table, plan, DeedDeclared(self.fighter, plan.deed))


@action
class DeclareDeed(Declaration):
    deed: Deed

    def perform(self, table: Table) -> None:
        self.declare(table, Plan(self.deed), DeedDeclared(self.fighter, self.deed))


@action
class ChooseGuard(Interlude):
    """It lasts from fight to fight."""

    fighter: FighterKey
    guard: Guard
    weapon: WeaponKey | None = None
    split: bool = False

    def perform(self, table: Table) -> None:
        fighter = table.state.fighter(self.fighter)
        fighter.guard, fighter.parries_with = self.guard, self.weapon
        fighter.splits_defence = self.split
        table.record(GuardChosen(self.fighter, self.guard), told(fighter))


def alike(
    fighters: Iterable[Fighter], by: Callable[[Fighter], Hashable]
) -> Iterable[list[Fighter]]:
    """The GM's fighters share an offer where they can, so that twenty foes do not need twenty."""
    groups: dict[Hashable, list[Fighter]] = {}
    for fighter in fighters:
        kind = (
            (fighter.creature, fighter.stance.side, by(fighter)) if isinstance(fighter, Npc) else 0
        )
        groups.setdefault(kind or fighter.key, []).append(fighter)
    return groups.values()


def keys(fighters: Iterable[Fighter], first: FighterKey | None = None) -> list[FighterKey]:
    return sorted((fighter.key for fighter in fighters), key=lambda key: key != first)


def _choices(fighter: Fighter) -> Hashable:
    usable = tuple(weapon.key for weapon in fighter.weapons if fighter.can_use(weapon))
    spells = tuple(most_points(fighter, spell) for spell in fighter.known_spells)
    return fighter.plight, usable, spells, spells and fighter.magic_points, tuple(_deeds(fighter))


def _deeds(fighter: Fighter) -> list[Deed]:
    stance = fighter.stance
    deeds = [Deed.DEFEND, *([Deed.STRUGGLE] if stance.grips else [Deed.DISENGAGE, Deed.RUN])]
    return [*deeds, Deed.RECOVER] if stance.stuck or stance.dropped else deeds


def _declarations(state: State, group: list[Fighter]) -> Iterator[Offer]:
    fighter = group[0]
    who, own, plan = owner(fighter), {"fighter": keys(group)}, fighter.stance.plan
    ours = friends(state, fighter) if fighter.fit else [fighter]
    present = [each for each in state.fighters if is_there(each)]
    foes = [each for each in present if each.stance.side is not fighter.stance.side and fighter.fit]
    foes.sort(key=lambda foe: not foe.fit)
    if limits := _attack_limits(fighter, [foe for foe in foes if foe.body.parts]):
        yield Offer(DeclareAttack, who, own | limits)
    for spell in fighter.known_spells:
        working, most = spell.working, most_points(fighter, spell)
        targets = keys(foes, plan.target) if working.resisted else keys(ours, fighter.key)
        if working.reach is Reach.SELF:
            targets = [fighter.key] if len(group) == 1 else []
        elif working.reach is Reach.RANGED and not working.resisted:
            targets += keys(foes)
        if most and targets:
            limits = spell_limits(fighter, spell, most) | {"target": targets}
            if working.instant and (parts := sorted({at for each in ours for at in each.wounds})):
                limits |= {} if working.resisted else {"part": parts}
            yield Offer(DeclareSpell, who, own | limits)
    patients = [each for each in ours if each.bleeding or each.untreated]
    if patients and fighter.player:
        patients.sort(key=lambda patient: not patient.bleeding)
        yield Offer(DeclareFirstAid, who, own | {"target": keys(patients)})
    if fighter.fit:
        yield Offer(DeclareDeed, who, own | {"deed": _deeds(fighter)})


def _attack_limits(fighter: Fighter, foes: list[Fighter]) -> dict[str, Limit]:
    plan = fighter.stance.plan
    weapons = [
        weapon for weapon in fighter.weapons if weapon.attack > 0 and fighter.can_use(weapon)
    ]
    if not (foes and weapons):
        return {}
    limits: dict[str, Limit] = {
        "target": keys(foes, plan.target),
        "weapon": sorted((weapon.key for weapon in weapons), key=lambda key: key != plan.weapon),
        "aim": list(dict.fromkeys(part.key for foe in foes for part in foe.body.parts)),
    }
    light = [w.key for w in weapons if w.hands == 1 and w.form in (Form.MELEE, Form.SHIELD)]
    if len(light) > 1:
        limits["second_weapon"] = light
    if len(foes) > 1 and (len(light) > 1 or any(w.attack >= _IN_REACH_OF_A_SPLIT for w in weapons)):
        limits["second_target"] = keys(foes)
    return limits


def _guard_offer(group: list[Fighter]) -> Offer:
    fighter = group[0]
    parrying = [weapon for weapon in fighter.weapons if weapon.parry > 0]
    master = max([fighter.dodge, *(weapon.parry for weapon in parrying)]) >= SPLITS_FROM
    limits: dict[str, Limit] = {
        "fighter": keys(group),
        "guard": list(dict.fromkeys([fighter.guard, *Guard])),
        "split": (fighter.splits_defence, not fighter.splits_defence) if master else (False,),
    }
    if len(parrying) > 1:
        limits["weapon"] = [weapon.key for weapon in parrying]
    return Offer(ChooseGuard, owner(fighter), limits)


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if not state.melee:
        return
    able = [each for each in state.fighters if each.plight in (Plight.FIT, Plight.SHOCKED)]
    if isinstance(prompt, Declaring | Acting):
        declaring = [e for e in able if isinstance(prompt, Declaring) or e.key == prompt.fighter]
        for group in alike(declaring, _choices):
            yield from _declarations(state, group)
    yield from map(_guard_offer, alike(able, lambda fighter: None))
    yield end_offer(state)
    yield Offer(FightOnPaper, end_offer(state).who)


RULES = Extension(any_time=[_offers])
