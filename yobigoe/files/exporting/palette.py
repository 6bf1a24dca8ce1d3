"""A chat palette for BCDice. Every line starts with a command of ours, never with users' text."""

import re
from collections.abc import Iterator
from dataclasses import asdict

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.rules.skill_sets import POW_TIMES_THREE, SkillSet, best_chance
from ledger.sheets.sheet import Sheet
from yobigoe.files.columns import SKILL_SETS
from yobigoe.sheet.live import LiveSheet
from yobigoe.sheet.view import show_spells, show_weapons

# Its grades are RQ3's. The system called RuneQuest lacks the automatic 01-05 and 96-00.
DICE_BOT = "RuneQuestRoleplayingInGlorantha"
_RESISTING = ("STR", "CON", "SIZ", "POW", "DEX")
_AVERAGE_OPPONENT = 10


def set_chances(sheet: Sheet) -> dict[str, int]:
    """By name, each from the character's best five."""
    totals = {key: line.total for key, line in sheet.skills.items()}
    totals[POW_TIMES_THREE] = 3 * sheet.characteristics.POW
    return {SKILL_SETS.write(one): best_chance(one, totals) for one in SkillSet}


def palette(live: LiveSheet) -> str:
    sheet = live.sheet
    scores = asdict(sheet.characteristics)
    skills = {str(line.skill): line.total for line in sheet.listed_skills.values() if line.total}
    against = _("Resistance: %(score)s against %(opponent)d")
    return "\n".join(
        [
            *(f"RQG<={chance} {name}" for name, chance in set_chances(sheet).items()),
            *(f"RQG<={total} {label(name)}".strip() for name, total in skills.items()),
            *_fighting(live),
            *(f"RQG<={score}*5 {name}×5" for name, score in scores.items()),
            *(
                f"RES({scores[name]}-{_AVERAGE_OPPONENT}) "
                + label(against % {"score": name, "opponent": _AVERAGE_OPPONENT})
                for name in _RESISTING
            ),
        ]
    )


def _fighting(live: LiveSheet) -> Iterator[str]:
    """A chance of 0 is written as 1, since BCDice would fail it unrolled where RQ3 allows 01-05."""
    attack, parry = pgettext("category", "Attack"), pgettext("category", "Parry")
    for arm, weapon in zip(live.arms, show_weapons(live), strict=True):
        name = label(weapon.name)
        yield f"RQG<={max(1, weapon.attack)} {name}：{attack} SR{weapon.strike_rank}"
        if arm.held.parry_skill:
            yield f"RQG<={max(1, weapon.parry)} {name}：{parry} AP{weapon.ap}"
        yield f"{weapon.damage} {name}：{_('Damage dealt')}"
    yield f"1D20 {_('Hit location')}"
    for line in show_spells(live):
        if line.chance is not None:
            yield f"RQG<={max(1, line.chance)} 《{label(str(line.spell))}》"


def label(name: str) -> str:
    """Less the marks that a table acts on, such as {references}, :HP-1 and @faces."""
    return " ".join(re.sub(r"[^\w()（）・]", " ", name).split())
