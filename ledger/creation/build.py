"""A draft's decisions and dice, read by the rules."""

from collections.abc import Iterator
from functools import cached_property

from django.utils.translation import gettext as _

from campaign.rules.sheets import Characteristics, SuitType
from ledger.creation.career import Career
from ledger.creation.decisions import Decisions, Rolls
from ledger.creation.outline import DraftProblem, DraftStep, Outline, name_problems
from ledger.creation.tables import Tables
from ledger.lodge.models import Item
from ledger.rules.creation.characteristics import Method, allowance, nameable
from ledger.rules.creation.experience import USUAL_CEILING, WORKING_AGE, spirit_magic
from ledger.rules.grimoire import School
from ledger.rules.outings import Carry, Gear
from ledger.rules.packs import starter_pack
from ledger.sheets.services import NewCharacter
from ledger.spells.models import Spell


class Build:
    def __init__(
        self, tables: Tables, decisions: Decisions, rolls: Rolls, *, leader: bool = False
    ) -> None:
        self.tables, self.decisions, self.rolls, self.leader = tables, decisions, rolls, leader
        self.rules, self.method = tables.rules, decisions.method or Method.DICE
        self.species = tables.species[decisions.species or ""]
        self.thrown = rolls.throws[self.species.key]
        self.allowance = allowance(self.method, self.species.dice, self.thrown, self.rules.points)
        self.scores = self.allowance.adjusted(decisions.adjustments)  # before POW is given
        self.cult = tables.cults.get(decisions.cult or "")

    def but(self, change: Decisions) -> "Build":
        return Build(self.tables, self.decisions.changed_by(change), self.rolls, leader=self.leader)

    @property
    def nameable(self) -> list[str]:
        return nameable(self.species.dice, self.thrown) if self.method is Method.WIKI else []

    @cached_property
    def final_scores(self) -> dict[str, int]:
        return self.scores | {"POW": max(1, self.pow_left)}

    @cached_property
    def characteristics(self) -> Characteristics:
        return Characteristics(**self.final_scores)

    @cached_property
    def career(self) -> Career:
        return Career(self.tables, self.decisions, self.characteristics)

    @cached_property
    def spells_on_offer(self) -> list[Spell]:
        """What the shaman sells (§24-2), and what the cult grants."""
        grimoire, cult = self.tables.grimoire, self.cult
        divine = [one for one in grimoire.divine_spells if cult and grimoire.grants(cult, one)]
        return [*(one for one in grimoire.spirit_spells if one.on_sale), *divine]

    @cached_property
    def spells(self) -> dict[Spell, int]:
        wanted = self.decisions.spells
        return {one: wanted[one.key] for one in self.spells_on_offer if wanted.get(one.key)}

    def most_points(self, spell: Spell) -> int:
        return self.tables.grimoire.tariff.variable_cap if spell.variable else spell.points

    def has_room_for(self, spell: Spell) -> bool:
        """For one more step of it. The last point of POW is never given."""
        room = self.pow_left - 1 if spell.school == School.DIVINE else self.spirit_points_left
        return spell.step <= min(room, self.most_points(spell) - self.spells.get(spell, 0))

    @property
    def spirit_points_left(self) -> int:
        initiate, years = bool(self.cult), self.rules.years
        points = spirit_magic(self.rolls.magic, years, self.scores["INT"], initiate=initiate)
        return points - self._points_in(School.SPIRIT)

    @property
    def pow_left(self) -> int:
        given = self.rules.initiation if self.cult else 0
        return self.scores["POW"] - given - self._points_in(School.DIVINE)

    def _points_in(self, school: School) -> int:
        return sum(points for spell, points in self.spells.items() if spell.school == school)

    @cached_property
    def belongings(self) -> list[Item]:
        """RQ3: the cultural weapons are their own. Any other is the lodge's."""
        career = self.career
        own = (self.tables.item_for[one.key] for one in career.arms if one.key in career.bases)
        return list(dict.fromkeys(own))

    @cached_property
    def gear_on_offer(self) -> list[Item]:
        return list(dict.fromkeys([*self.belongings, *self.tables.rentals]))

    @cached_property
    def pack(self) -> dict[Item, int]:
        """Their arms and the lodge's basics, short of overloading, and then their own changes."""
        arms = [self.tables.item_for[weapon.key] for weapon in self.career.arms]
        basics = sorted(
            (item for item in self.tables.rentals if item.starter_order),
            key=lambda item: item.starter_order,
        )
        wishes = [item for item in basics if not (arms and item.group == Item.Group.WEAPON)]
        limit = self.characteristics.fatigue_points
        taken = starter_pack(map(self._gear, arms), map(self._gear, wishes), limit)
        usual = dict.fromkeys([*(item.key for item in arms), *(one.item for one in taken)], 1)
        counts = usual | self.decisions.gear
        return {item: counts[item.key] for item in self.gear_on_offer if counts.get(item.key)}

    @property
    def gear(self) -> list[Gear]:
        return [self._gear(item, count) for item, count in self.pack.items()]

    def _gear(self, item: Item, count: int = 1) -> Gear:
        return item.gear(count, Carry(item.carry), self.characteristics.SIZ)

    @cached_property
    def outline(self) -> Outline:
        career, decisions = self.career, self.decisions
        sheet = NewCharacter(
            name=decisions.name or "",
            species=self.species.key,
            age=WORKING_AGE + self.rules.years,
            culture=str(career.culture or ""),
            occupation=" / ".join(map(str, career.years))[:100],
            suit=SuitType(decisions.suit) if decisions.suit and not self.leader else None,
            lost_one=decisions.lost_one or "",
            cult=self.cult.key if self.cult else "",
            leader=self.leader,
            exempt=self.leader,  # §24-1: the lodge keeps him
            story=decisions.story or "",
            characteristics=self.final_scores,
            skills=career.skills,
            # RQ3: skills add up over occupations, and equipment does not.
            money=next((row.money for row in career.years), 0),
        )
        problems = [*self._problems(), *name_problems(self.tables, sheet.name)]
        belongings = dict.fromkeys(self.belongings, 1)
        return Outline(sheet, self.spells, belongings, self.pack, problems, list(self._warnings()))

    def _problems(self) -> Iterator[DraftProblem]:
        if self.species not in self.tables.played_species or self.method not in self.rules.methods:
            yield DraftProblem(DraftStep.BODY, _("The GM does not allow this species or method."))
        if not self.allowance.permits(self.scores):
            yield DraftProblem(
                DraftStep.BODY, _("The characteristics are outside what the method allows.")
            )
        if not self.career.culture:
            yield DraftProblem(DraftStep.PAST, _("Choose a culture."))
        if sum(self.career.years.values()) != self.rules.years:
            words = _("Spend exactly %(years)d years in occupations.")
            yield DraftProblem(DraftStep.PAST, words % {"years": self.rules.years})
        if self.decisions.cult is None:
            yield DraftProblem(DraftStep.FAITH, _("Choose a cult, or none."))
        if self.spirit_points_left < 0 or (self.pow_left < 1 and self._points_in(School.DIVINE)):
            yield DraftProblem(
                DraftStep.FAITH, _("There are more spells than the character can pay for.")
            )
        for spell, points in self.spells.items():
            if points % spell.step or points > self.most_points(spell):
                words = _("%(spell)s cannot be learned at that many points.")
                yield DraftProblem(DraftStep.FAITH, words % {"spell": spell})
        if self.decisions.suit is None and not self.leader:
            yield DraftProblem(DraftStep.SUIT, _("Choose a suit type, or none."))

    def _warnings(self) -> Iterator[str]:
        if self.allowance.spare(self.scores) > 0 or self.nameable:
            yield _("The characteristics can still be raised.")
        if self.spirit_points_left > 0:
            yield _("Some points of spirit magic are unspent.")
        for key, total in self.career.skills.items():
            if total > USUAL_CEILING and (skill := self.tables.skills[key]).has_check:
                words = _("%(skill)s starts above %(ceiling)d%%, where the book may stop it.")
                yield words % {"skill": skill, "ceiling": USUAL_CEILING}
