"""The coming evening as an iCalendar file (RFC 5545)."""

from datetime import UTC

from django.http import Http404, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import content_disposition_header
from icalendar import Calendar, Event

from campaign.models import Campaign
from campaign.words import joined
from sessions.evenings.models import LENGTH
from sessions.evenings.view import Schedule


def calendar_file(campaign: Campaign, schedule: Schedule) -> HttpResponse:
    """The settled date, or else each proposed one as tentative. It names only what is public."""
    if not schedule.open_dates:  # a calendar must hold something
        raise Http404
    calendar = Calendar()
    calendar.add("prodid", "-//Yobigoe//Evenings//EN")
    calendar.add("version", "2.0")
    for date in schedule.open_dates:
        event = Event()
        # The same id as when it was tentative, so that a calendar replaces it.
        event.add("uid", salted_hmac("evening", f"{date.id} {date.starts_at}").hexdigest())
        event.add("dtstamp", timezone.now())
        event.add("dtstart", date.starts_at.astimezone(UTC))
        event.add("duration", LENGTH)
        event.add("summary", joined(campaign.name, schedule.title))
        event.add("status", "CONFIRMED" if date.settled else "TENTATIVE")
        calendar.add_component(event)
    headers = {"Content-Disposition": content_disposition_header(True, f"{campaign.name}.ics")}
    return HttpResponse(calendar.to_ical(), "text/calendar; charset=utf-8", headers=headers)
