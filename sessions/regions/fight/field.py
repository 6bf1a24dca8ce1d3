"""The two sides, with a card for each fighter."""

from functools import partial

from sessions.regions.drawing import Part, Region
from sessions.regions.fight.figure import figure
from sessions.regions.fight.offers import FightOffers, slug
from sessions.regions.fight.sheet import sheet
from sessions.regions.sight import Sight
from sessions.rules.combat.seen import SeenFight, SeenFighter
from sessions.rules.combat.state import CLOSE, Deed, Plan, Plight, Side
from sessions.rules.engine.records import Data, Kind
from sessions.words.wording import Wording

# A side of more than the first gets smaller cards, and of more than the second the smallest.
ROOMY, CLOSE_SET = 5, 12


class FighterCard(Part, frozen=True):
    template = "sessions/fight/card.html"

    key: str
    plight: Plight
    own: bool
    figure: Region
    sheet: Region | None
    hit_points: int | None
    most_hit_points: int | None
    magic_points: int | None
    fatigue_points: int | None
    statuses: list[str]
    spells: list[str]
    plan: Plan | None
    engaged_with: list[str]
    metres: int  # from where the party stood, if that is worth saying

    def context(self, wording: Wording) -> Data:
        name, (creature, _, number) = (
            wording.choice(Kind.FIGHTER, self.key),
            self.key.rpartition("#"),
        )
        number = number if creature else ""  # apart, so that it shows where the name is cut short
        return {
            "name": name.removesuffix(number),
            "number": number,
            "fate": "" if self.plight is Plight.FIT else wording.term(self.plight),
            "marks": [wording.term(status) for status in self.statuses],
            "charms": [wording.choice(Kind.SPELL, spell) for spell in self.spells],
            "doing": self._doing(wording),
            "low": (self.most_hit_points or 0) / 3,
            "high": (self.most_hit_points or 0) * 2 / 3,
        }

    def _doing(self, wording: Wording) -> str:
        name = partial(wording.choice, Kind.FIGHTER)
        if not (plan := self.plan):
            return "↔ " + " ".join(map(name, self.engaged_with)) if self.engaged_with else ""
        if plan.deed is Deed.ATTACK:
            return f"→ {name(plan.target)}"
        return wording.choice(Kind.SPELL, plan.spell) if plan.spell else wording.term(plan.deed)


class BattleLine(Part, frozen=True):
    template = "sessions/fight/line.html"

    side: Side
    cards: list[Region]

    def context(self, wording: Wording) -> Data:
        count = len(self.cards)
        crowding = "roomy" if count <= ROOMY else "close" if count <= CLOSE_SET else "packed"
        return {"name": wording.term(self.side), "crowding": crowding}


class Battlefield(Part, frozen=True):
    template = "sessions/fight/field.html"

    foes: Region
    latest: Region
    party: Region


def field(sight: Sight, fight: SeenFight, offers: FightOffers, latest: Region) -> Region:
    def line(side: Side) -> Region:
        cards = [_card(sight, each, offers) for each in fight.fighters if each.side is side]
        return Region(f"{side}-line", BattleLine(side, cards))

    return Region("board", Battlefield(line(Side.FOE), latest, line(Side.PARTY)))


def _card(sight: Sight, fighter: SeenFighter, offers: FightOffers) -> Region:
    name, known = slug(fighter.key), fighter.hit_points is not None
    fit, far = not fighter.out, abs(fighter.position) > CLOSE and not fighter.engaged_with
    card = FighterCard(
        key=fighter.key,
        plight=fighter.plight,
        own=fighter.character in sight.viewer.characters,
        figure=figure(fighter, "card"),
        sheet=Region(f"sheet-{name}", partial(sheet, sight, fighter, offers)) if known else None,
        hit_points=fighter.hit_points,
        most_hit_points=fighter.most_hit_points,
        magic_points=fighter.magic_points,
        fatigue_points=fighter.fatigue_points if fighter.character else None,
        statuses=[*fighter.statuses, *fighter.situations] if fighter.plight != Plight.DEAD else [],
        spells=[each.spell for each in fighter.enchantments],
        plan=fighter.plan if fit else None,
        engaged_with=list(fighter.engaged_with),
        metres=abs(fighter.position) if far and fit else 0,
    )
    return Region(f"fighter-{name}", card)
