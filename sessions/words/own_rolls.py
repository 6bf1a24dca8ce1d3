"""Words for what is done from a sheet, and for the GM's call for a roll."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from sessions.words.phrases import Words

WORDS = Words(
    events={
        "freely_rolled": _("{character} rolls {dice}: {total} ({faces})."),
        "magic_points_marked": _("{character}'s MP go from {before} to {value}."),
    },
    actions={
        "try_check": pgettext_lazy("marsh", "Roll from the sheet"),
        "roll_freely": pgettext_lazy("marsh", "Roll any dice"),
        "roll_own_dice": pgettext_lazy("marsh", "Roll any dice"),
        "call_for_roll": pgettext_lazy("marsh", "Ask everyone for a roll"),
        "mark_magic_points": pgettext_lazy("marsh", "Spend or regain MP"),
    },
    fields={
        "trial": pgettext_lazy("marsh", "Kind of roll"),
        "subject": pgettext_lazy("marsh", "What is rolled"),
        "multiple": pgettext_lazy("marsh", "Times"),
        "adjustment": pgettext_lazy("marsh", "Modifier (%)"),
        "formula": pgettext_lazy("marsh", "Dice, such as 2D6+1"),
        "dice_count": pgettext_lazy("marsh", "How many dice"),
        "dice_sides": pgettext_lazy("marsh", "Sides of each"),
        "in_secret": pgettext_lazy("marsh", "In secret"),
    },
    terms={
        "own_check": pgettext_lazy("marsh", "check"),
        "own_casting": pgettext_lazy("marsh", "spellcasting"),
        "adjustment": pgettext_lazy("marsh", "modifier"),
        "free_dice": pgettext_lazy("marsh", "dice"),
    },
)
