from datetime import timedelta

from django.utils import timezone

from sessions.evenings import services
from sessions.evenings.models import Availability, Evening
from tests.routes.stated import GM, MEMBER

ORDER = 11  # after the deal, which takes the coming evening

RULES = {
    "evening": MEMBER,
    "propose-dates": GM,
    "prepare-evening": GM,
    "evening-file": MEMBER,
    "answer-date": MEMBER,
    "choose-date": GM,
    "api:evening": {"GET": MEMBER, "PATCH": GM},
    "api:preparation": GM,
    "api:evening-file": MEMBER,
    "api:dealt-evening": MEMBER,
    "api:answer-date": MEMBER,
    "api:choose-date": GM,
}


def populate(world):
    gm, campaign = world.gm, world.campaign
    texts = {"title": world.MARKUP, "dream": world.MARKUP}
    secrets = {"whose_bones": world.SECRET, "notes": world.SECRET}
    services.prepare_evening(gm, campaign, services.Prepare(**texts, **secrets))
    dates = [timezone.now().replace(second=0, microsecond=0) + timedelta(weeks=1)]
    services.propose_dates(gm, campaign, services.ProposeDates(dates=dates))
    evening = services.coming_evening(campaign)
    Evening.objects.filter(pk=evening.pk).update(dream=world.SECRET, **secrets)
    answer = services.AnswerDate(availability=Availability.YES)
    services.answer_date(world.character.player, evening.dates.get(), answer)
    world.add(evening, evening.dates.get())
