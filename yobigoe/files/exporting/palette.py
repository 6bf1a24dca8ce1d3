"""A chat palette for BCDice. Every line starts with a command of ours, never with users' text."""

import re
from dataclasses import asdict

from django.utils.translation import gettext as _

from campaign.rules.skill_sets import POW_TIMES_THREE, SkillSet, best_chance
from ledger.sheets.sheet import Sheet
from yobigoe.files.columns import SKILL_SETS

DICE_BOT = "RuneQuest"
_RESISTING = ("STR", "CON", "SIZ", "POW", "DEX")
_AVERAGE_OPPONENT = 10


def set_chances(sheet: Sheet) -> dict[str, int]:
    """By name, each from the character's best five."""
    totals = {key: line.total for key, line in sheet.skills.items()}
    totals[POW_TIMES_THREE] = 3 * sheet.characteristics.POW
    return {SKILL_SETS.write(one): best_chance(one, totals) for one in SkillSet}


def palette(sheet: Sheet) -> str:
    scores = asdict(sheet.characteristics)
    skills = {str(line.skill): line.total for line in sheet.skills.values() if line.total}
    against = _("Resistance: %(score)s against %(opponent)d")
    return "\n".join(
        [
            *(f"1D100<={chance} {name}" for name, chance in set_chances(sheet).items()),
            *(f"1D100<={total} {label(name)}".strip() for name, total in skills.items()),
            *(f"1D100<={score}*5 {name}×5" for name, score in scores.items()),
            *(
                f"1D100<=50+({scores[name]}-{_AVERAGE_OPPONENT})*5 "
                + label(against % {"score": name, "opponent": _AVERAGE_OPPONENT})
                for name in _RESISTING
            ),
        ]
    )


def label(name: str) -> str:
    """Less the marks that a table acts on, such as {references}, :HP-1 and @faces."""
    return " ".join(re.sub(r"[^\w()（）・]", " ", name).split())
