"""How long those met stay with the party, and where their help is offered (§19-4)."""

from sessions.rules.crawl.scouting import Scouting
from sessions.rules.engine.actions import Action
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.state import Phase
from sessions.rules.engine.table import Extension, Moment, Table
from sessions.rules.meetings import lodging, services, tonics
from sessions.rules.meetings.meeting import Parleying, RefuseToll


def _leave_them_behind(table: Table) -> None:
    """Ruling 87."""
    table.state.help.defence, table.state.help.companies = 0, []


def _see_them_off(table: Table) -> None:
    table.state.help.passage, table.state.help.companies = 0, []


def _keep_the_money(picture: Picture, prompt: Parleying) -> Action:
    return RefuseToll()


RULES = Extension(
    beside=[
        (Scouting, services.hiring_offers),
        (Scouting, services.travel_offers),
        (Scouting, lodging.lodging_offers),
    ],
    any_time=[tonics.tonic_offers],
    at=[
        (Moment.LEAVING, _leave_them_behind),
        (Phase.PURSUIT, _see_them_off),
        (Phase.EVENTS, services.reinforce),
        (Moment.RECORD_PHASE, tonics.digest_mad_water),
        # A fight that the GM cuts short never reaches FIGHT_OVER.
        *((when, tonics.sober_up) for when in (Moment.FIGHT_OVER, *Phase)),
    ],
    strategies={Parleying: _keep_the_money},
)
