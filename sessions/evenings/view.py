"""An evening as one reader may see it. Pages, REST, the calendar and Discord all start here."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import prefetch_related_objects

from campaign.models import Campaign, Character, Member
from ledger.rules.briefing import LARGEST_PARTY
from sessions.evenings.models import Availability, Evening, ProposedDate


@dataclass(frozen=True)
class ShownAnswer:
    member: int
    name: str
    availability: Availability | None


@dataclass(frozen=True)
class ShownDate:
    id: int
    starts_at: datetime
    words: str
    settled: bool
    passed: bool
    own: Availability | None
    answers: list[ShownAnswer]  # one for each player

    def names(self, availability: Availability | None) -> list[str]:
        return [answer.name for answer in self.answers if answer.availability == availability]

    @property
    def tally(self) -> list[tuple[Availability, list[str]]]:
        return [(each, self.names(each)) for each in Availability]

    @property
    def unanswered(self) -> list[str]:
        return self.names(None)


@dataclass(frozen=True)
class Schedule:
    """The coming evening. Until the GM proposes or prepares one, it is empty."""

    id: int | None
    title: str
    dates: list[ShownDate]

    @property
    def date(self) -> ShownDate | None:
        return next((date for date in self.dates if date.settled), None)

    @property
    def open_dates(self) -> list[ShownDate]:
        """Those on which the group may still meet."""
        return [date for date in ([self.date] if self.date else self.dates) if not date.passed]


def schedule_of(campaign: Campaign, reader: Member) -> Schedule:
    evening = Evening.objects.coming().filter(campaign=campaign).first()
    if evening is None:
        return Schedule(None, "", [])
    prefetch_related_objects([evening], "dates__answers")
    members, settled = list(campaign.member_set.all()), evening.date

    def shown(date: ProposedDate) -> ShownDate:
        given = {each.member_id: Availability(each.availability) for each in date.answers.all()}
        players = (member for member in members if not member.is_gm or member.pk in given)
        answers = [ShownAnswer(one.pk, one.name, given.get(one.pk)) for one in players]
        own = given.get(reader.pk)
        return ShownDate(
            date.pk, date.starts_at, str(date), date == settled, date.has_passed, own, answers
        )

    return Schedule(evening.pk, evening.title, [shown(date) for date in evening.dates.all()])


def expected_party(schedule: Schedule, characters: list[Character]) -> list[Character]:
    """For the deal: the leader, whom the GM plays if need be, and whoever said ○ or △.

    Until someone has answered for a settled date, everyone is expected.
    """
    answers = schedule.date.answers if schedule.date else []
    given = {answer.member: answer.availability for answer in answers if answer.availability}
    places = {Availability.YES: 1, Availability.MAYBE: 2}

    def place(character: Character) -> int | None:
        if character.leader:
            return 0
        return places.get(given.get(character.player_id or 0, Availability.NO)) if given else 1

    ranked = sorted((at, one.pk) for one in characters if (at := place(one)) is not None)
    going = {pk for _place, pk in ranked[:LARGEST_PARTY]}
    return [character for character in characters if character.pk in going]


@dataclass(frozen=True)
class Preparation:
    """What the GM prepared. Whatever the reader may not know yet is empty."""

    title: str = ""
    dream: str = ""
    whose_bones: str = ""
    notes: str = ""


def preparation_seen(evening: Evening | None, *, as_gm: bool, relic_recovered: bool) -> Preparation:
    """Of an evening whose cards have been dealt."""
    if evening is None:
        return Preparation()
    bones = evening.whose_bones if as_gm or relic_recovered else ""
    return Preparation(evening.title, evening.dream, bones, evening.notes if as_gm else "")
