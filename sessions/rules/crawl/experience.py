"""Experience checks: earned by the engine's rolls, or marked for those made at the table."""

from campaign.rules.checks import grade
from campaign.rules.skills import STANDARD_SKILLS
from ledger.rules.outings import CharacterId
from sessions.rules.engine.actions import action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.records import Event, SkillKey
from sessions.rules.engine.table import Interlude, Table
from sessions.rules.engine.throws import TOOL, Throw

WITHOUT_CHECK_BOX = frozenset(skill.key for skill in STANDARD_SKILLS if not skill.has_check)


class ChecksMarked(Event, frozen=True):
    character: CharacterId
    skills: tuple[SkillKey, ...]
    pow_check: bool


class ChecksErased(ChecksMarked, frozen=True):
    pass


@action
class MarkChecks(Interlude):
    character: CharacterId
    skills: tuple[SkillKey, ...] = ()
    pow_check: bool = False
    erase: bool = False

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        others = [skill for skill in delver.checks if skill not in self.skills]
        delver.checks = others if self.erase else [*others, *self.skills]
        if self.pow_check:
            delver.pow_check = not self.erase
        event = ChecksErased if self.erase else ChecksMarked
        table.announce(event(delver.id, self.skills, self.pow_check))


def earn_checks(delver: Delver, throw: Throw, rolled: int) -> None:
    """Rulings 107 and 110."""
    if throw.skill_set and throw.skill_set not in delver.set_checks:
        delver.set_checks.append(throw.skill_set)
    if throw.earns_check and throw.skill and throw.skill not in WITHOUT_CHECK_BOX:
        unaided = sum(amount for term, amount in throw.parts if term != TOOL or amount < 0)
        if grade(unaided, rolled).succeeded and throw.skill not in delver.checks:
            delver.checks.append(throw.skill)
