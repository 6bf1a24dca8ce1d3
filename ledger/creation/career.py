"""Culture and occupations, and the skills and arms that they give."""

from collections import Counter
from functools import cached_property

from campaign.models import Skill
from campaign.rules.sheets import Category, Characteristics
from ledger.arms.models import Weapon
from ledger.creation.decisions import Decisions
from ledger.creation.models import Occupation
from ledger.creation.tables import Tables
from ledger.rules.arms import Form, shortfall
from ledger.rules.creation.experience import SLOTS, Pick, Slot, experience, starting_skill

_FORMS = {
    Pick.MAIN: (Form.MELEE,),
    Pick.SHIELD: (Form.SHIELD,),
    Pick.MISSILE: (Form.THROWN, Form.SHOT),
    Pick.SECOND: (Form.MELEE,),
}
_FIRST_OF_TWO = {Pick.SECOND: Pick.MAIN, Pick.SECOND_CRAFT: Pick.CRAFT}


class Career:
    """A decision that no longer fits the culture is passed over, and counts again if it does."""

    def __init__(self, tables: Tables, decisions: Decisions, scores: Characteristics) -> None:
        self.tables, self.decisions, self.scores = tables, decisions, scores
        self.culture = tables.cultures.get(decisions.culture or "")
        self.bases: dict[str, int] = self.culture.weapons if self.culture else {}
        spent = [
            (row, decisions.years.get(row.key, 0)) for row in tables.occupations_of(self.culture)
        ]
        # The longest first.
        self.years: dict[Occupation, int] = {
            row: years for row, years in sorted(spent, key=lambda pair: -pair[1]) if years
        }
        self._taught = experience((row.skills, years) for row, years in self.years.items())
        self.picked: dict[Pick, Weapon | Skill] = {}
        for pick in Pick:
            offered = self.offers(pick)
            chosen = [row for row in offered if row.key == decisions.picks.get(pick)]
            if offered:
                self.picked[pick] = (chosen or self.fittest(pick))[0]

    def asks(self, pick: Pick) -> bool:
        return any(self._taught[slot] for slot in SLOTS[pick])

    def offers(self, pick: Pick) -> list[Weapon | Skill]:
        """The culture's weapons and the lodge's, or a family of skills."""
        tables, rows = self.tables, list[Weapon | Skill]()
        if pick in _FORMS:
            rows += (
                weapon
                for key, weapon in tables.weapons.items()
                if weapon.form in _FORMS[pick]
                and key in tables.item_for
                and (key in self.bases or tables.item_for[key].usual_stock)
            )
        elif pick is Pick.LANGUAGE:
            languages = tables.trades(Category.COMMUNICATION, "会話", "speak")
            rows += (skill for skill in languages if not skill.base)
        else:
            rows += tables.trades(Category.KNOWLEDGE, "製作", "craft")
        first = self.picked.get(_FIRST_OF_TWO[pick]) if pick in _FIRST_OF_TWO else None
        return [row for row in rows if row != first]

    def fittest(self, pick: Pick) -> list[Weapon | Skill]:
        """The offers that suit this character best, all equally."""
        fitness = {row: self._fitness(pick, row) for row in self.offers(pick)}
        return [row for row, fit in fitness.items() if fit == max(fitness.values())]

    def _fitness(self, pick: Pick, row: Weapon | Skill) -> tuple[int, ...]:
        if isinstance(row, Skill):
            return ()
        crowded = pick is Pick.MAIN and row.hands > 1 and self.asks(Pick.SHIELD)
        taught = self._taught[row.attack_skill.key]
        chance = self.bases.get(row.key, row.attack_skill.base) + taught - self.shortfall(row)
        return (
            bool(taught) and not self.asks(pick),
            not self.shortfall(row),
            not crowded,
            chance,
            bool(row.covers),
        )

    def shortfall(self, weapon: Weapon) -> int:
        return shortfall(self.scores, weapon.least_str, weapon.least_dex)

    @cached_property
    def gained(self) -> Counter[str]:
        """Percent, by skill."""
        gained = Counter({k: n for k, n in self._taught.items() if k in self.tables.skills})
        for pick, row in self.picked.items():
            for slot in SLOTS[pick]:
                if skill := _skill_in(slot, row):
                    gained[skill.key] += self._taught[slot]
        return +gained

    @cached_property
    def arms(self) -> list[Weapon]:
        """Those of the picked weapons that the character has practised with."""
        weapons = (row for row in self.picked.values() if isinstance(row, Weapon))
        return [row for row in weapons if any(self.gained[one.key] for one in _skills_of(row))]

    @cached_property
    def skills(self) -> dict[str, int]:
        """Totals, for what was practised and for every cultural weapon, from its own base."""
        bases = {key: self.tables.skills[key].base for key in self.gained}
        for key, weapon in self.tables.weapons.items():
            if key in self.bases:
                bases |= {skill.key: self.bases[key] for skill in _skills_of(weapon)}
        return {
            key: starting_skill(bases[key], self.gained[key], self._modifier(skill))
            for key, skill in self.tables.skills.items()
            if key in bases
        }

    def _modifier(self, skill: Skill) -> int:
        return self.scores.modifier(Category(skill.category))


def _skill_in(slot: Slot, row: Weapon | Skill) -> Skill | None:
    if isinstance(row, Skill):
        return row
    return row.parry_skill if slot in (Slot.MAIN_PARRY, Slot.SHIELD_PARRY) else row.attack_skill


def _skills_of(weapon: Weapon) -> list[Skill]:
    """A shield is practised for its parry alone."""
    attack = None if weapon.form == Form.SHIELD else weapon.attack_skill
    return [skill for skill in (attack, weapon.parry_skill) if skill]
