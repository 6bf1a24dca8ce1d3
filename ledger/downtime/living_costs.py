"""§24-1: what a week in town costs one character."""

from campaign.models import Character
from ledger.downtime.models import Teacher
from ledger.downtime.week import Week
from ledger.rules.week import Station

HUMAKT = "humakt"


def station_of(character: Character) -> Station:
    cult = character.cult
    return Station(
        classes=character.social_classes,
        allied_spirit=character.allied_spirit,
        has_shrine=bool(cult and cult.has_shrine),
        humakti=bool(cult and cult.key == HUMAKT),
        exempt=character.exempt,
    )


def teachers(week: Week) -> list[Teacher]:
    """Those in town, and those on their way."""
    return list(week.campaign.teacher_set.filter(dismissed=False))


def retainers_of(week: Week, character: Character) -> int:
    """§24-3: a hired teacher is paid every week from their arrival, lessons or none."""
    hired = (one for one in week.shared(teachers) if one.employer_id == character.pk)
    return sum(one.retainer for one in hired if not one.points_due)
