"""Telling Discord when the group plays, and reminding it a day before."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.background import background_task
from campaign.models import Member
from campaign.writes import writing
from sessions.evenings.models import Evening, ProposedDate
from sessions.evenings.services import coming_evening
from sessions.evenings.view import ShownDate, schedule_of
from yobigoe.files.exporting.documents import Bullets, Document, Paragraph
from yobigoe.notices.discord import announce

NOTICE = timedelta(days=1)


def announce_evening(evening: Evening) -> None:
    announce(evening.campaign, _news)
    if (date := evening.date) and timezone.now() < date.starts_at - NOTICE:
        remind_of_evening.enqueue(date.pk, at=date.starts_at - NOTICE)


@background_task()
def remind_of_evening(date_id: int) -> None:
    """Does nothing if the date has been dropped, has passed or was already recalled."""
    dates = ProposedDate.objects.filter(pk=date_id)
    if not (found := dates.first()):
        return
    with writing(found.campaign):
        date = dates.filter(reminded=False, starts_at__gt=timezone.now()).first()
        if date and date.evening == coming_evening(found.campaign) and date == date.evening.date:
            dates.update(reminded=True)
            announce(found.campaign, _reminder)


def _news(reader: Member) -> Document:
    schedule = schedule_of(reader.campaign, reader)
    title = [Paragraph(schedule.title)] if schedule.title else []
    if not schedule.open_dates:
        return Document(_("The next evening has no date any more"), title)
    if date := schedule.date:
        return Document(_("We play on %(date)s") % {"date": date.words}, [*title, _roll(date)])
    asking = Paragraph(_("Answer ○, △ or × on the campaign's home."))
    dates = Bullets([date.words for date in schedule.open_dates])
    return Document(_("When shall we play?"), [*title, dates, asking])


def _reminder(reader: Member) -> Document:
    date = schedule_of(reader.campaign, reader).date
    assert date
    return Document(_("A reminder: we play on %(date)s") % {"date": date.words}, [_roll(date)])


def _roll(date: ShownDate) -> Bullets:
    groups = [
        *((each.mark, names) for each, names in date.tally),
        (_("No answer:"), date.unanswered),
    ]
    return Bullets([f"{mark} {' · '.join(names)}" for mark, names in groups if names])
