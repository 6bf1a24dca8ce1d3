"""What closing the open week would do, and what about it is out of the ordinary."""

from dataclasses import dataclass

from ledger.downtime.models import Stay
from ledger.downtime.presence import obstacle, roll_call
from ledger.downtime.preview import CharacterWeek, OpenRequests, open_requests, show_week
from ledger.downtime.reckoning import Reckoning
from ledger.downtime.week import Week
from ledger.magic.activities import resurrection
from ledger.market import appraisals


@dataclass(frozen=True)
class Lapse:
    """Activity points that nobody has planned for, and that the closing would take."""

    character: int
    name: str
    points: int


@dataclass(frozen=True)
class WeekPreview:
    week: int
    obstacle: str  # why it cannot close yet
    absent: list[str]
    lapsing: list[Lapse]
    requests: OpenRequests
    notices: list[str]
    characters: list[CharacterWeek]


def preview(week: Week) -> WeekPreview:
    characters = [
        show_week(Reckoning(week, character, plans).run(presence), presence)
        for character, presence, plans in roll_call(week)
    ]
    return WeekPreview(
        week=week.number,
        obstacle=obstacle(week),
        absent=[one.name for one in characters if one.presence != Stay.Presence.PRESENT],
        lapsing=[
            Lapse(one.character, one.name, one.points_left) for one in characters if one.points_left
        ],
        requests=open_requests(week),
        notices=[*appraisals.notices(week), *resurrection.notices(week)],
        characters=characters,
    )
