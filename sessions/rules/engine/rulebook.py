"""Every area of the rules, bound into one."""

from sessions.rules.autopilot import caution, course, fighting, tactics
from sessions.rules.combat import corrections, declarations, first_aid, harm, melee
from sessions.rules.crawl import (
    call_shots,
    contagion,
    gear,
    omens,
    own_rolls,
    scouting,
    spoils,
    tears,
    verdicts,
)
from sessions.rules.crawl.briefing import brief
from sessions.rules.crawl.cycle import play_cycle
from sessions.rules.crawl.homecoming import settle
from sessions.rules.crawl.ruin import explore_the_ruin
from sessions.rules.engine import gauges, overrides
from sessions.rules.engine.state import Stage
from sessions.rules.engine.table import Extension
from sessions.rules.meetings import company
from sessions.rules.obstacles import effects as obstacle_effects
from sessions.rules.obstacles import overcoming

# A chapter runs from one checkpoint to the next.
CHAPTERS = {
    Stage.BRIEFING: brief,
    Stage.MARSH: play_cycle,
    Stage.SUSPENDED: explore_the_ruin,
    Stage.HOMECOMING: settle,
}

_AREAS = (
    scouting.RULES,
    omens.RULES,
    tears.RULES,
    call_shots.RULES,
    gear.RULES,
    spoils.RULES,
    overcoming.RULES,
    obstacle_effects.RULES,
    company.RULES,
    verdicts.RULES,
    harm.RULES,
    first_aid.RULES,
    melee.RULES,
    declarations.RULES,
    corrections.RULES,
    contagion.RULES,
    own_rolls.RULES,
    gauges.RULES,
    overrides.RULES,
    course.RULES,
    tactics.RULES,
    caution.RULES,
    fighting.RULES,
)

RULEBOOK = Extension(
    beside=[entry for area in _AREAS for entry in area.beside],
    any_time=[entry for area in _AREAS for entry in area.any_time],
    at=[entry for area in _AREAS for entry in area.at],
    strategies={kind: way for area in _AREAS for kind, way in area.strategies.items()},
)
