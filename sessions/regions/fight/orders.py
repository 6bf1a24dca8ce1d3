"""What a fighter means to do. The usual changes of mind take one tap each."""

from dataclasses import dataclass

from msgspec.structs import replace

from sessions.regions.drawing import Part, Region
from sessions.regions.fight.figure import figure
from sessions.regions.fight.offers import FightOffers, choices, slug
from sessions.regions.forms import Fold, action_json
from sessions.regions.sight import Sight
from sessions.rules.combat import declarations
from sessions.rules.combat.seen import SeenFighter, SeenSpell, SeenWeapon
from sessions.rules.combat.state import Beat, Deed, Guard, Plan
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.seen import SeenOffer
from sessions.words.wording import Wording


@dataclass(frozen=True)
class Choice:
    label: str
    action: str  # as JSON; empty while it cannot be taken
    chosen: bool
    note: str = ""
    key: str = ""


class Orders(Part, frozen=True):
    template = "sessions/fight/orders.html"

    id: str
    plan: Plan | None
    guard: Guard | None
    weapons: list[SeenWeapon]
    spells: list[SeenSpell]
    targets: list[str]
    late: bool  # the round has begun, so a change costs strike ranks
    attack: SeenOffer | None
    deed: SeenOffer | None
    choose_guard: SeenOffer | None
    casting: list[Fold]
    folds: list[Fold]

    def context(self, wording: Wording) -> Data:
        return {
            "arms": [self._arm(weapon, wording) for weapon in self.weapons if weapon.attack > 0],
            "aims": [self._aim(target, wording) for target in self.targets],
            "deeds": self._row(self.deed, "deed", self.plan and self.plan.deed, wording),
            "guards": self._row(self.choose_guard, "guard", self.guard, wording),
            "known": [(wording.choice(Kind.SPELL, one.key), one.points) for one in self.spells],
        }

    def _arm(self, weapon: SeenWeapon, wording: Wording) -> Choice:
        offer, chosen = self.attack, bool(self.plan and self.plan.weapon == weapon.key)
        action = ""
        if offer and weapon.key in choices(offer, "weapon"):
            action = action_json(offer, {"weapon": weapon.key})
        note = f"{weapon.attack}% {weapon.damage} SR{weapon.strike_rank}"
        return Choice(wording.choice(Kind.WEAPON, weapon.key), action, chosen, note)

    def _aim(self, target: str, wording: Wording) -> Choice:
        action = action_json(self.attack, {"target": target}) if self.attack else ""
        chosen = bool(self.plan and self.plan.deed is Deed.ATTACK and self.plan.target == target)
        return Choice(wording.choice(Kind.FIGHTER, target), action, chosen, key=target)

    def _row(
        self, offer: SeenOffer | None, name: str, current: object, wording: Wording
    ) -> list[Choice]:
        """In an order that does not change with what is chosen."""
        order: list[str] = [*Deed] if name == "deed" else [*Guard]
        return [
            Choice(wording.term(one), action_json(offer, {name: one}), one == current)
            for one in order
            if offer and one in choices(offer, name)
        ]


class Own(Part, frozen=True):
    """A player's own fighter."""

    template = "sessions/fight/own.html"

    name: str
    figure: Region
    orders: Region


def own(sight: Sight, fighter: SeenFighter, offers: FightOffers) -> Region:
    part = Own(fighter.name, figure(fighter, "own"), orders(sight, fighter, offers))
    return Region(f"own-{slug(fighter.key)}", part)


def orders(sight: Sight, fighter: SeenFighter, offers: FightOffers) -> Region:
    fight, key = sight.shown.fight, fighter.key
    assert fight
    attack, late = offers.one(declarations.DeclareAttack, key), fight.beat is not Beat.DECLARATION
    as_planned = _as_planned(attack, fighter.plan)
    aimable = () if late else choices(attack, "target")  # on their turn, the prompt asks for it
    part = Orders(
        id=slug(key),
        plan=fighter.plan,
        guard=fighter.guard,
        weapons=[weapon for weapon in fighter.weapons if weapon.usable],
        spells=fighter.spells,
        targets=[each.key for each in fight.fighters if not each.out and each.key in aimable],
        late=late,
        attack=attack and replace(attack, action=attack.action | as_planned),
        deed=offers.one(declarations.DeclareDeed, key),
        choose_guard=offers.one(declarations.ChooseGuard, key),
        casting=[
            *offers.folds(declarations.DeclareSpell, key),
            *offers.folds(declarations.DeclareFirstAid, key),
        ],
        folds=[
            *offers.folds(declarations.DeclareAttack, key, **as_planned),
            *offers.folds(declarations.ChooseGuard, key, guard=fighter.guard),
        ],
    )
    return Region(f"orders-{slug(key)}", part)


def _as_planned(offer: SeenOffer | None, plan: Plan | None) -> Data:
    """So that a tap on a new target changes nothing else."""
    if not plan or plan.deed is not Deed.ATTACK:
        return {}
    names = ("target", "weapon", "thrust", "charge", "second_weapon", "second_target")
    values = {name: getattr(plan, name) for name in names} | {"aim": plan.location}
    return {name: value for name, value in values.items() if value in choices(offer, name)}
