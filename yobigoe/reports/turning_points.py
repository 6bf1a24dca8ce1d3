"""The few lines of a log that someone who was not there would want to hear."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from sessions.rules.combat.endings import Ending
from sessions.rules.engine.records import Kind
from sessions.view.chapters import Chapter
from sessions.words.wording import Wording

# Told in the log's own words. By code, since a stored log may hold events of older rules.
_QUOTED = frozenset(
    {
        *("hosts_turned", "died", "spared", "possessed", "frenzied", "joined"),
        *("met", "obstacle_passed", "gave_up", "trap_sprung", "scene_told"),
        *("turned", "relic_recovered", "kin_found", "night_fell", "suspended"),
        *("treasure_found", "magic_found", "wonder_found", "treasure_named"),
    }
)
_FIGHTS = {
    Ending.WON: _("The party fights %(foes)s, and wins."),
    Ending.FLED: _("The party fights %(foes)s, and flees without its packs."),
    Ending.WITHDREW: _("The party fights %(foes)s, and withdraws."),
    Ending.LOST: _("The party fights %(foes)s, and loses."),
}


def turning_points(chapters: list[Chapter], wording: Wording) -> list[str]:
    """One line for each cycle in which something happened."""
    between = pgettext("between sentences", "%(first)s %(second)s") % {"first": "", "second": ""}
    return [
        _("%(when)s: %(what)s") % {"when": chapter.title, "what": between.join(told)}
        for chapter in chapters
        if (told := list(_sentences(chapter, wording)))
    ]


def _sentences(chapter: Chapter, wording: Wording) -> Iterator[str]:
    """A fight takes one, however it began, and its deaths follow it. The rest is said once."""
    counts, said, held = dict[str, int](), set[str](), list[str]()

    def foes(creature: str) -> dict[str, str]:
        name, count = wording.choice(Kind.CREATURE, creature), counts.pop(creature, 1)
        return {"foes": f"{name}×{count}" if count > 1 else name}

    for line in chapter.lines:
        match line.code, line.data:
            case "encountered" | "fight_started", {"creature": creature, "count": count}:
                counts[creature] = count
            case "fight_ended", {"foe": creature, "ending": ending}:
                yield _FIGHTS[ending] % foes(creature)
            case "retreated", {"creature": creature}:
                yield _("The party slips away from %(foes)s.") % foes(creature)
            case "answered", {"count": 1}:
                yield line.text
            case "condition_set", {"condition": "dead", "character": who}:
                name = wording.choice(Kind.CHARACTER, who)
                held.append(_("{character} dies.").format(character=name))
            case _ if line.code in _QUOTED and line.text not in said:
                said.add(line.text)
                held.append(line.text)
        if not counts:
            yield from held
            held.clear()
    yield from held
