"""The few lines of a log that someone who was not there would want to hear."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from sessions.view.chapters import Chapter

# By code, since a stored log may hold events that today's rules no longer tell.
TOLD = frozenset(
    {
        *("encountered", "fight_started", "hosts_turned", "fight_ended", "retreated"),
        *("died", "spared", "possessed", "frenzied", "joined"),
        *("met", "obstacle_passed", "gave_up", "trap_sprung", "scene_told"),
        *("answered", "turned", "relic_recovered", "kin_found"),
        *("treasure_found", "magic_found", "wonder_found", "treasure_named"),
        *("night_fell", "suspended"),
    }
)


def turning_points(chapters: list[Chapter]) -> list[str]:
    """One line for each cycle in which something happened."""
    between = pgettext("between sentences", "%(first)s %(second)s") % {"first": "", "second": ""}
    points = []
    for chapter in chapters:
        if told := [line.text for line in chapter.lines if line.code in TOLD]:
            facts = {"when": chapter.title, "what": between.join(told)}
            points.append(_("%(when)s: %(what)s") % facts)
    return points
